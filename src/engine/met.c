/* Past a table's end, each score's figure follows from those of the scores that it can lead to. A
   game is taken as a steady drift of the winning chances, which ends where either side can cash. */
#include "engine/met_table.h"

const MetModel MET_USUAL_MODEL = { 0.5, 0.26, 0.26, 0, 0, 0.015, 0.004 };

/* A place on the line from side 0's certain loss to its certain win. */
typedef struct
{
  double game; /* side 0's chance in the game */
  double match;
} Mark;

typedef struct
{
  const Met *met;
  const MetModel *model;
  int away[2];
} Score;

Met *
met_new_empty (void)
{
  return g_new0 (Met, 1);
}

void
met_free (Met *met)
{
  if (met)
    g_free (met->name);
  g_free (met);
}

const char *
met_name (const Met *met)
{
  return met->name;
}

float
met_chance (const Met *met, int away, int other_away, bool post_crawford)
{
  if (away <= 0 || other_away <= 0)
    return away <= 0 ? 1 : 0;
  away = MIN (away, MAX_MATCH_LENGTH);
  other_away = MIN (other_away, MAX_MATCH_LENGTH);
  if (post_crawford && other_away == 1)
    return met->after[0][away];
  if (post_crawford && away == 1)
    return 1 - met->after[1][other_away];
  return met->before[away][other_away];
}

static double
win_rate (const MetModel *model, int side)
{
  return side == 0 ? model->win_rate : 1 - model->win_rate;
}

/* The trailer's chances before a game for CUBE points, when the leader needs one. */
static double
trailer_chance (const Met *met, const MetModel *model, int side, int away, int cube)
{
  double single = away > cube ? met->after[side][away - cube] : 1;
  double gammon = away > 2 * cube ? met->after[side][away - 2 * cube] : 1;
  double rate = cube == 1 ? model->crawford_gammon_rate : model->doubler_gammon_rate;

  return win_rate (model, side) * (single + rate * (gammon - single));
}

void
met_extend_after (Met *met, int side, int known, const MetModel *model)
{
  for (int away = known + 1; away <= MAX_MATCH_LENGTH; away++)
    {
      double chance = trailer_chance (met, model, side, away, 2);

      if (away == 2 || away == 4)
        chance -= away == 2 ? model->free_drop_2 : model->free_drop_4;
      met->after[side][away] = (float) CLAMP (chance, 0, away > 1 ? met->after[side][away - 1] : 1);
    }
}

/* Side 0's chances once WINNER has won POINTS. */
static double
chance_after_win (const Score *score, int winner, int points)
{
  return met_chance (score->met, score->away[0] - (winner == 0 ? points : 0),
                     score->away[1] - (winner == 1 ? points : 0), false);
}

/* WINNER plays the game out with the cube at CUBE. He has doubled, or needs no gammon. */
static Mark
mark_of_finish (const Score *score, int winner, int cube)
{
  double rate = score->model->doubler_gammon_rate;
  double single = chance_after_win (score, winner, cube);

  return (Mark){ winner == 0,
                 single + rate * (chance_after_win (score, winner, 2 * cube) - single) };
}

/* Where DOUBLER, turning the cube from CUBE, is passed. */
static Mark
mark_of_cash (const Score *score, int doubler, int cube)
{
  if (cube >= score->away[doubler])
    return mark_of_finish (score, doubler, cube);

  Mark won = mark_of_finish (score, doubler, 2 * cube);
  Mark lost = mark_of_cash (score, !doubler, 2 * cube);
  double pass = chance_after_win (score, doubler, cube);
  double share = won.match != lost.match ? (pass - lost.match) / (won.match - lost.match) : 1;
  double overshoot = cube == 1 ? score->model->double_overshoot : score->model->redouble_overshoot;
  double game = lost.game + share * (won.game - lost.game) + (doubler == 0 ? 1 : -1) * overshoot;

  return (Mark){ CLAMP (game, 0, 1), pass };
}

static double
model_chance (const Score *score)
{
  if (score->away[1] == 1)
    return trailer_chance (score->met, score->model, 0, score->away[0], 1);
  if (score->away[0] == 1)
    return 1 - trailer_chance (score->met, score->model, 1, score->away[1], 1);

  Mark high = mark_of_cash (score, 0, 1);
  Mark low = mark_of_cash (score, 1, 1);
  double share
      = high.game > low.game ? (score->model->win_rate - low.game) / (high.game - low.game) : 0.5;

  return low.match + CLAMP (share, 0, 1) * (high.match - low.match);
}

void
met_extend_before (Met *met, int known, const MetModel *model)
{
  for (int away = 1; away <= MAX_MATCH_LENGTH; away++)
    for (int other = away > known ? 1 : known + 1; other <= MAX_MATCH_LENGTH; other++)
      {
        const Score score = { met, model, { away, other } };
        double chance = model_chance (&score);

        /* A rounded table can leave the model a little out of order with its last figures. */
        chance = MAX (chance, met_chance (met, away, other - 1, false));
        met->before[away][other] = (float) MIN (chance, met_chance (met, away - 1, other, false));
      }
}
