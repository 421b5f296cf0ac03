if HAVE_PYTHON
dist_python_DATA = src/python/gnubg.py
endif
EXTRA_DIST += src/python/gnubg.py
EXTRA_DIST += src/python/run_script.py
