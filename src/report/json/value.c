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

void
valuation_json_add (json_t *object, const Valuation *value)
{
  json_object_set_new (object, "plies", json_integer (value->plies));
  if (value->trials > 0)
    {
      json_object_set_new (object, "trials", json_integer (value->trials));
      json_put_equity (object, "standard_error", value->error);
    }
  if (value->truncation > 0)
    json_object_set_new (object, "truncation", json_integer (value->truncation));
  chances_json_add (object, value->chances);
  json_put_equity (object, "cubeless_equity", value->cubeless);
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
  json_object_set_new (object, "optional", json_boolean (cube_is_optional (cube)));
  if (cube->value.trials > 0)
    {
      json_put_equity (object, "no_double_standard_error", cube->no_double_error);
      json_put_equity (object, "double_take_standard_error", cube->double_take_error);
    }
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
