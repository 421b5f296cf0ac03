libtabla_a_SOURCES += src/formats/position/id_file.c
libtabla_a_SOURCES += src/formats/position/jellyfish.c
libtabla_a_SOURCES += src/formats/position/position_file.c
libtabla_a_SOURCES += src/formats/position/position_file.h
libtabla_a_SOURCES += src/formats/position/snowie.c
libtabla_a_SOURCES += src/formats/position/snowie.h
