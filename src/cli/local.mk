libtabla_a_SOURCES += src/cli/cli.h
libtabla_a_SOURCES += src/cli/check.c
libtabla_a_SOURCES += src/cli/verbs.h
libtabla_a_SOURCES += src/cli/inputs.c
libtabla_a_SOURCES += src/cli/inputs.h
libtabla_a_SOURCES += src/cli/verbs.c
libtabla_a_SOURCES += src/cli/help.c
libtabla_a_SOURCES += src/cli/cli.c
libtabla_a_SOURCES += src/cli/options.c
libtabla_a_SOURCES += src/cli/arguments.c
libtabla_a_SOURCES += src/cli/overrides.c
libtabla_a_SOURCES += src/cli/query.c
libtabla_a_SOURCES += src/cli/show.c
libtabla_a_SOURCES += src/cli/moves.c
libtabla_a_SOURCES += src/cli/verify.c
libtabla_a_SOURCES += src/cli/help.h
libtabla_a_SOURCES += src/cli/arguments.h
libtabla_a_SOURCES += src/cli/overrides.h
libtabla_a_SOURCES += src/cli/query.h
libtabla_a_SOURCES += src/cli/convert.c
libtabla_a_SOURCES += src/cli/advise.c
libtabla_a_SOURCES += src/cli/advise.h
libtabla_a_SOURCES += src/cli/eval.c
libtabla_a_SOURCES += src/cli/hint.c
libtabla_a_SOURCES += src/cli/rollout.c
libtabla_a_SOURCES += src/cli/analyse.c
libtabla_a_SOURCES += src/cli/analyse.h
libtabla_a_SOURCES += src/cli/analyse_batch.c
libtabla_a_SOURCES += src/cli/analyse_report.c
libtabla_a_SOURCES += src/cli/merge.c
libtabla_a_SOURCES += src/cli/option_value.c
libtabla_a_SOURCES += src/cli/option_value.h
libtabla_a_SOURCES += src/cli/stats.c
libtabla_a_SOURCES += src/cli/stats.h
libtabla_a_SOURCES += src/cli/stats_page.c
libtabla_a_SOURCES += src/cli/analyse_pages.c
libtabla_a_SOURCES += src/cli/analyse_pages.h
libtabla_a_SOURCES += src/cli/stats_answer.c

EXTRA_DIST += src/cli/completion.bash
EXTRA_DIST += src/cli/completion.zsh
bashdir = $(datadir)/bash-completion/completions
nodist_bash_DATA = completion/tabla
nodist_zsh_DATA = completion/_tabla
CLEANFILES += completion/tabla completion/_tabla

completion/tabla: src/cli/completion.bash
	$(AM_V_GEN)$(MKDIR_P) completion && cp $(srcdir)/src/cli/completion.bash $@
completion/_tabla: src/cli/completion.zsh
	$(AM_V_GEN)$(MKDIR_P) completion && cp $(srcdir)/src/cli/completion.zsh $@
libtabla_a_SOURCES += src/cli/bench.c
