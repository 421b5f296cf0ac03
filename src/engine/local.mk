libtabla_a_SOURCES += src/engine/bearoff.c
libtabla_a_SOURCES += src/engine/bearoff.h
libtabla_a_SOURCES += src/engine/bearoff_tables.h
libtabla_a_SOURCES += src/engine/cache.c
libtabla_a_SOURCES += src/engine/cache.h
libtabla_a_SOURCES += src/engine/cube.c
libtabla_a_SOURCES += src/engine/cube.h
libtabla_a_SOURCES += src/engine/cube_head.c
libtabla_a_SOURCES += src/engine/cube_head.h
libtabla_a_SOURCES += src/engine/engine.c
libtabla_a_SOURCES += src/engine/engine.h
libtabla_a_SOURCES += src/engine/evaluator.c
libtabla_a_SOURCES += src/engine/evaluator.h
libtabla_a_SOURCES += src/engine/ladder.c
libtabla_a_SOURCES += src/engine/ladder.h
libtabla_a_SOURCES += src/engine/met.c
libtabla_a_SOURCES += src/engine/met.h
libtabla_a_SOURCES += src/engine/met_default.c
libtabla_a_SOURCES += src/engine/met_table.h
libtabla_a_SOURCES += src/engine/met_xml.c
libtabla_a_SOURCES += src/engine/outcomes.c
libtabla_a_SOURCES += src/engine/outcomes.h
libtabla_a_SOURCES += src/engine/payoff.c
libtabla_a_SOURCES += src/engine/payoff.h
libtabla_a_SOURCES += src/engine/saving_table.h

EXTRA_DIST += src/engine/tabla.net
src/engine/network/file.$(OBJEXT): src/engine/tabla.net
src/engine/bearoff.$(OBJEXT): bearoff.bin

include src/engine/network/local.mk
