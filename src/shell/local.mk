libtabla_a_SOURCES += \
  src/shell/run.h \
  src/shell/shell.h \
  src/shell/state.h
