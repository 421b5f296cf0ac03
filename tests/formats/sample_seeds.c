#include "formats/sample_seeds.h"

#include <string.h>

#include "formats/sample.h"
#include "formats/sample_log.h"
#include "formats/sample_paste.h"
#include "formats/sample_xg.h"
#include "ids/fibs.h"
#include "ids/ids.h"

/* Short, so that a run is quick: a few actions of each of two games. */
static void
shorten (Record *record, guint actions)
{
  record_truncate (record, 2);
  for (guint g = 0; g < record->games->len; g++)
    {
      Game *game = record_game (record, g);
      StatedResult result = game->result;

      game_truncate (game, actions);
      game->result = result;
    }
}

static Record *
short_record (guint32 seed, int length, guint actions)
{
  Record *record = sample_match (seed, length);

  shorten (record, actions);
  sample_annotate (record, seed);
  return record;
}

static void
add_written (GPtrArray *seeds, const Format *format, guint actions)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      g_autoptr (Record) record
          = short_record (seed, (int) seed % 3 * 2, seed ? actions : G_MAXUINT);

      g_ptr_array_add (seeds, sample_write (record, format));
    }
}

void
add_mat_seeds (GPtrArray *seeds)
{
  add_written (seeds, &FORMAT_MAT, 30);
  add_written (seeds, &FORMAT_GAM, 8);
  g_ptr_array_add (seeds, sample_bytes ("; [Beaver \"On\"]\n0 point match\nGame 1\nA : 0   B : 0\n"
                                        "; Set Pos=-A----A------------b----aA/0\n"
                                        "1) Doubles => 2         Beavers => 4\n"
                                        "2) 21: Bar/23 6/5*      66: Cannot Move\n"
                                        "3) 64: ????             Wins 4 points\n"));
}

void
add_sgf_seeds (GPtrArray *seeds)
{
  add_written (seeds, &FORMAT_SGF, 6);
  g_ptr_array_remove_index (seeds, 0);
  g_ptr_array_add (seeds,
                   sample_bytes ("(;GM[6]AP[tabla]MI[length:2][game:0][ws:0][bs:0]XT[Key][value]"
                                 "RU[Crawford]RE[W+1R];W[31hefe]LU[0.1])\n(;GM[6]AP[tabla]"
                                 "MI[game:1][ws:1][bs:0]RU[CrawfordGame]XS[settled:1];B[42qusu])"));
  g_ptr_array_add (seeds,
                   sample_bytes ("(;GM[6]RU[Jacoby]CV[2];PL[W]AE[a:y]AB[x][s][y]AW[a][f];CV[2]"
                                 ";CP[w];W[double];B[double];W[take](;W[21fdaz];PL[B]DI[43]"
                                 "XI[yd];AW[b];B[resign:2];W[accept])(;W[11]XU[]))"));
}

void
add_xg_seeds (GPtrArray *seeds)
{
  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (Record) record = short_record (seed, (int) seed % 2 * 3, 1 + seed);
      g_autoptr (SampleXg) xg = sample_xg_new (record);

      if (seed == 0)
        g_ptr_array_add (seeds, sample_xg_pack (xg));
      g_byte_array_append (xg->records, xg->comments->data, xg->comments->len);
      g_ptr_array_add (seeds, g_bytes_new (xg->records->data, xg->records->len));
    }
}

void
add_position_seeds (GPtrArray *seeds)
{
  const char *const names[] = { "Ann", "Bob" };
  const char *query
      = "XGID=-A----A------------b----aA:1:-1:1:53:2:4:0:7:10\n53\nbar/20*/17\n6-1 6/off(2)";
  Position position;

  g_ptr_array_add (seeds, sample_bytes (query));
  g_ptr_array_add (seeds, sample_bytes ("OGID=0jjo:16p:W1N:35:W:R:2:4:7C:12:15\n0jjo:16p:N0O::B"));
  g_ptr_array_add (seeds,
                   sample_bytes ("Position ID: 4HPwATDgc/ABMA\nMatch ID: cInlAAAAAAAE\n8/5 6/5"));
  ids_parse ("XGID=-A----A------------b----aA:1:-1:1:53:2:4:0:7:10", &position, NULL);
  for (const Format *const *format = FORMATS; *format; format++)
    if ((*format)->write_position)
      g_ptr_array_add (seeds, position_write (&position, names, *format, NULL, NULL));

  g_autofree char *fibs = fibs_format (&position, names);

  g_ptr_array_add (seeds, sample_bytes (fibs));
}

void
add_archive_seeds (GPtrArray *seeds)
{
  const char *const names[] = { "a/b.sgf", "inner.gz", NULL };
  const char *text = "(;GM[6];W[31hefe])";
  g_autoptr (GBytes) plain = sample_bytes (text);
  g_autoptr (GBytes) packed = sample_gzip (text, strlen (text), 0);

  g_ptr_array_add (seeds, g_bytes_ref (packed));
  g_ptr_array_add (seeds, sample_archive (true, names, (GBytes *const[]){ plain, packed }));
  g_ptr_array_add (seeds, sample_archive (false, names, (GBytes *const[]){ plain, packed }));
}

static void
add_log_seeds (GPtrArray *seeds, const Format *format)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      g_autoptr (Record) record = sample_log_match (format, 10 * seed, (int) seed % 2 * 5);
      g_autofree char *text = NULL;

      shorten (record, 6);
      text = sample_log (record, format);
      g_ptr_array_add (seeds, sample_bytes (text));
    }
}

#define LOG_SEEDS(name, format, extra)                                                             \
  void name (GPtrArray *seeds)                                                                     \
  {                                                                                                \
    add_log_seeds (seeds, &(format));                                                              \
    g_ptr_array_add (seeds, sample_bytes (extra));                                                 \
  }

LOG_SEEDS (
    add_sgg_seeds, FORMAT_SGG,
    "A vs. B\nGame 1. 4*-0/5\n1\t11: Automatic double\n1\t\tDouble\n2\tBeaver\n2\t\tRaccoon\n3\t "
    "-\n3\t\t62: O-O\n4\tResign\n4\t\tAccept\n4\tPass\n")
LOG_SEEDS (add_tmg_seeds, FORMAT_TMG,
           "MatchID: 1\nPlayer1: 1 A 0\nGame 1: 0-0\n1 2\n1 5\n-1 8\n1 7\n1 10\nGame 2: 0-0\nCube: "
           "0\n1 1 ?\n1 17\n1 19 2\n")
LOG_SEEDS (add_oldmoves_seeds, FORMAT_OLDMOVES,
           "Score is 0-0 in a 1 point match.\nA is O - B is X\nX: doubles\nO: beavers\nX: "
           "rejects\nO: (6 6) can't move\nX: (2 1) bar-2 24-off\n")
LOG_SEEDS (add_javafibs_seeds, FORMAT_JAVAFIBS,
           "JavaFIBS internal match "
           "representation\n8:A:1\n2:A:\n4:You:\n5:A:\n3:A:2\n12:You:\n15:A:\n9:A:1\n")
LOG_SEEDS (add_bgammon_seeds, FORMAT_BGAMMON,
           "bgammon-replay 0\ni 1 A B 1 0 0 0 0\n1 d 2 1\n2 r 2-1 bar/2 24/off\n2 d 4 0\n1 t\n")

/* Uncompressed, since a checksum would stop every mutation. */
void
add_bgf_seeds (GPtrArray *seeds)
{
  static const char *const NAMES[]
      = { "smile-short.bgf", "json-short.bgf", "opaque-7-bit.bgf", "opaque-raw.bgf" };

  for (gsize i = 0; i < G_N_ELEMENTS (NAMES); i++)
    {
      g_autofree char *path
          = g_build_filename (TOP_SRCDIR, "tests/data/formats/bgf", NAMES[i], NULL);
      char *data = NULL;
      gsize size = 0;

      if (!g_file_get_contents (path, &data, &size, NULL))
        g_error ("cannot read %s", path);
      g_ptr_array_add (seeds, g_bytes_new_take (data, size));
    }
  g_ptr_array_add (
      seeds,
      sample_bytes (
          "{\"format\":\"BGF\"}\n{\"finalRed\":2,\"games\":[{\"wasResignation\":true,\"initial\":{"
          "\"cube\":2,\"points\":[1,-2]},\"moves\":[{\"player\":1,\"green\":7,\"red\":9}]}]}"));
}

void
add_paste_seeds (GPtrArray *seeds)
{
  static const char *const PASTES[]
      = { PASTED_XG_ROLL, PASTED_XG_CUBE, PASTED_BGBLITZ_ROLL, PASTED_BGBLITZ_CUBE };

  for (gsize i = 0; i < G_N_ELEMENTS (PASTES); i++)
    g_ptr_array_add (seeds, sample_bytes (PASTES[i]));
}

void
add_wrapped_seeds (GPtrArray *seeds)
{
  static const char *const WRAPPERS[][2] = {
    { "[quote=Ann][code]\n", "[/code][/quote]" },
    { "```text\n", "```\n" },
    { "<html><meta charset=\"koi8-r\"><script>a</script><!-- b --><pre>&gt;&#233;&amp;nbsp;<br>",
      "</pre></html>" },
    { "{\\rtf1\\ansicpg1251{\\fonttbl{\\f0 A;}}\\'c4\\u233?\\par ", "\\par}" },
    { "From: a\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain; "
      "charset=latin1\nContent-Transfer-Encoding: quoted-printable\n\n=E9=\n",
      "\n--b\nContent-Transfer-Encoding: base64\n\nKDtHTVs2XSk=\n--b--\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (WRAPPERS); i++)
    {
      g_autofree char *text = g_strconcat (
          WRAPPERS[i][0],
          " 1 point match\n Game 1\n A : 0      B : 0\n 1) 31: 8/5 6/5       Doubles => 2\n",
          WRAPPERS[i][1], NULL);

      g_ptr_array_add (seeds, sample_bytes (text));
    }
}
