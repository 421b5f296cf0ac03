#include "analysis/review.h"

#include <math.h>

#include "analysis/judge.h"
#include "engine/payoff.h"
#include "rules/stakes.h"

/* A review in the making, at one of its record's turns. */
typedef struct
{
  Review *review;
  const Met *met; /* NULL if chances to win the match are unknown */
  Thresholds thresholds;
  bool game_is_analysed;
  float left_chance;
  const Turn *turn;
  const StoredAnalysis *stored; /* or NULL */
  Place place;
} Walk;

static Statistics *
game_statistics (const Walk *walk)
{
  return &g_array_index (walk->review->games, Statistics, walk->place.game);
}

static double
mwc_of (const Walk *walk, const Stakes *stakes, double equity)
{
  if (stakes->match_length == 0)
    return equity * stakes->cube;
  return walk->met ? payoff_equity_to_mwc (walk->met, stakes, walk->place.side, (float) equity)
                   : NAN;
}

static Amount
amount_of (const Walk *walk, double emg)
{
  const Stakes *stakes = &walk->turn->before.stakes;

  return (Amount){ emg, emg * (mwc_of (walk, stakes, 1) - mwc_of (walk, stakes, -1)) / 2 };
}

static void
omit (Walk *walk, OmissionReason reason)
{
  GArray *omissions = walk->review->omissions;
  Omission *last = omissions->len ? &g_array_index (omissions, Omission, omissions->len - 1) : NULL;
  Omission fresh = { reason, walk->place, walk->place, 1 };

  walk->review->omitted++;
  if (last && last->reason == reason && last->last.game == walk->place.game
      && last->last.action == walk->place.action - 1)
    {
      last->count++;
      last->last = walk->place;
    }
  else
    g_array_append_val (omissions, fresh);
}

static Decision
decision_here (const Walk *walk)
{
  return (Decision){ .place = walk->place,
                     .position = walk->turn->before,
                     .phase = phase_of (&walk->turn->before.board),
                     .played_rank = -1,
                     .luck = { NAN, NAN },
                     .cube_error = CUBE_ERROR_NONE };
}

static void
add_decision (Walk *walk, Decision *decision, int plies)
{
  const Stakes *stakes = &decision->position.stakes;
  double chance
      = stakes->match_length > 0 ? mwc_of (walk, stakes, decision->equity) : decision->chances.win;

  if (isfinite (chance))
    walk->left_chance = (float) CLAMP (walk->place.side == 0 ? chance : 1 - chance, 0, 1);
  decision->left_chance = walk->left_chance;
  decision->loss = amount_of (walk, decision->loss.emg);
  decision->skill = skill_of_loss (&walk->thresholds, decision->loss.emg);

  g_array_append_val (walk->review->decisions, *decision);
  statistics_add_decision (game_statistics (walk), decision);
  statistics_add_decision (&walk->review->match, decision);
  walk->review->plies = MAX (walk->review->plies, plies);
}

static bool
has_cube (const StoredAnalysis *stored)
{
  return stored && stored->has_cube;
}

static void
add_cube_decision (Walk *walk)
{
  Decision decision = decision_here (walk);

  judge_cube (&decision, turn_cube_choice (walk->turn), walk->stored);
  add_decision (walk, &decision, decision.cube.value.plies);
}

static Roll
add_roll (Walk *walk)
{
  const Position *position = &walk->turn->before;
  Roll roll = { .place = walk->place,
                .dice = position->dice,
                .opening = walk->turn->opening,
                .luck = amount_of (walk, walk->stored ? walk->stored->luck : NAN),
                .closed_points = -1 };

  roll.luck_mark = luck_mark_of (&walk->thresholds, roll.luck.emg);
  if (position->board.mover.on[BAR] > 0)
    {
      PointSet closed = side_points_with (&position->board.other, 2) & POINTS_HOME;

      roll.closed_points = __builtin_popcount (closed);
      roll.entered = ((POINT (roll.dice.high) | POINT (roll.dice.low)) & ~closed) != 0;
    }
  g_array_append_val (walk->review->rolls, roll);
  statistics_add_roll (game_statistics (walk), &roll);
  statistics_add_roll (&walk->review->match, &roll);
  return roll;
}

static void
review_roll (Walk *walk)
{
  if (turn_has_cube_decision (walk->turn) && has_cube (walk->stored))
    add_cube_decision (walk);
  Roll roll = add_roll (walk);
  Decision decision = decision_here (walk);

  decision.luck = roll.luck;
  decision.luck_mark = roll.luck_mark;
  if (walk->turn->status == TURN_ILLEGAL)
    omit (walk, OMITTED_ILLEGAL);
  else if (walk->turn->kind == ACTION_ROLL)
    return;
  else if (walk->game_is_analysed && judge_play (&decision, walk->turn, walk->stored))
    add_decision (walk, &decision, decision.candidates ? decision.candidates[0].value.plies : 0);
  else
    omit (walk, OMITTED_NOT_ANALYSED);
}

/* A double, or the answer to the one at OFFER. */
static void
review_cube_action (Walk *walk, int offer)
{
  if (!turn_has_cube_decision (replay_turn (walk->review->replay, walk->place.game, offer)))
    omit (walk, OMITTED_DEAD_CUBE);
  else if (has_cube (walk->stored))
    add_cube_decision (walk);
  else
    omit (walk, OMITTED_NOT_ANALYSED);
}

static void
review_answer (Walk *walk)
{
  const ReplayedGame *game = replay_game (walk->review->replay, walk->place.game);
  int offer = turn_answered_double (game, walk->place.action);

  if (offer != NO_ACTION)
    review_cube_action (walk, offer);
  else if (walk->place.action > 0 && (walk->turn - 1)->kind == ACTION_BEAVER)
    omit (walk, OMITTED_BEAVERED);
  else
    omit (walk, OMITTED_ILLEGAL);
}

static bool
is_decision (ActionKind kind)
{
  return kind == ACTION_PLAY || kind == ACTION_DOUBLE || kind == ACTION_TAKE || kind == ACTION_PASS
         || kind == ACTION_BEAVER || kind == ACTION_UNREADABLE;
}

static void
review_turn (Walk *walk, bool match_is_over)
{
  const Turn *turn = walk->turn;

  if (!match_is_over && turn_has_roll (turn))
    review_roll (walk);
  else if (turn->status == TURN_IGNORED || !is_decision (turn->kind))
    return;
  else if (match_is_over)
    omit (walk, OMITTED_MATCH_OVER);
  else if (turn->status == TURN_LOST || turn->kind == ACTION_UNREADABLE)
    omit (walk, OMITTED_UNKNOWN);
  else if (turn->status == TURN_ILLEGAL || turn->kind == ACTION_PLAY)
    omit (walk, OMITTED_ILLEGAL);
  else if (turn->kind == ACTION_DOUBLE)
    review_cube_action (walk, walk->place.action);
  else
    review_answer (walk);
}

static double
left_chance_at_start (const Walk *walk, const Stakes *stakes)
{
  if (stakes->match_length == 0 || !walk->met)
    return 0.5;
  return met_chance (walk->met, stakes_away (stakes, 0), stakes_away (stakes, 1),
                     stakes_post_crawford (stakes));
}

/* What side 0 gained by game INDEX, or NAN. */
static double
game_result (const Walk *walk, guint index)
{
  const Replay *replay = walk->review->replay;
  const ReplayedGame *game = replay_game (replay, index);
  int points = game->winner == 0 ? game->points : -game->points;

  if (game->winner == NO_SIDE || stakes_match_winner (&game->stakes) != NO_SIDE)
    return NAN;
  if (game->stakes.match_length == 0)
    return points;
  if (!walk->met)
    return NAN;
  bool decides = index + 1 == replay->games->len && replay->match_winner != NO_SIDE;
  double after = decides ? (double) (replay->match_winner == 0)
                         : payoff_of_points (walk->met, &game->stakes, 0, points);

  return after - left_chance_at_start (walk, &game->stakes);
}

static bool
game_is_analysed (const Game *game)
{
  for (guint i = 0; i < game->actions->len; i++)
    if (game_action (game, i)->analysis)
      return true;
  return false;
}

static void
review_one_game (Walk *walk, int index)
{
  const Game *game = record_game (walk->review->record, index);
  const Stakes *stakes = &replay_game (walk->review->replay, index)->stakes;

  walk->place.game = index;
  walk->game_is_analysed = game_is_analysed (game);
  walk->left_chance = (float) left_chance_at_start (walk, stakes);
  game_statistics (walk)->match_length = stakes->match_length;
  for (int i = 0; i < (int) game->actions->len; i++)
    {
      const Action *action = game_action (game, i);

      walk->turn = replay_turn (walk->review->replay, index, i);
      walk->stored = action->analysis;
      walk->place = (Place){ index, i, walk->turn->move, action->source.line, walk->turn->side };
      review_turn (walk, stakes_match_winner (stakes) != NO_SIDE);
    }
  statistics_finish_game (game_statistics (walk), game_result (walk, index));
}

Review *
review_new (const Record *record, const Replay *replay, const Met *met,
            const Thresholds *thresholds)
{
  Review *review = g_new0 (Review, 1);
  Walk walk = { .review = review,
                .met = record->rules.match_length <= MAX_MATCH_LENGTH ? met : NULL,
                .thresholds = thresholds ? *thresholds : thresholds_default () };

  review->record = record;
  review->replay = replay;
  review->decisions = g_array_new (FALSE, FALSE, sizeof (Decision));
  review->rolls = g_array_new (FALSE, FALSE, sizeof (Roll));
  review->omissions = g_array_new (FALSE, FALSE, sizeof (Omission));
  review->games
      = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Statistics)), record->games->len);
  review->match.match_length = record->rules.match_length;

  for (int game = 0; game < (int) record->games->len; game++)
    review_one_game (&walk, game);
  statistics_finish_match (&review->match, (const Statistics *) review->games->data,
                           review->games->len);
  return review;
}

void
review_free (Review *review)
{
  g_array_unref (review->decisions);
  g_array_unref (review->rolls);
  g_array_unref (review->omissions);
  g_array_unref (review->games);
  g_free (review);
}

bool
record_is_analysed (const Record *record)
{
  for (guint i = 0; i < record->games->len; i++)
    if (game_is_analysed (record_game (record, i)))
      return true;
  return false;
}
