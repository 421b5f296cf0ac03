unit_tests_SOURCES += tests/analysis/test-analyser.c
unit_tests_SOURCES += tests/analysis/test-dice.c
unit_tests_SOURCES += tests/analysis/test-identity.c
unit_tests_SOURCES += tests/analysis/test-phase.c
unit_tests_SOURCES += tests/analysis/test-pipeline.c
unit_tests_SOURCES += tests/analysis/test-profile.c
unit_tests_SOURCES += tests/analysis/test-review.c
