unit_tests_SOURCES += tests/support/served.c
unit_tests_SOURCES += tests/support/served.h
