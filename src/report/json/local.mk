libtabla_a_SOURCES += src/report/json/advice.c
libtabla_a_SOURCES += src/report/json/analysis.c
libtabla_a_SOURCES += src/report/json/analysis.h
libtabla_a_SOURCES += src/report/json/check.c
libtabla_a_SOURCES += src/report/json/stats.c
libtabla_a_SOURCES += src/report/json/stats.h
libtabla_a_SOURCES += src/report/json/value.c
libtabla_a_SOURCES += src/report/json/value.h
