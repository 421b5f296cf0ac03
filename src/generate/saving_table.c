/* Works back one die at a time, and for each number of rolls by itself: a figure is that of the
   best play for being off within just that many. */
#include "generate/saving_table.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/bearoff_tables.h"

enum
{
  DIE_FACES = 6,
  MOST_MOVES = 6,
  /* On a point that never runs out; no step takes more than one. */
  PLENTY = TOP_CHECKERS + 2,
};

/* Where one die can take an outfield or a home. */
typedef struct
{
  int count;
  int to[MOST_MOVES];
  int enters[MOST_MOVES]; /* the home point that a straggler reaches, or 0 */
  bool bears_off;
} DieMoves;

typedef float SavingChances[SAVING_OUTFIELDS][SAVING_HOMES];

typedef struct
{
  SavingTable *table;
  int outfields;
  DieMoves outfield_moves[SAVING_OUTFIELDS][DIE_FACES];
  DieMoves home_moves[SAVING_HOMES][DIE_FACES];
  int entered[HOME_POINTS + 1][SAVING_HOMES]; /* each home with one more checker on a point */
  SavingChances known;                        /* with one roll fewer */
  SavingChances after_die[DIE_FACES];
  SavingChances spare[2];
  SavingChances sum;
} SavingWork;

static void
list_outfields (SavingWork *work, Side side, int highest)
{
  uint32_t key = saving_outfield_key (&side);

  if (key == UINT32_MAX)
    return;
  assert (work->outfields < SAVING_OUTFIELDS);
  work->table->outfields[work->outfields++] = key;
  for (int point = HOME_POINTS + 1; point <= highest; point++)
    {
      side.on[point]++;
      list_outfields (work, side, point);
      side.on[point]--;
    }
}

static int
compare_keys (const void *a, const void *b)
{
  return (*(const uint32_t *) a > *(const uint32_t *) b)
         - (*(const uint32_t *) a < *(const uint32_t *) b);
}

static void
list_homes (SavingTable *table)
{
  int count = 0;

  for (uint32_t first = 1; first <= HOME_POINTS; first++)
    for (uint32_t second = 1; second <= first; second++)
      for (uint32_t third = 1; third <= second; third++)
        for (uint32_t others = 1; others < POINT (third); others++)
          table->homes[count++] = (first << 6 | second << 3 | third) << HOME_POINTS | others;
  assert (count == SAVING_HOMES);
}

static int
home_after (const SavingTable *table, Side side, int from, int to)
{
  side.on[from]--;
  side.on[to]++;
  return saving_find (table->homes, SAVING_HOMES, saving_home_key (&side));
}

static void
list_home_moves (SavingWork *work, int home)
{
  uint32_t key = work->table->homes[home];
  Side side = { .on[BAR] = 1 };

  for (int point = 1; point <= HOME_POINTS; point++)
    side.on[point] = key >> (point - 1) & 1 ? PLENTY : 0;
  for (key >>= HOME_POINTS; key; key >>= 3)
    side.on[key & 7]++;
  work->entered[0][home] = home;
  for (int die = 1; die <= DIE_FACES; die++)
    {
      DieMoves *moves = &work->home_moves[home][die - 1];

      work->entered[die][home] = home_after (work->table, side, BAR, die);
      for (int from = die + 1; from <= HOME_POINTS; from++)
        if (side.on[from] > 0)
          moves->to[moves->count++] = home_after (work->table, side, from, from - die);
      moves->bears_off = side.on[die] > 0 || moves->count == 0;
    }
}

static void
list_outfield_moves (SavingWork *work, int outfield)
{
  Side side = { 0 };

  for (uint32_t key = work->table->outfields[outfield]; key; key >>= 5)
    side.on[HOME_POINTS + (key & 31)]++;
  for (int die = 1; die <= DIE_FACES; die++)
    for (int from = HOME_POINTS + 1; from < BAR; from++)
      {
        DieMoves *moves = &work->outfield_moves[outfield][die - 1];
        Side after = side;

        if (after.on[from]-- == 0)
          continue;
        after.on[from - die]++;
        moves->enters[moves->count] = from - die > HOME_POINTS ? 0 : from - die;
        moves->to[moves->count++]
            = saving_find (work->table->outfields, SAVING_OUTFIELDS, saving_outfield_key (&after));
      }
}

static float
larger (float a, float b)
{
  return a > b ? a : b;
}

/* BEFORE becomes the chance with a die of FACE, counted from 0, to play and AFTER to follow. */
static void
play_die (const SavingWork *work, int face, SavingChances before, SavingChances after)
{
  for (int outfield = 0; outfield < SAVING_OUTFIELDS; outfield++)
    {
      const DieMoves *outside = &work->outfield_moves[outfield][face];

      for (int home = 0; home < SAVING_HOMES; home++)
        {
          const DieMoves *inside = &work->home_moves[home][face];
          float best = outfield == 0 && inside->bears_off;

          for (int i = 0; i < outside->count; i++)
            best = larger (best, after[outside->to[i]][work->entered[outside->enters[i]][home]]);
          for (int i = 0; i < inside->count; i++)
            best = larger (best, after[outfield][inside->to[i]]);
          before[outfield][home] = best;
        }
    }
}

static void
add_roll (SavingWork *work, int high, int low)
{
  play_die (work, high, work->spare[0], work->after_die[low]);
  if (high == low)
    {
      play_die (work, high, work->spare[1], work->spare[0]);
      play_die (work, high, work->spare[0], work->spare[1]);
    }
  else
    play_die (work, low, work->spare[1], work->after_die[high]);
  for (int outfield = 0; outfield < SAVING_OUTFIELDS; outfield++)
    for (int home = 0; home < SAVING_HOMES; home++)
      work->sum[outfield][home]
          += high == low
                 ? work->spare[0][outfield][home]
                 : 2 * larger (work->spare[0][outfield][home], work->spare[1][outfield][home]);
}

/* Rounding must not make a chance impossible or certain. */
static uint16_t
stored_chance (float chance)
{
  if (chance == 0 || chance == 1)
    return (uint16_t) (chance * BEAROFF_CERTAIN);
  return (uint16_t) (1.5F + chance * (BEAROFF_CERTAIN - 2));
}

static void
solve_next_roll (SavingWork *work, int roll)
{
  memset (work->sum, 0, sizeof work->sum);
  for (int face = 0; face < DIE_FACES; face++)
    play_die (work, face, work->after_die[face], work->known);
  for (int high = 0; high < DIE_FACES; high++)
    for (int low = 0; low <= high; low++)
      add_roll (work, high, low);
  for (int outfield = 0; outfield < SAVING_OUTFIELDS; outfield++)
    for (int home = 0; home < SAVING_HOMES; home++)
      {
        work->known[outfield][home] = work->sum[outfield][home] / (DIE_FACES * DIE_FACES);
        work->table->within[outfield][home][roll] = stored_chance (work->known[outfield][home]);
      }
}

void
saving_table_solve (SavingTable *table)
{
  static SavingWork work;

  work.table = table;
  list_outfields (&work, (Side){ 0 }, BAR - 1);
  assert (work.outfields == SAVING_OUTFIELDS);
  qsort (table->outfields, SAVING_OUTFIELDS, sizeof *table->outfields, compare_keys);
  list_homes (table);
  for (int home = 0; home < SAVING_HOMES; home++)
    list_home_moves (&work, home);
  for (int outfield = 0; outfield < SAVING_OUTFIELDS; outfield++)
    list_outfield_moves (&work, outfield);
  for (int roll = 0; roll < SAVING_ROLLS; roll++)
    solve_next_roll (&work, roll);
}
