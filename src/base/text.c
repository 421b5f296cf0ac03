#include "base/text.h"

#include <stdbool.h>
#include <string.h>

enum
{
  LONGEST_GUESS = 64,
};

/* These would reorder the rest of the line. */
static bool
overrides_direction (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* Takes the next character from *TEXT, in its safe form. */
static gunichar
take_safe (const char **text)
{
  gunichar c = g_utf8_get_char_validated (*text, -1);

  if (!g_unichar_validate (c))
    {
      *text += 1;
      return REPLACEMENT_CHARACTER;
    }
  *text = g_utf8_next_char (*text);
  if (c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029)
    return ' ';
  return g_unichar_iscntrl (c) || overrides_direction (c) ? REPLACEMENT_CHARACTER : c;
}

static int
character_width (gunichar c)
{
  if (g_unichar_iszerowidth (c))
    return 0;
  return g_unichar_iswide (c) ? 2 : 1;
}

char *
text_safe (const char *text)
{
  GString *safe = g_string_new (NULL);

  while (text && *text)
    g_string_append_unichar (safe, take_safe (&text));
  return g_string_free (safe, FALSE);
}

int
text_width (const char *text)
{
  int width = 0;

  while (text && *text)
    width += character_width (take_safe (&text));
  return width;
}

static void
append_blanks (GString *out, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append_c (out, ' ');
}

static void
append_cut (GString *out, const char *text, int width)
{
  int room = width - 1;

  while (*text)
    {
      gunichar c = take_safe (&text);

      if (character_width (c) > room)
        break;
      room -= character_width (c);
      g_string_append_unichar (out, c);
    }
  g_string_append (out, "…");
  append_blanks (out, room);
}

void
text_append_cell (GString *out, const char *text, int width, Alignment alignment)
{
  g_autofree char *safe = text_safe (text);
  int padding = width - text_width (safe);

  if (width <= 0)
    return;
  if (padding < 0)
    {
      append_cut (out, safe, width);
      return;
    }
  append_blanks (out, alignment == ALIGN_RIGHT ? padding : 0);
  g_string_append (out, safe);
  append_blanks (out, alignment == ALIGN_LEFT ? padding : 0);
}

void
text_append_wrapped (GString *out, const char *text, int indent, int width)
{
  const char *line_break = strrchr (out->str, '\n');
  int column = text_width (line_break ? line_break + 1 : out->str);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word; word++)
    {
      int gap = word != words;

      if (gap && column + gap + text_width (*word) > width)
        {
          g_string_append_c (out, '\n');
          gap = indent;
          column = 0;
        }
      append_blanks (out, gap);
      g_string_append (out, *word);
      column += gap + text_width (*word);
    }
  g_string_append_c (out, '\n');
}

static bool
same_letter (char a, char b)
{
  return g_ascii_tolower (a) == g_ascii_tolower (b);
}

/* Letters to insert, delete, change or exchange with their neighbour. */
static int
edit_distance (const char *a, int a_length, const char *b, int b_length)
{
  int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = { { 0 } };

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        if (i == 0 || j == 0)
          {
            cost[i][j] = i + j;
            continue;
          }
        int best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;

        best = MIN (best, cost[i - 1][j - 1] + !same_letter (a[i - 1], b[j - 1]));
        if (i > 1 && j > 1 && same_letter (a[i - 1], b[j - 2]) && same_letter (a[i - 2], b[j - 1]))
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }
  return cost[a_length][b_length];
}

const char *
text_nearest (const char *word, const char *const *candidates)
{
  int length = (int) strnlen (word, LONGEST_GUESS);
  int tolerance = MIN (1 + (length - 1) / 4, 3);
  int least = tolerance + 1;
  const char *nearest = NULL;

  for (; *candidates; candidates++)
    {
      int distance
          = edit_distance (word, length, *candidates, (int) strnlen (*candidates, LONGEST_GUESS));

      if (length >= 3 && g_str_has_prefix (*candidates, word))
        distance = MIN (distance, tolerance);
      if (distance < least)
        {
          least = distance;
          nearest = *candidates;
        }
    }
  return nearest;
}
