#include "study/explain.h"

#include <math.h>

#include "analysis/assess.h"
#include "base/error.h"
#include "rules/stakes.h"
#include "study/naming.h"

static void
explain_plays (Explanation *explanation, Analyser *analyser, const char *const names[2])
{
  const Advice *advice = explanation->advice;
  const Board *board = &advice->position.board;
  guint second = advice->plays->len > 1;

  explanation->played = advice_played (advice) >= 0 ? (guint) advice_played (advice) : second;
  explanation->rival = MAX (explanation->played, second);

  const RankedPlay *best = advice_play (advice, 0);
  const RankedPlay *rival = advice_play (advice, explanation->rival);

  explanation->best_facts = play_facts (board, &best->play);
  explanation->rival_facts = play_facts (board, &rival->play);
  if (rival != best)
    explanation->reasons = reasons_for_play (analyser, &advice->position, best, rival, names);
}

/* CHOSEN is CUBE_CHOICES for the second best. */
static void
explain_cube (Explanation *explanation, Analyser *analyser, CubeChoice chosen,
              const char *const names[2])
{
  const Advice *advice = explanation->advice;
  const StoredAnalysis stored = { .cube = advice->cube.cube, .has_cube = true, .cube_loss = NAN };
  Decision decision = { .position = advice->position };

  if (chosen == CUBE_CHOICES && advice->position.doubled)
    chosen = cube_should_take (&stored.cube) && !stored.cube.beaver ? CHOICE_PASS : CHOICE_TAKE;
  else if (chosen == CUBE_CHOICES)
    chosen = cube_should_double (&stored.cube) || !stored.cube.available ? CHOICE_NO_DOUBLE
                                                                         : CHOICE_DOUBLE;
  assess_cube (&decision, chosen, &stored);
  explanation->chosen = chosen;
  explanation->best_choice = decision.best_choice;
  explanation->loss = decision.loss.emg;
  explanation->reasons = reasons_for_cube (analyser, &advice->position, &stored.cube, names);
}

/* A take or a pass puts the double on offer. */
static gboolean
ask_about_cube (Position *position, CubeChoice chosen, GError **error)
{
  position_set_turn (position, position->turn);
  position->doubled = chosen > CHOICE_DOUBLE;
  if (chosen != CHOICE_NO_DOUBLE
      && stakes_double_breaks (&position->stakes, position->turn) != RULE_NONE)
    return error_set (error, TABLA_ERROR_INVALID, "the side on roll may not double here");
  return chosen != CHOICE_BEAVER || stakes_may_beaver (&position->stakes)
         || error_set (error, TABLA_ERROR_INVALID, "beavers are not allowed here");
}

Explanation *
explanation_new (Analyser *analyser, const Position *position, const SearchPair *search,
                 const char *choice, const char *const names[2], GError **error)
{
  g_autoptr (Explanation) explanation = g_new0 (Explanation, 1);
  Position asked = *position;
  CubeChoice chosen = CUBE_CHOICES;
  bool of_cube = naming_cube_choice (choice, &chosen);
  bool of_play = *choice && !of_cube;
  Play played;

  if ((of_cube && !ask_about_cube (&asked, chosen, error))
      || (of_play && !naming_play (&asked, choice, &played, error)))
    return NULL;

  const Advice *advice = explanation->advice
      = advice_on_play (analyser, &asked, search, of_play ? &played : NULL, error);

  if (!advice)
    return NULL;
  if (advice->kind == ADVICE_PLAYS && advice->plays->len > 0)
    explain_plays (explanation, analyser, names);
  else if (advice->kind == ADVICE_CUBE)
    explain_cube (explanation, analyser, chosen, names);
  return cancel_check (analyser_token (analyser), error) ? g_steal_pointer (&explanation) : NULL;
}

void
explanation_free (Explanation *explanation)
{
  advice_free (explanation->advice);
  reasons_free (explanation->reasons);
  g_free (explanation);
}
