#include "report/check.h"
#include "analysis/pipeline.h"
#include "base/interrupt.h"
#include "cli/verbs.h"
#include "cli/verbs/check_fix.h"
#include "report/csv.h"

typedef struct
{
  Cli *cli;
  Paths paths;
  gboolean strict;
  gboolean brief;
  gboolean csv;
  gboolean excel;
  gboolean fix;
  Fixer fixer;
  CheckTotals totals;
} Checker;

/* One file, from the walker to the output. */
typedef struct
{
  Input *input;
  GString *report;
  GString *remarks; /* for standard error, where the report has no place for them */
  GError *error;
  CheckTotals totals;
  Fix *fix; /* NULL without --fix */
} CheckJob;

static void
checker_clear (Checker *checker)
{
  paths_clear (&checker->paths);
  fixer_clear (&checker->fixer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Checker, checker_clear)

static CheckJob *
job_new (Input *input)
{
  CheckJob *job = g_new0 (CheckJob, 1);

  job->input = input;
  job->report = g_string_new (NULL);
  job->remarks = g_string_new (NULL);
  return job;
}

static void
job_free (void *item)
{
  CheckJob *job = item;

  input_free (job->input);
  g_string_free (job->report, TRUE);
  g_string_free (job->remarks, TRUE);
  g_clear_error (&job->error);
  g_clear_pointer (&job->fix, fix_free);
  g_free (job);
}

static void
report_json (const Checker *checker, const Check *check, CheckJob *job, const GArray *repairs)
{
  g_autoptr (json_t) object = check_json (check);
  g_autoptr (json_t) repaired = json_array ();

  for (guint i = 0; i < repairs->len; i++)
    json_array_append_new (repaired, repair_json (check, &g_array_index (repairs, Repair, i)));
  if (checker->fix)
    json_object_set (object, "repaired", repaired);
  json_append_line (job->report, object);
}

static void
report_record (const Checker *checker, const Check *check, CheckJob *job)
{
  const Cli *cli = checker->cli;
  g_autoptr (GArray) repairs = g_array_new (FALSE, FALSE, sizeof (Repair));

  if (job->fix && job->fix->repairable)
    {
      repairs_add_certain (check->suggestions, repairs);
      g_array_append_vals (job->fix->repairs, repairs->data, repairs->len);
    }
  if (cli->json)
    report_json (checker, check, job, repairs);
  else if (checker->csv)
    {
      check_append_csv (job->report, check);
      check_append_remarks (job->remarks, check, false);
    }
  else
    {
      check_append_findings (
          job->report, check,
          &(FindingStyle){ .colour = cli->colour, .brief = checker->brief, .width = cli->width });
      check_append_remarks (job->report, check, cli->colour);
      check_append_verdict (job->report, check, cli->colour);
      for (guint i = 0; i < repairs->len; i++)
        check_append_repaired (job->report, check, &g_array_index (repairs, Repair, i),
                               cli->colour);
    }
}

static void
check_record (const Checker *checker, CheckJob *job, const Record *record, int match)
{
  bool shows_repairs = checker->cli->json || !(checker->csv || checker->brief);
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) suggestions
      = shows_repairs || checker->fix ? repairs_suggest (record, replay) : NULL;
  Check check = { job->input->name, match, record, replay, suggestions, checker->strict };

  report_record (checker, &check, job);
  job->totals.valid += check_is_valid (&check);
  job->totals.invalid += !check_is_valid (&check);
  job->totals.games += replay->games->len;
  job->totals.errors += replay->errors;
  job->totals.warnings += replay->warnings;
}

static void
report_failure (const Checker *checker, CheckJob *job)
{
  if (input_is_skipped (job->input, job->error))
    {
      job->totals.skipped++;
      g_clear_error (&job->error);
      return;
    }
  job->totals.unreadable++;
  if (checker->cli->json)
    {
      g_autoptr (json_t) object = check_unreadable_json (job->input->name, job->error->message);

      json_append_line (job->report, object);
    }
  else if (checker->csv)
    check_append_unreadable_csv (job->report, job->input->name, job->error->message);
}

static void
work (void *item, G_GNUC_UNUSED guint part, G_GNUC_UNUSED int worker, void *data)
{
  const Checker *checker = data;
  CheckJob *job = item;
  g_autoptr (Document) document = paths_read (&checker->paths, job->input, &job->error);

  if (!document)
    {
      report_failure (checker, job);
      return;
    }
  job->fix = checker->fix ? fix_new (&checker->fixer, job->input, document, &job->error) : NULL;
  if (job->error)
    return;

  const GPtrArray *records = document->records;

  for (guint i = 0; i < records->len && !interrupt_pending (); i++)
    check_record (checker, job, g_ptr_array_index (records, i), records->len > 1 ? (int) i + 1 : 0);
  if (job->fix)
    fix_make_copy (job->fix, document, &job->error);
}

static void
add_totals (CheckTotals *sum, const CheckTotals *part)
{
  sum->valid += part->valid;
  sum->invalid += part->invalid;
  sum->unreadable += part->unreadable;
  sum->skipped += part->skipped;
  sum->games += part->games;
  sum->errors += part->errors;
  sum->warnings += part->warnings;
}

static gboolean
deliver (void *item, void *data)
{
  Checker *checker = data;
  Cli *cli = checker->cli;
  CheckJob *job = item;
  g_autoptr (GError) error = NULL;

  if (interrupt_pending ())
    return FALSE;
  if (job->fix && job->fix->copy
      && !fix_save (job->fix, &checker->fixer, cli, job->totals.errors,
                    cli->json || checker->csv ? NULL : job->report, &error))
    {
      cli_fail (cli, error);
      if (!checker->fixer.folder)
        return FALSE;
    }
  if (job->error)
    {
      cli_note (cli, "%s: %s", job->input->name, job->error->message);
      cli->status = STATUS_TROUBLE;
    }
  for (const char *line = job->remarks->str; *line; line = strchr (line, '\n') + 1)
    cli_note (cli, "%.*s", (int) strcspn (line, "\n"), line);
  add_totals (&checker->totals, &job->totals);
  checker->paths.done++;

  bool printed = job->report->len == 0 || cli_print (cli, job->report);

  paths_show_progress (&checker->paths, 0);
  return printed;
}

static bool
options_agree (Checker *checker)
{
  Cli *cli = checker->cli;
  const char *mistake = NULL;

  checker->csv |= checker->excel;
  if (checker->csv && cli->json)
    mistake = "choose one of --csv and --json";
  else if (checker->fix != (checker->fixer.output != NULL))
    mistake = "--fix and -o go together: the repairs are written to a copy";
  if (mistake)
    cli_usage_error (cli, "%s", mistake);
  else if (cli->json || checker->csv)
    cli_no_effect (cli, "brief", "with --json or --csv");
  return !mistake;
}

static void
fix_one_file (Checker *checker)
{
  Input *input = checker->cli->argument_count == 1 ? paths_only_input (&checker->paths) : NULL;

  if (!input)
    {
      cli_usage_error (checker->cli, "--fix takes one file, unless -o names a folder");
      return;
    }

  CheckJob *job = job_new (input);

  work (job, 0, 0, checker);
  deliver (job, checker);
  job_free (job);
}

static void
check_all (Checker *checker)
{
  static const PipelineSteps steps = { .work = work, .deliver = deliver, .free_item = job_free };
  g_autoptr (Pipeline) pipeline = pipeline_new (checker->cli->threads, &steps, checker);
  g_autoptr (GString) summary = g_string_new (NULL);
  const CheckTotals *totals = &checker->totals;
  Input *input = NULL;

  while ((input = input_walker_next (checker->paths.walker)))
    if (!pipeline_add (pipeline, job_new (input), 1))
      return;
  if (!pipeline_finish (pipeline))
    return;
  /* One record's verdict is its own summary. */
  if (totals->valid + totals->invalid + totals->unreadable != 1 || totals->skipped > 0)
    check_append_totals (summary, totals);
  if (totals->valid + totals->invalid + totals->unreadable == 0)
    paths_warn_of_none (&checker->paths, checker->cli);
  if (!checker->cli->json && !checker->csv)
    {
      fixer_append_totals (summary, &checker->fixer);
      cli_print (checker->cli, summary);
    }
  else if (totals->skipped > 0)
    cli_note (checker->cli, "%s", g_strchomp (summary->str));
}

static void
fix_into_folder (Checker *checker)
{
  g_autoptr (GError) error = NULL;

  checker->fixer.folder
      = output_folder_new (checker->fixer.output, &checker->paths, checker->cli, &error);
  if (checker->fixer.folder)
    check_all (checker);
  else
    cli_fail (checker->cli, error);
}

Status
verb_check (Cli *cli)
{
  g_auto (Checker) checker = { .cli = cli };
  g_autoptr (GString) header = g_string_new (NULL);
  const GOptionEntry entries[] = {
    { "strict", 0, 0, G_OPTION_ARG_NONE, &checker.strict, "Let warnings fail too", NULL },
    { "brief", 0, 0, G_OPTION_ARG_NONE, &checker.brief, "Give each finding in one line", NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &checker.csv, "Write a row for each player and match", NULL },
    CSV_EXCEL_OPTION (&checker.excel),
    { "fix", 0, 0, G_OPTION_ARG_NONE, &checker.fix,
      "Write a copy of a text match with the repairs that are unambiguous", NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &checker.fixer.output,
      "The file or folder that --fix writes", "OUT" },
    PATHS_OPTIONS (&checker.paths),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_BASIC) || !options_agree (&checker)
      || !paths_open (&checker.paths, cli))
    return cli->status;
  if (checker.excel)
    csv_append_excel_mark (header);
  if (checker.csv)
    {
      check_append_csv_header (header);
      cli_print (cli, header);
    }
  if (checker.fix && output_folder_is_meant (&checker.paths, cli, checker.fixer.output))
    fix_into_folder (&checker);
  else if (checker.fix)
    fix_one_file (&checker);
  else
    check_all (&checker);
  return checker.totals.invalid > 0 ? STATUS_ILLEGAL : STATUS_OK;
}
