/* The text that BGBlitz copies: a board with the names, the IDs, and the analysis. */
#include <math.h>
#include <string.h>

#include "formats/position/pasted.h"

enum
{
  PASTED_CUBE_ROWS = 3,
  LONGEST_PASTED_NAME = 256,
};

/* A board's edge ends in "X: Red  111". MARK is " X:" or " O:". */
static void
find_player (char **lines, const char *mark, char **name, int *pips)
{
  for (; *lines; lines++)
    {
      const char *start = **lines == '+' ? strstr (*lines, mark) : NULL;
      const char *last_word = start ? strrchr (start, ' ') : NULL;
      guint64 count = 0;

      if (!start || last_word - start > LONGEST_PASTED_NAME || last_word < start + strlen (mark)
          || !g_ascii_string_to_unsigned (last_word + 1, 10, 0, G_MAXINT, &count, NULL))
        continue;
      start += strlen (mark);
      g_free (*name);
      *name = g_strstrip (g_strndup (start, (gsize) (last_word - start)));
      *pips = (int) count;
    }
}

/* X's side, or NO_SIDE if no board names the players. */
static int
read_names (const Paste *paste)
{
  char *names[2] = { NULL, NULL };
  int pips[2] = { -1, -1 };
  int x_side = NO_SIDE;

  find_player (paste->before, " X:", &names[0], &pips[0]);
  find_player (paste->before, " O:", &names[1], &pips[1]);
  if (names[0] && names[1])
    x_side = pasted_name_players (paste, names, pips, 1);
  g_free (names[0]);
  g_free (names[1]);
  return x_side;
}

/* Chances come as fractions or as percentages. */
static Chances
chances_of (const double own[3], const double other[3])
{
  return pasted_chances (own, other, own[0] + other[0] > 2 ? 100 : 1);
}

/* "2.  0.111 mwp /  -0.545  (-0.053)  19/18, 3/1", and the chances on the next line. The list ends
   at the first play that is cut short or does not fit the position. */
static void
read_plays (const Paste *paste)
{
  int count = 0;

  for (char **line = paste->after; *line; line++)
    {
      int rank = 0;
      const char *start = pasted_skip_rank (*line, &rank);

      if (!start)
        continue;

      const char *end = start + strlen (start);
      const char *play = pasted_find_play (start, end);
      Figures equities = pasted_figures (start, play);
      const char *next = *pasted_skip_empty (line + 1);
      Figures chances = pasted_figures (next ? next : "", NULL);
      RankedPlay ranked;

      if (rank != ++count || equities.count == 0 || chances.count != 6
          || !pasted_parse_play (paste, play, end, &ranked.play))
        return;
      ranked.value = (Valuation){ .chances = chances_of (chances.values, chances.values + 3),
                                  .cubeless = NAN,
                                  .equity = (float) equities.values[equities.count - 1] };
      g_array_append_val (action_ensure_analysis (pasted_action (paste))->plays, ranked);
    }
}

/* "Red   65.9  15.3  0.2". A name may have figures of its own. */
static bool
is_chances_of (const char *line, const char *name, Figures *figures)
{
  if (!line || !g_str_has_prefix (line, name) || !g_ascii_isspace (line[strlen (name)]))
    return false;
  *figures = pasted_figures (line + strlen (name), NULL);
  return figures->count == 3 && !strchr (line + strlen (name), ':');
}

/* Gives the line after the two players' chances, or NULL. O's usually come first. */
static char **
read_chances (const Paste *paste, int x_side, Chances *chances)
{
  char *const *names = paste->record->players;
  int turn = paste->position->turn;
  Figures sides[2];

  for (char **line = paste->after; *line; line++)
    for (int order = 0; order < 2; order++)
      {
        int first = order ? x_side : !x_side;

        if (is_chances_of (line[0], names[first], &sides[first])
            && is_chances_of (*pasted_skip_empty (line + 1), names[!first], &sides[!first]))
          {
            *chances = chances_of (sides[turn].values, sides[!turn].values);
            return pasted_skip_empty (line + 1) + 1;
          }
      }
  return NULL;
}

/* The rows come best first, as in "Double / Take :  0.535 ( 0.000)  0.760 ( 0.000)". That without a
   stroke in its label is no double, and of the others the pass is worth the cube. */
static bool
read_cube_rows (char **line, int cube_value, CubeValuation *cube)
{
  double doubles[PASTED_CUBE_ROWS];
  int double_count = 0;
  int count = 0;

  for (; *line && count < PASTED_CUBE_ROWS; line++)
    {
      const char *colon = strrchr (*line, ':');
      Figures figures = pasted_figures (colon ? colon : "", NULL);

      if (!colon || figures.count == 0 || !strchr (colon, '('))
        continue;
      if (memchr (*line, '/', (size_t) (colon - *line)))
        doubles[double_count++] = figures.values[figures.count - 1];
      else
        cube->no_double = (float) figures.values[figures.count - 1];
      count++;
    }
  if (count != PASTED_CUBE_ROWS || double_count != 2)
    return false;

  double unit = doubles[0] == 1 || doubles[1] == 1 ? 1 : cube_value;

  cube->no_double /= (float) unit;
  cube->double_take = (float) (doubles[doubles[0] == unit] / unit);
  return doubles[0] == unit || doubles[1] == unit;
}

/* Its cubeless equity is that of money play at any score, so it is left to be worked out. */
static void
read_cube (const Paste *paste, int x_side)
{
  CubeValuation cube = { .value.cubeless = NAN };
  char **rows = read_chances (paste, x_side, &cube.value.chances);

  if (!rows || !read_cube_rows (rows, paste->position->stakes.cube, &cube))
    return;

  StoredAnalysis *analysis = action_ensure_analysis (pasted_action (paste));

  analysis->cube = cube;
  analysis->has_cube = true;
}

bool
pasted_read_bgblitz (const Paste *paste)
{
  int x_side = read_names (paste);

  if (x_side == NO_SIDE)
    return false;
  if (paste->position->dice.high)
    read_plays (paste);
  else
    read_cube (paste, x_side);
  if (pasted_action (paste)->analysis)
    {
      record_set_tag (paste->record, "Annotator", "BGBlitz");
      record_set_tag (paste->record, "Depth", "unstated");
    }
  return true;
}
