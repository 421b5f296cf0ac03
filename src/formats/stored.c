#include "formats/stored.h"

#include <math.h>

#include "engine/payoff.h"
#include "rules/stakes.h"

/* Far past any real equity; it keeps sums and printed numbers sane. */
#define LARGEST_EQUITY 1000.0F
/* Rollouts with variance reduction can stray a little outside 0 to 1. */
#define CHANCE_SLACK 0.5F

const Position *
stored_position (const Replay *replay, guint game, guint action)
{
  const ReplayedGame *replayed = replay_game (replay, game);
  const Turn *turn = replay_turn (replay, game, action);
  const Position *position = turn->kind == ACTION_SETUP ? &replayed->last : &turn->before;
  const Stakes *stakes = &position->stakes;

  if (turn->status == TURN_LOST || turn->status == TURN_IGNORED
      || (turn->kind == ACTION_SETUP && action + 1 < replayed->turns->len))
    return NULL;
  if (stakes->match_length > MAX_MATCH_LENGTH || !stakes_validate (stakes, NULL)
      || stakes_match_winner (stakes) >= 0)
    return NULL;
  return position;
}

float
stored_to_gnubg (const Met *met, const Position *position, float equity)
{
  if (position->stakes.match_length == 0)
    return equity;
  return payoff_equity_to_mwc (met, &position->stakes, position->turn, equity);
}

float
stored_gnubg_unit (const Met *met, const Position *position)
{
  return stored_to_gnubg (met, position, 1) - stored_to_gnubg (met, position, 0);
}

static bool
is_equity (float equity)
{
  return fabsf (equity) < LARGEST_EQUITY;
}

static bool
are_chances (const Chances *c)
{
  const float chances[]
      = { c->win, c->win_gammon, c->win_backgammon, c->lose_gammon, c->lose_backgammon };

  for (gsize i = 0; i < G_N_ELEMENTS (chances); i++)
    if (!(chances[i] >= -CHANCE_SLACK && chances[i] <= 1 + CHANCE_SLACK))
      return false;
  return true;
}

static bool
complete_value (const Met *met, const Position *position, StoredScale scale, Valuation *value)
{
  if (!are_chances (&value->chances))
    return false;
  if (!is_equity (value->cubeless))
    value->cubeless = payoff_cubeless (met, &position->stakes, position->turn, value->chances);
  if (scale == STORED_AS_GNUBG && value->trials > 0)
    value->error /= stored_gnubg_unit (met, position);
  return is_equity (value->equity) && is_equity (value->error) && is_equity (value->cubeless_error)
         && are_chances (&value->chance_errors);
}

/* From the back forwards, which is an order in which any legal play can be made. */
static void
sort_steps (Play *play)
{
  for (int i = 1; i < play->length; i++)
    for (int j = i; j > 0 && play->steps[j].from > play->steps[j - 1].from; j--)
      {
        Step step = play->steps[j];

        play->steps[j] = play->steps[j - 1];
        play->steps[j - 1] = step;
      }
}

static bool
complete_play (Board board, Play *play)
{
  sort_steps (play);
  for (int i = 0; i < play->length; i++)
    {
      Step step = play->steps[i];

      if (step.from > BAR || step.to >= step.from || board.mover.on[step.from] == 0)
        return false;
      board.mover.on[step.from]--;
      board.mover.on[step.to]++;
      if (step.to == OFF)
        continue;

      uint8_t *opposing = &board.other.on[point_opposite (step.to)];

      if (*opposing > 1)
        return false;
      play->hits |= *opposing << i;
      *opposing = 0;
    }
  return true;
}

static bool
complete_plays (const Met *met, const Position *position, StoredScale scale, GArray *plays)
{
  for (guint i = 0; i < plays->len; i++)
    {
      RankedPlay *ranked = &g_array_index (plays, RankedPlay, i);

      if (!complete_play (position->board, &ranked->play)
          || !complete_value (met, position, scale, &ranked->value))
        return false;
    }
  return true;
}

static bool
complete_cube (const Met *met, const Position *position, StoredScale scale, CubeValuation *cube)
{
  const Stakes *stakes = &position->stakes;

  cube->available = stakes_double_breaks (stakes, position->turn) == RULE_NONE
                    && !stakes_cube_is_dead (stakes, position->turn);
  cube->beaver = cube->available && stakes_may_beaver (stakes) && cube->double_take < 0;
  if (scale == STORED_AS_GNUBG && stakes->match_length > 0)
    {
      cube->no_double = payoff_mwc_to_equity (met, stakes, position->turn, cube->no_double);
      cube->double_take = payoff_mwc_to_equity (met, stakes, position->turn, cube->double_take);
      cube->no_double_error /= stored_gnubg_unit (met, position);
      cube->double_take_error /= stored_gnubg_unit (met, position);
    }
  else if (scale == STORED_AS_GNUBG && cube->beaver)
    {
      cube->double_take *= 2;
      cube->double_take_error *= 2;
    }
  cube->double_pass = 1;
  cube->value.equity = cube->no_double;
  if (cube->available)
    cube->value.equity = fmaxf (cube->no_double, fminf (cube->double_take, cube->double_pass));
  return is_equity (cube->no_double) && is_equity (cube->double_take)
         && is_equity (cube->no_double_error) && is_equity (cube->double_take_error)
         && complete_value (met, position, scale, &cube->value);
}

static void
complete_action (const Met *met, const Position *position, StoredScale scale, Action *action)
{
  StoredAnalysis *analysis = action->analysis;

  if (!position || !complete_plays (met, position, scale, analysis->plays))
    g_array_set_size (analysis->plays, 0);
  if (analysis->has_cube)
    analysis->has_cube = position && complete_cube (met, position, scale, &analysis->cube);
  if (!is_equity (analysis->luck))
    analysis->luck = NAN;
  if (analysis->plays->len == 0 || !is_equity (analysis->play_loss))
    analysis->play_loss = NAN;
  if (!analysis->has_cube || !is_equity (analysis->cube_loss))
    analysis->cube_loss = NAN;
  if (analysis->plays->len == 0 && !analysis->has_cube && isnan (analysis->luck)
      && !analysis->cube_unread && !analysis->has_before_resigning)
    action_drop_analysis (action);
}

/* Most records have no analysis, and need neither a replay nor *MET. */
static void
complete_record (Record *record, StoredScale scale, Met **met)
{
  g_autoptr (Replay) replay = NULL;

  for (guint g = 0; g < record->games->len; g++)
    for (guint a = 0; a < record_game (record, g)->actions->len; a++)
      {
        Action *action = game_action (record_game (record, g), a);

        if (!action->analysis)
          continue;
        if (!replay)
          replay = replay_new (record);
        if (!*met)
          *met = met_new_default ();
        complete_action (*met, stored_position (replay, g, a), scale, action);
      }
}

void
stored_complete (Record *const *records, gsize count, StoredScale scale)
{
  g_autoptr (Met) met = NULL;

  for (gsize i = 0; i < count; i++)
    complete_record (records[i], scale, &met);
}
