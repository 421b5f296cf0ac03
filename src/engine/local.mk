libtabla_a_SOURCES += \
  src/engine/bearoff.c \
  src/engine/bearoff.h \
  src/engine/bearoff_tables.h \
  src/engine/cache.c \
  src/engine/cache.h \
  src/engine/cube.c \
  src/engine/cube.h \
  src/engine/engine.c \
  src/engine/engine.h \
  src/engine/evaluator.c \
  src/engine/evaluator.h \
  src/engine/features.c \
  src/engine/features.h \
  src/engine/features_compute.h \
  src/engine/inputs.c \
  src/engine/inputs.h \
  src/engine/kernel.c \
  src/engine/kernel.h \
  src/engine/kernel_avx2.c \
  src/engine/kernel_avx512.c \
  src/engine/kernel_lanes.h \
  src/engine/kernel_neon.c \
  src/engine/kernel_portable.c \
  src/engine/kernel_vector.h \
  src/engine/ladder.c \
  src/engine/ladder.h \
  src/engine/met.c \
  src/engine/met.h \
  src/engine/met_default.c \
  src/engine/met_table.h \
  src/engine/met_xml.c \
  src/engine/network.c \
  src/engine/network.h \
  src/engine/outcomes.c \
  src/engine/outcomes.h \
  src/engine/payoff.c \
  src/engine/payoff.h

EXTRA_DIST += src/engine/tabla.net
src/engine/network.$(OBJEXT): src/engine/tabla.net
src/engine/bearoff.$(OBJEXT): bearoff.bin
