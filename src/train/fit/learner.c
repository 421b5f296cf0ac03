#include "train/fit/learner.h"

enum
{
  WARM_UP_STEPS = 100,
  /* With 100, self-play errs a twentieth more while the rate is high. */
  AVERAGED_STEPS = 800,
};

static const float WEIGHT_DECAY = 0.04F;
/* The share of the judge's first layer that may be active: its speed depends on that. */
static const float ACTIVITY_GOAL = 0.075F;

typedef struct
{
  Learner *learner;
  uint64_t seed;
  float rate;
  FitErrors errors[SHARDS];
} Batch;

void
learner_init (Learner *learner, Model model, Lesson lesson, Loss loss, int batch)
{
  *learner = (Learner){ .model = model,
                        .average = model_new_like (&model),
                        .stacked = model,
                        .lesson = lesson,
                        .loss = loss,
                        .batch = batch };
  for (int i = 0; i < model.count; i++)
    {
      learner->optimisers[i] = optimiser_new (model.matrices[i].rows, model.matrices[i].columns);
      matrix_blend (learner->average.matrices[i], 0, model.matrices[i], 1);
    }
  learner->stacked.matrices[0] = matrix_new (WHOLE_STACKS, model.matrices[0].columns);
  learner->checker_gradient = matrix_new_like (model.matrices[0]);
  for (int shard = 0; shard < SHARDS; shard++)
    learner->passes[shard] = pass_new (&learner->stacked);
}

void
learner_clear (Learner *learner)
{
  for (int i = 0; i < learner->model.count; i++)
    optimiser_free (learner->optimisers[i]);
  for (int shard = 0; shard < SHARDS; shard++)
    pass_free (learner->passes[shard]);
  matrix_free (learner->stacked.matrices[0]);
  matrix_free (learner->checker_gradient);
  model_free (&learner->model);
  model_free (&learner->average);
}

void
learner_transfer (Checkpoint *checkpoint, Learner *learner)
{
  model_transfer (checkpoint, &learner->model);
  model_transfer (checkpoint, &learner->average);
  for (int i = 0; i < learner->model.count; i++)
    optimiser_transfer (checkpoint, learner->optimisers[i]);
  checkpoint_transfer (checkpoint, &learner->steps, sizeof learner->steps);
  checkpoint_transfer (checkpoint, &learner->lesson.activity_cost, sizeof (float));
}

static void
sum_shard (void *data, int shard, int member G_GNUC_UNUSED)
{
  Batch *batch = data;
  Learner *learner = batch->learner;
  Pass *pass = learner->passes[shard];
  Random random = random_stream (batch->seed, (uint64_t) learner->steps * SHARDS + shard);

  for (int i = 0; i < learner->model.count; i++)
    matrix_zero (pass->gradient.matrices[i]);
  pass->activity = (Tally){ 0 };
  for (int done = 0; done < learner->batch / SHARDS; done += CHUNK)
    learner->loss (&learner->lesson, &learner->stacked, pass, &random, &batch->errors[shard]);
}

static void
update_matrix (void *data, int i, int member G_GNUC_UNUSED)
{
  Batch *batch = data;
  Learner *learner = batch->learner;
  Matrix gradient = learner->passes[0]->gradient.matrices[i];
  float fresh = 1 / (float) MIN (1 + learner->steps / 20, AVERAGED_STEPS);

  for (int shard = 1; shard < SHARDS; shard++)
    matrix_blend (gradient, 1, learner->passes[shard]->gradient.matrices[i], 1);
  if (i == 0)
    {
      stacks_spread_gradient (learner->checker_gradient, gradient);
      gradient = learner->checker_gradient;
    }
  optimiser_step (learner->optimisers[i], learner->model.matrices[i], gradient, batch->rate,
                  WEIGHT_DECAY);
  matrix_blend (learner->average.matrices[i], 1 - fresh, learner->model.matrices[i], fresh);
}

static void
steer_activity (Learner *learner)
{
  float *cost = &learner->lesson.activity_cost;

  *cost *= learner->activity > ACTIVITY_GOAL ? 1.01F : 0.99F;
  *cost = CLAMP (*cost, 1e-7F, 3e-4F);
}

void
learner_step (Learner *learner, Crew *crew, int member, uint64_t seed, float rate)
{
  float warmth = (float) MIN (learner->steps + 1, WARM_UP_STEPS) / WARM_UP_STEPS;
  Batch batch = { .learner = learner, .seed = seed, .rate = rate * warmth };
  Tally activity = { 0 };

  stacks_from_checkers (learner->stacked.matrices[0], learner->model.matrices[0]);
  crew_run (crew, member, SHARDS, sum_shard, &batch);
  crew_run (crew, member, learner->model.count, update_matrix, &batch);
  for (int shard = 0; shard < SHARDS; shard++)
    {
      tally_add (&activity, learner->passes[shard]->activity);
      tally_add (&learner->errors.main, batch.errors[shard].main);
      tally_add (&learner->errors.cube, batch.errors[shard].cube);
    }
  learner->activity = activity.sum / MAX (activity.count, 1);
  learner->steps++;
  steer_activity (learner);
}
