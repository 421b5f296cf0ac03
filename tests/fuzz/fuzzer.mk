# Builds the fuzzer for scripts/fuzz, which sets the variables.
FLAGS = $(SANITIZE) -std=c11 -Isrc -Itests $(DEPS_CFLAGS) \
  -U_XOPEN_SOURCE -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE \
  -DPACKAGE_VERSION='"fuzzed"' -DTOP_SRCDIR='"$(CURDIR)"' -Wa,-I$(BUILD) -ffp-contract=off -MMD
GUIDE = -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth \
  -fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt

PRODUCT = $(SOURCES:%.c=$(WORK)/objects/%.o)
HARNESS = $(patsubst %.c,$(WORK)/objects/%.o,tests/fuzz/target.c tests/fuzz/confine.c \
  tests/fuzz/shell_exercise.c tests/formats/exercise.c $(wildcard tests/formats/sample*.c))

$(WORK)/fuzzer: $(HARNESS) $(WORK)/product.a
	clang $(SANITIZE) -fsanitize=fuzzer -Wl,--wrap=fsync $^ \
	  $(DEPS_LIBS) -lm -o $@

$(WORK)/product.a: $(PRODUCT)
	rm -f $@
	ar qcs $@ $^

$(HARNESS): GUIDE =

# Their work does not depend on the input, and checking it would take most of the shell's time.
$(WORK)/objects/src/engine/network/kernel_%.o: override SANITIZE = -O2 -g
$(WORK)/objects/src/engine/network/kernel_%.o: GUIDE =

# What base/embed.h builds in is not among the dependencies that the compiler lists.
$(WORK)/objects/src/engine/network/file.o: src/engine/tabla.net
$(WORK)/objects/src/engine/bearoff.o: $(BUILD)/bearoff.bin

$(WORK)/objects/%.o: %.c
	mkdir -p $(@D)
	clang $(FLAGS) $(GUIDE) -c $< -o $@

-include $(PRODUCT:.o=.d) $(HARNESS:.o=.d)
