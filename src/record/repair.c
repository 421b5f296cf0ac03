#include "record/repair.h"

#include <string.h>

#include "record/slip.h"
#include "record/trail.h"
#include "rules/movegen.h"

enum
{
  /* A search takes milliseconds, so a record that is all errors gets advice on the first only. */
  MOST_ERRORS = 100,
  DOUBT_HIT_MARK = 9,
  DOUBT_NOT_BORNE_OFF = 5,
  /* A repair is certain if every other is at least this much less likely. */
  CLEAR_LEAD = 8,
};

typedef struct
{
  const Record *record;
  const Replay *replay;
  const Finding *finding;
  const Game *game;
  bool marks_hits;
  bool keeps_steps;   /* of the faulty play */
  GArray *candidates; /* of RepairCandidate */
} Inquiry;

typedef struct
{
  Repair repair;
  guint reach;
  int cost; /* of the slip alone */
} RepairCandidate;

static bool
marks_hits (const Record *record)
{
  for (guint g = 0; g < record->games->len; g++)
    for (guint i = 0; i < record_game (record, g)->actions->len; i++)
      {
        const WrittenPlay *steps = &game_action (record_game (record, g), i)->steps;

        for (int step = 0; step < steps->length; step++)
          if (steps->steps[step].hit)
            return true;
      }
  return false;
}

static const Turn *
turn_at (const Inquiry *inquiry, guint action)
{
  return replay_turn (inquiry->replay, (guint) inquiry->finding->game, action);
}

static Repair
repair_of_action (const Inquiry *inquiry, RepairKind kind, guint index)
{
  const Action *action = game_action (inquiry->game, index);

  return (Repair){ .kind = kind,
                   .source = action->source,
                   .game = inquiry->finding->game,
                   .action = (int) index,
                   .move = turn_at (inquiry, index)->move,
                   .side = action->side,
                   .dice = action->dice,
                   .steps = action->steps };
}

static void
add_play_repair (Inquiry *inquiry, Repair repair, int cost, Trail trail)
{
  int odd_marks = trail.false_hits + (inquiry->marks_hits ? trail.unmarked_hits : 0);

  /* A change that spoils a play which fits the board as written is no repair. */
  if (!trail.complete && turn_at (inquiry, trail.reach)->status == TURN_LEGAL)
    return;

  repair.doubt = cost + DOUBT_HIT_MARK * odd_marks + (trail.borne_off ? 0 : DOUBT_NOT_BORNE_OFF);
  repair.next_fault = trail.complete ? 0 : turn_at (inquiry, trail.reach)->move;

  RepairCandidate candidate = { repair, trail.complete ? G_MAXUINT : trail.reach, cost };

  g_array_append_val (inquiry->candidates, candidate);
}

static void
try_other_dice (Inquiry *inquiry, guint fault)
{
  const Turn *turn = turn_at (inquiry, fault);
  const Action *action = game_action (inquiry->game, fault);

  for (int i = 0; i < DISTINCT_ROLLS && action->kind == ACTION_PLAY; i++)
    {
      Dice dice = ROLLS[i];
      Verdict verdict = verdict_of (&turn->before.board, dice, &action->steps);
      Repair repair = repair_of_action (inquiry, REPAIR_DICE, fault);

      if (verdict.rule != RULE_NONE || (turn->opening && dice.high == dice.low))
        continue;
      repair.dice = dice;
      g_snprintf (repair.was.text, sizeof repair.was.text, "%d%d", action->dice.high,
                  action->dice.low);
      g_snprintf (repair.now.text, sizeof repair.now.text, "%d%d", dice.high, dice.low);
      add_play_repair (inquiry, repair, slip_dice_cost (action->dice, dice),
                       trail_follow (inquiry->game, fault, &verdict.play, &turn->before.board));
    }
}

static WrittenPlay
without_marks (WrittenPlay play)
{
  for (int i = 0; i < play.length; i++)
    play.steps[i].hit = false;
  return play;
}

static void
try_other_plays (Inquiry *inquiry, guint fault)
{
  const ReplayedGame *replayed = replay_game (inquiry->replay, (guint) inquiry->finding->game);
  g_autoptr (GArray) detours = trail_detours (inquiry->game, replayed->turns, fault);

  for (guint i = 0; i < detours->len; i++)
    {
      const Detour *detour = &g_array_index (detours, Detour, i);
      const Action *action = game_action (inquiry->game, detour->action);
      Respelling spelling = slip_respell (&turn_at (inquiry, detour->action)->before.board,
                                          action->dice, &action->steps, &detour->play);
      Repair repair = repair_of_action (inquiry, REPAIR_STEPS, detour->action);
      WrittenPlay added = inquiry->marks_hits ? spelling.added : without_marks (spelling.added);

      repair.steps = inquiry->marks_hits ? spelling.steps : without_marks (spelling.steps);
      repair.was = notation_write_steps (&spelling.dropped, false);
      repair.now = notation_write_steps (&added, false);
      if ((inquiry->keeps_steps && detour->action == fault)
          || (!*repair.was.text && !*repair.now.text && action->kind != ACTION_UNREADABLE))
        continue;
      /* Nothing is known of what an unreadable cell was meant to say. */
      if (action->kind == ACTION_UNREADABLE)
        spelling.cost = SLIP_COST;
      add_play_repair (inquiry, repair, spelling.cost, detour->trail);
    }
}

static void
try_missing_turn (Inquiry *inquiry, guint fault)
{
  Board board = board_swapped (&turn_at (inquiry, fault)->before.board);
  Repair repair = repair_of_action (inquiry, REPAIR_TURN, fault);
  PlayList list;

  repair.side = !repair.side;
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      repair.dice = ROLLS[roll];
      movegen_list (&board, repair.dice, &list);
      if (list.count == 0)
        list.plays[list.count++] = (Play){ .length = 0 };
      for (const Play *play = list.plays; play < list.plays + list.count; play++)
        {
          Trail trail = trail_follow_inserted (inquiry->game, fault, play, &board);

          if (!trail.complete)
            continue;
          repair.steps = notation_of_play (play);
          g_snprintf (repair.now.text, sizeof repair.now.text, "%d%d:%s%.80s", repair.dice.high,
                      repair.dice.low, play->length ? " " : "", notation_write (play).text);
          /* A double is half as likely as another roll. */
          add_play_repair (inquiry, repair, SLIP_COST - dice_ways (repair.dice), trail);
        }
    }
}

static void
apply_number (const Repair *repair, Game *game)
{
  if (repair->kind == REPAIR_CUBE_VALUE)
    game_action (game, (guint) repair->action)->value = repair->numbers[0];
  else if (repair->kind == REPAIR_POINTS)
    game->result.points = repair->numbers[0];
  else
    memcpy (game->score, repair->numbers, sizeof game->score);
}

static int
count_errors (const Record *record)
{
  g_autoptr (Replay) replay = replay_new (record);

  return replay->errors;
}

/* A number reaches no farther than the games next to its own. */
static void
try_number (Inquiry *inquiry, Repair repair, const int was[2])
{
  guint first = (guint) MAX (inquiry->finding->game - 1, 0);
  g_autoptr (Record) excerpt = record_copy_games (inquiry->record, first, 3);
  int errors = count_errors (excerpt);
  const char *format = repair.kind == REPAIR_SCORE ? "%d-%d" : "%d";

  apply_number (&repair, record_game (excerpt, (guint) repair.game - first));
  if (count_errors (excerpt) >= errors)
    return;
  g_snprintf (repair.was.text, sizeof repair.was.text, format, was[0], was[1]);
  g_snprintf (repair.now.text, sizeof repair.now.text, format, repair.numbers[0],
              repair.numbers[1]);

  RepairCandidate candidate = { repair, G_MAXUINT, SLIP_COST };

  g_array_append_val (inquiry->candidates, candidate);
}

static void
try_points (Inquiry *inquiry, int game, int points)
{
  const StatedResult *result = &record_game (inquiry->record, (guint) game)->result;
  Repair repair = { .kind = REPAIR_POINTS,
                    .source = result->source,
                    .game = game,
                    .action = NO_ACTION,
                    .move = result->source.row,
                    .side = result->winner,
                    .numbers = { points } };

  if (result->points > 0 && points > 0)
    try_number (inquiry, repair, (int[2]){ result->points });
}

/* Either the score line is wrong, or the result above it. */
static void
try_scores (Inquiry *inquiry)
{
  int index = inquiry->finding->game;
  const ReplayedGame *before = replay_game (inquiry->replay, (guint) index - 1);
  Repair repair = { .kind = REPAIR_SCORE,
                    .source = inquiry->game->source,
                    .game = index,
                    .action = NO_ACTION,
                    .side = NO_SIDE,
                    .numbers = { before->stakes.score[0], before->stakes.score[1] } };

  if (before->winner == NO_SIDE)
    return;
  repair.numbers[before->winner] += MIN (before->points, G_MAXINT - repair.numbers[before->winner]);
  try_number (inquiry, repair, inquiry->game->score);
  try_points (inquiry, index - 1,
              inquiry->game->score[before->winner] - before->stakes.score[before->winner]);
}

static bool
breaks (const Finding *finding, Rule rule)
{
  return strcmp (finding->rule, rule_name (rule)) == 0;
}

static void
gather_for_action (Inquiry *inquiry, guint fault)
{
  const Finding *finding = inquiry->finding;
  const Action *action = game_action (inquiry->game, fault);
  const Turn *turn = turn_at (inquiry, fault);

  /* What is missing cannot be told, and nothing above it is to blame. */
  if (trail_may_be_cut (inquiry->record, inquiry->game, fault))
    return;
  if (breaks (finding, RULE_CUBE_VALUE) && action->value)
    {
      Repair repair = repair_of_action (inquiry, REPAIR_CUBE_VALUE, fault);
      bool beavers = action->kind == ACTION_BEAVER && turn->before.doubled;

      repair.numbers[0] = turn->before.stakes.cube * (beavers ? 4 : 2);
      try_number (inquiry, repair, (int[2]){ action->value });
    }
  if (breaks (finding, RULE_TURN_ORDER) && fault > 0 && turn->status != TURN_LOST)
    try_missing_turn (inquiry, fault);
  /* A play that is given by its board was not typed. */
  if (!action->dice.high || action->board || action->marked_illegal || turn->status == TURN_LOST
      || breaks (finding, RULE_TURN_ORDER) || breaks (finding, RULE_CUBE_RESPONSE))
    return;
  try_other_dice (inquiry, fault);
  if (!breaks (finding, RULE_OPENING_DOUBLE))
    try_other_plays (inquiry, fault);
}

static void
gather (Inquiry *inquiry)
{
  const Finding *finding = inquiry->finding;

  if (finding->action != NO_ACTION)
    gather_for_action (inquiry, (guint) finding->action);
  else if (breaks (finding, RULE_RESULT))
    try_points (inquiry, finding->game,
                replay_game (inquiry->replay, (guint) finding->game)->points);
  else if (breaks (finding, RULE_SCORE) && finding->game > 0)
    try_scores (inquiry);
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const RepairCandidate *a = first;
  const RepairCandidate *b = second;

  if (a->reach != b->reach)
    return a->reach > b->reach ? -1 : 1;
  if (a->repair.doubt != b->repair.doubt)
    return a->repair.doubt - b->repair.doubt;
  return b->repair.action - a->repair.action;
}

static Suggestions *
suggest (GArray *candidates)
{
  g_array_sort (candidates, compare_candidates);

  const RepairCandidate *all = (const RepairCandidate *) candidates->data;
  guint rivals = 0;
  Suggestions suggestions = { .count = 0 };

  for (guint i = 0; i < candidates->len && all[i].reach == all[0].reach; i++)
    {
      bool mends = all[i].repair.next_fault == 0;

      rivals += all[i].repair.doubt < all[0].repair.doubt + CLEAR_LEAD;
      /* Far-fetched changes are worth showing only where nothing simpler mends the game. */
      if (suggestions.count < MAX_REPAIRS
          && (all[i].cost <= ONE_SLIP_AT_MOST || (mends && all[0].cost > ONE_SLIP_AT_MOST)))
        suggestions.repairs[suggestions.count++] = all[i].repair;
    }
  if (suggestions.count == 0)
    return NULL;
  suggestions.certain = rivals == 1 && all[0].repair.kind != REPAIR_TURN
                        && all[0].repair.next_fault == 0 && all[0].cost <= ONE_SLIP_AT_MOST;
  return g_memdup2 (&suggestions, sizeof suggestions);
}

static GPtrArray *
suggest_for_all (const Record *record, const Replay *replay, bool keeps_steps)
{
  GPtrArray *suggestions = g_ptr_array_new_full (replay->findings->len, g_free);
  Inquiry inquiry = { record, replay, .marks_hits = replay->errors > 0 && marks_hits (record),
                      .keeps_steps = keeps_steps };
  int errors = 0;

  for (guint i = 0; i < replay->findings->len; i++)
    {
      g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (RepairCandidate));

      inquiry.finding = replay_finding (replay, i);
      inquiry.game = record_game (record, (guint) inquiry.finding->game);
      inquiry.candidates = candidates;
      if (inquiry.finding->severity == SEVERITY_ERROR && errors++ < MOST_ERRORS)
        gather (&inquiry);
      g_ptr_array_add (suggestions, suggest (candidates));
    }
  return suggestions;
}

GPtrArray *
repairs_suggest (const Record *record, const Replay *replay)
{
  return suggest_for_all (record, replay, false);
}

GPtrArray *
repairs_suggest_keeping_steps (const Record *record, const Replay *replay)
{
  return suggest_for_all (record, replay, true);
}

void
repairs_add_certain (const GPtrArray *suggestions, GArray *repairs)
{
  for (guint i = 0; i < suggestions->len; i++)
    {
      const Suggestions *for_finding = g_ptr_array_index (suggestions, i);

      if (for_finding && for_finding->certain)
        g_array_append_val (repairs, for_finding->repairs[0]);
    }
}
