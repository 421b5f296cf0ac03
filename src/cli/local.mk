libtabla_a_SOURCES += src/cli/arguments.c
libtabla_a_SOURCES += src/cli/arguments.h
libtabla_a_SOURCES += src/cli/cli.c
libtabla_a_SOURCES += src/cli/cli.h
libtabla_a_SOURCES += src/cli/effect.c
libtabla_a_SOURCES += src/cli/help.c
libtabla_a_SOURCES += src/cli/lines.c
libtabla_a_SOURCES += src/cli/lines.h
libtabla_a_SOURCES += src/cli/options.c
libtabla_a_SOURCES += src/cli/output_folder.c
libtabla_a_SOURCES += src/cli/output_folder.h
libtabla_a_SOURCES += src/cli/overrides.c
libtabla_a_SOURCES += src/cli/overrides.h
libtabla_a_SOURCES += src/cli/paths.c
libtabla_a_SOURCES += src/cli/paths.h
libtabla_a_SOURCES += src/cli/query.c
libtabla_a_SOURCES += src/cli/query.h
libtabla_a_SOURCES += src/cli/verbs.c
libtabla_a_SOURCES += src/cli/verbs.def
libtabla_a_SOURCES += src/cli/verbs.h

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

include src/cli/verbs/local.mk
libtabla_a_SOURCES += src/cli/collection.c
libtabla_a_SOURCES += src/cli/collection.h
libtabla_a_SOURCES += src/cli/answer.c
libtabla_a_SOURCES += src/cli/answer.h
