# Questions that look further into one position.
libtabla_a_SOURCES += src/study/reasons.c
libtabla_a_SOURCES += src/study/reasons.h
libtabla_a_SOURCES += src/study/explain.c
libtabla_a_SOURCES += src/study/explain.h
libtabla_a_SOURCES += src/study/facts.c
libtabla_a_SOURCES += src/study/facts.h
libtabla_a_SOURCES += src/study/naming.c
libtabla_a_SOURCES += src/study/naming.h
libtabla_a_SOURCES += src/study/race.c
libtabla_a_SOURCES += src/study/race.h
libtabla_a_SOURCES += src/study/rolls.c
libtabla_a_SOURCES += src/study/rolls.h
libtabla_a_SOURCES += src/study/scores.c
libtabla_a_SOURCES += src/study/scores.h
