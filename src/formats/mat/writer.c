#include "formats/mat/writer.h"

#include <string.h>

#include "formats/losses.h"
#include "formats/position/snowie.h"
#include "ids/xgid.h"
#include "rules/stakes.h"
#include "rules/verdict.h"

enum
{
  RIGHT_CELL_COLUMN = 33,
  WINS_COLUMN = 6,
};

char *
mat_one_line (const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *c = text; *c; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      g_string_append_unichar (line, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_strdup (g_strstrip (line->str));
}

void
mat_writer_pad (MatWriter *writer, int column, int gap)
{
  int width = (int) g_utf8_strlen (writer->out->str + writer->line_start, -1);

  g_string_append_printf (writer->out, "%*s", MAX (column - width, gap), "");
}

void
mat_writer_end_row (MatWriter *writer)
{
  if (writer->last_column != NO_SIDE)
    g_string_append_c (writer->out, '\n');
  writer->last_column = NO_SIDE;
  writer->line_start = writer->out->len;
}

static void
start_cell (MatWriter *writer, int side)
{
  if (writer->last_column == NO_SIDE || writer->last_column >= side)
    {
      mat_writer_end_row (writer);
      g_string_append_printf (writer->out, "%3d) ", ++writer->row);
    }
  if (side == 1)
    mat_writer_pad (writer, RIGHT_CELL_COLUMN, 1);
  writer->last_column = side;
}

static void
write_board_reached (MatWriter *writer, const Action *action, const Turn *turn)
{
  Position next = { .board = *action->board, .stakes = turn->before.stakes, .turn = !action->side };

  g_string_append (writer->out, " Illegal play (");
  snowie_append (writer->out, &next, (const char *const *) writer->names);
  g_string_append_c (writer->out, ')');
}

static void
write_roll (MatWriter *writer, const Action *action, const Turn *turn)
{
  Play play = turn->play;
  bool legal = (turn->status == TURN_LEGAL && turn->kind == ACTION_PLAY)
               || (action->board
                   && verdict_find_play (&turn->before.board, action->dice, action->board, &play));
  WrittenPlay steps = legal ? notation_of_play (&play) : action->steps;

  start_cell (writer, action->side);
  g_string_append_printf (writer->out, "%d%d:", action->dice.high, action->dice.low);
  if (turn->kind == ACTION_ROLL && action->steps.length == 0)
    g_string_append (writer->out, " ???");
  else if (!legal && action->board)
    write_board_reached (writer, action, turn);
  else if (steps.length > 0)
    g_string_append_printf (writer->out, " %s", notation_write_steps (&steps, true).text);
  else if (action->marked_illegal)
    g_string_append (writer->out, " Illegal play");
}

static void
write_cube_action (MatWriter *writer, const Action *action, const Turn *turn)
{
  int cube = turn->before.stakes.cube;

  start_cell (writer, action->side);
  if (action->kind == ACTION_DOUBLE)
    g_string_append_printf (writer->out, " Doubles => %d",
                            action->value ? action->value : 2 * cube);
  else if (action->kind == ACTION_BEAVER)
    g_string_append_printf (writer->out, " Beavers => %d",
                            action->value ? action->value : cube * (turn->before.doubled ? 4 : 2));
  else
    g_string_append (writer->out, action->kind == ACTION_TAKE ? " Takes" : " Drops");
}

static void
write_setup (MatWriter *writer, const Action *action, const Turn *turn)
{
  int viewer
      = action->side == NO_SIDE && !action->board ? turn->before.turn : MAX (action->side, 0);
  int cube = action->value ? action->value : turn->before.stakes.cube;
  int owner = action->value ? action->cube_owner : turn->before.stakes.cube_owner;
  int power = owner == CUBE_CENTRED ? 0 : g_bit_nth_msf ((gulong) cube, -1);
  /* An XGID has the capitals for side 1, and here they are the left player's. */
  Position position = { .board = viewer == 0 ? turn->after : board_swapped (&turn->after),
                        .stakes = stakes_new (0),
                        .turn = 1 };

  mat_writer_end_row (writer);
  g_string_append_printf (writer->out, "; Set Pos=%.*s/%d\n", XGID_BOARD_LENGTH,
                          xgid_write (&position).text + strlen ("XGID="),
                          owner == 0 ? -power : power);
  if (cube > 1 && owner == CUBE_CENTRED)
    losses_add (writer->losses, "a centred cube above 1");
  if (cube == 1 && owner != CUBE_CENTRED)
    losses_add (writer->losses, "the owner of a cube at 1");
}

static void
write_unreadable (MatWriter *writer, const Action *action)
{
  g_autofree char *text = record_quote (writer->record, action->source);
  g_autofree char *line = mat_one_line (text);
  bool from_text_match = action->source.row > 0;

  start_cell (writer, action->side);
  g_string_append (writer->out, from_text_match ? line : "99: unreadable");
}

static void
write_action (MatWriter *writer, const Action *action, const Turn *turn)
{
  if (turn->status == TURN_IGNORED || action->kind == ACTION_RESIGN
      || action->kind == ACTION_ACCEPT)
    return;
  if (action->kind == ACTION_PLAY || action->kind == ACTION_ROLL)
    write_roll (writer, action, turn);
  else if (action->kind == ACTION_SETUP)
    write_setup (writer, action, turn);
  else if (action->kind == ACTION_UNREADABLE)
    write_unreadable (writer, action);
  else if (action->kind == ACTION_REJECT)
    losses_add (writer->losses, "resignations that were rejected");
  else
    write_cube_action (writer, action, turn);
}

static bool
has_half_played_roll (const Game *game, const ReplayedGame *replayed)
{
  for (guint i = 0; i < game->actions->len; i++)
    if (g_array_index (replayed->turns, Turn, i).kind == ACTION_ROLL
        && game_action (game, i)->steps.length > 0)
      return true;
  return false;
}

static void
write_points (MatWriter *writer, int side, const char *verb, int points)
{
  if (side == 0 || writer->last_column != 0)
    mat_writer_end_row (writer);
  mat_writer_pad (writer, side == 0 ? WINS_COLUMN : RIGHT_CELL_COLUMN + 1, 2);
  g_string_append_printf (writer->out, "%s %d point%s", verb, points, points == 1 ? "" : "s");
  writer->last_column = side;
}

static void
write_result (MatWriter *writer, guint index)
{
  const ReplayedGame *replayed = replay_game (writer->replay, index);
  int points = replay_points_to_write (writer->replay, writer->record, index);
  bool last = index + 1 == writer->record->games->len;

  if (record_game (writer->record, index)->result.settled)
    losses_add (writer->losses, "that a game was settled, and not resigned");
  if (replayed->match_resigned)
    write_points (writer, !replayed->winner, "Losses", points);
  if (replayed->winner != NO_SIDE)
    {
      write_points (writer, replayed->winner, "Wins", points);
      if (last && writer->replay->match_winner != NO_SIDE)
        g_string_append (writer->out, " and the match");
    }
  /* With no sign that the game was given up, half a play would read as an illegal one. */
  else if (has_half_played_roll (record_game (writer->record, index), replayed))
    g_string_append (writer->out, " ???");
  mat_writer_end_row (writer);
}

/* A roll that is written again with its play, as after a set-up, is one cell. */
static bool
is_repeated_roll (const Game *game, guint index)
{
  const Action *action = game_action (game, index);

  if (action->kind != ACTION_ROLL)
    return false;
  for (guint i = index + 1; i < game->actions->len; i++)
    {
      const Action *next = game_action (game, i);

      if (next->kind == ACTION_SETUP || next->dice.high)
        return next->kind == ACTION_SETUP || next->side == action->side;
    }
  return false;
}

void
mat_writer_add_moves (MatWriter *writer, guint index)
{
  const Game *game = record_game (writer->record, index);

  writer->row = 0;
  if (game->automatic_doubles > 0)
    g_string_append_printf (writer->out, "; Automatic doubles: %d\n", game->automatic_doubles);
  for (guint i = 0; i < game->actions->len; i++)
    if (!is_repeated_roll (game, i))
      write_action (writer, game_action (game, i), replay_turn (writer->replay, index, i));
  if (game->actions->len > 0 && game_action (game, game->actions->len - 1)->kind == ACTION_SETUP)
    losses_add (writer->losses, "whose turn it is");
  write_result (writer, index);
}
