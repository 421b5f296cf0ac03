TESTS += tests/pages/test_files.py
TESTS += tests/pages/test_in_browser.py
EXTRA_DIST += tests/pages/browser.py
EXTRA_DIST += tests/pages/samples.py
EXTRA_DIST += tests/pages/test_files.py
EXTRA_DIST += tests/pages/test_in_browser.py
