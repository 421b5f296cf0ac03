#include "shell/play/dice.h"

#include <string.h>

#include "base/error.h"
#include "shell/lines.h"

void
dice_source_init (DiceSource *dice)
{
  *dice = (DiceSource){ .generator = g_rand_new () };
  dice_source_seed (dice, g_rand_int (dice->generator));
}

void
dice_source_clear (DiceSource *dice)
{
  dice_source_use_generator (dice);
  g_clear_pointer (&dice->generator, g_rand_free);
}

void
dice_source_seed (DiceSource *dice, guint32 seed)
{
  dice->seed = seed;
  g_rand_set_seed (dice->generator, seed);
}

void
dice_source_use_generator (DiceSource *dice)
{
  if (dice->listed)
    g_string_free (g_steal_pointer (&dice->listed), TRUE);
  dice->manual = false;
}

gboolean
dice_source_use_file (DiceSource *dice, const char *path, GError **error)
{
  g_autofree char *text = lines_read_whole (path, error);
  g_autoptr (GString) digits = g_string_new (NULL);

  if (!text)
    return FALSE;
  for (const char *c = text; *c; c++)
    if (*c >= '1' && *c <= '6')
      g_string_append_c (digits, *c);
  if (digits->len == 0)
    return error_set (error, TABLA_ERROR_INVALID, "%s holds no digit from 1 to 6", path);
  dice_source_use_generator (dice);
  dice->listed = g_steal_pointer (&digits);
  dice->next_listed = 0;
  return TRUE;
}

int
dice_source_throw (DiceSource *dice)
{
  const guint32 share = G_MAXUINT32 / 6;
  guint32 face;

  if (dice->listed)
    return dice->listed->str[dice->next_listed++ % dice->listed->len] - '0';
  /* The few numbers beyond six equal shares would favour a face, so they are drawn again. */
  do
    face = g_rand_int (dice->generator) / share;
  while (face >= 6);
  return (int) face + 1;
}

bool
dice_source_only_doubles (const DiceSource *dice)
{
  const GString *listed = dice->listed;

  for (gsize i = 0; listed && i < listed->len; i++)
    {
      gsize first = dice->next_listed + 2 * i;

      if (listed->str[first % listed->len] != listed->str[(first + 1) % listed->len])
        return false;
    }
  return listed != NULL;
}

int
dice_first_typed (const char *text)
{
  return text[strcspn (text, "123456")] - '0';
}
