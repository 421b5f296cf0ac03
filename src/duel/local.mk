libtabla_a_SOURCES += src/duel/game.c
libtabla_a_SOURCES += src/duel/game.h

noinst_PROGRAMS += tabla-duel
tabla_duel_SOURCES = src/duel/main.c
