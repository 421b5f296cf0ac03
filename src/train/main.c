/* tabla-train: trains a network, rolls out a yardstick, or measures a network against one. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/output.h"
#include "engine/network/file.h"
#include "train/cube_yardstick.h"
#include "train/options.h"
#include "train/yardstick.h"

enum
{
  ROUNDS_A_CHECKPOINT = 1000,
  MEASURING_CACHE = DEFAULT_CACHE_MB << 20,
};

static Engine *
load_engine (const char *network, GError **error)
{
  return engine_new (&(EngineOptions){ .network_path = network }, error);
}

static gboolean
measure (const TrainerOptions *options, const char *network, Measurement *measurement,
         CubeAccuracy *cubes, GError **error)
{
  g_autoptr (Engine) engine = load_engine (network, error);

  if (!engine)
    return FALSE;

  g_autoptr (Searcher) searcher = searcher_new (engine, options->threads, MEASURING_CACHE);

  return (!options->yardstick
          || yardstick_measure (options->yardstick, searcher, options->plies, measurement, error))
         && (!options->cubes
             || cube_yardstick_measure (options->cubes, searcher, options->plies, cubes, error));
}

static double
minutes_used (void)
{
  return (double) clock () / CLOCKS_PER_SEC / 60;
}

/* The share of the full learning rate: it falls to zero in a straight line at the end. */
static float
warmth_left (const TrainerOptions *options, const Run *run)
{
  if (options->minutes > 0)
    return (float) CLAMP (2 * (1 - minutes_used () / options->minutes), 0, 1);

  int cooling = options->cooling > 0 ? options->cooling : (options->rounds + 1) / 2;

  return CLAMP ((float) (options->rounds - run_rounds_done (run)) / (float) cooling, 0, 1);
}

static gboolean
save_and_report (const TrainerOptions *options, Run *run, GError **error)
{
  g_autoptr (Network) network = run_network (run);
  RunReport report = run_report (run);
  Measurement measurement;
  CubeAccuracy cubes;

  if (!network_save (network, options->output, error)
      || !measure (options, options->output, &measurement, &cubes, error))
    return FALSE;
  printf ("round %d, %.1f core-minutes: %zu targets, surprise %.5f, fit %.4f, cube %.4f, ranker "
          "%.4f, %.1f%% active",
          run_rounds_done (run), minutes_used (), report.targets, report.surprise,
          report.target_error, report.cube_error, report.ranking_loss, 100 * report.activity);
  if (options->yardstick)
    printf ("; yardstick %.4f, ordinary %.4f, far primes %.4f", measurement.all.rms,
            measurement.kinds[START_OPENING].rms, measurement.kinds[START_FAR_PRIME].rms);
  if (options->cubes)
    printf ("; cubes %.4f", cubes.rms);
  printf ("\n");
  (void) fflush (stdout);
  return TRUE;
}

static gboolean
widen (int *size, int least, GError **error)
{
  *size = *size > 0 ? *size : least;
  return *size >= least
         || error_set (error, TABLA_ERROR_USAGE,
                       "a network can be widened, but not narrowed from %d to %d", least, *size);
}

/* Sizes that were not given are the first network's or, from random weights, the built-in one's. */
static Run *
start_run (const TrainerOptions *options, GError **error)
{
  g_autoptr (Network) first
      = options->network ? network_load (options->network, error) : network_new_built_in ();
  Recipe recipe = options->recipe;
  int *sizes[] = { &recipe.shape.width, &recipe.shape.second, &recipe.shape.third,
                   &recipe.shape.towers, &recipe.shape.ranker_width };

  if (!first)
    return NULL;

  const int known[] = { first->shape.width, first->shape.second, first->shape.third,
                        first->shape.towers, first->shape.ranker_width };

  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++)
    if ((*sizes[i] == 0 || !options->afresh) && !widen (sizes[i], known[i], error))
      return NULL;
  if (!network_shape_check (recipe.shape, error))
    return NULL;
  return run_new (&recipe, options->afresh ? NULL : first, options->threads);
}

static gboolean
train (const TrainerOptions *options, GError **error)
{
  g_autoptr (Run) run = start_run (options, error);

  if (!run
      || (options->checkpoint && g_file_test (options->checkpoint, G_FILE_TEST_EXISTS)
          && !run_load (run, options->checkpoint, error)))
    return FALSE;
  for (bool last = false; !last;)
    {
      float warmth = warmth_left (options, run);

      if (warmth > 0)
        run_round (run,
                   (RunPace){ warmth * (float) options->rate, warmth * (float) options->ranker_rate,
                              (float) options->carry, options->steps });
      last = warmth_left (options, run) == 0 || interrupt_pending ();
      if ((last || run_rounds_done (run) % options->report == 0)
          && !save_and_report (options, run, error))
        return FALSE;
      if (options->checkpoint && (last || run_rounds_done (run) % ROUNDS_A_CHECKPOINT == 0)
          && !run_save (run, options->checkpoint, error))
        return FALSE;
    }
  return interrupt_check (error);
}

static gboolean
roll_out_yardstick (const TrainerOptions *options, bool cubes, GError **error)
{
  g_autoptr (Engine) engine = load_engine (options->network, error);

  if (!engine)
    return FALSE;

  g_autoptr (Searcher) searcher = searcher_new (engine, options->threads, MEASURING_CACHE);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "# %s rollouts of %d trials by %s, seed %d.\n# %s\n",
                   cubes ? "Cubeful" : "Cubeless", options->trials, engine_name (engine),
                   options->seed,
                   cubes ? "position\tno double\tdouble, take\terror\terror"
                         : "kind\tdecision\tposition\tequity\terror");
  for (int number = 0; number < options->decisions && !interrupt_pending (); number++)
    (cubes ? cube_yardstick_append : yardstick_append_decision) (text, searcher, options->seed,
                                                                 number, options->trials);
  return output_write (options->output, text->str, text->len, NULL, error)
         && interrupt_check (error);
}

static void
print_accuracy (const char *name, Accuracy accuracy)
{
  printf ("%-12s %9d %9.4f %9.4f\n", name, accuracy.positions, accuracy.rms, accuracy.play_loss);
}

static gboolean
print_measurement (const TrainerOptions *options, GError **error)
{
  Measurement measurement;
  CubeAccuracy cubes;

  if (!measure (options, options->network, &measurement, &cubes, error))
    return FALSE;
  printf ("%-12s %9s %9s %9s\n", "kind", "positions", "rms", "play loss");
  for (StartKind kind = 0; kind < START_KINDS; kind++)
    print_accuracy (start_name (kind), measurement.kinds[kind]);
  print_accuracy ("all", measurement.all);
  if (options->cubes)
    printf ("%-12s %9d %9.4f\n", "cubes", cubes.decisions, cubes.rms);
  return TRUE;
}

static gboolean
do_job (const TrainerOptions *options, const char *job, GError **error)
{
  if (g_str_equal (job, "measure") && options->yardstick)
    return print_measurement (options, error);
  interrupt_catch ();
  if (g_str_equal (job, "train") && options->output)
    return output_check (options->output, NULL, error) && train (options, error);
  if ((g_str_equal (job, "yardstick") || g_str_equal (job, "cubes")) && options->output)
    return output_check (options->output, NULL, error)
           && roll_out_yardstick (options, g_str_equal (job, "cubes"), error);
  return error_set (error, TABLA_ERROR_USAGE,
                    "expected 'train -o FILE', 'yardstick -o FILE', 'cubes -o FILE' or 'measure "
                    "--yardstick FILE'");
}

int
main (int argc, char **argv)
{
  g_auto (TrainerOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  if (!trainer_options_parse (&options, &argc, &argv, &error)
      || !do_job (&options, argc == 2 ? argv[1] : "", &error))
    (void) fprintf (stderr, "tabla-train: %s\n", error->message);
  return error ? 2 : EXIT_SUCCESS;
}
