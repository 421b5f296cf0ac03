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
