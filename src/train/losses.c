#include "train/losses.h"

#include <math.h>

static const float EQUITY_WEIGHTS[OUTCOMES] = { 2, 1, 1, -1, -1 };
static const float EQUITY_LOSS = 2;
static const float EQUITY_CLIP = 0.2F;
static const float VOLATILITY_LOSS = 0.1F;

static const float RANKING_TEMPERATURE = 0.03F;

/* Replaces OUTPUTS by the loss's slopes, and returns the equity's error. */
static float
judge_slopes (const Target *target, float outputs[OUTPUT_SLOTS])
{
  float values[OUTPUTS];
  float error = 0;

  for (int i = 0; i < OUTPUTS; i++)
    values[i] = target->fixed >> i & 1 ? target->outputs[i] : 1 / (1 + expf (-outputs[i]));
  for (int i = 0; i < OUTCOMES; i++)
    error += EQUITY_WEIGHTS[i] * (values[i] - target->outputs[i]);

  float pull = EQUITY_LOSS * CLAMP (error, -EQUITY_CLIP, EQUITY_CLIP);

  for (int i = 0; i < OUTPUT_SLOTS; i++)
    outputs[i] = i < OUTPUTS ? values[i] - target->outputs[i] : 0;
  for (int i = 0; i < OUTCOMES; i++)
    if (!(target->fixed >> i & 1))
      outputs[i] += pull * EQUITY_WEIGHTS[i] * values[i] * (1 - values[i]);
  outputs[OUTPUT_VOLATILITY] *= VOLATILITY_LOSS;
  return error;
}

void
loss_judge (const Lesson *lesson, const Model *model, Pass *pass, Random *random, Tally *errors)
{
  const Target *targets[CHUNK];

  for (int i = 0; i < CHUNK; i++)
    {
      targets[i] = examples_pick (lesson->examples, random);
      __builtin_prefetch (&targets[i]->board);
      __builtin_prefetch (targets[i]->outputs);
      __builtin_prefetch (&targets[i]->fixed);
    }
  for (int i = 0; i < CHUNK; i++)
    {
      int16_t features[FEATURES];

      lesson->kernel->features (lesson->escapes, &targets[i]->board, features);
      pass_set_board (pass, i, &targets[i]->board, features);
    }

  Matrix outputs = pass_forward (pass, model);

  for (int i = 0; i < CHUNK; i++)
    {
      double error = judge_slopes (targets[i], matrix_row (outputs, i));

      errors->sum += error * error;
    }
  errors->count += CHUNK;
  pass_backward (pass, model, lesson->activity_cost);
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
loss_ranker (const Lesson *lesson, const Model *model, Pass *pass, Random *random, Tally *errors)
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

  Matrix outputs = pass_forward (pass, model);

  matrix_zero (matrix_rows (outputs, row, CHUNK - row));
  row = 0;
  for (int i = 0; i < count; row += rankings[i++]->count)
    errors->sum
        += ranker_slopes (rankings[i], matrix_rows (outputs, row, rankings[i]->count), random);
  errors->count += count;
  pass_backward (pass, model, 0);
}
