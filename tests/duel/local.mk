unit_tests_SOURCES += tests/duel/test-duel.c
