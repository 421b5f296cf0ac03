libtabla_a_SOURCES += src/report/advice_report.h
libtabla_a_SOURCES += src/report/check.h
libtabla_a_SOURCES += src/report/csv.c
libtabla_a_SOURCES += src/report/csv.h
libtabla_a_SOURCES += src/report/rules_report.c
libtabla_a_SOURCES += src/report/rules_report.h
libtabla_a_SOURCES += src/report/study_report.h
libtabla_a_SOURCES += src/report/table.c
libtabla_a_SOURCES += src/report/table.h

include src/report/gnubg/local.mk
include src/report/html/local.mk
include src/report/json/local.mk
include src/report/text/local.mk
