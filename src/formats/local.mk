libtabla_a_SOURCES += \
  src/formats/format.h \
  src/formats/input.h \
  src/formats/limits.h \
  src/formats/mat_fix.c \
  src/formats/mat_fix.h \
  src/formats/mat_write.c \
  src/formats/mat_writer.c \
  src/formats/mat_writer.h \
  src/formats/read.h \
  src/formats/text.h \
  src/formats/write.h
libtabla_a_SOURCES += src/formats/binary.h
libtabla_a_SOURCES += src/formats/charset.c
libtabla_a_SOURCES += src/formats/charset.h
libtabla_a_SOURCES += src/formats/counts.c
libtabla_a_SOURCES += src/formats/counts.h
libtabla_a_SOURCES += src/formats/detect.c
libtabla_a_SOURCES += src/formats/detect.h
libtabla_a_SOURCES += src/formats/folder.c
libtabla_a_SOURCES += src/formats/folder.h
libtabla_a_SOURCES += src/formats/format.c
libtabla_a_SOURCES += src/formats/id_file.c
libtabla_a_SOURCES += src/formats/id_file.h
libtabla_a_SOURCES += src/formats/input.c
libtabla_a_SOURCES += src/formats/jellyfish.c
libtabla_a_SOURCES += src/formats/jellyfish.h
libtabla_a_SOURCES += src/formats/limits.c
libtabla_a_SOURCES += src/formats/losses.c
libtabla_a_SOURCES += src/formats/losses.h
libtabla_a_SOURCES += src/formats/mat.h
libtabla_a_SOURCES += src/formats/mat_cell.c
libtabla_a_SOURCES += src/formats/mat_cell.h
libtabla_a_SOURCES += src/formats/mat_heading.c
libtabla_a_SOURCES += src/formats/mat_heading.h
libtabla_a_SOURCES += src/formats/mat_read.c
libtabla_a_SOURCES += src/formats/mat_row.c
libtabla_a_SOURCES += src/formats/mat_row.h
libtabla_a_SOURCES += src/formats/mat_scan.c
libtabla_a_SOURCES += src/formats/mat_scan.h
libtabla_a_SOURCES += src/formats/position_file.c
libtabla_a_SOURCES += src/formats/position_file.h
libtabla_a_SOURCES += src/formats/read.c
libtabla_a_SOURCES += src/formats/rtf.c
libtabla_a_SOURCES += src/formats/rtf.h
libtabla_a_SOURCES += src/formats/sgf.h
libtabla_a_SOURCES += src/formats/sgf_game.c
libtabla_a_SOURCES += src/formats/sgf_game.h
libtabla_a_SOURCES += src/formats/sgf_notes.h
libtabla_a_SOURCES += src/formats/sgf_notes_read.c
libtabla_a_SOURCES += src/formats/sgf_notes_write.c
libtabla_a_SOURCES += src/formats/sgf_read.c
libtabla_a_SOURCES += src/formats/sgf_root.c
libtabla_a_SOURCES += src/formats/sgf_root.h
libtabla_a_SOURCES += src/formats/sgf_setup.c
libtabla_a_SOURCES += src/formats/sgf_setup.h
libtabla_a_SOURCES += src/formats/sgf_syntax.c
libtabla_a_SOURCES += src/formats/sgf_syntax.h
libtabla_a_SOURCES += src/formats/sgf_write.c
libtabla_a_SOURCES += src/formats/snowie.c
libtabla_a_SOURCES += src/formats/snowie.h
libtabla_a_SOURCES += src/formats/stored.c
libtabla_a_SOURCES += src/formats/stored.h
libtabla_a_SOURCES += src/formats/stream.c
libtabla_a_SOURCES += src/formats/stream.h
libtabla_a_SOURCES += src/formats/text.c
libtabla_a_SOURCES += src/formats/unpack.c
libtabla_a_SOURCES += src/formats/unpack.h
libtabla_a_SOURCES += src/formats/write.c
libtabla_a_SOURCES += src/formats/xg.h
libtabla_a_SOURCES += src/formats/xg_container.c
libtabla_a_SOURCES += src/formats/xg_container.h
libtabla_a_SOURCES += src/formats/xg_header.c
libtabla_a_SOURCES += src/formats/xg_header.h
libtabla_a_SOURCES += src/formats/xg_layout.h
libtabla_a_SOURCES += src/formats/xg_notes.c
libtabla_a_SOURCES += src/formats/xg_notes.h
libtabla_a_SOURCES += src/formats/xg_read.c
libtabla_a_SOURCES += src/formats/input_walker.c
