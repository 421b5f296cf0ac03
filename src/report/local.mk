libtabla_a_SOURCES += src/report/board_text.h
libtabla_a_SOURCES += src/report/rules_report.h
libtabla_a_SOURCES += src/report/gnubg_export.h
libtabla_a_SOURCES += src/report/gnubg_hint.h
libtabla_a_SOURCES += src/report/gnubg_score.h
libtabla_a_SOURCES += src/report/gnubg_style.h
libtabla_a_SOURCES += src/report/board_text.c
libtabla_a_SOURCES += src/report/rules_report.c
