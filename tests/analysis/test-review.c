/* Verdicts and totals from an analysis that is set by hand, so that every figure is known. */
#include <criterion/criterion.h>
#include <math.h>

#include "rules/movegen.h"
#include "support/matches.h"

#define OPENING " Game 1\n Ann : 0    Bob : 0\n  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
#define MONEY " 0 point match\n\n" OPENING

static const double CLOSE = 1e-5;

static StoredAnalysis *
analysis_of (Record *record, int action)
{
  return action_ensure_analysis (game_action (record_game (record, 0), action));
}

/* Gives the play that was made an equity of 0, and one other play that of OTHER. */
static void
set_plays (Record *record, int action, float other)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autofree PlayList *legal = g_new (PlayList, 1);
  const Turn *turn = replay_turn (replay, 0, action);
  RankedPlay played = { turn->play, { .chances.win = 0.5F } };

  movegen_list (&turn->before.board, turn->before.dice, legal);
  Board first = board_after (&turn->before.board, &legal->plays[0]);
  RankedPlay rival = { legal->plays[board_equal (&first, &turn->after)], { .equity = other } };

  g_array_append_val (analysis_of (record, action)->plays, played);
  g_array_insert_val (analysis_of (record, action)->plays, other > 0 ? 0 : 1, rival);
}

static void
set_cube (Record *record, int action, float no_double, float double_take)
{
  StoredAnalysis *stored = analysis_of (record, action);

  stored->has_cube = true;
  stored->cube = (CubeValuation){ .no_double = no_double,
                                  .double_take = double_take,
                                  .double_pass = 1,
                                  .available = true,
                                  .beaver = double_take < 0 };
}

Test (review, judges_every_kind_of_cube_decision)
{
  static const char ROLLS_ON[] = "  2) 65: 24/13\n";
  static const char TAKES[] = "  2)  Doubles => 2                Takes\n";
  static const char PASSES[] = "  2)  Doubles => 2                Drops\n";
  static const char BEAVERS[] = "  2)  Doubles => 2                Beavers => 4\n";
  static const struct
  {
    const char *row;
    DecisionKind kind;
    float no_double, double_take, loss;
    CubeError error;
    bool counted, rated;
  } cases[] = {
    { ROLLS_ON, DECISION_DOUBLE, 0.6F, 0.7F, 0.1F, CUBE_ERROR_MISSED_DOUBLE, true, true },
    { ROLLS_ON, DECISION_DOUBLE, 0.9F, 1.4F, 0.1F, CUBE_ERROR_MISSED_CASH, true, true },
    { ROLLS_ON, DECISION_DOUBLE, 0.5F, 0.4F, 0, CUBE_ERROR_NONE, true, true },
    { ROLLS_ON, DECISION_DOUBLE, 0.5F, 0.32F, 0, CUBE_ERROR_NONE, true, false },
    { ROLLS_ON, DECISION_DOUBLE, 0.5F, 0.25F, 0, CUBE_ERROR_NONE, false, false },
    { ROLLS_ON, DECISION_DOUBLE, 1.3F, 2.5F, 0, CUBE_ERROR_NONE, false, false },
    { ROLLS_ON, DECISION_DOUBLE, -0.95F, -1.0F, 0, CUBE_ERROR_NONE, false, true },
    { ROLLS_ON, DECISION_DOUBLE, 0.5F, 0.4992F, 0, CUBE_ERROR_NONE, false, true },
    /* An optional double, which loses what shows as 0.000. */
    { ROLLS_ON, DECISION_DOUBLE, 0.5F, 0.5003F, 0.0003F, CUBE_ERROR_NONE, true, true },
    /* Charged as if it were only taken, unless the beaver is all that makes it wrong. */
    { BEAVERS, DECISION_DOUBLE, 0.1F, -0.4F, 0.3F, CUBE_ERROR_EARLY_DOUBLE, true, true },
    { BEAVERS, DECISION_DOUBLE, -0.15F, -0.2F, 0.05F, CUBE_ERROR_EARLY_DOUBLE, true, true },
    { TAKES, DECISION_DOUBLE, 0.5F, 0.2F, 0.3F, CUBE_ERROR_EARLY_DOUBLE, true, true },
    { TAKES, DECISION_DOUBLE, 1.1F, 2.0F, 0.1F, CUBE_ERROR_TOO_GOOD, true, true },
    { TAKES, DECISION_TAKE, 0.9F, 1.2F, 0.2F, CUBE_ERROR_WRONG_TAKE, true, true },
    { TAKES, DECISION_TAKE, 0.9F, 0.9995F, 0, CUBE_ERROR_NONE, false, true },
    { PASSES, DECISION_TAKE, 0.6F, 0.7F, 0.3F, CUBE_ERROR_WRONG_PASS, true, true },
    { TAKES, DECISION_TAKE, 0.1F, -0.4F, 0.2F, CUBE_ERROR_MISSED_BEAVER, true, true },
    { BEAVERS, DECISION_TAKE, 0.1F, -0.4F, 0, CUBE_ERROR_NONE, true, true },
    { BEAVERS, DECISION_TAKE, 0.4F, 0.3F, 0.3F, CUBE_ERROR_WRONG_BEAVER, true, true },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (MONEY, cases[i].row, NULL);
      Record *record = match_of_text (text);
      int action = cases[i].kind == DECISION_TAKE ? 3 : 2;

      set_cube (record, action, cases[i].no_double, cases[i].double_take);
      g_autoptr (Reviewed) done = reviewed_as_stored (record);
      const Decision *decision = review_find (done->review, 0, action, cases[i].kind);

      cr_assert_not_null (decision, "case %zu", i);
      cr_expect_float_eq (decision->loss.emg, cases[i].loss, CLOSE, "case %zu", i);
      cr_expect_eq (decision->cube_error, cases[i].error, "case %zu", i);
      cr_expect_eq (decision->counted, cases[i].counted, "case %zu", i);
      cr_expect_eq (decision->rated, cases[i].rated, "case %zu", i);
    }
}

Test (review, a_beaver_is_missed_only_where_the_cube_limit_allows_it)
{
  for (int limit = 2; limit <= 4; limit += 2)
    {
      Record *record = match_of_text (MONEY "  2)  Doubles => 2                Takes\n");

      record->rules.beavers = STATED_ON;
      record->rules.cube_limit = limit;
      set_cube (record, 3, 0.1F, -0.2F);
      analysis_of (record, 3)->cube.beaver = false;
      g_autoptr (Reviewed) done = reviewed_as_stored (record);
      const Decision *take = review_find (done->review, 0, 3, DECISION_TAKE);

      cr_assert_not_null (take);
      cr_expect_float_eq (take->loss.emg, limit == 2 ? 0 : 0.2, CLOSE);
      cr_expect_eq (take->cube_error, limit == 2 ? CUBE_ERROR_NONE : CUBE_ERROR_MISSED_BEAVER);
    }
}

Test (review, totals_follow_their_definitions)
{
  Record *record = match_of_text (MONEY "  2)  Doubles => 2                Takes\n"
                                        "  3) 65: 24/13                   Doubles => 4\n"
                                        "  4)  Drops                       Wins 2 points\n");

  set_plays (record, 0, 0.04F);
  set_plays (record, 1, -0.00005F);
  set_cube (record, 2, 0.5F, 0.4F);
  set_cube (record, 3, 0.5F, 0.4F);
  set_plays (record, 4, 0.13F);
  analysis_of (record, 0)->luck = 0.35F;
  analysis_of (record, 4)->luck = -0.7F;
  g_autoptr (Reviewed) done = reviewed_as_stored (record);
  const PlayerStatistics *ann = &done->review->match.players[0];
  const PlayerStatistics *bob = &done->review->match.players[1];

  cr_expect_float_eq (ann->plays.pr, 500 * 0.17 / 2, 1e-3);
  cr_expect_float_eq (ann->overall.pr, 500 * 0.27 / 3, 1e-3);
  cr_expect_float_eq (ann->snowie_error_rate, 0.27 / 3, CLOSE);
  cr_expect_float_eq (ann->overall.loss.mwc, 0.04 + 0.1 + 2 * 0.13, CLOSE,
                      "points go with the cube");
  cr_expect_str_eq (ann->overall.rating, "Awful!");
  cr_expect_arr_eq (ann->overall.marks, ((int[]){ 0, 1, 1, 1 }), sizeof ann->overall.marks);
  cr_expect_arr_eq (ann->luck.marks, ((int[]){ 1, 0, 0, 1, 0 }), sizeof ann->luck.marks);
  cr_expect_float_eq (ann->result, -2, CLOSE);
  cr_expect_float_eq (ann->luck_adjusted_result, -2 - (0.35 - 2 * 0.7), CLOSE);
  cr_expect_float_eq (bob->luck_adjusted_result, -ann->luck_adjusted_result, CLOSE);

  cr_expect_eq (bob->plays.rated, 1);
  cr_expect_eq (bob->plays.counted, 0, "plays that are all alike are no decision");
  cr_expect (isnan (bob->plays.pr));
  cr_expect_eq (done->review->omitted, 2, "the redouble and its pass have no analysis");

  g_autoptr (GPtrArray) errors = review_errors (done->review, 0, 0.05);

  cr_assert_eq (errors->len, 2);
  cr_expect_eq (((const Decision *) errors->pdata[0])->place.action, 4);
}

Test (review, ratings_change_at_their_bounds)
{
  cr_expect_str_eq (rating_of (0.0019), "Supernatural");
  cr_expect_str_eq (rating_of (0.002), "World class");
  cr_expect_str_eq (rating_of (0.0179), "Intermediate");
  cr_expect_str_eq (rating_of (0.035), "Awful!");
  cr_expect_null (rating_of (NAN));
  cr_expect_str_eq (luck_rating_of (-0.029), "None");
  cr_expect_str_eq (luck_rating_of (-0.031), "Bad dice, man!");
  cr_expect_str_eq (luck_rating_of (0.059), "Good dice, man!");
  cr_expect_str_eq (luck_rating_of (0.061), "Go to Las Vegas");
}

Test (review, a_files_own_flag_says_which_plays_count)
{
  Record *record = match_of_text (MONEY "  2) 65: 24/13\n");

  set_plays (record, 0, -0.3F);
  set_plays (record, 1, 0);
  set_plays (record, 2, -0.0002F);
  analysis_of (record, 0)->play_counting = COUNT_EXCLUDED;
  analysis_of (record, 1)->play_counting = COUNT_INCLUDED;
  g_autoptr (Reviewed) done = reviewed_as_stored (record);

  for (guint i = 0; i < 3; i++)
    cr_expect_eq (review_decision (done->review, i)->counted, i > 0, "play %u", i);
}

Test (review, an_optional_double_is_advised_and_only_marked_errors_have_a_kind)
{
  Record *record = match_of_text (MONEY "  2) 65: 24/13                   61: 13/7 8/7\n"
                                        "  3) 65: 24/13                   21: 13/10\n");

  set_cube (record, 2, 0.5F, 0.5F);
  set_cube (record, 3, 0.5F, 0.51F);
  set_cube (record, 5, 0.5F, 0.6F);
  g_autoptr (Reviewed) done = reviewed_as_stored (record);
  const Decision *optional = review_find (done->review, 0, 2, DECISION_DOUBLE);
  const PlayerStatistics *players = done->review->match.players;

  cr_expect (optional->optional && optional->best_choice == CHOICE_DOUBLE);
  cr_expect_eq (optional->loss.emg, 0);
  cr_expect_eq (players[0].optional_doubles_not_made, 1);
  cr_expect_eq (players[1].cube_errors[CUBE_ERROR_MISSED_DOUBLE], 2);
  cr_expect_eq (players[1].marked_cube_errors[CUBE_ERROR_MISSED_DOUBLE], 1);
}

Test (review, totals_count_unanalysed_moves_and_no_unplayed_roll_as_gnubg_does)
{
  Record *record = match_of_text (MONEY "  2) 65: 24/13                   61: 13/7 8/7\n");

  game_add (record_game (record, 0), (Action){ .kind = ACTION_ROLL, .dice = { 6, 6 } });
  set_plays (record, 0, 0.08F);
  analysis_of (record, 0)->luck = 0.1F;
  analysis_of (record, 4)->luck = 0.5F;
  g_autoptr (Reviewed) done = reviewed_as_stored (record);
  const PlayerStatistics *ann = &done->review->match.players[0];

  cr_expect_eq (ann->plays.total, 2);
  cr_expect_eq (ann->plays.counted, 1);
  cr_expect_float_eq (ann->luck.total.emg, 0.1, CLOSE);
  cr_expect_float_eq (ann->luck.rate.emg, 0.05, CLOSE);
  cr_expect_float_eq (ann->snowie_error_rate, 0.08 / 4, CLOSE);
}

Test (review, judges_the_answer_to_a_beaver)
{
  /* DOUBLE_TAKE is on the scale of a cube of 1, and has the beaver in it where that is right. */
  static const struct
  {
    const char *answer, *best;
    float double_take, loss, points;
  } cases[] = {
    { "Takes", "take", -0.4F, 0, 0 },
    { "Takes", "pass", -2.4F, 0.1F, 0.4F },
    { "Beavers => 8", "take", -0.4F, 0.1F, 0.4F },
    { "Beavers => 8", "raccoon", 0.4F, 0, 0 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          MONEY "  2)  Doubles => 2                Beavers => 4\n  3)  %s\n", cases[i].answer);
      Record *record = match_of_text (text);

      set_cube (record, 2, 0.1F, cases[i].double_take);
      g_autoptr (Reviewed) done = reviewed_as_stored (record);
      const Decision *answer = review_find (done->review, 0, 4, DECISION_BEAVER);

      cr_assert_not_null (answer, "case %zu", i);
      cr_expect (answer->counted && answer->place.side == 0);
      cr_expect_str_eq (decision_best_text (answer).text, cases[i].best);
      cr_expect_float_eq (answer->loss.emg, cases[i].loss, CLOSE, "case %zu", i);
      cr_expect_float_eq (answer->loss.mwc, cases[i].points, CLOSE, "case %zu", i);
    }
}

static const Decision *
resignation_at (const Reviewed *done, guint index)
{
  cr_assert_lt (index, done->review->resignations->len);
  return &g_array_index (done->review->resignations, Decision, index);
}

Test (review, a_resignation_is_priced_by_the_play_before_it_and_counts_in_no_rate)
{
  Record *record = match_of_text (MONEY "      Wins 2 points\n");

  set_plays (record, 1, -0.1F);
  g_autoptr (Reviewed) done = reviewed_as_stored (record);
  const Decision *resigned = resignation_at (done, 0);

  cr_expect_eq (done->review->resignations->len, 1);
  cr_expect (resigned->kind == DECISION_RESIGN && resigned->place.side == 1);
  cr_expect_eq (resigned->points, 2);
  cr_expect_float_eq (resigned->loss.emg, 2, CLOSE);
  cr_expect_not (resigned->counted);
  cr_expect_eq (done->review->match.players[1].overall.loss.emg, 0);
}

Test (review, accepting_too_little_is_the_winners_error)
{
  Record *record = match_of_text (MONEY "      Wins 1 point\n");

  analysis_of (record, 1)->before_resigning.equity = 1.5F;
  analysis_of (record, 1)->has_before_resigning = true;
  g_autoptr (Reviewed) done = reviewed_as_stored (record);

  cr_expect_eq (resignation_at (done, 0)->loss.emg, 0);
  cr_expect_eq (resignation_at (done, 1)->kind, DECISION_ACCEPT);
  cr_expect_eq (resignation_at (done, 1)->place.side, 0);
  cr_expect_float_eq (resignation_at (done, 1)->loss.emg, 0.5, CLOSE);
}

Test (review, an_offer_to_resign_and_its_rejection_are_both_judged)
{
  Record *record = match_of_text (" 5 point match\n\n" OPENING);

  game_add (record_game (record, 0), (Action){ .kind = ACTION_RESIGN, .value = 1 });
  game_add (record_game (record, 0), (Action){ .kind = ACTION_REJECT, .side = 1 });
  g_autoptr (Reviewed) done = reviewed_afresh (record, 0, 1);

  cr_expect_float_eq (resignation_at (done, 0)->equity, -1, CLOSE);
  cr_expect_gt (resignation_at (done, 0)->loss.emg, 0.7);
  cr_expect_eq (resignation_at (done, 1)->chosen, CHOICE_REJECT);
  cr_expect_float_eq (resignation_at (done, 1)->loss.emg, resignation_at (done, 0)->loss.emg,
                      CLOSE);
}

Test (review, a_settlement_or_a_forfeit_is_no_resignation)
{
  Record *settled = match_of_text (MONEY "      Wins 1 point\n");

  record_game (settled, 0)->result.settled = true;
  g_autoptr (Reviewed) first = reviewed_afresh (settled, 0, 1);
  g_autoptr (Reviewed) second = reviewed_afresh (
      match_of_text (" 0 point match\n\n Game 1\n Ann : 0    Bob : 0\n      Wins 1 point\n"), 0, 1);

  cr_expect_eq (first->review->resignations->len + second->review->resignations->len, 0);
}

Test (review, goes_on_after_an_illegal_play_and_says_what_it_left_out)
{
  g_autoptr (Reviewed) done = reviewed_afresh (
      match_of_text (MONEY "  2) 65: 24/14                   61: 13/7 8/7\n"), 0, 1);
  const Review *review = done->review;

  cr_assert_eq (review->omissions->len, 1);
  const Omission *omission = &g_array_index (review->omissions, Omission, 0);

  cr_expect_eq (omission->reason, OMITTED_ILLEGAL);
  cr_expect_eq (omission->first.move, 2);
  cr_expect_null (review_find (review, 0, 2, DECISION_PLAY));
  cr_expect_not_null (review_find (review, 0, 2, DECISION_DOUBLE),
                      "the cube came before the fault");
  cr_expect_not_null (review_find (review, 0, 3, DECISION_PLAY));
  cr_expect_eq (review->match.players[0].luck.rolls, 2);
}

Test (review, a_match_gains_its_winner_half_and_its_games_add_up)
{
  for (guint32 seed = 1; seed <= 4; seed++)
    {
      g_autoptr (Reviewed) done
          = reviewed_afresh (match_at_random (seed, 5, "Ann", "Bob", NULL), 0, 1);
      const PlayerStatistics *winner = &done->review->match.players[done->replay->match_winner];
      double loss = 0;

      for (guint game = 0; game < done->review->games->len; game++)
        loss += review_game (done->review, game)
                    ->players[done->replay->match_winner]
                    .overall.loss.emg;
      cr_expect_float_eq (winner->result, 0.5, CLOSE);
      cr_expect_float_eq (winner->overall.loss.emg, loss, CLOSE);
      cr_expect_gt (loss, 1, "random plays lose plenty");
      cr_expect_eq (done->review->omitted, 0);
    }
}
