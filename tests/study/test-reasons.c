/* Reads back every sentence on thousands of self-played errors, and checks each thing that it says
   against the plain rules. A word that no claim covers fails the test too. */
#include <criterion/criterion.h>

#include "ids/xgid.h"
#include "rules/stakes.h"
#include "study/conditions.h"
#include "study/naming.h"
#include "study/reasons.h"
#include "support/engine.h"

static const char *const CLAIMS[][2] = {
#define CLAIM(pattern, conditions) { pattern, conditions },
#include "study/claims.def"
#undef CLAIM
};

/* The two plays become BEST and PLAYED, wherever one is named in full. */
static char *
with_plays_named (const Reading *reading, const char *text)
{
  char *named = g_strdup (text);

  for (int i = 0; i < 2 && reading->position.dice.high; i++)
    {
      g_autofree char *pattern
          = g_strdup_printf ("(?:^|(?<=after |all, |that |one, ))\\Q%s\\E(?=[,.]| (?!bar/)[a-z])",
                             notation_write (&reading->views[i].play.play).text);
      g_auto (GStrv) parts = g_regex_split_simple (pattern, named, 0, 0);

      g_free (named);
      named = g_strjoinv (i ? "PLAYED" : "BEST", parts);
    }
  return named;
}

static void
check_sentence (Reading *reading, const char *sentence)
{
  g_autofree char *text = with_plays_named (reading, sentence);
  g_autofree char *rest = g_strdup (text);
  const char *start
      = g_str_has_prefix (text, "It matters") ? strstr (text, "that ") + strlen ("that ") : text;

  if (!g_str_has_prefix (text, "It also"))
    reading->subject = g_str_has_prefix (start, "PLAYED") || g_str_has_prefix (start, "O still");
  for (guint i = 0; i < G_N_ELEMENTS (CLAIMS); i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      int from = 0;
      int to = 0;

      if (!g_regex_match (reading->patterns->pdata[i], text, 0, &match))
        continue;

      g_auto (GStrv) conditions = g_strsplit (CLAIMS[i][1], " ", 0);

      reading->match = match;
      for (char **condition = conditions; *condition; condition++)
        cr_expect (condition_holds (reading, *condition), "not %s: %s (%s)", *condition, sentence,
                   xgid_write (&reading->position).text);
      g_match_info_fetch_pos (match, 0, &from, &to);
      memset (rest + from, ' ', to - from);
    }
  cr_expect (g_regex_match (reading->filler, rest, 0, NULL), "unchecked: %s\n%s", sentence, rest);
  reading->sentences++;
}

/* Only the stakes, the cube or figures for backgammons too may take a third line. */
static void
check_summary (const char *summary)
{
  cr_expect (
      strlen (summary) <= 150
          || g_regex_match_simple ("gammon[^.]*(count|extra)|cube|backgammons", summary, 0, 0),
      "too long: %s", summary);
}

static void
check_reasons (Reading *reading, Reasons *reasons)
{
  cr_assert (reasons && reasons->count > 0 && *reasons->summary);
  check_summary (reasons->summary);
  for (int i = 0; i < reasons->count; i++)
    check_sentence (reading, reasons->each[i].text);
  reasons_free (reasons);
}

static GRegex *
claim_regex (const char *pattern)
{
  static const char *const WORDS[][2] = {
    { "<N>", "\\b(\\d+(?:\\.\\d+)?|none|no\\b)" },
    { "<P>", "(the \\w+ point|the midpoint)" },
    { "<L>", "(\\d+ pips? (?:ahead|behind)|level)" },
    { "<B>", "(a \\d-point board|a closed board)" },
    { "<R>", "(a \\d-point prime|a full prime|\\d points in a row)" },
    { "<A>", "(no double|a double and a \\w+|a cash|too good to double|a take|a pass)" },
  };
  g_autoptr (GString) text = g_string_new (pattern);

  for (size_t i = 0; i < G_N_ELEMENTS (WORDS); i++)
    g_string_replace (text, WORDS[i][0], WORDS[i][1], 0);
  return g_regex_new (text->str, G_REGEX_RAW, 0, NULL);
}

static Stakes
stakes_at_random (GRand *random)
{
  Stakes stakes = stakes_new (g_rand_boolean (random) ? 7 : 0);

  for (int side = 0; side < 2 && stakes.match_length; side++)
    stakes.score[side] = g_rand_int_range (random, 0, 7);
  stakes.crawford_game = stakes_at_match_point (&stakes) && g_rand_boolean (random);
  stakes.jacoby = stakes.beavers = !stakes.match_length && g_rand_boolean (random);
  if (!stakes_at_match_point (&stakes) && g_rand_int_range (random, 0, 3) == 0)
    stakes_take (&stakes, g_rand_boolean (random));
  return stakes;
}

static void
check_cube (Reading *reading, Searcher *searcher, Position position, GRand *random)
{
  const RankedPlay none = { 0 };

  reading->position = position;
  reading->position.doubled = g_rand_boolean (random);
  reading->views[0] = plain_view (searcher, &position, &none);
  reading->cube = reading_cube_at (reading, position, position.stakes);
  position_set_turn (&position, 0);
  reading->views[1] = plain_view (searcher, &position, &none);
  if (reading->cube.available && reading->cube.value.chances.win > 0.45F
      && reading->cube.value.chances.win < 0.95F)
    check_reasons (reading,
                   reasons_for_cube (reading->analyser, &reading->position, &reading->cube, NULL));
}

/* Explains one of the next best plays at every turn, and now and then makes it. Returns how many.
 */
static int
check_game (Reading *reading, GRand *random)
{
  const SearchSettings at_once = search_settings_for_plies (0);
  Position position = position_new (stakes_at_random (random), 1);
  Searcher *searcher = analyser_searcher (reading->analyser, &position, NULL);
  int errors = 0;

  for (; position.state == GAME_PLAYING; position_swap_sides (&position))
    {
      if (g_rand_int_range (random, 0, 4) == 0)
        check_cube (reading, searcher, position, random);
      position.dice = dice_of (g_rand_int_range (random, 1, 7), g_rand_int_range (random, 1, 7));

      g_autoptr (GArray) list = search_plays (searcher, &position, &at_once, NULL);
      const RankedPlay *plays = (const RankedPlay *) list->data;
      int rank = list->len > 1 ? g_rand_int_range (random, 1, (int) MIN (list->len, 6)) : 0;

      if (rank > 0)
        {
          reading->position = position;
          reading->views[0] = plain_view (searcher, &position, plays);
          reading->views[1] = plain_view (searcher, &position, plays + rank);
          check_reasons (
              reading, reasons_for_play (reading->analyser, &position, plays, plays + rank, NULL));
          errors++;
        }
      position_play (&position, list->len ? &plays[g_rand_int_range (random, 0, 5) ? 0 : rank].play
                                          : &(Play){ 0 });
    }
  return errors;
}

Test (reasons, every_stated_fact_is_true)
{
  const char *wanted = g_getenv ("TABLA_TEST_ERRORS");
  g_autoptr (Analyser) analyser
      = analyser_new (&(AnalyserOptions){ .threads = 1, .cache_mb = 2 }, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (15);
  g_autoptr (GPtrArray) patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  g_autoptr (GRegex) filler = g_regex_new ("^(?:[ ,.:]|BEST|PLAYED|It also|It matters less that|In "
                                           "all|[XO] (?:still )?has|and|for|while)*+$",
                                           0, 0, NULL);
  Reading reading = { .analyser = analyser, .patterns = patterns, .filler = filler };
  int errors = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (CLAIMS); i++)
    g_ptr_array_add (patterns, claim_regex (CLAIMS[i][0]));
  while (errors < (wanted ? g_ascii_strtoll (wanted, NULL, 10) : 3000))
    errors += check_game (&reading, random);
  cr_expect_gt (reading.sentences, 2 * errors);
}

/* All the reasons for BEST over PLAYED, with figures that are set by hand. */
static char *
reasons_given (Position position, const char *best, Chances better, const char *played, float loss)
{
  g_autoptr (Analyser) analyser = analyser_new (&(AnalyserOptions){ .threads = 1 }, NULL);
  RankedPlay plays[] = { { .value = { .chances = better, .equity = loss } },
                         { .value.chances = { 0.5F, 0.15F, 0, 0.15F, 0 } } };
  GString *all = g_string_new (NULL);

  cr_assert (naming_play (&position, best, &plays[0].play, NULL)
             && naming_play (&position, played, &plays[1].play, NULL));
  g_autoptr (Reasons) reasons = reasons_for_play (analyser, &position, plays, plays + 1, NULL);

  for (int i = 0; i < reasons->count; i++)
    g_string_append_printf (all, "%s\n", reasons->each[i].text);
  return g_string_free (all, FALSE);
}

Test (reasons, the_jacoby_rule_is_named_only_where_it_decides)
{
  Position position = position_of_points (START_POINTS, START_POINTS, 0);

  position.dice = (Dice){ 4, 3 };
  position.stakes.jacoby = true;
  g_autofree char *for_gammons = reasons_given (
      position, "13/10 13/9", (Chances){ 0.5F, 0.18F, 0, 0.16F, 0 }, "24/21 24/20", 0.02F);
  g_autofree char *for_wins = reasons_given (
      position, "13/10 13/9", (Chances){ 0.52F, 0.15F, 0, 0.2F, 0 }, "24/21 24/20", 0.03F);

  cr_expect (strstr (for_gammons, "losing 1.0% more gammons") && !strstr (for_gammons, "Jacoby"),
             "%s", for_gammons);
  cr_expect (strstr (for_wins, "though it loses 5.0% more gammons: under the Jacoby"), "%s",
             for_wins);
}

Test (reasons, one_checker_is_not_two_reasons)
{
  Position position
      = position_of_points ("18x3 9x3 6x4 3x2 2 1x2", "14x2 9 6x3 5x2 4x3 3x2 2x2", 0);

  position.dice = (Dice){ 5, 2 };
  g_autofree char *all
      = reasons_given (position, "9/4 6/4", (Chances){ 0.52F, 0.17F, 0, 0.15F, 0 }, "9/2", 0.06F);

  cr_expect (!strstr (all, "rather than the 2 point") != !strstr (all, "out of play"), "%s", all);
}

Test (reasons, a_hit_adds_to_the_points_to_clear)
{
  Position position = position_of_points ("6x2 5x3 4x2 3x3 1x4", "23 9 8 6x2 5x2 4x2 3 2x2 1x2", 0);

  position.dice = (Dice){ 3, 2 };
  g_autofree char *all
      = reasons_given (position, "6/4 6/3", (Chances){ 0.93F, 0.04F, 0, 0, 0 }, "5/2*/off", 0.06F);

  cr_expect (strstr (all, "leaving 3 points to clear instead of 5"), "%s", all);
}
