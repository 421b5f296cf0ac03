unit_tests_SOURCES += tests/base/test-check-includes.c
unit_tests_SOURCES += tests/base/test-output.c
unit_tests_SOURCES += tests/base/test-processors.c
unit_tests_SOURCES += tests/base/test-text.c
unit_tests_SOURCES += tests/base/test-terminal.c
