libtabla_a_SOURCES += src/shell/play/act.c
libtabla_a_SOURCES += src/shell/play/act.h
libtabla_a_SOURCES += src/shell/play/dice.c
libtabla_a_SOURCES += src/shell/play/dice.h
libtabla_a_SOURCES += src/shell/play/flow.c
libtabla_a_SOURCES += src/shell/play/flow.h
libtabla_a_SOURCES += src/shell/play/tutor.c
libtabla_a_SOURCES += src/shell/play/tutor.h
