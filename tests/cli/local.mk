unit_tests_SOURCES += tests/cli/test-usage.c
unit_tests_SOURCES += tests/cli/test-queries.c
unit_tests_SOURCES += tests/cli/test-advice.c
unit_tests_SOURCES += tests/cli/test-analyse.c
unit_tests_SOURCES += tests/cli/test-stats.c
EXTRA_DIST += tests/data/database/long.mat
EXTRA_DIST += tests/data/database/short.mat
EXTRA_DIST += tests/data/database/version-1.db
