unit_tests_SOURCES += tests/ids/test-fibs.c
