#include "cli/paths.h"

#include "base/number.h"
#include "ids/id_text.h"

void
paths_clear (Paths *paths)
{
  g_clear_pointer (&paths->walker, input_walker_free);
  g_clear_pointer (&paths->shard, g_free);
  g_clear_pointer (&paths->encoding, g_free);
  g_clear_pointer (&paths->dates, g_free);
  g_clear_pointer (&paths->match, g_free);
  g_clear_pointer (&paths->cube_limit, g_free);
}

static bool
parse_shard (const char *text, int *shard, int *shards)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 0);

  return g_strv_length (parts) == 2 && number_parse_int (parts[1], 1, G_MAXINT, shards, NULL)
         && number_parse_int (parts[0], 1, *shards, shard, NULL);
}

static gboolean
parse_pair (OptionPair pair, const char *name, Stated *stated, GError **error)
{
  *stated = pair.on ? STATED_ON : pair.off ? STATED_OFF : UNSTATED;
  return !(pair.on && pair.off)
         || error_set (error, TABLA_ERROR_USAGE, "choose one of --%s and --no-%s", name, name);
}

static gboolean
parse_dates (const char *text, DateOrder *order, GError **error)
{
  if (!text)
    return TRUE;
  *order = g_ascii_strcasecmp (text, "dmy") == 0 ? DATES_DAY_FIRST : DATES_MONTH_FIRST;
  return *order == DATES_DAY_FIRST || g_ascii_strcasecmp (text, "mdy") == 0
         || error_set (error, TABLA_ERROR_USAGE, "--dates: '%s' is not dmy or mdy", text);
}

static gboolean
parse_overruling (Paths *paths, GError **error)
{
  Overruling *to = &paths->overruling;

  to->has_length = paths->match != NULL;
  to->has_cube_limit = paths->cube_limit != NULL;
  if (!cli_option_int ("--cube-limit", paths->cube_limit, 0, MAX_CUBE, &to->cube_limit, error))
    return FALSE;
  if (to->cube_limit & (to->cube_limit - 1))
    return error_set (error, TABLA_ERROR_USAGE, "--cube-limit: %d is not a power of two",
                      to->cube_limit);
  return cli_option_int ("--match", paths->match, 0, HIGHEST_ID_SCORE, &to->match_length, error)
         && parse_pair (paths->crawford, "crawford", &to->crawford, error)
         && parse_pair (paths->jacoby, "jacoby", &to->jacoby, error)
         && parse_pair (paths->beavers, "beavers", &to->beavers, error)
         && parse_dates (paths->dates, &to->dates, error);
}

bool
paths_open (Paths *paths, Cli *cli)
{
  g_autoptr (GError) error = NULL;
  int shard = 1;
  int shards = 1;

  if (cli->argument_count == 0)
    {
      cli_usage_error (cli, "name a file, a folder or an archive");
      return false;
    }
  if (paths->shard && !parse_shard (paths->shard, &shard, &shards))
    {
      cli_usage_error (cli, "--shard takes I/N with I from 1 to N, as in 2/8, not '%s'",
                       paths->shard);
      return false;
    }
  if (!parse_overruling (paths, &error))
    {
      cli_usage_error (cli, "%s", error->message);
      return false;
    }
  if (paths->encoding && !decoded_check_encoding (paths->encoding, &error))
    {
      cli_fail (cli, error);
      return false;
    }
  paths->walker = input_walker_new ((const char *const *) cli->arguments);
  input_walker_set_encoding (paths->walker, paths->encoding);
  input_walker_set_shard (paths->walker, shard, shards);
  paths->progress = cli_progress (cli, "files");
  if (paths->progress)
    paths->expected = input_walker_count (paths->walker);
  return true;
}

static Document *
overruled (const Paths *paths, Document *document)
{
  for (guint i = 0; document && i < document->records->len; i++)
    record_overrule (g_ptr_array_index (document->records, i), &paths->overruling);
  return document;
}

Document *
paths_read (const Paths *paths, const Input *input, GError **error)
{
  return overruled (paths, input_read (input, paths->encoding, error));
}

Document *
paths_read_only (const Paths *paths, const Cli *cli, GError **error)
{
  return overruled (paths, document_read_path (cli->arguments[0], paths->encoding, error));
}

void
paths_show_progress (Paths *paths, double fraction)
{
  progress_update (paths->progress, (double) paths->done + fraction, (double) paths->expected);
}

void
paths_warn_of_none (const Paths *paths, Cli *cli)
{
  if (!paths->shard && cli->write_errno == 0)
    cli_note (cli, "warning: there is no record in %s",
              cli->argument_count == 1 ? cli->arguments[0] : "any of these paths");
}

bool
paths_are_many (const Cli *cli)
{
  return cli->argument_count > 1
         || (cli->argument_count == 1 && g_file_test (cli->arguments[0], G_FILE_TEST_IS_DIR));
}

Input *
paths_only_input (Paths *paths)
{
  g_autoptr (Input) input = input_walker_next (paths->walker);
  g_autoptr (Input) second = input ? input_walker_next (paths->walker) : NULL;

  if (!input || second)
    return NULL;
  input->named = true;
  return g_steal_pointer (&input);
}
