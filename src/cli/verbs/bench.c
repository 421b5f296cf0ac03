#include "cli/verbs.h"

enum
{
  DEFAULT_DECISIONS = 100,
  MAX_DECISIONS = 100000,
};

static void
print_json (Cli *cli, const Engine *engine, const Benchmark *benchmark)
{
  g_autoptr (json_t) object = json_pack (
      "{ss ss si so so so so so ss}", "engine", engine_name (engine), "kernel",
      engine_kernel_name (engine), "threads", cli->threads, "plays_generated_per_second",
      json_figure (benchmark->plays_generated, 0), "plays_ranked_per_second",
      json_figure (benchmark->plays_ranked, 0), "evaluations_per_second",
      json_figure (benchmark->evaluations, 0), "two_ply_ms",
      json_figure (1000 * benchmark->two_ply_seconds, 3), "three_ply_ms",
      json_figure (1000 * benchmark->three_ply_seconds, 3), "signature", benchmark->signature);

  cli_print_json (cli, object);
}

static void
print_text (Cli *cli, const Engine *engine, const Benchmark *benchmark)
{
  g_autoptr (GString) out = g_string_new (NULL);

  g_string_printf (out,
                   "Engine           %s, %s kernel\n"
                   "Plays generated  %8.2f million a second, on one thread\n"
                   "Plays ranked     %8.2f million a second, on one thread\n"
                   "Evaluations      %8.2f million a second, on one thread\n"
                   "2-ply decision   %8.2f ms, on %d\n"
                   "3-ply decision   %8.2f ms, on %d\n"
                   "Signature        %s\n",
                   engine_name (engine), engine_kernel_name (engine),
                   benchmark->plays_generated / 1e6, benchmark->plays_ranked / 1e6,
                   benchmark->evaluations / 1e6, 1000 * benchmark->two_ply_seconds, cli->threads,
                   1000 * benchmark->three_ply_seconds, cli->threads, benchmark->signature);
  cli_print (cli, out);
}

Status
verb_bench (Cli *cli)
{
  g_autofree char *count = NULL;
  const GOptionEntry entries[]
      = { { "decisions", 0, 0, G_OPTION_ARG_STRING, &count, "How many to time (100)", "N" },
          G_OPTION_ENTRY_NULL };
  g_autoptr (GError) error = NULL;
  int decisions = DEFAULT_DECISIONS;

  if (!cli_parse (cli, entries, OPTIONS_SEARCH))
    return cli->status;
  if (cli->argument_count > 0 || cli->depth_given)
    return cli_usage_error (cli, "the workload is fixed: it takes no position, depth or level");
  if (!cli_option_int ("--decisions", count, 1, MAX_DECISIONS, &decisions, &error))
    return cli_usage_error (cli, "%s", error->message);

  Analyser *analyser = cli_analyser (cli, &error);
  Benchmark benchmark;

  if (!analyser || !analyser_benchmark (analyser, decisions, &benchmark, &error))
    return cli_fail (cli, error);
  (cli->json ? print_json : print_text) (cli, analyser_engine (analyser), &benchmark);
  return STATUS_OK;
}
