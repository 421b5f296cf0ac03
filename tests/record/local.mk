unit_tests_SOURCES += tests/record/test-date.c
unit_tests_SOURCES += tests/record/test-findings.c
unit_tests_SOURCES += tests/record/test-match.c
unit_tests_SOURCES += tests/record/test-repair.c
unit_tests_SOURCES += tests/record/test-replay.c
