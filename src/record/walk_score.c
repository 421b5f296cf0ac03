/* The score at which a game starts, and whether it is the Crawford game. */
#include "record/walk.h"

enum
{
  ABSURD_LENGTH = 1000,
};

static bool
turns_cube (const Game *game)
{
  for (guint i = 0; i < game->actions->len; i++)
    if (game_action (game, i)->kind == ACTION_SETUP && game_action (game, i)->value > 1)
      return true;
  return game_has (game, ACTION_DOUBLE);
}

/* Whether the next game's score follows from SCORE by this game's stated result. */
static bool
next_score_follows (const Walk *walk, const int score[2])
{
  const StatedResult *result = &walk->in.game->result;

  if (walk->in.index + 1 == walk->record->games->len || result->winner == NO_SIDE)
    return false;

  const Game *next = record_game (walk->record, walk->in.index + 1);
  int winner = result->winner;

  return next->has_score && next->score[!winner] == score[!winner]
         && next->score[winner] - score[winner] == result->points;
}

static void
check_first_score (Walk *walk)
{
  const Game *game = walk->in.game;

  if (walk->record->rules.length_absurd || walk->record->rules.match_length >= ABSURD_LENGTH)
    walk_report_at (
        walk, game->source, NO_SIDE, SEVERITY_WARNING, rule_name (RULE_SCORE),
        "the match length is more points than any match has%s; --match N gives the real one",
        walk->record->rules.length_absurd ? ", so this is read as money play" : "");
  else if (walk->record->rules.length_unstated && game->has_score)
    walk_report_at (walk, game->source, NO_SIDE, SEVERITY_WARNING, rule_name (RULE_SCORE),
                    "no line gives the match length, so this is read as money play");
  else if ((game->score[0] || game->score[1]) && game_has (game, ACTION_PLAY))
    walk_report_at (walk, game->source, NO_SIDE, SEVERITY_WARNING, rule_name (RULE_SCORE),
                    "the record starts at %d-%d, after play had begun", game->score[0],
                    game->score[1]);
}

static bool
follows_missing_game (const Walk *walk)
{
  return walk->in.index > 0
         && walk->in.game->number > record_game (walk->record, walk->in.index - 1)->number + 1;
}

/* Reports a score that is not EXPECTED. False if the games after it show that it is a slip. */
static bool
check_jump (Walk *walk, const int expected[2])
{
  const Game *game = walk->in.game;
  const Game *before = record_game (walk->record, walk->in.index - 1);
  bool rises = game->score[0] >= expected[0] && game->score[1] >= expected[1];

  if (walk->last_result_doubtful)
    return true;
  if (follows_missing_game (walk) && rises)
    {
      walk_report_at (walk, game->source, NO_SIDE, SEVERITY_WARNING, rule_name (RULE_SCORE),
                      "the game numbers jump from %d to %d, and the score from %d-%d to %d-%d",
                      before->number, game->number, expected[0], expected[1], game->score[0],
                      game->score[1]);
      return true;
    }
  walk_report_at (walk, game->source, NO_SIDE, SEVERITY_ERROR, rule_name (RULE_SCORE),
                  "the game starts at %d-%d, but the last one left the score at %d-%d",
                  game->score[0], game->score[1], expected[0], expected[1]);
  walk->in.score_doubtful = !next_score_follows (walk, game->score);
  return !next_score_follows (walk, expected);
}

/* Where the game before is not known, a game at match point with no double is likely the one. */
static bool
guess_crawford (const Walk *walk, const Stakes *stakes, bool passed)
{
  const Game *game = walk->in.game;

  if (stakes->no_crawford_rule || !stakes_at_match_point (stakes)
      || stakes->score[0] == stakes->score[1])
    return false;
  if (game->crawford_game != UNSTATED)
    return game->crawford_game == STATED_ON;
  return !passed && !turns_cube (game);
}

static void
take_written_score (Walk *walk, Stakes *stakes)
{
  bool crawford_passed
      = stakes_post_crawford (stakes) || (stakes->crawford_game && follows_missing_game (walk));

  stakes->score[0] = walk->in.game->score[0];
  stakes->score[1] = walk->in.game->score[1];
  stakes->crawford_game = guess_crawford (walk, stakes, crawford_passed);
}

static void
check_match_goes_on (Walk *walk, const Stakes *stakes)
{
  const Game *game = walk->in.game;
  int winner = stakes_match_winner (stakes);

  if (winner == NO_SIDE || walk->match_end_reported || walk->in.score_doubtful)
    return;

  bool played = game_has (game, ACTION_PLAY);

  walk_report_at (walk, game->source, NO_SIDE, played ? SEVERITY_ERROR : SEVERITY_WARNING,
                  rule_name (RULE_AFTER_END), "%s, but %s has already won the %d-point match %d-%d",
                  played ? "another game is played" : "an empty game follows",
                  walk_name (walk, winner), stakes->match_length, stakes->score[winner],
                  stakes->score[!winner]);
  walk->match_end_reported = played;
}

void
walk_start_score (Walk *walk)
{
  const Game *game = walk->in.game;
  Stakes stakes = walk->replay->next;
  bool differs = game->score[0] != stakes.score[0] || game->score[1] != stakes.score[1];

  if (walk->in.index == 0)
    {
      check_first_score (walk);
      take_written_score (walk, &stakes);
    }
  else if (game->has_score && differs)
    {
      if (check_jump (walk, stakes.score))
        take_written_score (walk, &stakes);
      else
        walk->in.score_doubtful = false;
    }
  check_match_goes_on (walk, &stakes);
  for (int i = 0; i < game->automatic_doubles && stakes.cube < MAX_CUBE; i++)
    stakes_raise (&stakes);
  walk->in.now.stakes = stakes;
  walk->in.replayed->stakes = stakes;
}
