#include "engine/bearoff.h"

#include "base/embed.h"

EMBED_FILE (bearoff_tables, "bearoff.bin");

static const BearoffTables *
tables (void)
{
  return (const BearoffTables *) (const void *) bearoff_tables;
}

/* The chance that RUNNER is done before RIVAL. */
static float
race (const RollCount *runner, const RollCount *rival, bool runner_on_roll)
{
  const uint16_t *rival_done = rival->within + !runner_on_roll;
  uint32_t sum = 0;

  for (int n = 0; n < BEAROFF_ROLLS - 1; n++)
    sum += (uint32_t) (runner->within[n + 1] - runner->within[n])
           * (uint32_t) (BEAROFF_CERTAIN - rival_done[n]);
  return (float) sum / (float) ((uint32_t) BEAROFF_CERTAIN * BEAROFF_CERTAIN);
}

static const RollCount *
first_off_of (int home)
{
  int full = home - (HOME_POSITIONS - FULL_HOME_POSITIONS);

  return full < 0 ? NULL : &tables ()->first_off[full];
}

static float
gammon_chance (int winner, int loser, bool winner_on_roll)
{
  const RollCount *saved = first_off_of (loser);

  return saved ? race (&tables ()->all_off[winner], saved, winner_on_roll) : 0;
}

Chances
bearoff_chances (const Board *board)
{
  int mover = bearoff_index (board->mover.on + 1);
  int other = bearoff_index (board->other.on + 1);

  if (mover < SMALL_HOME_POSITIONS && other < SMALL_HOME_POSITIONS)
    {
      int equity = tables ()->two_sided[mover][other][BEAROFF_CUBELESS];

      return (Chances){ .win = (float) (equity + BEAROFF_POINT) / (2 * BEAROFF_POINT) };
    }
  return (Chances){
    .win = race (&tables ()->racing[mover], &tables ()->racing[other], true),
    .win_gammon = gammon_chance (mover, other, true),
    .lose_gammon = gammon_chance (other, mover, false),
  };
}

bool
bearoff_money_equities (const Board *board, float equities[BEAROFF_EQUITIES])
{
  if (!bearoff_is_exact (board))
    return false;

  const int16_t *stored
      = tables ()
            ->two_sided[bearoff_index (board->mover.on + 1)][bearoff_index (board->other.on + 1)];

  for (int cube = 0; cube < BEAROFF_EQUITIES; cube++)
    equities[cube] = (float) stored[cube] / BEAROFF_POINT;
  return true;
}

/* Leaving the opponent's home is a bear-off from the points 19 to 24. */
float
bearoff_backgammon_chance (const Side *winner, const Side *loser, bool winner_on_roll)
{
  return race (&tables ()->all_off[bearoff_index (winner->on + 1)],
               &tables ()->all_off[bearoff_index (loser->on + BAR - HOME_POINTS)], winner_on_roll);
}

bool
bearoff_gammon_chance (const Side *winner, const Side *loser, bool winner_on_roll, float *chance)
{
  const SavingTable *table = &tables ()->saving;
  uint32_t outfield = loser->on[OFF] == 0 && side_occupied (winner) <= POINTS_HOME
                          ? saving_outfield_key (loser)
                          : UINT32_MAX;
  RollCount saved;

  if (outfield == UINT32_MAX)
    return false;

  const uint16_t *within
      = table->within[saving_find (table->outfields, SAVING_OUTFIELDS, outfield)]
                     [saving_find (table->homes, SAVING_HOMES, saving_home_key (loser))];

  for (int n = 0; n < BEAROFF_ROLLS; n++)
    saved.within[n] = n == 0 ? 0 : n <= SAVING_ROLLS ? within[n - 1] : BEAROFF_CERTAIN;
  *chance = race (bearoff_all_off (winner), &saved, winner_on_roll);
  return true;
}

const RollCount *
bearoff_all_off (const Side *side)
{
  return &tables ()->all_off[bearoff_index (side->on + 1)];
}

const RollCount *
bearoff_first_off (const Side *side)
{
  return first_off_of (bearoff_index (side->on + 1));
}

BearoffPace
bearoff_pace (const Side *side)
{
  const uint16_t *within = bearoff_all_off (side)->within;
  const float unit = 1.0F / BEAROFF_CERTAIN;
  uint32_t sum = 0;
  uint32_t squares = 0;

  for (uint32_t n = 0; n < BEAROFF_ROLLS; n++)
    {
      sum += BEAROFF_CERTAIN - within[n];
      squares += (2 * n + 1) * (BEAROFF_CERTAIN - within[n]);
    }

  float mean = (float) sum * unit;

  return (BearoffPace){ { (float) within[1] * unit, (float) within[2] * unit,
                          (float) within[3] * unit },
                        mean,
                        (float) squares * unit - mean * mean };
}
