libtabla_a_SOURCES += src/search/resignation.c
libtabla_a_SOURCES += src/search/resignation.h
