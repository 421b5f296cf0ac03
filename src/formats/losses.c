#include "formats/losses.h"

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

void
losses_add_count (GPtrArray *losses, guint count, const char *noun)
{
  if (count > 0)
    losses_add (losses, "%u %s%s", count, noun, text_plural (count));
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
  if (analysed > 0)
    losses_add (losses, "the analysis of %u move%s", analysed, text_plural (analysed));
  losses_add_count (losses, comments, "comment");
  losses_add_count (losses, marks, "mark");
}
