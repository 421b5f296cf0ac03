libtabla_a_SOURCES += src/duel/game.c
libtabla_a_SOURCES += src/duel/game.h
libtabla_a_SOURCES += src/duel/options.c
libtabla_a_SOURCES += src/duel/options.h

noinst_PROGRAMS += tabla-duel
tabla_duel_SOURCES = src/duel/main.c
