TESTS += tests/python/test_module.py
EXTRA_DIST += tests/python/test_module.py
