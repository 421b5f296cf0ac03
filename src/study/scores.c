#include "study/scores.h"

#include "base/error.h"
#include "rules/stakes.h"
#include "study/naming.h"

static const char *
score_name (int away, int other_away, bool crawford)
{
  if (away == 1 && other_away == 1)
    return "double-match-point";
  if (crawford && away + other_away == 3)
    return away == 2 ? "gammon-go" : "gammon-save";
  return away == 0 ? "money" : NULL;
}

static void
add_score (GArray *answers, int away, int other_away, bool crawford)
{
  ScoreAnswer answer
      = { { away, other_away }, crawford, score_name (away, other_away, crawford), NULL };

  g_array_append_val (answers, answer);
}

static GArray *
list_scores (int most_away)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (ScoreAnswer));

  add_score (answers, 0, 0, false);
  for (int away = 1; away <= most_away; away++)
    for (int other_away = 1; other_away <= most_away; other_away++)
      {
        if ((away == 1) != (other_away == 1))
          add_score (answers, away, other_away, true);
        add_score (answers, away, other_away, false);
      }
  return answers;
}

static Position
position_at_score (Position position, const ScoreAnswer *answer)
{
  const Stakes own = position.stakes;

  if (answer->away[0] == 0 && own.match_length == 0)
    return position;
  position.stakes = stakes_new (0);
  position.stakes.no_cube = own.no_cube;
  if (answer->away[0] > 0)
    naming_set_away (&position.stakes, position.turn, answer->away, 0, NULL);
  position.stakes.crawford_game = answer->crawford;
  if (!answer->crawford)
    {
      position.stakes.cube = own.cube;
      position.stakes.cube_owner = own.cube_owner;
    }
  return position;
}

ScoreStudy *
score_study_new (Analyser *analyser, const Position *position, const SearchPair *search,
                 int most_away, AnalysisProgress progress, void *data, GError **error)
{
  g_autoptr (ScoreStudy) study = g_new0 (ScoreStudy, 1);

  study->position = *position;
  position_set_turn (&study->position, position->turn);
  study->position.dice = position->dice;
  study->most_away = most_away;
  study->answers = list_scores (most_away);
  study->own = analyser_hint (analyser, &study->position, search, error);
  if (!study->own)
    return NULL;
  if (study->own->plays && study->own->plays->len == 0)
    {
      error_format (error, TABLA_ERROR_USAGE, "no checker can move with %d%d", position->dice.high,
                    position->dice.low);
      return NULL;
    }
  for (guint i = 0; i < study->answers->len; i++)
    {
      ScoreAnswer *answer = &g_array_index (study->answers, ScoreAnswer, i);
      Position there = position_at_score (study->position, answer);
      const Play *usual = study->own->plays ? &advice_play (study->own, 0)->play : NULL;

      answer->advice = advice_on_play (analyser, &there, search, usual, error);
      if (!answer->advice)
        return NULL;
      if (progress)
        progress ((i + 1.0) / study->answers->len, data);
    }
  return g_steal_pointer (&study);
}

void
score_study_free (ScoreStudy *study)
{
  for (guint i = 0; i < study->answers->len; i++)
    advice_free (g_array_index (study->answers, ScoreAnswer, i).advice);
  g_array_unref (study->answers);
  advice_free (study->own);
  g_free (study);
}

const ScoreAnswer *
score_study_find (const ScoreStudy *study, int away, int other_away, bool crawford)
{
  for (guint i = 0; i < study->answers->len; i++)
    {
      const ScoreAnswer *answer = &g_array_index (study->answers, ScoreAnswer, i);

      if (answer->away[0] == away && answer->away[1] == other_away && answer->crawford == crawford)
        return answer;
    }
  return NULL;
}
