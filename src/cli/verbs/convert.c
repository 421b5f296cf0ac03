#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "cli/output_folder.h"
#include "cli/verbs.h"
#include "formats/write.h"
#include "report/check.h"

typedef struct
{
  char *output;
  char *format;
  int only;
  Paths paths;
} ConvertOptions;

static void
convert_options_clear (ConvertOptions *options)
{
  g_free (options->output);
  g_free (options->format);
  paths_clear (&options->paths);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ConvertOptions, convert_options_clear)

typedef struct
{
  const char *input;
  const char *output;
  const Format *from;
  const Format *to;
  const Record *const *records;
  guint count;
  guint games;
  int errors;
  Losses *losses;
} Conversion;

typedef struct
{
  int written;
  int failed;
  int skipped;
} FolderTotals;

static bool
is_standard_stream (const char *path)
{
  return strcmp (path, "-") == 0;
}

static gboolean
select_records (Conversion *conversion, const Document *document, int only, GError **error)
{
  guint count = document->records->len;

  if (only < 0 || (guint) only > count)
    return error_set (error, TABLA_ERROR_USAGE, "--only %d: %s holds %u record%s", only,
                      conversion->input, count, text_plural (count));
  conversion->from = document->format;
  conversion->records = (const Record *const *) document->records->pdata + MAX (only - 1, 0);
  conversion->count = only > 0 ? 1 : count;
  for (guint i = 0; i < conversion->count; i++)
    {
      g_autoptr (Replay) replay = replay_new (conversion->records[i]);

      conversion->games += replay->games->len;
      conversion->errors += replay->errors;
    }
  return TRUE;
}

static gboolean
write_output (Cli *cli, const Conversion *conversion, GError **error)
{
  /* /dev/stdin names the file that a shell has redirected. */
  if (!is_standard_stream (conversion->output))
    return records_save (conversion->records, conversion->count, conversion->to, conversion->output,
                         is_standard_stream (conversion->input) ? "/dev/stdin" : conversion->input,
                         conversion->losses, error);

  g_autoptr (GBytes) bytes = records_write (conversion->records, conversion->count, conversion->to,
                                            conversion->losses, error);

  if (!bytes)
    return FALSE;

  g_autoptr (GString) out
      = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  cli_print (cli, out);
  return TRUE;
}

static void
report_as_json (Cli *cli, const Conversion *conversion)
{
  json_t *lost = json_array ();
  g_autoptr (json_t) remarks = json_array ();

  for (guint i = 0; i < conversion->count; i++)
    {
      g_autoptr (json_t) own = remarks_json (conversion->records[i]);

      json_array_extend (remarks, own);
    }
  for (guint i = 0; i < losses_length (conversion->losses); i++)
    json_array_append_new (lost, json_text (losses_phrase (conversion->losses, i)));

  g_autoptr (json_t) report = json_pack (
      "{s:o, s:s, s:o, s:s, s:i, s:i, s:i, s:o}", "file", json_text (conversion->input), "format",
      conversion->from->name, "output", json_text (conversion->output), "output_format",
      conversion->to->name, "records", conversion->count, "games", conversion->games, "errors",
      conversion->errors, "not_kept", lost);

  if (json_array_size (remarks) > 0)
    json_object_set (report, "notes", remarks);
  cli_print_json (cli, report);
}

/* Where the record itself goes to standard output, the report goes to standard error. */
static void
say (Cli *cli, const Conversion *conversion, const char *line)
{
  g_autofree char *safe = text_safe (line);
  g_autoptr (GString) out = g_string_new (safe);

  if (is_standard_stream (conversion->output))
    cli_note (cli, "%s", safe);
  else
    cli_print (cli, g_string_append_c (out, '\n'));
}

static void
report_as_text (Cli *cli, const Conversion *conversion)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint r = 0; r < conversion->count; r++)
    for (guint i = 0; i < conversion->records[r]->remarks->len; i++)
      {
        g_string_printf (line, "%s: note: %s", conversion->input,
                         record_remark (conversion->records[r], i));
        say (cli, conversion, line->str);
      }
  g_string_printf (line, "Wrote %u game%s to %s as %s.", conversion->games,
                   text_plural (conversion->games), conversion->output, conversion->to->name);
  if (conversion->to->extent != EXTENT_MATCH)
    g_string_printf (line, "Wrote %s as %s.", conversion->output, conversion->to->name);
  if (!is_standard_stream (conversion->output))
    say (cli, conversion, line->str);
  for (guint i = 0; i < losses_length (conversion->losses); i++)
    {
      g_string_printf (line, "Not kept: %s.", losses_phrase (conversion->losses, i));
      say (cli, conversion, line->str);
    }
  if (conversion->errors > 0)
    {
      g_string_printf (line, "%s has %d error%s, which `tabla check` explains.", conversion->input,
                       conversion->errors, text_plural (conversion->errors));
      say (cli, conversion, line->str);
    }
}

/* Writes record ONLY of DOCUMENT, or all for 0, and reports it. */
static gboolean
convert (Cli *cli, Conversion conversion, const Document *document, int only, GError **error)
{
  g_autoptr (Losses) losses = losses_new ();

  conversion.losses = losses;
  if (!select_records (&conversion, document, only, error)
      || !write_output (cli, &conversion, error))
    return FALSE;
  if (cli->json)
    report_as_json (cli, &conversion);
  else
    report_as_text (cli, &conversion);
  if (conversion.errors > 0)
    cli->status = MAX (cli->status, STATUS_ILLEGAL);
  return TRUE;
}

static Status
convert_file (Cli *cli, const ConvertOptions *options)
{
  g_autoptr (GError) error = NULL;
  Conversion conversion = {
    .input = cli->arguments[0],
    .output = options->output,
    .to = options->format ? format_for_name (options->format, &error)
                          : format_for_output (options->output, &error),
  };

  if (error)
    return cli_fail (cli, error);
  cli_no_effect (cli, "shard", "unless -o names a folder");

  g_autoptr (Document) document = paths_read_only (&options->paths, cli, &error);

  if (!document)
    g_prefix_error (&error, "%s: ", conversion.input);
  return document && convert (cli, conversion, document, options->only, &error)
             ? STATUS_OK
             : cli_fail (cli, error);
}

/* A format that holds one record gets a file for each. */
static gboolean
convert_input (Cli *cli, const ConvertOptions *options, const Format *to, OutputFolder *folder,
               const Input *input, GError **error)
{
  g_autoptr (Document) document = paths_read (&options->paths, input, error);

  if (!document)
    return FALSE;

  int files = to->keeps & KEEPS_SEVERAL || options->only ? 1 : (int) document->records->len;

  for (int i = 1; i <= files; i++)
    {
      int number = files > 1 ? i : 0;
      g_autofree char *path = output_folder_place (folder, input, number, to->endings[0], error);
      Conversion conversion = { .input = input->name, .output = path, .to = to };

      if (!path || !convert (cli, conversion, document, number ? number : options->only, error))
        return FALSE;
    }
  return TRUE;
}

static void
report_failure (Cli *cli, const Input *input, const GError *error)
{
  g_autoptr (json_t) report = json_pack ("{s:o, s:o}", "file", json_text (input->name), "error",
                                         json_text (error->message));

  cli_note (cli, "%s: %s", input->name, error->message);
  if (cli->json)
    cli_print_json (cli, report);
}

static void
report_totals (Cli *cli, const char *folder, FolderTotals totals)
{
  g_autofree char *name = text_safe (folder);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, "Converted %d file%s into %s", totals.written,
                   text_plural (totals.written), name);
  if (totals.failed > 0)
    g_string_append_printf (line, "; %d failed", totals.failed);
  if (totals.skipped > 0)
    g_string_append_printf (line, "; %d other file%s skipped", totals.skipped,
                            text_plural (totals.skipped));
  if (!cli->json)
    cli_print (cli, g_string_append (line, ".\n"));
  else if (totals.skipped > 0)
    cli_note (cli, "%s", line->str);
}

static Status
convert_into_folder (Cli *cli, ConvertOptions *options)
{
  g_autoptr (GError) error = NULL;
  const Format *to = format_for_name (options->format, &error);
  g_autoptr (OutputFolder) folder
      = to ? output_folder_new (options->output, &options->paths, cli, &error) : NULL;
  FolderTotals totals = { 0 };

  if (!folder)
    return cli_fail (cli, error);
  for (Input *input = NULL;
       !interrupt_pending () && (input = input_walker_next (options->paths.walker));
       input_free (input))
    {
      if (convert_input (cli, options, to, folder, input, &error))
        totals.written++;
      else if (input_is_skipped (input, error))
        totals.skipped++;
      else
        {
          totals.failed++;
          report_failure (cli, input, error);
        }
      g_clear_error (&error);
      options->paths.done++;
      paths_show_progress (&options->paths, 0);
    }
  if (totals.written + totals.failed == 0 && !interrupt_pending ())
    paths_warn_of_none (&options->paths, cli);
  report_totals (cli, options->output, totals);
  return totals.failed > 0 ? STATUS_TROUBLE : STATUS_OK;
}

Status
verb_convert (Cli *cli)
{
  g_auto (ConvertOptions) options = { 0 };
  g_autofree char *written = format_list_written ();
  g_autofree char *to_help = g_strdup_printf ("Write %s, whatever OUT's ending", written);
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      "The file or folder to write, or - for standard output", "OUT" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &options.format, to_help, "FORMAT" },
    { "only", 0, 0, G_OPTION_ARG_INT, &options.only,
      "Of several matches or positions in FILE, write number N alone", "N" },
    PATHS_OPTIONS (&options.paths),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_BASIC))
    return cli->status;
  if (!paths_open (&options.paths, cli))
    return cli->status;
  if (!options.output)
    return cli_usage_error (cli, "name the file to write with -o");
  /* So that the report does not end up in the record. */
  if (g_str_equal (options.output, "/dev/stdout") && !cli->json)
    g_strlcpy (options.output, "-", sizeof "-");
  if (is_standard_stream (options.output) && (!options.format || cli->json))
    return cli_usage_error (cli, "writing to standard output needs --to FORMAT, and no --json");
  if (output_folder_is_meant (&options.paths, cli, options.output))
    return options.format ? convert_into_folder (cli, &options)
                          : cli_usage_error (cli, "writing a folder needs --to FORMAT");
  if (cli->argument_count != 1)
    return cli_usage_error (cli, "name one file to convert, or a folder with -o");
  return convert_file (cli, &options);
}
