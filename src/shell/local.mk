libtabla_a_SOURCES += src/shell/act.c
libtabla_a_SOURCES += src/shell/act.h
libtabla_a_SOURCES += src/shell/arguments.c
libtabla_a_SOURCES += src/shell/arguments.h
libtabla_a_SOURCES += src/shell/command.c
libtabla_a_SOURCES += src/shell/command.h
libtabla_a_SOURCES += src/shell/complete.c
libtabla_a_SOURCES += src/shell/complete.h
libtabla_a_SOURCES += src/shell/computer.c
libtabla_a_SOURCES += src/shell/computer.h
libtabla_a_SOURCES += src/shell/console.c
libtabla_a_SOURCES += src/shell/console.h
libtabla_a_SOURCES += src/shell/dice.c
libtabla_a_SOURCES += src/shell/dice.h
libtabla_a_SOURCES += src/shell/flow.c
libtabla_a_SOURCES += src/shell/flow.h
libtabla_a_SOURCES += src/shell/hint.c
libtabla_a_SOURCES += src/shell/hint.h
libtabla_a_SOURCES += src/shell/lines.c
libtabla_a_SOURCES += src/shell/lines.h
libtabla_a_SOURCES += src/shell/match.c
libtabla_a_SOURCES += src/shell/match.h
libtabla_a_SOURCES += src/shell/match_cursor.h
libtabla_a_SOURCES += src/shell/match_edit.c
libtabla_a_SOURCES += src/shell/page.c
libtabla_a_SOURCES += src/shell/page.h
libtabla_a_SOURCES += src/shell/prompt.c
libtabla_a_SOURCES += src/shell/prompt.h
libtabla_a_SOURCES += src/shell/require.c
libtabla_a_SOURCES += src/shell/require.h
libtabla_a_SOURCES += src/shell/run.c
libtabla_a_SOURCES += src/shell/run.h
libtabla_a_SOURCES += src/shell/shell.c
libtabla_a_SOURCES += src/shell/shell.h
libtabla_a_SOURCES += src/shell/state.c
libtabla_a_SOURCES += src/shell/state.h
libtabla_a_SOURCES += src/shell/tutor.c
libtabla_a_SOURCES += src/shell/tutor.h

include src/shell/commands/local.mk
include src/shell/python/local.mk
include src/shell/settings/local.mk
