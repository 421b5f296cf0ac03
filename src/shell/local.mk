libtabla_a_SOURCES += src/shell/arguments.c
libtabla_a_SOURCES += src/shell/arguments.h
libtabla_a_SOURCES += src/shell/command.c
libtabla_a_SOURCES += src/shell/command.h
libtabla_a_SOURCES += src/shell/complete.c
libtabla_a_SOURCES += src/shell/complete.h
libtabla_a_SOURCES += src/shell/console.c
libtabla_a_SOURCES += src/shell/console.h
libtabla_a_SOURCES += src/shell/hint.c
libtabla_a_SOURCES += src/shell/hint.h
libtabla_a_SOURCES += src/shell/rollout.c
libtabla_a_SOURCES += src/shell/rollout.h
libtabla_a_SOURCES += src/shell/lines.c
libtabla_a_SOURCES += src/shell/lines.h
libtabla_a_SOURCES += src/shell/prompt.c
libtabla_a_SOURCES += src/shell/require.c
libtabla_a_SOURCES += src/shell/require.h
libtabla_a_SOURCES += src/shell/run.c
libtabla_a_SOURCES += src/shell/run.h
libtabla_a_SOURCES += src/shell/shell.c
libtabla_a_SOURCES += src/shell/shell.h
libtabla_a_SOURCES += src/shell/state.c
libtabla_a_SOURCES += src/shell/state.h

include src/shell/commands/local.mk
include src/shell/edit/local.mk
include src/shell/play/local.mk
include src/shell/python/local.mk
include src/shell/settings/local.mk
