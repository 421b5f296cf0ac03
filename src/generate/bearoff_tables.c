/* Writes the bear-off tables. It runs on the building machine, so it uses no library. */
#include "engine/bearoff_tables.h"
#include "generate/saving_table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules/movegen.h"

enum
{
  FIRST_FULL = HOME_POSITIONS - FULL_HOME_POSITIONS,
  /* Four steps among six points, with repetition. */
  MAX_HOME_PLAYS = 126,
};

/* How much of the gain from knowing the rolls that are left comes from watching the opponent.
   Fitted to exact solutions for seven to ten checkers. */
static const double FORESIGHT = 0.55;

typedef struct
{
  int count;
  uint16_t index[MAX_HOME_PLAYS];
} Successors;

typedef struct
{
  double within[BEAROFF_ROLLS];
  double mean;
} Rolls;

typedef struct
{
  Side sides[HOME_POSITIONS];
  Rolls all_off[HOME_POSITIONS];
  Rolls first_off[HOME_POSITIONS];
  Rolls at_best[HOME_POSITIONS];
  Successors small[SMALL_HOME_POSITIONS][DISTINCT_ROLLS];
  /* With the right cube action taken. */
  float equities[SMALL_HOME_POSITIONS][SMALL_HOME_POSITIONS][BEAROFF_EQUITIES];
  BearoffTables tables;
} Work;

static void
list_sides (Work *work, Side side, int point)
{
  if (point > HOME_POINTS)
    {
      work->sides[bearoff_index (side.on + 1)] = side;
      return;
    }
  for (int left = side.on[OFF]; left >= 0; left--, side.on[point]++)
    {
      side.on[OFF] = (uint8_t) left;
      list_sides (work, side, point + 1);
    }
}

static void
list_successors (const Side *side, Successors successors[DISTINCT_ROLLS])
{
  Board board = { *side, { .on = { [OFF] = CHECKERS } } };
  PlayList list;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      movegen_list (&board, ROLLS[roll], &list);
      successors[roll].count = list.count;
      for (int i = 0; i < list.count; i++)
        {
          Board after = board_after (&board, &list.plays[i]);

          successors[roll].index[i] = (uint16_t) bearoff_index (after.other.on + 1);
        }
    }
}

static Rolls
rolls_when_done (void)
{
  Rolls done = { .mean = 0 };

  for (int n = 0; n < BEAROFF_ROLLS; n++)
    done.within[n] = 1;
  return done;
}

/* Each roll is played for the fewest rolls on average. */
static Rolls
rolls_before (const Successors successors[DISTINCT_ROLLS], const Rolls *known)
{
  Rolls rolls = { .mean = 1 };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Rolls *best = &known[successors[roll].index[0]];
      double weight = (double) dice_ways (ROLLS[roll]) / ALL_ROLLS;

      for (int i = 1; i < successors[roll].count; i++)
        if (known[successors[roll].index[i]].mean < best->mean)
          best = &known[successors[roll].index[i]];
      rolls.mean += weight * best->mean;
      for (int n = 1; n < BEAROFF_ROLLS; n++)
        rolls.within[n] += weight * best->within[n - 1];
    }
  return rolls;
}

/* Each number of rolls has its own best play. The mean is left out. */
static Rolls
rolls_at_best (const Successors successors[DISTINCT_ROLLS], const Rolls *known)
{
  Rolls rolls = { .mean = 0 };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      double weight = (double) dice_ways (ROLLS[roll]) / ALL_ROLLS;
      double best[BEAROFF_ROLLS] = { 0 };

      for (int i = 0; i < successors[roll].count; i++)
        {
          const double *within = known[successors[roll].index[i]].within;

          for (int n = 0; n < BEAROFF_ROLLS; n++)
            best[n] = within[n] > best[n] ? within[n] : best[n];
        }
      for (int n = 1; n < BEAROFF_ROLLS; n++)
        rolls.within[n] += weight * best[n - 1];
    }
  return rolls;
}

static Rolls
rolls_in_a_race (const Rolls *plain, const Rolls *at_best)
{
  Rolls rolls = *plain;

  for (int n = 0; n < BEAROFF_ROLLS; n++)
    rolls.within[n] += FORESIGHT * (at_best->within[n] - plain->within[n]);
  return rolls;
}

static RollCount
rolls_packed (const Rolls *rolls)
{
  RollCount count;

  for (int n = 0; n < BEAROFF_ROLLS; n++)
    count.within[n] = (uint16_t) lround (rolls->within[n] * BEAROFF_CERTAIN);
  return count;
}

static void
solve_one_sided (Work *work)
{
  Successors successors[DISTINCT_ROLLS];

  work->all_off[0] = work->first_off[0] = work->at_best[0] = rolls_when_done ();
  for (int index = 1; index < HOME_POSITIONS; index++)
    {
      list_successors (&work->sides[index], successors);
      work->all_off[index] = rolls_before (successors, work->all_off);
      work->at_best[index] = rolls_at_best (successors, work->at_best);
      work->first_off[index]
          = index < FIRST_FULL ? rolls_when_done () : rolls_before (successors, work->first_off);
    }
  for (int index = 0; index < HOME_POSITIONS; index++)
    {
      Rolls racing = rolls_in_a_race (&work->all_off[index], &work->at_best[index]);

      work->tables.all_off[index] = rolls_packed (&work->all_off[index]);
      work->tables.racing[index] = rolls_packed (&racing);
    }
  for (int index = 0; index < FULL_HOME_POSITIONS; index++)
    work->tables.first_off[index] = rolls_packed (&work->first_off[FIRST_FULL + index]);
}

static double
equity_without_double (const Work *work, int mover, int other, BearoffEquity cube)
{
  static const BearoffEquity FOR_OTHER[BEAROFF_EQUITIES]
      = { BEAROFF_CUBELESS, BEAROFF_UNAVAILABLE, BEAROFF_CENTRED, BEAROFF_OWNED };
  double sum = 0;

  if (other == 0 || mover == 0)
    return other == 0 ? -1 : 1;
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Successors *successors = &work->small[mover][roll];
      float least = 1;

      for (int i = 0; i < successors->count; i++)
        {
          float reply = work->equities[other][successors->index[i]][FOR_OTHER[cube]];

          least = reply < least ? reply : least;
        }
      sum -= (double) least * dice_ways (ROLLS[roll]);
    }
  return sum / ALL_ROLLS;
}

static void
solve_pair (Work *work, int mover, int other)
{
  float *equities = work->equities[mover][other];

  for (BearoffEquity cube = 0; cube < BEAROFF_EQUITIES; cube++)
    {
      equities[cube] = (float) equity_without_double (work, mover, other, cube);
      work->tables.two_sided[mover][other][cube]
          = (int16_t) lroundf (equities[cube] * BEAROFF_POINT);
    }

  float doubled = fminf (1, 2 * equities[BEAROFF_UNAVAILABLE]);

  equities[BEAROFF_OWNED] = fmaxf (equities[BEAROFF_OWNED], doubled);
  equities[BEAROFF_CENTRED] = fmaxf (equities[BEAROFF_CENTRED], doubled);
}

/* In order of the two numbers' sum, which every play lowers. */
static void
solve_two_sided (Work *work)
{
  for (int index = 1; index < SMALL_HOME_POSITIONS; index++)
    list_successors (&work->sides[index], work->small[index]);
  for (int sum = 0; sum < 2 * SMALL_HOME_POSITIONS; sum++)
    for (int mover = 0; mover <= sum && mover < SMALL_HOME_POSITIONS; mover++)
      if (sum - mover < SMALL_HOME_POSITIONS)
        solve_pair (work, mover, sum - mover);
}

static bool
write_tables (const BearoffTables *tables, const char *path)
{
  FILE *file = fopen (path, "wb");

  if (!file)
    return false;

  bool written = fwrite (tables, sizeof *tables, 1, file) == 1;

  return fclose (file) == 0 && written;
}

int
main (int argc, char **argv)
{
  static Work work;

  if (argc != 2)
    {
      (void) fprintf (stderr, "usage: %s OUT\n", argv[0]);
      return EXIT_FAILURE;
    }
  list_sides (&work, (Side){ .on = { [OFF] = CHECKERS } }, 1);
  solve_one_sided (&work);
  solve_two_sided (&work);
  saving_table_solve (&work.tables.saving);
  if (write_tables (&work.tables, argv[1]))
    return EXIT_SUCCESS;
  perror (argv[1]);
  (void) remove (argv[1]);
  return EXIT_FAILURE;
}
