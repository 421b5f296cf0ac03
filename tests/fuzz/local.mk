EXTRA_DIST += tests/fuzz/target.c
