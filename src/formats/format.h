/* The table of formats, whose rows are in formats.def. Reading, writing, help, the shell's commands
   and the manual follow it. */
#pragma once

#include "formats/losses.h"
#include "record/record.h"

/* How much of a match a format holds. */
typedef enum
{
  EXTENT_MATCH,
  EXTENT_GAME,
  EXTENT_POSITION,
} Extent;

/* What a format can keep besides. records_write reports the loss of the rest, so that a writer need
   report only what is peculiar to it. */
typedef enum
{
  KEEPS_SEVERAL = 1 << 0, /* records in one file */
  KEEPS_NAMES = 1 << 1,
  KEEPS_TAGS = 1 << 2,
  KEEPS_ANALYSIS = 1 << 3, /* and comments */
  /* Of a format for one position. */
  KEEPS_DOUBLE = 1 << 4, /* one that is on offer */
  KEEPS_NO_CUBE = 1 << 5,
  KEEPS_BEAVERS = 1 << 6,
  KEEPS_CUBE_LIMIT = 1 << 7,
} Keeps;

typedef struct
{
  const char *name;       /* JSON and databases hold it, so it never changes */
  const char *gnubg_name; /* its word after `import` and `export`, if that is not NAME */
  const char *title;      /* as in "a Jellyfish position" */
  const char *endings[3]; /* that name it for output, the usual first; they end with NULL */
  Extent extent;
  Keeps keeps;

  /* A format has the first pair or the second, or neither if another format's reader tells it
     apart. detect_bytes may be given only the start of a file. */
  bool (*detect_bytes) (const guint8 *data, gsize size);
  Record *(*read_bytes) (const guint8 *data, gsize size, GError **error);
  /* TEXT is as in Decoded; for a position, with its odd spaces made plain. The list frees its
     records, and has at least one. */
  bool (*detect_text) (const char *text, gsize length);
  GPtrArray *(*read_text) (const char *text, gsize length, GError **error);
  bool in_lines; /* of at most MAX_LINE_BYTES */

  /* A format that is written has one of these. Every record has a game, and without KEEPS_SEVERAL
     there is one record. NAMES are by side. */
  void (*write) (GString *out, const Record *const *records, gsize count, Losses *losses);
  void (*write_position) (GString *out, const Position *position, const char *const names[2],
                          Losses *losses);
} Format;

#define FORMAT(format) extern const Format format;
#include "formats/formats.def"
#undef FORMAT

/* They end with NULL. */
extern const Format *const FORMATS[];

static inline bool
format_is_written (const Format *format)
{
  return format->write || format->write_position;
}

/* By either of its names; NULL if there is none. */
const Format *format_named (const char *name);
/* The format that the shell's WORD writes EXTENT in. One word may name a format for a position and
 * another for a match, which also serves for a game. NULL if there is none. */
const Format *format_for_export (const char *word, Extent extent);
/* The binary format of a file that starts with DATA, or NULL. */
const Format *format_of_bytes (const guint8 *data, gsize size);

/* The format to write that NAME is the name or an ending of. The error lists the choices. */
const Format *format_for_name (const char *name, GError **error);
/* The same by PATH's ending. */
const Format *format_for_output (const char *path, GError **error);
/* As in "sgf, mat or id". */
char *format_list_written (void);

/* For a reader: a list that frees its records. */
GPtrArray *records_new (void);
/* One with RECORD alone, or NULL for NULL. */
GPtrArray *records_of_one (Record *record);
