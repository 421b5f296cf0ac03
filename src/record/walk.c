#include "record/walk.h"

#include "rules/movegen.h"

const char *
walk_name (const Walk *walk, int side)
{
  return record_player_label (walk->record, side);
}

static void
add_finding (Walk *walk, Finding finding)
{
  finding.game = (int) walk->in.index;
  walk->replay->errors += finding.severity == SEVERITY_ERROR;
  walk->replay->warnings += finding.severity == SEVERITY_WARNING;
  g_array_append_val (walk->replay->findings, finding);
}

void
walk_report (Walk *walk, guint index, Severity severity, const char *rule, const char *format, ...)
{
  Turn *turn = walk_turn (walk, index);
  va_list arguments;

  va_start (arguments, format);
  add_finding (walk, (Finding){ .severity = severity,
                                .rule = rule,
                                .message = g_strdup_vprintf (format, arguments),
                                .source = walk_action (walk, index)->source,
                                .action = (int) index,
                                .move = turn->move,
                                .side = turn->side });
  va_end (arguments);
  if (severity == SEVERITY_ERROR && turn->status == TURN_LEGAL)
    turn->status = TURN_ILLEGAL;
}

void
walk_report_at (Walk *walk, Source source, int side, Severity severity, const char *rule,
                const char *format, ...)
{
  const GArray *turns = walk->in.replayed->turns;
  int last_move = turns->len ? walk_turn (walk, turns->len - 1)->move : 0;
  va_list arguments;

  va_start (arguments, format);
  add_finding (walk, (Finding){ .severity = severity,
                                .rule = rule,
                                .message = g_strdup_vprintf (format, arguments),
                                .source = source,
                                .action = NO_ACTION,
                                .move = source.row ? source.row : last_move,
                                .side = side });
  va_end (arguments);
}

void
walk_suspect_missing_turn (Walk *walk, guint index)
{
  if (walk->in.trust < BOARD_MISSING_TURN)
    {
      walk->in.trust = BOARD_MISSING_TURN;
      walk->in.fault = index;
    }
}

void
walk_face (Walk *walk, int side)
{
  Position *now = &walk->in.now;

  if (now->turn != side)
    {
      now->board = board_swapped (&now->board);
      now->dice = (Dice){ 0 };
    }
  now->turn = side;
}

static bool
no_roll_moves (const Board *board)
{
  PlayList list;

  for (int die = 1; die <= 6; die++)
    {
      movegen_list (board, (Dice){ die, die }, &list);
      if (list.count > 0)
        return false;
    }
  return true;
}

static void
report_out_of_turn (Walk *walk, guint index)
{
  const char *skipped = walk_name (walk, walk->in.now.turn);

  /* Over the board, nobody rolls against a closed home board. */
  if (walk->in.trust >= BOARD_LOST ? walk->in.now.board.mover.on[BAR] > 0
                                   : no_roll_moves (&walk->in.now.board))
    {
      if (!walk->in.skipped_turn_reported && walk->in.trust < BOARD_LOST)
        walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_TURN_ORDER),
                     "no roll is recorded for %s, who could not have moved", skipped);
      walk->in.skipped_turn_reported = true;
      return;
    }
  /* One cell in the wrong column puts the next out of turn as well. */
  if (!walk->in.out_of_turn || index > walk->in.out_of_turn + 2)
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_TURN_ORDER),
                 "it is the turn of %s, so a roll is missing or is in the wrong column", skipped);
  walk->in.out_of_turn = index;
  walk_suspect_missing_turn (walk, index);
}

void
walk_claim_turn (Walk *walk, guint index)
{
  int side = walk_action (walk, index)->side;

  if (walk->in.turn_known && walk->in.now.turn != side && walk->in.trust != BOARD_AND_CUBE_LOST)
    report_out_of_turn (walk, index);
  walk_face (walk, side);
}
