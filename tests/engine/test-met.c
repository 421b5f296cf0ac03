#include <criterion/criterion.h>
#include <math.h>

#include "engine/met.h"
#include "support/program.h"

#define GNUBG_TABLES "/usr/share/gnubg/met/"
#define TWO_POINTS                                                                                 \
  "<met><info><name>Small</name></info><pre-crawford-table type='explicit'>"                       \
  "<row><me>0.5</me><me>0.7</me></row><row><me>0.3</me><me> 0.5 </me></row></pre-crawford-table>"
#define POST_CRAWFORD                                                                              \
  "<post-crawford-table player='both'><row><me>0.5</me><me>0.48</me></row></post-crawford-table>"

static Met *
load_text (const char *xml, GError **error)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "table.xml", NULL);

  cr_assert (g_file_set_contents (path, xml, -1, NULL));
  return met_load (path, error);
}

static bool
is_ordered (const Met *met)
{
  bool ordered = true;

  for (int away = 1; away <= MAX_MATCH_LENGTH; away++)
    for (int other = 1; other <= MAX_MATCH_LENGTH; other++)
      for (int post = 0; post <= (MIN (away, other) == 1); post++)
        ordered
            &= met_chance (met, away, other, post) <= met_chance (met, away - 1, other, post)
               && met_chance (met, away, other, post) >= met_chance (met, away, other - 1, post);
  return ordered;
}

static float
largest_gap (const Met *a, const Met *b, int nearest)
{
  float gap = 0;

  for (int away = nearest; away <= MAX_MATCH_LENGTH; away++)
    for (int other = nearest; other <= MAX_MATCH_LENGTH; other++)
      gap = MAX (gap,
                 fabsf (met_chance (a, away, other, false) - met_chance (b, away, other, false)));
  return gap;
}

Test (met, the_default_has_the_published_figures)
{
  g_autoptr (Met) met = met_new_default ();

  cr_expect_float_eq (met_chance (met, 1, 2, false), 0.67736, 1e-6);
  cr_expect_float_eq (met_chance (met, 2, 1, true), 0.48803, 1e-6);
  cr_expect_float_eq (met_chance (met, 1, 3, true), 1 - 0.32264, 1e-6);
  cr_expect_float_eq (met_chance (met, 25, 18, false), 0.27962, 1e-6);
  cr_expect (met_chance (met, 0, 5, false) == 1 && met_chance (met, 5, -2, false) == 0);
}

Test (met, the_extension_is_ordered_and_fair)
{
  g_autoptr (Met) met = met_new_default ();

  cr_expect (is_ordered (met));
  for (int away = 26; away <= MAX_MATCH_LENGTH; away++)
    cr_expect_float_eq (met_chance (met, away, 20, false) + met_chance (met, 20, away, false), 1,
                        1e-5);
}

Test (met, reads_and_extends_a_small_table)
{
  g_autoptr (Met) met = load_text ("\ufeff" TWO_POINTS POST_CRAWFORD "</met>\r\n", NULL);

  cr_assert_not_null (met);
  cr_expect_str_eq (met_name (met), "Small");
  cr_expect_float_eq (met_chance (met, 2, 1, false), 0.3, 1e-6);
  /* The trailer wins half the games, and 26% of those by a gammon. */
  cr_expect_float_eq (met_chance (met, 3, 1, false), 0.5 * (0.74 * 0.48 + 0.26 * 0.5), 1e-6);
  cr_expect (is_ordered (met));
}

Test (met, refuses_a_damaged_table_with_the_cause)
{
  static const char *const CASES[][2] = {
    { TWO_POINTS "</met>", "post-Crawford" },
    { TWO_POINTS POST_CRAWFORD, "not a usable" },
    { "<pre-crawford-table><row><me>50</me></row></pre-crawford-table>", "'50' is not a number" },
    { "<pre-crawford-table type='magic'/>", "'magic'" },
    { "<met><pre-crawford-table><row><me>1</me></row><row><me>1</me></row></"
      "pre-crawford-table>" POST_CRAWFORD "</met>",
      "only 1" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GError) error = NULL;

      cr_assert_null (load_text (CASES[i][0], &error));
      expect_contains (error->message, CASES[i][1]);
    }
}

Test (met, agrees_with_the_tables_that_gnubg_ships)
{
  g_autoptr (Met) built_in = met_new_default ();
  g_autoptr (Met) published = met_load (GNUBG_TABLES "Kazaross-XG2.xml", NULL);
  g_autoptr (Met) computed = met_load (GNUBG_TABLES "mec.xml", NULL);
  g_autoptr (Met) listed = met_load (GNUBG_TABLES "mec26.xml", NULL);
  g_autoptr (Met) unequal = met_load (GNUBG_TABLES "jac100.xml", NULL);
  g_autoptr (Met) zadeh = met_load (GNUBG_TABLES "zadeh.xml", NULL);

  if (!g_file_test (GNUBG_TABLES, G_FILE_TEST_IS_DIR))
    skip_test_aloud ("gnubg is not installed");
  cr_assert (published && computed && listed && unequal && zadeh);
  cr_expect_lt (largest_gap (built_in, published, 1), 1e-6);
  /* The listed figures for the Crawford game leave out the free drop. */
  cr_expect_lt (largest_gap (computed, listed, 2), 0.002);
  cr_expect_float_eq (met_chance (unequal, 2, 2, false), 0.53, 1e-6);
  cr_expect (is_ordered (zadeh));
  cr_expect_float_eq (met_chance (zadeh, 1, 2, false), 0.6875, 1e-6);
}
