libtabla_a_SOURCES += src/store/add.c
libtabla_a_SOURCES += src/store/matches.c
libtabla_a_SOURCES += src/store/merge.c
libtabla_a_SOURCES += src/store/open.c
libtabla_a_SOURCES += src/store/players.c
libtabla_a_SOURCES += src/store/players.h
libtabla_a_SOURCES += src/store/query.c
libtabla_a_SOURCES += src/store/query.h
libtabla_a_SOURCES += src/store/sql.c
libtabla_a_SOURCES += src/store/sql.h
libtabla_a_SOURCES += src/store/store.h
EXTRA_DIST += src/store/merge.sql
EXTRA_DIST += src/store/schema.sql

src/store/merge.$(OBJEXT): src/store/merge.sql
src/store/open.$(OBJEXT): src/store/schema.sql
