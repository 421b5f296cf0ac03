#include "search/trial.h"

#include "engine/bearoff.h"
#include "rules/stakes.h"
#include "search/random.h"
#include "search/tree.h"

typedef struct
{
  Searcher *searcher;
  const RolloutSettings *settings;
  int number;
  Random random;
  int hero; /* the side that the result is for */
  Position position;
  Terms terms;
  /* The hero's equity at the start's cube is OFFSET + SCALE times that at the present one. */
  float offset;
  float scale;
  TrialResult luck;

  /* Every roll of the present turn, once something has needed them. */
  bool expanded;
  Play plays[DISTINCT_ROLLS];
  Node worths[DISTINCT_ROLLS];
  Node mean;
} Trial;

static Place
trial_place (const Trial *trial)
{
  return (Place){ &trial->terms, &trial->position.board, trial->position.turn, 1 };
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

static void
expand (Trial *trial)
{
  Place place = trial_place (trial);

  if (trial->expanded)
    return;
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Reply reply = tree_reply (trial->searcher, &place, ROLLS[roll]);

      trial->plays[roll] = reply.candidate.play;
      trial->worths[roll] = reply.worth;
    }
  trial->mean = tree_mean (&place, trial->worths);
  trial->expanded = true;
}

static CubeValuation
judge_cube (Trial *trial, int plies)
{
  const Position *position = &trial->position;
  Node node;

  /* The 1-ply value is a by-product of measuring the luck. */
  if (plies == 1 && !board_result (&position->board))
    {
      expand (trial);
      node = trial->mean;
    }
  else
    {
      node = tree_search (trial->searcher, &trial->terms, &position->board, position->turn, plies);
    }
  return cube_valuation (&trial->terms.ladder, position->turn, node.chances, node.no_double);
}

static void
set_terms (Trial *trial)
{
  terms_init (&trial->terms, trial->searcher, &trial->position.stakes, trial->settings->cubeful, 0);
  trial->expanded = false;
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
  if (!cube_may_double (&trial->terms.ladder, 0, trial->position.turn))
    return false;

  CubeValuation cube = judge_cube (trial, trial->settings->cube_plies);
  CubeAction action = cube_action (&cube);

  if (action == CUBE_DOUBLE_TAKE || action == CUBE_DOUBLE_BEAVER)
    take_double (trial, action == CUBE_DOUBLE_BEAVER);
  if (action == CUBE_DOUBLE_PASS)
    *result = for_hero (trial, cube.value.chances, cube.double_pass);
  return action == CUBE_DOUBLE_PASS;
}

/* Any 36 trials in a row have each first and each second roll once, and 1,296 have each pair. */
static Dice
roll_dice (Trial *trial, int turn)
{
  Dice dice = random_dice (&trial->random);

  if (!trial->settings->stratified || turn > 1)
    return dice;

  Random shifts = random_stream (trial->settings->seed, UINT64_MAX - turn);
  int place = trial->number % ALL_ROLLS + turn * (trial->number / ALL_ROLLS);

  /* Steps prime to 36 spread a short rollout over high and low dice. */
  return dice_numbered ((place % ALL_ROLLS * (turn ? 11 : 17) + random_below (&shifts, ALL_ROLLS))
                        % ALL_ROLLS);
}

static Play
choose_play (Trial *trial)
{
  SearchSettings settings = search_settings_for_plies (trial->settings->play_plies);
  Place place = trial_place (trial);

  settings.cubeful = trial->settings->cubeful;
  for (int level = 0; trial->settings->play_filters && level < settings.plies; level++)
    settings.filters[level] = trial->settings->play_filters[level];
  if (settings.plies > 0)
    return search_best_play (trial->searcher, &trial->position, &settings);
  if (trial->expanded)
    return trial->plays[dice_index (trial->position.dice)];
  return tree_reply (trial->searcher, &place, trial->position.dice).candidate.play;
}

static void
play_turn (Trial *trial, int turn)
{
  Position *position = &trial->position;

  position->dice = roll_dice (trial, turn);
  if (trial->settings->variance_reduction)
    {
      expand (trial);

      const Node *rolled = &trial->worths[dice_index (position->dice)];
      TrialResult luck
          = result_add (for_hero (trial, rolled->chances, rolled->no_double[0]), -1,
                        for_hero (trial, trial->mean.chances, trial->mean.no_double[0]));

      trial->luck = result_add (trial->luck, 1, luck);
    }

  Play play = choose_play (trial);

  position->board = board_after (&position->board, &play);
  position->turn = !position->turn;
  trial->expanded = false;
}

static bool
is_settled (const Trial *trial, int turn)
{
  const Board *board = &trial->position.board;

  return board_result (board) || (trial->terms.ladder.top == 0 && bearoff_covers (board))
         || (turn > 0 && turn == trial->settings->truncation) || searcher_stopped (trial->searcher);
}

static TrialResult
play_out (Trial *trial, bool may_double_first)
{
  TrialResult result;

  for (int turn = 0; !is_settled (trial, turn); turn++)
    {
      if ((turn > 0 || may_double_first) && handle_cube (trial, &result))
        return result;
      play_turn (trial, turn);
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
  if (start->cube == START_WITH_TAKE)
    take_double (&trial, false);

  TrialResult result = play_out (&trial, start->cube == START_FREELY);

  return result_add (result, -1, trial.luck);
}
