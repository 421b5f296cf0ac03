/* Gives the cells of a text match's rows to the players. */
#pragma once

#include "formats/mat_scan.h"
#include "record/record.h"

typedef struct
{
  Record *record;
  Game *game;
  bool sides_swapped; /* this game has the first game's left player on the right */
  bool no_columns;    /* runs of blanks were squeezed, so a cell's place tells nothing */
  bool first_side_unsure;
  bool has_wins;
} MatRows;

/* Whether LINE starts with a row number and holds a roll or a word that cells start with. */
bool mat_row_is_play (const char *line);
/* Whether LINE starts with a row number or with a cell. */
bool mat_row_starts (const char *line);

/* Adds what the current line holds to the game. */
void mat_row_read (MatRows *rows, const MatLines *lines);
/* Adds the current line, which is no row, as something not understood. */
void mat_row_add_stray (MatRows *rows, const MatLines *lines);
/* TEXT is a comment. False unless it is "Set Pos=BOARD/CUBE". */
bool mat_row_read_setup (MatRows *rows, const MatLines *lines, const char *text);
