libtabla_a_SOURCES += src/shell/python/arguments.c
libtabla_a_SOURCES += src/shell/python/arguments.h
libtabla_a_SOURCES += src/shell/python/calls.c
libtabla_a_SOURCES += src/shell/python/calls.h
libtabla_a_SOURCES += src/shell/python/match.c
libtabla_a_SOURCES += src/shell/python/match.h
libtabla_a_SOURCES += src/shell/python/navigate.c
libtabla_a_SOURCES += src/shell/python/navigate.h
libtabla_a_SOURCES += src/shell/python/python.c
libtabla_a_SOURCES += src/shell/python/python.h
libtabla_a_SOURCES += src/shell/python/questions.c
libtabla_a_SOURCES += src/shell/python/questions.h
libtabla_a_SOURCES += src/shell/python/statistics.c
libtabla_a_SOURCES += src/shell/python/values.c
libtabla_a_SOURCES += src/shell/python/values.h

src/shell/python/python.$(OBJEXT): src/python/gnubg.py src/python/run_script.py
