#include "report/json/value.h"
#include "report/rules_report.h"
#include "report/study_report.h"

enum
{
  PIP_DECIMALS = 3,
};

static json_t *
rolls_json (const Board *board, const RollTable *table, const Market *market)
{
  json_t *list = json_array ();

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const RankedPlay *best = &table->rolls[roll];
      json_t *entry = json_pack ("{s[ii] si}", "dice", ROLLS[roll].high, ROLLS[roll].low, "ways",
                                 dice_ways (ROLLS[roll]));

      json_object_update_new (entry, play_json (board, &best->play));
      json_put_equity (entry, "equity", best->value.equity);
      valuation_json_add (entry, &best->value);
      if (market)
        json_object_set_new (entry, "market_losers", json_integer (market->losers_by_roll[roll]));
      json_array_append_new (list, entry);
    }
  return list;
}

static json_t *
replies_json (const RollStudy *study)
{
  const Board *board = &study->position.board;
  json_t *answer = roll_json (&study->position);
  json_t *plays = json_array ();

  for (int i = 0; i < study->play_count; i++)
    {
      json_t *play = play_json (board, &study->plays[i].play);
      Board after = board_after (board, &study->plays[i].play);

      json_put_equity (play, "equity", study->plays[i].value.equity);
      json_put_equity (play, "mean", study->tables[i].mean);
      json_object_set_new (play, "rolls", rolls_json (&after, &study->tables[i], NULL));
      json_array_append_new (plays, play);
    }
  json_object_set_new (answer, "plays", plays);
  return answer;
}

json_t *
roll_study_json (const RollStudy *study)
{
  if (study->play_count > 0)
    return replies_json (study);

  const Market *market = study->has_market ? &study->market : NULL;

  return json_pack ("{so so so}", "rolls",
                    rolls_json (&study->position.board, &study->tables[0], market), "mean",
                    json_figure (study->tables[0].mean, EQUITY_DECIMALS), "market_losers",
                    market ? json_integer (market->losers) : json_null ());
}

json_t *
score_study_json (const ScoreStudy *study, int most_plays)
{
  json_t *list = json_array ();

  for (guint i = 0; i < study->answers->len; i++)
    {
      const ScoreAnswer *answer = &g_array_index (study->answers, ScoreAnswer, i);
      json_t *entry = json_pack (
          "{so sb ss?}", "away",
          answer->away[0] ? json_pack ("[ii]", answer->away[0], answer->away[1]) : json_null (),
          "crawford", answer->crawford, "name", answer->name);
      Advice unmarked = *answer->advice;

      unmarked.has_played = false;
      json_object_update_new (entry, advice_json (&unmarked, most_plays));
      json_array_append_new (list, entry);
    }
  return json_pack ("{so}", "scores", list);
}

static const char *
race_action_name (RaceAction action)
{
  static const char *const NAMES[] = { "no-double", "double", "redouble", "pass" };

  return NAMES[action];
}

static json_t *
pip_pair_json (double mover, double other)
{
  return json_pack ("[oo]", json_figure (mover, PIP_DECIMALS), json_figure (other, PIP_DECIMALS));
}

static json_t *
counts_json (const RaceStudy *study)
{
  const KleinmanCount *kleinman = &study->kleinman;
  json_t *counts = json_object ();

  for (const RaceMethod *method = study->methods; method < study->methods + RACE_METHODS; method++)
    json_object_set_new (counts, method->key,
                         json_pack ("{s[ii] so ss sb}", "count", method->count.mover,
                                    method->count.other, "figure",
                                    json_figure (method->count.figure, PIP_DECIMALS), "verdict",
                                    race_action_name (method->count.action), "right",
                                    method->count.action == study->action));
  json_object_set_new (counts, "kleinman",
                       json_pack ("{s[ii] so so}", "count", kleinman->mover, kleinman->other,
                                  "figure", json_figure (kleinman->metric, PIP_DECIMALS), "win",
                                  json_figure (kleinman->win, EQUITY_DECIMALS)));
  return counts;
}

json_t *
race_study_json (const RaceStudy *study)
{
  const double *effective = study->effective_pips;
  json_t *answer
      = json_pack ("{s[ii] so so s[bb] sb so ss}", "pips", study->pips[0], study->pips[1], "epc",
                   pip_pair_json (effective[0], effective[1]), "wastage",
                   pip_pair_json (effective[0] - study->pips[0], effective[1] - study->pips[1]),
                   "exact", study->exact[0], study->exact[1], "contact", study->contact, "counts",
                   counts_json (study), "verdict", race_action_name (study->action));

  valuation_json_add (answer, &study->centred.value);
  json_object_set_new (answer, "double", cube_valuation_json (&study->centred));
  json_object_set_new (answer, "redouble", cube_valuation_json (&study->owned));
  if (study->position.stakes.match_length > 0)
    json_object_set_new (answer, "cube", cube_valuation_json (&study->at_score));
  return answer;
}

static json_t *
points_json (PointSet points)
{
  json_t *list = json_array ();

  for (; points; points &= points - 1)
    json_array_append_new (list, json_integer (points_lowest (points)));
  return list;
}

static json_t *
facts_json (const PlayFacts *facts, const Valuation *value)
{
  json_t *object = json_pack (
      "{si so so so so si so si si si si si sb}", "shots", facts->shots, "blots",
      points_json (facts->exposed), "hits", points_json (facts->hit), "points_made",
      points_json (facts->made), "points_given_up", points_json (facts->given_up), "home_points",
      facts->home_points, "anchor", facts->anchor ? json_integer (facts->anchor) : json_null (),
      "prime", facts->prime, "back_checkers", facts->back, "buried", facts->buried, "lead",
      facts->lead, "off", facts->off, "contact", facts->contact);

  json_put_equity (object, "equity", value->equity);
  valuation_json_add (object, value);
  return object;
}

static json_t *
explained_plays_json (const Explanation *explanation)
{
  const Advice *advice = explanation->advice;
  const RankedPlay *best = advice_play (advice, 0);
  const RankedPlay *played = advice_play (advice, explanation->played);
  const RankedPlay *rival = advice_play (advice, explanation->rival);

  return json_pack (
      "{ss ss ss so s{so so}}", "played", notation_write (&played->play).text, "best",
      notation_write (&best->play).text, "compared_with", notation_write (&rival->play).text,
      "loss", json_figure (advice_loss (advice, explanation->played), EQUITY_DECIMALS), "facts",
      "played",
      facts_json (played == best ? &explanation->best_facts : &explanation->rival_facts,
                  &played->value),
      "best", facts_json (&explanation->best_facts, &best->value));
}

json_t *
explanation_json (const Explanation *explanation)
{
  const Advice *advice = explanation->advice;
  json_t *answer = advice->plays ? roll_json (&advice->position) : advice_json (advice, 0);

  if (advice->plays && advice->plays->len > 0)
    json_object_update_new (answer, explained_plays_json (explanation));
  else if (advice->kind == ADVICE_CUBE)
    json_object_update_new (answer, json_pack ("{ss ss so}", "played",
                                               cube_choice_name (explanation->chosen), "best",
                                               cube_choice_name (explanation->best_choice), "loss",
                                               json_figure (explanation->loss, EQUITY_DECIMALS)));
  json_object_set_new (answer, "reasons", reasons_json (explanation->reasons));
  return answer;
}
