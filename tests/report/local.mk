unit_tests_SOURCES += tests/report/test-gnubg-hint.c
unit_tests_SOURCES += tests/report/test-board-text.c
unit_tests_SOURCES += tests/report/test-gnubg-export.c
unit_tests_SOURCES += tests/report/test-table.c
unit_tests_SOURCES += tests/report/test-decision-text.c
