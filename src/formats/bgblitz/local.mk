libtabla_a_SOURCES += src/formats/bgblitz/bgf.c
libtabla_a_SOURCES += src/formats/bgblitz/body.c
libtabla_a_SOURCES += src/formats/bgblitz/body.h
libtabla_a_SOURCES += src/formats/bgblitz/smile.c
libtabla_a_SOURCES += src/formats/bgblitz/smile.h
