# Built only for scripts/train and the tests, and for the processor that builds it.
EXTRA_PROGRAMS = tabla-train
EXTRA_LIBRARIES = libtrain.a
CLEANFILES += tabla-train libtrain.a
EXTRA_DIST += src/train/yardstick.tsv

tabla_train_SOURCES = src/train/main.c
tabla_train_LDADD = libtrain.a $(LDADD)

libtrain_a_CFLAGS = $(AM_CFLAGS) $(TRAIN_CFLAGS)
libtrain_a_SOURCES =
libtrain_a_SOURCES += src/train/checkpoint.c
libtrain_a_SOURCES += src/train/checkpoint.h
libtrain_a_SOURCES += src/train/examples.c
libtrain_a_SOURCES += src/train/examples.h
libtrain_a_SOURCES += src/train/learner.c
libtrain_a_SOURCES += src/train/learner.h
libtrain_a_SOURCES += src/train/losses.c
libtrain_a_SOURCES += src/train/losses.h
libtrain_a_SOURCES += src/train/matrix.c
libtrain_a_SOURCES += src/train/matrix.h
libtrain_a_SOURCES += src/train/model.c
libtrain_a_SOURCES += src/train/model.h
libtrain_a_SOURCES += src/train/optimiser.c
libtrain_a_SOURCES += src/train/optimiser.h
libtrain_a_SOURCES += src/train/pass.c
libtrain_a_SOURCES += src/train/pass.h
libtrain_a_SOURCES += src/train/run.c
libtrain_a_SOURCES += src/train/run.h
libtrain_a_SOURCES += src/train/selfplay.c
libtrain_a_SOURCES += src/train/selfplay.h
libtrain_a_SOURCES += src/train/stacks.c
libtrain_a_SOURCES += src/train/stacks.h
libtrain_a_SOURCES += src/train/starts.c
libtrain_a_SOURCES += src/train/starts.h
libtrain_a_SOURCES += src/train/yardstick.c
libtrain_a_SOURCES += src/train/yardstick.h
