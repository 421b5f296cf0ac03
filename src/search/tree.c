#include "search/tree.h"

#include "engine/outcomes.h"
#include "search/random.h"

const Breadth LAST_BREADTH = { 3, 0.024F };
static const Breadth INNER_BREADTH = { 8, 0.12F };
/* The ranker errs less in a calm position, so its margin follows the volatility. */
static const float MEAN_VOLATILITY = 0.2F;
static const float LEAST_STRETCH = 0.25F;
static const float MOST_STRETCH = 2;
/* Breaks ties between plays that all lead to a cash, which other cube states can tell apart. */
static const float CUBELESS_TIE_BREAK = 0.02F;
/* A play that is so far behind without the cube does not catch up with it. */
static const float CUBELESS_REACH = 0.03F;
/* For cube_states_with_doubles. Above the leaves, the search may yet change the chances. */
static const float LEAF_DOUBLE_MARGIN = 0.02F;
static const float INNER_DOUBLE_MARGIN = 0.12F;

Place
tree_root (const Terms *terms, const Board *board, int side)
{
  return (Place){ terms, board, side, cube_states_of_decision (&terms->ladder, side) };
}

/* Roughly normal, and always the same for one board. */
static Chances
with_noise (Chances chances, const Board *board, const Terms *terms)
{
  BoardKey key = board_key (board);
  Random random = { board_key_hash (&key) ^ terms->noise_seed };
  float sum = -1.5F;

  if (board_result (board))
    return chances;
  for (int i = 0; i < 3; i++)
    sum += random_fraction (&random);
  chances.win += 2 * sum * terms->noise;
  return outcomes_make_consistent (chances);
}

/* With a MARGIN of zero or more, the side's likely doubles join the place's states. */
static Node
estimate_leaf (const Place *place, const Estimate *estimate, float margin)
{
  const Terms *terms = place->terms;
  CubeStates states = place->states;
  CubeView view;
  Node node;

  node.chances
      = terms->noise > 0 ? with_noise (estimate->chances, place->board, terms) : estimate->chances;
  if (terms->ladder.top == 0 && !terms->ladder.jacoby)
    {
      node.cube.states = states;
      node.cube.no_double[0] = ladder_cubeless (&terms->ladder, 0, place->side, node.chances);
      return node;
    }
  cube_view_init (&view, &terms->ladder, place->side, node.chances, states);
  if (margin >= 0)
    states = cube_states_with_doubles (&view, states, estimate_volatility (estimate), margin);
  cube_estimate (terms->model, &view, place->board, estimate, states, &node.cube);
  return node;
}

Node
tree_leaf (const Place *place, const Estimate *estimate)
{
  return estimate_leaf (place, estimate, -1);
}

/* What CHILD, after the opponent's cube decision, is worth to the side that played to it. */
static Node
worth_of_child (const Place *place, const Node *child)
{
  Node worth = { .chances = chances_swapped (child->chances), .cube.states = place->states };

  FOR_CUBE_STATES (state, place->states)
    worth.cube.no_double[state]
        = -cube_decide (&place->terms->ladder, state, !place->side, &child->cube);
  return worth;
}

Node
tree_worth (const Place *place, const Candidate *candidate)
{
  Place after = { place->terms, &candidate->after, !place->side, place->states };
  Node child = estimate_leaf (&after, &candidate->estimate, LEAF_DOUBLE_MARGIN);

  return worth_of_child (place, &child);
}

/* For the side that makes the play, with the cube left at LEVEL. */
static float
cubeless_after (const Place *place, const Candidate *candidate, int level)
{
  const Ladder *ladder = &place->terms->ladder;

  return -ladder_cubeless (ladder, level, !place->side, candidate->estimate.chances)
         * ladder->per_stake[level];
}

/* Bit N: candidate N is near the best with the cube as it is, or once it has been turned. */
static uint32_t
within_reach (const Place *place, const Candidate *candidates, int count)
{
  const Ladder *ladder = &place->terms->ladder;
  uint32_t near = 0;

  if (count == 1 || place->terms->noise > 0)
    return UINT32_MAX >> (MAX_BREADTH - count);
  for (int level = 0; level <= (!ladder->money && ladder->top > 0); level++)
    {
      float equities[MAX_BREADTH];
      float best = -G_MAXFLOAT;

      for (int i = 0; i < count; i++)
        {
          equities[i] = cubeless_after (place, &candidates[i], level);
          best = MAX (best, equities[i]);
        }
      for (int i = 0; i < count; i++)
        near |= (uint32_t) (equities[i] >= best - CUBELESS_REACH) << i;
    }
  return near;
}

/* Also gives the best's OWN worth, where that is not NULL. */
static int
choose (const Place *place, const Candidate *candidates, int count, Node *worth, Node *own)
{
  const Ladder *ladder = &place->terms->ladder;
  int first = __builtin_ctz (place->states);
  float highest = -G_MAXFLOAT;
  int best = -1;

  for (uint32_t rest = within_reach (place, candidates, count); rest; rest &= rest - 1)
    {
      int i = __builtin_ctz (rest);
      Node node = tree_worth (place, &candidates[i]);
      float merit = node.cube.no_double[first]
                    + CUBELESS_TIE_BREAK * ladder_cubeless (ladder, 0, place->side, node.chances);

      if (best < 0)
        *worth = node;
      FOR_CUBE_STATES (state, place->states)
        worth->cube.no_double[state]
            = MAX (worth->cube.no_double[state], node.cube.no_double[state]);
      if (best < 0 || merit > highest)
        {
          best = i;
          highest = merit;
          worth->chances = node.chances;
          if (own)
            *own = node;
        }
    }
  g_assert (best >= 0);
  return best;
}

int
tree_choose (const Place *place, const Candidate *candidates, int count, Node *worth)
{
  return choose (place, candidates, count, worth, NULL);
}

static Breadth
stretched (Searcher *searcher, const Board *board, Breadth breadth)
{
  Estimate estimate = evaluator_estimate (searcher->evaluator, board);
  float stretch = estimate_volatility (&estimate) / MEAN_VOLATILITY;

  if (estimate.stage != STAGE_BEAROFF)
    breadth.margin *= CLAMP (stretch, LEAST_STRETCH, MOST_STRETCH);
  return breadth;
}

Reply
tree_reply (Searcher *searcher, const Place *place, Dice dice, Breadth breadth)
{
  Candidate candidates[MAX_BREADTH];
  int count = evaluator_shortlist (searcher->evaluator, place->board, dice,
                                   &place->terms->scoring[place->side],
                                   stretched (searcher, place->board, breadth), candidates);
  Reply reply;

  reply.play = candidates[tree_choose (place, candidates, count, &reply.worth)].play;
  return reply;
}

Node
tree_replies (Searcher *searcher, const Place *place, Breadth breadth,
              Reply replies[DISTINCT_ROLLS])
{
  enum
  {
    MOST = 8
  };
  Candidate candidates[DISTINCT_ROLLS * MOST];
  int first[DISTINCT_ROLLS + 1];

  g_assert (breadth.most <= MOST);
  evaluator_shortlist_rolls (searcher->evaluator, place->board, &place->terms->scoring[place->side],
                             stretched (searcher, place->board, breadth), candidates, first);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Candidate *own = candidates + first[roll];

      replies[roll].play
          = own[tree_choose (place, own, first[roll + 1] - first[roll], &replies[roll].worth)].play;
    }
  return tree_mean (replies);
}

Node
tree_mean (const Reply replies[DISTINCT_ROLLS])
{
  Node sum = { .cube.states = replies[0].worth.cube.states };

  /* Whole weights and one division keep a certainty exactly 1. */
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Node *worth = &replies[roll].worth;
      float ways = (float) dice_ways (ROLLS[roll]);

      sum.chances = chances_add (sum.chances, ways, worth->chances);
      for (int state = 0; state < CUBE_STATES; state++)
        sum.cube.no_double[state] += ways * worth->cube.no_double[state];
    }
  for (int state = 0; state < CUBE_STATES; state++)
    sum.cube.no_double[state] /= ALL_ROLLS;
  sum.chances = outcomes_make_consistent (
      (Chances){ sum.chances.win / ALL_ROLLS, sum.chances.win_gammon / ALL_ROLLS,
                 sum.chances.win_backgammon / ALL_ROLLS, sum.chances.lose_gammon / ALL_ROLLS,
                 sum.chances.lose_backgammon / ALL_ROLLS });
  return sum;
}

static Node
search_candidate (Searcher *searcher, const Place *place, const Candidate *candidate, int plies)
{
  if (board_result (&candidate->after) || searcher_stopped (searcher))
    return tree_worth (place, candidate);

  Place after = { place->terms, &candidate->after, !place->side, place->states };
  CubeView view;

  cube_view_init (&view, &place->terms->ladder, after.side, candidate->estimate.chances,
                  after.states);
  after.states = cube_states_with_doubles (
      &view, after.states, estimate_volatility (&candidate->estimate), INNER_DOUBLE_MARGIN);

  Reply replies[DISTINCT_ROLLS];
  Node child = tree_look_ahead (searcher, &after, plies, replies);

  return worth_of_child (place, &child);
}

static Reply
search_roll (Searcher *searcher, const Place *place, Dice dice, int plies)
{
  Candidate candidates[MAX_BREADTH];
  int count = evaluator_shortlist (searcher->evaluator, place->board, dice,
                                   &place->terms->scoring[place->side], INNER_BREADTH, candidates);
  Node most;
  Node own;
  int best = choose (place, candidates, count, &most, &own);
  Node worth = search_candidate (searcher, place, &candidates[best], plies - 1);

  /* Other states may want another play. Its deep value would cost as much again, so it is credited
     with what it gains at 0-ply. */
  FOR_CUBE_STATES (state, place->states & (place->states - 1))
    worth.cube.no_double[state] += most.cube.no_double[state] - own.cube.no_double[state];
  return (Reply){ candidates[best].play, worth };
}

typedef struct
{
  Searcher *searcher;
  const Place *place;
  int plies;
  Reply *replies;
} Fan;

static void
search_fan_roll (void *data, int roll, int member)
{
  Fan *fan = data;

  fan->replies[roll]
      = search_roll (searcher_member (fan->searcher, member), fan->place, ROLLS[roll], fan->plies);
}

Node
tree_look_ahead (Searcher *searcher, const Place *place, int plies, Reply replies[DISTINCT_ROLLS])
{
  /* One ply is quicker than waking a thread. */
  if (plies == 1)
    return tree_replies (searcher_member (searcher, 0), place, LAST_BREADTH, replies);
  crew_run (searcher->crew, 0, DISTINCT_ROLLS, search_fan_roll,
            &(Fan){ searcher, place, plies, replies });
  return tree_mean (replies);
}

static const Node *
recall (Searcher *searcher, const Place *place, int plies)
{
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): terms_init clears the padding. */
  if (memcmp (&searcher->terms, place->terms, sizeof (Terms)) != 0)
    {
      memcpy (&searcher->terms, place->terms, sizeof (Terms));
      searcher->roots_added = 0;
    }
  for (unsigned i = 0; i < MIN (searcher->roots_added, REMEMBERED_ROOTS); i++)
    {
      const Root *root = &searcher->roots[i];

      if (root->plies == plies && root->side == place->side
          && board_equal (&root->board, place->board))
        return &root->node;
    }
  return NULL;
}

Node
tree_search (Searcher *searcher, const Terms *terms, const Board *board, int side, int plies)
{
  Place place = tree_root (terms, board, side);

  if (plies == 0 || board_result (board))
    {
      Estimate estimate = evaluator_estimate (searcher->evaluator, board);

      return tree_leaf (&place, &estimate);
    }

  const Node *known = recall (searcher, &place, plies);

  if (known)
    return *known;

  Reply replies[DISTINCT_ROLLS];
  Node node = tree_look_ahead (searcher, &place, plies, replies);

  if (!searcher_stopped (searcher))
    searcher->roots[searcher->roots_added++ % REMEMBERED_ROOTS]
        = (Root){ *board, side, plies, node };
  return node;
}
