#include "cli/verbs.h"
#include "cli/verbs/advise.h"
#include "formats/position/xg_text.h"

enum
{
  PLAYS_IN_XG_TEXT = 5,
};

typedef struct
{
  AdviceOptions advice;
  gboolean stored;
  bool as_xg;
} HintRequest;

static Advice *
stored_advice (Cli *cli, const Query *query, GError **error)
{
  const Document *document = query->document;

  if (!document || !position_equal (&query->named, &query->held.position))
    {
      error_format (error, TABLA_ERROR_USAGE, "--stored needs a file, %s",
                    document ? "with its own dice, cube and score" : "and not an ID");
      return NULL;
    }

  const Record *record = document->records->pdata[0];
  const char *analyst = record_tag (record, "Annotator");
  Advice *advice = advice_as_stored (cli->analyser, &query->position, query->held.analysis,
                                     analyst ? analyst : document->format->title, error);

  if (advice)
    advice->depth_unstated = g_strcmp0 (record_tag (record, "Depth"), "unstated") == 0;
  return advice;
}

static gboolean
append_as_xg (Cli *cli, const Query *query, const Advice *advice, int top, GString *out,
              GError **error)
{
  const Record *record = query->document ? query->document->records->pdata[0] : NULL;
  Position position = query->named;
  XgText text
      = { .position = &position,
          .names = { record ? record->players[0] : NULL, record ? record->players[1] : NULL },
          .cube = advice->kind == ADVICE_CUBE ? &advice->cube.cube : NULL,
          .met = analyser_met (cli->analyser),
          .depth_unstated = advice->depth_unstated,
          .analyst = advice->analyst };

  if (advice->kind == ADVICE_RESIGNATION)
    return error_set (error, TABLA_ERROR_UNSUPPORTED, "XG's layout has no place for a resignation");
  position.dice = advice->position.dice;
  if (advice->plays)
    {
      guint wanted = MAX (top ? top : PLAYS_IN_XG_TEXT, advice_played (advice) + 1);

      text.plays = (const RankedPlay *) advice->plays->data;
      text.play_count = MIN (advice->plays->len, wanted);
    }
  xg_text_append (out, &text);
  return TRUE;
}

static gboolean
answer_hint (Cli *cli, const Query *query, GString *out, void *data, GError **error)
{
  const HintRequest *request = data;
  g_autoptr (GArray) named = advise_named_plays (query, &request->advice, error);

  if (!named)
    return FALSE;

  const Play *played = named->len > 0 ? &g_array_index (named, Play, 0) : NULL;
  g_autoptr (Advice) advice = request->stored ? stored_advice (cli, query, error)
                                              : advice_on_play (cli->analyser, &query->position,
                                                                &cli->search, played, error);

  if (!advice)
    return FALSE;
  if (request->stored && played && advice->plays)
    {
      advice->has_played = true;
      advice->played = *played;
      if (advice_played (advice) < 0)
        cli_note (cli, "the stored analysis does not list %s", notation_write (played).text);
    }
  if (request->as_xg)
    return append_as_xg (cli, query, advice, request->advice.top, out, error);
  return advise_append (cli, g_steal_pointer (&advice), &request->advice, out);
}

Status
verb_hint (Cli *cli)
{
  HintRequest request = { 0 };
  gboolean all = FALSE;
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "top", 'n', 0, G_OPTION_ARG_INT, &request.advice.top,
      "List the N best plays; the default is 8, or all in JSON", "N" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, "List every play", NULL },
    { "stored", 0, 0, G_OPTION_ARG_NONE, &request.stored,
      "Show the analysis that the file holds, and search nothing", NULL },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format,
      "Write text, or xg for the layout that eXtreme Gammon pastes", "NAME" },
    ADVICE_CUBELESS_ENTRY (request.advice),
    ADVICE_NO_BOARD_ENTRY (request.advice),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  request.as_xg = format && g_ascii_strcasecmp (format, "xg") == 0;
  if (format && !request.as_xg && g_ascii_strcasecmp (format, "text") != 0)
    return cli_usage_error (cli, "--format: '%s' is not text or xg", format);
  if (format && cli->json)
    return cli_usage_error (cli, "choose one of --json and --format");
  if (request.as_xg && request.advice.cubeless)
    return cli_usage_error (cli, "XG's layout has cubeful equities; leave out --cubeless");
  if (request.advice.top < 0)
    return cli_usage_error (cli, "--top cannot be negative");
  if (all)
    {
      cli_no_effect (cli, "top", "with --all");
      request.advice.top = G_MAXINT;
    }
  if (request.as_xg)
    cli_no_effect (cli, "no-board", "with --format xg");
  if (request.stored)
    cli_no_effect (cli, "level plies network kernel cache cubeless", "with --stored");
  search_pair_set_cubeful (&cli->search, !request.advice.cubeless);
  return advise_run (cli, QUERY_MAY_TAKE_PLAY, answer_hint, &request);
}
