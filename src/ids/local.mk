libtabla_a_SOURCES += src/ids/gnubg_id.h
libtabla_a_SOURCES += src/ids/id_text.h
libtabla_a_SOURCES += src/ids/ids.h
libtabla_a_SOURCES += src/ids/xgid.h
libtabla_a_SOURCES += src/ids/fibs.h
libtabla_a_SOURCES += src/ids/gnubg_id.c
libtabla_a_SOURCES += src/ids/ids.c
libtabla_a_SOURCES += src/ids/xgid.c
