/* The matches that analyse is asked for, from files or from the database, and what each needs. */
#include "analysis/identity.h"
#include "base/error.h"
#include "cli/collection.h"
#include "cli/verbs/analyse.h"

void
analyse_item_free (void *data)
{
  AnalyseItem *item = data;

  g_clear_pointer (&item->reasons, review_reasons_free);
  g_clear_pointer (&item->comparison, comparison_free);
  g_clear_pointer (&item->stored_review, review_free);
  g_clear_pointer (&item->review, review_free);
  g_clear_pointer (&item->plan, plan_free);
  g_clear_pointer (&item->replay, replay_free);
  g_clear_pointer (&item->as_stored, record_free);
  g_clear_pointer (&item->record, record_free);
  g_clear_error (&item->error);
  g_free (item->save_path);
  g_free (item->file);
  g_free (item);
}

static AnalyseItem *
item_new (const char *file, bool named, int number, int in_file)
{
  AnalyseItem *item = g_new (AnalyseItem, 1);

  *item = (AnalyseItem){
    .file = g_strdup (file), .named = named, .number = number, .in_file = in_file
  };
  return item;
}

bool
analyse_needs_review (const AnalyseRun *run, const AnalyseItem *item)
{
  return !item->error && (!item->known || run->request->sgf_path || run->pages || item->as_stored);
}

MatchOrigin
analyse_origin (const AnalyseRun *run, const AnalyseItem *item)
{
  bool cut_short = item->rollouts.done < item->rollouts.wanted;
  /* A match without the player who was asked for gets no rollouts, and must not rank as if it had.
   */
  bool passed_over
      = run->request->player && analyse_chosen_side (run->request, item->record) == NO_SIDE;
  const SearchPair *search = cut_short || passed_over ? &run->settings.search : &run->search;

  return (MatchOrigin){ .file = item->file,
                        .number = item->number,
                        .engine = run->report.engine_name,
                        .search = run->request->stored ? NULL : search,
                        .one_side_rolled_out = run->request->player != NULL,
                        .stored_id = item->stored_id };
}

/* Sets whether the store has ITEM's match, or will have by the time that ITEM is delivered. Two
   files may hold different analyses of one match, so the store must see each of those. */
static gboolean
look_up (AnalyseRun *run, AnalyseItem *item)
{
  MatchOrigin origin = analyse_origin (run, item);
  bool wanted = false;

  item->version = record_version (item->record, item->replay);
  if (!g_hash_table_contains (run->claimed, &item->version)
      && !store_wants_match (run->store, item->record, item->replay, &origin, run->request->redo,
                             &wanted, &run->error))
    return FALSE;
  collection_note (run->cli, run->store);
  item->known = !wanted;
  if (wanted && !run->request->stored && !item->stored_id)
    g_hash_table_add (run->claimed, g_memdup2 (&item->version, sizeof item->version));
  return TRUE;
}

/* Only a person who reads the report on one file is told. */
static bool
overlooks_analysis (const AnalyseRun *run, const AnalyseItem *item)
{
  const AnalyseRequest *request = run->request;

  return item->named && item->number == 1 && !run->report.in_batch && !run->cli->json
         && !run->cli->depth_given && !request->csv && !request->brief && !request->compare
         && record_is_analysed (item->record);
}

static gboolean
prepare (AnalyseRun *run, AnalyseItem *item)
{
  item->replay = replay_new (item->record);
  item->is_match = replay_was_played (item->replay);
  if (run->request->compare && record_is_analysed (item->record))
    item->as_stored = record_copy (item->record);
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
  if (!analyse_needs_review (run, item))
    g_clear_pointer (&item->plan, plan_free);
  else if (item->plan && overlooks_analysis (run, item))
    cli_note (run->cli, "%s has an analysis: --stored uses it, and --compare sets it beside ours",
              item->file);
  return TRUE;
}

/* Takes ITEM over. */
static gboolean
add_item (AnalyseRun *run, Pipeline *pipeline, AnalyseItem *item)
{
  if (!item->record || prepare (run, item))
    return pipeline_add (pipeline, item, item->plan ? plan_jobs (item->plan) : 0);
  analyse_item_free (item);
  return FALSE;
}

static gboolean
add_input (AnalyseRun *run, Pipeline *pipeline, const Input *input)
{
  GError *failure = NULL;
  g_autoptr (Document) document = paths_read (&run->request->paths, input, &failure);
  g_autofree char *save_path = document && run->folder
                                   ? output_folder_place (run->folder, input, 0, "sgf", &failure)
                                   : NULL;

  if (failure || !document)
    {
      AnalyseItem *item = item_new (input->name, input->named, 1, 1);

      item->error = failure;
      item->skipped = input_is_skipped (input, failure);
      return add_item (run, pipeline, item);
    }
  int count = (int) document->records->len;

  for (int i = 0; i < count; i++)
    {
      AnalyseItem *item = item_new (input->name, input->named, i + 1, count);

      item->record = g_ptr_array_steal_index (document->records, 0);
      item->save_path = g_strdup (save_path);
      if (!add_item (run, pipeline, item))
        return FALSE;
    }
  return TRUE;
}

static void
add_inputs (AnalyseRun *run, Pipeline *pipeline)
{
  Paths *paths = &run->request->paths;

  if (run->request->sgf_path && !run->folder)
    {
      g_autoptr (Input) input = paths_only_input (paths);

      if (input)
        add_input (run, pipeline, input);
      else
        error_format (&run->error, TABLA_ERROR_USAGE,
                      "-o OUT.sgf saves the analysis of one file; name a folder for many");
      return;
    }
  for (;;)
    {
      g_autoptr (Input) input = input_walker_next (paths->walker);

      if (!input || !add_input (run, pipeline, input))
        break;
    }
}

static gboolean
add_stored_match (AnalyseRun *run, Pipeline *pipeline, gint64 id)
{
  g_auto (StoredMatch) match = { 0 };
  GError *failure = NULL;

  if (!store_read_match (run->store, id, &match, &failure) && !match.file)
    {
      run->error = failure;
      return FALSE;
    }
  if (!match.record && !failure)
    return TRUE;
  AnalyseItem *item = item_new (match.file, false, match.number, match.number);

  item->stored_id = id;
  item->record = g_steal_pointer (&match.record);
  item->error = failure;
  return add_item (run, pipeline, item);
}

static void
add_stored_matches (AnalyseRun *run, Pipeline *pipeline)
{
  g_autoptr (GArray) ids = store_match_ids (run->store, &run->error);
  Paths *paths = &run->request->paths;

  if (!ids)
    return;
  paths->progress = cli_progress (run->cli, "matches");
  paths->expected = ids->len;
  for (guint i = 0; i < ids->len; i++)
    if (!add_stored_match (run, pipeline, g_array_index (ids, gint64, i)))
      break;
}

void
analyse_add_items (AnalyseRun *run, Pipeline *pipeline)
{
  if (run->request->from_store)
    add_stored_matches (run, pipeline);
  else
    add_inputs (run, pipeline);
}
