#include "formats/mat/heading.h"

#include <string.h>

#include "base/error.h"
#include "formats/limits.h"
#include "formats/mat/scan.h"

enum
{
  /* The lengths that these give money play. */
  ENDLESS_ON_FIBS = 9999,
  ENDLESS_IN_XG = 99999,
};

const char *const MAT_PLAYER_TAGS[2] = { "Player 1", "Player 2" };
const char *const MAT_RATING_TAGS[2] = { "Player 1 Elo", "Player 2 Elo" };

static bool
ends_line (const char *text)
{
  if (!text)
    return false;
  text += strspn (text, " \t.:");
  return *text == '\0' || *text == ';' || *text == '(';
}

bool
mat_parse_length (const char *line, int *length)
{
  const char *money = scan_word (line, "money|unlimited");
  int number = 0;

  if (money)
    {
      const char *noun = scan_word (money, "session|game|games|match|play");

      if (!ends_line (noun ? noun : money))
        return false;
    }
  else
    {
      const char *rest = scan_number (line, &number);

      if (rest && *rest == '-')
        rest++;
      if (!ends_line (scan_word (scan_word (rest, "point|points|pt|pts"), "match")))
        return false;
    }
  *length = number;
  return true;
}

void
mat_apply_length (RecordRules *rules, int length)
{
  rules->match_length = length >= ENDLESS_ON_FIBS ? 0 : length;
  rules->length_unstated = false;
  rules->length_absurd = length > ENDLESS_ON_FIBS && length != ENDLESS_IN_XG;
}

bool
mat_parse_game_number (const char *line, bool alone, int *number)
{
  const char *rest = scan_number (scan_word (line, "game"), number);

  /* A player may be called "Game 1". */
  if (!rest || (*scan_blanks (rest) == ':' && strpbrk (rest, "0123456789")))
    return false;
  return !alone || ends_line (rest);
}

static bool
is_known_name (const Record *known, const char *start, const char *end)
{
  const char *names[]
      = { known->players[0], known->players[1], record_tag (known, MAT_PLAYER_TAGS[0]),
          record_tag (known, MAT_PLAYER_TAGS[1]) };
  size_t length = (size_t) (trim_end (start, end) - start);

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    if (length > 0 && names[i] && strncmp (names[i], start, length) == 0 && !names[i][length])
      return true;
  return false;
}

static void
set_name (ScoreLine *parsed, int side, const char *start, const char *end, const Record *known)
{
  char *name = copy_trimmed (start, end);
  char *comma = strrchr (name, ',');

  if (comma && !(known && is_known_name (known, name, strchr (name, '\0')))
      && strspn (comma + 1, "0123456789") >= 3
      && comma[1 + strspn (comma + 1, "0123456789.")] == '\0')
    {
      parsed->ratings[side] = g_strdup (comma + 1);
      *comma = '\0';
    }
  parsed->names[side] = name;
}

/* How like the left player's colon COLON is, or -1 if no score follows it. */
static int
colon_merit (const char *start, const char *colon, bool known_name)
{
  int score = 0;
  const char *score_end = scan_number (colon + 1, &score);

  if (!score_end)
    return -1;

  int gap = *score_end == '\t' ? 8 : (int) MIN (scan_blanks (score_end) - score_end, 8);
  int spaced = (colon == start || is_blank (colon[-1])) + is_blank (colon[1]);

  return (known_name ? 100 : 0) + (gap >= 2 ? 10 + gap : 2 * gap) + 2 * spaced;
}

bool
mat_parse_score_line (const char *line, const Record *known, ScoreLine *parsed)
{
  const char *start = scan_blanks (line);
  const char *last = strrchr (start, ':');
  const char *first = NULL;
  int best = -1;

  if (!last || !ends_line (scan_number (last + 1, &parsed->score[1])))
    return false;
  for (const char *colon = strchr (start, ':'); colon < last; colon = strchr (colon + 1, ':'))
    {
      int merit
          = colon_merit (start, colon, colon - start < 1000 && is_known_name (known, start, colon));

      if (merit > best)
        {
          best = merit;
          first = colon;
        }
    }
  if (!first)
    return false;
  parsed->colons[0] = (gsize) (first - line);
  parsed->colons[1] = (gsize) (last - line);
  set_name (parsed, 0, start, first, known);
  set_name (parsed, 1, scan_number (first + 1, &parsed->score[0]), last, known);
  return true;
}

bool
mat_parse_names (const char *line, ScoreLine *parsed)
{
  const char *start = scan_blanks (line);
  const char *end = trim_end (start, start + strlen (start));
  const char *split = NULL;
  ptrdiff_t widest = 0;

  for (const char *c = start; c < end; c++)
    {
      const char *gap_end = scan_blanks (c);
      ptrdiff_t width = gap_end - c + (*c == '\t');

      if (width > widest)
        {
          widest = width;
          split = c;
        }
      c = gap_end;
    }
  if (!split)
    return false;
  set_name (parsed, 0, start, split, NULL);
  set_name (parsed, 1, split, end, NULL);
  return true;
}

/* A tag may have given a name its colons back. */
static bool
is_same_name (const char *written, const char *name)
{
  while (*name && (*written == *name || (*written == '_' && *name == ':')))
    written++, name++;
  return *written == *name;
}

bool
score_line_is_swapped (const ScoreLine *parsed, const Record *record)
{
  return !is_same_name (parsed->names[0], record->players[0])
         && is_same_name (parsed->names[0], record->players[1])
         && is_same_name (parsed->names[1], record->players[0]);
}

void
score_line_clear (ScoreLine *parsed)
{
  for (int side = 0; side < 2; side++)
    {
      g_clear_pointer (&parsed->names[side], g_free);
      g_clear_pointer (&parsed->ratings[side], g_free);
    }
}

bool
mat_parse_tag (const char *text, char **key, char **value)
{
  const char *open = scan_blanks (text);
  const char *close = *open == '[' ? strrchr (open, ']') : NULL;

  if (!close)
    return false;

  g_autofree char *inside = copy_trimmed (open + 1, close);
  g_autoptr (GString) body = g_string_new (inside);

  /* What a word processor makes of quotes. */
  g_string_replace (body, " “", " \"", 1);
  if (g_str_has_suffix (body->str, "”"))
    g_string_append_c (g_string_truncate (body, body->len - strlen ("”")), '"');

  const char *quote = strchr (body->str, '"');
  const char *key_end = quote ? quote : strchr (body->str, ' ');
  const char *end = body->str + body->len;

  if (!key_end || key_end == body->str)
    return false;
  if (quote && end - 1 > quote && end[-1] == '"')
    end--;
  *key = copy_trimmed (body->str, key_end);
  *value = copy_trimmed (key_end + 1, end);
  return true;
}

static Stated
parse_switch (const char *value)
{
  if (scan_word (value, "on|yes|true") || *value == '1')
    return STATED_ON;
  return scan_word (value, "off|no|false") || *value == '0' ? STATED_OFF : UNSTATED;
}

static gboolean
apply_variation (RecordRules *rules, const char *value, GError **error)
{
  static const char *const other_games[] = { "hyper", "long", "nard", "plakoto", "fevga", "acey" };
  g_autofree char *name = g_ascii_strdown (value, -1);

  for (size_t i = 0; i < G_N_ELEMENTS (other_games); i++)
    if (strstr (name, other_games[i]))
      return error_set (error, TABLA_ERROR_UNSUPPORTED,
                        "the variation is \"%.40s\", and only backgammon and Nackgammon are read",
                        value);

  rules->nackgammon = strstr (name, "nack") != NULL;
  return TRUE;
}

gboolean
mat_apply_tag (Record *record, const char *key, const char *value, GError **error)
{
  RecordRules *rules = &record->rules;

  if (g_ascii_strcasecmp (key, "Variation") == 0)
    return apply_variation (rules, value, error);
  if (g_ascii_strcasecmp (key, "Crawford") == 0)
    rules->crawford = parse_switch (value);
  else if (g_ascii_strcasecmp (key, "Jacoby") == 0)
    rules->jacoby = parse_switch (value);
  else if (g_ascii_strcasecmp (key, "Beaver") == 0 || g_ascii_strcasecmp (key, "Beavers") == 0)
    rules->beavers = parse_switch (value);
  else if (g_ascii_strcasecmp (key, "CubeLimit") == 0)
    scan_number (value, &rules->cube_limit);
  else if (g_ascii_strcasecmp (key, "matchtitle") == 0)
    record_set_tag (record, "Event", value);
  else if (*value)
    record_set_tag (record, key, value);
  return limit_check (record->tags->len, MAX_TAGS, "tags in a match", error);
}

char *
mat_column_name (const char *name)
{
  return g_strdelimit (g_strdup (name), ":", '_');
}

static bool
tags_name_sides (const Record *record, int first_side)
{
  for (int tag = 0; tag < 2; tag++)
    {
      const char *name = record_tag (record, MAT_PLAYER_TAGS[tag]);
      const char *player = record->players[tag ^ first_side];
      g_autofree char *in_column = mat_column_name (name ? name : "");

      if (g_strcmp0 (name, player) != 0 && strcmp (in_column, player) != 0)
        return false;
    }
  return true;
}

void
mat_absorb_player_tags (Record *record)
{
  int first_side = tags_name_sides (record, 0) ? 0 : 1;

  if (!tags_name_sides (record, first_side))
    return;
  for (int tag = 0; tag < 2; tag++)
    {
      char **rating = &record->ratings[tag ^ first_side];

      if (!*rating)
        *rating = g_strdup (record_tag (record, MAT_RATING_TAGS[tag]));
      record_set_player (record, tag ^ first_side, record_tag (record, MAT_PLAYER_TAGS[tag]));
      record_set_tag (record, MAT_PLAYER_TAGS[tag], NULL);
      record_set_tag (record, MAT_RATING_TAGS[tag], NULL);
    }
}
