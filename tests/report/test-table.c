#include <criterion/criterion.h>
#include <math.h>

#include "report/table.h"

static char *
drawn_at (int width)
{
  g_autoptr (Table) table = table_new ("Lr");
  GString *out = g_string_new (NULL);

  table_headings (table, "Player|PR");
  table_row (table, STYLE_PLAIN);
  table_cell (table, "望月正行");
  table_figure (table, -0.001, 2, FIGURE_SIGNED);
  table_row (table, STYLE_PLAIN);
  table_cell (table, "Wolfeschlegelstein");
  table_figure (table, NAN, 2, FIGURE_PLAIN);
  table_append (out, table, 0, &(TextLayout){ .width = width });
  return g_string_free (out, FALSE);
}

Test (table, lines_up_wide_characters_and_cuts_only_names)
{
  g_autofree char *roomy = drawn_at (80);
  g_autofree char *narrow = drawn_at (16);

  cr_expect_str_eq (
      roomy, "Player                PR\n望月正行            0.00\nWolfeschlegelstein     -\n");
  cr_expect_str_eq (narrow, "Player        PR\n望月正行    0.00\nWolfeschl…     -\n");
}
