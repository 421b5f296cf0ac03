/* Rolls and checker plays. */
#include "record/trail.h"
#include "record/walk.h"

enum
{
  NEARBY = 6, /* actions */
};

static void
lose_board (Walk *walk)
{
  walk->in.trust = MAX (walk->in.trust, BOARD_LOST);
}

/* The boards since the last fault have proved not to be the players'. */
static void
disown_turns_since_fault (Walk *walk, guint index)
{
  for (guint i = walk->in.fault + 1; i <= index; i++)
    {
      Turn *turn = walk_turn (walk, i);

      if (turn->status == TURN_LEGAL)
        turn->status = TURN_LOST;
      turn->has_after = false;
    }
  lose_board (walk);
}

static bool
one_slip_explains_both (Walk *walk, guint index)
{
  if (walk->searches_left == 0)
    return true;
  walk->searches_left--;

  g_autoptr (GArray) detours
      = trail_detours (walk->in.game, walk->in.replayed->turns, walk->in.fault);

  for (guint i = 0; i < detours->len; i++)
    if (g_array_index (detours, Detour, i).trail.reach > index)
      return true;
  return false;
}

static bool
is_wrong_on_any_board (Rule rule)
{
  return rule == RULE_BACKWARDS || rule == RULE_WRONG_DISTANCE;
}

/* Whether the illegal play at INDEX may be illegal only because of an earlier fault. */
static bool
follows_from_fault (Walk *walk, guint index, Rule rule)
{
  if (walk->in.trust == BOARD_SOUND || walk_action (walk, index)->marked_illegal)
    return false;
  if (is_wrong_on_any_board (rule))
    return false;
  if (walk->in.trust == BOARD_MISSING_TURN)
    return true;
  /* The board was probably wrong before either. */
  if (!walk->in.fault_is_plain && index - walk->in.fault <= NEARBY)
    return true;
  return one_slip_explains_both (walk, index);
}

static void
append_point (GString *out, int point)
{
  if (point == BAR || point == OFF)
    g_string_append (out, point == BAR ? " bar" : " off");
  else
    g_string_append_printf (out, " %d", point);
}

static char *
explain_board (const WrittenPlay *changes)
{
  GString *text = g_string_new ("no legal play reaches the board that is given");

  for (int i = 0; changes->length <= MAX_STEPS && i < 2 * changes->length; i++)
    {
      WrittenStep step = changes->steps[i % changes->length];

      g_string_append (text, i == 0                 ? ", where checkers have gone from"
                             : i == changes->length ? " to"
                                                    : ",");
      append_point (text, i < changes->length ? step.from : step.to);
    }
  return g_string_free (text, FALSE);
}

/* A board alone does not tell which steps were made, so none is blamed. */
static char *
explain (const Action *action, const Board *board, const Verdict *verdict)
{
  WrittenPlay steps = trail_steps (action, board);

  if (action->board && verdict_of (board, action->dice, &steps).rule == RULE_NONE)
    return explain_board (&(WrittenPlay){ .length = 0 });
  if (action->board && action->steps.length == 0)
    return explain_board (&steps);
  return verdict_explain (verdict, board, action->dice, &steps);
}

static void
report_illegal_play (Walk *walk, guint index, const Verdict *verdict)
{
  const Action *action = walk_action (walk, index);
  g_autofree char *reason = explain (action, &walk->in.now.board, verdict);
  bool rows_to_blame = walk->in.odd_row > 0 && !is_wrong_on_any_board (verdict->rule);
  g_autofree char *remark = NULL;

  if (action->marked_illegal)
    remark = g_strdup (" (the record marks it as illegal)");
  else if (trail_may_be_cut (walk->record, walk->in.game, index))
    remark = g_strdup (" (the file stops here, and may have been cut off)");
  else if (rows_to_blame)
    remark = g_strdup_printf (" (a row may be missing or repeated just before row %d)",
                              walk->in.odd_row);
  walk_report (walk, index, SEVERITY_ERROR, rule_name (verdict->rule), "%d%d: %s%s",
               action->dice.high, action->dice.low, reason, remark ? remark : "");
  if (action->marked_illegal && action->board)
    walk->in.trust = BOARD_SOUND;
  else if (rows_to_blame)
    walk_suspect_missing_turn (walk, index);
  else if (walk->in.trust <= BOARD_AS_WRITTEN)
    {
      walk->in.trust = BOARD_AS_WRITTEN;
      walk->in.fault = index;
      walk->in.fault_is_plain = is_wrong_on_any_board (verdict->rule);
    }
}

static void
take_illegal_play (Walk *walk, guint index, const Verdict *verdict)
{
  const Action *action = walk_action (walk, index);
  bool empty = trail_is_bare_roll (action);
  bool runs_on = walk->in.false_dancer == action->side
                 || (walk->in.false_dancer != NO_SIDE && walk->in.fault + 1 == index);

  /* A server that stops recording plays has made one mistake. */
  if ((empty && runs_on) || follows_from_fault (walk, index, verdict->rule))
    disown_turns_since_fault (walk, index);
  else
    report_illegal_play (walk, index, verdict);
  if (empty)
    walk->in.false_dancer = action->side;
  if (!verdict->after_is_possible)
    lose_board (walk);
}

/* The next roll or cube action, or NULL. */
static const Action *
next_turn (const Walk *walk, guint index)
{
  for (guint i = index + 1; i < walk->in.game->actions->len; i++)
    {
      const Action *action = walk_action (walk, i);

      if (action->kind != ACTION_RESIGN && action->kind != ACTION_REJECT
          && (action->kind != ACTION_UNREADABLE || action->side != NO_SIDE))
        return action->kind == ACTION_ACCEPT ? NULL : action;
    }
  return NULL;
}

/* Whether the dice of the ACTION_ROLL at INDEX stay on the table. */
static bool
roll_stands (const Walk *walk, guint index)
{
  const Action *next = next_turn (walk, index);

  return !next || next->side == walk_action (walk, index)->side || next->kind == ACTION_SETUP
         || (next->kind == ACTION_ROLL && trail_is_last_turn (walk->in.game, index + 1));
}

static void
check_opening (Walk *walk, guint index)
{
  Turn *turn = walk_turn (walk, index);
  Dice dice = walk_action (walk, index)->dice;

  turn->opening = !walk->in.turn_known && !walk->in.set_up && walk->in.trust == BOARD_SOUND;
  if (turn->opening && dice.high == dice.low)
    {
      walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_OPENING_DOUBLE),
                   "%d%d: a game cannot open with a double, since each player throws one die",
                   dice.high, dice.low);
      /* Or the real opening roll is missing. */
      if (turn->side == 1 || turn->move > 1)
        walk_suspect_missing_turn (walk, index);
    }
}

static void
pass_turn (Walk *walk, Turn *turn, const Board *after)
{
  Position *now = &walk->in.now;

  now->board = *after;
  now->turn = !now->turn;
  now->dice = (Dice){ 0 };
  turn->has_after = walk->in.trust < BOARD_LOST;
  turn->after = *after;
  if (turn->has_after && board_result (after) != 0)
    now->state = GAME_OVER;
}

static void
take_unknown_play (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  Board after = action->board ? *action->board : board_swapped (&walk->in.now.board);

  if (walk->in.trust < BOARD_LOST)
    {
      walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_SYNTAX),
                   "%d%d: the play is marked as illegal, and neither it nor its board is given",
                   action->dice.high, action->dice.low);
      lose_board (walk);
    }
  else if (action->board && walk->in.trust == BOARD_LOST)
    walk->in.trust = BOARD_SOUND;
  pass_turn (walk, walk_turn (walk, index), &after);
}

static void
take_play (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  Turn *turn = walk_turn (walk, index);
  Verdict verdict = trail_verdict (walk->in.game, index, &walk->in.now.board);

  if (verdict.rule == RULE_NONE)
    {
      turn->play = verdict.play;
      if (verdict.play.length > 0 && walk->in.false_dancer == action->side)
        walk->in.false_dancer = NO_SIDE;
    }
  else if (trail_is_cut_short (walk->in.game, index, verdict.rule))
    {
      turn->kind = ACTION_ROLL;
      return;
    }
  /* A play out of turn has had its finding. */
  else if (index > 0 && walk->in.out_of_turn == index)
    disown_turns_since_fault (walk, index);
  else if (turn->status == TURN_LEGAL)
    take_illegal_play (walk, index, &verdict);
  else
    {
      walk_suspect_missing_turn (walk, index);
      if (!verdict.after_is_possible)
        lose_board (walk);
    }
  pass_turn (walk, turn, &verdict.after);
}

static void
note_row_number (Walk *walk, const Action *before, const Action *action)
{
  int row = action->source.row;
  bool in_order = row == before->source.row + (action->source.line != before->source.line);

  if (row > 0 && before->source.row > 0 && !in_order && walk->in.odd_row == 0)
    walk->in.odd_row = row;
}

static void
count_play (Walk *walk, const Action *action, const Turn *turn)
{
  if (action->board)
    walk->in.replayed->plays += turn->status != TURN_LEGAL || turn->play.length > 0;
  else
    walk->in.replayed->plays += action->steps.length > 0 || action->marked_illegal;
}

void
walk_play (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  const Action *before = walk_action (walk, MAX (index, 1) - 1);
  Turn *turn = walk_turn (walk, index);
  bool only_marked = action->marked_illegal && !action->board && action->steps.length == 0;

  /* Both sides may have rolled before one of them gave up. */
  if (before->kind == ACTION_ROLL && action->kind == ACTION_ROLL && before->side != action->side)
    {
      walk_face (walk, action->side);
      turn->status = TURN_IGNORED;
    }
  note_row_number (walk, before, action);
  walk_claim_turn (walk, index);
  walk->in.now.dice = action->dice;
  turn->before = walk->in.now;
  check_opening (walk, index);
  walk->in.turn_known = true;
  if (action->kind == ACTION_ROLL && roll_stands (walk, index))
    return;
  turn->kind = ACTION_PLAY;
  if (walk->in.trust >= BOARD_LOST || only_marked)
    take_unknown_play (walk, index);
  else
    take_play (walk, index);
  count_play (walk, action, turn);
}
