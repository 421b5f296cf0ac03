#include "base/text.h"
#include "cli/collection.h"
#include "cli/verbs.h"
#include "ids/ids.h"
#include "report/csv.h"
#include "report/json/stats.h"
#include "report/text/stats.h"

enum
{
  USUAL_FINDS = 20,
};

typedef struct
{
  gboolean queries;
  gboolean brief;
  gboolean csv;
  gboolean excel;
} FindStyle;

static void
append_query (GString *out, const Mistake *mistake)
{
  bool has_play = mistake->kind == DECISION_PLAY && *mistake->played;
  g_autofree char *play = text_safe (has_play ? mistake->played : "");

  g_string_append_printf (out, "%s%s%s\n", xgid_write (&mistake->position).text,
                          has_play ? " " : "", play);
}

static void
append_found (const Cli *cli, const FindStyle *style, const Mistake *mistake, int number,
              GString *out)
{
  TextLayout layout = { cli->colour, cli->width };
  g_autoptr (json_t) object = cli->json || style->csv ? mistake_json (mistake) : NULL;

  if (style->excel)
    {
      csv_keep_from_dates (object, "played");
      csv_keep_from_dates (object, "best");
    }
  if (cli->json)
    json_append_line (out, object);
  else if (style->csv)
    csv_append_row (out, MISTAKE_COLUMNS, object);
  else if (style->queries)
    append_query (out, mistake);
  else if (style->brief)
    mistake_text_append (out, mistake, number, &layout);
  else
    mistake_in_full_append (out, mistake, number, &layout);
}

static gboolean
list_finds (Cli *cli, Store *store, const FindStyle *style, const GArray *found, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (style->excel)
    csv_append_excel_mark (out);
  if (style->csv)
    csv_append_header (out, MISTAKE_COLUMNS);
  for (guint i = 0; cli_print (cli, out) && i < found->len; i++)
    {
      g_autoptr (Mistake) mistake
          = store_read_found (store, &g_array_index (found, Found, i), error);

      if (!mistake)
        return FALSE;
      append_found (cli, style, mistake, (int) i + 1, out);
    }
  return TRUE;
}

Status
verb_find (Cli *cli)
{
  g_auto (Collection) collection = { 0 };
  g_autofree char *limit = NULL;
  FindStyle style = { 0 };
  const GOptionEntry entries[] = {
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit, "List N decisions instead of 20", "N" },
    { "brief", 0, 0, G_OPTION_ARG_NONE, &style.brief, "Leave out the boards and the choices",
      NULL },
    { "queries", 0, 0, G_OPTION_ARG_NONE, &style.queries,
      "Write each ID and the play made, for hint - and rollout -", NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &style.csv, "Write rows for a spreadsheet", NULL },
    CSV_EXCEL_OPTION (&style.excel),
    { 0 },
  };
  g_autoptr (GError) error = NULL;
  g_auto (Finds) finds = { 0 };

  if (!collection_parse (cli, &collection, FILTER_DECISIONS, entries, OPTIONS_BASIC))
    return cli->status;
  Wish wish = { .limit = USUAL_FINDS, .min_loss = collection.min_loss };

  style.csv |= style.excel;
  if (cli->json + style.csv + style.queries > 1)
    return cli_usage_error (cli, "choose one of --json, --csv and --queries");
  if (!cli_option_int ("--limit", limit, 1, G_MAXINT, &wish.limit, &error))
    return cli_usage_error (cli, "%s", error->message);
  if (cli->json || style.csv || style.queries)
    cli_no_effect (cli, "brief", "with --json, --csv or --queries");
  g_autoptr (Store) store = collection_open (cli, &collection, &error);

  if (!store || !collection_settle (cli, &collection, store, &error)
      || !store_find (store, &collection.filter, &wish, &finds, &error)
      || !list_finds (cli, store, &style, finds.found, &error))
    return cli_fail (cli, error);
  if (finds.passed == 0)
    cli_note (cli, "no decision in %s passes the filters", collection.db_path);
  else if (finds.passed > finds.found->len && !limit)
    cli_note (cli, "these are %u of %" G_GINT64_FORMAT " decisions; --limit N lists more",
              finds.found->len, finds.passed);
  return STATUS_OK;
}
