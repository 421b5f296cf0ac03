#include "analysis/resignations.h"

#include <math.h>

#include "analysis/assess.h"
#include "engine/payoff.h"
#include "rules/stakes.h"

static const Turn *
turn_at (const ReplayedGame *game, int index)
{
  return index >= 0 && index < (int) game->turns->len ? &g_array_index (game->turns, Turn, index)
                                                      : NULL;
}

static Resignation
offer_at (const Game *written, const ReplayedGame *game, RecordPlace place)
{
  const Turn *turn = turn_at (game, place.action);
  const Turn *next = turn_at (game, place.action + 1);
  bool answered = next && (next->kind == ACTION_ACCEPT || next->kind == ACTION_REJECT);
  bool stands = game->ending == ENDING_RESIGNED && game->winner != turn->side
                && (!next || next->kind == ACTION_ACCEPT);
  int result = CLAMP (game_action (written, place.action)->value, 1, 3);

  return (Resignation){ .place = place,
                        .holder = place.action,
                        .position = turn->before,
                        .points
                        = stands ? game->points : stakes_points (&turn->before.stakes, result),
                        .stands = stands,
                        .answer = answered ? place.action + 1 : NO_ACTION };
}

static Resignation
implied_by_result (const Game *written, const ReplayedGame *game, int index)
{
  int count = (int) game->turns->len;
  const Turn *last = turn_at (game, count - 1);
  int loser = !game->winner;
  Resignation resignation = { .place = { index, count, last->move + (loser == 0 && last->side == 1),
                                         written->result.source.line, loser },
                              .holder = count - 1,
                              .position = game->last,
                              .points = game->points,
                              .stands = true,
                              .answer = NO_ACTION };

  resignation.position.state = GAME_PLAYING;
  resignation.position.resignation = 0;
  return resignation;
}

GArray *
resignations_find (const Record *record, const Replay *replay, int game)
{
  const Game *written = record_game (record, game);
  const ReplayedGame *replayed = replay_game (replay, game);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (Resignation));
  int count = (int) replayed->turns->len;
  bool told = false;

  /* A game that never began was forfeited, and nobody misjudged it. */
  if (stakes_match_winner (&replayed->stakes) != NO_SIDE
      || (replayed->plays == 0 && !game_has (written, ACTION_SETUP)))
    return found;
  for (int i = 0; i < count; i++)
    {
      const Turn *turn = turn_at (replayed, i);
      RecordPlace place
          = { game, i, turn->move, game_action (written, i)->source.line, turn->side };

      if (turn->kind != ACTION_RESIGN || turn->side == NO_SIDE)
        continue;
      Resignation offer = offer_at (written, replayed, place);

      told |= offer.stands;
      if (turn->status == TURN_LEGAL && !turn->before.doubled && turn->before.state == GAME_PLAYING)
        g_array_append_val (found, offer);
    }
  if (replayed->ending == ENDING_RESIGNED && !told && !written->result.settled
      && turn_at (replayed, count - 1)->kind != ACTION_DOUBLE)
    {
      Resignation implied = implied_by_result (written, replayed, game);

      g_array_append_val (found, implied);
    }
  return found;
}

static Valuation
for_other_side (Valuation value)
{
  value.chances = chances_swapped (value.chances);
  value.cubeless = -value.cubeless;
  value.equity = -value.equity;
  return value;
}

Valuation
resignation_search (Searcher *searcher, const Position *position, const SearchSettings *settings)
{
  if (!position->dice.high)
    return search_cube (searcher, position, settings).value;
  g_autoptr (GArray) plays = search_plays (searcher, position, settings, NULL);
  Position next = *position;

  if (plays->len > 0)
    return g_array_index (plays, RankedPlay, 0).value;
  position_set_turn (&next, !next.turn);
  return for_other_side (search_cube (searcher, &next, settings).value);
}

/* A file's own analysis has no figure for a resignation, but has one for the play before it, or for
   the roll that was not played. The equity is NAN if it has neither. */
static Valuation
value_from_neighbour (const Review *review, const Resignation *resignation)
{
  const Game *game = record_game (review->record, resignation->place.game);
  int index = resignation->place.action - 1;

  while (index > 0 && game_action (game, index)->kind >= ACTION_RESIGN
         && game_action (game, index)->kind <= ACTION_REJECT)
    index--;
  if (index < 0)
    return (Valuation){ .equity = NAN };
  const StoredAnalysis *stored = game_action (game, index)->analysis;
  const Decision *play = review_find (review, resignation->place.game, index, DECISION_PLAY);

  if (resignation->position.dice.high && stored && stored->plays->len > 0)
    return g_array_index (stored->plays, RankedPlay, 0).value;
  if (!resignation->position.dice.high && play && play->played_rank >= 0)
    return for_other_side (play->candidates[play->played_rank].value);
  return (Valuation){ .equity = NAN };
}

/* For the one who resigns. */
static Valuation
value_of_playing_on (const Review *review, const Resignation *resignation)
{
  const Game *game = record_game (review->record, resignation->place.game);
  const StoredAnalysis *stored = game_action (game, resignation->holder)->analysis;
  Valuation value = stored && stored->has_before_resigning
                        ? stored->before_resigning
                        : value_from_neighbour (review, resignation);

  return resignation->position.turn == resignation->place.side ? value : for_other_side (value);
}

static float
equity_of_resigning (const Review *review, const Resignation *resignation, const Met *met)
{
  const Stakes *stakes = &resignation->position.stakes;
  int side = resignation->place.side;
  bool ends_match = resignation->stands && review->replay->match_winner == !side
                    && resignation->place.game + 1 == (int) review->replay->games->len;

  if (stakes->match_length == 0)
    return (float) -resignation->points / (float) stakes->cube;
  if (!met)
    return NAN;
  return payoff_mwc_to_equity (
      met, stakes, side,
      ends_match ? 0 : payoff_of_points (met, stakes, side, -resignation->points));
}

static void
finish (Decision *decision, const Met *met, const Thresholds *thresholds)
{
  const Stakes *stakes = &decision->position.stakes;
  int side = decision->place.side;

  assess_end_choice (decision);
  decision->loss = assess_amount (met, stakes, side, decision->loss.emg);
  decision->skill = skill_of_loss (thresholds, decision->loss.emg);
}

static Decision
offer_of (const Resignation *resignation, Valuation play_on, float resign, const Met *met)
{
  const Stakes *stakes = &resignation->position.stakes;
  int side = resignation->place.side;
  float equity = resignation->stands ? resign : play_on.equity;
  double chance = stakes->match_length > 0 ? assess_worth (met, stakes, side, equity)
                  : resignation->stands    ? 0
                                           : play_on.chances.win;
  Decision offer = { .place = resignation->place,
                     .position = resignation->position,
                     .phase = phase_of (&resignation->position.board),
                     .played_rank = -1,
                     .luck = { NAN, NAN },
                     .cube.value.plies = play_on.plies,
                     .cube_error = CUBE_ERROR_NONE,
                     .points = resignation->points,
                     .chances = play_on.chances,
                     .left_chance = (float) CLAMP (side == 0 ? chance : 1 - chance, 0, 1) };

  assess_begin_choice (&offer, DECISION_RESIGN, CHOICE_RESIGN);
  offer.choice_equity[CHOICE_RESIGN] = resign;
  offer.choice_equity[CHOICE_PLAY_ON] = play_on.equity;
  return offer;
}

static Decision
answer_of (const Resignation *resignation, const Decision *offer)
{
  Decision answer = *offer;

  assess_begin_choice (&answer, DECISION_ACCEPT,
                       resignation->stands ? CHOICE_ACCEPT : CHOICE_REJECT);
  answer.place.side = !offer->place.side;
  if (resignation->answer != NO_ACTION)
    answer.place.action = resignation->answer;
  answer.chances = chances_swapped (offer->chances);
  answer.choice_equity[CHOICE_ACCEPT] = -offer->choice_equity[CHOICE_RESIGN];
  answer.choice_equity[CHOICE_REJECT] = -offer->choice_equity[CHOICE_PLAY_ON];
  return answer;
}

void
resignations_judge (Review *review, int game, const Met *met, const Thresholds *thresholds)
{
  g_autoptr (GArray) found = resignations_find (review->record, review->replay, game);

  for (guint i = 0; i < found->len; i++)
    {
      const Resignation *resignation = &g_array_index (found, Resignation, i);
      Valuation play_on = value_of_playing_on (review, resignation);
      float resign = equity_of_resigning (review, resignation, met);

      if (!isfinite (play_on.equity) || !isfinite (resign))
        continue;
      Decision offer = offer_of (resignation, play_on, resign, met);
      Decision answer = answer_of (resignation, &offer);

      finish (&offer, met, thresholds);
      finish (&answer, met, thresholds);
      g_array_append_val (review->resignations, offer);
      /* An acceptance that the record only implies is worth a word if it was an error. */
      if (resignation->answer != NO_ACTION || (resignation->stands && answer.skill != MARK_NONE))
        g_array_append_val (review->resignations, answer);
    }
}
