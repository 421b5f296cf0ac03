/* What a database says of its players, for programs. Each object also makes a row of CSV with the
   columns that are named after it. */
#pragma once

#include "analysis/mistake.h"
#include "analysis/season/dice.h"
#include "analysis/season/profile.h"
#include "base/json.h"

json_t *profile_json (const Profile *profile);
extern const char *const PROFILE_COLUMNS[];
/* Only the keys that a table of all players needs. */
json_t *profile_brief_json (const Profile *profile);

json_t *dice_tally_json (const char *player, const DiceTally *own, const DiceTally *opponents);
extern const char *const DICE_COLUMNS[];

json_t *listed_match_json (const ListedMatch *match);
extern const char *const LISTED_MATCH_COLUMNS[];

json_t *mistake_json (const Mistake *mistake);
extern const char *const MISTAKE_COLUMNS[];
