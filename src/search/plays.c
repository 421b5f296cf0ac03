/* Ranks the plays of a roll: all at 0-ply, and ever fewer at each further depth. */
#include "engine/outcomes.h"
#include "search/deep.h"
#include "search/tree.h"

enum
{
  /* So many of a hint's first plays stand in the order of their equities. */
  HINT_PLAYS_IN_ORDER = 8,
};

/* A play that leads the next by this much at one ply less stays ahead. */
static const float OBVIOUS_LEAD = 0.045F;
static const float USUAL_VOLATILITY = 0.3F;
static const float HINT_STRETCH = 2.4F;

typedef struct
{
  Searcher *searcher;
  const Position *position;
  const Board *played;
  Terms terms;
  RankedPlay *plays;
  int count;
  float stretch; /* of the margins between plays */
  int widening;
} Contest;

static Valuation
value_of_child (const Contest *contest, const Node *child, int plies)
{
  const Ladder *ladder = &contest->terms.ladder;
  int side = contest->position->turn;
  Chances chances = outcomes_make_consistent (chances_swapped (child->chances));

  return (Valuation){ .chances = chances,
                      .cubeless = ladder_cubeless (ladder, 0, side, chances),
                      .equity = 0 - cube_decide (ladder, 0, !side, &child->cube),
                      .plies = plies };
}

static RankedPlay
first_impression (const Contest *contest, const Play *play)
{
  Candidate candidate
      = evaluator_try (contest->searcher->evaluator, &contest->position->board, play);
  Place after = tree_root (&contest->terms, &candidate.after, !contest->position->turn);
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

static int
depth_of (const Valuation *value)
{
  return value->trials > 0 ? MAX_PLIES + 1 : value->plies;
}

/* Where the result is settled either way, the natural play comes first. */
static int
compare_plays (const void *left, const void *right, void *unused G_GNUC_UNUSED)
{
  const RankedPlay *a = left;
  const RankedPlay *b = right;
  int order = depth_of (&b->value) - depth_of (&a->value);

  order = order ? order : descending (a->value.equity, b->value.equity);
  order = order ? order : descending (a->value.cubeless, b->value.cubeless);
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

  if (filter.elastic)
    {
      filter.threshold *= contest->stretch * (float) contest->widening;
      /* Beside the rollouts a search costs little, so a crowd of near plays all get one. */
      if (contest->widening > 1)
        filter.extra = contest->count;
    }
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

/* The best play that stopped short of PLIES, if it would stand among the first RANKS by its equity
   and above one that went further; else NULL. */
static RankedPlay *
find_upstart (const Contest *contest, int plies, int ranks)
{
  RankedPlay *upstart = NULL;
  int deep = 0;

  for (RankedPlay *play = contest->plays; play < contest->plays + contest->count; play++)
    if (play->value.plies == plies)
      deep++;
    else if (!upstart || play->value.equity > upstart->value.equity)
      upstart = play;
  return upstart && upstart->value.equity > contest->plays[MIN (deep, ranks) - 1].value.equity
             ? upstart
             : NULL;
}

/* Takes the survivors and the play that was made to PLIES; then any that would still stand among
   the first RANKS, so that those have all been searched that far. */
static void
hold_round (Contest *contest, const bool *survives, int plies, int ranks)
{
  for (int i = 0; i < contest->count; i++)
    if (survives[i] || was_played (contest, &contest->plays[i]))
      deepen (contest, &contest->plays[i], plies);
  search_sort_plays (contest->plays, contest->count);
  for (RankedPlay *upstart;
       !searcher_stopped (contest->searcher) && (upstart = find_upstart (contest, plies, ranks));)
    {
      deepen (contest, upstart, plies);
      search_sort_plays (contest->plays, contest->count);
    }
}

/* Whether the play that was made stands first by so much that another ply would tell nothing. */
static bool
was_plainly_right (const Contest *contest)
{
  const RankedPlay *plays = contest->plays;

  for (int i = 1; i < contest->count; i++)
    if (plays[0].value.equity - plays[i].value.equity <= OBVIOUS_LEAD * contest->stretch)
      return false;
  return was_played (contest, plays);
}

/* With FOR_CHOICE_ONLY it ends as soon as a single play is left. Returns whether it went on to the
   full depth. */
static bool
hold_rounds (Contest *contest, const SearchSettings *settings, bool for_choice_only)
{
  bool thrifty = settings->skip_obvious && !settings->for_hint && !settings->rollout;
  bool survives[MAX_PLAYS];

  for (int plies = 0; plies < settings->plies;)
    {
      if ((mark_survivors (contest, settings->filters[plies], survives) == 1 && for_choice_only)
          || (thrifty && plies > 0 && was_plainly_right (contest)))
        return false;
      for (plies++; plies < settings->plies && settings->filters[plies].accept < 0;)
        plies++;
      hold_round (contest, survives, plies, settings->for_hint ? HINT_PLAYS_IN_ORDER : 2);
    }
  return true;
}

static int
place_of_played (const Contest *contest)
{
  for (int i = 0; i < contest->count; i++)
    if (was_played (contest, &contest->plays[i]))
      return i;
  return -1;
}

/* The wilder the position, the further a shallow value can be from a deep one. */
static float
stretch_of (const Contest *contest, const SearchSettings *settings)
{
  Candidate best = evaluator_try (contest->searcher->evaluator, &contest->position->board,
                                  &contest->plays[0].play);
  /* The tables' plays need no margin for error. */
  float volatility
      = best.estimate.stage == STAGE_BEAROFF ? 0 : estimate_volatility (&best.estimate);

  return (1 + volatility / USUAL_VOLATILITY) / 2 * (settings->for_hint ? HINT_STRETCH : 1);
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
  terms_init_for_search (&contest.terms, searcher, &position->stakes, settings);
  g_array_set_size (plays, list.count);
  contest.plays = &g_array_index (plays, RankedPlay, 0);
  contest.count = list.count;
  for (int i = 0; i < list.count; i++)
    contest.plays[i] = first_impression (&contest, &list.plays[i]);
  search_sort_plays (contest.plays, contest.count);
  contest.stretch = stretch_of (&contest, settings);
  contest.widening = deep_widening (settings);
  if (hold_rounds (&contest, settings, for_choice_only)
      && (settings->second_look || settings->rollout))
    deep_look_at_plays (searcher, position, settings, contest.plays, contest.count,
                        place_of_played (&contest));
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
