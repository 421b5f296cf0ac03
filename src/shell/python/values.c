#include "shell/python/values.h"

#include <math.h>

#include "engine/payoff.h"
#include "rules/stakes.h"

json_t *
python_number (double value)
{
  return isfinite (value) ? json_real (value) : json_null ();
}

static json_t *
python_side (const Side *side)
{
  json_t *counts = json_array ();

  for (int point = 1; point <= BAR; point++)
    json_array_append_new (counts, json_integer (side->on[point]));
  return counts;
}

json_t *
python_board (const Board *board)
{
  return json_pack ("[o, o]", python_side (&board->other), python_side (&board->mover));
}

/* gnubg's prices are twice the gammon values, so 1 for money. */
static json_t *
gammon_prices (const Stakes *stakes, int side, const Met *met)
{
  GammonValues values = payoff_gammon_values (met, stakes, side);

  if (stakes->jacoby && stakes->cube_owner == CUBE_CENTRED)
    values = (GammonValues){ 0 };
  return json_pack ("[o, o]", python_number (2.0 * values.gammon),
                    python_number (2.0 * values.backgammon));
}

json_t *
python_cubeinfo (const Position *position, bool nackgammon, const Met *met)
{
  const Stakes *stakes = &position->stakes;
  int in_match = stakes->match_length > 0;
  json_t *prices
      = search_accepts (position, NULL)
            ? json_pack ("[o, o]", gammon_prices (stakes, 0, met), gammon_prices (stakes, 1, met))
            : json_pack ("[[f, f], [f, f]]", 0.0, 0.0, 0.0, 0.0);

  return json_pack ("{s:i, s:i, s:i, s:i, s:[i, i], s:i, s:i, s:i, s:o, s:i}", "cube", stakes->cube,
                    "cubeowner", stakes->cube_owner, "move", position->turn, "matchto",
                    stakes->match_length, "score", in_match * stakes->score[0],
                    in_match * stakes->score[1], "crawford", stakes->crawford_game, "jacoby",
                    stakes->jacoby, "beavers", stakes->beavers, "gammonprice", prices, "bgv",
                    nackgammon);
}

json_t *
python_posinfo (const Position *position)
{
  int turn = position->state == GAME_PASSED ? !position->turn : position_decider (position);

  return json_pack ("{s:[i, i], s:i, s:i, s:i, s:i}", "dice", position->dice.high,
                    position->dice.low, "turn", turn, "resigned", position->resignation, "doubled",
                    position->doubled, "gamestate", (int) position->state);
}

json_t *
python_evalcontext (int plies, bool cubeful, float noise, bool deterministic)
{
  return json_pack ("{s:i, s:i, s:i, s:i, s:f}", "cubeful", cubeful, "plies", plies,
                    "deterministic", deterministic, "prune", 1, "noise", (double) noise);
}

json_t *
python_chances (Chances chances)
{
  return json_pack ("[o, o, o, o, o]", python_number (chances.win),
                    python_number (chances.win_gammon), python_number (chances.win_backgammon),
                    python_number (chances.lose_gammon), python_number (chances.lose_backgammon));
}

json_t *
python_rolloutcontext (const RolloutOptions *rollout)
{
  json_t *context = json_pack (
      "{s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "cubeful", rollout->cubeful,
      "variance-reduction", rollout->variance_reduction, "initial-position", rollout->opening,
      "quasi-random-dice", rollout->stratified, "late-eval", rollout->later, "truncated-rollouts",
      rollout->truncate, "n-truncation", rollout->truncation, "truncate-bearoff2",
      rollout->stop_at_exact_bearoff, "truncate-bearoffOS", rollout->stop_at_any_bearoff);

  json_object_update_new (
      context,
      json_pack ("{s:i, s:i, s:I, s:i, s:i, s:i, s:i, s:o, s:o}", "stop-on-std",
                 rollout->precise.on, "trials", rollout->trials, "seed", (json_int_t) rollout->seed,
                 "minimum-games", rollout->precise.min_trials, "stop-on-jsd", rollout->behind.on,
                 "late-on-move-n", rollout->later_turn, "minimum-jsd-games",
                 rollout->behind.min_trials, "std-limit", python_number (rollout->precise.limit),
                 "jsd-limit", python_number (rollout->behind.limit)));
  return context;
}

static float
in_cubeful_unit (float equity, const Position *position, const Met *met)
{
  return position->stakes.match_length == 0
             ? equity
             : payoff_equity_to_mwc (met, &position->stakes, position->turn, equity);
}

json_t *
python_cubeful (float equity, const Position *position, const Met *met)
{
  return python_number (in_cubeful_unit (equity, position, met));
}

json_t *
python_cubeful_error (float error, const Position *position, const Met *met)
{
  return python_number (
      error * (in_cubeful_unit (1, position, met) - in_cubeful_unit (0, position, met)));
}

void
python_add_rollout (json_t *object, const char *prefix, const Valuation *value,
                    const Position *position, const Met *met)
{
  const struct
  {
    const char *name;
    json_t *figure;
  } keys[] = { { "probs", python_chances (value->chances) },
               { "match-eq", python_number (value->cubeless) },
               { "cubeful-eq", python_cubeful (value->equity, position, met) },
               { "probs-std", python_chances (value->chance_errors) },
               { "match-eq-std", python_number (value->cubeless_error) },
               { "cubeful-eq-std", python_cubeful_error (value->error, position, met) } };

  json_object_set_new (object, "trials", json_integer (value->trials));
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *key = g_strconcat (prefix, keys[i].name, NULL);

      json_object_set_new (object, key, keys[i].figure);
    }
}

json_t *
python_written_steps (const WrittenPlay *written)
{
  json_t *steps = json_array ();

  for (int i = 0; i < written->length; i++)
    json_array_append_new (steps,
                           json_pack ("[i, i]", written->steps[i].from, written->steps[i].to));
  return steps;
}

json_t *
python_steps (const Play *play)
{
  WrittenPlay written = notation_of_play (play);

  return python_written_steps (&written);
}
