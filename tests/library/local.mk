TESTS += tests/library/test_installed.py
EXTRA_DIST += tests/library/test_installed.py
