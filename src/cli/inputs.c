#include "cli/inputs.h"

#include "base/number.h"

void
inputs_clear (Inputs *inputs)
{
  g_clear_pointer (&inputs->walker, input_walker_free);
  g_clear_pointer (&inputs->shard, g_free);
  g_clear_pointer (&inputs->encoding, g_free);
}

static bool
parse_shard (const char *text, int *shard, int *shards)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 0);

  return g_strv_length (parts) == 2 && number_parse_int (parts[1], 1, G_MAXINT, shards, NULL)
         && number_parse_int (parts[0], 1, *shards, shard, NULL);
}

bool
inputs_open (Inputs *inputs, Cli *cli)
{
  g_autoptr (GError) error = NULL;
  int shard = 1;
  int shards = 1;

  if (cli->argument_count == 0)
    {
      cli->status = cli_usage_error (cli, "name a file, a folder or an archive");
      return false;
    }
  if (inputs->shard && !parse_shard (inputs->shard, &shard, &shards))
    {
      cli->status = cli_usage_error (
          cli, "--shard takes I/N with I from 1 to N, as in 2/8, not '%s'", inputs->shard);
      return false;
    }
  if (inputs->encoding && !text_check_encoding (inputs->encoding, &error))
    {
      cli->status = cli_fail (cli, error);
      return false;
    }
  inputs->walker = input_walker_new ((const char *const *) cli->arguments);
  input_walker_set_shard (inputs->walker, shard, shards);
  inputs->progress = cli_progress (cli, "files");
  if (inputs->progress)
    inputs->expected = input_walker_count (inputs->walker);
  return true;
}

void
inputs_show_progress (Inputs *inputs, double fraction)
{
  progress_update (inputs->progress, (double) inputs->done + fraction, (double) inputs->expected);
}

bool
inputs_are_many (const Cli *cli)
{
  return cli->argument_count > 1
         || (cli->argument_count == 1 && g_file_test (cli->arguments[0], G_FILE_TEST_IS_DIR));
}

Input *
inputs_only_one (Inputs *inputs)
{
  g_autoptr (Input) input = input_walker_next (inputs->walker);
  g_autoptr (Input) second = input ? input_walker_next (inputs->walker) : NULL;

  if (!input || second)
    return NULL;
  input->named = true;
  return g_steal_pointer (&input);
}
