unit_tests_SOURCES += tests/engine/test-met.c
