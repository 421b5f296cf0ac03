# One makefile for the whole tree. Each folder names its own files in its local.mk.

# readline's flags ask for an older POSIX. The assembler looks in both trees for the files that
# base/embed.h builds in; clang would warn of those flags when it links.
AM_CPPFLAGS = -I$(srcdir)/src $(DEPS_CFLAGS) $(ARCHIVE_CFLAGS) \
	-U_XOPEN_SOURCE -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Wa,-I$(srcdir) -Wa,-I$(builddir)
# Without contraction, every processor and compiler gives the same figures.
AM_CFLAGS = -std=c11 -ffp-contract=off -pthread -Wall -Wextra -Wshadow $(WERROR_CFLAGS) \
	$(LIBRARY_CFLAGS) $(STRINGOP_CFLAGS)
AM_LDFLAGS = $(STACK_LDFLAGS)
LDADD = libtabla.a $(DEPS_LIBS)

bin_PROGRAMS = tabla
tabla_SOURCES = src/cli/main.c

noinst_LIBRARIES = libtabla.a
libtabla_a_SOURCES =
noinst_PROGRAMS =
CLEANFILES =
EXTRA_DIST = $(srcdir)/docs/* $(srcdir)/scripts/*

# That is where their flags come from.
$(libtabla_a_OBJECTS): configure.ac

dist_man_MANS = man/tabla.6

# The pages keep their places, so that the links between them work.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(docdir)/docs'
	$(INSTALL_DATA) $(srcdir)/README.md '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/docs/* '$(DESTDIR)$(docdir)/docs'
uninstall-local:
	rm -f '$(DESTDIR)$(docdir)/README.md'
	for page in $(srcdir)/docs/*; do rm -f '$(DESTDIR)$(docdir)/docs/'"$${page##*/}"; done

TESTS = unit-tests
TESTS_ENVIRONMENT = TABLA='$(abs_builddir)/tabla' TOP_SRCDIR='$(abs_srcdir)' \
	PYTHONDONTWRITEBYTECODE=1
check_PROGRAMS = unit-tests
unit_tests_SOURCES =
unit_tests_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CRITERION_CFLAGS) \
	-DTOP_SRCDIR='"$(abs_srcdir)"' -DTABLA_PROGRAM='"$(abs_builddir)/tabla"'
unit_tests_LDADD = $(LDADD) $(ARCHIVE_LIBS) $(CRITERION_LIBS)

if !HAVE_CRITERION
.PHONY: criterion-is-missing
$(unit_tests_OBJECTS): criterion-is-missing
criterion-is-missing:
	@echo "The tests need Criterion. Install it and run configure again." >&2; exit 1
endif

include src/base/local.mk
include src/rules/local.mk
include src/ids/local.mk
include src/record/local.mk
include src/formats/local.mk
include src/generate/local.mk
include src/engine/local.mk
include src/search/local.mk
include src/analysis/local.mk
include src/study/local.mk
include src/report/local.mk
include src/store/local.mk
include src/external/local.mk
include src/shell/local.mk
include src/cli/local.mk
include src/library/local.mk
include src/train/local.mk
include src/duel/local.mk
include src/python/local.mk

include tests/analysis/local.mk
include tests/study/local.mk
include tests/library/local.mk
include tests/store/local.mk
include tests/ids/local.mk
include tests/external/local.mk
include tests/duel/local.mk
include tests/report/local.mk
include tests/support/local.mk
include tests/base/local.mk
include tests/cli/local.mk
include tests/engine/local.mk
include tests/search/local.mk
include tests/train/local.mk
include tests/rules/local.mk
include tests/record/local.mk
include tests/shell/local.mk
include tests/formats/local.mk
include tests/fuzz/local.mk
include tests/python/local.mk
include tests/manual/local.mk
include tests/pages/local.mk
