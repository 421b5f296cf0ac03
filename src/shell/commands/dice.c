/* Choosing where the dice come from. */
#include "base/interrupt.h"
#include "shell/commands/table.h"

gboolean
cmd_set_seed (Shell *shell, Call *call, GError **error)
{
  guint32 seed = g_random_int ();

  if (call_has_more (call) && !call_seed (call, &seed, error))
    return FALSE;
  dice_source_seed (&shell->dice, seed);
  console_say (shell, "Seed set to %" G_GUINT32_FORMAT ".", seed);
  return TRUE;
}

gboolean
cmd_show_seed (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  console_say (shell, "The current seed is %" G_GUINT32_FORMAT ".", shell->dice.seed);
  return TRUE;
}

gboolean
cmd_show_rng (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  const char *source = shell->dice.listed ? "read from a file" : "from the Mersenne Twister";

  console_say (shell, "The dice are %s.", shell->dice.manual ? "entered by hand" : source);
  return TRUE;
}

gboolean
cmd_dice_rolls (Shell *shell, Call *call, GError **error)
{
  int count = 0;

  if (!call_int (call, 1, G_MAXINT, &count, error))
    return FALSE;
  while (count-- > 0 && !interrupt_pending () && !ferror (stdout))
    {
      int first = dice_source_throw (&shell->dice);

      console_say (shell, "%d %d", first, dice_source_throw (&shell->dice));
    }
  return interrupt_check (error);
}

static gboolean
use_file (Shell *shell, Call *call, GError **error)
{
  const char *path = call_path (call, error);

  return path && dice_source_use_file (&shell->dice, path, error)
         && cmd_show_rng (shell, call, error);
}

static gboolean
use_hand (Shell *shell, Call *call, GError **error)
{
  dice_source_use_generator (&shell->dice);
  shell->dice.manual = true;
  return cmd_show_rng (shell, call, error);
}

static gboolean
use_generator (Shell *shell, Call *call, GError **error)
{
  dice_source_use_generator (&shell->dice);
  return cmd_show_rng (shell, call, error)
         && (!call_has_more (call) || cmd_set_seed (shell, call, error));
}

#define ONE_GENERATOR "the only generator is `mersenne'"

const Command SET_RNG_COMMANDS[] = {
  { REFUSED ("bbs", ONE_GENERATOR) },
  { COMMAND ("file", "Take the dice from the digits of a file", use_file),
    TAKES_FILE ("dice.txt") },
  { REFUSED ("isaac", ONE_GENERATOR) },
  { COMMAND ("manual", "Type each roll, as in `3 1'", use_hand) },
  { REFUSED ("md5", ONE_GENERATOR) },
  { COMMAND ("mersenne", "Roll with the Mersenne Twister", use_generator), TAKES ("[SEED]", "7") },
  { REFUSED ("random.org", ONE_GENERATOR) },
  { 0 },
};
