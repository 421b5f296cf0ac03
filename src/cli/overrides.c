#include "cli/overrides.h"

#include "base/error.h"
#include "base/number.h"
#include "ids/id_text.h"
#include "rules/stakes.h"
#include "study/naming.h"

enum
{
  KEEP = -1,
  LONGEST_TURNS = 4000,
};

typedef enum
{
  OWNER_KEEP,
  OWNER_PLAYER,
  OWNER_OPPONENT,
  OWNER_NOBODY,
} Owner;

struct Overrides
{
  int match_length;
  int score[2]; /* the side on roll first */
  int cube;
  int crawford;
  int jacoby;
  int beavers;
  Owner owner;
  bool score_is_away;
  char turns[LONGEST_TURNS + 1];
};

Overrides *
overrides_new (void)
{
  const Overrides none = { KEEP, { KEEP, KEEP }, KEEP, KEEP, KEEP, KEEP, OWNER_KEEP, false, "" };

  return g_memdup2 (&none, sizeof none);
}

static gboolean
read_score (const char *value, Overrides *overrides, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (value, "-:,", 2);
  int *score = overrides->score;

  overrides->score_is_away = naming_parse_away (value, score);
  if (overrides->score_is_away)
    return TRUE;
  if (g_strv_length (parts) == 2
      && number_parse_int (parts[0], 0, HIGHEST_ID_SCORE, &score[0], NULL)
      && number_parse_int (parts[1], 0, HIGHEST_ID_SCORE, &score[1], NULL))
    return TRUE;
  return error_set (error, TABLA_ERROR_USAGE,
                    "'%s' is not a score such as 2-4, or 2a-4a in points away", value);
}

static gboolean
read_cube (const char *value, int *cube, GError **error)
{
  Stakes stakes = stakes_new (0);

  if (!number_parse_int (value, 1, MAX_CUBE, cube, error))
    return FALSE;
  stakes.cube = *cube;
  return stakes_validate (&stakes, error);
}

static gboolean
read_owner (const char *value, Owner *owner, GError **error)
{
  static const char *const NAMES[][6] = {
    [OWNER_PLAYER] = { "player", "me", "mover", "roller", "on-roll" },
    [OWNER_OPPONENT] = { "opponent", "opp", "other" },
    [OWNER_NOBODY] = { "centre", "center", "centred", "centered", "none" },
  };

  for (*owner = OWNER_PLAYER; *owner <= OWNER_NOBODY; ++*owner)
    if (g_strv_contains (NAMES[*owner], value))
      return TRUE;
  return error_set (error, TABLA_ERROR_USAGE, "'%s' is not player, opponent or centre", value);
}

gboolean
overrides_read (Overrides *overrides, const char *name, const char *value, GError **error)
{
  bool on = !g_str_has_prefix (name, "no-");

  if (g_str_equal (name, "match"))
    return number_parse_int (value, 0, HIGHEST_ID_SCORE, &overrides->match_length, error);
  if (g_str_equal (name, "score"))
    return read_score (value, overrides, error);
  if (g_str_equal (name, "after"))
    return g_strlcpy (overrides->turns, value, sizeof overrides->turns) <= LONGEST_TURNS
           || error_set (error, TABLA_ERROR_LIMIT, "the turns may have at most %d characters",
                         LONGEST_TURNS);
  if (g_str_equal (name, "cube"))
    return read_cube (value, &overrides->cube, error);
  if (g_str_equal (name, "owner"))
    return read_owner (value, &overrides->owner, error);
  if (g_str_has_suffix (name, "crawford"))
    overrides->crawford = on;
  else if (g_str_has_suffix (name, "jacoby"))
    overrides->jacoby = on;
  else
    overrides->beavers = on;
  return TRUE;
}

static int
either (int given, int own)
{
  return given != KEEP ? given : own;
}

static gboolean
apply_score (const Overrides *overrides, Stakes *stakes, int turn, GError **error)
{
  int length = either (overrides->match_length, stakes->match_length);

  /* A money session's points are not a match score, nor the reverse. */
  if ((length == 0) != (stakes->match_length == 0))
    stakes->score[0] = stakes->score[1] = 0;
  stakes->match_length = length;
  stakes->score[turn] = either (overrides->score[0], stakes->score[turn]);
  stakes->score[!turn] = either (overrides->score[1], stakes->score[!turn]);
  if (overrides->score_is_away && overrides->match_length == 0)
    return error_set (error, TABLA_ERROR_USAGE, "nobody is points away in a game for money");
  if (overrides->score_is_away
      && !naming_set_away (stakes, turn, overrides->score, either (overrides->match_length, 0),
                           error))
    return FALSE;
  if (overrides->match_length != KEEP || overrides->score[0] != KEEP)
    stakes->crawford_game = stakes->crawford_game && stakes_at_match_point (stakes);
  stakes->crawford_game = either (overrides->crawford, stakes->crawford_game);
  return TRUE;
}

gboolean
overrides_advance (const Overrides *overrides, Position *position, GError **error)
{
  if (!*overrides->turns || naming_play_turns (position, overrides->turns, error))
    return TRUE;
  g_prefix_error (error, "--after: ");
  return FALSE;
}

gboolean
overrides_apply (const Overrides *overrides, Position *position, GError **error)
{
  Stakes *stakes = &position->stakes;

  if (!apply_score (overrides, stakes, position->turn, error))
    return FALSE;
  stakes->jacoby = stakes->match_length == 0 && either (overrides->jacoby, stakes->jacoby);
  stakes->beavers = stakes->match_length == 0 && either (overrides->beavers, stakes->beavers);
  stakes->cube = either (overrides->cube, stakes->cube);
  if (overrides->owner == OWNER_NOBODY || overrides->cube == 1)
    stakes->cube_owner = CUBE_CENTRED;
  if (overrides->owner == OWNER_PLAYER || overrides->owner == OWNER_OPPONENT)
    stakes->cube_owner = overrides->owner == OWNER_PLAYER ? position->turn : !position->turn;
  return position_validate_turn (position, error);
}
