#include "analysis/season/selection.h"

#include "base/error.h"
#include "base/number.h"
#include "rules/stakes.h"

/* What databases hold. New values go at the ends. */
G_STATIC_ASSERT (sizeof (Gist) == 48);
G_STATIC_ASSERT (DECISION_TAKE == 2 && DECISION_ACCEPT == 5);
G_STATIC_ASSERT (PHASE_BEAR_OFF == 7 && CUBE_ERROR_WRONG_BEAVER == 7);

enum
{
  /* In pips of distance: to gain or lose a first, second or third checker on a point. */
  POINT_WEIGHT = 3,
  TELLING_CHECKERS = 3,
  LARGEST_NUMBER = 1000000,
};

Question
question_of (const Position *position, DecisionKind kind, int side)
{
  const Stakes *stakes = &position->stakes;
  const Side *mine = position_side (position, side);
  const Side *his = position_side (position, !side);
  Question question = { .kind = kind,
                        .dice = 10 * position->dice.high + position->dice.low,
                        .cube_power = g_bit_nth_msf ((gulong) stakes->cube, -1),
                        .holder = stakes->cube_owner == side ? HOLDER_ME : HOLDER_OPPONENT,
                        .crawford = stakes->crawford_game };

  if (stakes->cube_owner == CUBE_CENTRED)
    question.holder = HOLDER_NOBODY;
  for (int point = 1; point <= BAR; point++)
    {
      question.points[point] = (gint8) (question.points[point] + mine->on[point]);
      question.points[BAR - point] = (gint8) (question.points[BAR - point] - his->on[point]);
    }
  for (int i = 0; i < 2 && stakes->match_length > 0; i++)
    question.away[i] = CLAMP (stakes_away (stakes, side ^ i), 1, G_MAXUINT8);
  return question;
}

guint
question_hash (const void *question)
{
  guint hash = 0;

  for (size_t i = 0; i < sizeof (Question); i++)
    hash = 33 * hash + ((const guint8 *) question)[i];
  return hash;
}

gboolean
question_equal (const void *a, const void *b)
{
  return memcmp (a, b, sizeof (Question)) == 0;
}

/* The pips by which each side's checkers must be moved, either way, to make one board the other;
   and more for each point that differs, since a blot beside a point is near it only in pips. */
static int
board_distance (const gint8 *a, const gint8 *b)
{
  int distance = 0;
  int mine = 0;
  int his = 0;

  for (int point = 0; point < BAR; point++)
    {
      mine += MAX (a[BAR - point], 0) - MAX (b[BAR - point], 0);
      his += MIN (a[point], 0) - MIN (b[point], 0);
      distance += abs (mine) + abs (his);
    }
  for (int point = 0; point <= BAR; point++)
    distance += POINT_WEIGHT
                * abs (CLAMP (a[point], -TELLING_CHECKERS, TELLING_CHECKERS)
                       - CLAMP (b[point], -TELLING_CHECKERS, TELLING_CHECKERS));
  return distance;
}

int
question_distance (const Question *a, const Question *b)
{
  return 16 * board_distance (a->points, b->points) + 8 * (a->kind != b->kind)
         + 4 * (a->dice != b->dice) + 2 * (a->holder != b->holder || a->cube_power != b->cube_power)
         + (a->away[0] != b->away[0] || a->away[1] != b->away[1] || a->crawford != b->crawford);
}

void
gist_set_number (guint8 *bytes, size_t size, gint64 value)
{
  guint32 number = GUINT32_TO_LE (CLAMP (value, 0, ((gint64) 1 << 8 * size) - 1));

  memcpy (bytes, &number, size);
}

static bool
read_end (const char *text, int *end)
{
  return !*text || number_parse_int (text, -LARGEST_NUMBER, LARGEST_NUMBER, end, NULL);
}

gboolean
number_range_parse (const char *text, NumberRange *range, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  *range = (NumberRange){ true, -LARGEST_NUMBER, LARGEST_NUMBER };
  if (!ends[0] || g_str_equal (text, "..") || !read_end (ends[0], &range->low)
      || !read_end (ends[1] ? ends[1] : ends[0], &range->high))
    return error_set (error, TABLA_ERROR_USAGE, "'%.40s' is not a number or a range such as 1..3",
                      text);
  return range->low <= range->high
         || error_set (error, TABLA_ERROR_USAGE, "the range %s runs backwards", text);
}

static bool
read_away (char *text, NumberRange *range)
{
  if (g_str_has_suffix (g_strstrip (text), "a"))
    text[strlen (text) - 1] = '\0';
  if (!number_range_parse (g_str_equal (text, "*") ? "1.." : text, range, NULL))
    return false;
  range->low = MAX (range->low, 1);
  return range->high >= 1;
}

gboolean
selection_parse_away (Selection *selection, const char *text, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "-:,", 2);

  return (g_strv_length (sides) == 2 && read_away (sides[0], &selection->away[0])
          && read_away (sides[1], &selection->away[1]))
         || error_set (error, TABLA_ERROR_USAGE,
                       "'%.40s' is not the points that each side needs, such as 2-4 or '*-1'",
                       text);
}

static bool
read_place (const char *text, int *point)
{
  *point = g_str_equal (text, "bar") ? BAR : OFF;
  return g_ascii_isalpha (*text) || number_parse_int (text, OFF, BAR, point, NULL);
}

static guint32
counts_that_pass (const char *sign, int count)
{
  guint32 equal = (guint32) 1 << count;
  guint32 fewer = equal - 1;

  if (*sign == '!')
    return ~equal;
  return (strchr (sign, '=') ? equal : 0) | (*sign == '<' ? fewer : 0)
         | (*sign == '>' ? ~(fewer | equal) : 0);
}

static bool
read_term (const GMatchInfo *found, PatternTerm *term)
{
  g_auto (GStrv) parts = g_match_info_fetch_all (found);
  int ends[2];
  int count = 0;

  if (g_strv_length (parts) < 6 || !read_place (parts[2], &ends[0])
      || !read_place (*parts[3] ? parts[3] : parts[2], &ends[1])
      || !number_parse_int (parts[5], 0, CHECKERS, &count, NULL))
    return false;
  *term = (PatternTerm){ g_str_equal (parts[1], "me"), MIN (ends[0], ends[1]),
                         MAX (ends[0], ends[1]), counts_that_pass (parts[4], count) };
  return true;
}

gboolean
selection_parse_pattern (Selection *selection, const char *text, GError **error)
{
  g_autoptr (GRegex) shape = g_regex_new ("[\\s,]*(me|opp):(bar|off|\\d+)(?:\\.\\.(bar|off|\\d+))?"
                                          "\\s*(!=|[<>=]=?)\\s*(\\d+)(?:[\\s,]+|$)",
                                          G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  const char *rest = lower;

  do
    {
      g_autoptr (GMatchInfo) found = NULL;
      int length = 0;

      if (selection->terms == MAX_PATTERN_TERMS)
        return error_set (error, TABLA_ERROR_LIMIT, "a pattern may have %d terms at most",
                          MAX_PATTERN_TERMS);
      if (!g_regex_match (shape, rest, 0, &found)
          || !read_term (found, &selection->pattern[selection->terms++]))
        return error_set (error, TABLA_ERROR_USAGE,
                          "'%.*s' is not a term such as me:5>=2, opp:bar>0 or me:1..6=15",
                          (int) MIN (strcspn (rest, " "), 40), rest);
      g_match_info_fetch_pos (found, 0, NULL, &length);
      rest += length;
    }
  while (*rest);
  return TRUE;
}

static bool
in_range (const NumberRange *range, int number)
{
  return !range->given || (number >= range->low && number <= range->high);
}

static bool
in_set (guint set, int member)
{
  return set == 0 || (member >= 0 && member < 32 && set >> member & 1);
}

static int
count_checkers (const gint8 *points, bool mine, int first, int last)
{
  int count = 0;

  for (int point = first; point <= last; point++)
    count += MAX (mine ? points[point] : -points[BAR - point], 0);
  return count;
}

static bool
fits_pattern (const Selection *selection, const gint8 *points)
{
  for (int i = 0; i < selection->terms; i++)
    {
      const PatternTerm *term = &selection->pattern[i];
      int count = term->first == OFF
                      ? CHECKERS - count_checkers (points, term->mine, term->last + 1, BAR)
                      : count_checkers (points, term->mine, term->first, term->last);

      if (term->counts == 0 || !in_set (term->counts, count))
        return false;
    }
  return true;
}

static bool
fits_race (const Selection *selection, const gint8 *points)
{
  int mine = 0;
  int his = 0;

  if (!selection->pips.given && !selection->lead.given)
    return true;
  for (int point = 0; point <= BAR; point++)
    {
      mine += point * MAX (points[point], 0);
      his -= (BAR - point) * MIN (points[point], 0);
    }
  return in_range (&selection->pips, mine) && in_range (&selection->lead, his - mine);
}

bool
selection_passes (const Selection *selection, const Gist *gist)
{
  const Question *question = &gist->question;
  const Dice *dice = &selection->dice;

  return (selection->kinds ? in_set (selection->kinds, question->kind)
                           : question->kind < DECISION_RESIGN)
         && in_set (selection->phases, gist->phase)
         && in_set (selection->cube_errors, CUBE_ERROR_NONE + (gist->marked ? gist->cube_error : 0))
         && in_range (&selection->away[0], question->away[0])
         && in_range (&selection->away[1], question->away[1])
         && in_set ((guint) selection->cube, question->cube_power)
         && (selection->holder == HOLDER_ANY || selection->holder == question->holder)
         && (dice->high == 0 || 10 * dice->high + dice->low == question->dice)
         && in_range (&selection->move, (int) GIST_GET (gist, move))
         && fits_pattern (selection, question->points) && fits_race (selection, question->points);
}
