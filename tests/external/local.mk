unit_tests_SOURCES += tests/external/test-player.c
unit_tests_SOURCES += tests/external/test-server.c
