#include <criterion/criterion.h>

#include "support/transcript.h"

/* A letter for each turn of the first game: legal, illegal, unknown or passed over. */
static void
expect_statuses (const char *sketch, const char *expected)
{
  g_autoptr (Record) record = transcript_read (sketch);
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GString) statuses = g_string_new (NULL);

  for (guint i = 0; i < replay_game (replay, 0)->turns->len; i++)
    g_string_append_c (statuses, "LX?-"[replay_turn (replay, 0, i)->status]);
  cr_expect_str_eq (statuses->str, expected);
}

Test (replay, goes_on_from_the_board_as_written_while_the_plays_fit_it)
{
  expect_statuses (MATCH (3) OPENING "  2) 54: 13/8 13/10|61: 13/7 8/7\n  3) 21: 10/7\n", "LLXLL");
  expect_statuses (MATCH (3) OPENING "  2) 54: 13/8 13/10|61: 13/7 8/7\n  3) 21: 9/6\n", "LLX??");
  expect_statuses (MATCH (3) OPENING "  2) 65: 20/9|61: 13/7 8/7\n", "LLX?");
  expect_statuses (MONEY OPENING "  2)  Doubles => 2| Beavers => 4\n  3)  Takes\n", "LLLL-");
}

Test (replay, a_turn_has_the_position_before_it)
{
  g_autoptr (Record) record = transcript_read (
      MATCH (7) "  1)|31: 6/5 8/5\n  2)  Doubles => 2| Takes\n  3) 65:\n|Wins 2 points\n");
  g_autoptr (Replay) replay = replay_new (record);
  const Turn *opening = replay_turn (replay, 0, 0);
  const Turn *take = replay_turn (replay, 0, 2);
  const Turn *last = replay_turn (replay, 0, 3);

  cr_expect (opening->opening && opening->before.turn == 1 && opening->move == 1);
  cr_expect_str_eq (notation_write (&opening->play).text, "8/5 6/5");
  cr_expect (take->before.doubled && take->before.turn == 0 && take->before.stakes.cube == 1);
  cr_expect (last->kind == ACTION_ROLL && last->status == TURN_LEGAL && last->move == 3);
  cr_expect (last->before.stakes.cube == 2 && last->before.stakes.cube_owner == 1);
  cr_expect (replay_game (replay, 0)->ending == ENDING_RESIGNED
             && replay_game (replay, 0)->plays == 1);
}

Test (replay, an_unfinished_game_or_match_is_a_warning)
{
  static const char *const SKETCHES[] = { MATCH (3) OPENING, MATCH (3) PASSED, " 3 point match\n" };

  for (size_t i = 0; i < G_N_ELEMENTS (SKETCHES); i++)
    {
      g_autoptr (Record) record = transcript_read (SKETCHES[i]);
      g_autoptr (Replay) replay = replay_new (record);

      cr_assert (replay->errors == 0 && replay->warnings == 1, "%s", SKETCHES[i]);
      cr_expect_str_eq (replay_finding (replay, 0)->rule, "unfinished");
      cr_expect_eq (replay->match_winner, NO_SIDE);
    }
}

Test (replay, a_lone_position_is_no_unfinished_match)
{
  g_autoptr (Record) record = transcript_read (
      " 7 point match\n" GAME (1, 6, 2) "; Set Pos=-A-----------------o------/0\n  1) 21: ???\n");
  g_autoptr (Replay) replay = replay_new (record);

  cr_expect_eq (replay->findings->len, 0);
  cr_expect (replay_game (replay, 0)->last.stakes.crawford_game);
}

static ReplayedGame
first_game_after (Record *record, Action action)
{
  game_add (record_game (record, 0), action);

  g_autoptr (Replay) replay = replay_new (record);

  cr_expect_eq (replay->errors, 0);
  return *replay_game (replay, 0);
}

Test (replay, a_resignation_in_a_live_game_waits_for_its_answer)
{
  g_autoptr (Record) record = record_new (NULL);
  const Action offer = { .kind = ACTION_RESIGN, .side = 1, .value = 2 };

  record_add_game (record);
  first_game_after (record, (Action){ .kind = ACTION_ROLL, .side = 1, .dice = { 3, 1 } });
  cr_expect_eq (first_game_after (record, offer).last.resignation, 2);
  cr_expect_eq (first_game_after (record, (Action){ .kind = ACTION_REJECT }).last.resignation, 0);
  cr_expect_eq (first_game_after (record, offer).winner, NO_SIDE);

  ReplayedGame game = first_game_after (record, (Action){ .kind = ACTION_ACCEPT });

  cr_expect (game.winner == 0 && game.points == 2 && game.last.state == GAME_RESIGNED);
}

Test (replay, a_refused_offer_says_nothing_of_the_points)
{
  g_autoptr (Record) record = transcript_read (MONEY OPENING);
  Game *game = record_game (record, 0);

  game_add (game, (Action){ .kind = ACTION_RESIGN, .side = 0, .value = 2 });
  game->result = (StatedResult){ .winner = 1, .resigned = true };
  cr_expect_eq (first_game_after (record, (Action){ .kind = ACTION_REJECT, .side = 1 }).points, 1);
}

Test (replay, the_crawford_game_is_not_played_again_after_it_went_missing)
{
#define TO_MATCH_POINT " 5 point match\n" GAME (1, 0, 3) OPENING "|Wins 1 point\n"
  g_autoptr (Record) whole = transcript_read (TO_MATCH_POINT GAME (2, 0, 4) OPENING);
  g_autoptr (Record) gapped = transcript_read (TO_MATCH_POINT GAME (3, 1, 4) OPENING);
  g_autoptr (Replay) of_whole = replay_new (whole);
  g_autoptr (Replay) of_gapped = replay_new (gapped);

  cr_expect (replay_game (of_whole, 1)->stakes.crawford_game);
  cr_expect_not (replay_game (of_gapped, 1)->stakes.crawford_game);
}

Test (replay, a_copy_with_its_sides_swapped_has_the_opposite_result)
{
  g_autoptr (Record) record = transcript_read (MATCH (5) GAMMON GAME (2, 2, 0) PASSED);
  g_autoptr (Record) copy = record_copy (record);

  record_swap_sides (copy);
  record_truncate (record, 1);

  g_autoptr (Replay) replay = replay_new (copy);

  cr_expect (replay->errors == 0 && replay->score[0] == 0 && replay->score[1] == 3);
  cr_expect_str_eq (copy->players[1], "Ann");
}
