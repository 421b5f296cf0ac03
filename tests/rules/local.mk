unit_tests_SOURCES += tests/rules/test-movegen.c
unit_tests_SOURCES += tests/rules/test-notation.c
unit_tests_SOURCES += tests/rules/test-stakes.c
unit_tests_SOURCES += tests/rules/test-verdict.c
unit_tests_SOURCES += tests/rules/test-race.c
