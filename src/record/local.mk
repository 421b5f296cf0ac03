libtabla_a_SOURCES += \
  src/record/action.c \
  src/record/action.h \
  src/record/finding.h \
  src/record/record.c \
  src/record/record.h \
  src/record/repair.c \
  src/record/repair.h \
  src/record/replay.c \
  src/record/replay.h \
  src/record/slip.c \
  src/record/slip.h \
  src/record/trail.c \
  src/record/trail.h \
  src/record/walk.c \
  src/record/walk.h \
  src/record/walk_aside.c \
  src/record/walk_cube.c \
  src/record/walk_play.c \
  src/record/walk_result.c \
  src/record/walk_score.c
