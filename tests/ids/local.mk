unit_tests_SOURCES += tests/ids/test-fibs.c
unit_tests_SOURCES += tests/ids/test-ids.c
unit_tests_SOURCES += tests/ids/test-ogid.c
