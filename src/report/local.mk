libtabla_a_SOURCES += src/report/board_text.h
src/report/check_words.c
src/report/check_text.c
src/report/check_json.c
src/report/check.h
libtabla_a_SOURCES += src/report/rules_report.h
libtabla_a_SOURCES += src/report/gnubg_export.h
libtabla_a_SOURCES += src/report/gnubg_hint.h
libtabla_a_SOURCES += src/report/gnubg_score.h
libtabla_a_SOURCES += src/report/gnubg_style.h
libtabla_a_SOURCES += src/report/board_text.c
libtabla_a_SOURCES += src/report/rules_report.c
libtabla_a_SOURCES += src/report/gnubg_export.c
libtabla_a_SOURCES += src/report/gnubg_hint.c
libtabla_a_SOURCES += src/report/gnubg_score.c
libtabla_a_SOURCES += src/report/gnubg_statistics.c
libtabla_a_SOURCES += src/report/gnubg_statistics.h
libtabla_a_SOURCES += src/report/gnubg_style.c
libtabla_a_SOURCES += src/report/gnubg_turn.c
libtabla_a_SOURCES += src/report/gnubg_turn.h
libtabla_a_SOURCES += src/report/gnubg_value.c
libtabla_a_SOURCES += src/report/gnubg_value.h
libtabla_a_SOURCES += src/report/advice_json.c
libtabla_a_SOURCES += src/report/advice_plays.c
libtabla_a_SOURCES += src/report/advice_plays.h
libtabla_a_SOURCES += src/report/advice_report.h
libtabla_a_SOURCES += src/report/advice_text.c
libtabla_a_SOURCES += src/report/analysis_errors.c
libtabla_a_SOURCES += src/report/analysis_json.c
libtabla_a_SOURCES += src/report/analysis_json.h
libtabla_a_SOURCES += src/report/analysis_text.c
libtabla_a_SOURCES += src/report/analysis_text.h
libtabla_a_SOURCES += src/report/anki.c
libtabla_a_SOURCES += src/report/anki.h
libtabla_a_SOURCES += src/report/decision_text.c
libtabla_a_SOURCES += src/report/decision_text.h
libtabla_a_SOURCES += src/report/stats_dice.c
libtabla_a_SOURCES += src/report/stats_json.c
libtabla_a_SOURCES += src/report/stats_json.h
libtabla_a_SOURCES += src/report/stats_text.c
libtabla_a_SOURCES += src/report/stats_text.h
libtabla_a_SOURCES += src/report/table.c
libtabla_a_SOURCES += src/report/table.h
libtabla_a_SOURCES += src/report/value_json.c
libtabla_a_SOURCES += src/report/value_json.h
libtabla_a_SOURCES += src/report/csv.c
libtabla_a_SOURCES += src/report/csv.h
