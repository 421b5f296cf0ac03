/* What the score and the cube are worth, in GNU Backgammon's layouts. */
#pragma once

#include "report/gnubg/style.h"

/* CHANCES are those of the side on roll, and give both sides' gammon rates. */
void gnubg_write_market_window (GString *out, const GnubgView *view, Chances chances);
void gnubg_write_gammon_values (GString *out, const GnubgView *view);
/* Up to SIZE points away, at most MAX_MATCH_LENGTH. The view needs no position. */
void gnubg_write_met (GString *out, const GnubgView *view, int size);

/* `eq2mwc` and `mwc2eq`, in a match and for the side on roll. MWC is a fraction. */
void gnubg_write_equity_as_mwc (GString *out, const GnubgView *view, float equity);
void gnubg_write_mwc_as_equity (GString *out, const GnubgView *view, float mwc);
