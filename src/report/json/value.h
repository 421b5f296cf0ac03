/* The keys that every verb's JSON gives to chances and to a cube decision. */
#pragma once

#include "base/json.h"
#include "study/reasons.h"

enum
{
  EQUITY_DECIMALS = 6,
  /* Of a PR or an error rate. With fewer, rounding it again would not give what the text shows. */
  RATE_DECIMALS = 6,
};

/* Also for a chance. */
void json_put_equity (json_t *object, const char *key, double value);
/* Adds win, win_gammon, win_backgammon, lose_gammon and lose_backgammon. */
void chances_json_add (json_t *object, Chances chances);
/* Adds the depth, a rollout's trials and standard error, the chances and the cubeless equity. */
void valuation_json_add (json_t *object, const Valuation *value);
/* The right action and the three equities, with a rollout's standard errors. */
json_t *cube_valuation_json (const CubeValuation *cube);
/* A list of `kind` and `text`; empty for NULL. */
json_t *reasons_json (const Reasons *reasons);
