#include "train/fit/losses.h"

#include <math.h>

#include "engine/cube_head.h"
#include "engine/outcomes.h"

static const float EQUITY_WEIGHTS[OUTCOMES] = { 2, 1, 1, -1, -1 };
static const float EQUITY_LOSS = 7;
/* At some scores only the win counts, so gammons must not make up for an error in it. */
static const float WIN_LOSS = 10;
static const float EQUITY_CLIP = 0.2F;
static const float VOLATILITY_LOSS = 0.2F;
static const float CUBE_LOSS = 12;
static const float CUBE_CLIP = 0.1F;
static const float MOST_TRAIT = (float) INT8_MAX / TRAIT_ONE;
static const float STRAY_TRAIT_LOSS = 0.03F;

static const float RANKING_TEMPERATURE = 0.03F;

/* Replaces the OUTPUTS before the traits by the loss's slopes, and returns the equity's error. */
static float
judge_slopes (const Target *target, float outputs[OUTPUT_SLOTS])
{
  float values[OUTPUT_TRAITS];
  float error = 0;

  for (int i = 0; i < OUTPUT_TRAITS; i++)
    values[i] = target->fixed >> i & 1 ? target->outputs[i] : 1 / (1 + expf (-outputs[i]));
  for (int i = 0; i < OUTCOMES; i++)
    error += EQUITY_WEIGHTS[i] * (values[i] - target->outputs[i]);

  float pull = EQUITY_LOSS * CLAMP (error, -EQUITY_CLIP, EQUITY_CLIP);

  for (int i = 0; i < OUTPUT_TRAITS; i++)
    outputs[i] = values[i] - target->outputs[i];
  outputs[OUTPUT_WIN] *= 1 + WIN_LOSS * values[OUTPUT_WIN] * (1 - values[OUTPUT_WIN]);
  for (int i = 0; i < OUTCOMES; i++)
    if (!(target->fixed >> i & 1))
      outputs[i] += pull * EQUITY_WEIGHTS[i] * values[i] * (1 - values[i]);
  outputs[OUTPUT_VOLATILITY] *= VOLATILITY_LOSS;
  return error;
}

/* One state of the cube in one target. */
typedef struct
{
  HeadFrame frame;
  float wanted;
  float per_stake; /* 0 if the target has nothing to say of the cube */
} CubeQuestion;

/* The head is given the target's chances rather than the judge's. They share their noise with the
   cubeful target, so that what is left to learn is the cube's own part. */
static CubeQuestion
ask_about_cube (const Lesson *lesson, const Target *target, Random *random, float *inputs)
{
  const Ladder *ladder = &lesson->scores->ladders[target->score];
  const float *out = target->outputs;
  CubeStates states = target->states;
  CubeView view;

  if (!states)
    return (CubeQuestion){ 0 };
  /* The higher levels come up less in play. */
  states &= random_chance (random, 0.5F) ? 7 : ~0U;
  for (int skip = random_below (random, __builtin_popcount (states)); skip > 0; skip--)
    states &= states - 1;

  int state = __builtin_ctz (states);

  cube_view_init (&view, ladder, target->side,
                  outcomes_make_consistent ((Chances){ out[0], out[1], out[2], out[3], out[4] }),
                  CUBE_STATE (state));
  head_describe_position (&view, inputs);
  return (CubeQuestion){ head_describe_state (&view, state, inputs + HEAD_HALF),
                         target->no_double[state], ladder->per_stake[cube_state_level (state)] };
}

/* Replaces OUTPUTS by the loss's slopes, and returns the error. */
static float
head_slopes (const CubeQuestion *question, float outputs[LINE_FLOATS])
{
  const HeadFrame *frame = &question->frame;
  float free = frame->base + frame->weights[0] * outputs[0] + frame->weights[1] * outputs[1];
  float held = CLAMP (free, frame->least, frame->most);
  float error = (held - question->wanted) * question->per_stake;
  float pull = (free - held) * error < 0 ? 0 : CUBE_LOSS * CLAMP (error, -CUBE_CLIP, CUBE_CLIP);

  for (int i = 0; i < LINE_FLOATS; i++)
    outputs[i] = i < HEAD_OUTPUTS ? pull * frame->weights[i] * question->per_stake : 0;
  return error;
}

/* The head's inputs already have the traits. Returns their slopes. */
static Matrix
fit_head (const Lesson *lesson, const Model *model, Pass *pass, Stage stage,
          const Target *const targets[CHUNK], Random *random, Tally *errors)
{
  int first = model_head (model, stage);
  CubeQuestion questions[CHUNK];

  for (int i = 0; i < CHUNK; i++)
    questions[i] = ask_about_cube (lesson, targets[i], random, matrix_row (pass->head.inputs, i));

  Matrix outputs = head_pass_forward (&pass->head, model->matrices + first);

  for (int i = 0; i < CHUNK; i++)
    {
      double error = head_slopes (&questions[i], matrix_row (outputs, i));

      tally_add (errors, (Tally){ error * error, questions[i].per_stake > 0 });
    }
  return head_pass_backward (&pass->head, model->matrices + first, pass->gradient.matrices + first);
}

static void
fit_judged (const Lesson *lesson, const Model *model, Pass *pass, Stage stage,
            const Target *const targets[CHUNK], Random *random, FitErrors *errors)
{
  for (int i = 0; i < CHUNK; i++)
    {
      int16_t features[FEATURES];

      lesson->kernel->features (lesson->escapes, &targets[i]->board, features);
      pass_set_board (pass, i, &targets[i]->board, features);
    }

  Matrix outputs = pass_forward (pass, model, stage);

  for (int i = 0; i < CHUNK; i++)
    for (int k = 0; k < TRAITS; k++)
      matrix_row (pass->head.inputs, i)[k]
          = CLAMP (matrix_row (outputs, i)[OUTPUT_TRAITS + k], -MOST_TRAIT, MOST_TRAIT);

  Matrix slopes = fit_head (lesson, model, pass, stage, targets, random, &errors->cube);

  for (int i = 0; i < CHUNK; i++)
    {
      float *traits = matrix_row (outputs, i) + OUTPUT_TRAITS;
      double error = judge_slopes (targets[i], matrix_row (outputs, i));

      tally_add (&errors->main, (Tally){ error * error, 1 });
      for (int k = 0; k < TRAITS; k++)
        {
          float excess = traits[k] - matrix_row (pass->head.inputs, i)[k];

          traits[k] = excess != 0 ? STRAY_TRAIT_LOSS * excess : matrix_row (slopes, i)[k];
        }
    }
  pass_backward (pass, model, stage, lesson->activity_cost);
}

/* Each by its share of the examples. */
static Stage
draw_stage (const Examples examples[STAGES], Random *random)
{
  size_t total = 0;
  Stage stage = 0;

  for (int i = 0; i < STAGES; i++)
    total += examples[i].added;
  for (size_t rest = random_next (random) % total; rest >= examples[stage].added; stage++)
    rest -= examples[stage].added;
  return stage;
}

void
loss_judge (const Lesson *lesson, const Model *model, Pass *pass, Random *random, FitErrors *errors)
{
  Stage stage = draw_stage (lesson->examples, random);
  const Target *targets[CHUNK];

  for (int i = 0; i < CHUNK; i++)
    {
      targets[i] = examples_pick (&lesson->examples[stage], random);
      __builtin_prefetch (&targets[i]->board);
      __builtin_prefetch (targets[i]->outputs);
      __builtin_prefetch (&targets[i]->fixed);
    }
  if (stage != STAGE_BEAROFF)
    {
      fit_judged (lesson, model, pass, stage, targets, random, errors);
      return;
    }
  for (int i = 0; i < CHUNK; i++)
    head_describe_bearoff (&targets[i]->board, matrix_row (pass->head.inputs, i));
  fit_head (lesson, model, pass, stage, targets, random, &errors->cube);
}

/* Half the time those of money; else as at some match score, from double match point on. */
static void
draw_worth (Random *random, float worth[OUTCOMES])
{
  bool money = random_chance (random, 0.5F);

  worth[OUTPUT_WIN] = 1;
  for (int i = OUTPUT_WIN_GAMMON; i < OUTCOMES; i += 2)
    {
      float gammon = money ? 0.5F : fmaxf (0, 1.4F * random_fraction (random) - 0.3F);
      float backgammon = money ? 0.5F : gammon * random_fraction (random);

      worth[i] = gammon * EQUITY_WEIGHTS[i];
      worth[i + 1] = backgammon * EQUITY_WEIGHTS[i];
    }
}

/* The values are the opponent's, so the lowest is likeliest. Returns its place. */
static int
softmax (const float *values, int count, float *shares)
{
  int best = 0;
  float total = 0;

  for (int i = 1; i < count; i++)
    best = values[i] < values[best] ? i : best;
  for (int i = 0; i < count; i++)
    total += shares[i] = expf (MAX (-20, (values[best] - values[i]) / RANKING_TEMPERATURE));
  for (int i = 0; i < count; i++)
    shares[i] /= total;
  return best;
}

/* Replaces OUTPUTS by the loss's slopes, and returns what the ranker's choice loses. */
static float
ranker_slopes (const Ranking *ranking, Matrix outputs, Random *random)
{
  float worth[OUTCOMES];
  float equities[RANKING_PLAYS] = { 0 };
  float scores[RANKING_PLAYS] = { 0 };
  float wanted[RANKING_PLAYS];
  float given[RANKING_PLAYS];

  draw_worth (random, worth);
  for (int i = 0; i < ranking->count; i++)
    {
      float chances[OUTCOMES];

      chances_to_outputs (ranking->after[i], chances);
      for (int k = 0; k < OUTCOMES; k++)
        {
          equities[i] += 2 * worth[k] * chances[k];
          scores[i] += worth[k] * matrix_row (outputs, i)[k];
        }
    }

  int best = softmax (equities, ranking->count, wanted);
  int chosen = softmax (scores, ranking->count, given);

  matrix_zero (outputs);
  for (int i = 0; i < ranking->count; i++)
    for (int k = 0; k < OUTCOMES; k++)
      matrix_row (outputs, i)[k] = worth[k] * (wanted[i] - given[i]);
  return equities[chosen] - equities[best];
}

void
loss_ranker (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
             FitErrors *errors)
{
  const Ranking *rankings[CHUNK];
  int count = 0;
  int row = 0;

  for (;; count++)
    {
      const Ranking *ranking = rankings[count] = examples_pick (lesson->examples, random);

      if (row + ranking->count > CHUNK)
        break;
      for (int i = 0; i < ranking->count; i++)
        {
          Board after = board_after (&ranking->board, &ranking->plays[i]);

          pass_set_board (pass, row++, &after, NULL);
        }
    }

  Matrix outputs = pass_forward (pass, model, 0);

  matrix_zero (matrix_rows (outputs, row, CHUNK - row));
  row = 0;
  for (int i = 0; i < count; row += rankings[i++]->count)
    errors->main.sum
        += ranker_slopes (rankings[i], matrix_rows (outputs, row, rankings[i]->count), random);
  errors->main.count += count;
  pass_backward (pass, model, 0, 0);
}
