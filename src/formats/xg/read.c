/* eXtreme Gammon's matches (.xg) and positions (.xgp). */
#include <stdlib.h>

#include "base/error.h"
#include "formats/format.h"
#include "formats/io/binary.h"
#include "formats/position/position_file.h"
#include "formats/stored.h"
#include "formats/xg/header.h"
#include "formats/xg/layout.h"
#include "formats/xg/notes.h"

#define SIGNATURE "RGMH"

enum
{
  REPLY_PASS = 0,
  REPLY_TAKE = 1,
  REPLY_REDOUBLE = 2,
  PLAY_IS_ILLEGAL = 2,
  ENDING_FIRST_RESIGNATION = 100,
  ENDING_MATCH_RESIGNED = 104,
  ENDING_FIRST_SETTLEMENT = 1000,
  RECORDS_IN_A_POSITION = 4, /* at most: the match, the game, the cube and the roll */
  LARGEST_XG_NUMBER = 1 << 28,
};

/* Until the end, player 1 is side 1. */
typedef struct
{
  Record *record;
  XgNotes *notes;
  bool is_position;
  Game *game;
  const Board *reached;       /* by the game's last play, if that is known */
  const guint8 *waiting_cube; /* a record without a double, whose notes go to the coming roll */
} XgReader;

static bool
xg_detect (const guint8 *data, gsize size)
{
  return size > strlen (SIGNATURE) && memcmp (data, SIGNATURE, strlen (SIGNATURE)) == 0
         && !g_ascii_isprint (data[strlen (SIGNATURE)]);
}

static int
read_side (const guint8 *field)
{
  return binary_i32 (field) > 0;
}

static int
read_count (const guint8 *field)
{
  return CLAMP (binary_i32 (field), 0, LARGEST_XG_NUMBER);
}

/* As the side with the positive checkers sees it. */
static bool
read_board (const guint8 *field, Board *board)
{
  int counts[BOARD_COUNTS];

  for (int i = 0; i < BOARD_COUNTS; i++)
    counts[i] = (int) (gint8) field[i];
  return counts_to_board (counts, board);
}

static void
finish_game (XgReader *reader)
{
  Game *game = reader->game;
  const guint8 *cube = g_steal_pointer (&reader->waiting_cube);

  if (!cube || game->actions->len == 0)
    return;

  Action *last = game_action (game, game->actions->len - 1);

  if (last->kind == ACTION_SETUP)
    xg_notes_add_cube (reader->notes, cube, last);
  xg_notes_add_comment (reader->notes, cube + XG_CUBE_COMMENT, &last->comment);
}

static void
read_game (XgReader *reader, const guint8 *fields)
{
  Game *game = record_add_game (reader->record);

  finish_game (reader);
  reader->game = game;
  reader->reached = NULL;
  game->number = MAX (read_count (fields + XG_GAME_NUMBER), 1);
  game->has_score = true;
  game->score[1] = read_count (fields + XG_GAME_SCORE_1);
  game->score[0] = read_count (fields + XG_GAME_SCORE_2);
  if (reader->record->rules.match_length > 0)
    game->crawford_game = fields[XG_GAME_CRAWFORD] ? STATED_ON : STATED_OFF;
  else
    game->automatic_doubles = MIN (read_count (fields + XG_GAME_AUTOMATIC_DOUBLES), MAX_CUBE_POWER);
  xg_notes_add_comment (reader->notes, fields + XG_GAME_COMMENT_BEFORE, &game->comment);
  xg_notes_add_comment (reader->notes, fields + XG_GAME_COMMENT_AFTER, &game->comment);
}

/* The game's own record often has no board, or a stale one, so its first turn tells where it
   starts. CUBE is as in XG_CUBE_STATE. */
static bool
read_start (XgReader *reader, const guint8 *board_field, int side, int cube)
{
  Board usual = reader->record->rules.nackgammon ? board_nackgammon () : board_start ();
  Action setup = { .kind = ACTION_SETUP, .side = side, .cube_owner = CUBE_CENTRED };
  int largest = MAX_CUBE_POWER;
  Board board;

  if (reader->game->actions->len > 0)
    return true;
  if (!read_board (board_field, &board) || cube < -largest || cube > largest)
    return false;
  if (board_equal (&board, &usual) && cube == 0 && !reader->is_position)
    return true;
  if (cube != 0)
    {
      setup.value = 1 << abs (cube);
      setup.cube_owner = cube > 0;
    }
  if (side == 0)
    board = board_swapped (&board);
  action_set_board (&setup, &board);
  game_add (reader->game, setup);
  return true;
}

static void
read_replies (const XgReader *reader, const guint8 *fields, int doubler)
{
  static const ActionKind KINDS[] = {
    [REPLY_PASS] = ACTION_PASS, [REPLY_TAKE] = ACTION_TAKE, [REPLY_REDOUBLE] = ACTION_BEAVER
  };
  static const int FIELDS[] = { XG_CUBE_REPLY, XG_CUBE_BEAVER_REPLY, XG_CUBE_RACCOON_REPLY };
  guint32 reply = REPLY_REDOUBLE;

  for (gsize i = 0; i < G_N_ELEMENTS (FIELDS) && reply == REPLY_REDOUBLE; i++)
    {
      reply = binary_u32 (fields + FIELDS[i]);
      /* A beaver needs no take. */
      if (reply > REPLY_REDOUBLE || (i > 0 && reply == REPLY_TAKE))
        return;

      Action answer = { .kind = KINDS[reply], .side = i % 2 == 0 ? !doubler : doubler };

      if (i == 0)
        xg_notes_add_cube (reader->notes, fields, &answer);
      game_add (reader->game, answer);
    }
}

static bool
read_cube (XgReader *reader, const guint8 *fields)
{
  Action offer = { .kind = ACTION_DOUBLE, .side = read_side (fields + XG_CUBE_PLAYER) };

  if (!read_start (reader, fields + XG_CUBE_BOARD, offer.side, binary_i32 (fields + XG_CUBE_STATE)))
    return false;
  if (binary_i32 (fields + XG_CUBE_DOUBLED) != 1)
    {
      reader->waiting_cube = fields;
      return true;
    }
  reader->waiting_cube = NULL;
  xg_notes_add_cube (reader->notes, fields, &offer);
  xg_notes_add_comment (reader->notes, fields + XG_CUBE_COMMENT, &offer.comment);
  game_add (reader->game, offer);
  read_replies (reader, fields, offer.side);
  return true;
}

/* XG lets a transcriber edit the board between two plays. */
static void
follow_edit (XgReader *reader, const guint8 *fields, int side)
{
  Action setup = { .kind = ACTION_SETUP, .side = side };
  Board board;

  if (!reader->reached || !read_board (fields + XG_PLAY_BOARD, &board))
    return;
  if (side == 0)
    board = board_swapped (&board);
  if (board_equal (&board, reader->reached))
    return;
  action_set_board (&setup, &board);
  game_add (reader->game, setup);
}

static void
read_steps (const guint8 *fields, Action *action)
{
  int points[2 * MAX_STEPS];
  Play play;
  Board after;

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = binary_i32 (fields + XG_PLAY_STEPS + 4 * i);
  if (xg_parse_steps (points, &play))
    action->steps = notation_of_play (&play);
  action->marked_illegal = binary_i32 (fields + XG_PLAY_VALIDITY) == PLAY_IS_ILLEGAL;
  if (read_board (fields + XG_PLAY_BOARD_AFTER, &after))
    {
      after = board_swapped (&after);
      action_set_board (action, &after);
    }
}

static bool
read_play (XgReader *reader, const guint8 *fields)
{
  const guint8 *cube = g_steal_pointer (&reader->waiting_cube);
  Action action = {
    .kind = fields[XG_PLAY_WAS_PLAYED] ? ACTION_PLAY : ACTION_ROLL,
    .side = read_side (fields + XG_PLAY_PLAYER),
    .dice = dice_of (binary_i32 (fields + XG_PLAY_DICE), binary_i32 (fields + XG_PLAY_DICE + 4)),
  };

  if (action.dice.low < 1 || action.dice.high > 6)
    {
      /* A game can stop at a turn that has no dice yet. */
      reader->waiting_cube = cube;
      return action.kind == ACTION_ROLL;
    }
  if (!read_start (reader, fields + XG_PLAY_BOARD, action.side, 0))
    return false;
  if (action.kind == ACTION_PLAY)
    {
      follow_edit (reader, fields, action.side);
      read_steps (fields, &action);
    }
  reader->reached = action.board;
  if (cube)
    {
      xg_notes_add_cube (reader->notes, cube, &action);
      xg_notes_add_comment (reader->notes, cube + XG_CUBE_COMMENT, &action.comment);
    }
  xg_notes_add_plays (reader->notes, fields, &action);
  xg_notes_add_comment (reader->notes, fields + XG_PLAY_COMMENT, &action.comment);
  game_add (reader->game, action);
  return true;
}

static void
read_result (Game *game, const guint8 *fields)
{
  int ending = binary_i32 (fields + XG_RESULT_ENDING);

  if (binary_i32 (fields + XG_RESULT_WINNER) != 0)
    game->result = (StatedResult){ .winner = read_side (fields + XG_RESULT_WINNER),
                                   .points = read_count (fields + XG_RESULT_POINTS),
                                   .resigned = ending >= ENDING_FIRST_RESIGNATION,
                                   .settled = ending >= ENDING_FIRST_SETTLEMENT,
                                   .ends_match = ending == ENDING_MATCH_RESIGNED };
  else
    game->result.settled = ending >= ENDING_FIRST_SETTLEMENT;
}

static bool
read_record (XgReader *reader, const guint8 *fields)
{
  int type = fields[XG_TYPE];

  if (type == XG_TYPE_GAME)
    read_game (reader, fields);
  else if (!reader->game)
    return type == XG_TYPE_END;
  else if (type == XG_TYPE_CUBE)
    return read_cube (reader, fields);
  else if (type == XG_TYPE_PLAY)
    return read_play (reader, fields);
  else if (type == XG_TYPE_RESULT)
    read_result (reader->game, fields);
  return true;
}

static gboolean
read_records (XgReader *reader, const guint8 *records, gsize count, GError **error)
{
  Record *record = reader->record;

  if (count == 0 || records[XG_TYPE] != XG_TYPE_MATCH)
    return error_set (error, TABLA_ERROR_INVALID, "this eXtreme Gammon file holds no match");
  if (!xg_header_read (records, record, error))
    return FALSE;

  int last_type = records[(count - 1) * XG_RECORD_BYTES + XG_TYPE];

  reader->is_position
      = count <= RECORDS_IN_A_POSITION && (last_type == XG_TYPE_CUBE || last_type == XG_TYPE_PLAY);
  if (reader->is_position)
    record->format = FORMAT_XGP.name;
  for (gsize i = 1; i < count; i++)
    if (!read_record (reader, records + i * XG_RECORD_BYTES))
      return error_set (error, TABLA_ERROR_INVALID,
                        "this eXtreme Gammon file is damaged: game %u has an impossible turn",
                        MAX (record->games->len, 1));
  if (!reader->game)
    return error_set (error, TABLA_ERROR_INVALID, "this eXtreme Gammon file holds no game");
  finish_game (reader);
  xg_notes_add_comment (reader->notes, records + XG_MATCH_COMMENT_BEFORE, &record->comment);
  xg_notes_add_comment (reader->notes, records + XG_MATCH_COMMENT_AFTER, &record->comment);
  return TRUE;
}

static Record *
xg_read (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (XgMembers) members = xg_members_unpack (data, size, error);

  if (!members)
    return NULL;

  g_autoptr (Record) record = record_new (FORMAT_XG.name);
  g_autoptr (XgNotes) notes = xg_notes_new (members);
  XgReader reader = { .record = record, .notes = notes };
  gsize length = 0;
  const guint8 *records = g_bytes_get_data (members->records, &length);

  if (!read_records (&reader, records, length / XG_RECORD_BYTES, error))
    return NULL;
  /* XG's player 1 is at the bottom of an XGID, but on the left of a text match. */
  if (!reader.is_position)
    record_swap_sides (record);
  stored_complete (&record, 1, STORED_AS_EQUITY);
  if (reader.is_position && record_has_analysis (record))
    record_set_tag (record, "Annotator", "eXtreme Gammon");
  return g_steal_pointer (&record);
}

const Format FORMAT_XG = {
  .name = "xg",
  .title = "an eXtreme Gammon match",
  .endings = { "xg" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_NAMES | KEEPS_TAGS | KEEPS_ANALYSIS,
  .detect_bytes = xg_detect,
  .read_bytes = xg_read,
};

const Format FORMAT_XGP = {
  .name = "xgp",
  .title = "an eXtreme Gammon position",
  .endings = { "xgp" },
  .extent = EXTENT_POSITION,
  .keeps = KEEPS_NAMES | KEEPS_TAGS | KEEPS_ANALYSIS,
};
