unit_tests_SOURCES += tests/support/served.c
unit_tests_SOURCES += tests/support/served.h
unit_tests_SOURCES += tests/support/program.c
unit_tests_SOURCES += tests/support/program.h
unit_tests_SOURCES += tests/support/boards.c
unit_tests_SOURCES += tests/support/boards.h
unit_tests_SOURCES += tests/support/matches.c
unit_tests_SOURCES += tests/support/matches.h
