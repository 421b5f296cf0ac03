unit_tests_SOURCES += tests/cli/test-usage.c
unit_tests_SOURCES += tests/cli/test-queries.c
unit_tests_SOURCES += tests/cli/test-advice.c
