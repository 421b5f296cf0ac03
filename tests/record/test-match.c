#include <criterion/criterion.h>

#include "record/match.h"
#include "support/transcript.h"

Test (match, a_refused_resignation_stays_with_its_player_when_the_sides_swap)
{
  Match match = { 0 };

  match_load (&match, transcript_read (MATCH (5) OPENING));
  match_offer_resignation (&match, 0, 1);
  match_decline_resignation (&match);
  match_swap_sides (&match);
  cr_expect (match.plays_on[1] && !match.plays_on[0]);
  match_clear (&match);
}

/* Whether the analysis of a game in play outlasts CHANGE, which is given the stakes as they are. */
static bool
keeps_analysis (const char *sketch, void (*change) (Match *, Stakes))
{
  Match match = { 0 };

  match_load (&match, transcript_read (sketch));
  action_ensure_analysis (game_action (match_game (&match), 0));
  change (&match, match.position.stakes);

  bool kept = record_has_analysis (match.record);

  match_clear (&match);
  return kept;
}

static void
restate (Match *match, Stakes stakes)
{
  match_set_stakes (match, &stakes);
}

static void
change_score (Match *match, Stakes stakes)
{
  stakes.score[0] = 3;
  match_set_stakes (match, &stakes);
}

static void
change_length (Match *match, Stakes stakes)
{
  stakes.match_length = 7;
  match_set_stakes (match, &stakes);
}

static void
bring_in_jacoby (Match *match, Stakes stakes)
{
  stakes.jacoby = true;
  match_set_rules (match, &stakes);
}

Test (match, analysis_goes_when_the_stakes_that_it_was_made_at_change)
{
  cr_expect (keeps_analysis (MATCH (5) OPENING, restate));
  cr_expect_not (keeps_analysis (MATCH (5) OPENING, change_score));
  cr_expect_not (keeps_analysis (MATCH (5) PASSED GAME (2, 1, 0) OPENING, change_length));
  cr_expect_not (keeps_analysis (MONEY OPENING, bring_in_jacoby));
  /* The rule means nothing in a match, and a finished game keeps its own. */
  cr_expect (keeps_analysis (MATCH (5) OPENING, bring_in_jacoby));
  cr_expect (keeps_analysis (MONEY PASSED, bring_in_jacoby));
}
