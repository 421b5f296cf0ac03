/* Matches are read and stored on the main thread, which costs little beside their analysis. That is
   shared out in jobs of one move, so that one match keeps the threads as busy as many do. */
#include <math.h>

#include "base/interrupt.h"
#include "cli/collection.h"
#include "cli/verbs/analyse.h"
#include "formats/write.h"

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

  paths_show_progress (&run->request->paths,
                       item->stored_id ? fraction : (item->number - 1 + fraction) / item->in_file);
  return interrupt_check (&run->error);
}

static void
show_rollouts (double done, int wanted, void *progress)
{
  progress_update (progress, done, wanted);
}

static void
roll_out (AnalyseRun *run, AnalyseItem *item)
{
  AnalyseRequest *request = run->request;
  AnalysisSettings settings = run->settings;
  int chosen = analyse_chosen_side (request, item->record);

  for (int side = 0; side < 2; side++)
    settings.sides[side] = !request->player || side == chosen;
  item->rollouts = analyser_roll_out_doubts (run->analyser, item->record, SPAN_MATCH, &settings,
                                             &request->rollout, show_rollouts,
                                             cli_progress (run->cli, "rollouts"));
  request->paths.progress = cli_progress (run->cli, request->from_store ? "matches" : "files");
}

static void
review (AnalyseRun *run, AnalyseItem *item)
{
  item->review = analyser_review (run->analyser, item->record, item->replay, NULL);
  if (item->as_stored)
    {
      item->stored_review = analyser_review (run->analyser, item->as_stored, item->replay, NULL);
      item->comparison = comparison_new (item->review, item->stored_review);
    }
  double least = analyse_least_explained (&run->report, item);

  if (!isnan (least))
    item->reasons = review_reasons_new (run->analyser, item->review, least);
}

static gboolean
keep_in_store (AnalyseRun *run, AnalyseItem *item)
{
  MatchOrigin origin = analyse_origin (run, item);
  StoreOutcome outcome;

  if (!store_add_match (run->store, item->review, &origin, run->request->redo, &outcome,
                        &run->error))
    return FALSE;
  collection_note (run->cli, run->store);
  item->known = outcome == STORE_KEPT;
  item->replaced = outcome == STORE_REPLACED;
  if (!run->request->redo)
    g_hash_table_remove (run->claimed, &item->version);
  return TRUE;
}

/* Once the last match of ITEM's file is done, or if it is the LAST that will be. In a folder, a
   file that cannot be written does not stop the others. */
static gboolean
save_sgf (AnalyseRun *run, const AnalyseItem *item, bool last)
{
  g_autoptr (Losses) losses = losses_new ();
  g_autoptr (GError) failure = NULL;
  const char *path = run->folder ? item->save_path : run->request->sgf_path;

  if (item->review)
    g_ptr_array_add (run->to_save, record_copy (item->record));
  if ((item->number < item->in_file && !last) || run->to_save->len == 0)
    return TRUE;
  if (!records_save ((const Record *const *) run->to_save->pdata, run->to_save->len, &FORMAT_SGF,
                     path, run->cli->arguments[0], losses, run->folder ? &failure : &run->error)
      && failure)
    cli_fail (run->cli, failure);
  g_ptr_array_set_size (run->to_save, 0);
  for (guint i = 0; !failure && !run->error && i < losses_length (losses); i++)
    cli_note (run->cli, "%s does not keep %s", path, losses_phrase (losses, i));
  return !run->error;
}

/* The files come before the report, so that a closed pipe does not cost them. */
static gboolean
write_outputs (AnalyseRun *run, AnalyseItem *item, bool last)
{
  if (analyse_needs_review (run, item))
    review (run, item);
  if (item->review && run->store && item->is_match && !item->known && !keep_in_store (run, item))
    return FALSE;
  if (run->request->sgf_path && !save_sgf (run, item, last))
    return FALSE;
  if (run->pages && !analyse_report_page (&run->report, item, run->pages, &run->error))
    return FALSE;

  run->request->paths.done += item->number == item->in_file;
  paths_show_progress (&run->request->paths, 0);
  return analyse_report_item (&run->report, item);
}

static gboolean
deliver (void *data, void *run_data)
{
  AnalyseItem *item = data;
  AnalyseRun *run = run_data;
  Cancel *token = analyser_token (run->analyser);

  if (!interrupt_check (&run->error))
    return FALSE;
  if (item->plan)
    plan_store (item->plan);
  if (run->request->roll_out && analyse_needs_review (run, item))
    roll_out (run, item);
  if (item->rollouts.done == item->rollouts.wanted)
    return write_outputs (run, item, false);

  /* Ctrl-C ended the rollouts, but the match is whole. It is written as it stands, for which the
     store and the reasons need the token lowered. */
  cancel_set (token, false);
  write_outputs (run, item, true);
  cancel_set (token, true);
  if (!run->error)
    interrupt_check (&run->error);
  return FALSE;
}

static gboolean
open_pages (AnalyseRun *run)
{
  const AnalyseRequest *request = run->request;
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  g_strv_builder_addv (kept, (const char **) run->cli->arguments);
  if (request->db_path)
    g_strv_builder_add (kept, request->db_path);
  run->pages = pages_new (request->html_path, g_strv_builder_end (kept),
                          request->from_store || paths_are_many (run->cli), &run->error);
  return run->pages != NULL;
}

static gboolean
open_outputs (AnalyseRun *run)
{
  AnalyseRequest *request = run->request;

  if (request->db_path)
    {
      run->store
          = store_open (request->db_path, request->from_store ? STORE_EXISTING : STORE_CREATE,
                        interrupt_token (), &run->error);
      if (!run->store)
        return FALSE;
      collection_note (run->cli, run->store);
    }
  if (request->sgf_is_folder)
    run->folder = output_folder_new (request->sgf_path, &request->paths, run->cli, &run->error);
  return !run->error && (!request->html_path || open_pages (run));
}

static void
run_items (AnalyseRun *run)
{
  static const PipelineSteps steps = { work, deliver, analyse_item_free, show_progress };
  g_autoptr (Pipeline) pipeline = pipeline_new (analyser_threads (run->analyser), &steps, run);

  analyse_add_items (run, pipeline);
  if (!run->error)
    pipeline_finish (pipeline);
}

/* Also after a failure or Ctrl-C, so that the pages so far have their index. */
static void
finish_pages (AnalyseRun *run)
{
  if (pages_finish (run->pages, run->error ? NULL : &run->error) && pages_front (run->pages))
    cli_note (run->cli, "open %s in a browser", pages_front (run->pages));
}

static void
run_clear (AnalyseRun *run)
{
  g_clear_pointer (&run->pages, pages_free);
  g_clear_pointer (&run->folder, output_folder_free);
  g_clear_pointer (&run->store, store_close);
  g_hash_table_unref (run->claimed);
  g_ptr_array_unref (run->to_save);
}

gboolean
analyse_batch (Cli *cli, AnalyseRequest *request, GError **error)
{
  Analyser *analyser = cli_analyser (cli, error);

  if (!analyser)
    return FALSE;
  AnalyseRun run
      = { .cli = cli,
          .request = request,
          .report
          = { cli, request,
              .engine_name = request->stored ? NULL : engine_name (analyser_engine (analyser)) },
          .settings = analysis_settings_for (cli->search),
          .search = cli->search,
          .analyser = analyser,
          .claimed = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL),
          .to_save = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free) };

  if (request->roll_out)
    run.search.play.rollout = run.search.cube.rollout = &request->rollout;
  if (open_outputs (&run))
    {
      if (analyse_report_begin (&run.report))
        run_items (&run);
      analyse_report_end (&run.report);
      if (!run.error && !request->from_store && !request->stored
          && request->paths.done == run.report.counts.skipped)
        paths_warn_of_none (&request->paths, cli);
      if (run.pages)
        finish_pages (&run);
    }
  run_clear (&run);
  if (run.error)
    g_propagate_error (error, run.error);
  return !run.error;
}
