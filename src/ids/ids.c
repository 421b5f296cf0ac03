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
  LONGEST_LABEL = 24, /* with the blanks after it */
};

static const char *const LABELS[] = {
  "GNU Backgammon", "Position ID", "Position-ID", "PositionID", "Match ID", "Match-ID", "MatchID",
  "GNUbg ID",       "GNUbgID",     "XGID",        "OGID",       "ID:",      "ID=",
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

/* The OGID in TEXT, past its label; or NULL. */
static const char *
as_ogid (const char *text)
{
  const char *start = text + strspn (text, DECORATION);

  /* Without White's checkers it starts with a colon. */
  if (ogid_resembles (start))
    return start;
  if (g_ascii_strncasecmp (start, "OGID=", strlen ("OGID=")) == 0)
    return start + strlen ("OGID=") + strspn (start + strlen ("OGID="), " ");
  return ogid_resembles (skip_labels (text)) ? skip_labels (text) : NULL;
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

  if (as_ogid (plain))
    return ogid_parse (as_ogid (plain), position, error);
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

  if (resembles_xgid (plain) || as_ogid (plain))
    return true;
  return (is_code (id, POSITION_ID_LENGTH) || is_code (id, MATCH_ID_LENGTH))
         && strchr (": \t\r\n", id[length]);
}

#define CODE(length) "(?<![a-z0-9+/])[a-z0-9+/]{" #length "}(?![a-z0-9+/])"
/* An XGID's last field may be empty. */
#define XGID_REST(field, count) "(?:(?::" field "){8}:(?![-0-9a-z])|(?::" field ")" count ")"

typedef enum
{
  FIND_LABELLED_XGID,
  FIND_XGID,
  FIND_OGID,
  FIND_GNUBG_ID,
  FIND_POSITION_ID,
  FIND_MATCH_ID,
  FIND_KINDS,
} Sought;

static const char *const PATTERNS[FIND_KINDS] = {
  [FIND_LABELLED_XGID]
  = "(XGID ?[=:] ?(?:[-a-z]|–|—){10,40}" XGID_REST ("-?[0-9a-z]{1,6}", "{1,12}") ")",
  [FIND_XGID] = "(?<![-a-z])([-a-z]{26}" XGID_REST ("-?[0-9dbr]{1,6}", "{9}") ")",
  [FIND_OGID] = "(?<![0-9a-z])(?-i)([0-9a-p]{1,15}:[0-9a-p]{1,15}:[NWBD][0-9]{1,2}[NOTP](?::[0-9A-"
                "Z]{0,6}){0,8})(?![0-9a-zA-Z])",
  [FIND_GNUBG_ID] = "(" CODE (14) ":" CODE (12) "|" CODE (12) ":" CODE (14) ")",
  [FIND_POSITION_ID] = "Position[- ]?ID[ :=]{1,8}(" CODE (14) ")",
  [FIND_MATCH_ID] = "Match[- ]?ID[ :=]{1,8}(" CODE (12) ")",
};

/* The first of its kind in TEXT, or NULL. */
static char *
find (Sought kind, const char *text)
{
  /* Compiling takes far longer than a search of a paste. */
  static GRegex *compiled[FIND_KINDS];
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&compiled[kind]))
    g_once_init_leave (&compiled[kind],
                       g_regex_new (PATTERNS[kind], G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (compiled[kind], text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static bool
may_hold_id (const char *word, size_t length)
{
  for (size_t i = 0; length < MATCH_ID_LENGTH && i + 2 < length; i++)
    if (word[i] == ':' && g_ascii_isupper (word[i + 1]) && g_ascii_isdigit (word[i + 2]))
      return true;
  return length >= MATCH_ID_LENGTH;
}

/* The words of TEXT that could be IDs, each with what comes before it and could be its label. Prose
 * has few, and searching all of it would be slow. */
static GString *
condense (const char *text)
{
  GString *words = g_string_new (NULL);
  const char *unseen = text;

  for (const char *word = text; *(word += strspn (word, " \t\n"));)
    {
      size_t length = strcspn (word, " \t\n");

      if (may_hold_id (word, length))
        {
          const char *label = word - MIN (word - unseen, LONGEST_LABEL);

          /* A line break stands for what is left out. */
          g_string_append_len (words, "\n", label > unseen);
          unseen = word + length;
          g_string_append_len (words, label, unseen - label);
        }
      word += length;
    }
  return words;
}

char *
ids_find (const char *text)
{
  g_autoptr (GString) words = condense (text);

  for (Sought kind = 0; kind < FIND_POSITION_ID && strchr (words->str, ':'); kind++)
    {
      char *id = find (kind, words->str);

      if (id)
        return id;
    }

  g_autofree char *board = words->len > 0 ? find (FIND_POSITION_ID, words->str) : NULL;
  g_autofree char *match = board ? find (FIND_MATCH_ID, words->str) : NULL;

  if (!board && ids_resembles (text))
    return g_strstrip (g_strdup (text));
  return board ? g_strjoin (":", board, match, NULL) : NULL;
}
