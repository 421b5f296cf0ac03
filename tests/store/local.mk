unit_tests_SOURCES += tests/store/test-store.c
