#include "search/tree.h"

#include "engine/outcomes.h"
#include "search/random.h"

/* Nearly all the work is in the last ply, so the others can afford to look at more plays. */
static const Breadth LAST_BREADTH = { 4, 0.06F };
static const Breadth INNER_BREADTH = { 8, 0.12F };
/* Breaks ties between plays that all lead to a cash, which other cube states can tell apart. */
static const float CUBELESS_TIE_BREAK = 0.02F;

static int
states_at (const Place *place)
{
  return cube_states_within (&place->terms->ladder, place->doubles);
}

static Place
place_after (const Place *place, const Board *after)
{
  return (Place){ place->terms, after, !place->side, place->doubles + 1 };
}

/* Roughly normal, and always the same for one board. */
static Chances
with_noise (Chances chances, const Board *board, float noise)
{
  BoardKey key = board_key (board);
  Random random = { board_key_hash (&key) };
  float sum = -1.5F;

  if (board_result (board))
    return chances;
  for (int i = 0; i < 3; i++)
    sum += random_fraction (&random);
  chances.win += 2 * sum * noise;
  return outcomes_make_consistent (chances);
}

Node
tree_leaf (const Place *place, const Estimate *estimate)
{
  Estimate seen = *estimate;
  Node node = { 0 };

  if (place->terms->noise > 0)
    seen.chances = with_noise (seen.chances, place->board, place->terms->noise);
  node.chances = seen.chances;
  cube_estimate (&place->terms->ladder, place->side, place->board, &seen, states_at (place),
                 node.no_double);
  return node;
}

/* What CHILD, after the opponent's cube decision, is worth to the side that played to it. */
static Node
worth_of_child (const Place *place, const Node *child)
{
  Node worth = { .chances = chances_swapped (child->chances) };

  for (int state = 0; state < states_at (place); state++)
    worth.no_double[state]
        = -cube_decide (&place->terms->ladder, state, !place->side, child->no_double);
  return worth;
}

static Node
worth_of_candidate (const Place *place, const Candidate *candidate)
{
  Place after = place_after (place, &candidate->after);
  Node child = tree_leaf (&after, &candidate->estimate);

  return worth_of_child (place, &child);
}

static float
merit (const Place *place, const Node *worth, int state)
{
  return worth->no_double[state]
         + CUBELESS_TIE_BREAK
               * ladder_cubeless (&place->terms->ladder, cube_state_level (state), place->side,
                                  worth->chances);
}

static int
best_for_state (const Place *place, const Node *worths, int count, int state)
{
  int best = 0;

  for (int i = 1; i < count; i++)
    if (merit (place, &worths[i], state) > merit (place, &worths[best], state))
      best = i;
  return best;
}

/* Each cube state gets the play that suits it. */
static void
keep_better_equities (const Place *place, Node *worth, const Node *other)
{
  for (int state = 0; state < states_at (place); state++)
    worth->no_double[state] = MAX (worth->no_double[state], other->no_double[state]);
}

static int
shortlist (Searcher *searcher, const Place *place, Dice dice, Breadth breadth,
           Candidate *candidates, Node *worths)
{
  int count = evaluator_shortlist (searcher->evaluator, place->board, dice,
                                   &place->terms->scoring[place->side], breadth, candidates);

  g_assert (count > 0);
  for (int i = 0; i < count; i++)
    worths[i] = worth_of_candidate (place, &candidates[i]);
  return count;
}

Reply
tree_reply (Searcher *searcher, const Place *place, Dice dice)
{
  Candidate candidates[MAX_BREADTH];
  Node worths[MAX_BREADTH];
  int count = shortlist (searcher, place, dice, LAST_BREADTH, candidates, worths);
  int best = best_for_state (place, worths, count, 0);
  Reply reply = { candidates[best], worths[best] };

  for (int i = 0; i < count; i++)
    keep_better_equities (place, &reply.worth, &worths[i]);
  return reply;
}

Node
tree_mean (const Place *place, const Node nodes[DISTINCT_ROLLS])
{
  Node sum = { 0 };

  /* Whole weights and one division keep a certainty exactly 1. */
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      float ways = (float) dice_ways (ROLLS[roll]);

      sum.chances = chances_add (sum.chances, ways, nodes[roll].chances);
      for (int state = 0; state < states_at (place); state++)
        sum.no_double[state] += ways * nodes[roll].no_double[state];
    }
  for (int state = 0; state < states_at (place); state++)
    sum.no_double[state] /= ALL_ROLLS;
  sum.chances = outcomes_make_consistent (
      (Chances){ sum.chances.win / ALL_ROLLS, sum.chances.win_gammon / ALL_ROLLS,
                 sum.chances.win_backgammon / ALL_ROLLS, sum.chances.lose_gammon / ALL_ROLLS,
                 sum.chances.lose_backgammon / ALL_ROLLS });
  return sum;
}

static Node look_ahead (Searcher *searcher, const Place *place, int plies);

static Node
search_candidate (Searcher *searcher, const Place *place, const Candidate *candidate, int plies)
{
  if (board_result (&candidate->after) || searcher_stopped (searcher))
    return worth_of_candidate (place, candidate);

  Place after = place_after (place, &candidate->after);
  Node child = look_ahead (searcher, &after, plies);

  return worth_of_child (place, &child);
}

static Node
search_roll (Searcher *searcher, const Place *place, Dice dice, int plies)
{
  if (plies == 1)
    return tree_reply (searcher, place, dice).worth;

  Candidate candidates[MAX_BREADTH];
  Node worths[MAX_BREADTH];
  int count = shortlist (searcher, place, dice, INNER_BREADTH, candidates, worths);
  int best = best_for_state (place, worths, count, 0);
  Node worth = search_candidate (searcher, place, &candidates[best], plies - 1);

  /* Other states may want another play. Its deep value would cost as much again, so it is credited
     with what it gains at 0-ply. */
  for (int state = 1; state < states_at (place); state++)
    {
      float most = worths[best].no_double[state];

      for (int i = 0; i < count; i++)
        most = MAX (most, worths[i].no_double[state]);
      worth.no_double[state] += most - worths[best].no_double[state];
    }
  return worth;
}

typedef struct
{
  Searcher *searcher;
  const Place *place;
  int plies;
  Node nodes[DISTINCT_ROLLS];
} Fan;

static void
search_fan_roll (void *data, int roll, int member)
{
  Fan *fan = data;

  fan->nodes[roll]
      = search_roll (searcher_member (fan->searcher, member), fan->place, ROLLS[roll], fan->plies);
}

static Node
look_ahead (Searcher *searcher, const Place *place, int plies)
{
  Fan fan = { .searcher = searcher, .place = place, .plies = plies };

  /* One ply is quicker than waking a thread. */
  if (plies > 1)
    crew_run (searcher->crew, 0, DISTINCT_ROLLS, search_fan_roll, &fan);
  else
    for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
      search_fan_roll (&fan, roll, 0);
  return tree_mean (place, fan.nodes);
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
  Place place = { terms, board, side, 1 };

  if (plies == 0 || board_result (board))
    {
      Estimate estimate = evaluator_estimate (searcher->evaluator, board);

      return tree_leaf (&place, &estimate);
    }

  const Node *known = recall (searcher, &place, plies);

  if (known)
    return *known;

  Node node = look_ahead (searcher, &place, plies);

  if (plies > 1 && !searcher_stopped (searcher))
    searcher->roots[searcher->roots_added++ % REMEMBERED_ROOTS]
        = (Root){ *board, side, plies, node };
  return node;
}
