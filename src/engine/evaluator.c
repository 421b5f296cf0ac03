#include "engine/evaluator.h"

#include "engine/bearoff.h"
#include "engine/outcomes.h"

#define OUTPUT_ONE ((float) ACTIVATION_ONE * WEIGHT_ONE)

typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t sums[MAX_WIDTH];
  Board board;
  const int16_t *rows;
  int width;
} Accumulator;

struct Evaluator
{
  Accumulator judge;
  Accumulator ranker;
  const Network *network;
  const Kernel *kernel;
  const EscapeTable *escapes;
  Cache cache;
  uint64_t judged;
  PlayList list;
  int32_t scores[MAX_PLAYS];
};

static void
accumulator_init (Accumulator *accumulator, const int16_t *rows, int width)
{
  uint16_t active[ACTIVE_ROWS];

  *accumulator = (Accumulator){ .board = board_start (), .rows = rows, .width = width };
  inputs_list (&accumulator->board, active);
  for (int i = 0; i < ACTIVE_ROWS; i++)
    for (int unit = 0; unit < width; unit++)
      accumulator->sums[unit]
          = (int16_t) (accumulator->sums[unit] + rows[active[i] * width + unit]);
}

static const int16_t *
accumulator_sums (Accumulator *accumulator, const Kernel *kernel, const Board *board)
{
  if (memcmp (board, &accumulator->board, sizeof *board) != 0)
    {
      RowChange change;

      inputs_change_between (&accumulator->board, board, &change);
      kernel->update (accumulator->sums, accumulator->rows, accumulator->width, &change);
      accumulator->board = *board;
    }
  return accumulator->sums;
}

Evaluator *
evaluator_new (const Network *network, const Kernel *kernel, const EscapeTable *escapes,
               size_t cache_bytes)
{
  Evaluator *evaluator = g_aligned_alloc (1, sizeof *evaluator, KERNEL_ALIGNMENT);

  evaluator->network = network;
  evaluator->kernel = kernel;
  evaluator->escapes = escapes;
  evaluator->judged = 0;
  accumulator_init (&evaluator->judge, network->rows, network->shape.width);
  accumulator_init (&evaluator->ranker, network->ranker_rows, RANKER_WIDTH);
  cache_init (&evaluator->cache, cache_bytes);
  return evaluator;
}

void
evaluator_free (Evaluator *evaluator)
{
  if (!evaluator)
    return;
  cache_clear (&evaluator->cache);
  g_aligned_free (evaluator);
}

uint64_t
evaluator_judged (const Evaluator *evaluator)
{
  return evaluator->judged;
}

/* Without libm, whose last bits differ between systems: 2 to a whole power, times a series for the
   rest. Eight at once, so that it compiles to vector code. */
static void
sigmoids (const int32_t *restrict logits, float *restrict values)
{
  for (int i = 0; i < 8; i++)
    {
      int32_t logit = CLAMP (logits[i], -20 * (int32_t) OUTPUT_ONE, 20 * (int32_t) OUTPUT_ONE);
      float power = (float) logit * (float) (-1 / G_LN2 / OUTPUT_ONE);
      int32_t exponent = (int32_t) (power + 127.5F);
      float x = (power - (float) (exponent - 127)) * (float) G_LN2;
      float series = 1 + x + x * x * (1.0F / 2 + x * (1.0F / 6))
                     + x * x * (x * x) * (1.0F / 24 + x * (1.0F / 120));
      union
      {
        int32_t bits;
        float value;
      } scale = { exponent << 23 };

      values[i] = 1 / (1 + series * scale.value);
    }
}

/* BOARD is BASE after PLAY by its `other` side. */
static Estimate
run_judge (Evaluator *evaluator, const Board *base, const Play *play, const Board *board)
{
  const Kernel *kernel = evaluator->kernel;
  int16_t features[FEATURES];
  int32_t logits[OUTPUT_SLOTS];
  float values[8];
  RowChange change;

  evaluator->judged++;
  inputs_change_of_play (base, play, &change);
  kernel->features (evaluator->escapes, board, features);
  kernel->judge (evaluator->network, accumulator_sums (&evaluator->judge, kernel, base), &change,
                 features, logits);
  sigmoids (logits, values);

  Chances chances = { values[OUTPUT_WIN], values[OUTPUT_WIN_GAMMON], values[OUTPUT_WIN_BACKGAMMON],
                      values[OUTPUT_LOSE_GAMMON], values[OUTPUT_LOSE_BACKGAMMON] };

  return (Estimate){ outcomes_constrain (board, chances), values[OUTPUT_VOLATILITY] };
}

static Estimate
estimate_from (Evaluator *evaluator, const Board *base, const Play *play, const Board *board)
{
  if (board->mover.on[OFF] == CHECKERS || board->other.on[OFF] == CHECKERS)
    return (Estimate){ outcomes_of_result (board_result (board)), 0 };
  if (bearoff_covers (board))
    return (Estimate){ outcomes_make_consistent (bearoff_chances (board)), 0 };

  BoardKey key = board_key (board);
  CacheEntry *entry = cache_entry (&evaluator->cache, &key);

  if (memcmp (&entry->key, &key, sizeof key) != 0)
    *entry = (CacheEntry){ key, run_judge (evaluator, base, play, board) };
  return entry->estimate;
}

Estimate
evaluator_estimate (Evaluator *evaluator, const Board *board)
{
  return estimate_from (evaluator, board, &(Play){ 0 }, board);
}

Candidate
evaluator_try (Evaluator *evaluator, const Board *board, const Play *play)
{
  Board base = board_swapped (board);
  Candidate candidate = { .play = *play, .after = board_after (board, play) };

  candidate.estimate = estimate_from (evaluator, &base, play, &candidate.after);
  return candidate;
}

Scoring
evaluator_scoring (const Evaluator *evaluator, Worth worth)
{
  const Layer *layer = &evaluator->network->ranker_output;
  /* The ranker sees the board after the play, so its outputs are the opponent's. */
  const float weights[OUTCOMES] = { -worth.win, worth.lose_gammon, worth.lose_backgammon,
                                    worth.win_gammon, worth.win_backgammon };
  Scoring scoring;

  for (int unit = 0; unit < RANKER_HIDDEN; unit++)
    {
      float sum = 0;

      for (int output = 0; output < OUTCOMES; output++)
        sum += weights[output] * (float) layer->weights[layer_weight_index (layer, unit, output)];
      scoring.weights[unit] = (int32_t) sum;
    }
  return scoring;
}

void
evaluator_rank (Evaluator *evaluator, const Board *board, const PlayList *list,
                const Scoring *scoring, int32_t *scores)
{
  Board base = board_swapped (board);

  if (!bearoff_covers (board))
    {
      evaluator->kernel->rank (evaluator->network,
                               accumulator_sums (&evaluator->ranker, evaluator->kernel, &base),
                               &base, list->plays, list->count, scoring->weights, scores);
      return;
    }
  /* The tables know every play's value. */
  for (int i = 0; i < list->count; i++)
    {
      Candidate candidate = evaluator_try (evaluator, board, &list->plays[i]);

      scores[i] = (int32_t) (-chances_equity (candidate.estimate.chances) * OUTPUT_ONE);
    }
}

/* Puts the numbers of the best scores in CHOSEN, best first, and returns how many. */
static int
choose_best (const int32_t *scores, int count, Breadth breadth, int chosen[MAX_BREADTH + 1])
{
  int32_t best = scores[0];
  uint16_t near[MAX_PLAYS];
  int near_count = 0;
  int length = 0;

  for (int i = 1; i < count; i++)
    best = MAX (best, scores[i]);

  int64_t least = (int64_t) best - (int64_t) (breadth.margin * OUTPUT_ONE);

  for (int i = 0; i < count; i++)
    {
      near[near_count] = (uint16_t) i;
      near_count += scores[i] >= least;
    }
  for (int i = 0; i < near_count; i++)
    {
      int place = length;

      for (; place > 0 && scores[chosen[place - 1]] < scores[near[i]]; place--)
        chosen[place] = chosen[place - 1];
      chosen[place] = near[i];
      length += length < breadth.most;
    }
  return length;
}

int
evaluator_shortlist (Evaluator *evaluator, const Board *board, Dice dice, const Scoring *scoring,
                     Breadth breadth, Candidate *candidates)
{
  PlayList *list = &evaluator->list;
  int chosen[MAX_BREADTH + 1];

  movegen_list (board, dice, list);
  if (list->count <= 1)
    {
      candidates[0] = evaluator_try (evaluator, board, list->count ? list->plays : &(Play){ 0 });
      return 1;
    }
  evaluator_rank (evaluator, board, list, scoring, evaluator->scores);

  int count = choose_best (evaluator->scores, list->count, breadth, chosen);

  for (int i = 0; i < count; i++)
    candidates[i] = evaluator_try (evaluator, board, &list->plays[chosen[i]]);
  return count;
}
