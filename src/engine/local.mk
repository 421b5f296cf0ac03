libtabla_a_SOURCES += src/engine/met.c
libtabla_a_SOURCES += src/engine/met.h
libtabla_a_SOURCES += src/engine/met_default.c
libtabla_a_SOURCES += src/engine/met_table.h
libtabla_a_SOURCES += src/engine/met_xml.c
