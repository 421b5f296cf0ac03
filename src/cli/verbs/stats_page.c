#include "cli/verbs/stats.h"
#include "formats/destination.h"
#include "report/html/page.h"
#include "report/html/page_step.h"
#include "report/json/stats.h"

enum
{
  /* An archive from a server has thousands of opponents, most of them met once. */
  MOST_PLAYERS_IN_FULL = 50,
};

typedef struct
{
  GString *text;
  Analyser *analyser; /* for the reasons; NULL without --worst */
} TrendsPage;

static void
add_mistake (const Mistake *mistake, void *data)
{
  const TrendsPage *page = data;
  g_autoptr (Reasons) reasons = reasons_for_mistake (page->analyser, mistake);

  page_add (page->text, step_of_mistake (mistake, reasons));
}

/* Those with the most matches come first, and each has his own costliest decisions. */
static gboolean
add_players (TrendsPage *page, Store *store, const StatsRequest *request, const GPtrArray *players,
             GError **error)
{
  StoreFilter filter = request->filter;

  for (guint i = 0; i < players->len; i++)
    {
      filter.player = players->pdata[i];
      g_autoptr (Profile) profile = store_profile (store, &filter, request->period, error);

      if (!profile)
        return FALSE;
      bool in_full = i < MOST_PLAYERS_IN_FULL;

      page_add (page->text, in_full ? profile_json (profile) : profile_brief_json (profile));
      if (in_full && request->worst > 0
          && !store_worst (store, &filter, request->worst, request->min_loss, add_mistake, page,
                           error))
        return FALSE;
    }
  return TRUE;
}

gboolean
stats_page (Cli *cli, Store *store, const StatsRequest *request, GError **error)
{
  const char *inputs[] = { request->db_path, NULL };
  g_autoptr (GString) page = g_string_new (NULL);
  g_autoptr (GPtrArray) players
      = destination_check (request->html_path, PRODUCT_PAGE, inputs, error)
            ? store_players (store, &request->filter, error)
            : NULL;

  if (!players)
    return FALSE;
  if (players->len == 0)
    cli_note (cli, "no match in %s passes the filters", request->db_path);
  TrendsPage trends = { page, request->worst > 0 ? cli_analyser (cli, error) : NULL };

  if (request->worst > 0 && !trends.analyser)
    return FALSE;
  page_begin (page, PAGE_STATS,
              &(PageOpening){ .title = players->len == 1 ? players->pdata[0] : "Trends",
                              .exercise = request->exercise && request->worst > 0 });
  if (!add_players (&trends, store, request, players, error))
    return FALSE;
  page_end (page);
  if (!destination_write (request->html_path, PRODUCT_PAGE, page->str, page->len, inputs, error))
    return FALSE;
  cli_note (cli, "open %s in a browser", request->html_path);
  return TRUE;
}
