/* Gives the cells of a text match's rows to the players. */
#pragma once

#include "formats/mat/scan.h"
#include "record/record.h"

typedef enum
{
  LAYOUT_COLUMNS,
  LAYOUT_NARROW_TABS, /* each blank has become a tab */
  LAYOUT_SQUEEZED,    /* each run of blanks has become one, so a cell's place tells nothing */
} RowLayout;

typedef struct
{
  Record *record;
  Game *game;
  bool sides_swapped; /* this game has the first game's left player on the right */
  RowLayout layout;
  bool first_side_unsure;
  bool has_wins;
} MatRows;

/* TEXT is a file from its first game on. */
RowLayout mat_layout (const char *text);

/* Whether LINE starts with a row number and holds a roll. */
bool mat_row_is_play (const char *line);
/* Whether LINE starts with a row number or with a cell. */
bool mat_row_starts (const char *line);

/* Adds what the current line holds to the game. */
void mat_row_read (MatRows *rows, const MatLines *lines);
/* Adds the current line, which is no row, as something not understood. */
void mat_row_add_stray (MatRows *rows, const MatLines *lines);
/* At the end of a match: stray text there is a signature, or the next match's title. */
void mat_row_drop_closing_text (MatRows *rows);
/* TEXT is a comment. False unless it is "Set Pos=BOARD/CUBE". */
bool mat_row_read_setup (MatRows *rows, const MatLines *lines, const char *text);
