#include "record/trail.h"

#include <string.h>

#include "rules/movegen.h"

/* In actions. They keep the work linear in the length of a game, and no real game feels them. */
enum
{
  DOUBT_HORIZON = 24,
  TRAIL_HORIZON = 300,
  LOOK_BACK = 100,
  LAST_WORDS = 16,
  /* Doubts that are tried both ways while one is being settled. */
  NESTED_DOUBTS = 2,
};

static WrittenPlay
steps_between (const Side *before, const Side *after)
{
  WrittenPlay steps = { .length = 0 };
  int change[BAR + 1];
  int from = BAR;
  int to = BAR;

  for (int point = OFF; point <= BAR; point++)
    change[point] = after->on[point] - before->on[point];
  while (steps.length < MAX_WRITTEN_STEPS)
    {
      while (from >= OFF && change[from] >= 0)
        from--;
      while (to >= OFF && change[to] <= 0)
        to--;
      if (from < OFF || to < OFF)
        break;
      change[from]++;
      change[to]--;
      steps.steps[steps.length++] = (WrittenStep){ (uint8_t) from, (uint8_t) to, false };
    }
  return steps;
}

WrittenPlay
trail_steps (const Action *action, const Board *board)
{
  if (action->board && action->steps.length == 0)
    return steps_between (&board->mover, &action->board->other);
  return action->steps;
}

static Verdict
verdict_by_board (const Action *action, const Board *board)
{
  Verdict verdict = { .rule = RULE_NONE, .culprit = -1 };

  if (!verdict_find_play (board, action->dice, action->board, &verdict.play))
    {
      WrittenPlay steps = trail_steps (action, board);

      verdict = verdict_of (board, action->dice, &steps);
    }
  verdict.after = *action->board;
  verdict.after_is_possible = true;
  verdict.other_reading_count = 0;
  return verdict;
}

static Verdict
verdict_on_action (const Action *action, const Board *board)
{
  if (action->board)
    return verdict_by_board (action, board);
  return verdict_of (board, action->dice, &action->steps);
}

bool
trail_is_last_turn (const Game *game, guint index)
{
  if (game->actions->len - index > LAST_WORDS)
    return false;
  for (guint i = index + 1; i < game->actions->len; i++)
    {
      const Action *action = game_action (game, i);

      if (action->kind != ACTION_RESIGN && action->kind != ACTION_ACCEPT
          && (action->kind != ACTION_UNREADABLE || action->side != NO_SIDE))
        return false;
    }
  return true;
}

bool
trail_is_cut_short (const Game *game, guint index, Rule broken)
{
  const Action *action = game_action (game, index);
  bool given_up
      = game->result.winner != NO_SIDE || game->result.resigned
        || (index + 1 < game->actions->len && game_action (game, index + 1)->kind == ACTION_RESIGN);

  return trail_is_last_turn (game, index)
         && (trail_is_bare_roll (action)
             || (given_up && broken == RULE_DICE_UNUSED && !action->marked_illegal));
}

bool
trail_may_be_cut (const Record *record, const Game *game, guint index)
{
  const Action *action = game_action (game, index);

  return (record->may_be_cut || action->kind == ACTION_UNREADABLE)
         && game == record_game (record, record->games->len - 1) && index + 1 == game->actions->len
         && game->result.winner == NO_SIDE && action->source.row > 0;
}

bool
trail_is_bare_roll (const Action *action)
{
  return action->kind == ACTION_ROLL
         || (action->kind == ACTION_PLAY && action->steps.length == 0 && !action->board
             && !action->marked_illegal);
}

bool
trail_is_phantom (const Game *game, guint index)
{
  if (index == 0 || !trail_is_last_turn (game, index))
    return false;

  const Action *action = game_action (game, index);
  const Action *before = game_action (game, index - 1);

  return action->kind == ACTION_PLAY && before->kind == ACTION_PLAY && action->steps.length > 0
         && action->side != before->side && dice_index (action->dice) == dice_index (before->dice)
         && action->steps.length == before->steps.length
         && memcmp (action->steps.steps, before->steps.steps,
                    action->steps.length * sizeof (WrittenStep))
                == 0;
}

static void
count_hit_marks (Trail *trail, const Action *action, const Play *play)
{
  int marks = 0;

  for (int i = 0; i < action->steps.length; i++)
    marks += action->steps.steps[i].hit;

  int hits = __builtin_popcount (play->hits);

  trail->false_hits += marks > 0 && hits == 0;
  trail->unmarked_hits += marks < hits;
}

/* The board is set anew or hidden, so later plays say nothing of the one before. */
static bool
breaks_trail (const Action *action)
{
  if (action->kind == ACTION_SETUP)
    return action->board != NULL;
  if (action->kind == ACTION_UNREADABLE)
    return action->side != NO_SIDE;
  return action->marked_illegal;
}

/* NOLINTBEGIN(misc-no-recursion): DOUBTS bounds the depth. */
static Verdict settled_verdict (const Game *game, guint index, const Board *board, int doubts);

/* From the action at FIRST, with BOARD as the side VIEWER sees it. */
static Trail
follow (const Game *game, guint first, Board board, int viewer, guint horizon, int doubts)
{
  guint end = MIN (game->actions->len, first + horizon);
  Trail trail = { .reach = end, .complete = true };

  for (guint i = first; i < end && !breaks_trail (game_action (game, i)); i++)
    {
      const Action *action = game_action (game, i);

      if (action->kind != ACTION_PLAY)
        continue;
      if (action->side != viewer)
        board = board_swapped (&board);

      Verdict verdict = settled_verdict (game, i, &board, doubts);

      if (verdict.rule != RULE_NONE || board_result (&board) != 0)
        {
          trail.complete = trail_is_phantom (game, i) || trail_is_cut_short (game, i, verdict.rule);
          trail.reach = trail.complete ? end : i;
          break;
        }
      count_hit_marks (&trail, action, &verdict.play);
      board = verdict.after;
      viewer = !action->side;
    }
  trail.borne_off = trail.complete && board_result (&board) != 0;
  return trail;
}

static Verdict
settled_verdict (const Game *game, guint index, const Board *board, int doubts)
{
  Verdict verdict = verdict_on_action (game_action (game, index), board);

  if (verdict.other_reading_count == 0 || doubts == 0)
    return verdict;

  int viewer = !game_action (game, index)->side;
  Trail best = follow (game, index + 1, verdict.after, viewer, DOUBT_HORIZON, doubts - 1);

  for (int i = 0; i < verdict.other_reading_count && !best.complete; i++)
    {
      Board after = board_after (board, &verdict.other_readings[i]);
      Trail trail = follow (game, index + 1, after, viewer, DOUBT_HORIZON, doubts - 1);

      if (trail.reach > best.reach)
        {
          best = trail;
          verdict.play = verdict.other_readings[i];
          verdict.after = after;
        }
    }
  return verdict;
}
/* NOLINTEND(misc-no-recursion) */

Verdict
trail_verdict (const Game *game, guint index, const Board *board)
{
  Verdict verdict = settled_verdict (game, index, board, NESTED_DOUBTS);
  const Action *action = game_action (game, index);

  /* The steps are legal, yet the other side's checkers did not stay where they were. */
  if (action->board && verdict.rule == RULE_NONE)
    {
      Board reached = board_after (board, &verdict.play);

      if (!board_equal (&reached, action->board))
        verdict.rule = RULE_WRONG_DISTANCE;
    }
  return verdict;
}

Trail
trail_follow (const Game *game, guint index, const Play *play, const Board *board)
{
  const Action *action = game_action (game, index);
  Trail trail
      = follow (game, index + 1, board_after (board, play), !action->side, TRAIL_HORIZON, 1);

  count_hit_marks (&trail, action, play);
  return trail;
}

Trail
trail_follow_inserted (const Game *game, guint index, const Play *play, const Board *board)
{
  return follow (game, index, board_after (board, play), game_action (game, index)->side,
                 TRAIL_HORIZON, 1);
}

static void
add_detours (GArray *detours, const Game *game, const Turn *turn, guint index, guint fault)
{
  const Action *action = game_action (game, index);
  PlayList list;

  movegen_list (&turn->before.board, action->dice, &list);
  if (list.count == 0)
    list.plays[list.count++] = (Play){ .length = 0 };
  for (int i = 0; i < list.count; i++)
    {
      Detour detour = { index, list.plays[i],
                        trail_follow (game, index, &list.plays[i], &turn->before.board) };

      if (detour.trail.reach > fault)
        g_array_append_val (detours, detour);
    }
}

GArray *
trail_detours (const Game *game, const GArray *turns, guint fault)
{
  GArray *detours = g_array_new (FALSE, FALSE, sizeof (Detour));

  /* No earlier play can make a cell readable. */
  guint farthest = breaks_trail (game_action (game, fault)) ? 0 : MIN (fault, LOOK_BACK);

  for (guint back = 0; back <= farthest; back++)
    {
      guint index = fault - back;
      const Turn *turn = &g_array_index (turns, Turn, index);
      const Action *action = game_action (game, index);

      if (back > 0 && (breaks_trail (action) || turn->status == TURN_LOST))
        break;
      if (action->dice.high && action->kind != ACTION_ROLL && (back == 0 || !action->board))
        add_detours (detours, game, turn, index, fault);
    }
  return detours;
}
