#include "study/naming.h"

#include "base/error.h"
#include "rules/verdict.h"

bool
naming_parse_away (const char *text, int away[2])
{
  g_auto (GStrv) parts
      = g_regex_split_simple ("^([1-9]\\d{0,3})-?a(?:way)?[-:, ]*([1-9]\\d{0,3})-?a(?:way)?$", text,
                              G_REGEX_RAW | G_REGEX_CASELESS, 0);

  if (g_strv_length (parts) < 3)
    return false;
  for (int i = 0; i < 2; i++)
    away[i] = (int) g_ascii_strtoll (parts[i + 1], NULL, 10);
  return true;
}

gboolean
naming_set_away (Stakes *stakes, int side, const int away[2], int length, GError **error)
{
  int shortest = MAX (away[0], away[1]);

  if (length > 0 && length < shortest)
    return error_set (error, TABLA_ERROR_USAGE, "nobody is %d-away in a match to %d", shortest,
                      length);
  stakes->match_length = MAX (length, shortest);
  stakes->score[side] = stakes->match_length - away[0];
  stakes->score[!side] = stakes->match_length - away[1];
  return TRUE;
}

gboolean
naming_play (const Position *position, const char *text, Play *play, GError **error)
{
  WrittenPlay written;

  if (!position->dice.high)
    return error_set (error, TABLA_ERROR_USAGE, "a play needs dice; give them before it, as in 31");
  if (!position_check_unfinished (position, error) || !notation_parse (text, &written, error))
    return FALSE;

  Verdict verdict = verdict_of (&position->board, position->dice, &written);

  if (verdict.rule != RULE_NONE)
    {
      g_autofree char *why = verdict_explain (&verdict, &position->board, position->dice, &written);

      return error_set (error, TABLA_ERROR_INVALID, "%s [%s]", why, rule_name (verdict.rule));
    }
  *play = verdict.play;
  return TRUE;
}

bool
naming_cube_choice (const char *text, CubeChoice *choice)
{
  static const char *const WORDS[CUBE_CHOICES][10] = {
    [CHOICE_NO_DOUBLE] = { "nodouble", "noredouble", "no", "n", "nd", "roll", "toogood",
                           "toogoodpass", "nodoubletake" },
    [CHOICE_DOUBLE] = { "double", "redouble", "d", "doubletake", "doublepass", "cash" },
    [CHOICE_TAKE] = { "take", "t", "accept" },
    [CHOICE_PASS] = { "pass", "p", "drop" },
    [CHOICE_BEAVER] = { "beaver", "b", "raccoon" },
  };
  g_autoptr (GString) letters = g_string_new (NULL);

  for (const char *c = text; *c; c++)
    if (!strchr (" -,/", *c))
      g_string_append_c (letters, g_ascii_tolower (*c));
  for (*choice = 0; *choice < CUBE_CHOICES; ++*choice)
    if (g_strv_contains (WORDS[*choice], letters->str))
      return true;
  return false;
}

gboolean
naming_play_turns (Position *position, const char *turns, GError **error)
{
  /* Commas also part the steps of a play, so only the dice tell where a turn starts. */
  g_auto (GStrv) parts
      = g_regex_split_simple ("[,;\\s]*(?<![^,;\\s])(\\d-?\\d)\\s*:\\s*", turns, G_REGEX_RAW, 0);
  guint count = g_strv_length (parts);
  Position reached = *position;

  if (count < 2 || *parts[0])
    return error_set (error, TABLA_ERROR_USAGE,
                      "each turn starts with its dice, as in '31: 8/5 6/5, 42: 8/4 6/4'");
  for (guint i = 1; i < count; i += 2)
    {
      Play play;

      position_set_turn (&reached, reached.turn);
      if (!notation_parse_dice (parts[i], &reached.dice, error)
          || !naming_play (&reached, i + 1 < count ? parts[i + 1] : "", &play, error))
        {
          g_prefix_error (error, "turn %u: ", i / 2 + 1);
          return FALSE;
        }
      position_play (&reached, &play);
    }
  *position = reached;
  return TRUE;
}
