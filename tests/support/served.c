#include "support/served.h"

#include <criterion/criterion.h>

static void *
serve (void *data)
{
  Served *served = data;

  return external_server_run (served->server, served->analyser, &served->settings, NULL) ? served
                                                                                         : NULL;
}

Served *
served_start (bool cubeful)
{
  Served *served = g_new0 (Served, 1);
  SearchPair search = search_pair_for_plies (0);

  search_pair_set_cubeful (&search, cubeful);
  served->settings = (ExternalSettings){ .search = search, .beavers = true };
  served->analyser = analyser_new (&(AnalyserOptions){ .threads = 1, .cache_mb = 1 }, NULL);
  served->server = external_server_new ("127.0.0.1:0", NULL);
  cr_assert (served->analyser != NULL && served->server != NULL);
  served->address = g_strdup_printf ("127.0.0.1:%d", external_server_port (served->server));
  served->thread = g_thread_new ("server", serve, served);
  return served;
}

void
served_stop (Served *served)
{
  cancel_set (analyser_token (served->analyser), true);
  cr_expect_not_null (g_thread_join (served->thread));
  external_server_free (served->server);
  analyser_free (served->analyser);
  g_free (served->address);
  g_free (served);
}
