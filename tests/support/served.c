#include "support/served.h"

#include <criterion/criterion.h>

static void *
serve (void *data)
{
  Served *served = data;
  g_autoptr (Searcher) searcher = searcher_new (served->engine, 1, 1 << 20);

  return external_server_run (served->server, searcher, &served->settings, &served->stop, NULL)
             ? served
             : NULL;
}

Served *
served_start (bool cubeful)
{
  Served *served = g_new0 (Served, 1);
  SearchSettings search = search_settings_for_plies (0);

  search.cubeful = cubeful;
  search.second_look = false;
  served->settings = (ExternalSettings){ .play = search, .cube = search, .beavers = true };
  served->engine = engine_new (NULL, NULL);
  served->server = external_server_new ("127.0.0.1:0", NULL);
  cr_assert (served->engine != NULL && served->server != NULL);
  served->address = g_strdup_printf ("127.0.0.1:%d", external_server_port (served->server));
  served->thread = g_thread_new ("server", serve, served);
  return served;
}

void
served_stop (Served *served)
{
  g_atomic_int_set (&served->stop, 1);
  cr_expect_not_null (g_thread_join (served->thread));
  external_server_free (served->server);
  engine_free (served->engine);
  g_free (served->address);
  g_free (served);
}
