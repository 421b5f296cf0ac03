#include "cli/query.h"
#include "cli/verbs.h"
#include "report/html/board_svg.h"
#include "report/rules_report.h"

typedef struct
{
  gboolean clockwise;
  gboolean svg;
} ShowOptions;

static gboolean
answer_show (Cli *cli, const Query *query, GString *out, void *data, GError **error G_GNUC_UNUSED)
{
  const ShowOptions *options = data;
  const BoardStyle style
      = { .colour = cli->colour, .clockwise = options->clockwise, .width = cli->width };

  if (cli->json)
    query_append_json (out, position_json (&query->named));
  else if (options->svg)
    board_svg_append (out, &query->named,
                      &(BoardView){ .bottom = position_decider (&query->named),
                                    .clockwise = options->clockwise });
  else
    {
      board_text_append (out, &query->position, &style);
      situation_text_append (g_string_append_c (out, '\n'), &query->position, style.width);
      ids_text_append (out, &query->named);
    }
  return TRUE;
}

Status
verb_show (Cli *cli)
{
  ShowOptions options = { 0 };
  const GOptionEntry entries[] = {
    { "clockwise", 0, 0, G_OPTION_ARG_NONE, &options.clockwise, "Draw the home boards on the left",
      NULL },
    { "svg", 0, 0, G_OPTION_ARG_NONE, &options.svg, "Write a picture of the board, as SVG", NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_POSITION))
    return cli->status;
  if (options.svg && cli->json)
    return cli_usage_error (cli, "choose one of --json and --svg");
  if (cli->json)
    cli_no_effect (cli, "clockwise", "with --json");
  return query_run (cli, QUERY_OPTIONAL_DICE, answer_show, &options);
}
