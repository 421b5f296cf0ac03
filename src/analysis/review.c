#include "analysis/review.h"

#include <math.h>

#include "analysis/assess.h"
#include "analysis/resignations.h"
#include "engine/payoff.h"
#include "rules/stakes.h"

/* A review in the making, at one of its record's turns. */
typedef struct
{
  Review *review;
  const Met *met; /* NULL if chances to win the match are unknown */
  Thresholds thresholds;
  bool game_is_analysed;
  bool raccoons; /* the record has one */
  float left_chance;
  const Turn *turn;
  const StoredAnalysis *stored; /* or NULL */
  RecordPlace place;
} Reviewer;

static Statistics *
game_statistics (const Reviewer *reviewer)
{
  return &g_array_index (reviewer->review->games, Statistics, reviewer->place.game);
}

static Amount
amount_of (const Reviewer *reviewer, double emg)
{
  return assess_amount (reviewer->met, &reviewer->turn->before.stakes, reviewer->place.side, emg);
}

static void
omit (Reviewer *reviewer, OmissionReason reason)
{
  GArray *omissions = reviewer->review->omissions;
  Omission *last = omissions->len ? &g_array_index (omissions, Omission, omissions->len - 1) : NULL;
  Omission fresh = { reason, reviewer->place, reviewer->place, 1 };

  reviewer->review->omitted++;
  if (last && last->reason == reason && last->last.game == reviewer->place.game
      && last->last.action == reviewer->place.action - 1)
    {
      last->count++;
      last->last = reviewer->place;
    }
  else
    g_array_append_val (omissions, fresh);
}

static Decision
decision_here (const Reviewer *reviewer)
{
  return (Decision){ .place = reviewer->place,
                     .position = reviewer->turn->before,
                     .phase = phase_of (&reviewer->turn->before.board),
                     .played_rank = -1,
                     .luck = { NAN, NAN },
                     .cube_error = CUBE_ERROR_NONE };
}

static void
add_decision (Reviewer *reviewer, Decision *decision, int plies)
{
  const Stakes *stakes = &decision->position.stakes;
  double chance = stakes->match_length > 0
                      ? assess_worth (reviewer->met, stakes, reviewer->place.side, decision->equity)
                      : decision->chances.win;

  if (isfinite (chance))
    reviewer->left_chance = (float) CLAMP (reviewer->place.side == 0 ? chance : 1 - chance, 0, 1);
  decision->left_chance = reviewer->left_chance;
  decision->loss = amount_of (reviewer, decision->loss.emg);
  decision->skill = skill_of_loss (&reviewer->thresholds, decision->loss.emg);

  g_array_append_val (reviewer->review->decisions, *decision);
  statistics_add_decision (game_statistics (reviewer), decision);
  statistics_add_decision (&reviewer->review->match, decision);
  reviewer->review->plies = MAX (reviewer->review->plies, plies);
  reviewer->review->rolled_out += decision_trials (decision) > 0;
}

static bool
has_cube (const StoredAnalysis *stored)
{
  return stored && stored->has_cube;
}

static void
add_cube_decision (Reviewer *reviewer)
{
  Decision decision = decision_here (reviewer);

  assess_cube (&decision, turn_cube_choice (reviewer->turn), reviewer->stored);
  add_decision (reviewer, &decision, decision.cube.value.plies);
}

static Roll
add_roll (Reviewer *reviewer)
{
  const Position *position = &reviewer->turn->before;
  Roll roll = { .place = reviewer->place,
                .dice = position->dice,
                .opening = reviewer->turn->opening,
                .luck = amount_of (reviewer, reviewer->stored ? reviewer->stored->luck : NAN),
                .closed_points = -1 };

  roll.luck_mark = luck_mark_of (&reviewer->thresholds, roll.luck.emg);
  if (position->board.mover.on[BAR] > 0)
    {
      PointSet closed = side_points_with (&position->board.other, 2) & POINTS_HOME;

      roll.closed_points = __builtin_popcount (closed);
      roll.entered = ((POINT (roll.dice.high) | POINT (roll.dice.low)) & ~closed) != 0;
    }
  g_array_append_val (reviewer->review->rolls, roll);
  /* As in gnubg, a roll that was never played brought no luck. */
  if (reviewer->turn->kind != ACTION_ROLL)
    {
      statistics_add_roll (game_statistics (reviewer), &roll);
      statistics_add_roll (&reviewer->review->match, &roll);
    }
  return roll;
}

static void
omit_play (Reviewer *reviewer, const Roll *roll)
{
  omit (reviewer, OMITTED_NOT_ANALYSED);
  statistics_add_unjudged_play (game_statistics (reviewer), roll);
  statistics_add_unjudged_play (&reviewer->review->match, roll);
}

static void
review_roll (Reviewer *reviewer)
{
  if (turn_has_cube_decision (reviewer->turn) && has_cube (reviewer->stored))
    add_cube_decision (reviewer);
  Roll roll = add_roll (reviewer);
  Decision decision = decision_here (reviewer);

  decision.luck = roll.luck;
  decision.luck_mark = roll.luck_mark;
  if (reviewer->turn->status == TURN_ILLEGAL)
    omit (reviewer, OMITTED_ILLEGAL);
  else if (reviewer->turn->kind == ACTION_ROLL)
    return;
  else if (reviewer->game_is_analysed && assess_play (&decision, reviewer->turn, reviewer->stored))
    add_decision (reviewer, &decision,
                  decision.candidates ? decision.candidates[0].value.plies : 0);
  else
    omit_play (reviewer, &roll);
}

/* A double, or the answer to the one at OFFER. */
static void
review_cube_action (Reviewer *reviewer, int offer)
{
  if (!turn_has_cube_decision (replay_turn (reviewer->review->replay, reviewer->place.game, offer)))
    omit (reviewer, OMITTED_DEAD_CUBE);
  else if (has_cube (reviewer->stored))
    add_cube_decision (reviewer);
  else
    omit (reviewer, OMITTED_NOT_ANALYSED);
}

/* The answer to a beaver of the double at OFFER, whose analysis serves it. */
static void
review_beaver_answer (Reviewer *reviewer, int offer)
{
  const Game *game = record_game (reviewer->review->record, reviewer->place.game);
  const StoredAnalysis *stored = game_action (game, offer)->analysis;
  Decision decision = decision_here (reviewer);

  if (!has_cube (stored))
    {
      omit (reviewer, OMITTED_NOT_ANALYSED);
      return;
    }
  assess_beaver_answer (&decision, turn_cube_choice (reviewer->turn), &stored->cube,
                        reviewer->raccoons);
  add_decision (reviewer, &decision, decision.cube.value.plies);
}

static void
review_answer (Reviewer *reviewer, const ReplayedGame *game)
{
  int offer = turn_answered_double (game, reviewer->place.action);

  if (offer != NO_ACTION)
    review_cube_action (reviewer, offer);
  else
    omit (reviewer, OMITTED_ILLEGAL);
}

static bool
is_decision (ActionKind kind)
{
  return kind == ACTION_PLAY || kind == ACTION_DOUBLE || kind == ACTION_TAKE || kind == ACTION_PASS
         || kind == ACTION_BEAVER || kind == ACTION_UNREADABLE;
}

static void
review_turn (Reviewer *reviewer, bool match_is_over)
{
  const Turn *turn = reviewer->turn;
  const ReplayedGame *game = replay_game (reviewer->review->replay, reviewer->place.game);
  int beavered = turn_beavered_double (game, reviewer->place.action);

  if (!match_is_over && turn_has_roll (turn))
    review_roll (reviewer);
  else if (beavered != NO_ACTION)
    review_beaver_answer (reviewer, beavered);
  else if (turn->status == TURN_IGNORED || !is_decision (turn->kind))
    return;
  else if (match_is_over)
    omit (reviewer, OMITTED_MATCH_OVER);
  else if (turn->status == TURN_LOST || turn->kind == ACTION_UNREADABLE)
    omit (reviewer, OMITTED_UNKNOWN);
  else if (turn->status == TURN_ILLEGAL || turn->kind == ACTION_PLAY)
    omit (reviewer, OMITTED_ILLEGAL);
  else if (turn->kind == ACTION_DOUBLE)
    review_cube_action (reviewer, reviewer->place.action);
  else
    review_answer (reviewer, game);
}

static double
left_chance_at_start (const Reviewer *reviewer, const Stakes *stakes)
{
  if (stakes->match_length == 0 || !reviewer->met)
    return 0.5;
  return met_chance (reviewer->met, stakes_away (stakes, 0), stakes_away (stakes, 1),
                     stakes_post_crawford (stakes));
}

/* What side 0 gained by game INDEX, or NAN. */
static double
game_result (const Reviewer *reviewer, guint index)
{
  const Replay *replay = reviewer->review->replay;
  const ReplayedGame *game = replay_game (replay, index);
  int points = game->winner == 0 ? game->points : -game->points;

  if (game->winner == NO_SIDE || stakes_match_winner (&game->stakes) != NO_SIDE)
    return NAN;
  if (game->stakes.match_length == 0)
    return points;
  if (!reviewer->met)
    return NAN;
  bool decides = index + 1 == replay->games->len && replay->match_winner != NO_SIDE;
  double after = decides ? (double) (replay->match_winner == 0)
                         : payoff_of_points (reviewer->met, &game->stakes, 0, points);

  return after - left_chance_at_start (reviewer, &game->stakes);
}

static void
review_one_game (Reviewer *reviewer, int index)
{
  const Game *game = record_game (reviewer->review->record, index);
  const Stakes *stakes = &replay_game (reviewer->review->replay, index)->stakes;

  reviewer->place.game = index;
  reviewer->game_is_analysed = game_is_analysed (game);
  reviewer->left_chance = (float) left_chance_at_start (reviewer, stakes);
  game_statistics (reviewer)->match_length = stakes->match_length;
  for (int i = 0; i < (int) game->actions->len; i++)
    {
      const Action *action = game_action (game, i);

      reviewer->turn = replay_turn (reviewer->review->replay, index, i);
      reviewer->stored = action->analysis;
      reviewer->place = (RecordPlace){ index, i, reviewer->turn->move, action->source.line,
                                       reviewer->turn->side };
      review_turn (reviewer, stakes_match_winner (stakes) != NO_SIDE);
    }
  resignations_judge (reviewer->review, index, reviewer->met, &reviewer->thresholds);
  statistics_finish_game (game_statistics (reviewer), game_result (reviewer, index));
}

static bool
has_raccoon (const Record *record)
{
  for (guint i = 0; i < record->games->len; i++)
    for (guint action = 1; action < record_game (record, i)->actions->len; action++)
      if (game_action (record_game (record, i), action - 1)->kind == ACTION_BEAVER
          && game_action (record_game (record, i), action)->kind == ACTION_BEAVER)
        return true;
  return false;
}

Review *
review_new (const Record *record, const Replay *replay, const Met *met,
            const Thresholds *thresholds)
{
  Review *review = g_new0 (Review, 1);
  Reviewer reviewer = { .review = review,
                        .met = record->rules.match_length <= MAX_MATCH_LENGTH ? met : NULL,
                        .thresholds = thresholds ? *thresholds : thresholds_default (),

                        .raccoons = has_raccoon (record) };

  review->record = record;
  review->replay = replay;
  review->decisions = g_array_new (FALSE, FALSE, sizeof (Decision));
  review->resignations = g_array_new (FALSE, FALSE, sizeof (Decision));
  review->rolls = g_array_new (FALSE, FALSE, sizeof (Roll));
  review->omissions = g_array_new (FALSE, FALSE, sizeof (Omission));
  review->games
      = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Statistics)), record->games->len);
  review->match.match_length = record->rules.match_length;

  for (int game = 0; game < (int) record->games->len; game++)
    review_one_game (&reviewer, game);
  statistics_finish_match (&review->match, (const Statistics *) review->games->data,
                           review->games->len);
  return review;
}

void
review_free (Review *review)
{
  g_array_unref (review->decisions);
  g_array_unref (review->resignations);
  g_array_unref (review->rolls);
  g_array_unref (review->omissions);
  g_array_unref (review->games);
  g_free (review);
}
