/* Ranks the plays of a roll: all at 0-ply, and ever fewer at each further depth. */
#include "engine/outcomes.h"
#include "search/tree.h"

typedef struct
{
  Searcher *searcher;
  const Position *position;
  const Board *played;
  Terms terms;
  RankedPlay *plays;
  int count;
} Contest;

static Valuation
value_of_child (const Contest *contest, const Node *child, int plies)
{
  const Ladder *ladder = &contest->terms.ladder;
  int side = contest->position->turn;
  Chances chances = outcomes_make_consistent (chances_swapped (child->chances));

  return (Valuation){ .chances = chances,
                      .cubeless = ladder_cubeless (ladder, 0, side, chances),
                      .equity = 0 - cube_decide (ladder, 0, !side, child->no_double),
                      .plies = plies };
}

static RankedPlay
first_impression (const Contest *contest, const Play *play)
{
  Candidate candidate
      = evaluator_try (contest->searcher->evaluator, &contest->position->board, play);
  Place after = { &contest->terms, &candidate.after, !contest->position->turn, 1 };
  Node child = tree_leaf (&after, &candidate.estimate);

  return (RankedPlay){ *play, value_of_child (contest, &child, 0) };
}

static void
deepen (Contest *contest, RankedPlay *play, int plies)
{
  Board after = board_after (&contest->position->board, &play->play);
  Node child
      = tree_search (contest->searcher, &contest->terms, &after, !contest->position->turn, plies);

  play->value = value_of_child (contest, &child, plies);
}

/* Checkers borne off first, then crossovers. */
static int
progress (const Play *play)
{
  int sum = 0;

  for (int i = 0; i < play->length; i++)
    {
      Step step = play->steps[i];

      sum += step.to == OFF ? MAX_STEPS + 1 : (step.from - 1) / 6 - (step.to - 1) / 6;
    }
  return sum;
}

static int
descending (float a, float b)
{
  return (a < b) - (a > b);
}

/* Where the result is settled either way, the natural play comes first. */
static int
compare_plays (const void *left, const void *right, void *unused G_GNUC_UNUSED)
{
  const RankedPlay *a = left;
  const RankedPlay *b = right;
  int order = descending (a->value.equity, b->value.equity);

  order = order ? order : descending (a->value.cubeless, b->value.cubeless);
  order = order ? order : b->value.plies - a->value.plies;
  order = order ? order
                : descending (chances_equity (a->value.chances), chances_equity (b->value.chances));
  return order ? order : progress (&b->play) - progress (&a->play);
}

void
search_sort_plays (RankedPlay *plays, int count)
{
  g_qsort_with_data (plays, count, sizeof *plays, compare_plays, NULL);
}

static bool
was_played (const Contest *contest, const RankedPlay *play)
{
  if (!contest->played)
    return false;

  Board after = board_after (&contest->position->board, &play->play);

  return board_equal (&after, contest->played);
}

/* Which of the plays last searched FILTER lets through. Returns how many. */
static int
mark_survivors (const Contest *contest, MoveFilter filter, bool *survives)
{
  const Valuation *best = &contest->plays[0].value;
  int count = 0;

  for (int i = 0; i < contest->count; i++)
    {
      const Valuation *value = &contest->plays[i].value;

      survives[i] = value->plies == best->plies
                    && (count < MAX (filter.accept, 1)
                        || (count < filter.accept + filter.extra
                            && best->equity - value->equity <= filter.threshold));
      count += survives[i];
    }
  return count;
}

/* Takes the survivors and the play that was made to PLIES; then any that still stands above them,
   so that the best has always been searched that far. */
static void
hold_round (Contest *contest, const bool *survives, int plies)
{
  for (int i = 0; i < contest->count; i++)
    if (survives[i] || was_played (contest, &contest->plays[i]))
      deepen (contest, &contest->plays[i], plies);
  search_sort_plays (contest->plays, contest->count);
  while (contest->plays[0].value.plies < plies)
    {
      deepen (contest, &contest->plays[0], plies);
      search_sort_plays (contest->plays, contest->count);
    }
}

/* With FOR_CHOICE_ONLY it ends as soon as a single play is left. */
static void
hold_rounds (Contest *contest, const SearchSettings *settings, bool for_choice_only)
{
  bool survives[MAX_PLAYS];

  for (int plies = 0; plies < settings->plies;)
    {
      if (mark_survivors (contest, settings->filters[plies], survives) == 1 && for_choice_only)
        return;
      for (plies++; plies < settings->plies && settings->filters[plies].accept < 0;)
        plies++;
      hold_round (contest, survives, plies);
    }
  if (settings->second_look && settings->plies < MAX_PLIES
      && (mark_survivors (contest, settings->filters[settings->plies], survives) > 1
          || (contest->played && !was_played (contest, &contest->plays[0]))))
    hold_round (contest, survives, settings->plies + 1);
}

static GArray *
rank_plays (Searcher *searcher, const Position *position, const SearchSettings *settings,
            const Board *played, bool for_choice_only)
{
  Contest contest = { .searcher = searcher, .position = position, .played = played };
  PlayList list;

  movegen_list (&position->board, position->dice, &list);

  GArray *plays = g_array_sized_new (FALSE, FALSE, sizeof (RankedPlay), list.count);

  if (list.count == 0)
    return plays;
  terms_init (&contest.terms, searcher, &position->stakes, settings->cubeful, settings->noise);
  g_array_set_size (plays, list.count);
  contest.plays = &g_array_index (plays, RankedPlay, 0);
  contest.count = list.count;
  for (int i = 0; i < list.count; i++)
    contest.plays[i] = first_impression (&contest, &list.plays[i]);
  search_sort_plays (contest.plays, contest.count);
  hold_rounds (&contest, settings, for_choice_only);
  return plays;
}

GArray *
search_plays (Searcher *searcher, const Position *position, const SearchSettings *settings,
              const Board *played)
{
  return rank_plays (searcher, position, settings, played, false);
}

Play
search_best_play (Searcher *searcher, const Position *position, const SearchSettings *settings)
{
  g_autoptr (GArray) plays = rank_plays (searcher, position, settings, NULL, true);

  return plays->len ? g_array_index (plays, RankedPlay, 0).play : (Play){ 0 };
}
