#include <criterion/criterion.h>

#include "analysis/analyser.h"
#include "support/engine.h"
#include "support/matches.h"

static const char SHORT_GAME[] = " 7 point match\n\n Game 1\n Ann : 0    Bob : 0\n"
                                 "  1) 31: 24/20                   42: 8/4 6/4\n"
                                 "  2)  Doubles => 2                Drops\n";

static gboolean
analyse (Record *record, Span span, const AnalysisSettings *settings, GError **error)
{
  g_autoptr (Analyser) analyser
      = analyser_new (&(AnalyserOptions){ .threads = 2, .cache_mb = 1 }, NULL);

  return analyser_run (analyser, record, span, settings, NULL, NULL, error);
}

static const Action *
action_at (const Record *record, int index)
{
  return game_action (record_game (record, 0), index);
}

Test (analyser, agrees_with_searching_each_decision_alone)
{
  g_autoptr (Reviewed) done = reviewed_afresh (match_at_random (7, 0, "Ann", "Bob", NULL), 1, 3);
  g_autoptr (Engine) engine = engine_new (NULL, NULL);
  g_autoptr (Searcher) searcher = searcher_new (engine, 1, 0);
  SearchSettings settings = search_settings_for_plies (1);

  cr_assert_gt (done->review->decisions->len, 40);
  for (guint i = 0; i < 40; i++)
    {
      const Decision *decision = review_decision (done->review, i);
      Position position = decision->position;
      Board after = board_after (&position.board, &decision->played);

      position.doubled = false;
      if (decision->kind != DECISION_PLAY)
        cr_expect_eq (decision->cube.double_take,
                      search_cube (searcher, &position, &settings).double_take);
      else if (decision->legal_plays > 1)
        {
          g_autoptr (GArray) plays = search_plays (searcher, &position, &settings, &after);

          cr_expect_eq (decision->candidates[0].value.equity,
                        g_array_index (plays, RankedPlay, 0).value.equity);
        }
    }
}

Test (analyser, marks_errors_and_keeps_to_its_span_and_side)
{
  g_autoptr (Record) record = match_of_text (SHORT_GAME);
  AnalysisSettings settings = analysis_settings_for (search_pair_for_plies (0));

  cr_assert (analyse (record, (Span){ 0, 3 }, &settings, NULL));
  cr_expect_eq (action_at (record, 3)->cube_mark, MARK_VERY_BAD);
  cr_expect_null (action_at (record, 2)->analysis);

  settings.sides[1] = false;
  cr_assert (analyse (record, SPAN_MATCH, &settings, NULL));
  cr_expect_eq (action_at (record, 0)->play_mark, MARK_VERY_BAD);
  cr_expect_eq (action_at (record, 2)->cube_mark, MARK_VERY_BAD);
  cr_expect_null (action_at (record, 1)->analysis);
  cr_expect_not_null (action_at (record, 3)->analysis);
}

Test (analyser, looks_again_at_a_cube_error)
{
  g_autoptr (Record) record = match_of_text (SHORT_GAME);
  AnalysisSettings settings = analysis_settings_for (search_pair_for_plies (0));

  settings.search.cube.second_look = true;
  cr_assert (analyse (record, SPAN_MATCH, &settings, NULL));
  cr_expect_gt (action_at (record, 2)->analysis->cube.value.trials, 0);
  cr_expect_eq (action_at (record, 1)->analysis->cube.value.trials, 0);
}

Test (analyser, cancelling_keeps_the_analysis_that_was_there)
{
  g_autoptr (Analyser) analyser = analyser_new (NULL, NULL);
  g_autoptr (Record) record = match_of_text (SHORT_GAME);
  AnalysisSettings quick = analysis_settings_for (search_pair_for_plies (0));
  AnalysisSettings deep = analysis_settings_for (search_pair_for_plies (2));

  cr_assert (analyse (record, SPAN_MATCH, &quick, NULL));
  cancel_set (analyser_token (analyser), true);
  cr_assert (analyser_run (analyser, record, SPAN_MATCH, &deep, NULL, NULL, NULL));
  cr_expect_eq (g_array_index (action_at (record, 0)->analysis->plays, RankedPlay, 0).value.plies,
                0);
}

Test (analyser, refuses_a_match_that_is_too_long)
{
  g_autoptr (Record) record = match_of_text (SHORT_GAME);
  g_autoptr (GError) error = NULL;
  AnalysisSettings settings = analysis_settings_for (search_pair_for_plies (0));

  record->rules.match_length = MAX_MATCH_LENGTH + 1;
  cr_assert_not (analyse (record, SPAN_MATCH, &settings, &error));
  cr_expect (strstr (error->message, "65 points"));
}

Test (analyser, a_token_stops_its_own_analyser_until_it_is_lowered)
{
  g_autoptr (Analyser) stopped = analyser_new (NULL, NULL);
  g_autoptr (Analyser) other = analyser_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  Position position = position_of_points (START_POINTS, START_POINTS, 7);
  SearchPair search = search_pair_for_plies (1);
  CubeValuation first, second;

  cancel_set (analyser_token (stopped), true);
  cr_assert_not (analyser_cube (stopped, &position, &search, &first, &error));
  cr_expect (g_error_matches (error, TABLA_ERROR, TABLA_ERROR_INTERRUPTED));
  cr_expect_null (analyser_hint (stopped, &position, &search, NULL));
  cr_assert (analyser_cube (other, &position, &search, &second, NULL));
  cancel_set (analyser_token (stopped), false);
  cr_assert (analyser_cube (stopped, &position, &search, &first, NULL));
  cr_expect_eq (first.no_double, second.no_double);
}

static DeedKind
deed_in (const Position *position)
{
  g_autoptr (Analyser) analyser = analyser_new (NULL, NULL);
  SearchPair search = search_pair_for_plies (0);
  Deed deed;

  cr_assert (analyser_decide (analyser, position, &search, &deed, NULL));
  return deed.kind;
}

Test (analyser, makes_the_decision_that_a_position_waits_for)
{
  Position ahead = position_of_points ("2 5", "1", 0);     /* wins 19 times in 36 */
  Position far_ahead = position_of_points ("1 4", "1", 0); /* 29 times */
  Position behind = position_of_points ("6x2", "1", 0);

  cr_expect_eq (deed_in (&ahead), DEED_DOUBLE);
  cr_expect_eq (deed_in (&behind), DEED_ROLL);
  far_ahead.doubled = behind.doubled = true;
  cr_expect_eq (deed_in (&far_ahead), DEED_PASS);
  cr_expect_eq (deed_in (&behind), DEED_TAKE);
  behind.stakes.beavers = true;
  cr_expect_eq (deed_in (&behind), DEED_BEAVER);
  ahead.dice = dice_of (2, 1);
  cr_expect_eq (deed_in (&ahead), DEED_PLAY);
  ahead.resignation = 1;
  cr_expect_eq (deed_in (&ahead), DEED_ACCEPT);
}
