EXTRA_DIST += tests/fuzz/target.c
EXTRA_DIST += tests/fuzz/unguided.txt
EXTRA_DIST += tests/fuzz/fuzzer.mk
