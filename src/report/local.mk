libtabla_a_SOURCES += src/report/board_text.h
libtabla_a_SOURCES += src/report/rules_report.h
