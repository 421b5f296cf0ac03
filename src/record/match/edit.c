/* Changing the match at its cursor. */
#include "base/error.h"
#include "record/match/cursor.h"
#include "rules/stakes.h"

static void
discard_future (Match *match)
{
  record_truncate (match->record, match->game + 1);
  game_truncate (match_game (match), match->action);
  match_note_change (match);
  match_reopen_game (match);
}

void
match_raise_stakes (Match *match)
{
  match_game (match)->automatic_doubles++;
  match_note_change (match);
  match_refresh (match, false);
}

/* Whether play goes on from NOW to WANTED by no more than a roll. */
static bool
follows_by_rolling (Position before, const Position *wanted, bool opening)
{
  const Position *now = &before;

  if (wanted->dice.high && !now->doubled && board_is_closed_out (&now->board))
    position_set_turn (&before, wanted->turn);
  if (now->state != GAME_PLAYING || now->doubled || !board_equal (&now->board, &wanted->board)
      || now->stakes.cube != wanted->stakes.cube
      || now->stakes.cube_owner != wanted->stakes.cube_owner)
    return false;
  return opening ? wanted->dice.high != wanted->dice.low : now->turn == wanted->turn;
}

void
match_place (Match *match, const Position *position)
{
  Position wanted = *position;
  Game *game = match_game (match);

  /* One set-up stands for any number of edits in a row. */
  while (match->action > 0 && game_action (game, match->action - 1)->kind == ACTION_SETUP)
    match->action--;
  discard_future (match);
  match_refresh (match, false);

  wanted.doubled = false;
  wanted.resignation = 0;
  if (!follows_by_rolling (match->position, &wanted, match->action == 0))
    game_set_up (game, &wanted);
  else if (wanted.dice.high)
    game_add (game, (Action){ .kind = ACTION_ROLL, .side = wanted.turn, .dice = wanted.dice });
  match->action = game->actions->len - (wanted.dice.high > 0);

  /* Not replayed: while a position is put together, it may for a time be one that cannot occur. */
  wanted.state = GAME_PLAYING;
  match->position = wanted;
  match->winner = NO_SIDE;
}

static gboolean
check_action (const Match *match, const Action *action, GError **error)
{
  g_autoptr (Replay) replay = match_try (match, match->action, action);
  TurnStatus status = replay_turn (replay, 0, match->action)->status;

  if (status == TURN_LEGAL || (status == TURN_ILLEGAL && action->marked_illegal))
    return TRUE;
  for (guint i = 0; i < replay->findings->len; i++)
    {
      const Finding *finding = replay_finding (replay, i);

      if (finding->action == (int) match->action)
        return error_set (error, TABLA_ERROR_INVALID, "%s [%s]", finding->message, finding->rule);
    }
  return error_set (error, TABLA_ERROR_INVALID, POSITION_HIDDEN);
}

static void
append (Match *match, Action action)
{
  game_add (match_game (match), action);
  match->action++;
  match->unsaved = true;
}

static void
settle (Match *match)
{
  match_refresh (match, false);
  if (match->winner != NO_SIDE)
    match_game (match)->result
        = (StatedResult){ .winner = match->winner,
                          .points = match->points,
                          .resigned = match->position.state == GAME_RESIGNED,
                          .ends_match = stakes_match_winner (&match->position.stakes) >= 0 };
}

gboolean
match_act (Match *match, Action action, GError **error)
{
  if (!check_action (match, &action, error))
    {
      action_clear (&action);
      return FALSE;
    }
  discard_future (match);
  append (match, action);
  settle (match);
  if (action.kind == ACTION_BEAVER)
    match->beaver_answerer = !action.side;
  return TRUE;
}

void
match_offer_resignation (Match *match, int side, int result)
{
  match->resigns_out_of_turn = side != match->position.turn;
  match->position = match_position_as_played (match);
  if (match->resigns_out_of_turn)
    position_set_turn (&match->position, side);
  match->position.resignation = result;
  match_note_change (match);
}

void
match_decline_resignation (Match *match)
{
  match->declined = match->position.resignation;
  match->plays_on[match->position.turn] = true;
  match->position.resignation = 0;
  if (match->resigns_out_of_turn)
    match_refresh (match, true);
  match_note_change (match);
}

void
match_accept_resignation (Match *match)
{
  const Position *position = &match->position;
  int loser = position->turn;

  discard_future (match);
  if (position->dice.high)
    append (match, (Action){ .kind = ACTION_ROLL, .side = loser, .dice = position->dice });
  append (match, (Action){ .kind = ACTION_RESIGN, .side = loser, .value = position->resignation });
  append (match, (Action){ .kind = ACTION_ACCEPT, .side = !loser });
  settle (match);
}

static int
other_side (int side)
{
  return side < 0 ? side : !side;
}

void
match_swap_sides (Match *match)
{
  Position opening = { .stakes = match->opening };
  bool left_plays_on = match->plays_on[0];

  record_swap_sides (match->record);
  match_note_change_from (match, 0);
  position_swap_sides (&opening);
  match->opening = opening.stakes;
  position_swap_sides (&match->position);
  match->winner = other_side (match->winner);
  match->beaver_answerer = other_side (match->beaver_answerer);
  match->plays_on[0] = match->plays_on[1];
  match->plays_on[1] = left_plays_on;
}
