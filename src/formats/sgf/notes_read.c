#include <math.h>
#include <string.h>

#include "formats/sgf/notes.h"
#include "rules/movegen.h"

/* The values are rows of words, with E for an evaluation and X for a rollout:

     A[played][PLAY E ver 3 CHANCES equity 2C ...]
     A[played][PLAY X ver 3 Score equity cubeless Trials n Output OUTPUTS StdDev OUTPUTS ...]
     DA[E ver 3 2C 1 noise 1 OUTPUTS OUTPUTS]
     DA[X ver 3 Eq Trials n NoDouble Output OUTPUTS StdDev OUTPUTS DoubleTake Output OUTPUTS ...]

   OUTPUTS are the five CHANCES, the cubeless equity and the cubeful one. Version 2 of DA[E] has one
   more setting after the depth, and earlier ones have four equities before it. MR lists the plays
   that `cmark` has marked, from 1, and CR marks the cube decision. */

enum
{
  CURRENT_VERSION = 3,
  DEEPEST = 7,
  CUBE_OUTPUTS = 14,
  CUBE_SETTINGS = 3, /* after the depth */
  OLD_EQUITIES = 4,
  SETTINGS_BEFORE_TRUNCATION = 5,
  LONGEST_NUMBER = 32,
  LONGEST_MARKS = 1000,
};

typedef struct
{
  const char *at;
  bool failed;
} Words;

static void
skip_word (Words *words)
{
  words->at += strcspn (words->at, SGF_BLANKS);
  words->at += strspn (words->at, SGF_BLANKS);
}

static bool
accept (Words *words, const char *word)
{
  gsize length = strlen (word);

  if (g_ascii_strncasecmp (words->at, word, length) != 0 || !g_ascii_isspace (words->at[length]))
    return false;
  skip_word (words);
  return true;
}

static void
skip_past (Words *words, const char *word)
{
  while (*words->at && !accept (words, word))
    skip_word (words);
}

/* Some old versions wrote the decimal comma of the user's language. */
static float
take_number (Words *words)
{
  char word[LONGEST_NUMBER];
  gsize length = MIN (strcspn (words->at, SGF_BLANKS), sizeof word - 1);
  char *end = NULL;

  memcpy (word, words->at, length);
  word[length] = '\0';

  double number = g_ascii_strtod (g_strdelimit (word, ",", '.'), &end);

  skip_word (words);
  words->failed |= end == word;
  return fabs (number) < G_MAXFLOAT ? (float) number : NAN;
}

static int
take_count (Words *words, int most)
{
  int count = sgf_number (words->at, most, 0);

  skip_word (words);
  return count;
}

static int
take_version (Words *words)
{
  return accept (words, "ver") ? take_count (words, G_MAXINT) : 0;
}

static Chances
take_chances (Words *words)
{
  Chances chances;

  chances.win = take_number (words);
  chances.win_gammon = take_number (words);
  chances.win_backgammon = take_number (words);
  chances.lose_gammon = take_number (words);
  chances.lose_backgammon = take_number (words);
  return chances;
}

static Valuation
take_outputs (Words *words)
{
  Valuation value = { .chances = take_chances (words) };

  value.cubeless = take_number (words);
  value.equity = take_number (words);
  return value;
}

/* The depth of the checker play within a rollout, which comes among its settings. */
static int
rollout_plies (Words words)
{
  skip_past (&words, "cheq0");
  take_version (&words);
  return take_count (&words, DEEPEST);
}

static int
rollout_truncation (Words words)
{
  skip_past (&words, "RC");
  for (int i = 0; i < SETTINGS_BEFORE_TRUNCATION; i++)
    skip_word (&words);
  return take_count (&words, 1) ? take_count (&words, G_MAXINT) : 0;
}

static Valuation
take_rollout (Words *words)
{
  skip_past (words, "Trials");

  int trials = take_count (words, G_MAXINT);

  skip_past (words, "Output");

  Valuation value = take_outputs (words);

  skip_past (words, "StdDev");

  Valuation errors = take_outputs (words);

  value.chance_errors = errors.chances;
  value.cubeless_error = errors.cubeless;
  value.error = errors.equity;
  value.trials = trials;
  value.plies = rollout_plies (*words);
  value.truncation = rollout_truncation (*words);
  return value;
}

/* False for a play that is listed but was not judged. */
static bool
take_play_value (Words *words, Valuation *value)
{
  if (accept (words, "E"))
    {
      take_version (words);
      *value = (Valuation){ .chances = take_chances (words), .cubeless = NAN };
      value->equity = take_number (words);
      value->plies = take_count (words, DEEPEST);
      return !words->failed;
    }
  if (!accept (words, "X"))
    return false;
  skip_past (words, "Score");

  float equity = take_number (words);

  *value = take_rollout (words);
  value->equity = equity;
  return !words->failed;
}

bool
sgf_notes_parse_play (const char *text, Valuation *value)
{
  return take_play_value (&(Words){ text, false }, value);
}

static void
clear_verbatim (gpointer verbatim)
{
  g_free (((Verbatim *) verbatim)->text);
}

static bool
is_listed (const char *numbers, guint number)
{
  for (Words words = { numbers, false }; *words.at;)
    if (take_count (&words, G_MAXINT) == (int) number)
      return true;
  return false;
}

/* Most plays were searched as tabla would write it, and need no copy. */
static void
keep_verbatim_play (StoredAnalysis *analysis, const char *text, bool marked)
{
  if (!marked && g_str_has_prefix (text, "E ver 3 ") && g_str_has_suffix (text, SGF_USUAL_SEARCH))
    return;
  if (!analysis->verbatim_plays)
    {
      analysis->verbatim_plays = g_array_new (FALSE, FALSE, sizeof (Verbatim));
      g_array_set_clear_func (analysis->verbatim_plays, clear_verbatim);
    }

  Verbatim verbatim = { g_strdup (text), marked };

  g_array_append_val (analysis->verbatim_plays, verbatim);
}

static void
read_plays (const SgfScanner *node, Action *action)
{
  const SgfProperty *plays = sgf_property (node, "A");
  const char *marks = sgf_value (node, "MR");
  g_autofree char *marked = g_strndup (marks ? marks : "", LONGEST_MARKS);

  for (guint i = 1; plays && i < MIN (plays->count, MAX_PLAYS + 1); i++)
    {
      WrittenPlay written;
      Words words
          = { sgf_parse_steps (sgf_value_at (node, plays, i), action->side, &written), false };
      RankedPlay ranked = { .play.length = written.length };

      if (!words.at || written.length > MAX_STEPS)
        continue;
      for (int s = 0; s < written.length; s++)
        ranked.play.steps[s] = (Step){ written.steps[s].from, written.steps[s].to };
      skip_word (&words);
      if (!sgf_notes_parse_play (words.at, &ranked.value))
        continue;
      g_array_append_val (action_ensure_analysis (action)->plays, ranked);
      keep_verbatim_play (action->analysis, words.at, is_listed (marked, i));
    }
}

static void
take_cube_rollout (Words *words, CubeValuation *cube)
{
  cube->value = take_rollout (words);
  cube->no_double_error = cube->value.error;
  skip_past (words, "Output");
  cube->double_take = take_outputs (words).equity;

  Words errors = *words;

  if (accept (&errors, "StdDev"))
    cube->double_take_error = take_outputs (&errors).equity;
}

static int
count_words (Words words)
{
  int count = 0;

  for (; *words.at; count++)
    skip_word (&words);
  return count;
}

static void
take_cube_search (Words *words, int version, CubeValuation *cube)
{
  int left = count_words (*words);

  for (int i = 0;
       version < 2 && left > OLD_EQUITIES + CUBE_OUTPUTS + CUBE_SETTINGS && i < OLD_EQUITIES; i++)
    skip_word (words);

  int plies = take_count (words, DEEPEST);
  int settings = version == CURRENT_VERSION ? CUBE_SETTINGS : count_words (*words) - CUBE_OUTPUTS;

  words->failed |= settings < CUBE_SETTINGS || settings > CUBE_SETTINGS + 1;
  for (int i = 0; i < settings; i++)
    skip_word (words);
  cube->value = take_outputs (words);
  cube->value.plies = plies;
  cube->double_take = take_outputs (words).equity;
}

bool
sgf_notes_parse_cube (const char *text, CubeValuation *cube)
{
  Words words = { text, false };

  *cube = (CubeValuation){ 0 };
  if (accept (&words, "X"))
    {
      words.failed = take_version (&words) != CURRENT_VERSION;
      take_cube_rollout (&words, cube);
    }
  else if (accept (&words, "E"))
    {
      int version = take_version (&words);

      words.failed = version > CURRENT_VERSION;
      take_cube_search (&words, version, cube);
    }
  else
    return false;
  cube->no_double = cube->value.equity;
  return !words.failed;
}

static void
read_cube (const SgfScanner *node, const char *text, Action *action)
{
  StoredAnalysis *analysis = action_ensure_analysis (action);

  analysis->has_cube = sgf_notes_parse_cube (text, &analysis->cube);
  analysis->cube_unread
      = !analysis->has_cube && (*text == 'E' || *text == 'X') && !strstr (text, " ver 3 ");
  analysis->verbatim_cube = (Verbatim){ g_strdup (text), sgf_property (node, "CR") != NULL };
}

static bool
is_emphatic (const char *value)
{
  return sgf_number (value, G_MAXINT, 1) >= 2;
}

static SkillMark
read_skill (const SgfScanner *node, const char *doubtful, const char *bad)
{
  const char *value = sgf_value (node, bad);

  if (value)
    return is_emphatic (value) ? MARK_VERY_BAD : MARK_BAD;
  return sgf_property (node, doubtful) ? MARK_DOUBTFUL : MARK_NONE;
}

/* GW and GB say whom the roll was good for. */
static LuckMark
read_luck_mark (const SgfScanner *node, int side)
{
  const char *good = sgf_value (node, side == 0 ? "GW" : "GB");
  const char *bad = sgf_value (node, side == 0 ? "GB" : "GW");

  if (good)
    return is_emphatic (good) ? MARK_VERY_LUCKY : MARK_LUCKY;
  if (bad)
    return is_emphatic (bad) ? MARK_VERY_UNLUCKY : MARK_UNLUCKY;
  return MARK_NO_LUCK;
}

void
sgf_notes_read (const SgfScanner *node, Action *action)
{
  const char *cube = sgf_value (node, "DA");
  Words luck = { sgf_value (node, "LU"), false };

  if (cube)
    read_cube (node, cube, action);
  if (action->kind != ACTION_PLAY && action->kind != ACTION_ROLL)
    {
      action->cube_mark = read_skill (node, "DO", "BM");
      return;
    }
  read_plays (node, action);
  action->play_mark = read_skill (node, "DO", "BM");
  action->cube_mark = read_skill (node, "DC", "BC");
  action->luck_mark = read_luck_mark (node, action->side);
  if (luck.at)
    {
      float number = take_number (&luck);

      action_ensure_analysis (action)->luck = luck.failed ? NAN : number;
    }
}
