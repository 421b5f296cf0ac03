#include <string.h>

#include "base/text.h"
#include "cli/verbs.h"
#include "formats/read.h"
#include "formats/write.h"
#include "record/replay.h"

typedef struct
{
  char *output;
  char *format;
  char *encoding;
  int only;
} ConvertOptions;

static void
convert_options_clear (ConvertOptions *options)
{
  g_free (options->output);
  g_free (options->format);
  g_free (options->encoding);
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

  for (guint i = 0; i < losses_length (conversion->losses); i++)
    json_array_append_new (lost, json_text (losses_phrase (conversion->losses, i)));

  g_autoptr (json_t) report = json_pack (
      "{s:o, s:s, s:o, s:s, s:i, s:i, s:i, s:o}", "file", json_text (conversion->input), "format",
      conversion->from->name, "output", json_text (conversion->output), "output_format",
      conversion->to->name, "records", conversion->count, "games", conversion->games, "errors",
      conversion->errors, "not_kept", lost);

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

static Status
convert (Cli *cli, const ConvertOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Losses) losses = losses_new ();
  Conversion conversion = {
    .input = cli->arguments[0],
    .output = options->output,
    .to = options->format ? format_for_name (options->format, &error)
                          : format_for_output (options->output, &error),
    .losses = losses,
  };

  if (error || (options->encoding && !decoded_check_encoding (options->encoding, &error)))
    return cli_fail (cli, error);

  g_autoptr (Document) document = document_read_path (conversion.input, options->encoding, &error);

  if (!document)
    {
      g_prefix_error (&error, "%s: ", conversion.input);
      return cli_fail (cli, error);
    }
  if (!select_records (&conversion, document, options->only, &error)
      || !write_output (cli, &conversion, &error))
    return cli_fail (cli, error);
  if (cli->json)
    report_as_json (cli, &conversion);
  else
    report_as_text (cli, &conversion);
  return conversion.errors > 0 ? STATUS_ILLEGAL : STATUS_OK;
}

Status
verb_convert (Cli *cli)
{
  g_auto (ConvertOptions) options = { 0 };
  g_autofree char *written = format_list_written ();
  g_autofree char *to_help = g_strdup_printf ("Write %s, whatever OUT's ending", written);
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      "The file to write, or - for standard output", "OUT" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &options.format, to_help, "FORMAT" },
    { "only", 0, 0, G_OPTION_ARG_INT, &options.only,
      "Of several matches or positions in FILE, write number N alone", "N" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &options.encoding,
      "The code page of text that is not Unicode", "NAME" },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_BASIC))
    return cli->status;
  if (cli->argument_count != 1)
    return cli_usage_error (cli, "name one file to convert");
  if (!options.output)
    return cli_usage_error (cli, "name the file to write with -o");
  if (is_standard_stream (options.output) && (!options.format || cli->json))
    return cli_usage_error (cli, "writing to standard output needs --to FORMAT, and no --json");
  return convert (cli, &options);
}
