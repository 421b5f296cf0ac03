generator_sources = \
  $(srcdir)/src/generate/bearoff_tables.c \
  $(srcdir)/src/generate/saving_table.c \
  $(srcdir)/src/rules/board.c \
  $(srcdir)/src/rules/movegen.c \
  $(srcdir)/src/rules/play.c

EXTRA_DIST += src/generate/bearoff_tables.c
EXTRA_DIST += src/generate/saving_table.c
EXTRA_DIST += src/generate/saving_table.h
CLEANFILES += bearoff.bin generate-bearoff

bearoff.bin: $(generator_sources) $(srcdir)/src/engine/bearoff_tables.h $(srcdir)/src/engine/saving_table.h
	$(AM_V_GEN)$(CC_FOR_BUILD) $(CFLAGS_FOR_BUILD) -std=c11 -ffp-contract=off -I$(srcdir)/src \
	  -o generate-bearoff $(generator_sources) -lm && ./generate-bearoff $@
