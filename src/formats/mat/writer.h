/* The rows of a text match that is being written. */
#pragma once

#include "formats/losses.h"
#include "record/replay.h"

typedef struct
{
  GString *out;
  Losses *losses;
  const Record *record;
  Replay *replay;
  char *names[2];
  char *column_names[2];
  /* Tags give other names, real ones for instance, and not always in the order of the columns. */
  bool other_names;
  gsize line_start;
  int row;
  int last_column; /* of the open row's last cell, or NO_SIDE if no row is open */
} MatWriter;

/* The rows and the result of the game at INDEX. */
void mat_writer_add_moves (MatWriter *writer, guint index);
/* Ends the open row, if there is one. Columns are counted from here. */
void mat_writer_end_row (MatWriter *writer);
/* Adds blanks up to COLUMN, and at least GAP. */
void mat_writer_pad (MatWriter *writer, int column, int gap);

/* A trimmed copy with blanks for control characters. */
char *mat_one_line (const char *text);
