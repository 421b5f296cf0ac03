#include "study/words.h"

#include <math.h>

#include "base/text.h"
#include "study/facts.h"

static WordsText G_GNUC_PRINTF (1, 2) words_of (const char *format, ...)
{
  WordsText words;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (words.text, sizeof words.text, format, arguments);
  va_end (arguments);
  return words;
}

WordsText
words_count (int count, const char *noun)
{
  return count ? words_of ("%d %s%s", count, noun, text_plural (count)) : words_of ("no %s", noun);
}

WordsText
words_number (int count)
{
  return count ? words_of ("%d", count) : words_of ("none");
}

WordsText
words_point (int point)
{
  if (point == MIDPOINT)
    return words_of ("the midpoint");
  if (point == 1 || point == BAR_POINT_OWN)
    return words_of ("the %s point", point == 1 ? "ace" : "bar");
  return words_of ("the %d point", point);
}

WordsText
words_lead (int lead)
{
  return lead ? words_of ("%s %s", words_count (ABS (lead), "pip").text,
                          lead > 0 ? "ahead" : "behind")
              : words_of ("level");
}

WordsText
words_board (int points)
{
  return points < HOME_POINTS ? words_of ("a %d-point board", points) : words_of ("a closed board");
}

WordsText
words_prime (int points)
{
  if (points < SHORTEST_PRIME)
    return words_of ("%d points in a row", points);
  return points < HOME_POINTS ? words_of ("a %d-point prime", points) : words_of ("a full prime");
}

WordsText
words_percent (double chance)
{
  return words_of ("%.*f%%", fabs (chance) < 0.0995, 100 * fabs (chance));
}

char *
words_list (const GPtrArray *items, const char *word)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      if (i > 0 && i + 1 == items->len)
        g_string_append_printf (list, " %s ", word);
      else if (i > 0)
        g_string_append (list, ", ");
      g_string_append (list, items->pdata[i]);
    }
  return g_string_free (list, FALSE);
}
