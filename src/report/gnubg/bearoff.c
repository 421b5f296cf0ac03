#include "report/gnubg/bearoff.h"

#include <math.h>

#include "engine/bearoff.h"
#include "study/race.h"

typedef struct
{
  double exactly[BEAROFF_ROLLS]; /* the chance of needing just so many rolls */
  int most;
  double mean;
  double deviation;
} RollSpread;

/* A COUNT of NULL is for something that is done already. */
static RollSpread
spread_of (const RollCount *count)
{
  RollSpread spread = { .exactly = { count == NULL } };
  double squares = 0;

  for (int rolls = 0; count && rolls < BEAROFF_ROLLS; rolls++)
    {
      int sooner = rolls > 0 ? count->within[rolls - 1] : 0;
      double chance = (double) (count->within[rolls] - sooner) / BEAROFF_CERTAIN;

      spread.exactly[rolls] = chance;
      spread.most = chance > 0 ? rolls : spread.most;
      spread.mean += chance * rolls;
      squares += chance * rolls * rolls;
    }
  spread.deviation = sqrt (MAX (squares - spread.mean * spread.mean, 0));
  return spread;
}

static void
write_rolls (GString *out, const RollSpread all[2], const RollSpread first[2])
{
  int last = MAX (all[0].most, all[1].most);
  int rolls = 0;

  g_string_append (out, "Bearing off \t\t\t\tBearing at least one chequer off\n"
                        "Rolls\tPlayer\tOpponent\tPlayer\tOpponent\n");
  while (rolls < last && first[0].exactly[rolls] == 0 && first[1].exactly[rolls] == 0)
    rolls++;
  for (; rolls <= last; rolls++)
    {
      g_string_append_printf (out, "%5d\t%7.3f\t%7.3f\t\t", rolls, 100 * all[0].exactly[rolls],
                              100 * all[1].exactly[rolls]);
      if (rolls < last)
        g_string_append_printf (out, "%7.3f\t%7.3f", 100 * first[0].exactly[rolls],
                                100 * first[1].exactly[rolls]);
      g_string_append_c (out, '\n');
    }
}

void
gnubg_write_bearoff (GString *out, const Board *board)
{
  const Side *mover = &board->mover;
  const Side *other = &board->other;
  RollSpread all[2] = { spread_of (bearoff_all_off (mover)), spread_of (bearoff_all_off (other)) };
  RollSpread first[2]
      = { spread_of (bearoff_first_off (mover)), spread_of (bearoff_first_off (other)) };
  double effective[2] = { MEAN_ROLL * all[0].mean, MEAN_ROLL * all[1].mean };

  g_string_append_printf (out, "             Player       Opponent\nPosition %12d  %12d\n\n",
                          bearoff_index (mover->on + 1), bearoff_index (other->on + 1));
  write_rolls (out, all, first);
  g_string_append_printf (out,
                          "Average rolls\nBearing off\t\t\t\tSaving gammon\n"
                          "\tPlayer\tOpponent\tPlayer\tOpponent\n"
                          "Mean\t%7.3f\t%7.3f\t\t%7.3f\t%7.3f\n"
                          "Std dev\t%7.3f\t%7.3f\t\t%7.3f\t%7.3f\n\n",
                          all[0].mean, all[1].mean, first[0].mean, first[1].mean, all[0].deviation,
                          all[1].deviation, first[0].deviation, first[1].deviation);
  g_string_append_printf (out,
                          "Effective pip count:\n\tPlayer\tOpponent\n"
                          "EPC\t%7.3f\t%7.3f\nWastage\t%7.3f\t%7.3f\n\n"
                          "EPC = %.3f * Average rolls\nWastage = EPC - pips\n\n",
                          effective[0], effective[1], effective[0] - side_pips (mover),
                          effective[1] - side_pips (other), MEAN_ROLL);
}
