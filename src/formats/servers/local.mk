libtabla_a_SOURCES += src/formats/servers/bgammon.c
libtabla_a_SOURCES += src/formats/servers/javafibs.c
libtabla_a_SOURCES += src/formats/servers/oldmoves.c
libtabla_a_SOURCES += src/formats/servers/sgg.c
libtabla_a_SOURCES += src/formats/servers/tmg.c
libtabla_a_SOURCES += src/formats/servers/logbook.c
libtabla_a_SOURCES += src/formats/servers/logbook.h
