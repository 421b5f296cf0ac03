unit_tests_SOURCES += \
  tests/record/test-findings.c \
  tests/record/test-repair.c \
  tests/record/test-replay.c
