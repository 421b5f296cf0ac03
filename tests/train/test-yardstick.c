/* The built-in network must be as good as the manual says. */
#include <criterion/criterion.h>

#include "train/cube_yardstick.h"
#include "train/yardstick.h"

/* The first figure after the count, in the row of docs/engine.md that starts with LABEL. */
static double
stated_error (const char *label)
{
  g_autofree char *page = NULL;
  g_autofree char *pattern = g_strdup_printf ("^\\| %s \\| [0-9,]+ \\| (0\\.[0-9]+) ", label);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  cr_assert (g_file_get_contents (TOP_SRCDIR "/docs/engine.md", &page, NULL, NULL));
  cr_assert (g_regex_match (regex, page, 0, &match), "no row for %s", label);

  g_autofree char *figure = g_match_info_fetch (match, 1);

  /* It is stated to four places. */
  return g_ascii_strtod (figure, NULL) + 0.00005;
}

Test (yardstick, the_built_in_network_is_no_worse_than_stated)
{
  g_autoptr (Engine) engine = engine_new (NULL, NULL);
  g_autoptr (Searcher) searcher = searcher_new (engine, 1, 1 << 20);
  Measurement measurement;
  CubeAccuracy cubes;

  cr_assert (
      yardstick_measure (TOP_SRCDIR "/src/train/yardstick.tsv", searcher, 0, &measurement, NULL));
  cr_assert (cube_yardstick_measure (TOP_SRCDIR "/src/train/cubes.tsv", searcher, 0, &cubes, NULL));
  cr_assert (measurement.all.positions > 1000 && cubes.decisions > 100);
  cr_expect_leq (measurement.kinds[START_OPENING].rms, stated_error ("ordinary games"));
  cr_expect_leq (measurement.all.rms, stated_error ("all"));
  cr_expect_leq (cubes.rms, stated_error ("close cube decisions"));
}
