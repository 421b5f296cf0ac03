#include "search/trial.h"

#include <math.h>

#include "engine/bearoff.h"
#include "rules/stakes.h"
#include "search/random.h"
#include "search/tree.h"

enum
{
  /* The first turns come again in many trials. */
  SHARED_TURNS = 2,
  SHARED_EXPANSIONS = 256,
  PLAIN_ROLLS = ALL_ROLLS - 6,
  /* No game lasts so long unless neither side can move. */
  LONGEST_TRIAL = 10000,
};

/* The luck needs only a fair guess at each roll's best play. */
static const Breadth LUCK_BREADTH = { 2, 0.01F };
static const Breadth PLAY_BREADTH = { 6, 0.09F };
/* A cube action that 0-ply finds clearer than this gets no 1-ply. */
static const float CLEAR_CUBE = 0.2F;

/* A turn that swings less than this share of the first, and less than this equity, adds about as
   much to the variance as measuring a turn's luck leaves of it. */
static const float CALM_SHARE = 0.2F;
static const float CALM_SWING = 0.03F;

/* Every roll of one turn. */
typedef struct
{
  Node mean;
  Reply replies[DISTINCT_ROLLS];
} Expansion;

struct SharedExpansion
{
  Board board;
  int side;
  Ladder ladder;
  Expansion expansion;
};

typedef struct
{
  Searcher *searcher;
  const RolloutSettings *settings;
  int number;
  Random random;
  int hero; /* the side that the result is for */
  int turn;
  Position position;
  Terms terms;
  /* The hero's equity at the start's cube is OFFSET + SCALE times that at the present one. */
  float offset;
  float scale;
  TrialResult luck;
  float calm;                 /* the swing below which a turn's luck is not measured */
  const Expansion *expansion; /* of the present turn, once something has needed it */
  Expansion own;
} Trial;

static Place
place_to_roll (const Trial *trial)
{
  return (Place){ &trial->terms, &trial->position.board, trial->position.turn, CUBE_STATE (0) };
}

static bool
is_later (const Trial *trial)
{
  return trial->settings->later_turn > 0 && trial->turn >= trial->settings->later_turn;
}

static bool
is_opening (const Trial *trial)
{
  return trial->settings->opening && trial->turn == 0;
}

/* From the side on roll's CHANCES and EQUITY. */
static TrialResult
for_hero (const Trial *trial, Chances chances, float equity)
{
  if (trial->position.turn == trial->hero)
    return (TrialResult){ chances, trial->offset + trial->scale * equity };
  return (TrialResult){ chances_swapped (chances), trial->offset - trial->scale * equity };
}

static TrialResult
result_add (TrialResult a, float weight, TrialResult b)
{
  return (TrialResult){ chances_add (a.chances, weight, b.chances), a.equity + weight * b.equity };
}

/* With all that a cube decision needs. */
static void
expand_fully (const Trial *trial, Expansion *expansion)
{
  Place place = tree_root (&trial->terms, &trial->position.board, trial->position.turn);

  expansion->mean = tree_replies (trial->searcher, &place, LAST_BREADTH, expansion->replies);
}

static const Expansion *
shared_expansion (const Trial *trial)
{
  Searcher *searcher = trial->searcher;
  const Position *position = &trial->position;
  BoardKey key = board_key (&position->board);

  if (!searcher->expansions)
    searcher->expansions = g_new0 (SharedExpansion, SHARED_EXPANSIONS);

  SharedExpansion *shared
      = &searcher->expansions[((board_key_hash (&key) >> 40) + position->stakes.cube)
                              % SHARED_EXPANSIONS];

  if (!board_equal (&shared->board, &position->board) || shared->side != position->turn
      || !ladder_equal (&shared->ladder, &trial->terms.ladder))
    {
      shared->board = position->board;
      shared->side = position->turn;
      memcpy (&shared->ladder, &trial->terms.ladder, sizeof (Ladder));
      expand_fully (trial, &shared->expansion);
    }
  return &shared->expansion;
}

/* Unless FULLY, the expansion may serve only to measure the luck. */
static const Expansion *
expand (Trial *trial, bool fully)
{
  Place place = place_to_roll (trial);

  if (trial->expansion)
    return trial->expansion;
  if (trial->turn < SHARED_TURNS)
    return trial->expansion = shared_expansion (trial);
  if (fully)
    expand_fully (trial, &trial->own);
  else
    trial->own.mean = tree_replies (trial->searcher, &place, LUCK_BREADTH, trial->own.replies);
  return trial->expansion = &trial->own;
}

static CubeValuation
judge_cube (Trial *trial, int plies)
{
  const Position *position = &trial->position;
  /* The 1-ply value comes with the measure of the luck. */
  Node node
      = plies == 1 && !board_result (&position->board)
            ? expand (trial, true)->mean
            : tree_search (trial->searcher, &trial->terms, &position->board, position->turn, plies);

  return cube_valuation (&trial->terms.ladder, position->turn, node.chances, &node.cube);
}

static void
set_terms (Trial *trial)
{
  terms_init (&trial->terms, trial->searcher, &trial->position.stakes, trial->settings->cubeful);
  trial->expansion = NULL;
}

static void
take_double (Trial *trial, bool with_beaver)
{
  const Ladder *ladder = &trial->terms.ladder;
  float win = ladder->wins[1][trial->hero][0];
  float loss = ladder->wins[1][!trial->hero][0];

  trial->offset += trial->scale * (win - loss) / 2;
  trial->scale *= (win + loss) / (with_beaver ? 1.0F : 2.0F);
  stakes_take (&trial->position.stakes, !trial->position.turn);
  if (with_beaver)
    stakes_raise (&trial->position.stakes);
  set_terms (trial);
}

/* Returns whether a pass has ended the game, and then sets RESULT. */
static bool
handle_cube (Trial *trial, TrialResult *result)
{
  if (is_opening (trial) || !cube_may_double (&trial->terms.ladder, 0, trial->position.turn))
    return false;

  int plies = is_later (trial) ? trial->settings->later_cube_plies : trial->settings->cube_plies;
  CubeValuation cube = judge_cube (trial, 0);

  if (plies > 0 && cube_is_close (&cube, CLEAR_CUBE))
    cube = judge_cube (trial, plies);

  CubeAction action = cube_action (&cube);

  if (action == CUBE_DOUBLE_TAKE || action == CUBE_DOUBLE_BEAVER)
    take_double (trial, action == CUBE_DOUBLE_BEAVER);
  if (action == CUBE_DOUBLE_PASS)
    *result = for_hero (trial, cube.value.chances, cube.double_pass);
  return action == CUBE_DOUBLE_PASS;
}

/* Any 36 trials in a row have each first and each second roll once, and 1,296 have each pair. With
   an opening roll, 30 have each first roll. */
static Dice
roll_dice (Trial *trial)
{
  int turn = trial->turn;
  int rolls = is_opening (trial) ? PLAIN_ROLLS : ALL_ROLLS;
  int number = random_below (&trial->random, rolls);

  if (trial->settings->stratified && turn <= 1)
    {
      Random shifts = random_stream (trial->settings->seed, UINT64_MAX - turn);
      int place = trial->number % rolls + turn * (trial->number / rolls);

      /* Steps prime to 30 and 36 spread a short rollout over high and low dice. */
      number = (place % rolls * (turn ? 11 : 17) + random_below (&shifts, rolls)) % rolls;
    }
  /* Every seventh number is a double. */
  return dice_numbered (is_opening (trial) ? number + 1 + number / 6 : number);
}

static Play
choose_play (Trial *trial)
{
  const RolloutSettings *rollout = trial->settings;
  SearchSettings settings = search_settings_for_plies (is_later (trial) ? rollout->later_play_plies
                                                                        : rollout->play_plies);
  Place place = place_to_roll (trial);
  const MoveFilter *filters
      = is_later (trial) ? rollout->later_play_filters : rollout->play_filters;

  settings.cubeful = rollout->cubeful
                     && !(is_later (trial) ? rollout->later_cubeless_play : rollout->cubeless_play);
  for (int level = 0; filters && level < settings.plies; level++)
    settings.filters[level] = filters[level];
  if (settings.plies > 0 || settings.cubeful != rollout->cubeful)
    return search_best_play (trial->searcher, &trial->position, &settings);
  return tree_reply (trial->searcher, &place, trial->position.dice, PLAY_BREADTH).play;
}

static TrialResult
worth_of_roll (const Trial *trial, const Node *worth)
{
  return for_hero (trial, worth->chances, worth->cube.no_double[0]);
}

static TrialResult
luck_of_roll (Trial *trial)
{
  const Expansion *expansion = expand (trial, false);
  TrialResult luck
      = worth_of_roll (trial, &expansion->replies[dice_index (trial->position.dice)].worth);

  if (!is_opening (trial))
    return result_add (luck, -1, worth_of_roll (trial, &expansion->mean));
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    if (ROLLS[roll].high != ROLLS[roll].low)
      luck = result_add (luck, -2.0F / PLAIN_ROLLS,
                         worth_of_roll (trial, &expansion->replies[roll].worth));
  return luck;
}

/* Roughly how far the next rolls can move the result. */
static float
swing_of_turn (const Trial *trial)
{
  Estimate estimate = evaluator_estimate (trial->searcher->evaluator, &trial->position.board);
  float win = estimate.chances.win;
  float gammon = estimate.chances.win_gammon + estimate.chances.lose_gammon;

  /* The tables give no volatility, but it is less than the spread of the final result. */
  if (estimate.stage == STAGE_BEAROFF)
    return sqrtf (4 * win * (1 - win) + gammon * (1 - gammon));
  return estimate_volatility (&estimate);
}

static void
play_turn (Trial *trial)
{
  Position *position = &trial->position;

  position->dice = roll_dice (trial);
  if (trial->settings->variance_reduction && swing_of_turn (trial) >= trial->calm)
    trial->luck = result_add (trial->luck, 1, luck_of_roll (trial));

  Play play = choose_play (trial);

  position->board = board_after (&position->board, &play);
  position->turn = !position->turn;
  trial->expansion = NULL;
  trial->turn++;
}

static bool
stops_at_table (TableStop stop, const Board *board)
{
  return stop == TABLE_STOP_EXACT ? bearoff_is_exact (board)
                                  : stop == TABLE_STOP_ANY && bearoff_covers (board);
}

static bool
is_settled (const Trial *trial)
{
  const Board *board = &trial->position.board;
  const RolloutSettings *settings = trial->settings;

  return board_result (board) || searcher_stopped (trial->searcher)
         || (trial->terms.ladder.top == 0 && stops_at_table (settings->table_stop, board))
         || trial->turn == (settings->truncation > 0 ? settings->truncation : LONGEST_TRIAL);
}

static TrialResult
play_out (Trial *trial, bool may_double_first)
{
  TrialResult result;

  while (!is_settled (trial))
    {
      if ((trial->turn > 0 || may_double_first) && handle_cube (trial, &result))
        return result;
      play_turn (trial);
    }

  int plies = trial->settings->truncation > 0 ? trial->settings->truncation_plies : 0;
  Valuation value = judge_cube (trial, plies).value;

  return for_hero (trial, value.chances, value.equity);
}

TrialResult
trial_play (Searcher *searcher, const TrialStart *start, const RolloutSettings *settings,
            int number)
{
  Trial trial = { .searcher = searcher,
                  .settings = settings,
                  .number = number,
                  .random = random_stream (settings->seed, number),
                  .hero = start->position.turn,
                  .position = start->position,
                  .scale = 1 };

  set_terms (&trial);
  trial.calm = MIN (CALM_SWING, CALM_SHARE * swing_of_turn (&trial));
  if (start->cube == START_WITH_TAKE)
    take_double (&trial, false);

  TrialResult result = play_out (&trial, start->cube == START_FREELY);

  return result_add (result, -1, trial.luck);
}
