#include "report/json/value.h"

#include "report/advice_report.h"

void
json_put_equity (json_t *object, const char *key, double value)
{
  json_object_set_new_nocheck (object, key, json_figure (value, EQUITY_DECIMALS));
}

void
chances_json_add (json_t *object, Chances chances)
{
  json_put_equity (object, "win", chances.win);
  json_put_equity (object, "win_gammon", chances.win_gammon);
  json_put_equity (object, "win_backgammon", chances.win_backgammon);
  json_put_equity (object, "lose_gammon", chances.lose_gammon);
  json_put_equity (object, "lose_backgammon", chances.lose_backgammon);
}

json_t *
cube_valuation_json (const CubeValuation *cube)
{
  static const char *const ACTIONS[] = {
    [CUBE_NO_DOUBLE] = "no-double",         [CUBE_DOUBLE_TAKE] = "double-take",
    [CUBE_DOUBLE_BEAVER] = "double-beaver", [CUBE_DOUBLE_PASS] = "double-pass",
    [CUBE_TOO_GOOD] = "too-good",
  };
  json_t *object = json_pack ("{ss ss sb}", "action", ACTIONS[cube_action (cube)], "response",
                              cube_response_name (cube), "available", cube->available);

  json_put_equity (object, "no_double", cube->no_double);
  json_put_equity (object, "double_take", cube->double_take);
  json_put_equity (object, "double_pass", cube->double_pass);
  return object;
}

json_t *
reasons_json (const Reasons *reasons)
{
  json_t *list = json_array ();

  for (int i = 0; reasons && i < reasons->count; i++)
    json_array_append_new (list, json_pack ("{ss so}", "kind", reasons->each[i].kind, "text",
                                            json_text (reasons->each[i].text)));
  return list;
}
