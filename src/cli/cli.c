#include "cli/cli.h"

#include <errno.h>
#include <signal.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/terminal.h"
#include "base/text.h"
#include "cli/verbs.h"

Analyser *
cli_analyser (Cli *cli, GError **error)
{
  const AnalyserOptions options = {
    .engine = { .network_path = cli->network_path,
                .met_path = cli->met_path,
                .kernel_name = cli->kernel_name },
    .threads = cli->threads,
    .cache_mb = cli->cache_mb,
    .cancel = interrupt_token (),
  };

  if (!cli->analyser)
    cli->analyser = analyser_new (&options, error);
  return cli->analyser;
}

Progress *
cli_progress (Cli *cli, const char *unit)
{
  progress_free (cli->progress);
  cli->progress = progress_new (stderr, unit);
  return cli->progress;
}

bool
cli_print (Cli *cli, GString *text)
{
  if (text->len > 0 && cli->write_errno == 0)
    {
      progress_erase (cli->progress);
      if (fwrite (text->str, 1, text->len, stdout) != text->len || fflush (stdout) != 0)
        cli->write_errno = errno ? errno : EIO;
    }
  g_string_truncate (text, 0);
  return cli->write_errno == 0;
}

bool
cli_print_json (Cli *cli, const json_t *value)
{
  g_autoptr (GString) line = g_string_new (NULL);

  json_append_line (line, value);
  return cli_print (cli, line);
}

static void G_GNUC_PRINTF (2, 0) note (Cli *cli, const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autofree char *safe = text_safe (message);

  progress_erase (cli->progress);
  (void) fprintf (stderr, "tabla: %s\n", safe);
}

void
cli_note (Cli *cli, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  note (cli, format, arguments);
  va_end (arguments);
}

Status
cli_fail (Cli *cli, const GError *error)
{
  if (!g_error_matches (error, TABLA_ERROR, TABLA_ERROR_INTERRUPTED))
    cli_note (cli, "%s", error->message);
  return cli->status = STATUS_TROUBLE;
}

Status
cli_usage_error (Cli *cli, const char *format, ...)
{
  g_autoptr (GString) usage = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  note (cli, format, arguments);
  va_end (arguments);
  help_append_usage (usage, cli->verb);
  (void) fprintf (stderr, "%s'tabla help %s' lists the options.\n", usage->str, cli->verb->name);
  return cli->status = STATUS_TROUBLE;
}

/* Nobody needs to be told of a reader that has gone, or of their own Ctrl-C. */
static Status
report_output (Cli *cli)
{
  if (cli->write_errno != 0 && cli->write_errno != EPIPE && cli->write_errno != EINTR)
    cli_note (cli, "cannot write the output: %s", g_strerror (cli->write_errno));
  return cli->write_errno != 0 ? STATUS_TROUBLE : STATUS_OK;
}

static void
cli_clear (Cli *cli)
{
  g_clear_pointer (&cli->progress, progress_free);
  g_clear_pointer (&cli->analyser, analyser_free);
  g_clear_pointer (&cli->given, g_hash_table_unref);
  g_clear_pointer (&cli->warned, g_hash_table_unref);
  g_free (cli->overrides);
  g_free (cli->network_path);
  g_free (cli->met_path);
  g_free (cli->kernel_name);
  g_strfreev (cli->arguments);
}

int
cli_run (const Verb *verb, char **arguments)
{
  Cli cli = {
    .verb = verb,
    .arguments = g_strdupv (arguments),
    .colour = terminal_has_colour (stdout),
    .width = terminal_width (stdout),
  };

  /* A closed pipe then ends the verb in good order, with its files and database complete. */
  (void) signal (SIGPIPE, SIG_IGN);
  interrupt_catch ();

  Status status = verb->run (&cli);
  Status output_status = report_output (&cli);

  cli_clear (&cli);
  /* A shell's loop stops only if the program dies of the signal. */
  if (interrupt_pending () || cli.write_errno == EPIPE)
    {
      int number = interrupt_pending () ? SIGINT : SIGPIPE;

      (void) signal (number, SIG_DFL);
      (void) raise (number);
    }
  return (int) MAX (MAX (status, cli.status), output_status);
}
