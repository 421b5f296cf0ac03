#include "shell/match.h"

#include "base/error.h"
#include "rules/stakes.h"

static Stated
stated (bool on)
{
  return on ? STATED_ON : STATED_OFF;
}

static void
state_rules (RecordRules *rules, const Stakes *stakes)
{
  bool money = stakes->match_length == 0;

  rules->match_length = stakes->match_length;
  rules->cube_limit = stakes->cube_limit;
  rules->no_cube = stakes->no_cube;
  rules->crawford = money ? UNSTATED : stated (!stakes->no_crawford_rule);
  rules->jacoby = money ? stated (stakes->jacoby) : UNSTATED;
  rules->beavers = money ? stated (stakes->beavers) : UNSTATED;
}

static void
state_score (Game *game, const Stakes *stakes)
{
  game->has_score = true;
  game->score[0] = stakes->score[0];
  game->score[1] = stakes->score[1];
  game->crawford_game = stakes->match_length ? stated (stakes->crawford_game) : UNSTATED;
}

static Board
starting_board (const Match *match)
{
  return match->record->rules.nackgammon ? board_nackgammon () : board_start ();
}

/* Replays GAME alone, so that a turn costs no more in a long session than in a short one. */
static Replay *
replay_alone (const Match *match, Game game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  Record alone = *match->record;

  state_rules (&alone.rules, &match->opening);
  state_score (&game, &match->opening);
  g_ptr_array_add (games, &game);
  alone.games = games;
  return replay_new (&alone);
}

static void
show_game_end (Match *match, const ReplayedGame *game, const Stakes *next)
{
  Stakes *stakes = &match->position.stakes;

  match->position = game->last;
  match->winner = game->winner;
  match->points = game->points;
  if (game->winner == NO_SIDE)
    return;
  if (match->position.state == GAME_PLAYING)
    match->position.state = GAME_RESIGNED;
  stakes->score[0] = next->score[0];
  stakes->score[1] = next->score[1];
  stakes->crawford_game = next->crawford_game;
}

/* Works out the position at the cursor. */
static void
refresh (Match *match, bool rolled)
{
  g_autoptr (Replay) replay = replay_alone (match, *match_game (match));
  const ReplayedGame *game = replay_game (replay, 0);

  match->winner = match->beaver_answerer = NO_SIDE;
  match->points = match->declined = 0;
  if (match->action >= game->turns->len)
    {
      show_game_end (match, game, &replay->next);
      return;
    }
  match->position = replay_turn (replay, 0, match->action)->before;
  if (!rolled)
    match->position.dice = (Dice){ 0, 0 };
}

static void
forget_replay (Match *match)
{
  g_clear_pointer (&match->replay, replay_free);
}

static void
discard_future (Match *match)
{
  record_truncate (match->record, match->game + 1);
  game_truncate (match_game (match), match->action);
  forget_replay (match);
}

static void
take_record (Match *match, Record *record, const Stakes *stakes)
{
  match_clear (match);
  *match = (Match){ .record = record, .winner = NO_SIDE, .beaver_answerer = NO_SIDE };
  match->position = (Position){ .board = starting_board (match), .stakes = *stakes, .turn = 1 };
}

void
match_reset (Match *match, const Stakes *stakes, const char *const names[2], bool nackgammon)
{
  Record *record = record_new (NULL);

  record_set_player (record, 0, names[0]);
  record_set_player (record, 1, names[1]);
  state_rules (&record->rules, stakes);
  record->rules.nackgammon = nackgammon;
  take_record (match, record, stakes);
}

void
match_load (Match *match, Record *record)
{
  Stakes stakes = stakes_new (record->rules.match_length);

  take_record (match, record, &stakes);
  match_seek (match, record->games->len - 1, G_MAXUINT, true);
}

void
match_clear (Match *match)
{
  forget_replay (match);
  g_clear_pointer (&match->record, record_free);
}

const Replay *
match_replay (Match *match)
{
  if (!match->replay)
    match->replay = replay_new (match->record);
  return match->replay;
}

Game *
match_game (const Match *match)
{
  return match->record->games->len ? record_game (match->record, match->game) : NULL;
}

Action *
match_next_action (const Match *match)
{
  const Game *game = match_game (match);

  return game && match->action < game->actions->len ? game_action (game, match->action) : NULL;
}

static bool
has_decisions (const Game *game, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    if (game_action (game, i)->kind != ACTION_ROLL && game_action (game, i)->kind != ACTION_SETUP)
      return true;
  return false;
}

bool
match_has_future (const Match *match)
{
  const Game *game = match_game (match);

  return game
         && (match->game + 1 < match->record->games->len
             || has_decisions (game, match->action, game->actions->len));
}

bool
match_game_has_begun (const Match *match)
{
  return match_game (match) && has_decisions (match_game (match), 0, match->action);
}

int
match_games_finished (const Match *match)
{
  return (int) match->game + (match->winner != NO_SIDE);
}

int
match_decider (const Match *match)
{
  if (match->beaver_answerer != NO_SIDE)
    return match->beaver_answerer;
  return position_decider (&match->position);
}

void
match_seek (Match *match, guint game, guint action, bool rolled)
{
  const ReplayedGame *replayed = replay_game (match_replay (match), game);
  guint end = replayed->turns->len;

  /* An unfinished game that ends with a roll waits for the play of that roll. */
  if (end > 0 && replayed->winner == NO_SIDE
      && replay_turn (match->replay, game, end - 1)->kind == ACTION_ROLL)
    end--;
  match->game = game;
  match->action = MIN (action, end);
  match->opening = replayed->stakes;
  refresh (match, rolled);

  /* Only the whole record tells how a game with a doubtful result ended. */
  const Replay *replay = match->replay;
  if (match->action == replayed->turns->len)
    show_game_end (match, replayed,
                   game + 1 < replay->games->len ? &replay_game (replay, game + 1)->stakes
                                                 : &replay->next);
}

void
match_start_game (Match *match)
{
  match->game = (guint) match_games_finished (match);
  match->action = 0;
  match->opening = match->position.stakes;
  record_truncate (match->record, match->game);
  state_score (record_add_game (match->record), &match->opening);
  forget_replay (match);
  refresh (match, false);
}

void
match_raise_stakes (Match *match)
{
  match_game (match)->automatic_doubles++;
  forget_replay (match);
  refresh (match, false);
}

/* Whether play goes on from NOW to WANTED by no more than a roll. */
static bool
follows_by_rolling (const Position *now, const Position *wanted, bool opening)
{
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
  refresh (match, false);

  wanted.doubled = false;
  wanted.resignation = 0;
  if (!follows_by_rolling (&match->position, &wanted, match->action == 0))
    game_set_up (game, &wanted);
  else if (wanted.dice.high)
    game_add (game, (Action){ .kind = ACTION_ROLL, .side = wanted.turn, .dice = wanted.dice });
  match->action = game->actions->len - (wanted.dice.high > 0);

  /* Not replayed: while a position is put together, it may for a time be one that cannot occur. */
  wanted.state = GAME_PLAYING;
  match->position = wanted;
  match->winner = NO_SIDE;
}

void
match_set_stakes (Match *match, const Stakes *stakes)
{
  Stakes wanted = *stakes;

  state_rules (&match->record->rules, &wanted);
  forget_replay (match);
  match->position.stakes = wanted;
  if (match->position.state != GAME_PLAYING)
    return;
  match->opening = wanted;
  state_score (match_game (match), &wanted);
}

/* Tries ACTION at the cursor, on a shallow copy of the game. */
static gboolean
check_action (const Match *match, const Action *action, GError **error)
{
  g_autoptr (GArray) actions = g_array_new (FALSE, FALSE, sizeof (Action));
  Game trial = *match_game (match);

  g_array_append_vals (actions, trial.actions->data, match->action);
  g_array_append_vals (actions, action, 1);
  trial.actions = actions;
  trial.result = (StatedResult){ .winner = NO_SIDE };

  g_autoptr (Replay) replay = replay_alone (match, trial);
  if (replay_turn (replay, 0, match->action)->status == TURN_LEGAL)
    return TRUE;
  for (guint i = 0; i < replay->findings->len; i++)
    {
      const Finding *finding = replay_finding (replay, i);

      if (finding->action == (int) match->action)
        return error_set (error, TABLA_ERROR_INVALID, "%s [%s]", finding->message, finding->rule);
    }
  return error_set (error, TABLA_ERROR_INVALID, "an earlier fault hides this position");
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
  refresh (match, false);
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
    return FALSE;
  discard_future (match);
  append (match, action);
  settle (match);
  if (action.kind == ACTION_BEAVER)
    match->beaver_answerer = !action.side;
  return TRUE;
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

  record_swap_sides (match->record);
  forget_replay (match);
  position_swap_sides (&opening);
  match->opening = opening.stakes;
  position_swap_sides (&match->position);
  match->winner = other_side (match->winner);
  match->beaver_answerer = other_side (match->beaver_answerer);
}

Record *
match_copy_game (const Match *match)
{
  Record *copy = record_copy_games (match->record, match->game, 1);

  state_score (record_game (copy, 0), &match->opening);
  return copy;
}
