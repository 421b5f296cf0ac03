/* Writes the text that eXtreme Gammon copies to the clipboard, which forums and flash-card programs
   expect. X is the side on roll, and depths are counted as XG does: one more than elsewhere. */
#pragma once

#include "engine/met.h"
#include "rules/valuation.h"

#define XG_TEXT_FOOTER "eXtreme Gammon Version:"
#define XG_TEXT_TRUNCATION "Truncated after "
#define XG_TEXT_CREDIT "layout only (figures by "

typedef struct
{
  const Position *position;
  const char *names[2];    /* by side; NULL or empty for XG's "Player 1" and "Player 2" */
  const RankedPlay *plays; /* the best first */
  guint play_count;
  const CubeValuation *cube; /* or NULL; it is shown where there are no plays */
  const Met *met;
  const char *analyst; /* whose figures these are; NULL for this program's */
  bool depth_unstated;
} XgText;

void xg_text_append (GString *out, const XgText *text);
