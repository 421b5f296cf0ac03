unit_tests_SOURCES += tests/search/test-rollout.c
unit_tests_SOURCES += tests/search/test-search.c
