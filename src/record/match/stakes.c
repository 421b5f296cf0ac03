/* Changing the score and the rules. A finished game keeps the rules that it was played by. */
#include "record/match/cursor.h"

static void
copy_rules (Stakes *to, const Stakes *from)
{
  to->jacoby = from->jacoby;
  to->beavers = from->beavers;
  to->no_cube = from->no_cube;
  to->no_crawford_rule = from->no_crawford_rule;
}

static bool
same_rules (const Stakes *a, const Stakes *b)
{
  return a->jacoby == b->jacoby && a->beavers == b->beavers && a->no_cube == b->no_cube
         && a->no_crawford_rule == b->no_crawford_rule;
}

/* For drop_outdated_analysis, before a change. NULL if there is no analysis to go out of date. */
static Replay *
replay_if_analysed (const Match *match)
{
  return record_has_analysis (match->record) ? replay_new (match->record) : NULL;
}

/* From the cursor's game on, wherever the stakes are no longer those in OLD. There, that game has
   the index FIRST. */
static void
drop_outdated_analysis (Match *match, const Replay *old, guint first)
{
  for (guint g = match->game; old && g < match->record->games->len; g++)
    {
      const Game *game = record_game (match->record, g);
      Position was = { .stakes = replay_game (old, first + g - match->game)->stakes };
      Position now = { .stakes = replay_game (match_replay (match), g)->stakes };

      for (guint i = 0; i < game->actions->len && !position_equal (&was, &now); i++)
        action_forget_judgement (game_action (game, i));
    }
}

/* Makes the rules of the cursor's game the record's. Other games keep theirs as their own. */
static void
adopt_rules (Match *match)
{
  const Replay *replay = match_replay (match);

  for (guint i = 0; i < match->record->games->len; i++)
    {
      const ReplayedGame *replayed = replay_game (replay, i);
      Game *game = record_game (match->record, i);
      bool goes_on = i == match->game && replayed->winner == NO_SIDE;

      game->has_rules = !goes_on && !same_rules (&replayed->stakes, &match->opening);
      game->rules = match->record->rules;
      rules_from_stakes (&game->rules, &replayed->stakes);
    }
  rules_from_stakes (&match->record->rules, &match->opening);
  match->rules_pending = false;
  match_note_change_from (match, 0);
}

/* The cursor's game is from now on one at the score and rules of OPENING. */
static void
restate_game (Match *match)
{
  g_autoptr (Replay) old = replay_if_analysed (match);

  game_state_score (match_game (match), &match->opening);
  adopt_rules (match);
  drop_outdated_analysis (match, old, match->game);
}

void
match_reopen_game (Match *match)
{
  bool for_later = match->rules_pending && !same_rules (&match->wanted_rules, &match->opening);

  if (!match_game (match)->has_rules && (!match->rules_pending || for_later))
    return;
  restate_game (match);
  match->rules_pending = for_later;
}

void
match_forget_earlier_games (Match *match)
{
  if (match->game == 0)
    return;
  g_ptr_array_remove_range (match->record->games, 0, match->game);
  match->forgotten_games += (int) match->game;
  match->game = 0;
  match_note_change (match);
}

void
match_start_game (Match *match)
{
  Stakes stakes = match->position.stakes;
  bool other_length = stakes.match_length != match->record->rules.match_length;

  if (match->rules_pending && !other_length)
    copy_rules (&stakes, &match->wanted_rules);
  stakes.crawford_game = stakes.crawford_game && !stakes.no_crawford_rule;

  bool other_rules = other_length || !same_rules (&stakes, &match->opening) || match->rules_pending
                     || (match_game (match) && match_game (match)->has_rules);
  match->game += match->winner != NO_SIDE;
  match->action = 0;
  match->plays_on[0] = match->plays_on[1] = false;
  match->opening = stakes;
  record_truncate (match->record, match->game);
  game_state_score (record_add_game (match->record), &stakes);
  match_note_change (match);
  if (other_length)
    match_forget_earlier_games (match);
  if (other_rules)
    adopt_rules (match);
  match_refresh (match, false);
}

void
match_set_rules (Match *match, const Stakes *rules)
{
  bool playing = match->position.state == GAME_PLAYING;

  if (same_rules (rules, &match->position.stakes) && !match->rules_pending)
    return;
  copy_rules (&match->position.stakes, rules);
  match->position.stakes.crawford_game &= !rules->no_crawford_rule;
  match->wanted_rules = *rules;
  match->rules_pending = true;
  match_note_change (match);
  if (!playing)
    return;
  copy_rules (&match->opening, rules);
  match->opening.crawford_game = match->position.stakes.crawford_game;
  if (replay_game (match_replay (match), match->game)->winner == NO_SIDE)
    restate_game (match);
}

void
match_set_stakes (Match *match, const Stakes *stakes)
{
  bool other_length = stakes->match_length != match->record->rules.match_length;
  bool other_rules = !same_rules (stakes, &match->position.stakes);

  match->position.stakes = *stakes;
  match_note_change (match);
  if (match->position.state != GAME_PLAYING)
    return;

  g_autoptr (Replay) old = replay_if_analysed (match);
  guint first = match->game;

  match->opening = *stakes;
  game_state_score (match_game (match), stakes);
  if (other_length)
    {
      record_truncate (match->record, match->game + 1);
      match_forget_earlier_games (match);
      match_game (match)->has_rules = false;
      rules_from_stakes (&match->record->rules, stakes);
    }
  if (other_length || other_rules)
    adopt_rules (match);
  drop_outdated_analysis (match, old, first);
}
