/* The race counts, in GNU Backgammon's layouts. */
#include "rules/race.h"
#include "shell/commands/commands.h"
#include "shell/require.h"

static void
say_action (const Shell *shell, const RaceCount *count, const char *const reasons[4])
{
  static const char *const actions[]
      = { "No Double, Take", "Double, Take", "Redouble, Take", "Double, Drop" };

  console_say (shell, "%s", "");
  console_say (shell, "%s (since %s)", actions[count->action], reasons[count->action]);
}

static void
say_raised_count (const Shell *shell, const char *name, int fraction, const RaceCount *count)
{
  g_autofree char *raised = g_strdup_printf ("Leader(+1/%d)", fraction);

  console_say (shell, "%s Count %-18s: %d", name, "Leader", count->mover);
  console_say (shell, "%s Count %-17sL: %.1f", name, raised, count->figure);
  console_say (shell, "%s Count %-17sT: %d", name, "Trailer", count->other);
}

static void
say_pips (const Shell *shell, int mover, int other)
{
  console_say (shell, "Leader Pip Count : %d", mover);
  console_say (shell, "Trailer Pip Count: %d", other);
  console_say (shell, "%s", "");
}

static void
say_keith (const Shell *shell, const Board *board)
{
  static const char *const reasons[] = { "L > T + 4", "L <= T + 4", "L <= T + 3", "L < T + 2" };
  RaceCount count = race_keith (board);

  say_raised_count (shell, "Keith", 7, &count);
  say_action (shell, &count, reasons);
}

static void
say_thorp (const Shell *shell, const Board *board)
{
  static const char *const reasons[] = { "L > T + 2", "L <= T + 2", "L <= T + 1", "L < T - 2" };
  RaceCount count = race_thorp (board);

  say_raised_count (shell, "Thorp", 10, &count);
  say_action (shell, &count, reasons);
}

static void
say_isight (const Shell *shell, const Board *board)
{
  static const char *const reasons[]
      = { "est. GWC < 68%", "68% <= est. GWC < 70%", "70% <= est. GWC <= 76%", "est. GWC > 76%" };
  RaceCount count = race_isight (board);

  console_say (shell, "Isight Count Leader          L: %d", count.mover);
  console_say (shell, "Isight Count Trailer         T: %d", count.other);
  console_say (shell, "%s", "");
  console_say (shell, "Estimated GWC: %.1f%% (80 - L/3 + 2*(T-L))", CLAMP (count.figure, 0, 100));
  say_action (shell, &count, reasons);
}

static void
say_8912 (const Shell *shell, const Board *board)
{
  static const char *const reasons[] = { "the lead is under 8%", "the lead is 8% to 9%",
                                         "the lead is 9% to 12%", "the lead is over 12%" };
  RaceCount count = race_8_9_12 (board);

  say_pips (shell, count.mover, count.other);
  console_say (shell, "Leader is %.1f percent ahead", count.figure);
  say_action (shell, &count, reasons);
}

static void
say_kleinman (const Shell *shell, const Board *board)
{
  KleinmanCount count = race_kleinman (board);

  say_pips (shell, count.mover, count.other);
  console_say (shell, "sum              : %d", count.mover + count.other);
  console_say (shell, "diff             : %d", count.other - count.mover);
  console_say (shell, "%s", "");
  console_say (shell, "K = (diff+4)/(2 sqrt(sum-4)) = %8.4g", count.metric);
  console_say (shell, "Cubeless Winning Chance: %.4f", count.win);
}

gboolean
cmd_show_race (Shell *shell, Call *call, GError **error)
{
  static void (*const writers[]) (const Shell *, const Board *)
      = { say_keith, say_thorp, say_isight, say_8912, say_kleinman };
  Position position;

  if (!call_position (shell, call, &position, error))
    return FALSE;
  writers[call->command->variant](shell, &position.board);
  return TRUE;
}
