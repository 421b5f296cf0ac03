# Builds the fuzzer for scripts/fuzz, which sets the variables.
FLAGS = $(SANITIZE) -std=c11 -Isrc -Itests $(DEPS_CFLAGS) -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE \
  -DPACKAGE_VERSION='"fuzzed"' -DTOP_SRCDIR='"$(CURDIR)"' -MMD
GUIDE = -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth \
  -fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt

PARSERS = $(SOURCES:%.c=$(WORK)/objects/%.o)
HARNESS = $(patsubst %.c,$(WORK)/objects/%.o,tests/fuzz/target.c tests/formats/exercise.c \
  $(wildcard tests/formats/sample*.c))

$(WORK)/fuzzer: $(HARNESS) $(WORK)/parsers.a
	clang $(SANITIZE) -fsanitize=fuzzer -Wl,--wrap=met_new_default,--wrap=met_free $^ \
	  $(DEPS_LIBS) -lm -o $@

$(WORK)/parsers.a: $(PARSERS)
	rm -f $@
	ar qcs $@ $^

$(HARNESS): GUIDE =

$(WORK)/objects/%.o: %.c
	mkdir -p $(@D)
	clang $(FLAGS) $(GUIDE) -c $< -o $@

-include $(PARSERS:.o=.d) $(HARNESS:.o=.d)
