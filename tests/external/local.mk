unit_tests_SOURCES += tests/external/test-player.c
unit_tests_SOURCES += tests/external/test-server.c
TESTS += tests/external/test_against_gnubg.py
EXTRA_DIST += tests/external/test_against_gnubg.py
