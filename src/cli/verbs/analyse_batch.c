/* Matches are read and stored on the main thread, which costs little beside their analysis. That is
   shared out in jobs of one move, so that one match keeps the threads as busy as many do. */
#include "analysis/identity.h"
#include "analysis/pipeline.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "cli/verbs/analyse.h"
#include "formats/write.h"

typedef struct
{
  Cli *cli;
  AnalyseRequest *request;
  AnalyseReport report;
  AnalysisSettings settings;
  Analyser *analyser;
  Store *store;
  Pages *pages;
  GHashTable *claimed; /* identities of the matches that are on their way to the store */
  GPtrArray *to_save;  /* of Record, for -o */
  GError *error;       /* what ended the run */
} AnalyseRun;

static void
item_free (void *data)
{
  AnalyseItem *item = data;

  g_clear_pointer (&item->review, review_free);
  g_clear_pointer (&item->plan, plan_free);
  g_clear_pointer (&item->replay, replay_free);
  g_clear_pointer (&item->record, record_free);
  g_clear_error (&item->error);
  g_free (item->file);
  g_free (item);
}

static void
work (void *data, guint job, int worker, void *run_data)
{
  const AnalyseItem *item = data;
  const AnalyseRun *run = run_data;

  analyser_work (run->analyser, item->plan, job, worker);
}

static gboolean
show_progress (void *data, double fraction, void *run_data)
{
  const AnalyseItem *item = data;
  AnalyseRun *run = run_data;

  paths_show_progress (&run->request->paths, (item->number - 1 + fraction) / item->in_file);
  return interrupt_check (&run->error);
}

static gboolean
keep_in_store (AnalyseRun *run, AnalyseItem *item)
{
  MatchOrigin origin
      = { .file = item->file, .number = item->number, .engine = run->report.engine_name };
  StoreOutcome outcome;

  if (!store_add_match (run->store, item->review, &origin, run->request->redo, &outcome,
                        &run->error))
    return FALSE;
  item->known = outcome == STORE_KEPT;
  if (!run->request->redo)
    g_hash_table_remove (run->claimed, &item->identity);
  return TRUE;
}

/* Before the report, so that a closed pipe does not cost the file. */
static gboolean
save_sgf (AnalyseRun *run, const AnalyseItem *item)
{
  g_autoptr (Losses) losses = losses_new ();
  const char *path = run->request->sgf_path;

  if (item->review)
    g_ptr_array_add (run->to_save, record_copy (item->record));
  if (item->number < item->in_file || run->to_save->len == 0)
    return TRUE;
  if (!records_save ((const Record *const *) run->to_save->pdata, run->to_save->len, &FORMAT_SGF,
                     path, run->cli->arguments[0], losses, &run->error))
    return FALSE;
  for (guint i = 0; i < losses_length (losses); i++)
    cli_note (run->cli, "%s does not keep %s", path, losses_phrase (losses, i));
  return TRUE;
}

static bool
needs_review (const AnalyseRun *run, const AnalyseItem *item)
{
  return !item->error && (!item->known || run->request->sgf_path || run->pages);
}

static gboolean
deliver (void *data, void *run_data)
{
  AnalyseItem *item = data;
  AnalyseRun *run = run_data;

  if (!interrupt_check (&run->error))
    return FALSE;
  if (item->plan)
    plan_store (item->plan);
  if (needs_review (run, item))
    item->review = analyser_review (run->analyser, item->record, item->replay, NULL);
  if (item->review && run->store && !item->known && !keep_in_store (run, item))
    return FALSE;
  if (run->request->sgf_path && !save_sgf (run, item))
    return FALSE;
  if (run->pages && !analyse_report_page (&run->report, item, run->pages, &run->error))
    return FALSE;

  run->request->paths.done += item->number == item->in_file;
  paths_show_progress (&run->request->paths, 0);
  return analyse_report_item (&run->report, item);
}

/* Sets whether the store has ITEM's match, or will have by the time that ITEM is delivered. */
static gboolean
look_up (AnalyseRun *run, AnalyseItem *item)
{
  item->identity = record_identity (item->record, item->replay);
  item->known = g_hash_table_contains (run->claimed, &item->identity);
  if (!item->known && !run->request->redo
      && !store_has_match (run->store, item->identity, &item->known, &run->error))
    return FALSE;
  if (!item->known)
    g_hash_table_add (run->claimed, g_memdup2 (&item->identity, sizeof item->identity));
  return TRUE;
}

static gboolean
prepare (AnalyseRun *run, AnalyseItem *item)
{
  item->replay = replay_new (item->record);
  item->is_match = replay_was_played (item->replay);
  if (!run->request->stored)
    item->plan = plan_new (item->record, item->replay, SPAN_MATCH, &run->settings, &item->error);
  else if (!record_is_analysed (item->record))
    {
      error_format (&item->error, TABLA_ERROR_USAGE,
                    "holds no analysis; leave out --stored to make one");
      item->skipped = !item->named;
    }
  if (run->store && item->is_match && !item->error && !look_up (run, item))
    return FALSE;
  if (!needs_review (run, item))
    g_clear_pointer (&item->plan, plan_free);
  return TRUE;
}

static AnalyseItem *
item_new (const Input *input, int number, int in_file)
{
  AnalyseItem *item = g_new (AnalyseItem, 1);

  *item = (AnalyseItem){
    .file = g_strdup (input->name), .named = input->named, .number = number, .in_file = in_file
  };
  return item;
}

static gboolean
add_input (AnalyseRun *run, Pipeline *pipeline, const Input *input)
{
  GError *failure = NULL;
  g_autoptr (Document) document = input_read (input, run->request->paths.encoding, &failure);

  if (!document)
    {
      AnalyseItem *item = item_new (input, 1, 1);

      item->error = failure;
      item->skipped = input_is_skipped (input, failure);
      return pipeline_add (pipeline, item, 0);
    }
  int count = (int) document->records->len;
  g_autofree Record **records = (Record **) g_ptr_array_steal (document->records, NULL);
  gboolean going = TRUE;

  for (int i = 0; i < count; i++)
    {
      AnalyseItem *item = item_new (input, i + 1, count);

      item->record = records[i];
      if (going && prepare (run, item))
        going = pipeline_add (pipeline, item, item->plan ? plan_jobs (item->plan) : 0);
      else
        {
          going = FALSE;
          item_free (item);
        }
    }
  return going;
}

static void
run_inputs (AnalyseRun *run)
{
  static const PipelineSteps steps = { work, deliver, item_free, show_progress };
  g_autoptr (Pipeline) pipeline = pipeline_new (analyser_threads (run->analyser), &steps, run);
  Paths *paths = &run->request->paths;

  if (run->request->sgf_path)
    {
      g_autoptr (Input) input = paths_only_input (paths);

      if (!input)
        error_format (&run->error, TABLA_ERROR_USAGE,
                      "-o saves the analysis of one file; --db keeps that of many");
      if (!input || !add_input (run, pipeline, input))
        return;
    }
  for (;;)
    {
      g_autoptr (Input) input = input_walker_next (paths->walker);

      if (!input || !add_input (run, pipeline, input))
        break;
    }
  if (!run->error)
    pipeline_finish (pipeline);
}

static Pages *
open_pages (const Cli *cli, const AnalyseRequest *request, GError **error)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  g_strv_builder_addv (kept, (const char **) cli->arguments);
  if (request->db_path)
    g_strv_builder_add (kept, request->db_path);
  return pages_new (request->html_path, g_strv_builder_end (kept), paths_are_many (cli), error);
}

/* Also after a failure or Ctrl-C, so that the pages so far have their index. */
static void
finish_pages (AnalyseRun *run)
{
  if (pages_finish (run->pages, run->error ? NULL : &run->error) && pages_front (run->pages))
    cli_note (run->cli, "open %s in a browser", pages_front (run->pages));
}

gboolean
analyse_batch (Cli *cli, AnalyseRequest *request, GError **error)
{
  Analyser *analyser = cli_analyser (cli, error);
  g_autoptr (Store) store
      = analyser && request->db_path
            ? store_open (request->db_path, STORE_CREATE, interrupt_token (), error)
            : NULL;

  if (!analyser || (request->db_path && !store))
    return FALSE;
  g_autoptr (Pages) pages = request->html_path ? open_pages (cli, request, error) : NULL;

  if (request->html_path && !pages)
    return FALSE;
  g_autoptr (GHashTable) claimed
      = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) to_save = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);
  AnalyseRun run
      = { .cli = cli,
          .request = request,
          .report
          = { cli, request,
              .engine_name = request->stored ? NULL : engine_name (analyser_engine (analyser)) },
          .settings = analysis_settings_for (cli->search),
          .analyser = analyser,
          .store = store,
          .pages = pages,
          .claimed = claimed,
          .to_save = to_save };

  if (analyse_report_begin (&run.report))
    run_inputs (&run);
  analyse_report_end (&run.report);
  if (pages)
    finish_pages (&run);
  if (run.error)
    g_propagate_error (error, run.error);
  return !run.error;
}
