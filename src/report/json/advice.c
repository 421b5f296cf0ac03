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
put_valuation (json_t *object, const Advice *advice, const Valuation *value)
{
  valuation_json_add (object, value);
  if (advice->depth_unstated)
    json_object_set_new (object, "plies", json_null ());
}

static json_t *
plays_json (const Advice *advice, int most_plays)
{
  json_t *answer = roll_json (&advice->position);
  json_t *list = json_array ();
  int played = advice_played (advice);

  for (int i = 0; i < (int) advice->plays->len; i++)
    {
      if (i >= most_plays && i != played)
        continue;

      const RankedPlay *ranked = advice_play (advice, i);
      json_t *play = play_json (&advice->position.board, &ranked->play);

      json_put_equity (play, "equity", ranked->value.equity);
      json_put_equity (play, "loss", advice_loss (advice, i));
      put_mwc (play, "mwc", advice, ranked->value.equity);
      put_valuation (play, advice, &ranked->value);
      if (i == played)
        json_object_set_new (play, "played", json_true ());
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

  put_valuation (answer, advice, value);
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

  json_object_set_new (answer, "cube", cube_valuation_json (cube));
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

static json_t *
answer_json (const Advice *advice, int most_plays)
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

json_t *
advice_json (const Advice *advice, int most_plays)
{
  json_t *answer = answer_json (advice, most_plays);

  if (advice->analyst)
    json_object_set_new (answer, "analyst", json_text (advice->analyst));
  return answer;
}
