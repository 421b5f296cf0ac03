#include "formats/sgf/game.h"

#include <string.h>

#include "formats/limits.h"
#include "formats/sgf/notes.h"
#include "formats/sgf/setup.h"

typedef struct
{
  const SgfScanner *node;
  Game *game;
  SgfTable table;
  int due;         /* the side whose turn it is, or NO_SIDE */
  int turn_set;    /* by PL since the last action, or NO_SIDE */
  bool setting_up; /* the last action is a SETUP that further nodes add to */
  /* Dice that were set count only if the game ends before anything else is done. */
  Action roll;
  bool has_roll;
  bool roll_is_illegal_play;
  GString *comment; /* for the roll if there is one, else the last action, else the game */
} SgfGameReader;

static Action *
last_action (const SgfGameReader *reader)
{
  guint count = reader->game->actions->len;

  return count > 0 ? game_action (reader->game, count - 1) : NULL;
}

static void
attach_comment (SgfGameReader *reader)
{
  Action *last = last_action (reader);
  char **comment = last ? &last->comment : &reader->game->comment;

  if (reader->has_roll || reader->comment->len == 0)
    return;

  g_autofree char *earlier = *comment;

  *comment = earlier ? g_strconcat (earlier, "\n", reader->comment->str, NULL)
                     : g_strdup (reader->comment->str);
  g_string_truncate (reader->comment, 0);
}

static Action *
append (SgfGameReader *reader, Action action)
{
  attach_comment (reader);
  return game_add (reader->game, action);
}

/* Whoever acts next is on roll, whatever PL said: GNU Backgammon's own is not always right. */
static void
finish_setup (SgfGameReader *reader, int side, Source source)
{
  if (reader->setting_up)
    {
      Action *setup = last_action (reader);

      setup->side = side;
      if (setup->board && side == 1)
        *setup->board = board_swapped (setup->board);
      /* One node may clear the board for the next to fill, but it cannot stay empty. */
      if (setup->board && setup->board->mover.on[OFF] + setup->board->other.on[OFF] == 2 * CHECKERS)
        setup->kind = ACTION_UNREADABLE;
    }
  else if (side == reader->turn_set && reader->due == !side)
    append (reader, (Action){ .kind = ACTION_SETUP, .side = side, .source = source });
  reader->setting_up = false;
  reader->turn_set = NO_SIDE;
}

static void
forget_roll (SgfGameReader *reader)
{
  if (reader->has_roll)
    action_clear (&reader->roll);
  reader->has_roll = reader->roll_is_illegal_play = false;
}

static void
add_action (SgfGameReader *reader, Action action)
{
  finish_setup (reader, action.side, action.source);
  append (reader, action);
  forget_roll (reader);
  sgf_table_follow (&reader->table, &action);
  if (action.kind == ACTION_PLAY)
    reader->due = !action.side;
}

static void
hold_roll (SgfGameReader *reader, Action roll)
{
  attach_comment (reader);
  forget_roll (reader);
  reader->roll = roll;
  reader->has_roll = true;
}

static void
add_held_roll (SgfGameReader *reader)
{
  Action roll = reader->roll;

  if (reader->roll_is_illegal_play)
    {
      roll.kind = ACTION_PLAY;
      roll.marked_illegal = true;
    }
  reader->roll = (Action){ 0 };
  add_action (reader, roll);
}

static bool
parse_dice (const char *text, Dice *dice)
{
  if (strspn (text, "123456") != 2)
    return false;
  *dice = dice_of (text[0] - '0', text[1] - '0');
  return true;
}

static void
read_setup (SgfGameReader *reader)
{
  Action *setup = reader->setting_up ? last_action (reader) : NULL;
  Source source = g_array_index (reader->node->properties, SgfProperty, 0).source;
  Action changed = { .kind = ACTION_SETUP, .side = NO_SIDE, .source = source };

  if (!sgf_table_set_up (&reader->table, reader->node, setup ? setup : &changed))
    {
      finish_setup (reader, MAX (reader->due, 0), changed.source);
      changed.kind = ACTION_UNREADABLE;
      append (reader, changed);
    }
  else if (reader->roll_is_illegal_play && changed.board)
    {
      SgfTable table = reader->table;
      Board after = reader->roll.side == 1 ? table.board : board_swapped (&table.board);

      action_clear (&changed);
      action_set_board (&reader->roll, &after);
      add_held_roll (reader);
      reader->table = table;
    }
  else if (!setup)
    {
      append (reader, changed);
      reader->setting_up = true;
    }
}

static void
read_roll (SgfGameReader *reader, const SgfProperty *dice)
{
  const char *illegal = sgf_value (reader->node, "XI");
  int side = reader->turn_set != NO_SIDE ? reader->turn_set : MAX (reader->due, 0);
  Action roll = { .kind = ACTION_ROLL, .side = side, .source = dice->source };

  if (!parse_dice (sgf_value_at (reader->node, dice, 0), &roll.dice))
    return;
  sgf_notes_read (reader->node, &roll);
  if (illegal)
    {
      finish_setup (reader, side, roll.source);
      sgf_parse_steps (illegal, side, &roll.steps);
    }
  hold_roll (reader, roll);
  reader->roll_is_illegal_play = illegal != NULL;
}

static void
parse_action (const char *value, Action *action)
{
  static const struct
  {
    const char *word;
    ActionKind kind;
  } WORDS[] = {
    { "double", ACTION_DOUBLE }, { "take", ACTION_TAKE },     { "drop", ACTION_PASS },
    { "pass", ACTION_PASS },     { "beaver", ACTION_BEAVER }, { "resign", ACTION_RESIGN },
    { "accept", ACTION_ACCEPT }, { "reject", ACTION_REJECT },
  };
  g_autofree char *text = g_strstrip (g_ascii_strdown (value, -1));
  const char *rest = NULL;

  action->kind = ACTION_UNREADABLE;
  if (parse_dice (text, &action->dice))
    rest = sgf_parse_steps (text + 2, action->side, &action->steps);
  if (rest && !*rest)
    action->kind = ACTION_PLAY;
  for (gsize i = 0; i < G_N_ELEMENTS (WORDS); i++)
    if (g_str_has_prefix (text, WORDS[i].word))
      action->kind = WORDS[i].kind;
  if (action->kind == ACTION_RESIGN && strchr (text, ':'))
    action->value = sgf_number (strchr (text, ':') + 1, 3, 0);
}

/* Keeps the analysis of an action that was only written to carry it. */
static void
read_unmade (SgfGameReader *reader, Action action)
{
  if (action.kind == ACTION_PLAY)
    {
      action.kind = ACTION_ROLL;
      action.steps = (WrittenPlay){ 0 };
      hold_roll (reader, action);
      return;
    }
  if (reader->setting_up && !last_action (reader)->analysis)
    last_action (reader)->analysis = g_steal_pointer (&action.analysis);
  action_clear (&action);
}

static void
read_move (SgfGameReader *reader, const SgfProperty *move)
{
  const Action *last = last_action (reader);
  bool answers = last && last->side != sgf_side (move->name);
  bool after_beaver = answers && last->kind == ACTION_BEAVER;
  Action action = { .side = sgf_side (move->name), .source = move->source };

  parse_action (sgf_value_at (reader->node, move, 0), &action);
  /* A beaver is written as a double in answer to a double, and a take ends the row of them. */
  if (action.kind == ACTION_TAKE && after_beaver)
    return;
  if (action.kind == ACTION_DOUBLE && (after_beaver || (answers && last->kind == ACTION_DOUBLE)))
    action.kind = ACTION_BEAVER;
  sgf_notes_read (reader->node, &action);
  if (after_beaver && action.kind != ACTION_PLAY)
    action_drop_analysis (&action); /* only a copy of the first double's */
  if (sgf_property (reader->node, "XU"))
    read_unmade (reader, action);
  else
    {
      if (action.kind == ACTION_RESIGN && reader->has_roll)
        add_held_roll (reader);
      add_action (reader, action);
    }
}

static void
read_node (SgfGameReader *reader, bool is_root)
{
  const SgfScanner *node = reader->node;
  const SgfProperty *move = sgf_property (node, sgf_property (node, "W") ? "W" : "B");
  const SgfProperty *dice = sgf_property (node, "DI");
  const char *comment = sgf_value (node, "C");

  if (sgf_property (node, "PL"))
    reader->turn_set = sgf_side (sgf_value (node, "PL"));
  /* A cube that only has a value from the start has been turned by automatic doubles. */
  if (sgf_sets_board (node) || sgf_sets_owner (node) || (sgf_property (node, "CV") && !is_root))
    read_setup (reader);
  else if (is_root)
    {
      reader->table.cube = MAX (sgf_number (sgf_value (node, "CV"), MAX_CUBE, 1), 1);
      reader->game->automatic_doubles = g_bit_nth_msf (reader->table.cube, -1);
    }
  if (dice)
    read_roll (reader, dice);
  if (move)
    read_move (reader, move);
  if (comment && *comment)
    g_string_append_printf (reader->comment, "%s%s", reader->comment->len ? "\n" : "", comment);
}

static void
finish_game (SgfGameReader *reader)
{
  int side = reader->turn_set != NO_SIDE ? reader->turn_set : MAX (reader->due, 0);

  if (reader->has_roll)
    add_held_roll (reader);
  else
    finish_setup (reader, side, reader->node->source);
  attach_comment (reader);
  /* The result would make the missing moves look like a resignation. */
  if (reader->node->cut_short)
    reader->game->result = (StatedResult){ .winner = NO_SIDE };
}

gboolean
sgf_game_read (SgfScanner *scanner, const RecordRules *rules, Game *game, guint *actions,
               GError **error)
{
  g_autoptr (GString) comment = g_string_new (NULL);
  g_autoptr (GError) failure = NULL;
  SgfGameReader reader = { .node = scanner,
                           .game = game,
                           .table = sgf_table_new (rules->nackgammon),
                           .due = NO_SIDE,
                           .turn_set = NO_SIDE,
                           .comment = comment };

  read_node (&reader, true);
  while (limit_check (*actions + game->actions->len, MAX_ACTIONS, "moves in a file", &failure)
         && sgf_next_node (scanner, &failure))
    read_node (&reader, false);
  finish_game (&reader);
  *actions += game->actions->len;
  if (!failure)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
