unit_tests_SOURCES += tests/report/test-gnubg-hint.c
