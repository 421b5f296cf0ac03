libtabla_a_SOURCES += src/cli/cli.h
libtabla_a_SOURCES += src/cli/verbs.h
