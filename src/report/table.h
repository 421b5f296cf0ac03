/* Columns of text that line up, whatever script the names in them are in. */
#pragma once

#include "base/terminal.h"

/* What a report may assume of the terminal. */
typedef struct
{
  bool colour;
  int width;
} TextLayout;

typedef enum
{
  FIGURE_PLAIN = 0,
  FIGURE_SIGNED = 1 << 0,
  FIGURE_PERCENT = 1 << 1, /* of a fraction */
} FigureFlags;

/* Returned by value, so that it can be an argument. */
typedef struct
{
  char text[64];
} FigureText;

/* A dash unless VALUE is finite. */
FigureText figure_text (double value, int decimals, FigureFlags flags);

/* Users' TEXT on lines of its own, made safe and wrapped to be read with ease. */
void paragraph_append (GString *out, const char *text, int indent, const TextLayout *layout);

typedef struct Table Table;

/* COLUMNS has a letter for each: 'l' or 'r' for its alignment, or 'L' or 'R' for one of names,
   which are cut short if the table would be too wide. */
Table *table_new (const char *columns);
void table_free (Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Table, table_free)

/* Starts a row. It need not be filled, and an empty one is a blank line. */
void table_row (Table *table, Style style);
/* A row of HEADINGS, which are parted by '|'. */
void table_headings (Table *table, const char *headings);
/* The text is made safe for a terminal. */
void table_cell (Table *table, const char *format, ...) G_GNUC_PRINTF (2, 3);
void table_figure (Table *table, double value, int decimals, FigureFlags flags);
/* Gives the last cell a style other than its row's. */
void table_restyle (Table *table, Style style);

void table_append (GString *out, const Table *table, int indent, const TextLayout *layout);
