libtabla_a_SOURCES += src/formats/destination.c
libtabla_a_SOURCES += src/formats/destination.h
libtabla_a_SOURCES += src/formats/detect.c
libtabla_a_SOURCES += src/formats/detect.h
libtabla_a_SOURCES += src/formats/format.c
libtabla_a_SOURCES += src/formats/format.h
libtabla_a_SOURCES += src/formats/formats.def
libtabla_a_SOURCES += src/formats/limits.c
libtabla_a_SOURCES += src/formats/limits.h
libtabla_a_SOURCES += src/formats/losses.c
libtabla_a_SOURCES += src/formats/losses.h
libtabla_a_SOURCES += src/formats/read.c
libtabla_a_SOURCES += src/formats/read.h
libtabla_a_SOURCES += src/formats/read_text.c
libtabla_a_SOURCES += src/formats/read_text.h
libtabla_a_SOURCES += src/formats/stored.c
libtabla_a_SOURCES += src/formats/stored.h
libtabla_a_SOURCES += src/formats/write.c
libtabla_a_SOURCES += src/formats/write.h

include src/formats/bgblitz/local.mk
include src/formats/io/local.mk
include src/formats/mat/local.mk
include src/formats/position/local.mk
include src/formats/servers/local.mk
include src/formats/sgf/local.mk
include src/formats/xg/local.mk
