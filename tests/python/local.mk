TESTS += tests/python/test_module.py
EXTRA_DIST += tests/python/test_module.py
TESTS += tests/python/test_against_gnubg.py
EXTRA_DIST += tests/python/test_against_gnubg.py
EXTRA_DIST += tests/python/probe.py
