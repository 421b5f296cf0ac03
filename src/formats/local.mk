libtabla_a_SOURCES += \
  src/formats/format.h \
  src/formats/input.h \
  src/formats/limits.h \
  src/formats/read.h \
  src/formats/text.h \
  src/formats/write.h
