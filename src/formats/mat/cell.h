/* The cells of a text match's row, told apart by their first token and not by their column. */
#pragma once

#include "record/action.h"

typedef enum
{
  CELL_ACTION,
  CELL_ROW_NUMBER,
  CELL_WINS,
  CELL_LOSES,
  CELL_GIVEN_UP, /* "????", where not even the roll is known */
  CELL_TEXT,     /* starts like no other cell */
} CellKind;

typedef struct
{
  CellKind kind;
  const char *start;
  const char *end;
  Action action;   /* with no side or source; the caller takes over what it owns */
  int number;      /* the row's, or the points */
  bool ends_match; /* a result or resignation that speaks of the match */
  bool resigns;    /* the action is a roll, and a resignation follows it in the same cell */
} Cell;

/* Reads the cell at or after TEXT. False if the line holds no more. */
bool mat_cell_read (const char *text, Cell *cell);
/* "12)" */
const char *scan_row_number (const char *text, int *number);
