#include "analysis/phase.h"

#include <string.h>

enum
{
  BAR_POINT = 7,
  ATTACK_ZONE = 11,       /* the highest point from which a checker bears on a blitz */
  BLITZ_CHECKERS = 8,     /* in the zone */
  OPENING_PIPS = 135,     /* what is left after about four rolls */
  BACK_GAME_DEFICIT = 40, /* in pips */
  ESCAPED = 16,           /* a side with nothing above this point has got its back checkers out */
};

/* The opponent's home board, as a side counts. */
#define POINTS_FAR_HOME points_opposite (POINTS_HOME)

static int
count_points (PointSet set)
{
  return __builtin_popcount (set);
}

static PointSet
made_points (const Side *side)
{
  return side_points_with (side, 2) & POINTS_BOARD;
}

static PointSet
anchors (const Side *side)
{
  return made_points (side) & (POINTS_FAR_HOME | POINT (point_opposite (BAR_POINT)));
}

static bool
is_undeveloped (const Side *side)
{
  return side_pips (side) >= OPENING_PIPS && count_points (made_points (side) & POINTS_HOME) <= 2;
}

static bool
plays_back_game (const Side *side, const Side *other)
{
  return count_points (anchors (side) & POINTS_FAR_HOME) >= 2
         && side_pips (side) >= side_pips (other) + BACK_GAME_DEFICIT;
}

/* The top points of SIDE's runs of LENGTH points that have one of OTHER's checkers behind them. */
static PointSet
primes (const Side *side, const Side *other, int length)
{
  int last_checker = point_opposite (points_highest (side_occupied (other)));
  PointSet tops = made_points (side) & ~(POINT (last_checker + 1) - 1);

  for (int i = 1; i < length; i++)
    tops &= tops << 1;
  return tops;
}

/* Five in a row that reach out of the home board: inside it, that is an attack being finished. */
static bool
has_long_prime (const Side *side, const Side *other)
{
  return primes (side, other, 5) >= POINT (BAR_POINT);
}

static bool
has_short_prime (const Side *side, const Side *other)
{
  return primes (side, other, 4) != 0;
}

static bool
is_blitzing (const Side *side, const Side *other)
{
  int in_zone = 0;

  for (int point = 1; point <= ATTACK_ZONE; point++)
    in_zone += side->on[point];
  return other->on[BAR] > 0 && !anchors (other) && side->on[OFF] == 0 && in_zone >= BLITZ_CHECKERS
         && count_points (made_points (side) & POINTS_HOME) >= 3;
}

static bool
is_holding (const Side *side, const Side *other)
{
  return anchors (side) && points_highest (side_occupied (other)) <= ESCAPED;
}

/* Against stragglers: an anchor would make it a holding game. */
static bool
is_bearing_off (const Side *side, const Side *other)
{
  return side->on[OFF] > 0 && !(side_occupied (side) & ~POINTS_HOME) && !anchors (other);
}

static bool
either_side (bool (*test) (const Side *, const Side *), const Board *board)
{
  return test (&board->mover, &board->other) || test (&board->other, &board->mover);
}

Phase
phase_of (const Board *board)
{
  if (!board_has_contact (board))
    return side_occupied (&board->mover) & ~POINTS_HOME ? PHASE_RACE : PHASE_BEAR_OFF;
  if (either_side (is_bearing_off, board))
    return PHASE_BEAR_OFF;
  if (either_side (plays_back_game, board))
    return PHASE_BACK_GAME;
  if (either_side (has_long_prime, board))
    return PHASE_PRIME;
  if (either_side (is_blitzing, board))
    return PHASE_BLITZ;
  if (either_side (is_holding, board))
    return PHASE_HOLDING_GAME;
  if (either_side (has_short_prime, board))
    return PHASE_PRIME;
  if (is_undeveloped (&board->mover) && is_undeveloped (&board->other))
    return PHASE_OPENING;
  return PHASE_MIDDLE_GAME;
}

static const struct
{
  const char *name;
  const char *label;
} WORDS[PHASES] = {
  [PHASE_OPENING] = { "opening", "opening" },
  [PHASE_MIDDLE_GAME] = { "middle-game", "middle game" },
  [PHASE_BLITZ] = { "blitz", "blitz" },
  [PHASE_PRIME] = { "prime", "prime" },
  [PHASE_HOLDING_GAME] = { "holding-game", "holding game" },
  [PHASE_BACK_GAME] = { "back-game", "back game" },
  [PHASE_RACE] = { "race", "race" },
  [PHASE_BEAR_OFF] = { "bear-off", "bear-off" },
};

const char *
phase_name (Phase phase)
{
  return WORDS[phase].name;
}

const char *
phase_label (Phase phase)
{
  return WORDS[phase].label;
}

bool
phase_parse (const char *name, Phase *phase)
{
  for (Phase each = 0; each < PHASES; each++)
    if (strcmp (name, WORDS[each].name) == 0)
      {
        *phase = each;
        return true;
      }
  return false;
}

static bool
is_shut_out (const Side *side, const Side *other)
{
  return side->on[BAR] > 0 && (side_points_with (other, 2) & POINTS_HOME) == POINTS_HOME;
}

bool
phase_is_deadlocked (const Board *board)
{
  return is_shut_out (&board->mover, &board->other) && is_shut_out (&board->other, &board->mover);
}
