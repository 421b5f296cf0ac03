#include "ids/ids.h"

#include <string.h>

#include "base/error.h"
#include "rules/stakes.h"

#define XGID_BOARD_DIGITS "-" G_CSET_A_2_Z G_CSET_a_2_z
#define DECORATION " \t\r\n\"'`<>[]().,;"

enum
{
  /* A board that is a few characters short or long is still meant as one. */
  XGID_BOARD_SLACK = 6,
  LONGEST_PASTE = 400,
};

static const char *const LABELS[] = {
  "GNU Backgammon", "Position ID", "Position-ID", "PositionID", "Match ID", "Match-ID",
  "MatchID",        "GNUbg ID",    "GNUbgID",     "XGID",       "ID:",      "ID=",
};

static size_t
label_length (const char *text)
{
  for (size_t i = 0; i < G_N_ELEMENTS (LABELS); i++)
    {
      size_t length = strlen (LABELS[i]);

      if (g_ascii_strncasecmp (text, LABELS[i], length) == 0
          && !(g_ascii_isalpha (text[length - 1]) && g_ascii_isalnum (text[length])))
        return length;
    }
  return 0;
}

static const char *
skip_labels (const char *text)
{
  for (;;)
    {
      text += strspn (text, DECORATION ":=");
      if (label_length (text) == 0)
        return text;
      text += label_length (text);
    }
}

/* Undoes what forums and word processors do: dashes for hyphens, no-break spaces, curly quotes. */
static char *
plain_text (const char *text)
{
  static const char *const CHANGES[][2] = {
    { "—", "---" }, { "–", "--" }, { "\u00a0", " " }, { "\ufeff", "" }, { "\u200b", "" },
    { "“", "\"" },  { "”", "\"" }, { "‘", "'" },      { "’", "'" },
  };
  GString *plain = g_string_new (text);

  for (size_t i = 0; i < G_N_ELEMENTS (CHANGES) && !g_str_is_ascii (plain->str); i++)
    g_string_replace (plain, CHANGES[i][0], CHANGES[i][1], 0);
  while (plain->len > 0 && strchr (DECORATION, plain->str[plain->len - 1]))
    g_string_truncate (plain, plain->len - 1);
  return g_string_free (plain, FALSE);
}

static bool
resembles_xgid (const char *text)
{
  const char *id = skip_labels (text);
  size_t board = strspn (id, XGID_BOARD_DIGITS);

  if (g_ascii_strncasecmp (text, "XGID=", strlen ("XGID=")) == 0)
    return true;
  return board >= XGID_BOARD_LENGTH - XGID_BOARD_SLACK && id[board] == ':';
}

/* The next word of *TEXT that is not a label; empty at the end. */
static char *
take_word (const char **text)
{
  const char *start = skip_labels (*text);
  size_t length = strcspn (start, DECORATION ":=");

  *text = start + length;
  return g_strndup (start, length);
}

static gboolean
read_gnubg_ids (const char *text, bool needs_board, Position *position, GError **error)
{
  g_autofree char *first = take_word (&text);
  g_autofree char *second = take_word (&text);
  bool match_first = strlen (first) == MATCH_ID_LENGTH && strlen (second) != MATCH_ID_LENGTH;

  if (!*first)
    return error_set (error, TABLA_ERROR_INVALID, "the ID is empty");
  if (*skip_labels (text))
    return error_set (error, TABLA_ERROR_INVALID,
                      "that is neither an XGID nor a Position ID with a Match ID");
  if (!*second && match_first && !needs_board)
    return match_id_parse (first, position, error);
  if (!*second)
    return position_id_parse (first, &position->board, error);
  return position_id_parse (match_first ? second : first, &position->board, error)
         && match_id_parse (match_first ? first : second, position, error);
}

static gboolean
read_any (const char *text, bool needs_board, Position *position, GError **error)
{
  if (strlen (text) > LONGEST_PASTE)
    return error_set (error, TABLA_ERROR_INVALID, "that is far too long for an ID");

  g_autofree char *plain = plain_text (text);

  if (resembles_xgid (plain))
    return xgid_parse (skip_labels (plain), position, error);
  return read_gnubg_ids (plain, needs_board, position, error);
}

gboolean
ids_parse (const char *text, Position *position, GError **error)
{
  Position read = position_new (stakes_new (0), 1);

  if (!read_any (text, true, &read, error))
    return FALSE;
  *position = read;
  return TRUE;
}

gboolean
ids_update (const char *text, Position *position, GError **error)
{
  Position read = *position;

  if (!read_any (text, false, &read, error))
    return FALSE;
  *position = read;
  return TRUE;
}

/* Words and paths of the right length are told apart by having no capital past the first letter. */
static bool
is_code (const char *text, size_t length)
{
  return strspn (text, BASE64_DIGITS) == length && strcspn (text + 1, G_CSET_A_2_Z) < length - 1;
}

bool
ids_resembles (const char *text)
{
  if (strlen (text) > LONGEST_PASTE)
    return false;

  g_autofree char *plain = plain_text (text);
  const char *id = skip_labels (plain);
  size_t length = strspn (id, BASE64_DIGITS);

  if (resembles_xgid (plain))
    return true;
  return (is_code (id, POSITION_ID_LENGTH) || is_code (id, MATCH_ID_LENGTH))
         && strchr (": \t\r\n", id[length]);
}

/* The first group of the first match of PATTERN, or NULL. */
static char *
find (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

#define CODE(length) "(?<![a-z0-9+/])[a-z0-9+/]{" #length "}(?![a-z0-9+/])"

char *
ids_find (const char *text)
{
  char *id = find ("(XGID ?[=:] ?(?:[-a-z]|–|—){10,40}(?::-?[0-9a-z]{1,6}){1,12})", text);

  if (!id)
    id = find ("(?<![-a-z])([-a-z]{26}(?::-?[0-9dbr]{1,6}){9})", text);
  if (!id)
    id = find ("(" CODE (14) ":" CODE (12) "|" CODE (12) ":" CODE (14) ")", text);
  if (id)
    return id;

  g_autofree char *board = find ("Position[- ]?ID[ :=]{1,8}(" CODE (14) ")", text);
  g_autofree char *match = find ("Match[- ]?ID[ :=]{1,8}(" CODE (12) ")", text);

  if (!board && ids_resembles (text))
    return g_strstrip (g_strdup (text));
  return board ? g_strjoin (":", board, match, NULL) : NULL;
}
