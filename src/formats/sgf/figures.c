/* The figures in the values of an SGF analysis. */
#include <math.h>
#include <string.h>

#include "formats/sgf/notes.h"

/* The values are rows of words, with E for an evaluation and X for a rollout:

     A[played][PLAY E ver 3 CHANCES equity 2C ...]
     A[played][PLAY X ver 3 Score equity cubeless Trials n Output OUTPUTS StdDev OUTPUTS ...]
     DA[E ver 3 2C 1 noise 1 OUTPUTS OUTPUTS]
     DA[X ver 3 Eq Trials n NoDouble Output OUTPUTS StdDev OUTPUTS DoubleTake Output OUTPUTS ...]

   OUTPUTS are the five CHANCES, the cubeless equity and the cubeful one. Version 2 of DA[E] has one
   more setting after the depth, and earlier ones have four equities before it. */

enum
{
  CURRENT_VERSION = 3,
  DEEPEST = 7,
  CUBE_OUTPUTS = 14,
  CUBE_SETTINGS = 3, /* after the depth */
  OLD_EQUITIES = 4,
  SETTINGS_BEFORE_TRUNCATION = 5,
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
  words->at = sgf_next_word (words->at);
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
  gsize length = 0;
  char *end = NULL;

  for (const char *at = words->at; *at && !sgf_is_blank (*at) && length + 1 < sizeof word; at++)
    word[length++] = (char) (*at == ',' ? '.' : *at);
  word[length] = '\0';

  double number = g_ascii_strtod (word, &end);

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

float
sgf_notes_parse_number (const char *text)
{
  Words words = { text, false };
  float number = take_number (&words);

  return words.failed ? NAN : number;
}
