#include <math.h>

#include "analysis/identity.h"
#include "base/text.h"
#include "cli/verbs/analyse.h"
#include "report/check.h"
#include "report/csv.h"
#include "report/json/analysis.h"
#include "report/text/decision.h"

static bool
is_text (const AnalyseReport *report)
{
  return !report->cli->json && !report->request->csv;
}

/* "FILE", or "FILE, match 2"; safe for a terminal. */
static char *
item_label (const AnalyseItem *item)
{
  g_autofree char *file = text_safe (item->file);

  return item->in_file > 1 ? g_strdup_printf ("%s, match %d", file, item->number)
                           : g_steal_pointer (&file);
}

/* As the database compares them. */
static bool
names_agree (const char *a, const char *b)
{
  g_autofree char *first = name_folded (a);
  g_autofree char *second = name_folded (b);

  return g_str_equal (first, second);
}

int
analyse_chosen_side (const AnalyseRequest *request, const Record *record)
{
  const char *name = request->player;

  for (int side = 0; name && side < 2; side++)
    if (g_str_equal (record->players[side], name))
      return side;
  for (int side = 0; name && side < 2; side++)
    if (names_agree (record->players[side], name))
      return side;
  return NO_SIDE;
}

static bool
is_in_full (const AnalyseReport *report, const AnalyseItem *item)
{
  const AnalyseRequest *request = report->request;

  return is_text (report) && item->review && !request->brief
         && (item->named || request->wants_errors || item->comparison);
}

double
analyse_least_explained (const AnalyseReport *report, const AnalyseItem *item)
{
  const AnalyseRequest *request = report->request;
  double marked = thresholds_default ().doubtful;
  double least = request->html_path ? marked : NAN;

  if (report->cli->json)
    return fmin (least, request->json_min_loss > 0 ? request->json_min_loss : marked);
  return is_in_full (report, item) ? fmin (least, request->errors.min_loss) : least;
}

/* SUGGESTIONS may be NULL. */
static Check
check_of (const AnalyseItem *item, const GPtrArray *suggestions)
{
  return (Check){ item->file,   item->in_file > 1 ? item->number : 0,
                  item->record, item->replay,
                  suggestions,  false };
}

static json_t *
checked_json (const AnalyseItem *item)
{
  if (!item->record)
    return check_unreadable_json (item->file, item->error->message);
  g_autoptr (GPtrArray) suggestions = repairs_suggest (item->record, item->replay);
  Check check = check_of (item, suggestions);

  return check_json (&check);
}

static void
append_legality (GString *out, const AnalyseItem *item, bool colour)
{
  g_autoptr (GPtrArray) suggestions = repairs_suggest (item->record, item->replay);
  g_autofree char *label = item_label (item);
  Check check = check_of (item, suggestions);
  int errors = item->replay->errors;

  g_string_append_printf (out, "%s: ", label);
  if (errors == 0)
    style_append (out, colour, STYLE_GOOD, "the record is valid");
  else
    style_append (out, colour, STYLE_ERROR, "the record is invalid, with %d error%s", errors,
                  text_plural (errors));
  g_string_append (out, errors > 0 ? ".\n\n" : ".\n");
  check_append_remarks (out, &check, colour);
  check_append_findings (out, &check, &(FindingStyle){ .colour = colour, .brief = errors == 0 });
}

static void
append_json (GString *out, const AnalyseReport *report, const AnalyseItem *item)
{
  g_autoptr (json_t) object = checked_json (item);

  if (item->record && item->error)
    json_object_set_new (object, "error", json_text (item->error->message));
  if (!item->error && item->is_match && report->request->db_path)
    json_object_set_new (object, "database", json_string (item->known ? "known" : "added"));
  if (item->replaced)
    json_object_set_new (object, "replaced", json_true ());
  if (!item->review)
    {
      json_append_line (out, object);
      return;
    }
  int side = analyse_chosen_side (report->request, item->record);
  bool absent = report->request->player && side == NO_SIDE;

  json_object_set_new (object, "engine",
                       json_string (report->engine_name ? report->engine_name : "stored"));
  json_object_set_new (
      object, "plies",
      json_integer (report->engine_name ? report->cli->search.play.plies : item->review->plies));
  if (item->comparison)
    json_object_set_new (object, "comparison", comparison_json (item->comparison));
  analysis_json_append (out, object, item->review, item->reasons, side,
                        absent ? G_MAXDOUBLE : report->request->json_min_loss);
}

static void
append_method (GString *out, const AnalyseReport *report, const AnalyseItem *item)
{
  int rolled_out = item->review->rolled_out;

  if (report->engine_name)
    g_string_append_printf (out, "Analysed at %d-ply", report->cli->search.play.plies);
  else
    g_string_append (out, "Rated from the analysis in the file");
  if (rolled_out > 0)
    g_string_append_printf (out, ", with %d decision%s rolled out", rolled_out,
                            text_plural (rolled_out));
  g_string_append (out, ".\n\n");
}

static void
append_in_full (GString *out, AnalyseReport *report, const AnalyseItem *item)
{
  TextLayout layout = { report->cli->colour, report->cli->width };
  ErrorSelection errors = report->request->errors;

  analysis_heading_append (out, item->review, &layout);
  append_legality (out, item, layout.colour);
  report->has_listed_errors = true;
  if (item->review->decisions->len == 0)
    {
      g_string_append (out, "It holds no decision to judge; 'tabla hint' judges a position.\n");
      omissions_text_append (out, item->review, &layout);
    }
  else
    {
      append_method (out, report, item);
      analysis_summary_append (out, item->review, &layout);
      errors.side = analyse_chosen_side (report->request, item->record);
      errors.reasons = item->reasons;
      if (errors.boards > 0 && (errors.side != NO_SIDE || !report->request->player))
        analysis_errors_append (g_string_append_c (out, '\n'), item->review, &errors, &layout);
      if (item->comparison)
        comparison_text_append (out, item->review, item->comparison, &layout);
    }
  comments_text_append (out, item->record, item->replay, &layout);
}

static void
append_text (GString *out, AnalyseReport *report, const AnalyseItem *item)
{
  bool in_full = is_in_full (report, item);
  g_autofree char *label = item_label (item);
  Check check = check_of (item, NULL);

  if (report->needs_gap || (in_full && report->has_written))
    g_string_append_c (out, '\n');
  report->needs_gap = in_full;
  if (in_full)
    {
      append_in_full (out, report, item);
      return;
    }
  if (item->review && item->is_match)
    analysis_line_append (out, label, item->review,
                          &(TextLayout){ report->cli->colour, report->cli->width });
  else if (item->known && item->named)
    g_string_append_printf (out, "%s: already in the database; --redo analyses it again\n", label);
  check_append_remarks (out, &check, report->cli->colour);
  check_append_findings (
      out, &check,
      &(FindingStyle){ .colour = report->cli->colour, .brief = true, .errors_only = true });
}

static void
count_item (AnalyseReport *report, const AnalyseItem *item)
{
  bool invalid = item->replay && item->replay->errors > 0;
  Status status = item->error ? STATUS_TROUBLE : invalid ? STATUS_ILLEGAL : STATUS_OK;

  report->cli->status = MAX (report->cli->status, status);
  report->counts.analysed += item->review && item->is_match && !item->known;
  report->counts.positions += item->review && !item->is_match;
  report->counts.replaced += item->replaced;
  report->counts.known += item->known;
  report->counts.invalid += invalid;
  report->counts.failed += item->error != NULL;
}

static void
look_for_player (AnalyseReport *report, const AnalyseItem *item)
{
  if (!report->request->player || !item->record)
    return;
  report->player_found |= analyse_chosen_side (report->request, item->record) != NO_SIDE;
  g_free (report->last_players);
  report->last_players
      = g_strdup_printf ("'%s' and '%s'", item->record->players[0], item->record->players[1]);
}

bool
analyse_report_begin (AnalyseReport *report)
{
  const AnalyseRequest *request = report->request;
  g_autoptr (GString) out = g_string_new (NULL);

  report->in_batch = request->from_store || request->sgf_is_folder
                     || (!request->sgf_path && paths_are_many (report->cli));
  if (request->excel)
    csv_append_excel_mark (out);
  if (report->request->csv)
    analysis_csv_append_header (out);
  return cli_print (report->cli, out);
}

bool
analyse_report_item (AnalyseReport *report, const AnalyseItem *item)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree char *label = item_label (item);

  report->in_batch |= !item->named || item->in_file > 1;
  report->counts.skipped += item->skipped;
  if (item->skipped)
    return true;
  count_item (report, item);
  look_for_player (report, item);
  if (item->error)
    cli_note (report->cli, "%s: %s", label, item->error->message);
  else if (report->request->compare && item->named && !item->as_stored)
    cli_note (report->cli, "warning: --compare has no effect on %s, which holds no analysis",
              label);
  for (guint i = 0; report->request->csv && item->record && i < item->record->remarks->len; i++)
    cli_note (report->cli, "%s: %s", label, record_remark (item->record, i));

  if (report->cli->json)
    append_json (out, report, item);
  else if (report->request->csv && item->review && item->is_match)
    analysis_csv_append (out, item->file, item->number, item->review);
  else if (is_text (report) && item->record)
    append_text (out, report, item);
  report->has_written |= out->len > 0;
  report->closed = !cli_print (report->cli, out);
  if (item->rollouts.done < item->rollouts.wanted)
    cli_note (report->cli, "%s: interrupted after %d of %d rollouts; the rest keep their search",
              label, item->rollouts.done, item->rollouts.wanted);
  return !report->closed;
}

gboolean
analyse_report_page (const AnalyseReport *report, const AnalyseItem *item, Pages *pages,
                     GError **error)
{
  if (!item->review)
    return item->skipped ? pages_add_skipped (pages, item->file, item->error->message, error)
                         : pages_add_failure (pages, item->file, item->error->message, error);
  g_autoptr (GPtrArray) suggestions = repairs_suggest (item->record, item->replay);
  Check check = check_of (item, suggestions);

  return pages_add (pages,
                    &(MatchPage){ .check = &check,
                                  .review = item->review,
                                  .reasons = item->reasons,
                                  .engine = report->engine_name,
                                  .exercise = report->request->exercise },
                    error);
}

static void
append_count (GString *out, gint64 count, const char *label)
{
  if (count > 0)
    g_string_append_printf (out, ", %" G_GINT64_FORMAT " %s", count, label);
}

static void
print_summary (const AnalyseReport *report)
{
  const AnalyseCounts *counts = &report->counts;
  g_autoptr (GString) out = g_string_new (NULL);

  g_string_printf (out, "%" G_GINT64_FORMAT " match%s analysed", counts->analysed,
                   counts->analysed == 1 ? "" : "es");
  append_count (out, counts->replaced, "replaced in the database");
  append_count (out, counts->known, "already in the database");
  append_count (out, counts->invalid, "invalid");
  append_count (out, counts->positions,
                counts->positions == 1 ? "position with no play" : "positions with no play");
  append_count (out, counts->failed, "could not be analysed");
  append_count (out, counts->skipped,
                counts->skipped == 1 ? "other file skipped" : "other files skipped");
  if (!is_text (report))
    cli_note (report->cli, "%s", out->str);
  else
    cli_print (report->cli,
               g_string_append (g_string_prepend (out, report->needs_gap ? "\n" : ""), ".\n"));
}

void
analyse_report_end (AnalyseReport *report)
{
  g_autofree char *last_players = g_steal_pointer (&report->last_players);

  if (report->closed)
    return;
  if (report->in_batch)
    print_summary (report);
  if (is_text (report) && !report->has_listed_errors && report->player_found
      && !report->request->roll_out)
    cli_no_effect (report->cli, "player", "on a folder without --worst or --min-loss");
  if (!last_players || report->player_found)
    return;
  report->cli->status = STATUS_TROUBLE;
  if (report->in_batch)
    cli_note (report->cli, "no match has a player named '%s'", report->request->player);
  else
    cli_note (report->cli, "no player is named '%s'; they are %s", report->request->player,
              last_players);
}
