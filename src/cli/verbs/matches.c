#include "base/error.h"
#include "cli/collection.h"
#include "cli/verbs.h"
#include "report/csv.h"
#include "report/json/stats.h"
#include "report/text/stats.h"

typedef struct
{
  Cli *cli;
  gboolean csv;
  gboolean excel;
  gboolean remove;
  GString *out; /* is printed once the database is left alone again */
  Table *table;
  int listed;
} MatchListing;

static void
list_match (const ListedMatch *match, void *data)
{
  MatchListing *listing = data;
  g_autoptr (json_t) object = listed_match_json (match);

  listing->listed++;
  if (listing->remove)
    json_object_set_new (object, "removed", json_true ());
  if (listing->cli->json)
    json_append_line (listing->out, object);
  else if (listing->csv)
    csv_append_row (listing->out, LISTED_MATCH_COLUMNS, object);
  else
    matches_table_add (listing->table, match);
}

static gboolean
remove_matches (MatchListing *listing, Store *store, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (char **word = listing->cli->arguments; *word; word++)
    {
      gint64 id = 0;

      if (!g_ascii_string_to_signed (*word, 10, 0, G_MAXINT64, &id, NULL))
        return error_set (error, TABLA_ERROR_USAGE,
                          "'%.40s' is not the id of a match, so none is removed", *word);
      if (g_hash_table_add (seen, *word))
        g_array_append_val (ids, id);
    }
  return store_remove_matches (store, (const gint64 *) ids->data, ids->len, list_match, listing,
                               error);
}

static void
print_listing (MatchListing *listing, const char *db_path)
{
  Cli *cli = listing->cli;

  if (listing->listed == 0)
    cli_note (cli, "no match in %s passes the filters", db_path);
  else if (!cli->json && !listing->csv)
    {
      table_append (listing->out, listing->table, 0, &(TextLayout){ cli->colour, cli->width });
      g_string_append_printf (listing->out, "%d match%s%s.\n", listing->listed,
                              listing->listed == 1 ? "" : "es", listing->remove ? " removed" : "");
    }
  cli_print (cli, listing->out);
}

Status
verb_matches (Cli *cli)
{
  g_auto (Collection) collection = { 0 };
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (Table) table = matches_table_new ();
  MatchListing listing = { .cli = cli, .out = out, .table = table };
  const GOptionEntry entries[] = {
    { "remove", 0, 0, G_OPTION_ARG_NONE, &listing.remove, "Forget the matches whose ids follow",
      NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &listing.csv, "Write rows for a spreadsheet", NULL },
    CSV_EXCEL_OPTION (&listing.excel),
    { 0 },
  };
  g_autoptr (GError) error = NULL;

  if (!collection_parse (cli, &collection, FILTER_MATCHES, entries, OPTIONS_BASIC))
    return cli->status;
  listing.csv |= listing.excel;
  if (cli->json && listing.csv)
    return cli_usage_error (cli, "choose one of --json and --csv");
  if (listing.remove && cli->argument_count == 0)
    return cli_usage_error (cli, "--remove needs the ids that `tabla matches` lists");
  if (listing.remove)
    cli_no_effect (cli, "player opponent since until last event site length", "with --remove");
  if (listing.excel)
    csv_append_excel_mark (out);
  if (listing.csv)
    csv_append_header (out, LISTED_MATCH_COLUMNS);
  g_autoptr (Store) store = collection_open (cli, &collection, &error);

  if (!store
      || !(listing.remove ? remove_matches (&listing, store, &error)
                          : collection_settle (cli, &collection, store, &error)
                                && store_list_matches (store, &collection.filter, list_match,
                                                       &listing, &error)))
    return cli_fail (cli, error);
  print_listing (&listing, collection.db_path);
  return STATUS_OK;
}
