#include "formats/expect.h"
#include "formats/limits.h"

static GBytes *
repeated (const char *head, const char *part, int times)
{
  GString *text = g_string_new (head);

  for (int i = 0; i < times; i++)
    g_string_append (text, part);
  return g_string_free_to_bytes (text);
}

Test (refusals, other_files_are_no_records)
{
  static const char *const TEXTS[] = {
    "",
    "\n\n",
    "\ufeff",
    "Minutes of the club's meeting (; a smiley)\n",
    "1;2;3;4;5;6\n",
    "(;GM[1]FF[4]SZ[19];B[pd])",
    "\x89PNG\r\n\x1a\n\1\2\3\4\5\6",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (TEXTS); i++)
    expect_refusal (sample_bytes (TEXTS[i]), TABLA_ERROR_NOT_A_RECORD, "");
}

Test (refusals, a_known_format_is_named_with_advice)
{
  static const char *const CASES[][3] = {
    { "BGF version 1.0\n", "BGRoom", "import bgroom" },
    { "Move number 1:  ann to play 31\n\n GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n"
      "Move number 2:  bob to play 62\n",
      "export of an analysis", "save match" },
    { "7z\xbc\xaf\x27\x1c", "7-Zip", "unpack it" },
    { "(;FF[4]GM[6]RU[Hypergammon3];W[21xvwv])", "Hypergammon", "Nackgammon" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    for (int phrase = 1; phrase <= 2; phrase++)
      expect_refusal (sample_bytes (CASES[i][0]), TABLA_ERROR_UNSUPPORTED, CASES[i][phrase]);
}

Test (limits, a_line_may_be_long_but_not_endless)
{
  const char *match = " 1 point match\n Game 1\n Ann : 0    Bob : 0\n  1) 31: 8/5 6/5\n";
  g_autoptr (Document) longest = expect_read (repeated (match, ";", MAX_LINE_BYTES));

  cr_expect_eq (longest->format, &FORMAT_MAT);
  expect_refusal (repeated (match, ";", MAX_LINE_BYTES + 1), TABLA_ERROR_LIMIT,
                  "line 5 is over the limit of 65536 bytes in a line");
}

Test (limits, sgf_nests_only_so_deep)
{
  g_autoptr (Document) deepest = expect_read (repeated ("(;GM[6]", "(;", MAX_SGF_DEPTH - 1));

  cr_expect_eq (deepest->format, &FORMAT_SGF);
  expect_refusal (repeated ("(;GM[6]", "(;", MAX_SGF_DEPTH), TABLA_ERROR_LIMIT, "1000 levels");
}

Test (limits, a_file_holds_only_so_many_games)
{
  expect_refusal (repeated ("", "(;GM[6])", MAX_GAMES + 1), TABLA_ERROR_LIMIT, "100000 games");
}
