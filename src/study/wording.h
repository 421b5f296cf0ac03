/* What the files that put reasons into words share. */
#pragma once

#include "study/motives.h"
#include "study/reasons.h"

/* SIDE's name among NAMES, as reasons.h describes them. */
const char *reasons_name (const char *const names[2], int side);
void reasons_add (Reasons *reasons, const char *kind, bool from_board, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* The sentences that are not NULL, as one text. */
char *summary_join (const char *first, const char *second, const char *third);
/* Whether TEXT takes no more than two lines of a report. */
bool summary_fits (const char *text);
/* For a second opinion beside VALUE: as deep, but no deeper than the usual search. */
SearchSettings reasons_search (const Valuation *value);

/* A cube decision, while its reasons are found. */
typedef struct
{
  Reasons *reasons;
  Searcher *searcher;
  const Met *met;
  Position position; /* before the double */
  const CubeValuation *cube;
  bool answering;
  const char *doubler;
  const char *taker;
} CubeCase;

/* The doubler's side of the board, or the taker's: the one that speaks for the verdict. */
void reasons_add_board (const CubeCase *c, bool for_doubler);
