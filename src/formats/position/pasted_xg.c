/* The text that eXtreme Gammon copies: the XGID, the names, a board, and the analysis. */
#include <math.h>
#include <string.h>

#include "formats/position/pasted.h"
#include "formats/position/xg_text.h"
#include "formats/xg/levels.h"
#include "rules/stakes.h"

#define PROGRAM "eXtreme Gammon"
#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹"

enum
{
  ROW_NO_DOUBLE,
  ROW_TAKE,
  ROW_PASS,
  CUBE_ROW_COUNT,
};

/* "X:Ann   O:Bob". A web page may have left one blank of the three. */
static bool
parse_names (const char *line, char *names[2])
{
  const char *o = g_str_has_prefix (line, "X:") ? strstr (line, "  O:") : NULL;

  if (!o && g_str_has_prefix (line, "X:"))
    o = g_strrstr (line, " O:");
  if (!o)
    return false;
  names[0] = g_strstrip (g_strndup (line + 2, (gsize) (o - line) - 2));
  names[1] = g_strstrip (g_strdup (strchr (o, ':') + 1));
  return true;
}

/* "Pip count  X: 111  O: 52 X-O: 3-6/7" */
static void
find_pips (char **lines, int pips[2])
{
  for (; *lines && pips[0] < 0; lines++)
    {
      const char *x = strstr (*lines, " X: ");
      const char *o = x ? strstr (x, " O: ") : NULL;

      if (o)
        {
          pips[0] = (int) MIN (g_ascii_strtoull (x + strlen (" X: "), NULL, 10), G_MAXINT);
          pips[1] = (int) MIN (g_ascii_strtoull (o + strlen (" O: "), NULL, 10), G_MAXINT);
        }
    }
}

static bool
read_names (const Paste *paste)
{
  char *names[3] = { NULL };
  int pips[2] = { -1, -1 };
  char **line = paste->after;

  while (*line && !parse_names (*line, names))
    line++;
  if (!*line)
    return false;
  find_pips (line + 1, pips);
  pasted_name_players (paste, names, pips, paste->position->turn);
  g_free (names[0]);
  g_free (names[1]);
  return true;
}

/* The first word that starts with a lone digit gives it, as in "3-ply". */
static int
plies_of_label (const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    if (*at >= '1' && *at <= '7' && (at == start || at[-1] == ' ') && !g_ascii_isdigit (at[1]))
      return *at - '1';
  return XG_PLIES_OF_SPECIAL_LEVELS;
}

static bool
is_chances (const char *line, Figures *figures)
{
  if (!line || !strchr (line, '%'))
    return false;
  *figures = pasted_figures (line, NULL);
  return figures->count == 3 && figures->percents == 3;
}

/* From the player's line at LINE and the opponent's after it. Gives the line after those, or NULL.
 */
static char **
read_chances (char **line, Chances *chances)
{
  Figures own;
  Figures other;

  if (!is_chances (*line, &own) || !is_chances (*(line = pasted_skip_empty (line + 1)), &other))
    return NULL;
  *chances = pasted_chances (own.values, other.values, 100);
  return line + 1;
}

/* The standard error that LINE gives as an interval, or 0. */
static float
error_of (const char *line)
{
  const char *mark = line ? strstr (line, "±") : NULL;

  return mark ? (float) fabs (pasted_figures (mark, NULL).values[0]) / XG_STANDARD_ERRORS : 0;
}

static gsize
superscripts_at (const char *text)
{
  const char *end = text;

  while ((guchar) *end >= 0x80 && g_utf8_strchr (SUPERSCRIPTS, -1, g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return (gsize) (end - text);
}

/* TEXT is as in "1296 Games rolled", and the settings follow from the line NEXT on. */
static bool
read_rollout (const char *text, char **next, Valuation *value)
{
  char *end = NULL;
  guint64 trials = g_ascii_strtoull (text, &end, 10);

  if (end == text || trials == 0 || trials > G_MAXINT || *end != ' ')
    return false;
  value->trials = (int) trials;
  for (int i = 0, depths = 0; i < 3 && *next && **next && superscripts_at (*next) == 0; i++, next++)
    {
      const char *colon = strchr (*next, ':');

      if (g_str_has_prefix (*next, XG_TEXT_TRUNCATION))
        value->truncation = (int) MIN (
            g_ascii_strtoull (*next + strlen (XG_TEXT_TRUNCATION), NULL, 10), G_MAXINT16);
      else if (colon && g_ascii_isdigit (colon[1 + (colon[1] == ' ')]) && strchr (colon, '-')
               && depths++ == 0)
        value->plies = plies_of_label (colon + 1, colon + strlen (colon));
    }
  return true;
}

/* A level such as "Rollout¹" refers to one of FOOTNOTES, which has the line of each mark. */
static void
read_level (const char *start, const char *end, GHashTable *footnotes, Valuation *value)
{
  value->plies = plies_of_label (start, end);
  while (start < end && superscripts_at (start) == 0)
    start = g_utf8_next_char (start);

  g_autofree char *mark = g_strndup (start, start < end ? superscripts_at (start) : 0);
  char **note = g_hash_table_lookup (footnotes, mark);

  if (note)
    read_rollout (*note + strlen (mark), note + 1, value);
}

/* "2. 4-ply   19/18 3/1   eq:-0.556 (-0.065)" at LINE, and its chances. Gives the line after them,
   or NULL. */
static char **
read_play (const Paste *paste, char **line, const char *level, GHashTable *footnotes,
           RankedPlay *ranked)
{
  const char *label = strrchr (level, ':');
  Figures equity = pasted_figures (label ? label : "", NULL);

  if (equity.count != 1)
    return NULL;
  while (label > level && !g_ascii_isspace (label[-1]))
    label--;

  const char *play = pasted_find_play (level, label);

  *ranked = (RankedPlay){ .value = { .equity = (float) equity.values[0], .cubeless = NAN } };
  line = read_chances (pasted_skip_empty (line + 1), &ranked->value.chances);
  if (!line || !pasted_parse_play (paste, play, label, &ranked->play))
    return NULL;
  read_level (level, play, footnotes, &ranked->value);
  ranked->value.error = ranked->value.trials > 0 ? error_of (*line) : 0;
  return line;
}

/* The list ends at the first play that is cut short or does not fit the position. Gives the last
   line that belongs to it, or NULL. */
static char **
read_plays (const Paste *paste)
{
  g_autoptr (GHashTable) footnotes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char **last_note = NULL;
  char **last = NULL;
  int count = 0;

  for (char **line = paste->after; *line; line++)
    if (superscripts_at (*line) > 0)
      g_hash_table_insert (footnotes, g_strndup (*line, superscripts_at (*line)), last_note = line);
  for (char **line = paste->after; *line; line++)
    {
      int rank = 0;
      const char *level = pasted_skip_rank (*line, &rank);
      RankedPlay ranked;

      if (!level || !strchr (level, ':'))
        continue;

      char **next = rank > count ? read_play (paste, line, level, footnotes, &ranked) : NULL;

      if (!next)
        break;
      g_array_append_val (action_ensure_analysis (pasted_action (paste))->plays, ranked);
      count = rank;
      last = next - 1;
    }
  return last && last_note > last ? last_note : last;
}

/* Reads up to three rows such as "No double: +0.580 (-0.109)", and the cubeless equity before them.
 *LINE becomes the last row. */
static int
read_cube_rows (char ***line, float rows[CUBE_ROW_COUNT], float *cubeless)
{
  int count = 0;

  for (char **at = *line; *at && count < CUBE_ROW_COUNT; at++)
    {
      const char *equals = strchr (*at, '=');
      const char *label_end = equals ? equals : strrchr (*at, ':');
      Figures figures = pasted_figures (label_end ? label_end : "", NULL);

      if (equals && figures.count > 0 && count == 0)
        *cubeless = (float) figures.values[0];
      else if (figures.count == 1 && figures.signs == 1)
        {
          rows[count++] = (float) figures.values[0];
          *line = at;
        }
      else if (count > 0 && **at)
        break;
    }
  return count;
}

/* The verdict follows the rows, and then a rollout's settings. Gives the last line of those. */
static char **
read_cube_rollout (char **row, CubeValuation *cube)
{
  char **verdict = pasted_skip_empty (row + 1);
  char **line = verdict;

  if (!*verdict || strstr (*verdict, PROGRAM))
    return row;
  while (*line && **line)
    line++;
  line = pasted_skip_empty (line);
  if (!*line || !g_str_has_suffix (*line, ":") || !line[1]
      || !read_rollout (line[1], line + 2, &cube->value))
    return verdict;

  /* The first interval is that without a double. */
  float *errors[] = { &cube->no_double_error, &cube->double_take_error };

  for (gsize found = 0; line[1] && *line[1]; line++)
    if (error_of (line[1]) > 0 && found < G_N_ELEMENTS (errors))
      *errors[found++] = error_of (line[1]);
  cube->value.error = cube->no_double_error;
  return line;
}

static char **
read_cube (const Paste *paste)
{
  const Stakes *stakes = &paste->position->stakes;
  int turn = paste->position->turn;
  CubeValuation cube = { .value = { .cubeless = NAN, .plies = XG_PLIES_OF_SPECIAL_LEVELS } };
  float rows[CUBE_ROW_COUNT];
  const char *level = "";
  char **line = paste->after;

  for (; *line && !read_chances (line, &cube.value.chances); line++)
    level = **line ? *line : level;
  if (!*line)
    return NULL;
  cube.value.plies = plies_of_label (level, level + strlen (level));

  int count = read_cube_rows (&line, rows, &cube.value.cubeless);
  bool may_double
      = stakes_double_breaks (stakes, turn) == RULE_NONE && !stakes_cube_is_dead (stakes, turn);

  if (count < (may_double ? CUBE_ROW_COUNT : 1))
    return NULL;
  cube.no_double = rows[ROW_NO_DOUBLE];
  cube.double_take = rows[count == CUBE_ROW_COUNT ? ROW_TAKE : ROW_NO_DOUBLE];
  line = read_cube_rollout (line, &cube);

  StoredAnalysis *analysis = action_ensure_analysis (pasted_action (paste));

  analysis->cube = cube;
  analysis->has_cube = true;
  return line;
}

/* "eXtreme Gammon Version: 2.10, MET: Kazaross XG2", or the line that xg_text_append writes. */
static char *
annotator_of (const char *footer)
{
  const char *credit = strstr (footer, XG_TEXT_CREDIT);
  const char *version = strchr (footer, ':');

  if (credit)
    return g_strndup (credit + strlen (XG_TEXT_CREDIT),
                      strcspn (credit + strlen (XG_TEXT_CREDIT), ")"));

  g_autofree char *number = g_strndup (version + 1, strcspn (version + 1, ","));

  return g_strchomp (g_strconcat (PROGRAM " ", g_strstrip (number), NULL));
}

/* What stands between the paragraph of LAST and the footer is the user's note. */
static void
read_ending (const Paste *paste, char **last)
{
  char **footer = last;

  while (*footer && !(g_str_has_prefix (*footer, PROGRAM) && strchr (*footer, ':')))
    footer++;

  g_autofree char *annotator = *footer ? annotator_of (*footer) : g_strdup (PROGRAM);
  g_autoptr (GString) note = g_string_new (NULL);

  record_set_tag (paste->record, "Annotator", annotator);
  while (*footer && last < footer && **last)
    last++;
  for (; *footer && last < footer; last++)
    g_string_append_printf (note, "%s\n", *last);
  if (*g_strstrip (note->str))
    pasted_action (paste)->comment = g_strdup (note->str);
}

bool
pasted_read_xg (const Paste *paste)
{
  bool has_names = read_names (paste);
  char **last = paste->position->dice.high ? read_plays (paste) : read_cube (paste);

  if (last)
    read_ending (paste, last);
  return has_names || last;
}
