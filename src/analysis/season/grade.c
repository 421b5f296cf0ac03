#include "analysis/season/grade.h"

#include "analysis/assess.h"
#include "analysis/options.h"
#include "engine/network/file.h"
#include "rules/stakes.h"
#include "search/rollout.h"

/* The oldest first. The built-in network is newer than all others here. */
static const char *const RELEASED_NETWORKS[]
    = { "tabla-19649ca2", "tabla-1e77adc5", "tabla-d95ec45b", "tabla-d056c292" };

enum
{
  DEEPEST_KNOWN = 8,
  /* The depth of an analysis is the one that at least one search in so many reached. */
  USUAL_SHARE = 10,
  /* From here on, more trials make a deeper analysis. Shorter rollouts vary by themselves. */
  FULL_ROLLOUT = 648,
  /* A fragment has more than one gap for so many decisions. */
  FRAGMENT_SHARE = 10,
};

static Grade
grade_new (const char *engine)
{
  Grade grade = { 0 };

  g_strlcpy (grade.engine, engine ? engine : IMPORTED_ENGINE, sizeof grade.engine);
  return grade;
}

/* The rolls before which a side could have doubled. A review omits nothing if they lack analysis.
 */
static int
count_cube_chances (const Replay *replay)
{
  int count = 0;

  for (guint game = 0; game < replay->games->len; game++)
    for (guint i = 0; i < replay_game (replay, game)->turns->len; i++)
      {
        const Turn *turn = replay_turn (replay, game, i);

        count += stakes_match_winner (&replay_game (replay, game)->stakes) == NO_SIDE
                 && turn_has_roll (turn) && turn_has_cube_decision (turn);
      }
  return count;
}

static int
count_unanalysed (const Review *review)
{
  int count = 0;

  for (guint i = 0; i < review->omissions->len; i++)
    {
      const Omission *omission = &g_array_index (review->omissions, Omission, i);

      count += omission->reason == OMITTED_NOT_ANALYSED ? omission->count : 0;
    }
  return count;
}

int
grade_gaps (const Record *record, const Replay *replay, int omitted, int no_doubles)
{
  g_autoptr (Review) review = review_new (record, replay, NULL, NULL);
  int unjudgeable = review->omitted - count_unanalysed (review);

  return MAX (omitted - unjudgeable, 0) + MAX (count_cube_chances (replay) - no_doubles, 0);
}

static int
usual_depth (const int *searches, int total)
{
  int deeper = 0;

  for (int plies = DEEPEST_KNOWN; plies > 0; plies--)
    {
      deeper += searches[plies];
      if (deeper > 0 && deeper * USUAL_SHARE >= total)
        return plies;
    }
  return 0;
}

Grade
grade_of_review (const Review *review, const char *engine)
{
  Grade grade = grade_new (engine);
  int searches[DEEPEST_KNOWN + 1] = { 0 };
  int searched = 0;
  int no_doubles = 0;
  int errors[2] = { 0 };
  int rolled_errors[2] = { 0 };

  for (guint i = 0; i < review->decisions->len; i++)
    {
      const Decision *decision = review_decision (review, i);
      OptionList list = decision_options (decision, 1);
      const Option *best = list.options;

      no_doubles += decision->kind == DECISION_DOUBLE && decision->chosen == CHOICE_NO_DOUBLE;
      errors[decision->place.side] += decision->skill != MARK_NONE;
      rolled_errors[decision->place.side] += decision->skill != MARK_NONE && best->trials > 0;
      grade.trials = MAX (grade.trials, best->trials);
      if (list.count > 0 && best->trials == 0)
        {
          searches[CLAMP (best->plies, 0, DEEPEST_KNOWN)]++;
          searched++;
        }
    }
  grade.judged = (int) review->decisions->len;
  grade.gaps
      = count_unanalysed (review) + MAX (count_cube_chances (review->replay) - no_doubles, 0);
  grade.rolled_out
      = grade.trials > 0 && 2 * rolled_errors[0] >= errors[0] && 2 * rolled_errors[1] >= errors[1];
  grade.plies = searched > 0 ? usual_depth (searches, searched) : review->plies;
  return grade;
}

Grade
grade_of_search (const SearchPair *search, const char *engine)
{
  Grade grade = grade_new (engine);

  grade.plies = search->play.plies;
  grade.rolled_out = search->play.second_look || search->play.rollout;
  grade.trials = search->play.rollout ? search->play.rollout->trials : 0;
  return grade;
}

static void *
name_built_in_network (void *data G_GNUC_UNUSED)
{
  g_autoptr (Network) network = network_new_built_in ();

  return network_name (network);
}

/* From 1; 0 for an engine that has no place among tabla's networks. */
static size_t
network_age (const char *engine)
{
  static GOnce built_in = G_ONCE_INIT;

  if (g_str_equal (engine, g_once (&built_in, name_built_in_network, NULL)))
    return 1;
  for (size_t i = 0; i < G_N_ELEMENTS (RELEASED_NETWORKS); i++)
    if (g_str_equal (engine, RELEASED_NETWORKS[i]))
      return 1 + G_N_ELEMENTS (RELEASED_NETWORKS) - i;
  return 0;
}

static int
full_trials (const Grade *grade)
{
  return grade->rolled_out && grade->trials >= FULL_ROLLOUT ? grade->trials : 0;
}

Merit
grade_merit (const Grade *a, const Grade *b)
{
  if (a->gaps != b->gaps)
    return a->gaps < b->gaps ? MERIT_MORE_COMPLETE : MERIT_NONE;
  if (a->rolled_out != b->rolled_out)
    return a->rolled_out ? MERIT_DEEPER : MERIT_NONE;
  if (full_trials (a) != full_trials (b))
    return full_trials (a) > full_trials (b) ? MERIT_DEEPER : MERIT_NONE;
  if (a->plies != b->plies)
    return a->plies > b->plies ? MERIT_DEEPER : MERIT_NONE;
  if (g_str_equal (a->engine, b->engine) || network_age (a->engine) == 0)
    return MERIT_NONE;
  return network_age (a->engine) < network_age (b->engine) ? MERIT_NEWER_NETWORK : MERIT_NONE;
}

bool
grade_is_fragment (const Grade *a, const Grade *b)
{
  return a->gaps > b->gaps && a->judged < b->judged && a->gaps * FRAGMENT_SHARE > a->judged;
}

char *
grade_words (const char *engine, int plies, bool rolled_out)
{
  bool imported = g_str_equal (engine, IMPORTED_ENGINE);

  return g_strdup_printf ("%d-ply%s%s%s", plies, rolled_out ? " with rollouts" : "",
                          imported ? ", imported" : " by ", imported ? "" : engine);
}
