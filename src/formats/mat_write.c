/* The layout is GNU Backgammon's, which every program that reads text matches accepts. */
#include "formats/mat.h"

#include <string.h>

#include "formats/losses.h"
#include "formats/mat_heading.h"
#include "formats/mat_row.h"
#include "formats/snowie.h"
#include "ids/xgid.h"
#include "rules/stakes.h"
#include "rules/verdict.h"

enum
{
  RIGHT_NAME_COLUMN = 32,
  RIGHT_CELL_COLUMN = 33,
  WINS_COLUMN = 6,
};

typedef struct
{
  GString *out;
  GPtrArray *losses;
  const Record *record;
  Replay *replay;
  char *names[2];
  char *column_names[2];
  /* Tags give other names, real ones for instance, and not always in the order of the columns. */
  bool other_names;
  gsize line_start;
  int row;
  int last_column; /* of the open row's last cell, or NO_SIDE if no row is open */
} Writer;

static char *
one_line (const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const char *c = text; *c; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      g_string_append_unichar (line, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_strdup (g_strstrip (line->str));
}

static Writer
writer_start (GString *out, const Record *record, GPtrArray *losses)
{
  Writer writer = { out, losses, record, replay_new (record), .last_column = NO_SIDE };

  writer.other_names
      = record_tag (record, MAT_PLAYER_TAGS[0]) || record_tag (record, MAT_PLAYER_TAGS[1]);

  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = one_line (record->players[side]);

      if (*name && strcmp (name, record->players[side]) != 0)
        losses_add (losses, "control characters and outer blanks in a name");
      if (strchr (name, ')') && mat_row_starts (name))
        {
          losses_add (losses, "the bracket in a name that would be taken for a row");
          g_strdelimit (name, ")", '.');
        }
      writer.names[side] = g_strdup (*name ? name : losses_name_placeholder (losses, side));
      writer.column_names[side] = writer.other_names ? g_strdup (writer.names[side])
                                                     : mat_column_name (writer.names[side]);
    }
  return writer;
}

static void
writer_clear (Writer *writer)
{
  replay_free (writer->replay);
  for (int side = 0; side < 2; side++)
    {
      g_free (writer->names[side]);
      g_free (writer->column_names[side]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, writer_clear)

/* Adds at least GAP blanks. */
static void
pad_to (Writer *writer, int column, int gap)
{
  int width = (int) g_utf8_strlen (writer->out->str + writer->line_start, -1);

  g_string_append_printf (writer->out, "%*s", MAX (column - width, gap), "");
}

static void
end_row (Writer *writer)
{
  if (writer->last_column != NO_SIDE)
    g_string_append_c (writer->out, '\n');
  writer->last_column = NO_SIDE;
  writer->line_start = writer->out->len;
}

static void
start_cell (Writer *writer, int side)
{
  if (writer->last_column == NO_SIDE || writer->last_column >= side)
    {
      end_row (writer);
      g_string_append_printf (writer->out, "%3d) ", ++writer->row);
    }
  if (side == 1)
    pad_to (writer, RIGHT_CELL_COLUMN, 1);
  writer->last_column = side;
}

static void
write_board_reached (Writer *writer, const Action *action, const Turn *turn)
{
  Position next = { .board = *action->board, .stakes = turn->before.stakes, .turn = !action->side };

  g_string_append (writer->out, " Illegal play (");
  snowie_append (writer->out, &next, (const char *const *) writer->names);
  g_string_append_c (writer->out, ')');
}

static void
write_roll (Writer *writer, const Action *action, const Turn *turn)
{
  Play play = turn->play;
  bool legal = turn->status == TURN_LEGAL
               || (action->board
                   && verdict_find_play (&turn->before.board, action->dice, action->board, &play));
  WrittenPlay steps = legal ? notation_of_play (&play) : action->steps;

  start_cell (writer, action->side);
  g_string_append_printf (writer->out, "%d%d:", action->dice.high, action->dice.low);
  if (turn->kind == ACTION_ROLL)
    g_string_append (writer->out, " ???");
  else if (!legal && action->board)
    write_board_reached (writer, action, turn);
  else if (steps.length > 0)
    g_string_append_printf (writer->out, " %s", notation_write_steps (&steps, true).text);
  else if (action->marked_illegal)
    g_string_append (writer->out, " Illegal play");
}

static void
write_cube_action (Writer *writer, const Action *action, const Turn *turn)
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
write_setup (Writer *writer, const Action *action, const Turn *turn)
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

  end_row (writer);
  g_string_append_printf (writer->out, "; Set Pos=%.*s/%d\n", XGID_BOARD_LENGTH,
                          xgid_write (&position).text + strlen ("XGID="),
                          owner == 0 ? -power : power);
  if (cube > 1 && owner == CUBE_CENTRED)
    losses_add (writer->losses, "a centred cube above 1");
}

static void
write_unreadable (Writer *writer, const Action *action)
{
  g_autofree char *text = record_quote (writer->record, action->source);
  g_autofree char *line = one_line (text);
  bool from_text_match = action->source.row > 0;

  start_cell (writer, action->side);
  g_string_append (writer->out, from_text_match ? line : "99: unreadable");
}

static void
write_action (Writer *writer, const Action *action, const Turn *turn)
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

static void
write_result (Writer *writer, guint index)
{
  const ReplayedGame *replayed = replay_game (writer->replay, index);
  int stated = record_game (writer->record, index)->result.points;
  /* A wrong result stays wrong, and in money play the score alone may show automatic doubles. */
  bool as_stated = stated > 0 && (writer->replay->errors > 0 || replayed->stakes.match_length == 0);
  int points = as_stated ? stated : replayed->points;
  bool last = index + 1 == writer->record->games->len;

  if (replayed->winner != NO_SIDE)
    {
      if (replayed->winner == 0 || writer->last_column != 0)
        end_row (writer);
      pad_to (writer, replayed->winner == 0 ? WINS_COLUMN : RIGHT_CELL_COLUMN + 1, 2);
      g_string_append_printf (writer->out, "Wins %d point%s%s", points, points == 1 ? "" : "s",
                              last && writer->replay->match_winner != NO_SIDE ? " and the match"
                                                                              : "");
      writer->last_column = replayed->winner;
    }
  end_row (writer);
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

static void
write_moves (Writer *writer, guint index)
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

static void
write_tag (Writer *writer, const char *key, const char *value)
{
  g_autofree char *plain_key = g_strdelimit (one_line (key), "\"", '\'');
  g_autofree char *plain_value = one_line (value);

  g_string_append_printf (writer->out, "; [%s \"%s\"]\n", plain_key, plain_value);
}

/* Readers take a first game at match point for the Crawford game, unless the rule is off. */
static bool
starts_after_crawford (const Writer *writer)
{
  const Game *first = writer->record->games->len ? record_game (writer->record, 0) : NULL;

  return first && stakes_post_crawford (&replay_game (writer->replay, 0)->stakes)
         && first->score[0] != first->score[1]
         && (game_has (first, ACTION_SETUP) || !game_has (first, ACTION_DOUBLE));
}

static void
write_rules (Writer *writer)
{
  const RecordRules *rules = &writer->record->rules;
  const Stakes *stakes = &writer->replay->next;
  g_autofree char *limit = g_strdup_printf ("%d", rules->no_cube ? 1 : rules->cube_limit);

  write_tag (writer, "Variation", rules->nackgammon ? "NackGammon" : "Backgammon");
  if (rules->match_length > 0)
    write_tag (writer, "Crawford",
               stakes->no_crawford_rule || starts_after_crawford (writer) ? "Off" : "On");
  else
    write_tag (writer, "Jacoby", stakes->jacoby ? "On" : "Off");
  if (rules->match_length == 0 && (stakes->beavers || rules->beavers == STATED_OFF))
    write_tag (writer, "Beaver", stakes->beavers ? "On" : "Off");
  if (rules->no_cube || rules->cube_limit > 0)
    write_tag (writer, "CubeLimit", limit);
}

static void
write_header (Writer *writer)
{

  const Record *record = writer->record;

  for (guint i = 0; i < record->tags->len; i++)
    write_tag (writer, g_array_index (record->tags, Tag, i).key,
               g_array_index (record->tags, Tag, i).value);
  for (int side = 0; side < 2; side++)
    {
      if (!writer->other_names)
        write_tag (writer, MAT_PLAYER_TAGS[side], writer->names[side]);
      if (record->ratings[side] && !writer->other_names)
        write_tag (writer, MAT_RATING_TAGS[side], record->ratings[side]);
      else if (record->ratings[side])
        losses_add (writer->losses, "the players' ratings");
    }
  write_rules (writer);
  g_string_append_printf (writer->out, "\n %d point match\n", record->rules.match_length);
}

static void
write_heading (Writer *writer, guint index)
{
  const Game *game = record_game (writer->record, index);
  const int *score
      = game->has_score ? game->score : replay_game (writer->replay, index)->stakes.score;

  g_string_append_printf (writer->out, "\n Game %d\n", game->number);
  end_row (writer);
  g_string_append_printf (writer->out, " %s : %d", writer->column_names[0], score[0]);
  pad_to (writer, RIGHT_NAME_COLUMN, 2);
  g_string_append_printf (writer->out, "%s : %d\n", writer->column_names[1], score[1]);
}

void
mat_write (GString *out, const Record *record, GPtrArray *losses)
{
  g_auto (Writer) writer = writer_start (out, record, losses);

  write_header (&writer);
  for (guint i = 0; i < record->games->len; i++)
    {
      write_heading (&writer, i);
      write_moves (&writer, i);
    }
  g_string_append_c (out, '\n');
  losses_add_annotations (losses, record, 0);
}

void
gam_write (GString *out, const Record *record, guint game, GPtrArray *losses)
{
  g_auto (Writer) writer = writer_start (out, record, losses);

  end_row (&writer);
  g_string_append_printf (out, " %s", writer.names[0]);
  pad_to (&writer, RIGHT_NAME_COLUMN, 2);
  g_string_append_printf (out, "%s\n", writer.names[1]);
  write_moves (&writer, game);
  if (record->rules.match_length > 0)
    losses_add (losses, "the match length and the score");
  if (record->rules.nackgammon)
    losses_add (losses, "that the game is Nackgammon");
  losses_add_count (losses, record->tags->len, "tag");
  losses_add_annotations (losses, record, game);
}
