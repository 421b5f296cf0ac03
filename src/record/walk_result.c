/* Who won a game, and how much. The board is believed first, then the next game's score, and last
   the stated result, whose column and points real servers get wrong. */
#include "base/text.h"
#include "record/galaxy.h"
#include "record/walk.h"

enum
{
  /* Servers write 100, or 1000 plus the points, for a game lost on time or by leaving. */
  LOWEST_CODE = 100,
  CODE_BASE = 1000,
  MAX_AUTOMATIC_FACTOR = 16,
};

/* What the next game's score says of this one. */
typedef struct
{
  int winner; /* NO_SIDE if it says nothing clear */
  int points;
} Gain;

static bool
is_last_game (const Walk *walk)
{
  return walk->in.index + 1 == walk->record->games->len;
}

static Gain
next_gain (const Walk *walk)
{
  const Game *next = is_last_game (walk) ? NULL : record_game (walk->record, walk->in.index + 1);
  const int *score = walk->in.now.stakes.score;

  if (next && next->has_score && next->number <= walk->in.game->number + 1)
    for (int side = 0; side < 2; side++)
      if (next->score[side] > score[side] && next->score[!side] == score[!side])
        return (Gain){ side, next->score[side] - score[side] };
  return (Gain){ NO_SIDE, 0 };
}

static Source
result_source (const Walk *walk)
{
  const Game *game = walk->in.game;

  if (game->result.source.line)
    return game->result.source;
  return game->actions->len ? walk_action (walk, game->actions->len - 1)->source : game->source;
}

#define REPORT(walk, severity, ...)                                                                \
  walk_report_at (walk, result_source (walk), (walk)->in.replayed->winner, severity,               \
                  rule_name (RULE_RESULT), __VA_ARGS__)

static bool
wins_match (const Stakes *stakes, int winner, int points)
{
  return stakes->match_length > 0 && points >= stakes_away (stakes, winner);
}

static bool
fits_cube (const Stakes *stakes, int points)
{
  return points == stakes_points (stakes, 1) || points == stakes_points (stakes, 2)
         || points == stakes_points (stakes, 3);
}

static bool
is_code (const Stakes *stakes, int points)
{
  return points >= LOWEST_CODE && points > 3 * stakes->cube && points != stakes->match_length;
}

static bool
is_automatic_multiple (const Stakes *stakes, int points, int worth)
{
  int factor = points / worth;

  return stakes->match_length == 0 && points % worth == 0 && factor > 1
         && factor <= MAX_AUTOMATIC_FACTOR && !(factor & (factor - 1));
}

static void
check_column (Walk *walk, const char *witness)
{
  const StatedResult *stated = &walk->in.game->result;
  int winner = walk->in.replayed->winner;

  if (stated->winner == !winner && !stated->winner_unsure && !walk_cube_unknown (walk))
    REPORT (walk, SEVERITY_WARNING, "the win is given to %s, but %s shows that %s won",
            walk_name (walk, !winner), witness, walk_name (walk, winner));
}

static void
report_automatic_doubles (Walk *walk, int points, int worth)
{
  REPORT (walk, SEVERITY_WARNING,
          "the game is scored as %d points instead of %d, which is right only after automatic "
          "doubles",
          points, worth);
  walk->automatic_doubles_seen = true;
  walk->in.replayed->points = points;
}

static void
report_wrong_points (Walk *walk, int result)
{
  static const char *const kinds[]
      = { "a passed double", "a single game", "a gammon", "a backgammon" };
  const Stakes *stakes = &walk->in.now.stakes;
  int stated = walk->in.game->result.points;
  int worth = walk->in.replayed->points;

  REPORT (walk, SEVERITY_ERROR, "wins %d point%s, but %s with the cube at %d is worth %d%s", stated,
          text_plural (stated), kinds[result], stakes->cube, worth,
          worth < result * stakes->cube ? " under the Jacoby rule" : "");
  walk->last_result_doubtful = true;
}

static bool
resigns_match (const Walk *walk)
{
  const StatedResult *stated = &walk->in.game->result;

  return stated->resigned && is_last_game (walk) && stated->winner != NO_SIDE
         && wins_match (&walk->in.now.stakes, stated->winner, stated->points);
}

/* RESULT is 1, 2 or 3 for a game played out, and 0 for a pass. */
static void
check_points (Walk *walk, int result, Gain gain)
{
  ReplayedGame *replayed = walk->in.replayed;
  const Stakes *stakes = &walk->in.now.stakes;
  int stated = walk->in.game->result.points;
  int worth = replayed->points;
  int winner = replayed->winner;
  bool doubtful = walk_cube_unknown (walk) || (result > 0 && walk->in.trust != BOARD_SOUND);

  if (stated == 0 || stated == worth)
    return;
  if (doubtful)
    replayed->points = is_code (stakes, stated) ? worth : stated;
  else if (stated < worth && stated == record_stake_limit (walk->record))
    replayed->points = stated;
  else if (is_code (stakes, stated))
    REPORT (walk, SEVERITY_WARNING, "%d is a code and not the points; the game is worth %d", stated,
            worth);
  else if (wins_match (stakes, winner, MIN (stated, worth))
           && (stated < worth || stated == stakes->match_length))
    REPORT (walk, SEVERITY_WARNING, "the game is worth %d, written as %d because it ends the match",
            worth, stated);
  else if (resigns_match (walk) && !wins_match (stakes, winner, worth))
    {
      REPORT (walk, SEVERITY_WARNING, "the game is worth %d, and then the match is resigned",
              worth);
      replayed->match_resigned = walk->in.game->result.winner == winner;
      replayed->points = replayed->match_resigned ? stated : worth;
    }
  else if (result > 0 && worth == result * stakes->cube
           && is_automatic_multiple (stakes, stated, worth)
           && (gain.points == stated || walk->automatic_doubles_seen))
    report_automatic_doubles (walk, stated, worth);
  else
    report_wrong_points (walk, result);
}

static void
settle_played_out (Walk *walk, Gain gain)
{
  ReplayedGame *replayed = walk->in.replayed;
  const Position *now = &walk->in.now;
  int result = now->state == GAME_PASSED ? 0 : board_result (&now->board);

  replayed->ending = result == 0 ? ENDING_PASSED : ENDING_BORNE_OFF;
  replayed->winner = result < 0 ? !now->turn : now->turn;
  replayed->points = stakes_points (&now->stakes, MAX (ABS (result), 1));
  check_column (walk, result == 0 ? "the pass" : "the board");
  check_points (walk, ABS (result), gain);
}

/* The only side for which the stated points end the match as the record says, or NO_SIDE. */
static int
match_ender (const Walk *walk)
{
  const StatedResult *stated = &walk->in.game->result;
  bool left_can = wins_match (&walk->in.now.stakes, 0, stated->points);

  if (!stated->ends_match || left_can == wins_match (&walk->in.now.stakes, 1, stated->points))
    return NO_SIDE;
  return left_can ? 0 : 1;
}

static int
race_leader (const Position *now)
{
  return side_pips (&now->board.mover) <= side_pips (&now->board.other) ? now->turn : !now->turn;
}

static void
settle_resigned_winner (Walk *walk, Gain gain)
{
  const StatedResult *stated = &walk->in.game->result;
  ReplayedGame *replayed = walk->in.replayed;
  bool column_tells = stated->winner != NO_SIDE && !stated->winner_unsure;
  bool points_agree
      = gain.points == stated->points || !fits_cube (&walk->in.now.stakes, stated->points);

  if (gain.winner != NO_SIDE && (!column_tells || points_agree))
    {
      replayed->winner = gain.winner;
      check_column (walk, "the next score");
    }
  else if (column_tells)
    replayed->winner = stated->winner;
  else if (walk->in.resigner != NO_SIDE)
    replayed->winner = !walk->in.resigner;
  else if (match_ender (walk) != NO_SIDE)
    replayed->winner = match_ender (walk);
  else
    {
      replayed->winner = race_leader (&walk->in.now);
      REPORT (walk, SEVERITY_WARNING,
              "the columns do not show who won; it is taken to be %s, who leads the race",
              walk_name (walk, replayed->winner));
    }
}

static int
points_for_code (const Walk *walk, int code)
{
  const Stakes *stakes = &walk->in.now.stakes;

  if (code > CODE_BASE && fits_cube (stakes, code % CODE_BASE))
    return code % CODE_BASE;
  if (stakes->match_length > 0 && is_last_game (walk))
    return MAX (stakes_away (stakes, walk->in.replayed->winner), stakes->cube);
  return stakes->cube;
}

static void
settle_resigned_points (Walk *walk, Gain gain)
{
  ReplayedGame *replayed = walk->in.replayed;
  const Stakes *stakes = &walk->in.now.stakes;
  int stated = walk->in.game->result.points;
  int gained = gain.winner == replayed->winner ? gain.points : 0;
  int offered = walk->in.resigner != NO_SIDE ? walk->in.resignation : 0;

  if (stated == 0)
    replayed->points = gained ? gained : stakes_points (stakes, MAX (offered, 1));
  else if (fits_cube (stakes, stated) || walk_cube_unknown (walk))
    replayed->points = stated;
  else if (is_code (stakes, stated))
    {
      replayed->points = gained ? gained : points_for_code (walk, stated);
      REPORT (walk, SEVERITY_WARNING, "%d is a code and not the points; the game is counted as %d",
              stated, replayed->points);
    }
  else
    {
      replayed->points = gained ? gained : stated;
      REPORT (walk, SEVERITY_WARNING, "a resignation for %d point%s with the cube at %d%s", stated,
              text_plural (stated), stakes->cube,
              wins_match (stakes, replayed->winner, stated) ? ", which ends the match" : "");
    }
}

/* An offer with no answer stands in a file, and is still open in a game that is being played. */
static bool
resignation_stands (const Walk *walk)
{
  return walk->in.resigner != NO_SIDE
         && (walk->in.now.state == GAME_RESIGNED || !is_last_game (walk)
             || result_source (walk).row);
}

static void
settle_resigned (Walk *walk, Gain gain)
{
  ReplayedGame *replayed = walk->in.replayed;
  bool said = walk->in.game->result.winner != NO_SIDE || walk->in.resigner != NO_SIDE;

  replayed->ending = walk->in.trust >= BOARD_LOST ? ENDING_UNKNOWN : ENDING_RESIGNED;
  settle_resigned_winner (walk, gain);
  settle_resigned_points (walk, gain);
  if (!said && walk->in.trust < BOARD_LOST)
    REPORT (walk, SEVERITY_WARNING, "no result is given; the next score shows a win of %d point%s",
            replayed->points, text_plural (replayed->points));
  else if (walk->in.now.doubled && walk->in.resigner == NO_SIDE && !walk->in.game->result.resigned
           && !walk_cube_unknown (walk))
    walk_report_at (walk, result_source (walk), !walk->in.now.turn, SEVERITY_WARNING,
                    rule_name (RULE_CUBE_RESPONSE), "the game ends with no answer to the double");
  walk->in.now.state = GAME_RESIGNED;
  walk->in.now.doubled = false;
}

static void
settle_by_agreement (Walk *walk)
{
  const StatedResult *stated = &walk->in.game->result;
  ReplayedGame *replayed = walk->in.replayed;

  replayed->ending = ENDING_RESIGNED;
  replayed->winner = stated->winner;
  replayed->points = stated->winner == NO_SIDE ? 0 : stated->points;
  walk->in.now.state = GAME_RESIGNED;
  walk->in.now.doubled = false;
}

static bool
is_position (const Walk *walk)
{
  return walk->in.set_up && walk->in.replayed->plays == 0;
}

static void
settle_match (Walk *walk)
{
  Replay *replay = walk->replay;
  const int *score = replay->next.score;
  int winner = walk->in.replayed->winner;

  replay->match_winner = stakes_match_winner (&replay->next);
  if (replay->match_winner != NO_SIDE || replay->next.match_length == 0 || winner == NO_SIDE)
    return;
  if (walk->in.game->result.ends_match)
    replay->match_winner = winner;
  if (walk->last_result_doubtful || walk->in.score_doubtful)
    return;
  walk_report_at (walk, result_source (walk), NO_SIDE, SEVERITY_WARNING, RULE_NAME_UNFINISHED,
                  "the %d-point match %s at %d-%d", replay->next.match_length,
                  replay->match_winner == NO_SIDE ? "stops unfinished" : "is given up", score[0],
                  score[1]);
}

void
walk_settle_result (Walk *walk)
{
  ReplayedGame *replayed = walk->in.replayed;
  const Position *now = &walk->in.now;
  Gain gain = next_gain (walk);

  walk->last_result_doubtful = walk_cube_unknown (walk);
  if (now->state == GAME_OVER || now->state == GAME_PASSED)
    settle_played_out (walk, gain);
  else if (walk->in.game->result.settled)
    settle_by_agreement (walk);
  else if (walk->in.game->result.winner != NO_SIDE || gain.winner != NO_SIDE
           || resignation_stands (walk))
    settle_resigned (walk, gain);
  else if (walk->in.trust < BOARD_LOST && !is_position (walk)
           && stakes_match_winner (&now->stakes) == NO_SIDE)
    walk_report_at (walk, result_source (walk), NO_SIDE, SEVERITY_WARNING, RULE_NAME_UNFINISHED,
                    "the game stops before its end");

  /* gnubg counts automatic doubles in the score and nowhere else. */
  if (replayed->winner != NO_SIDE && gain.winner == replayed->winner && !walk->last_result_doubtful
      && replayed->points > 0
      && is_automatic_multiple (&now->stakes, gain.points, replayed->points))
    report_automatic_doubles (walk, gain.points, replayed->points);

  walk->replay->next = replayed->stakes;
  walk_take_rules (walk, walk->in.index + 1, &walk->replay->next);
  if (replayed->winner != NO_SIDE && replayed->points > 0)
    stakes_next_game (&walk->replay->next, replayed->winner, replayed->points);
  walk->replay->next.cube = 1;
  if (is_last_game (walk))
    settle_match (walk);
}
