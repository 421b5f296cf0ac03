#include "cli/paths.h"

#include "base/number.h"

void
paths_clear (Paths *paths)
{
  g_clear_pointer (&paths->walker, input_walker_free);
  g_clear_pointer (&paths->shard, g_free);
  g_clear_pointer (&paths->encoding, g_free);
}

static bool
parse_shard (const char *text, int *shard, int *shards)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 0);

  return g_strv_length (parts) == 2 && number_parse_int (parts[1], 1, G_MAXINT, shards, NULL)
         && number_parse_int (parts[0], 1, *shards, shard, NULL);
}

bool
paths_open (Paths *paths, Cli *cli)
{
  g_autoptr (GError) error = NULL;
  int shard = 1;
  int shards = 1;

  if (cli->argument_count == 0)
    {
      cli->status = cli_usage_error (cli, "name a file, a folder or an archive");
      return false;
    }
  if (paths->shard && !parse_shard (paths->shard, &shard, &shards))
    {
      cli->status = cli_usage_error (
          cli, "--shard takes I/N with I from 1 to N, as in 2/8, not '%s'", paths->shard);
      return false;
    }
  if (paths->encoding && !decoded_check_encoding (paths->encoding, &error))
    {
      cli->status = cli_fail (cli, error);
      return false;
    }
  paths->walker = input_walker_new ((const char *const *) cli->arguments);
  input_walker_set_shard (paths->walker, shard, shards);
  paths->progress = cli_progress (cli, "files");
  if (paths->progress)
    paths->expected = input_walker_count (paths->walker);
  return true;
}

void
paths_show_progress (Paths *paths, double fraction)
{
  progress_update (paths->progress, (double) paths->done + fraction, (double) paths->expected);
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
