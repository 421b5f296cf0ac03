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
/* Its two halves: the board with the situation, and what follows. */
void advice_heading_append (GString *out, const Position *position, const AdviceStyle *style);
void advice_answer_append (GString *out, const Advice *advice, const AdviceStyle *style);
/* The table of plays alone. */
void advice_plays_append (GString *out, const Advice *advice, const AdviceStyle *style);
/* The play that was asked about is listed even if it is not among the MOST_PLAYS best. */
json_t *advice_json (const Advice *advice, int most_plays);

/* As in "double, take". */
const char *cube_action_label (const CubeValuation *cube);

static inline const char *
cube_response_name (const CubeValuation *cube)
{
  if (!cube_should_take (cube))
    return "pass";
  return cube->beaver ? "beaver" : "take";
}
