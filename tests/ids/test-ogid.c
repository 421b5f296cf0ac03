#include <criterion/criterion.h>

#include "formats/expect.h"
#include "ids/ids.h"

#define START "11ccccchhhjjjjj:66666888dddddoo:"
#define START_XGID "XGID=-b----E-C---eE---c-e----B-:"

Test (ogid, the_colour_is_of_the_side_that_has_just_acted)
{
  static const char *const CASES[][2] = {
    { START "N0N:46:B:IB:0:0:3:0", START_XGID "0:0:-1:64:0:0:0:3:10" },
    { "OGID=" START "W1N::W:C:1:2:7:12:15", START_XGID "1:-1:1:00:2:1:0:7:10" },
    { "`" START "B2O::B:D:0:0:0`", START_XGID "2:1:1:D:0:0:0:0:10" },
    { "OGID: " START "N0T::W", START_XGID "1:-1:1:00:0:0:0:0:10" },
    { START "D0N:11:W:R:4:0:5C:", START_XGID "0:0:1:11:0:4:1:5:10" },
    { START "N0N", START_XGID "0:0:1:00:0:0:0:0:10" },
    { "0o:1p:N0N::B", "XGID=aA----------------------aA:0:0:-1:00:0:0:0:0:10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *post = g_strconcat ("What now? ", CASES[i][0], ". Thanks", NULL);
      g_autofree char *found = ids_find (post);
      Position position;

      cr_assert (ids_resembles (CASES[i][0]) && ids_parse (CASES[i][0], &position, NULL), "%s",
                 CASES[i][0]);
      cr_expect_str_eq (xgid_write (&position).text, CASES[i][1]);
      cr_assert (found && ids_parse (found, &position, NULL), "%s", post);
      cr_expect_str_eq (xgid_write (&position).text, CASES[i][1]);
    }
}

Test (ogid, a_fault_is_named)
{
  static const char *const CASES[][2] = {
    { "1" START "N0N", "White has 16" },
    { "1z:66:N0N", "0 to 9 or a to p" },
    { "1p:66:N0N", "other player's bar" },
    { "16:66:N0N", "both players" },
    { START "N16N", "the cube is" },
    { START "N0X", "the cube is" },
    { START "N0N:70", "the dice" },
    { START "N0N::X", "the colour" },
    { START "N0N::W:C:3:0:3", "match is over" },
    { START "N0N::W:C:0:0:3G", "match length" },
    { START "N0N::W:C:0:0:3:0:3", "variant" },
    { "OGID=11:66", "fields" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GError) error = NULL;
      Position position;

      cr_assert_not (ids_parse (CASES[i][0], &position, &error), "%s", CASES[i][0]);
      cr_expect (strstr (error->message, CASES[i][1]), "%s", error->message);
    }
}

Test (ogid, every_position_of_a_match_reads_back_from_a_list)
{
  g_autoptr (Record) record = sample_match (3, 5);
  g_autoptr (Replay) replay = replay_new (record);

  for (guint g = 0; g < record->games->len; g++)
    {
      g_autoptr (GString) list = g_string_new (NULL);
      guint count = record_game (record, g)->actions->len;

      for (guint a = 0; a < count; a++)
        g_string_append_printf (list, "%s\n",
                                ogid_write (&replay_turn (replay, g, a)->before).text);

      g_autoptr (Document) document = expect_read_text (list->str);

      cr_assert_eq (document->records->len, count);
      for (guint a = 0; a < count; a++)
        expect_position (document->records->pdata[a],
                         xgid_write (&replay_turn (replay, g, a)->before).text);
    }
}
