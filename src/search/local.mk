libtabla_a_SOURCES += \
  src/search/crew.c \
  src/search/crew.h \
  src/search/plays.c \
  src/search/random.h \
  src/search/resignation.c \
  src/search/resignation.h \
  src/search/rollout.c \
  src/search/rollout.h \
  src/search/search.c \
  src/search/search.h \
  src/search/searcher.c \
  src/search/searcher.h \
  src/search/tree.c \
  src/search/tree.h \
  src/search/trial.c \
  src/search/trial.h
