/* The names and the analysis that eXtreme Gammon and BGBlitz copy along with a position's ID. Both
   translate their labels, so everything is told by the shape and order of the figures. */
#pragma once

#include "record/record.h"

enum
{
  MOST_FIGURES = 8,
  /* What lies further from its ID, either way, is not looked at. */
  MAX_PASTE_BYTES = 256 * 1024,
};

typedef struct
{
  Record *record; /* of POSITION alone */
  const Position *position;
  /* The lines from the ID before this position's up to it, and from it up to the next. */
  char **before;
  char **after;
} Paste;

/* The numbers with decimals, after a point or a comma, in a part of a line. */
typedef struct
{
  double values[MOST_FIGURES];
  int count;
  int signs;    /* how many have a plus or minus sign */
  int percents; /* how many a percent sign follows */
} Figures;

/* Adds to RECORD, which is that of POSITION, what the text from START up to END says of it. The ID
   is at ID. The analysis still needs stored_complete. */
void pasted_annotate (Record *record, const Position *position, const char *start, const char *id,
                      const char *end);

/* Each is false if the text is not that program's. */
bool pasted_read_xg (const Paste *paste);
bool pasted_read_bgblitz (const Paste *paste);

/* Those in brackets are differences, and are left out. END may be NULL. */
Figures pasted_figures (const char *start, const char *end);
/* The first line from LINE on that is not empty, or the NULL that ends them. */
char **pasted_skip_empty (char **line);
/* What follows "3." at the start of LINE, or NULL. */
const char *pasted_skip_rank (const char *line, int *rank);
/* The first word from START up to END that is a step of a play, or END. */
const char *pasted_find_play (const char *start, const char *end);
/* False, with a remark, unless the text is a legal play. Any word may stand for the bar or for off.
 */
bool pasted_parse_play (const Paste *paste, const char *start, const char *end, Play *play);
/* OWN and OTHER are a side's wins, gammons and backgammons, in parts of WHOLE. */
Chances pasted_chances (const double own[3], const double other[3], double whole);
/* Names X and O. X is X_SIDE, unless PIPS, which are X's and O's or -1, show that it is not. Gives
   X's side. */
int pasted_name_players (const Paste *paste, char *const names[2], const int pips[2], int x_side);
/* The action that the analysis and the comment belong to. */
Action *pasted_action (const Paste *paste);
