#include "train/run.h"

#include <math.h>

#include "train/selfplay.h"
#include "train/starts.h"

enum
{
  TARGETS_KEPT = 10000000,
  RANKINGS_KEPT = 1000000,
  HARD_BOARDS_KEPT = 20000,
  JUDGE_BATCH = 12288,
  RANKER_BATCH = 8192,
  GAMES_A_JUDGE_STEP = 32,
  GAMES_A_RANKER_STEP = 32,
  /* Of so many games, the hardest position becomes a start. */
  GAMES_A_HARD_BOARD = 4,
  CACHE_BYTES = 1 << 16,
};

static const float JUDGE_RATE = 0.004F;
static const float RANKER_RATE = 0.002F;
static const float FIRST_ACTIVITY_COST = 1e-4F;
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
  int threads;
  Crew *crew;
  const Kernel *kernel;
  EscapeTable escapes;
  Examples targets;
  Examples rankings;
  Examples hard_boards;
  Learner judge;
  Learner ranker;
  int rounds;

  /* For the round in progress. */
  Harvest *harvests;
  Evaluator **evaluators;
  float pace;
};

Run *
run_new (const Recipe *recipe, int threads)
{
  Run *run = g_new0 (Run, 1);
  Random random = { recipe->seed };

  run->recipe = *recipe;
  run->threads = threads;
  run->crew = crew_new (threads);
  run->kernel = kernel_choose (NULL, NULL);
  escape_table_init (&run->escapes);
  run->targets = examples_new (sizeof (Target), TARGETS_KEPT);
  run->rankings = examples_new (sizeof (Ranking), RANKINGS_KEPT);
  run->hard_boards = examples_new (sizeof (Board), HARD_BOARDS_KEPT);
  learner_init (&run->judge, model_new_judge (recipe->shape, &random),
                (Lesson){ &run->targets, run->kernel, &run->escapes, FIRST_ACTIVITY_COST },
                loss_judge, JUDGE_BATCH);
  learner_init (&run->ranker, model_new_ranker (&random), (Lesson){ .examples = &run->rankings },
                loss_ranker, RANKER_BATCH);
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
  examples_free (&run->targets);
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
  checkpoint_transfer (checkpoint, &run->rounds, sizeof run->rounds);
  examples_transfer (checkpoint, &run->targets);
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
  return model_export (&run->judge.average, &run->ranker.average);
}

static void
fit (Run *run, Learner *learner, int member, Random *random, int games_a_step, float rate)
{
  int steps = (run->recipe.games + games_a_step - 1) / games_a_step;

  for (int step = 0; step < steps && learner->lesson.examples->added > 0; step++)
    learner_step (learner, run->crew, member, random_next (random), rate * run->pace);
}

static void
play_game (const Run *run, Evaluator *evaluator, Random *random, Harvest *harvest)
{
  bool hard = run->hard_boards.added > 0 && random_chance (random, HARD_START_CHANCE);
  StartKind kind = start_draw_kind (random);
  Board start = hard ? *(const Board *) examples_pick (&run->hard_boards, random)
                     : start_draw (kind, random);

  selfplay_game (evaluator, start, random, harvest);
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
    fit (run, &run->judge, member, &random, GAMES_A_JUDGE_STEP, JUDGE_RATE);
  else if (task == TASK_RANKER)
    fit (run, &run->ranker, member, &random, GAMES_A_RANKER_STEP, RANKER_RATE);
  else
    play_game (run, run->evaluators[member], &random, &run->harvests[task - TASK_GAMES]);
}

static void
gather_harvests (Run *run)
{
  g_autoptr (GArray) hard_boards = g_array_new (FALSE, FALSE, sizeof (Board));
  const Harvest *hardest = NULL;

  for (int i = 0; i < run->recipe.games; i++)
    {
      const Harvest *harvest = &run->harvests[i];

      examples_add (&run->targets, harvest->targets);
      examples_add (&run->rankings, harvest->rankings);
      if (harvest->disagreement > (hardest ? hardest->disagreement : 0))
        hardest = harvest;
      if (hardest && (i + 1) % GAMES_A_HARD_BOARD == 0)
        {
          g_array_append_val (hard_boards, hardest->hardest);
          hardest = NULL;
        }
    }
  examples_add (&run->hard_boards, hard_boards);
}

void
run_round (Run *run, int total_rounds)
{
  g_autoptr (Network) network = run_network (run);

  run->pace = MIN (1, 2 * (float) (total_rounds - run->rounds) / (float) total_rounds);
  for (int i = 0; i < run->threads; i++)
    run->evaluators[i] = evaluator_new (network, run->kernel, &run->escapes, CACHE_BYTES);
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

    .targets = run->targets.added,
    .target_error = sqrt (take_mean (&run->judge.errors)),
    .ranking_loss = take_mean (&run->ranker.errors),
    .activity = run->judge.passes[0]->activity,

  };
}
