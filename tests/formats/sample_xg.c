/* The offsets are spelt out here, so that a slip in the reader's own list of them shows. */
#include "formats/sample_xg.h"

#include <string.h>
#include <zlib.h>

#include "record/replay.h"

static guint8 *
grow (GByteArray *bytes, guint size)
{
  g_byte_array_set_size (bytes, bytes->len + size);
  return memset (bytes->data + bytes->len - size, 0, size);
}

static void
put_int (guint8 *at, gint64 value)
{
  for (int i = 0; i < 4; i++)
    at[i] = (guint64) value >> 8 * i;
}

static void
put_float (guint8 *at, float value)
{
  guint32 bits = 0;

  memcpy (&bits, &value, sizeof bits);
  put_int (at, bits);
}

static void
put_double (guint8 *at, double value)
{
  guint64 bits = 0;

  memcpy (&bits, &value, sizeof bits);
  put_int (at, (guint32) bits);
  put_int (at + 4, (guint32) (bits >> 32));
}

static void
put_wide (guint8 *at, const char *text)
{
  gsize length = 0;
  g_autofree char *units
      = g_convert (text ? text : "", -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);

  memcpy (at, units, length);
}

static void
put_board (guint8 *at, Board board, bool swap)
{
  if (swap)
    board = board_swapped (&board);
  at[0] = -board.other.on[BAR];
  for (int point = 1; point <= BAR; point++)
    at[point] = board.mover.on[point] - (point < BAR ? board.other.on[BAR - point] : 0);
}

static guint8 *
add_record (const SampleXg *xg, int type)
{
  guint8 *record = grow (xg->records, SAMPLE_XG_RECORD);

  record[8] = type;
  return record;
}

static int
add_comment (const SampleXg *xg, const char *text)
{
  g_autoptr (GString) rtf
      = g_string_new ("{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Arial;}}\1\2\\f0 ");
  int number = 0;

  if (!text)
    return -1;
  for (const char *at = text; *at; at = g_utf8_next_char (at))
    if (*at == '\n')
      g_string_append (rtf, "\\par\1\2");
    else if (g_ascii_isalnum (*at))
      g_string_append_c (rtf, *at);
    else
      g_string_append_printf (rtf, "\\'%02x", g_utf8_get_char (at));
  g_string_append (rtf, "\\par\1\2}\r\n");
  for (guint i = 0; i < xg->comments->len; i++)
    number += xg->comments->data[i] == '\n';
  g_byte_array_append (xg->comments, (const guint8 *) rtf->str, rtf->len);
  return number;
}

/* Gives the level. */
static int
put_value (const SampleXg *xg, guint8 *at, guint8 *rollout_number, const Valuation *value)
{
  const Chances *c = &value->chances;
  const float floats[] = { c->lose_backgammon, c->lose_gammon,    1 - c->win,   c->win,
                           c->win_gammon,      c->win_backgammon, value->equity };

  for (gsize i = 0; i < G_N_ELEMENTS (floats); i++)
    put_float (at + 4 * i, floats[i]);
  put_int (rollout_number, value->trials > 0 ? (int) xg->rollouts->len / 2184 : -1);
  if (value->trials == 0)
    return value->plies;

  guint8 *rollout = grow (xg->rollouts, 2184);

  put_int (rollout + 28, value->plies);
  put_int (rollout + 84, value->trials);
  put_float (rollout + 2020, value->error * 1.96F);
  return 100;
}

static guint8 *
add_cube (const SampleXg *xg, const Action *action, const Position *position)
{
  guint8 *record = add_record (xg, 2);
  const StoredAnalysis *analysis = action->analysis;
  int power = g_bit_nth_msf (position->stakes.cube, -1);

  put_int (record + 12, position->turn == 1 ? 1 : -1);
  put_int (record + 16, action->kind == ACTION_DOUBLE);
  memset (record + 20, 0xff, 12);
  put_int (record + 32, position->stakes.cube_owner == 1 ? power : -power);
  put_board (record + 36, position->board, position->turn == 0);
  put_double (record + 200, -1000);
  put_double (record + 216, -1000);
  put_int (record + 292, action->kind == ACTION_DOUBLE ? add_comment (xg, action->comment) : -1);
  if (analysis && analysis->has_cube)
    {
      put_int (record + 92, put_value (xg, record + 124, record + 224, &analysis->cube.value));
      put_float (record + 152, analysis->cube.no_double);
      put_float (record + 156, analysis->cube.double_take);
      put_float (record + 160, 1);
    }
  return record;
}

static void
steps_to_points (const Play *play, int points[8])
{
  for (int i = 0; i < 8; i++)
    points[i] = i / 2 >= play->length
                    ? -1
                    : (i % 2 ? play->steps[i / 2].to : play->steps[i / 2].from) - 1;
}

static void
put_candidates (const SampleXg *xg, guint8 *record, const StoredAnalysis *analysis)
{
  put_int (record + 188, MAX (analysis->plays->len, 1));
  memset (record + 1024, 0xff, 8);
  put_double (record + 2312, analysis->plays->len > 0 ? -0.05 : 0);
  put_double (record + 2320, analysis->luck);
  for (gsize i = 0; i < analysis->plays->len; i++)
    {
      const RankedPlay *ranked = &g_array_index (analysis->plays, RankedPlay, i);
      int points[8];

      steps_to_points (&ranked->play, points);
      for (int p = 0; p < 8; p++)
        record[1024 + 8 * i + p] = points[p];
      put_int (record + 1280 + 4 * i,
               put_value (xg, record + 1408 + 28 * i, record + 2344 + 4 * i, &ranked->value));
    }
}

static void
add_roll (const SampleXg *xg, const Action *action, const Turn *turn)
{
  guint8 *record = add_record (xg, 3);
  int points[8];

  put_board (record + 9, turn->before.board, turn->side == 0);
  put_int (record + 64, turn->side == 1 ? 1 : -1);
  put_int (record + 100, action->dice.low);
  put_int (record + 104, action->dice.high);
  put_int (record + 2524, add_comment (xg, action->comment));
  if (action->analysis)
    put_candidates (xg, record, action->analysis);
  if (action->kind == ACTION_ROLL)
    return;
  record[2308] = 1;
  put_board (record + 35, turn->after, true);
  steps_to_points (&turn->play, points);
  for (gsize p = 0; p < 8; p++)
    put_int (record + 68 + 4 * p, points[p]);
}

static void
add_actions (const SampleXg *xg, const Game *game, const ReplayedGame *replayed)
{
  guint next_reply = 0;

  for (guint i = 0; i < game->actions->len; i++)
    {
      const Action *action = game_action (game, i);
      const Turn *turn = &g_array_index (replayed->turns, Turn, i);

      if (action->kind == ACTION_SETUP && i + 1 == game->actions->len)
        add_cube (xg, action, &replayed->last);
      else if (action->kind == ACTION_DOUBLE)
        next_reply = add_cube (xg, action, &turn->before) + 20 - xg->records->data;
      else if (action->dice.high)
        {
          add_cube (xg, action, &turn->before);
          add_roll (xg, action, turn);
        }
      else if (action->kind != ACTION_SETUP)
        {
          put_int (xg->records->data + next_reply,
                   action->kind == ACTION_BEAVER ? 2 : action->kind == ACTION_TAKE);
          next_reply += 4;
          put_int (xg->records->data + next_reply, 1);
        }
    }
}

static void
add_game (const SampleXg *xg, const Game *game, const ReplayedGame *replayed)
{
  guint8 *record = add_record (xg, 1);

  put_int (record + 12, replayed->stakes.score[1]);
  put_int (record + 16, replayed->stakes.score[0]);
  record[20] = replayed->stakes.crawford_game;
  put_int (record + 48, game->number);
  put_int (record + 56, add_comment (xg, game->comment));
  put_int (record + 60, -1);
  add_actions (xg, game, replayed);
  if (replayed->winner == NO_SIDE)
    return;
  record = add_record (xg, 4);
  put_int (record + 24, replayed->winner == 1 ? 1 : -1);
  put_int (record + 28, replayed->points);
  put_int (record + 32, replayed->ending == ENDING_RESIGNED ? 101 : 1);
}

SampleXg *
sample_xg_new (const Record *original)
{
  g_autoptr (Record) record = record_copy (original);

  /* Player 1 is side 1 here, as in a position; in a match he is on the left. */
  if (game_action (record_game (record, 0), 0)->kind != ACTION_SETUP)
    record_swap_sides (record);

  g_autoptr (Replay) replay = replay_new (record);
  SampleXg *xg = g_new (SampleXg, 1);

  *xg = (SampleXg){ g_byte_array_new (), g_byte_array_new (), g_byte_array_new (), false };

  guint8 *match = add_record (xg, 0);

  put_int (match + 92, record->rules.match_length > 0 ? record->rules.match_length : 99999);
  match[100] = 1;
  match[101] = replay->next.jacoby;
  match[102] = replay->next.beavers;
  put_double (match + 128, 45351.75);
  put_int (match + 552, 30);
  put_int (match + 576, add_comment (xg, record->comment));
  put_int (match + 580, -1);
  put_wide (match + 622, record_tag (record, "Event"));
  put_wide (match + 880, record->players[1]);
  put_wide (match + 1138, record->players[0]);
  for (guint g = 0; g < record->games->len; g++)
    add_game (xg, record_game (record, g), replay_game (replay, g));
  return xg;
}

void
sample_xg_free (SampleXg *xg)
{
  g_byte_array_unref (xg->records);
  g_byte_array_unref (xg->rollouts);
  g_byte_array_unref (xg->comments);
  g_free (xg);
}

/* Gives the size that it takes. */
static guint
append_member (GByteArray *file, const GByteArray *plain, bool uncompressed)
{
  if (uncompressed)
    {
      g_byte_array_append (file, plain->data, plain->len);
      return plain->len;
    }

  uLongf size = compressBound (plain->len);
  guint start = file->len;

  compress2 (grow (file, size), &size, plain->data, plain->len, Z_BEST_SPEED);
  g_byte_array_set_size (file, start + size);
  return size;
}

GBytes *
sample_xg_pack (const SampleXg *xg)
{
  const char *const names[] = { "\7temp.xg", "\10temp.xgr", "\10temp.xgc" };
  const GByteArray *members[] = { xg->records, xg->rollouts, xg->comments };
  const guint header = 8232;
  g_autoptr (GByteArray) directory = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();

  g_strlcpy ((char *) grow (file, header), "RGMH\1", header);
  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    if (members[i]->len > 0)
      {
        guint8 *entry = grow (directory, 532);

        g_strlcpy ((char *) entry, names[i], 256);
        put_int (entry + 512, members[i]->len);
        put_int (entry + 520, file->len - header);
        put_int (entry + 516, append_member (file, members[i], xg->uncompressed));
        entry[528] = xg->uncompressed;
      }

  guint data_size = file->len - header;
  guint directory_size = append_member (file, directory, xg->uncompressed);
  guint8 *trailer = grow (file, 36);

  put_int (trailer, (guint32) crc32 (0, file->data + header, data_size + directory_size));
  put_int (trailer + 4, directory->len / 532);
  put_int (trailer + 12, directory_size);
  put_int (trailer + 16, data_size);
  put_int (trailer + 20, !xg->uncompressed);
  return g_byte_array_free_to_bytes (file);
}

GBytes *
sample_xg_file (const Record *record)
{
  g_autoptr (SampleXg) xg = sample_xg_new (record);

  return sample_xg_pack (xg);
}
