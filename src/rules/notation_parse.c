#include <string.h>

#include "base/error.h"
#include "rules/notation.h"

enum
{
  NO_PLACE = -1,
};

static const char *
skip_any (const char *text, const char *characters)
{
  while (*text && strchr (characters, *text))
    text++;
  return text;
}

static const char *
skip_blanks (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static const char *
skip_separators (const char *text)
{
  while (g_ascii_isspace (*text) || *text == ',' || *text == ';' || *text == '.')
    text++;
  return text;
}

static bool
take_word (const char **text, const char *word)
{
  size_t length = strlen (word);

  if (g_ascii_strncasecmp (*text, word, length) != 0)
    return false;
  *text += length;
  return true;
}

static int
take_place (const char **text)
{
  const char *end = *text;
  int place = 0;

  if (!g_ascii_isdigit (*end))
    {
      if (take_word (text, "bar") || take_word (text, "b"))
        return BAR;
      return take_word (text, "off") || take_word (text, "o") ? OFF : NO_PLACE;
    }
  while (g_ascii_isdigit (*end) && place <= BAR)
    place = 10 * place + *end++ - '0';
  if (place > BAR)
    return NO_PLACE;
  *text = end;
  return place;
}

static bool
take_link (const char **text)
{
  const char *next = skip_blanks (*text);

  if (*next == '/' || *next == '-')
    next++;
  else if (*next == '\0' || g_ascii_isdigit (*next) || !take_word (&next, "–"))
    return false;
  *text = skip_blanks (next);
  return true;
}

static bool
take_stars (const char **text)
{
  const char *next = skip_blanks (*text);

  if (*next != '*')
    return false;
  *text = skip_any (next, "*");
  return true;
}

/* The N of "(N)", or 1. */
static int
take_repeats (const char **text)
{
  const char *next = skip_blanks (*text);

  if (next[0] != '(' || next[1] < '1' || next[1] > '9' || next[2] != ')')
    return 1;
  *text = next + 3;
  return next[1] - '0';
}

static gboolean
add_step (WrittenPlay *written, WrittenStep step, GError **error)
{
  if (step.from == OFF && step.to == OFF)
    return TRUE;
  if (written->length == MAX_WRITTEN_STEPS)
    return error_set (error, TABLA_ERROR_INVALID, "the play has more than %d steps",
                      MAX_WRITTEN_STEPS);
  written->steps[written->length++] = step;
  return TRUE;
}

static gboolean
refuse_place (const char *text, GError **error)
{
  if (!*text)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the play's last step has no end; write a step as 13/7, bar/22 or 6/off");
  return error_set (error, TABLA_ERROR_INVALID,
                    "'%.*s' is not a point from 1 to 24, 'bar' or 'off'",
                    (int) MIN (1 + strcspn (text + 1, " /-"), 20), text);
}

/* One checker's way, such as 24/18/13, with its hits and repeats. */
static gboolean
take_chain (const char **text, WrittenPlay *written, GError **error)
{
  int first = written->length;
  int from = take_place (text);

  if (from == NO_PLACE)
    return refuse_place (*text, error);
  if (!take_link (text))
    *text = skip_blanks (*text);
  do
    {
      int to = take_place (text);

      if (to == NO_PLACE)
        return refuse_place (*text, error);
      if (!add_step (written, (WrittenStep){ (uint8_t) from, (uint8_t) to, take_stars (text) },
                     error))
        return FALSE;
      from = to;
    }
  while (take_link (text));

  int end = written->length;
  int repeats = take_repeats (text);

  if (take_stars (text) && end > first)
    written->steps[end - 1].hit = true;
  for (int i = 0; i < (repeats - 1) * (end - first); i++)
    {
      WrittenStep step = written->steps[first + i];

      if (!add_step (written, (WrittenStep){ step.from, step.to, false }, error))
        return FALSE;
    }
  return TRUE;
}

static bool
says_no_move (const char *text)
{
  static const char *const PHRASES[] = { "cannot move", "can't move", "no move", "no play" };

  for (size_t i = 0; i < G_N_ELEMENTS (PHRASES); i++)
    if (take_word (&text, PHRASES[i]))
      return !*skip_separators (text);
  return false;
}

gboolean
notation_parse (const char *text, WrittenPlay *written, GError **error)
{
  *written = (WrittenPlay){ 0 };
  text = skip_separators (text);
  if (g_ascii_isalpha (*text) && says_no_move (text))
    return TRUE;
  for (; *text; text = skip_separators (text))
    if (!take_chain (&text, written, error))
      return FALSE;
  return TRUE;
}

static bool
is_die (char c)
{
  return c >= '1' && c <= '6';
}

gboolean
notation_parse_dice (const char *text, Dice *dice, GError **error)
{
  const char *first = skip_blanks (text);
  const char *second = *first ? skip_any (first + 1, " \t-,") : first;

  if (!is_die (*first) || !is_die (*second) || *skip_any (second + 1, ": \t\r\n"))
    return error_set (error, TABLA_ERROR_INVALID,
                      "'%.20s' is not a roll; write two dice from 1 to 6, as 31 or 3-1", text);
  *dice = dice_of (*first - '0', *second - '0');
  return TRUE;
}
