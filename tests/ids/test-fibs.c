#include <criterion/criterion.h>

#include "ids/fibs.h"
#include "ids/ids.h"

#define START "0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0"

static const char *const NAMES[2] = { "Ann", "Bob" };

static Position
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  const char *rest = NULL;
  Position position = { 0 };

  cr_assert (fibs_parse (text, &position, &rest, &error), "%s", error ? error->message : "");
  return position;
}

Test (fibs, writes_what_gnubg_writes_and_reads_it_back)
{
  static const char *const cases[][2] = {
    { "XGID=aa----E-C---eD---c-e----BA:1:1:1:31:1:2:0:7:10",
      "board:Bob:Ann:7:1:2:-1:-1:0:0:0:0:5:0:3:0:0:0:-5:4:0:0:0:-3:0:-5:0:0:0:0:2:1:1:3:1:3:1:2:1:"
      "0:"
      "0:1:-1:0:25:0:0:0:0:0:0:0:1" },
    { "XGID=aa----E-C---eD---c-e----BA:1:1:-1:52:1:2:0:7:10",
      "board:Bob:Ann:7:1:2:-1:-1:0:0:0:0:5:0:3:0:0:0:-5:4:0:0:0:-3:0:-5:0:0:0:0:2:1:-1:5:2:5:2:2:1:"
      "0:0:1:-1:0:25:0:0:0:0:0:0:0:1" },
    { "XGID=--BBBBB------A----a-bbbbb-:0:0:1:00:4:1:1:5:10",
      "board:Bob:Ann:5:4:1:0:0:2:2:2:2:2:0:0:0:0:0:0:1:0:0:0:0:-1:0:-2:-2:-2:-2:-2:0:1:0:0:0:0:1:1:"
      "1:0:1:-1:0:25:4:4:0:0:0:0:0:0" },
    { "XGID=--BBBBB------A----a-bbbbb-:0:0:1:00:4:1:0:5:10",
      "board:Bob:Ann:5:4:1:0:0:2:2:2:2:2:0:0:0:0:0:0:1:0:0:0:0:-1:0:-2:-2:-2:-2:-2:0:1:0:0:0:0:1:1:"
      "1:0:1:-1:0:25:4:4:0:0:0:0:1:1" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Position position = { 0 };
      Position read = parse (cases[i][1]);

      cr_assert (ids_parse (cases[i][0], &position, NULL));
      g_autofree char *written = fibs_format (&position, NAMES);
      cr_expect_str_eq (written, cases[i][1]);
      cr_expect_str_eq (gnubg_id_write (&read).text, gnubg_id_write (&position).text);
    }
}

Test (fibs, colour_and_direction_only_change_the_spelling)
{
  static const char *const spellings[] = {
    "board:a:b:3:0:1:0:0:0:0:0:0:2:0:0:0:0:0:0:0:0:0:0:0:0:0:-3:0:0:0:0:1:1:6:5:0:0:2:1:0:0:1:-1",
    "board:a:b:3:0:1:1:0:0:0:0:-3:0:0:0:0:0:0:0:0:0:0:0:0:0:2:0:0:0:0:0:0:1:6:5:0:0:2:1:0:0:1:1",
    "board:a:b:3:0:1:-1:0:0:0:0:3:0:0:0:0:0:0:0:0:0:0:0:0:0:-2:0:0:0:0:0:0:-1:0:0:5:6:2:1:0:0:-1:1",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      Position position = parse (spellings[i]);

      cr_expect_str_eq (xgid_write (&position).text,
                        "XGID=------B-------------c----A:1:1:1:65:0:1:0:3:10");
    }
}

Test (fibs, a_board_on_which_nobody_may_double_is_doubled)
{
  cr_expect (parse ("board:a:b:9999:0:0:" START ":1:0:0:0:0:1:0:0:0:1:-1").doubled);
  cr_expect_not (parse ("board:a:b:9999:0:0:" START ":1:3:1:0:0:1:0:0:0:1:-1").doubled);
}

Test (fibs, names_cannot_add_fields_or_lines)
{
  Position position = parse ("board:a:b:9999:0:0:" START ":1:0:0:0:0:1:1:1:0:1:-1");
  g_autofree char *written = fibs_format (&position, (const char *[]){ "a:b", "c\nd" });

  cr_expect (g_str_has_prefix (written, "board:c_d:a_b:0:"), "%s", written);
}

Test (fibs, names_the_fault)
{
  static const char *const cases[][2] = {
    { "", "starts with" },
    { "board:", "too few" },
    { "board:a:b:1", "too few" },
    { "board:a:b:x:0", "field 3" },
    { "board:a:b:99999999999999999999:0", "field 3" },
    { "board:a:b:0:0:0:" START ":" START, "more than 52" },
    { "board:a:b:0:0:0:" START ":0:0:0:0:0:1:1:1:0:1:-1", "turn" },
    { "board:a:b:0:0:0:" START ":1:7:1:0:0:1:1:1:0:1:-1", "die" },
    { "board:a:b:0:0:0:" START ":1:3:0:0:0:1:1:1:0:1:-1", "die" },
    { "board:a:b:0:0:0:" START "1:1:0:0:0:0:1:1:1:0:1:-1", "more than 15" },
    { "board:a:b:0:0:0:" START ":1:0:0:0:0:3:1:1:0:1:-1", "cube" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      const char *rest = NULL;
      Position position;

      cr_assert_not (fibs_parse (cases[i][0], &position, &rest, &error), "%s", cases[i][0]);
      cr_expect (strstr (error->message, cases[i][1]), "%s: %s", cases[i][0], error->message);
    }
}
