#include "record/match.h"

#include "record/match/cursor.h"
#include "rules/stakes.h"

static Board
starting_board (const Match *match)
{
  return match->record->rules.nackgammon ? board_nackgammon () : board_start ();
}

Replay *
match_replay_alone (const Match *match, Game game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  Record alone = *match->record;

  rules_from_stakes (&alone.rules, &match->opening);
  game_state_score (&game, &match->opening);
  game.has_rules = false;
  g_ptr_array_add (games, &game);
  alone.games = games;
  return replay_new (&alone);
}

Replay *
match_try (const Match *match, guint count, const Action *action)
{
  g_autoptr (GArray) actions = g_array_new (FALSE, FALSE, sizeof (Action));
  Game trial = *match_game (match);

  g_array_append_vals (actions, trial.actions->data, count);
  g_array_append_vals (actions, action, action != NULL);
  trial.actions = actions;
  trial.result = (StatedResult){ .winner = NO_SIDE };
  return match_replay_alone (match, trial);
}

/* As in GNU Backgammon, the loser stays on turn with the offer that was accepted. */
static void
show_resignation (Match *match)
{
  Position *position = &match->position;
  const Game *game = match_game (match);
  const Action *offer = game->actions->len > 1 ? game_action (game, game->actions->len - 2) : NULL;

  if (position->turn == match->winner)
    position_set_turn (position, !match->winner);
  position->state = GAME_RESIGNED;
  position->resignation = CLAMP (offer && offer->kind == ACTION_RESIGN && offer->value
                                     ? offer->value
                                     : match->points / position->stakes.cube,
                                 1, 3);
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
  if (match->position.state == GAME_PLAYING || match->position.state == GAME_RESIGNED)
    show_resignation (match);
  stakes->score[0] = next->score[0];
  stakes->score[1] = next->score[1];
  stakes->crawford_game = next->crawford_game;
}

void
match_refresh (Match *match, bool rolled)
{
  g_autoptr (Replay) replay = match_replay_alone (match, *match_game (match));
  const ReplayedGame *game = replay_game (replay, 0);

  match->winner = match->beaver_answerer = NO_SIDE;
  match->points = match->declined = 0;
  match->resigns_out_of_turn = match->dice_ahead = false;
  if (match->action >= game->turns->len)
    {
      show_game_end (match, game, &replay->next);
      return;
    }
  match->position = replay_turn (replay, 0, match->action)->before;
  if (!rolled)
    match->position.dice = (Dice){ 0, 0 };
}

void
match_note_change_from (Match *match, guint first)
{
  g_clear_pointer (&match->replay, replay_free);
  match->changed = true;
  match->unchanged_games = MIN (match->unchanged_games, first);
}

void
match_note_change (Match *match)
{
  match_note_change_from (match, match->game);
}

void
match_note_analysis (Match *match, guint first)
{
  match_note_change_from (match, first);
  match->analysis_unsaved = true;
}

void
match_note_saved (Match *match, bool with_analysis)
{
  match->unsaved = false;
  match->analysis_unsaved = match->analysis_unsaved && !with_analysis;
}

static void
take_record (Match *match, Record *record, const Stakes *stakes)
{
  match_clear (match);
  *match
      = (Match){ .record = record, .winner = NO_SIDE, .beaver_answerer = NO_SIDE, .changed = true };
  match->position = (Position){ .board = starting_board (match), .stakes = *stakes, .turn = 1 };
}

void
match_reset (Match *match, const Stakes *stakes, const char *const names[2], bool nackgammon)
{
  Record *record = record_new (NULL);

  record_set_player (record, 0, names[0]);
  record_set_player (record, 1, names[1]);
  rules_from_stakes (&record->rules, stakes);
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
game_forget_sources (Game *game)
{
  game->source = game->result.source = (Source){ 0 };
  for (guint i = 0; i < game->actions->len; i++)
    if (game_action (game, i)->kind != ACTION_UNREADABLE)
      game_action (game, i)->source = (Source){ 0 };
}

void
action_forget_judgement (Action *action)
{
  if (!action->analysis)
    return;
  action_drop_analysis (action);
  action->play_mark = action->cube_mark = MARK_NONE;
  action->luck_mark = MARK_NO_LUCK;
}

void
match_forget_file (Match *match)
{
  match->record->format = NULL;
  for (guint i = 0; i < match->record->games->len; i++)
    game_forget_sources (record_game (match->record, i));
  match_note_change_from (match, 0);
}

void
match_clear (Match *match)
{
  g_clear_pointer (&match->replay, replay_free);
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
  return match->forgotten_games + (int) match->game + (match->winner != NO_SIDE);
}

int
match_decider (const Match *match)
{
  if (match->beaver_answerer != NO_SIDE)
    return match->beaver_answerer;
  return position_decider (&match->position);
}

Position
match_position_as_played (const Match *match)
{
  Position position = match->position;

  if (match->dice_ahead && match->action > 0)
    position.dice = (Dice){ 0, 0 };
  return position;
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
  match_refresh (match, rolled);

  /* Only the whole record tells how a game with a doubtful result ended. */
  const Replay *replay = match->replay;
  if (match->action == replayed->turns->len)
    show_game_end (match, replayed,
                   game + 1 < replay->games->len ? &replay_game (replay, game + 1)->stakes
                                                 : &replay->next);
}

Record *
match_copy_game (const Match *match)
{
  Record *copy = record_copy_games (match->record, match->game, 1);

  game_state_score (record_game (copy, 0), &match->opening);
  return copy;
}

Record *
match_copy_with (const Match *match, const Action *action)
{
  Record *copy = match_copy_game (match);
  Game *game = record_game (copy, 0);

  game_truncate (game, match->action);
  game_forget_sources (game);
  game_add (game, action_copy (action));
  return copy;
}
