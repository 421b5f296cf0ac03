/* What GNU Backgammon's layouts share. Programs parse them, so spacing and wording are fixed. */
#pragma once

#include "engine/met.h"
#include "search/rollout.h"

enum
{
  GNUBG_MAX_DIGITS = 6,
};

/* `set output`. */
typedef struct
{
  bool mwc;           /* match winning chances in place of equities */
  bool match_percent; /* matchpc */
  bool win_percent;   /* winpc */
  int digits;         /* 0 to GNUBG_MAX_DIGITS */
  float error_rate_factor;
} GnubgStyle;

GnubgStyle gnubg_style_default (void);

/* The position that figures belong to, and how to show them. */
typedef struct
{
  const GnubgStyle *style;
  const Met *met;
  const Position *position;
  const char *names[2];           /* by side */
  bool cubeless;                  /* the plays were judged without the cube */
  const RolloutSettings *rollout; /* behind any rolled-out value; NULL if unknown */
} GnubgView;

/* A figure as text, good until the end of the expression that asked for it. */
typedef struct
{
  char text[48];
} GnubgFigure;

GnubgFigure figure_format (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* SIDE's name, made safe for a terminal. */
char *gnubg_name (const GnubgView *view, int side);

bool gnubg_shows_mwc (const GnubgView *view);
GnubgFigure gnubg_chance (const GnubgStyle *style, float chance);
/* A normalised equity of SIDE's, a difference between two, and the standard error of one. */
GnubgFigure gnubg_equity (const GnubgView *view, int side, float equity);
GnubgFigure gnubg_difference (const GnubgView *view, int side, float difference);
GnubgFigure gnubg_standard_error (const GnubgView *view, int side, float error);
/* What a normalised equity of 1 is worth to SIDE in match winning chance. */
float gnubg_mwc_per_equity (const GnubgView *view, int side);
/* "0.551 0.174 0.013 - 0.449 0.124 0.005" */
void gnubg_write_chances (GString *out, const GnubgStyle *style, Chances chances);
