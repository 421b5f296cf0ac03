/* The move generator against a slow one that follows the rules word for word. */
#include <criterion/criterion.h>

#include "ids/gnubg_id.h"
#include "rules/movegen.h"
#include "support/boards.h"

typedef struct
{
  GHashTable *reached; /* the Position IDs of the plays that use the most */
  int most;            /* ten for each die used, and the pips of a lone die */
} Plain;

static bool
plain_step (Board *board, int from, int die)
{
  int to = from - die;

  if (board->mover.on[from] == 0 || (board->mover.on[BAR] > 0 && from != BAR))
    return false;
  if (to > 0 && board->other.on[BAR - to] > 1)
    return false;
  for (int point = to < 0 ? from + 1 : HOME_POINTS + 1; to <= 0 && point <= BAR; point++)
    if (board->mover.on[point] > 0)
      return false;
  if (to > 0 && board->other.on[BAR - to] == 1)
    {
      board->other.on[BAR - to] = 0;
      board->other.on[BAR]++;
    }
  board->mover.on[from]--;
  board->mover.on[MAX (to, OFF)]++;
  return true;
}

static void
plain_walk (Plain *plain, const Board *board, const int *dice, int used)
{
  int merit = 10 * used + (used == 1 ? dice[0] : 0);
  Board after = board_swapped (board);

  if (merit > plain->most)
    g_hash_table_remove_all (plain->reached);
  plain->most = MAX (plain->most, merit);
  if (used > 0 && merit == plain->most)
    g_hash_table_add (plain->reached, g_strdup (position_id_write (&after).text));
  for (int from = 1; from <= BAR && dice[used]; from++)
    {
      Board next = *board;

      if (plain_step (&next, from, dice[used]))
        plain_walk (plain, &next, dice, used + 1);
    }
}

static GHashTable *
plain_list (const Board *board, Dice dice)
{
  Plain plain = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL), 0 };
  int more = dice.high == dice.low ? dice.high : 0;

  plain_walk (&plain, board, (int[]){ dice.high, dice.low, more, more, 0 }, 0);
  if (!more)
    plain_walk (&plain, board, (int[]){ dice.low, dice.high, 0 }, 0);
  return plain.reached;
}

Test (movegen, finds_each_position_of_the_plain_generator_once)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  PlayList list;

  for (int i = 0; i < 6000; i++)
    {
      Board board = board_at_random (random);
      Dice dice = dice_at_random (random);
      g_autoptr (GHashTable) expected = plain_list (&board, dice);
      bool all_expected = true;

      movegen_list (&board, dice, &list);
      for (int j = 0; j < list.count; j++)
        {
          Board after = board_after (&board, &list.plays[j]);

          all_expected &= g_hash_table_remove (expected, position_id_write (&after).text);
        }
      if (!all_expected || g_hash_table_size (expected) > 0)
        cr_assert_fail ("%s %d%d", position_id_write (&board).text, dice.high, dice.low);
    }
}

static bool
can_be_played_in_order (Board board, const Play *play, Dice dice)
{
  for (int i = 0; i < play->length; i++)
    {
      Step step = play->steps[i];
      int die = step.to == OFF && step.from < dice.low ? dice.low : step.from - step.to;
      int barred = board.other.on[BAR];

      if (step.to == OFF && die != dice.low && die < dice.high)
        die = dice.high;
      if ((die != dice.high && die != dice.low) || !plain_step (&board, step.from, die)
          || board.other.on[BAR] - barred != (play->hits >> i & 1))
        return false;
    }
  return true;
}

Test (movegen, gives_steps_in_a_playable_order_with_their_hits)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  PlayList list;

  for (int i = 0; i < 6000; i++)
    {
      Board board = board_at_random (random);
      Dice dice = dice_at_random (random);

      movegen_list (&board, dice, &list);
      for (int j = 0; j < list.count; j++)
        if (!can_be_played_in_order (board, &list.plays[j], dice))
          cr_assert_fail ("%s %d%d", position_id_write (&board).text, dice.high, dice.low);
    }
}

Test (movegen, has_room_for_fifteen_loose_checkers)
{
  Board board = board_of_points ("7 8 9 10 11 12 13 14 15 16 17 18 19 20 21", "1x15");
  g_autoptr (GHashTable) expected = plain_list (&board, dice_of (1, 1));
  PlayList list;

  movegen_list (&board, dice_of (1, 1), &list);
  cr_expect_eq (list.count, (int) g_hash_table_size (expected));
  cr_expect_leq (list.count, MAX_PLAYS);
}
