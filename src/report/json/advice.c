#include "report/advice_report.h"
#include "report/json/value.h"
#include "report/rules_report.h"

static void
put_mwc (json_t *object, const char *key, const Advice *advice, float equity)
{
  if (advice->position.stakes.match_length > 0)
    json_put_equity (object, key, advice_mwc (advice, equity));
}

static void
put_valuation (json_t *object, const Valuation *value)
{
  json_object_set_new (object, "plies", json_integer (value->plies));
  if (value->trials > 0)
    {
      json_object_set_new (object, "trials", json_integer (value->trials));
      json_put_equity (object, "standard_error", value->error);
    }
  chances_json_add (object, value->chances);
  json_put_equity (object, "cubeless_equity", value->cubeless);
}

static json_t *
plays_json (const Advice *advice, int most_plays)
{
  json_t *answer = roll_json (&advice->position);
  json_t *list = json_array ();

  for (guint i = 0; i < MIN (advice->plays->len, (guint) most_plays); i++)
    {
      const RankedPlay *ranked = &g_array_index (advice->plays, RankedPlay, i);
      json_t *play = play_json (&advice->position.board, &ranked->play);

      json_put_equity (play, "equity", ranked->value.equity);
      json_put_equity (play, "loss", advice_loss (advice, i));
      put_mwc (play, "mwc", advice, ranked->value.equity);
      put_valuation (play, &ranked->value);
      json_array_append_new (list, play);
    }
  json_object_set_new (answer, "plays", list);
  return answer;
}

static json_t *
value_json (const Advice *advice)
{
  const Valuation *value = &advice->cube.cube.value;
  json_t *answer = json_object ();

  put_valuation (answer, value);
  if (advice->cubeful)
    json_put_equity (answer, "cubeful_equity", value->equity);
  put_mwc (answer, "mwc", advice, value->equity);
  return answer;
}

static json_t *
side_json (const Advice *advice, int side)
{
  json_t *object = json_object ();

  json_put_equity (object, "take_point_dead", advice->windows[side].take_dead);
  json_put_equity (object, "take_point_live", advice->windows[side].take_live);
  json_put_equity (object, "gammonless_take_point_dead",
                   advice->gammonless_windows[side].take_dead);
  json_put_equity (object, "gammonless_take_point_live",
                   advice->gammonless_windows[side].take_live);
  json_put_equity (object, "gammon_value", advice->gammon_values[side].gammon);
  json_put_equity (object, "backgammon_value", advice->gammon_values[side].backgammon);
  return object;
}

static json_t *
cube_json (const Advice *advice)
{
  const CubeValuation *cube = &advice->cube.cube;
  int turn = advice->position.turn;
  json_t *answer = value_json (advice);
  json_t *decision = cube_valuation_json (cube);

  if (cube->value.trials > 0)
    {
      json_put_equity (decision, "no_double_standard_error", advice->cube.no_double_error);
      json_put_equity (decision, "double_take_standard_error", advice->cube.double_take_error);
    }
  json_object_set_new (answer, "cube", decision);
  json_object_set_new (answer, "sides",
                       json_pack ("[oo]", side_json (advice, turn), side_json (advice, !turn)));
  return answer;
}

static json_t *
resignation_json (const Advice *advice)
{
  json_t *decision = json_pack (
      "{ss}", "action", resignation_should_accept (advice->resignation) ? "accept" : "reject");

  json_put_equity (decision, "accept", advice->resignation.accept);
  json_put_equity (decision, "reject", advice->resignation.play_on);
  return json_pack ("{so}", "resignation", decision);
}

json_t *
advice_json (const Advice *advice, int most_plays)
{
  switch (advice->kind)
    {
    case ADVICE_PLAYS:
      return plays_json (advice, most_plays);
    case ADVICE_CUBE:
      return cube_json (advice);
    case ADVICE_RESIGNATION:
      return resignation_json (advice);
    default:
      return value_json (advice);
    }
}
