#include "train/run.h"

#include <math.h>

#include "train/fit/rounding.h"
#include "train/selfplay.h"

enum
{
  /* With fewer, a round has fewer steps, lest the first targets be learnt by heart. */
  TARGETS_FOR_FULL_PACE = 1500000,
  /* A trained network knows more than its first new targets, and at the full pace would trade
     that for their noise. So its steps and its rate both grow until it has so many for each
     million of the window. */
  TARGETS_FOR_GOING_ON = 300000,
  RANKINGS_KEPT = 1000000,
  HARD_BOARDS_KEPT = 20000,
  JUDGE_BATCH = 16384,
  RANKER_BATCH = 8192,
  GAMES_A_RANKER_STEP = 128,
  /* Of so many games, the hardest position becomes a start. */
  GAMES_A_HARD_BOARD = 4,
  SELFPLAY_CACHE = 1 << 16,
};

/* Of a million targets, in proportion to how often each stage comes up. */
static const size_t TARGETS_KEPT[STAGES] = {
  [STAGE_RACE] = 70000,  [STAGE_EARLY] = 240000, [STAGE_MIDDLE] = 245000,
  [STAGE_LATE] = 205000, [STAGE_HOME] = 215000,  [STAGE_BEAROFF] = 25000,
};

static const float FIRST_ACTIVITY_COST = 1e-5F;
static const float HARD_START_CHANCE = 0.1F;

/* The first tasks of a round; the games follow. Each has its own stream of random numbers. */
enum
{
  TASK_JUDGE,
  TASK_RANKER,
  TASK_GAMES,
};

struct Run
{
  Recipe recipe;
  bool afresh;
  int threads;
  Crew *crew;
  const Kernel *kernel;
  EscapeTable escapes;
  ScoreList scores;
  Examples targets[STAGES];
  Examples rankings;
  Examples hard_boards;
  Learner judge;
  Learner ranker;
  int rounds;
  Tally surprise;

  /* For the round in progress. */
  Harvest *harvests;
  Evaluator **evaluators;
  RunPace pace;
};

static void
start_learners (Run *run, const Network *first)
{
  Random random = { run->recipe.seed };
  Model judge = model_new_judge (run->recipe.shape, &random);
  Model ranker = model_new_ranker (run->recipe.shape, &random);

  if (first)
    {
      Model first_judge;
      Model first_ranker;

      models_from_network (first, &first_judge, &first_ranker);
      model_graft (&judge, &first_judge);
      model_graft (&ranker, &first_ranker);
      model_free (&first_judge);
      model_free (&first_ranker);
    }
  learner_init (
      &run->judge, judge,
      (Lesson){ run->targets, run->kernel, &run->escapes, &run->scores, FIRST_ACTIVITY_COST },
      loss_judge, JUDGE_BATCH);
  learner_init (&run->ranker, ranker, (Lesson){ .examples = &run->rankings }, loss_ranker,
                RANKER_BATCH);
}

Run *
run_new (const Recipe *recipe, const Network *first, int threads)
{
  Run *run = g_new0 (Run, 1);

  run->recipe = *recipe;
  run->afresh = !first;
  run->threads = threads;
  run->crew = crew_new (threads);
  run->kernel = kernel_choose (NULL, NULL);
  escape_table_init (&run->escapes);
  score_list_init (&run->scores);
  for (int stage = 0; stage < STAGES; stage++)
    run->targets[stage] = examples_new (sizeof (Target), TARGETS_KEPT[stage] * recipe->window);
  run->rankings = examples_new (sizeof (Ranking), RANKINGS_KEPT);
  run->hard_boards = examples_new (sizeof (Board), HARD_BOARDS_KEPT);
  start_learners (run, first);
  run->evaluators = g_new0 (Evaluator *, threads);
  run->harvests = g_new0 (Harvest, recipe->games);
  for (int i = 0; i < recipe->games; i++)
    {
      run->harvests[i].targets = g_array_new (FALSE, FALSE, sizeof (Target));
      run->harvests[i].rankings = g_array_new (FALSE, FALSE, sizeof (Ranking));
    }
  return run;
}

void
run_free (Run *run)
{
  for (int i = 0; i < run->recipe.games; i++)
    {
      g_array_unref (run->harvests[i].targets);
      g_array_unref (run->harvests[i].rankings);
    }
  g_free (run->harvests);
  g_free (run->evaluators);
  learner_clear (&run->judge);
  learner_clear (&run->ranker);
  for (int stage = 0; stage < STAGES; stage++)
    examples_free (&run->targets[stage]);
  examples_free (&run->rankings);
  examples_free (&run->hard_boards);
  crew_free (run->crew);
  g_free (run);
}

static void
list_state (Checkpoint *checkpoint, void *state)
{
  Run *run = state;

  checkpoint_expect (checkpoint, &run->recipe, sizeof run->recipe);
  checkpoint_transfer (checkpoint, &run->afresh, sizeof run->afresh);
  checkpoint_transfer (checkpoint, &run->rounds, sizeof run->rounds);
  for (int stage = 0; stage < STAGES; stage++)
    examples_transfer (checkpoint, &run->targets[stage]);
  examples_transfer (checkpoint, &run->rankings);
  examples_transfer (checkpoint, &run->hard_boards);
  learner_transfer (checkpoint, &run->judge);
  learner_transfer (checkpoint, &run->ranker);
}

gboolean
run_save (Run *run, const char *path, GError **error)
{
  return checkpoint_save (path, list_state, run, error);
}

gboolean
run_load (Run *run, const char *path, GError **error)
{
  return checkpoint_load (path, list_state, run, error);
}

int
run_rounds_done (const Run *run)
{
  return run->rounds;
}

Network *
run_network (const Run *run)
{
  return models_to_network (&run->judge.average, &run->ranker.average);
}

static size_t
targets_added (const Run *run)
{
  size_t count = 0;

  for (int stage = 0; stage < STAGES; stage++)
    count += run->targets[stage].added;
  return count;
}

static void
fit (Run *run, Learner *learner, int member, Random *random, double full_steps, float rate)
{
  int enough = run->afresh ? TARGETS_FOR_FULL_PACE : TARGETS_FOR_GOING_ON * run->recipe.window;
  double share = MIN (1, (double) targets_added (run) / enough);
  int steps = (int) ceil (share * full_steps);

  if (!run->afresh)
    rate *= (float) share;
  for (int step = 0; step < steps && rate > 0 && run->rankings.added > 0; step++)
    learner_step (learner, run->crew, member, random_next (random), rate);
}

static void
play_game (const Run *run, Evaluator *evaluator, Random *random, Harvest *harvest)
{
  bool hard = run->hard_boards.added > 0 && random_chance (random, HARD_START_CHANCE);
  StartKind kind = hard ? START_OPENING : start_draw_kind (random);
  Board start = hard ? *(const Board *) examples_pick (&run->hard_boards, random)
                     : start_draw (kind, random);

  selfplay_game (evaluator, &(GamePlan){ start, kind, &run->scores, run->pace.carry }, random,
                 harvest);
  /* Otherwise the hard starts would drift to positions that no game reaches. */
  if (hard || kind == START_SCATTERED)
    harvest->disagreement = 0;
}

static void
run_task (void *data, int task, int member)
{
  Run *run = data;
  Random random = random_stream (run->recipe.seed, (uint64_t) run->rounds << 32 | (uint64_t) task);

  if (task == TASK_JUDGE)
    fit (run, &run->judge, member, &random, run->pace.steps, run->pace.judge_rate);
  else if (task == TASK_RANKER)
    fit (run, &run->ranker, member, &random, (double) run->recipe.games / GAMES_A_RANKER_STEP,
         run->pace.ranker_rate);
  else
    play_game (run, run->evaluators[member], &random, &run->harvests[task - TASK_GAMES]);
}

static void
store_examples (Run *run, const Harvest *harvest)
{
  for (guint i = 0; i < harvest->targets->len; i++)
    {
      const Target *target = &g_array_index (harvest->targets, Target, i);
      Stage stage = stage_of (&target->board);

      if (stage != STAGE_BEAROFF || target->states)
        examples_add (&run->targets[stage], target);
    }
  for (guint i = 0; i < harvest->rankings->len; i++)
    examples_add (&run->rankings, &g_array_index (harvest->rankings, Ranking, i));
  tally_add (&run->surprise, harvest->surprise);
}

static void
gather_harvests (Run *run)
{
  const Harvest *hardest = NULL;

  for (int i = 0; i < run->recipe.games; i++)
    {
      const Harvest *harvest = &run->harvests[i];

      store_examples (run, harvest);
      if (harvest->disagreement > (hardest ? hardest->disagreement : 0))
        hardest = harvest;
      if (hardest && (i + 1) % GAMES_A_HARD_BOARD == 0)
        {
          examples_add (&run->hard_boards, &hardest->hardest);
          hardest = NULL;
        }
    }
}

void
run_round (Run *run, RunPace pace)
{
  g_autoptr (Network) network = run_network (run);

  run->pace = pace;
  for (int i = 0; i < run->threads; i++)
    run->evaluators[i] = evaluator_new (network, run->kernel, &run->escapes, SELFPLAY_CACHE);
  crew_run (run->crew, 0, TASK_GAMES + run->recipe.games, run_task, run);

  for (int i = 0; i < run->threads; i++)
    evaluator_free (run->evaluators[i]);
  gather_harvests (run);
  run->rounds++;
}

static double
take_mean (Tally *tally)
{
  double mean = tally->sum / MAX (tally->count, 1);

  *tally = (Tally){ 0 };
  return mean;
}

RunReport
run_report (Run *run)
{
  return (RunReport){
    .targets = targets_added (run),
    .target_error = sqrt (take_mean (&run->judge.errors.main)),
    .cube_error = sqrt (take_mean (&run->judge.errors.cube)),
    .surprise = sqrt (take_mean (&run->surprise)),
    .ranking_loss = take_mean (&run->ranker.errors.main),
    .activity = run->judge.activity,
  };
}
