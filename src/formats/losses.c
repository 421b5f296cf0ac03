#include "formats/losses.h"

#include <string.h>

#include "base/text.h"

void
losses_add (GPtrArray *losses, const char *format, ...)
{
  va_list arguments;

  if (!losses)
    return;
  va_start (arguments, format);
  g_autofree char *phrase = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (losses, phrase, g_str_equal, NULL))
    g_ptr_array_add (losses, g_steal_pointer (&phrase));
}

/* The count in PHRASE, if that is PREFIX, a count and NOUN; else 0. */
static guint64
count_in (const char *phrase, const char *prefix, const char *noun)
{
  char *rest = NULL;
  guint64 count = 0;

  if (g_str_has_prefix (phrase, prefix))
    count = g_ascii_strtoull (phrase + strlen (prefix), &rest, 10);
  return count > 0 && g_str_has_prefix (rest + 1, noun) ? count : 0;
}

/* Several records add up to one phrase. */
static void
add_counted (GPtrArray *losses, const char *prefix, guint64 count, const char *noun)
{
  if (!losses || count == 0)
    return;
  for (guint i = 0; i < losses->len; i++)
    if (count_in (losses->pdata[i], prefix, noun) > 0)
      {
        count += count_in (losses->pdata[i], prefix, noun);
        g_ptr_array_remove_index (losses, i);
        break;
      }
  losses_add (losses, "%s%" G_GUINT64_FORMAT " %s%s", prefix, count, noun,
              text_plural ((gint64) count));
}

void
losses_add_count (GPtrArray *losses, guint count, const char *noun)
{
  add_counted (losses, "", count, noun);
}

const char *
losses_name_placeholder (GPtrArray *losses, int side)
{
  const char *placeholder = side == 0 ? "Left" : "Right";

  losses_add (losses, "an empty name, which has become \"%s\"", placeholder);
  return placeholder;
}

void
losses_add_annotations (GPtrArray *losses, const Record *record, guint first_game)
{
  guint analysed = 0;
  guint comments = record->comment != NULL;
  guint marks = 0;

  for (guint g = first_game; g < record->games->len; g++)
    {
      const Game *game = record_game (record, g);

      comments += game->comment != NULL;
      for (guint a = 0; a < game->actions->len; a++)
        {
          const Action *action = game_action (game, a);

          analysed += action->analysis != NULL;
          comments += action->comment != NULL;
          marks += (action->play_mark != MARK_NONE) + (action->cube_mark != MARK_NONE)
                   + (action->luck_mark != MARK_NO_LUCK);
        }
    }
  add_counted (losses, "the analysis of ", analysed, "move");
  losses_add_count (losses, comments, "comment");
  losses_add_count (losses, marks, "mark");
}
