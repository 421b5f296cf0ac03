/* tabla-train: trains a network, rolls out a yardstick, measures a network against one, or fits
   the cube's efficiency to a network. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/output.h"
#include "train/efficiency_fit.h"
#include "train/run.h"
#include "train/yardstick.h"

enum
{
  ROUNDS_A_REPORT = 100,
  CACHE_BYTES = DEFAULT_CACHE_MB << 20,
};

typedef struct
{
  Recipe recipe;
  gint64 seed;
  int rounds;
  int threads;
  int decisions;
  int trials;
  int plies;
  char *output;
  char *checkpoint;
  char *yardstick;
  char *network;
} Options;

static Engine *
load_engine (const char *network, GError **error)
{
  return engine_new (&(EngineOptions){ .network_path = network }, error);
}

static gboolean
measure (const Options *options, const char *network, Measurement *measurement, GError **error)
{
  g_autoptr (Engine) engine = load_engine (network, error);

  if (!engine)
    return FALSE;

  g_autoptr (Searcher) searcher = searcher_new (engine, options->threads, CACHE_BYTES);

  return yardstick_measure (options->yardstick, searcher, options->plies, measurement, error);
}

static gboolean
save_and_report (const Options *options, Run *run, GError **error)
{
  g_autoptr (Network) network = run_network (run);
  RunReport report = run_report (run);
  Measurement measurement;

  if (!network_save (network, options->output, error)
      || (options->checkpoint && !run_save (run, options->checkpoint, error))
      || (options->yardstick && !measure (options, options->output, &measurement, error)))
    return FALSE;
  printf ("round %d of %d: %zu targets, fit %.4f, ranker loss %.4f, %.1f%% active",
          run_rounds_done (run), options->rounds, report.targets, report.target_error,
          report.ranking_loss, 100 * report.activity);
  if (options->yardstick)
    printf ("; yardstick rms %.4f, play loss %.4f", measurement.all.rms, measurement.all.play_loss);
  printf ("\n");
  (void) fflush (stdout);
  return TRUE;
}

static gboolean
train (const Options *options, GError **error)
{
  if (!network_shape_check (options->recipe.shape, error))
    return FALSE;

  g_autoptr (Run) run = run_new (&options->recipe, options->threads);

  if (options->checkpoint && g_file_test (options->checkpoint, G_FILE_TEST_EXISTS)
      && !run_load (run, options->checkpoint, error))
    return FALSE;
  do
    {
      while (run_rounds_done (run) < options->rounds && !interrupt_pending ())
        {
          run_round (run, options->rounds);
          if (run_rounds_done (run) % ROUNDS_A_REPORT == 0)
            break;
        }
      if (!save_and_report (options, run, error) || !interrupt_check (error))
        return FALSE;
    }
  while (run_rounds_done (run) < options->rounds);
  return TRUE;
}

static gboolean
roll_out_yardstick (const Options *options, GError **error)
{
  g_autoptr (Engine) engine = load_engine (options->network, error);

  if (!engine)
    return FALSE;

  g_autoptr (Searcher) searcher = searcher_new (engine, options->threads, CACHE_BYTES);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "# Cubeless rollouts of %d trials by %s, seed %" G_GINT64_FORMAT ".\n"
                   "# kind\tdecision\tposition\tequity\terror\n",
                   options->trials, engine_name (engine), options->seed);
  for (int number = 0; number < options->decisions && !interrupt_pending (); number++)
    yardstick_append_decision (text, searcher, options->seed, number, options->trials);
  return output_write (options->output, text->str, text->len, NULL, error)
         && interrupt_check (error);
}

static void
print_accuracy (const char *name, Accuracy accuracy)
{
  printf ("%-12s %9d %9.4f %9.4f\n", name, accuracy.positions, accuracy.rms, accuracy.play_loss);
}

static gboolean
print_measurement (const Options *options, GError **error)
{
  Measurement measurement;

  if (!measure (options, options->network, &measurement, error))
    return FALSE;
  printf ("%-12s %9s %9s %9s\n", "kind", "positions", "rms", "play loss");
  for (StartKind kind = 0; kind < START_KINDS; kind++)
    print_accuracy (start_name (kind), measurement.kinds[kind]);
  print_accuracy ("all", measurement.all);
  return TRUE;
}

static gboolean
print_efficiency (const Options *options, GError **error)
{
  g_autoptr (Engine) engine = load_engine (options->network, error);

  if (!engine)
    return FALSE;

  EfficiencyFit fit = efficiency_fit (engine, options->seed, options->recipe.games);

  for (int which = 0; which < EFFICIENCY_CASES; which++)
    for (int i = 0; i < EFFICIENCY_TERMS; i++)
      printf ("%s%.3fF%s", i ? "" : "{ ", fit.efficiency.weights[which][i],
              i + 1 < EFFICIENCY_TERMS ? ", " : " },\n");
  printf ("rms error %.4f, against %.4f with a constant\n", fit.error, fit.constant_error);
  return TRUE;
}

static gboolean
parse (Options *options, int *argc, char ***argv, GError **error)
{
  NetworkShape *shape = &options->recipe.shape;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, "What to write", "FILE" },
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &options->checkpoint,
      "Keep the run here, and resume it", "FILE" },
    { "yardstick", 0, 0, G_OPTION_ARG_FILENAME, &options->yardstick, "Measure against this",
      "FILE" },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options->network,
      "Roll out with or measure this one", "FILE" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, "Of all random numbers", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->threads, "Changes no result", "N" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &options->rounds, "Of training", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &options->recipe.games, "In a round", "N" },
    { "width", 0, 0, G_OPTION_ARG_INT, &shape->width, "Units in the first layer", "N" },
    { "second", 0, 0, G_OPTION_ARG_INT, &shape->second, "Units in the second layer", "N" },
    { "third", 0, 0, G_OPTION_ARG_INT, &shape->third, "Units in the third layer", "N" },
    { "decisions", 0, 0, G_OPTION_ARG_INT, &options->decisions, "In a new yardstick", "N" },
    { "trials", 0, 0, G_OPTION_ARG_INT, &options->trials, "For each of its plays", "N" },
    { "plies", 0, 0, G_OPTION_ARG_INT, &options->plies, "At which to measure", "N" },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("train|yardstick|measure|efficiency");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;
  options->recipe.seed = options->seed;
  if (options->threads < 1 || options->rounds < 1 || options->recipe.games < 1
      || options->trials < 2 || options->plies < 0 || options->plies > MAX_PLIES)
    return error_set (error, TABLA_ERROR_USAGE,
                      "threads, rounds and games start at 1, trials at 2, and plies are 0 to %d",
                      MAX_PLIES);
  return TRUE;
}

static gboolean
do_job (const Options *options, const char *job, GError **error)
{
  if (g_str_equal (job, "measure") && options->yardstick)
    return print_measurement (options, error);
  if (g_str_equal (job, "efficiency"))
    return print_efficiency (options, error);
  interrupt_catch ();
  if (g_str_equal (job, "train") && options->output)
    return output_check (options->output, NULL, error) && train (options, error);
  if (g_str_equal (job, "yardstick") && options->output)
    return output_check (options->output, NULL, error) && roll_out_yardstick (options, error);
  return error_set (
      error, TABLA_ERROR_USAGE,
      "expected 'train -o FILE', 'yardstick -o FILE', 'measure --yardstick FILE' or 'efficiency'");
}

int
main (int argc, char **argv)
{
  /* The defaults make the built-in network. */
  Options options = { .recipe = { .shape = { 1024, 96, 32 }, .games = 512 },
                      .seed = 1,
                      .rounds = 3300,
                      .threads = (int) g_get_num_processors (),
                      .decisions = 240,
                      .trials = 216 };
  g_autoptr (GError) error = NULL;

  if (!parse (&options, &argc, &argv, &error)
      || !do_job (&options, argc == 2 ? argv[1] : "", &error))
    (void) fprintf (stderr, "tabla-train: %s\n", error->message);
  g_free (options.output);
  g_free (options.checkpoint);
  g_free (options.yardstick);
  g_free (options.network);
  return error ? 2 : EXIT_SUCCESS;
}
