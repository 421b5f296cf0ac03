/* BGBlitz's matches. Jackson wrote the files: see MakeFiles.java beside them. */
#include "formats/bgblitz/body.h"
#include "formats/bgblitz/smile.h"
#include "formats/expect.h"
#include "formats/limits.h"

#define HEADER "{\"format\":\"BGF\",\"version\":\"1.0\"}\n"

static GBytes *
stored_bytes (const char *name)
{
  g_autofree char *path = g_build_filename (TOP_SRCDIR, "tests/data/formats/bgf", name, NULL);
  char *data = NULL;
  gsize size = 0;

  cr_assert (g_file_get_contents (path, &data, &size, NULL), "%s", path);
  return g_bytes_new_take (data, size);
}

static json_t *
stored_body (const char *name)
{
  g_autoptr (GBytes) bytes = stored_bytes (name);
  json_t *body = bgf_read_body (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  cr_assert_not_null (body, "%s", name);
  return body;
}

/* BODY has single quotes for double ones. */
static GBytes *
bgf_of (const char *body)
{
  char *text = g_strdelimit (g_strconcat (HEADER, body, NULL), "'", '"');

  return g_bytes_new_take (text, strlen (text));
}

Test (bgf, every_packing_gives_the_match)
{
  static const char *const NAMES[]
      = { "smile-gzip.bgf", "smile-zlib-shared-strings.bgf", "smile-gzip-unshared.bgf",
          "smile-gzip-headless.bgf", "json-gzip.bgf" };
  g_autoptr (Document) twin = expect_read (stored_bytes ("match.mat"));

  for (gsize i = 0; i < G_N_ELEMENTS (NAMES); i++)
    {
      g_autoptr (Document) document = expect_read (stored_bytes (NAMES[i]));

      cr_expect_eq (document->format, &FORMAT_BGF);
      cr_expect_str_eq (sample_first (document)->players[0], "Zoë");
      expect_same_games (sample_first (document), sample_first (twin));
    }
}

Test (smile, every_token_means_what_it_does_in_json)
{
  g_autoptr (json_t) wanted = stored_body ("tokens-json.bgf");
  g_autoptr (json_t) decoded = stored_body ("tokens-smile.bgf");
  g_autofree char *text = json_dumps (decoded, 0);
  g_autoptr (json_t) got = json_loads (text, JSON_DECODE_INT_AS_REAL, NULL);

  cr_expect_eq (json_array_size (json_object_get (wanted, "shared")), 1100);
  cr_expect (json_equal (got, wanted));
}

Test (smile, binary_data_and_big_numbers_are_passed_over)
{
  static const char *const NAMES[] = { "opaque-7-bit.bgf", "opaque-raw.bgf" };

  for (gsize i = 0; i < G_N_ELEMENTS (NAMES); i++)
    {
      g_autoptr (json_t) body = stored_body (NAMES[i]);

      cr_expect_eq (json_array_size (json_object_get (body, "skipped")), 9);
      cr_expect_eq (json_integer_value (json_object_get (body, "last")), 42);
    }
}

Test (bgf, a_file_that_is_cut_anywhere_is_refused)
{
  static const char *const NAMES[] = { "smile-short.bgf", "json-short.bgf", "smile-gzip.bgf" };

  for (gsize i = 0; i < G_N_ELEMENTS (NAMES); i++)
    {
      g_autoptr (GBytes) file = stored_bytes (NAMES[i]);

      for (gsize size = g_bytes_get_size (file) - 1; size > 80; size -= 7)
        expect_refusal (g_bytes_new_from_bytes (file, 0, size), TABLA_ERROR_INVALID, "cut short");
    }
}

/* Red has two checkers on its 6 point and one on the bar, and green two on its 3 point. */
Test (bgf, the_plays_tell_how_a_board_is_meant)
{
  static const char *const BOARDS[] = {
    "0,0,0,0,0,-2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1,0,0",
    "0,0,0,0,0,-2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,-1,0,0,0",
    "0,0,-2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,1,0,0,0",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (BOARDS); i++)
    {
      g_autofree char *body = g_strconcat (
          "{'games':[{'initial':{'cube':2,'cubeOwner':1,'points':[", BOARDS[i],
          "]},'moves':[{'player':1,'green':5,'red':1,'from':[25,6],'to':[20,5]}]}]}", NULL);
      g_autoptr (Document) document = expect_read (bgf_of (body));

      expect_position (sample_first (document), "XGID=-----AA-------------A-b---:1:1:-1:00:");
    }
}

Test (bgf, the_final_score_tells_the_value_of_a_resignation)
{
  g_autoptr (Document) document = expect_read (
      bgf_of ("{'matchlen':0,'useJacoby':false,'cubeLimit':8,'finalGreen':0,'finalRed':4,'games':[{"
              "'wasResignation':true,'wonPoints':0,'initial':{'cube':2},'moves':["
              "{'player':-1,'green':3,'red':1,'from':[8,6],'to':[5,5],'comment':'Best'},{'player':"
              "1,'green':7,'red':6},{'player':-1,'green':7,'red':9}]}]}"));
  const Record *record = sample_first (document);
  g_autoptr (Replay) replay = replay_new (record);

  cr_expect_eq (replay->findings->len, 0);
  cr_expect_eq (replay->score[1], 4);
  cr_expect_eq (record->rules.cube_limit, 8);
  cr_expect_str_eq (game_action (record_game (record, 0), 0)->comment, "Best");
}

Test (bgf, what_cannot_be_read_is_named)
{
  expect_refusal (bgf_of ("{'gameMode':2,'games':[{}]}"), TABLA_ERROR_UNSUPPORTED, "variant");
  expect_refusal (bgf_of ("[]"), TABLA_ERROR_INVALID, "holds no game");
  expect_refusal (bgf_of (":)\n\x10"), TABLA_ERROR_UNSUPPORTED, "version 1 of Smile");
  expect_refusal (bgf_of ("{'games':[{'moves':[{'player':1,'green':7,'red':12}]}]}"),
                  TABLA_ERROR_INVALID, "move 1 of game 1");
  expect_refusal (bgf_of ("{'games':[{'initial':{'cube':3}}]}"), TABLA_ERROR_INVALID, "cube at 3");
  expect_refusal (bgf_of ("{'games':[{'initial':{'points':[9,9]}}]}"), TABLA_ERROR_INVALID,
                  "checkers");
}

static GBytes *
bgf_of_run (const char *start, char byte, gsize count)
{
  g_autofree char *run = g_strnfill (count, byte);
  g_autofree char *body = g_strconcat (start, run, NULL);

  return bgf_of (body);
}

Test (limits, a_bgf_file_is_only_so_large)
{
  g_autoptr (GBytes) blanks = sample_gzip ("{", 1, MAX_FILE_BYTES);
  GString *bomb = g_string_new (HEADER);

  g_string_append_len (bomb, g_bytes_get_data (blanks, NULL), (gssize) g_bytes_get_size (blanks));
  expect_refusal (g_string_free_to_bytes (bomb), TABLA_ERROR_LIMIT, "128 MiB for its data");
  expect_refusal (bgf_of_run ("", '[', MAX_JSON_DEPTH + 2), TABLA_ERROR_LIMIT, "2048 levels");
  expect_refusal (bgf_of_run (":)\n\1", '\xf8', MAX_JSON_DEPTH + 2), TABLA_ERROR_LIMIT,
                  "2048 levels");
  expect_refusal (bgf_of_run ("[", ',', MAX_JSON_VALUES), TABLA_ERROR_LIMIT, "5000000 values");
  expect_refusal (bgf_of_run (":)\n\1\xf8", '!', MAX_JSON_VALUES), TABLA_ERROR_LIMIT,
                  "5000000 values");
}
