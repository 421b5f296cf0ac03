# Questions that look further into one position.
libtabla_a_SOURCES += src/study/reasons.c
libtabla_a_SOURCES += src/study/reasons.h
