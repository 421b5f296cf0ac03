#include "base/interrupt.h"
#include "base/text.h"
#include "cli/collection.h"
#include "cli/verbs.h"

static bool
print_counts (Cli *cli, const char *shard, MergeCounts counts)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name = text_safe (shard);
  g_autoptr (json_t) object
      = json_pack ("{so sI sI sI}", "file", json_text (shard), "added", (json_int_t) counts.added,
                   "known", (json_int_t) counts.known, "replaced", (json_int_t) counts.replaced);

  if (cli->json)
    return cli_print_json (cli, object);
  g_string_printf (text, "%s: %" G_GINT64_FORMAT " added, %" G_GINT64_FORMAT " already there", name,
                   counts.added, counts.known);
  if (counts.replaced > 0)
    g_string_append_printf (text, ", %" G_GINT64_FORMAT " of them replaced", counts.replaced);
  g_string_append_c (text, '\n');
  return cli_print (cli, text);
}

Status
verb_merge (Cli *cli)
{
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "db", 0, 0, G_OPTION_ARG_FILENAME, &path, "The database to add to; it is made if missing",
      "FILE" },
    { 0 },
  };
  g_autoptr (GError) error = NULL;
  Status status = STATUS_OK;

  if (!cli_parse (cli, entries, OPTIONS_BASIC))
    return cli->status;
  if (!path || cli->argument_count == 0)
    return cli_usage_error (cli, "name the database with --db, and then the ones to add to it");
  g_autoptr (Store) store = store_open (path, STORE_CREATE, interrupt_token (), &error);

  if (!store)
    return cli_fail (cli, error);
  for (char **shard = cli->arguments; *shard && !interrupt_pending (); shard++)
    {
      MergeCounts counts = { 0 };

      g_clear_error (&error);
      gboolean merged = store_merge (store, *shard, &counts, &error);

      collection_note (cli, store);
      if (!merged)
        status = cli_fail (cli, error);
      else if (!print_counts (cli, *shard, counts))
        break;
    }
  return status;
}
