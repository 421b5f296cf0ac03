#include "formats/losses.h"

#include "base/text.h"

enum
{
  NOMINAL_CUBE_LIMIT = 1024, /* what programs write where there is none */
};

typedef struct
{
  char *subject; /* the phrase without its count, by which a loss is known again */
  guint64 count;
  char *phrase;
} FormatLoss;

struct Losses
{
  GArray *list;
};

Losses *
losses_new (void)
{
  Losses *losses = g_new (Losses, 1);

  losses->list = g_array_new (FALSE, FALSE, sizeof (FormatLoss));
  return losses;
}

static FormatLoss *
loss_at (const Losses *losses, guint index)
{
  return &g_array_index (losses->list, FormatLoss, index);
}

void
losses_free (Losses *losses)
{
  for (guint i = 0; i < losses->list->len; i++)
    {
      g_free (loss_at (losses, i)->subject);
      g_free (loss_at (losses, i)->phrase);
    }
  g_array_unref (losses->list);
  g_free (losses);
}

guint
losses_length (const Losses *losses)
{
  return losses->list->len;
}

const char *
losses_phrase (const Losses *losses, guint index)
{
  return loss_at (losses, index)->phrase;
}

static FormatLoss *
ensure_loss (Losses *losses, const char *subject)
{
  for (guint i = 0; i < losses->list->len; i++)
    if (g_str_equal (loss_at (losses, i)->subject, subject))
      return loss_at (losses, i);

  FormatLoss loss = { g_strdup (subject), 0, g_strdup (subject) };

  g_array_append_val (losses->list, loss);
  return loss_at (losses, losses->list->len - 1);
}

void
losses_add (Losses *losses, const char *format, ...)
{
  va_list arguments;

  if (!losses)
    return;
  va_start (arguments, format);
  g_autofree char *phrase = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ensure_loss (losses, phrase);
}

/* Several records add up to one phrase. */
static void
add_counted (Losses *losses, const char *prefix, guint64 count, const char *noun)
{
  if (!losses || count == 0)
    return;

  g_autofree char *subject = g_strconcat (prefix, noun, NULL);
  FormatLoss *loss = ensure_loss (losses, subject);

  loss->count += count;
  g_free (loss->phrase);
  loss->phrase = g_strdup_printf ("%s%" G_GUINT64_FORMAT " %s%s", prefix, loss->count, noun,
                                  text_plural ((gint64) loss->count));
}

void
losses_add_count (Losses *losses, guint count, const char *noun)
{
  add_counted (losses, "", count, noun);
}

const char *
losses_name_placeholder (Losses *losses, int side)
{
  const char *placeholder = side == 0 ? "Left" : "Right";

  losses_add (losses, "an empty name, which has become \"%s\"", placeholder);
  return placeholder;
}

void
losses_add_cube_limit (Losses *losses, int limit)
{
  if (limit > 0 && limit < NOMINAL_CUBE_LIMIT)
    losses_add (losses, "the cube limit of %d", limit);
}

void
losses_add_variations (Losses *losses, const Record *record)
{
  add_counted (losses, "the variations of ", (guint64) record->variations_left_out, "game");
}

void
losses_add_annotations (Losses *losses, const Record *record, guint first_game)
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
