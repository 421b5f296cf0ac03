unit_tests_SOURCES += tests/store/test-store.c
unit_tests_SOURCES += tests/store/test-kinship.c
