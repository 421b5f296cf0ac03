/* tabla-duel: plays the engine against `external` servers, one job for each, and keeps the score.
   scripts/duel starts the servers. */
#include <stdio.h>

#include "analysis/estimate.h"
#include "base/interrupt.h"
#include "duel/options.h"

enum
{
  CONNECT_TRIES = 300,
  CONNECT_PAUSE_US = 100000,
  PROGRESS_SECONDS = 60,
};

typedef struct
{
  DuelOptions options;
  GPtrArray *analysers; /* one for each job */
  GTimer *timer;

  GMutex lock; /* over the rest */
  int pairs_begun;
  Sample points;   /* a case is a pair of games */
  Sample adjusted; /* likewise, less the luck */
  int wins;
  int cubes_turned;
  double reported_at;
  GError *error;
} Duel;

typedef struct
{
  Duel *duel;
  Analyser *analyser;
  const char *address;
  GThread *thread;
} DuelJob;

/* The next dice sequence, or -1 when the duel is to end. */
static int
next_sequence (Duel *duel)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&duel->lock);

  if (duel->error != NULL || interrupt_pending ()
      || duel->pairs_begun >= duel->options.games - duel->options.games / 2
      || g_timer_elapsed (duel->timer, NULL) > 60 * duel->options.minutes)
    return -1;
  return duel->pairs_begun++;
}

static void
score_pair (Duel *duel, const DuelResult results[2])
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&duel->lock);
  double points = results[0].gain + results[1].gain;
  double now = g_timer_elapsed (duel->timer, NULL);

  sample_add (&duel->points, points, 2);
  sample_add (&duel->adjusted, points - results[0].luck - results[1].luck, 2);
  for (int game = 0; game < 2; game++)
    {
      duel->wins += results[game].gain > 0;
      duel->cubes_turned += results[game].cube > 1;
    }
  if (now - duel->reported_at >= PROGRESS_SECONDS)
    {
      duel->reported_at = now;
      g_printerr ("%d games so far: %+.4f\n", 2 * duel->points.cases,
                  sample_estimate (&duel->points, 1).mean);
    }
}

/* The server may still be starting. */
static ExternalPlayer *
connect_patiently (const char *address, GError **error)
{
  for (int tries = 1; tries < CONNECT_TRIES && !interrupt_pending (); tries++)
    {
      ExternalPlayer *player = external_player_connect (address, NULL, NULL);

      if (player != NULL)
        return player;
      g_usleep (CONNECT_PAUSE_US);
    }
  return external_player_connect (address, NULL, error);
}

static void *
run_job (void *data)
{
  const DuelJob *job = data;
  Duel *duel = job->duel;
  g_autoptr (GError) error = NULL;
  g_autoptr (ExternalPlayer) opponent = connect_patiently (job->address, &error);
  DuelResult results[2];
  int sequence;

  while (opponent != NULL && (sequence = next_sequence (duel)) >= 0
         && duel_play_pair (job->analyser, opponent, &duel->options.settings, sequence, results,
                            &error))
    score_pair (duel, results);

  g_mutex_lock (&duel->lock);
  if (duel->error == NULL)
    duel->error = g_steal_pointer (&error);
  g_mutex_unlock (&duel->lock);
  return NULL;
}

static void
run_jobs (Duel *duel)
{
  int count = (int) duel->analysers->len;
  g_autofree DuelJob *jobs = g_new (DuelJob, count);

  for (int i = 0; i < count; i++)
    {
      jobs[i] = (DuelJob){ .duel = duel,
                           .analyser = duel->analysers->pdata[i],
                           .address = duel->options.addresses[i] };
      jobs[i].thread = g_thread_new ("duel", run_job, &jobs[i]);
    }
  for (int i = 0; i < count; i++)
    g_thread_join (jobs[i].thread);
}

static void
print_estimate (const char *label, const Sample *sample)
{
  MeanEstimate estimate = sample_estimate (sample, 1);

  printf ("%s: %+.4f", label, estimate.mean);
  if (sample->cases > 1)
    printf (", 95%% interval %+.4f to %+.4f", estimate.mean - estimate.margin,
            estimate.mean + estimate.margin);
  printf ("\n");
}

static void
print_report (const Duel *duel)
{
  const DuelSettings *settings = &duel->options.settings;
  int games = 2 * duel->points.cases;
  const char *name = engine_name (analyser_engine (duel->analysers->pdata[0]));

  if (duel->options.level != NULL)
    printf ("Player: %s, %s\n", name, duel->options.level);
  else
    printf ("Player: %s, %d-ply\n", name, settings->search.play.plies);
  printf ("%s: %d %s, seed %u, in %.0f s\n", settings->match_length > 0 ? "Matches" : "Games",
          games, settings->search.cube.cubeful ? "cubeful" : "cubeless", settings->seed,
          g_timer_elapsed (duel->timer, NULL));
  if (games == 0)
    return;
  printf ("Won: %.2f%%\n", 100.0 * duel->wins / games);
  if (settings->search.cube.cubeful)
    printf ("Double taken in: %.2f%%\n", 100.0 * duel->cubes_turned / games);
  print_estimate (settings->match_length > 0 ? "Share won, less a half" : "Points a game",
                  &duel->points);
  if (settings->measure_luck)
    print_estimate ("Luck-adjusted", &duel->adjusted);
}

/* They keep their own tokens, so that Ctrl-C lets each pair of games finish. */
static gboolean
make_analysers (Duel *duel, GError **error)
{
  AnalyserOptions options = analyser_options_default ();

  options.engine.network_path = duel->options.network_path;
  options.threads = 1;
  for (char **address = duel->options.addresses; *address; address++)
    {
      Analyser *analyser = analyser_new (&options, error);

      if (analyser == NULL)
        return FALSE;
      g_ptr_array_add (duel->analysers, analyser);
    }
  return TRUE;
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GPtrArray) analysers = g_ptr_array_new_with_free_func ((GDestroyNotify) analyser_free);
  Duel duel = { .analysers = analysers, .timer = timer };
  int status = 0;

  g_mutex_init (&duel.lock);
  interrupt_catch ();
  if (duel_options_parse ((const char *const *) argv, &duel.options, &duel.error)
      && make_analysers (&duel, &duel.error))
    {
      run_jobs (&duel);
      print_report (&duel);
    }
  if (duel.error != NULL)
    {
      g_printerr ("tabla-duel: %s\n", duel.error->message);
      g_error_free (duel.error);
      status = 2;
    }
  duel_options_clear (&duel.options);
  g_mutex_clear (&duel.lock);
  return status;
}
