libtabla_a_SOURCES += \
	src/record/action.c \
	src/record/action.h \
	src/record/finding.h \
	src/record/record.c \
	src/record/record.h \
	src/record/replay.h
