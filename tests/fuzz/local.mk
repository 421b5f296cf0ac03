EXTRA_DIST += tests/fuzz/target.c
EXTRA_DIST += tests/fuzz/unguided.txt
EXTRA_DIST += tests/fuzz/fuzzer.mk
unit_tests_SOURCES += tests/fuzz/confine.c
unit_tests_SOURCES += tests/fuzz/confine.h
unit_tests_SOURCES += tests/fuzz/shell_exercise.c
unit_tests_SOURCES += tests/fuzz/shell_exercise.h
unit_tests_SOURCES += tests/fuzz/test-shell-exercise.c
