unit_tests_SOURCES += tests/analysis/test-batch.c
