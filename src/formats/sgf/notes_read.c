#include <math.h>
#include <string.h>

#include "formats/sgf/notes.h"
#include "rules/movegen.h"

/* The values are rows of words, with E for an evaluation and X for a rollout:

     A[played][PLAY E ver 3 CHANCES equity 2C ...]
     A[played][PLAY X ver 3 Score equity cubeless Trials n Output OUTPUTS StdDev OUTPUTS ...]
     DA[E ver 3 2C 1 noise 1 OUTPUTS OUTPUTS]
     DA[X ver 3 Eq Trials n NoDouble Output OUTPUTS StdDev OUTPUTS DoubleTake Output OUTPUTS ...]

   OUTPUTS are the five CHANCES, the cubeless equity and the cubeful one. */

enum
{
  CURRENT_VERSION = 3,
  DEEPEST = 7,
  LONGEST_NUMBER = 32,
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

static void
read_plays (const SgfScanner *node, Action *action)
{
  const SgfProperty *plays = sgf_property (node, "A");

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
      if (take_play_value (&words, &ranked.value))
        g_array_append_val (action_ensure_analysis (action)->plays, ranked);
    }
}

static void
read_cube (const char *text, Action *action)
{
  Words words = { text, false };
  bool rolled_out = accept (&words, "X");
  CubeValuation cube = { 0 };

  if ((!rolled_out && !accept (&words, "E")) || take_version (&words) != CURRENT_VERSION)
    return;
  if (rolled_out)
    {
      cube.value = take_rollout (&words);
      skip_past (&words, "Output");
    }
  else
    {
      int plies = take_count (&words, DEEPEST);

      for (int setting = 0; setting < 3; setting++)
        skip_word (&words);
      cube.value = take_outputs (&words);
      cube.value.plies = plies;
    }
  cube.no_double = cube.value.equity;
  cube.double_take = take_outputs (&words).equity;
  if (words.failed)
    return;
  action_ensure_analysis (action)->cube = cube;
  action->analysis->has_cube = true;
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
    read_cube (cube, action);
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
