/* The answers of `eval`, `hint` and `rollout`. */
#pragma once

#include "analysis/advice.h"
#include "base/json.h"

typedef struct
{
  bool colour;
  bool board;
  int width;
  int most_plays;
} AdviceStyle;

void advice_text_append (GString *out, const Advice *advice, const AdviceStyle *style);
/* The table of plays alone. */
void advice_plays_append (GString *out, const Advice *advice, const AdviceStyle *style);
json_t *advice_json (const Advice *advice, int most_plays);

static inline const char *
cube_response_name (const CubeValuation *cube)
{
  if (!cube_should_take (cube))
    return "pass";
  return cube->beaver ? "beaver" : "take";
}
