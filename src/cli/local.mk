libtabla_a_SOURCES += src/cli/cli.h
libtabla_a_SOURCES += src/cli/verbs.h
libtabla_a_SOURCES += src/cli/inputs.c
libtabla_a_SOURCES += src/cli/inputs.h
