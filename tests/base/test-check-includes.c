/* scripts/check-includes, on small trees that it must pass or fail. */
#include <criterion/criterion.h>

#include "support/program.h"

/* The check of a tree that has rules/a.h, and SECOND in the file PATH. */
static Outcome *
check_tree (const char *path, const char *second)
{
  static const char first[] = "#define WIDTH 2\n"
                              "typedef enum\n{\n  RED,\n} Colour;\n"
                              "static inline int\ncolour_count (void)\n{\n}\n";

  return program_run ("mkdir rules record cli && printf %%s '%s' >rules/a.h && printf %%s '%s' >%s "
                      "&& \"$TOP/scripts/check-includes\" .",
                      first, second, path);
}

static void
expect_refused (const char *path, const char *second, const char *message)
{
  g_autoptr (Outcome) outcome = check_tree (path, second);

  cr_expect_eq (outcome->status, 1, "%s", second);
  expect_contains (outcome->err, message);
}

Test (check_includes, a_second_definition_fails)
{
  expect_refused ("record/b.c", "typedef struct\n{\n} Colour;\n", "Colour is also defined");
  expect_refused ("record/b.c", "struct Colour\n{\n};\n", "Colour is also defined");
  expect_refused ("record/b.c", "typedef void (*Colour) (int);\n", "Colour is also defined");
  expect_refused ("record/b.c", "enum\n{\n  RED = 3,\n};\n", "RED is also defined");
  expect_refused ("record/b.c", "#define WIDTH(x) x\n", "WIDTH is also defined");
  expect_refused ("record/b.c", "static int\ncolour_count (int a)\n{\n}\n",
                  "colour_count is also defined");
}

Test (check_includes, a_forbidden_header_fails)
{
  expect_refused ("record/b.c", "#include \"cli/cli.h\"\n", "record may not include cli/cli.h");
  expect_refused ("record/b.c", "#include \"base/interrupt.h\"\n",
                  "may not include base/interrupt.h");
  expect_refused ("cli/b.c", "  cube = search_cube (searcher, position, settings);\n",
                  "must ask the Analyser");
}

Test (check_includes, uses_and_comments_are_no_definitions)
{
  g_autoptr (Outcome) outcome
      = check_tree ("record/b.c", "#include \"rules/a.h\"\n/* Not\n} Colour;\n*/\nstatic "
                                  "Colour\npaint (void)\n{\n  return RED;\n}\n");

  cr_expect_eq (outcome->status, 0, "%s", outcome->err);
}
