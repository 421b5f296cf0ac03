libtabla_a_SOURCES += src/formats/xg/container.c
libtabla_a_SOURCES += src/formats/xg/container.h
libtabla_a_SOURCES += src/formats/xg/header.c
libtabla_a_SOURCES += src/formats/xg/header.h
libtabla_a_SOURCES += src/formats/xg/layout.h
libtabla_a_SOURCES += src/formats/xg/notes.c
libtabla_a_SOURCES += src/formats/xg/notes.h
libtabla_a_SOURCES += src/formats/xg/read.c
