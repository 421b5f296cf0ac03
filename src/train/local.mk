# Built only for scripts/train and the tests, and for the processor that builds it.
EXTRA_PROGRAMS = tabla-train
EXTRA_LIBRARIES = libtrain.a
CLEANFILES += tabla-train libtrain.a
EXTRA_DIST += src/train/cubes.tsv
EXTRA_DIST += src/train/yardstick.tsv

tabla_train_SOURCES = src/train/main.c
tabla_train_LDADD = libtrain.a $(LDADD)

libtrain_a_CFLAGS = $(AM_CFLAGS) $(TRAIN_CFLAGS)
libtrain_a_SOURCES =
libtrain_a_SOURCES += src/train/checkpoint.c
libtrain_a_SOURCES += src/train/checkpoint.h
libtrain_a_SOURCES += src/train/cube_yardstick.c
libtrain_a_SOURCES += src/train/cube_yardstick.h
libtrain_a_SOURCES += src/train/examples.c
libtrain_a_SOURCES += src/train/examples.h
libtrain_a_SOURCES += src/train/options.c
libtrain_a_SOURCES += src/train/options.h
libtrain_a_SOURCES += src/train/run.c
libtrain_a_SOURCES += src/train/run.h
libtrain_a_SOURCES += src/train/scores.c
libtrain_a_SOURCES += src/train/scores.h
libtrain_a_SOURCES += src/train/selfplay.c
libtrain_a_SOURCES += src/train/selfplay.h
libtrain_a_SOURCES += src/train/starts.c
libtrain_a_SOURCES += src/train/starts.h
libtrain_a_SOURCES += src/train/targets.c
libtrain_a_SOURCES += src/train/targets.h
libtrain_a_SOURCES += src/train/yardstick.c
libtrain_a_SOURCES += src/train/yardstick.h

include src/train/fit/local.mk
