#include <criterion/criterion.h>

#include "analysis/identity.h"
#include "support/matches.h"

#define SHORT_MATCH(left, last_play)                                                               \
  " 3 point match\n\n Game 1\n " left                                                              \
  " : 0    Bob : 0\n  1) 31: 8/5 6/5                 42: " last_play "\n"

static gint64
identity_of (const Record *record)
{
  g_autoptr (Replay) replay = replay_new (record);

  return record_identity (record, replay);
}

Test (identity, ignores_sides_names_and_tags)
{
  g_autoptr (Record) record = match_at_random (1, 3, "Ann", "Bob", "2024.03.31");
  g_autoptr (Record) twin = match_at_random (1, 3, "annie", "Robert", NULL);
  g_autoptr (Record) other = match_at_random (2, 3, "Ann", "Bob", "2024.03.31");

  record_swap_sides (twin);
  cr_expect_eq (identity_of (record), identity_of (twin));
  cr_expect_neq (identity_of (record), identity_of (other));
}

Test (identity, tells_very_short_matches_apart_by_their_players_too)
{
  g_autoptr (Record) record = match_of_text (SHORT_MATCH ("Ann", "8/4 6/4"));
  g_autoptr (Record) respelt = match_of_text (SHORT_MATCH ("Ann", "6/4 8/4"));
  g_autoptr (Record) other_player = match_of_text (SHORT_MATCH ("Cy", "8/4 6/4"));
  g_autoptr (Record) other_play = match_of_text (SHORT_MATCH ("Ann", "13/7"));

  record_swap_sides (respelt);
  cr_expect_eq (identity_of (record), identity_of (respelt));
  cr_expect_neq (identity_of (record), identity_of (other_player));
  cr_expect_neq (identity_of (record), identity_of (other_play));
}
