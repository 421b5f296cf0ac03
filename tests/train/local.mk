TESTS += train-tests
check_PROGRAMS += train-tests
train_tests_CPPFLAGS = $(unit_tests_CPPFLAGS)
train_tests_LDADD = libtrain.a $(unit_tests_LDADD)
train_tests_SOURCES = tests/support/program.c
train_tests_SOURCES += tests/train/test-fitting.c
train_tests_SOURCES += tests/train/test-run.c
train_tests_SOURCES += tests/train/test-yardstick.c
