#include "formats/position/pasted.h"

#include <string.h>

#include "rules/verdict.h"

/* Japanese and Chinese text has signs in a wide form, and a word processor its own minus. */
static gunichar
plain_sign (gunichar c)
{
  switch (c)
    {
    case 0xff05:
      return '%';
    case 0xff0f:
      return '/';
    case 0xff1a:
      return ':';
    case 0x2212:
      return '-';
    default:
      return c;
    }
}

static GStrv
split_lines (const char *start, const char *end)
{
  g_autoptr (GString) text = g_string_sized_new ((gsize) (end - start));

  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    if ((guchar) *at < 0x80)
      g_string_append_c (text, *at);
    else
      g_string_append_unichar (text, plain_sign (g_utf8_get_char (at)));

  GStrv lines = g_strsplit (text->str, "\n", 0);

  /* A post may be quoted in a reply. */
  for (char **line = lines; *line; line++)
    {
      memset (*line, ' ', strspn (*line, "> \t"));
      g_strstrip (*line);
    }
  return lines;
}

void
pasted_annotate (Record *record, const Position *position, const char *start, const char *id,
                 const char *end)
{
  start = id - MIN (id - start, MAX_PASTE_BYTES);
  end = id + MIN (end - id, MAX_PASTE_BYTES);
  /* Neither may fall within a character. */
  while ((*start & 0xc0) == 0x80)
    start++;
  while ((*end & 0xc0) == 0x80)
    end--;
  if (!g_strstr_len (start, end - start, "X:") && !memchr (id, '.', (size_t) (end - id)))
    return;

  g_auto (GStrv) before = split_lines (start, id);
  g_auto (GStrv) after = split_lines (id, end);
  const Paste paste = { record, position, before, after };

  if (!pasted_read_xg (&paste))
    pasted_read_bgblitz (&paste);
}

/* The end of the figure that starts with the digit at TEXT, or NULL. */
static const char *
scan_figure (const char *text, double *value)
{
  gsize whole = strspn (text, G_CSET_DIGITS);
  gsize decimals
      = text[whole] == '.' || text[whole] == ',' ? strspn (text + whole + 1, G_CSET_DIGITS) : 0;
  char plain[32] = "";

  if (decimals == 0 || whole + 1 + decimals >= sizeof plain)
    return NULL;
  memcpy (plain, text, whole + 1 + decimals);
  plain[whole] = '.';
  *value = g_ascii_strtod (plain, NULL);
  return text + whole + 1 + decimals;
}

Figures
pasted_figures (const char *start, const char *end)
{
  Figures figures = { 0 };
  char before = ' '; /* the last character but for blanks and signs */

  end = end ? end : start + strlen (start);
  for (const char *at = start; at < end && figures.count < MOST_FIGURES;)
    {
      double value = 0;
      const char *next = g_ascii_isdigit (*at) ? scan_figure (at, &value) : NULL;
      int sign = at > start ? at[-1] : ' ';

      if (next && before != '(')
        {
          figures.values[figures.count++] = sign == '-' ? -value : value;
          figures.signs += sign == '-' || sign == '+';
          figures.percents += next[*next == ' '] == '%';
        }
      if (!strchr (" +-", *at))
        before = *at;
      at = next ? next : at + MAX (strspn (at, G_CSET_DIGITS), 1);
    }
  return figures;
}

char **
pasted_skip_empty (char **line)
{
  while (*line && !**line)
    line++;
  return line;
}

const char *
pasted_skip_rank (const char *line, int *rank)
{
  gsize digits = strspn (line, G_CSET_DIGITS);

  if (digits == 0 || digits > 4 || line[digits] != '.' || !g_ascii_isspace (line[digits + 1]))
    return NULL;
  *rank = (int) g_ascii_strtoll (line, NULL, 10);
  return line + digits + 1;
}

const char *
pasted_find_play (const char *start, const char *end)
{
  for (const char *word = start; (word += strspn (word, " \t")) < end;)
    {
      gsize length = strcspn (word, " \t");

      if (length > 2 && memchr (word + 1, '/', length - 2))
        return word;
      word += length;
    }
  return end;
}

static bool
is_letter (char c)
{
  return g_ascii_isalpha (c) || (guchar) c >= 0x80;
}

bool
pasted_parse_play (const Paste *paste, const char *start, const char *end, Play *play)
{
  const Position *position = paste->position;
  g_autoptr (GString) text = g_string_new (NULL);
  Verdict verdict = { .rule = RULE_SYNTAX };
  WrittenPlay written;

  for (const char *at = start; at < end; at++)
    if (!is_letter (*at))
      g_string_append_c (text, *at);
    else if (at == start || !is_letter (at[-1]))
      g_string_append (text, at > start && at[-1] == '/' ? "off" : "bar");
  if (notation_parse (text->str, &written, NULL))
    verdict = verdict_of (&position->board, position->dice, &written);
  if (verdict.rule != RULE_NONE)
    record_add_remark (
        paste->record, REMARK_OTHER,
        "the analysis is left out from the play \"%.40s\" on, which does not fit the ID",
        g_strstrip (text->str));
  *play = verdict.play;
  play->hits = 0; /* stored_complete finds them again */
  return verdict.rule == RULE_NONE;
}

Chances
pasted_chances (const double own[3], const double other[3], double whole)
{
  return (Chances){ (float) (own[0] / whole), (float) (own[1] / whole), (float) (own[2] / whole),
                    (float) (other[1] / whole), (float) (other[2] / whole) };
}

int
pasted_name_players (const Paste *paste, char *const names[2], const int pips[2], int x_side)
{
  int own = side_pips (position_side (paste->position, x_side));
  int other = side_pips (position_side (paste->position, !x_side));

  if (own != other && pips[0] == other && pips[1] == own)
    x_side = !x_side;
  record_set_player (paste->record, x_side, names[0]);
  record_set_player (paste->record, !x_side, names[1]);
  return x_side;
}

Action *
pasted_action (const Paste *paste)
{
  const Game *game = record_game (paste->record, 0);

  return game_action (game, game->actions->len - 1);
}
