libtabla_a_SOURCES += src/external/player.h
libtabla_a_SOURCES += src/external/server.h
