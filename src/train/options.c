#include "train/options.h"

#include "base/number.h"
#include "search/search.h"

enum
{
  MOST = 1000000,
  MOST_WINDOW = 1000,
};

static const struct
{
  const char *name;
  size_t offset;
  int least, most, usual;
  const char *help;
} NUMBERS[] = {
#define AT(field) offsetof (TrainerOptions, field)
  { "seed", AT (seed), 0, G_MAXINT, 1, "Of all random numbers" },
  { "threads", AT (threads), 1, 1024, 0, "Changes no result" },
  { "rounds", AT (rounds), 1, MOST, 3300, "Of training" },
  { "cooling", AT (cooling), 1, MOST, 0, "Last rounds, in which the rate falls; half of all" },
  { "report", AT (report), 1, MOST, 100, "Rounds between reports" },
  { "games", AT (recipe.games), 1, MOST, 512, "In a round" },
  { "steps", AT (steps), 1, MOST, 10, "Of the judge's fitting in a round" },
  { "window", AT (recipe.window), 1, MOST_WINDOW, 24,
    "Millions of targets to keep, at 124 MB each" },
  { "width", AT (recipe.shape.width), 1, MOST, 0, "Units in the first layer" },
  { "second", AT (recipe.shape.second), 1, MOST, 0, "Units in the second layer" },
  { "third", AT (recipe.shape.third), 1, MOST, 0, "Units in the third layer" },
  { "towers", AT (recipe.shape.towers), 1, MOST, 0,
    "Sets of upper layers: 1, or 5 for one a stage" },
  { "ranker-width", AT (recipe.shape.ranker_width), 1, MOST, 0, "Units in the ranker" },
  { "decisions", AT (decisions), 1, MOST, 1200, "In a new yardstick" },
  { "trials", AT (trials), 2, MOST, 72, "For each of its plays" },
  { "plies", AT (plies), 0, MAX_PLIES, 0, "At which to measure" },
#undef AT
};

/* Frees TEXTS. */
static gboolean
take_numbers (TrainerOptions *options, char **texts, GError **error)
{
  gboolean sound = TRUE;

  for (size_t i = 0; i < G_N_ELEMENTS (NUMBERS); i++)
    {
      g_autofree char *text = texts[i];
      int *value = G_STRUCT_MEMBER_P (options, NUMBERS[i].offset);

      *value = NUMBERS[i].usual;
      sound = sound
              && number_parse_option (NUMBERS[i].name, text, NUMBERS[i].least, NUMBERS[i].most,
                                      value, error);
    }
  return sound;
}

gboolean
trainer_options_parse (TrainerOptions *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, "What to write", "FILE" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &options->checkpoint,
      "Keep the run here, and resume it", "FILE" },
    { "yardstick", 0, 0, G_OPTION_ARG_FILENAME, &options->yardstick, "Measure against this",
      "FILE" },
    { "cubes", 0, 0, G_OPTION_ARG_FILENAME, &options->cubes, "And against these cube decisions",
      "FILE" },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options->network,
      "Go on from, roll out with or measure this, not the built-in one", "FILE" },
    { "afresh", 0, 0, G_OPTION_ARG_NONE, &options->afresh, "Start from random weights", NULL },
    { "minutes", 0, 0, G_OPTION_ARG_DOUBLE, &options->minutes,
      "Of processor time, in place of rounds", "X" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &options->rate, "Of the judge's learning", "X" },
    { "ranker-rate", 0, 0, G_OPTION_ARG_DOUBLE, &options->ranker_rate, "Of the ranker's", "X" },
    { "carry", 0, 0, G_OPTION_ARG_DOUBLE, &options->carry,
      "Share of the next turn's correction in a target", "X" },
    { 0 },
  };
  char *texts[G_N_ELEMENTS (NUMBERS)] = { 0 };
  GOptionEntry numbers[G_N_ELEMENTS (NUMBERS) + 1] = { 0 };
  g_autoptr (GOptionContext) context = g_option_context_new ("train|yardstick|cubes|measure");

  *options = (TrainerOptions){ .rate = 0.002, .ranker_rate = 0.0015, .carry = 0.8 };
  for (size_t i = 0; i < G_N_ELEMENTS (NUMBERS); i++)
    numbers[i] = (GOptionEntry){ NUMBERS[i].name, 0,  0, G_OPTION_ARG_STRING, &texts[i],
                                 NUMBERS[i].help, "N" };
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, numbers, NULL);
  if (!g_option_context_parse (context, argc, argv, error) || !take_numbers (options, texts, error))
    return FALSE;
  options->recipe.seed = (uint64_t) options->seed;
  if (options->threads == 0)
    options->threads = (int) g_get_num_processors ();
  return TRUE;
}

void
trainer_options_clear (TrainerOptions *options)
{
  g_free (options->output);
  g_free (options->checkpoint);
  g_free (options->yardstick);
  g_free (options->cubes);
  g_free (options->network);
}
