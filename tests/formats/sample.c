#include "formats/sample.h"

#include <string.h>

#include "ids/ids.h"
#include "rules/movegen.h"
#include "rules/stakes.h"

typedef struct
{
  GRand *rand;
  Game *game;
  Stakes stakes;
  Board board;
  int turn;
} Table;

static bool
one_in (GRand *rand, int odds)
{
  return g_rand_int_range (rand, 0, odds) == 0;
}

static void
end_game (Table *table, int winner, int result, bool resigned)
{
  table->game->result = (StatedResult){ .winner = winner,
                                        .points = stakes_points (&table->stakes, result),
                                        .resigned = resigned };
}

static void
offer_double (Table *table)
{
  int taker = !table->turn;

  game_add (table->game, (Action){ .kind = ACTION_DOUBLE, .side = table->turn });
  if (one_in (table->rand, 3))
    {
      game_add (table->game, (Action){ .kind = ACTION_PASS, .side = taker });
      end_game (table, table->turn, 1, false);
      return;
    }

  int redoubles = table->stakes.beavers ? g_rand_int_range (table->rand, 0, 3) : 0;

  stakes_take (&table->stakes, taker);
  if (redoubles == 0)
    game_add (table->game, (Action){ .kind = ACTION_TAKE, .side = taker });
  for (int i = 0; i < redoubles; i++)
    {
      game_add (table->game, (Action){ .kind = ACTION_BEAVER, .side = (taker + i) % 2 });
      stakes_raise (&table->stakes);
    }
}

static void
roll_and_play (Table *table)
{
  bool opening = table->game->actions->len == 0;
  PlayList list;
  Play play = { 0 };
  Dice dice;

  do
    dice = ROLLS[g_rand_int_range (table->rand, 0, DISTINCT_ROLLS)];
  while (opening && dice.high == dice.low);
  movegen_list (&table->board, dice, &list);
  if (list.count > 0)
    play = list.plays[g_rand_int_range (table->rand, 0, list.count)];
  game_add (table->game, action_of_play (table->turn, dice, &play));
  table->board = board_after (&table->board, &play);
  if (board_result (&table->board) != 0)
    end_game (table, table->turn, -board_result (&table->board), false);
  table->turn = !table->turn;
}

static void
play_game (Table *table)
{
  roll_and_play (table);
  while (table->game->result.winner == NO_SIDE)
    {
      const Stakes *stakes = &table->stakes;

      if (one_in (table->rand, 40) && stakes->cube < 8
          && stakes_double_breaks (stakes, table->turn) == RULE_NONE
          && !stakes_cube_is_dead (stakes, table->turn))
        offer_double (table);
      if (table->game->result.winner == NO_SIDE)
        roll_and_play (table);
      if (table->game->result.winner == NO_SIDE && one_in (table->rand, 200))
        end_game (table, !table->turn, g_rand_int_range (table->rand, 1, 3), true);
    }
}

Record *
sample_match (guint32 seed, int length)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Record *record = record_new (NULL);
  Stakes stakes = stakes_new (length);

  record_set_player (record, 0, "Zoë Müller");
  record_set_player (record, 1, "Bob");
  record_set_tag (record, "Event", "Club night");
  record_set_tag (record, "EventDate", "2024.02.29");
  record->rules.match_length = length;
  if (length > 0)
    record->rules.crawford = STATED_ON;
  else
    record->rules.jacoby = record->rules.beavers = STATED_ON;
  stakes.jacoby = stakes.beavers = length == 0;
  while (length > 0 ? stakes_match_winner (&stakes) < 0 : record->games->len < 4)
    {
      Table table = { rand, record_add_game (record), stakes, board_start (), one_in (rand, 2) };

      table.game->has_score = true;
      memcpy (table.game->score, stakes.score, sizeof stakes.score);
      play_game (&table);
      stakes_next_game (&stakes, table.game->result.winner, table.game->result.points);
    }
  return record;
}

static Valuation
made_up_value (GRand *rand, float equity)
{
  float win = (float) g_rand_double_range (rand, 0.3, 0.7);
  bool rolled_out = one_in (rand, 10);

  return (Valuation){ .chances = { win, win / 4, win / 50, (1 - win) / 5, (1 - win) / 60 },
                      .cubeless = 2 * win - 1,
                      .equity = equity,
                      .plies = g_rand_int_range (rand, 0, 3),
                      .trials = rolled_out ? 1296 : 0,
                      .error = rolled_out ? 0.004F : 0 };
}

/* The play that was made is the second best, by 0.05. */
static void
annotate_play (GRand *rand, Action *action, const Turn *turn)
{
  StoredAnalysis *analysis = action_ensure_analysis (action);
  PlayList list;

  analysis->luck = (float) g_rand_double_range (rand, -0.5, 0.5);
  action->luck_mark = g_rand_int_range (rand, MARK_VERY_UNLUCKY, MARK_VERY_LUCKY + 1);
  action->play_mark = g_rand_int_range (rand, MARK_NONE, MARK_VERY_BAD + 1);
  movegen_list (&turn->before.board, action->dice, &list);
  if (list.count < 2)
    return;

  Board first = board_after (&turn->before.board, &list.plays[0]);
  RankedPlay plays[]
      = { { list.plays[board_equal (&first, &turn->after)], made_up_value (rand, 0.25F) },
          { turn->play, made_up_value (rand, 0.2F) } };

  g_array_append_vals (analysis->plays, plays, G_N_ELEMENTS (plays));
}

/* No double, take. */
static void
annotate_cube (GRand *rand, Action *action)
{
  StoredAnalysis *analysis = action_ensure_analysis (action);

  analysis->has_cube = true;
  analysis->cube = (CubeValuation){ .value = made_up_value (rand, 0.4F),
                                    .no_double = 0.4F,
                                    .double_take = 0.3F,
                                    .double_pass = 1,
                                    .available = true };
  action->cube_mark = g_rand_int_range (rand, MARK_NONE, MARK_VERY_BAD + 1);
}

void
sample_annotate (Record *record, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (Replay) replay = replay_new (record);

  record->comment = g_strdup ("A friendly [match]");
  for (guint g = 0; g < record->games->len; g++)
    for (guint a = 0; a < record_game (record, g)->actions->len; a++)
      {
        Action *action = game_action (record_game (record, g), a);
        const Turn *turn = replay_turn (replay, g, a);
        const Position *before = &turn->before;

        if (action->kind == ACTION_PLAY)
          annotate_play (rand, action, turn);
        if (!turn->opening && stakes_double_breaks (&before->stakes, before->turn) == RULE_NONE
            && !stakes_cube_is_dead (&before->stakes, before->turn)
            && (action->kind != ACTION_BEAVER || before->doubled))
          annotate_cube (rand, action);
        if ((action->kind == ACTION_PLAY || action->kind == ACTION_DOUBLE) && one_in (rand, 20))
          action->comment = g_strdup_printf ("Move %u:\nwas it {très} \\ good];?", a);
      }
}

static void
digest_turn (GString *out, const Turn *turn)
{
  static const char *const NAMES[]
      = { [ACTION_PLAY] = "play", [ACTION_ROLL] = "roll", [ACTION_DOUBLE] = "double",
          [ACTION_TAKE] = "take", [ACTION_PASS] = "pass", [ACTION_BEAVER] = "beaver" };

  if (turn->status == TURN_IGNORED || turn->kind >= G_N_ELEMENTS (NAMES))
    return;
  g_string_append_printf (out, "%d %s at %s", turn->side, NAMES[turn->kind],
                          gnubg_id_write (&turn->before).text);
  if (turn->kind == ACTION_PLAY && turn->has_after)
    g_string_append_printf (out, " to %s", position_id_write (&turn->after).text);
  g_string_append (out, turn->status == TURN_LEGAL ? "\n" : " (not legal)\n");
}

char *
sample_digest (const Record *record)
{
  g_autoptr (Replay) replay = replay_new (record);
  GString *out = g_string_new (NULL);

  for (guint g = 0; g < replay->games->len; g++)
    {
      const ReplayedGame *game = replay_game (replay, g);

      g_string_append_printf (out, "game at %d-%d of %d\n", game->stakes.score[0],
                              game->stakes.score[1], game->stakes.match_length);
      for (guint a = 0; a < game->turns->len; a++)
        digest_turn (out, replay_turn (replay, g, a));

      Board last = game->last.turn == 0 ? game->last.board : board_swapped (&game->last.board);

      if (game->winner != NO_SIDE)
        g_string_append_printf (out, "%d wins %d\n", game->winner, game->points);
      else
        g_string_append_printf (out, "stops at %s\n", position_id_write (&last).text);
    }
  g_string_append_printf (out, "%d errors\n", replay->errors);
  return g_string_free (out, FALSE);
}

GBytes *
sample_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

GBytes *
sample_write (const Record *record, const Format *format)
{
  return records_write (&record, 1, format, NULL, NULL);
}
