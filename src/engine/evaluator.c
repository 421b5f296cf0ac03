#include "engine/evaluator.h"

#include <stdlib.h>

#include "engine/bearoff.h"
#include "engine/outcomes.h"

typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t sums[MAX_WIDTH];
  Board board;
  const int16_t *rows;
  int width;
} Accumulator;

/* Every row changes with the side on roll, so each side comes to keep one of the two. */
typedef struct
{
  Accumulator each[2];
  int latest;
} AccumulatorPair;

/* Candidates that wait for the judge, and where the cache will keep each. */
typedef struct
{
  int count;
  Candidate *candidates[JUDGE_GROUP];
  CacheEntry *entries[JUDGE_GROUP];
  JudgeTask tasks[JUDGE_GROUP];
} JudgeQueue;

struct Evaluator
{
  AccumulatorPair judge;
  AccumulatorPair ranker;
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

/* Twice the checkers that would have to move. */
static int
distance_between (const Board *a, const Board *b)
{
  int sum = 0;

  for (int point = 0; point < SIDE_SLOTS; point++)
    sum += abs (a->mover.on[point] - b->mover.on[point]);
  for (int point = 0; point < SIDE_SLOTS; point++)
    sum += abs (a->other.on[point] - b->other.on[point]);
  return sum;
}

static const int16_t *
accumulator_sums (AccumulatorPair *pair, const Kernel *kernel, const Board *board)
{
  const int two_plays = 4 * MAX_STEPS;

  pair->latest ^= distance_between (&pair->each[pair->latest].board, board) > two_plays;

  Accumulator *accumulator = &pair->each[pair->latest];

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
  evaluator->judge.latest = evaluator->ranker.latest = 0;
  for (int i = 0; i < 2; i++)
    {
      accumulator_init (&evaluator->judge.each[i], network->rows, network->shape.width);
      accumulator_init (&evaluator->ranker.each[i], network->ranker_rows,
                        network->shape.ranker_width);
    }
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

CubeModel
evaluator_cube_model (const Evaluator *evaluator)
{
  return (CubeModel){ evaluator->network, evaluator->kernel };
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

/* Sets all of ESTIMATE but its stage. */
static void
read_outputs (const Board *board, const int32_t logits[OUTPUT_SLOTS], Estimate *estimate)
{
  const int32_t trait_unit = (int32_t) OUTPUT_ONE / TRAIT_ONE;
  float values[8];

  sigmoids (logits, values);
  estimate->chances = outcomes_constrain (
      board,
      (Chances){ values[OUTPUT_WIN], values[OUTPUT_WIN_GAMMON], values[OUTPUT_WIN_BACKGAMMON],
                 values[OUTPUT_LOSE_GAMMON], values[OUTPUT_LOSE_BACKGAMMON] });
  estimate->volatility = (uint8_t) (values[OUTPUT_VOLATILITY] * VOLATILITY_ONE);
  for (int i = 0; i < TRAITS; i++)
    {
      int32_t trait
          = CLAMP (logits[OUTPUT_TRAITS + i], -INT8_MAX * trait_unit, INT8_MAX * trait_unit);

      estimate->traits[i]
          = (int8_t) ((uint32_t) (trait + trait_unit / 2 + 128 * trait_unit) / trait_unit - 128);
    }
}

/* Returns whether the rules or the tables know BOARD, and then sets ESTIMATE. */
static bool
look_up (const Board *board, Estimate *estimate)
{
  if (board->mover.on[OFF] == CHECKERS || board->other.on[OFF] == CHECKERS)
    *estimate = (Estimate){ .chances = outcomes_of_result (board_result (board)) };
  else if (bearoff_covers (board))
    *estimate = (Estimate){ .chances = outcomes_make_consistent (bearoff_chances (board)),
                            .volatility = VOLATILITY_ONE,
                            .stage = STAGE_BEAROFF };
  else
    return false;
  return true;
}

static void
queue_add (Evaluator *evaluator, JudgeQueue *queue, const Board *base, Candidate *candidate,
           CacheEntry *entry)
{
  JudgeTask *task = &queue->tasks[queue->count];

  queue->candidates[queue->count] = candidate;
  queue->entries[queue->count++] = entry;
  candidate->estimate.stage = (uint8_t) stage_of (&candidate->after);
  task->tower = &evaluator->network->towers[candidate->estimate.stage];
  inputs_change_of_play (base, &candidate->play, &task->change);
  evaluator->kernel->features (evaluator->escapes, &candidate->after, task->features);
}

static bool
queue_will_fill (const JudgeQueue *queue, const CacheEntry *entry)
{
  for (int i = 0; i < queue->count; i++)
    if (queue->entries[i] == entry)
      return true;
  return false;
}

static void
queue_judge (Evaluator *evaluator, JudgeQueue *queue, const Board *base)
{
  evaluator->kernel->judge (evaluator->network,
                            accumulator_sums (&evaluator->judge, evaluator->kernel, base),
                            queue->tasks, queue->count);
  for (int i = 0; i < queue->count; i++)
    {
      Candidate *candidate = queue->candidates[i];

      read_outputs (&candidate->after, queue->tasks[i].outputs, &candidate->estimate);
      queue->entries[i]->key = board_key (&candidate->after);
      queue->entries[i]->estimate = candidate->estimate;
    }
  evaluator->judged += queue->count;
  queue->count = 0;
}

/* Each candidate's board is BASE after its play by the `other` side. */
static void
estimate_candidates (Evaluator *evaluator, const Board *base, Candidate *candidates, int count)
{
  JudgeQueue queue;

  queue.count = 0;
  for (Candidate *candidate = candidates; candidate < candidates + count; candidate++)
    {
      if (look_up (&candidate->after, &candidate->estimate))
        continue;

      BoardKey key = board_key (&candidate->after);
      CacheEntry *entry = cache_entry (&evaluator->cache, &key);

      /* Several rolls may lead to one position. */
      if (queue.count == JUDGE_GROUP || queue_will_fill (&queue, entry))
        queue_judge (evaluator, &queue, base);
      if (memcmp (&entry->key, &key, sizeof key) == 0)
        candidate->estimate = entry->estimate;
      else
        queue_add (evaluator, &queue, base, candidate, entry);
    }
  if (queue.count > 0)
    queue_judge (evaluator, &queue, base);
}

Estimate
evaluator_estimate (Evaluator *evaluator, const Board *board)
{
  Candidate unmoved = { .after = *board };

  estimate_candidates (evaluator, board, &unmoved, 1);
  return unmoved.estimate;
}

Candidate
evaluator_try (Evaluator *evaluator, const Board *board, const Play *play)
{
  Board base = board_swapped (board);
  Candidate candidate = { .play = *play, .after = board_after (board, play) };

  estimate_candidates (evaluator, &base, &candidate, 1);
  return candidate;
}

Scoring
evaluator_scoring (const Evaluator *evaluator, Worth worth)
{
  const Network *network = evaluator->network;
  size_t width = network->shape.ranker_width;
  /* The ranker sees the board after the play, so its outputs are the opponent's. */
  const float weights[OUTCOMES] = { -worth.win, worth.lose_gammon, worth.lose_backgammon,
                                    worth.win_gammon, worth.win_backgammon };
  Scoring scoring = { 0 };

  for (size_t unit = 0; unit < width; unit++)
    {
      float sum = 0;

      for (size_t output = 0; output < OUTCOMES; output++)
        sum += weights[output] * (float) network->ranker_outputs[output * width + unit];
      scoring.weights[unit] = (int16_t) CLAMP (sum, -INT16_MAX, INT16_MAX);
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

static int
pick_plays (Evaluator *evaluator, const Board *board, Dice dice, const Scoring *scoring,
            Breadth breadth, Candidate *candidates)
{
  PlayList *list = &evaluator->list;
  int chosen[MAX_BREADTH + 1];
  int count = 1;

  chosen[0] = 0;
  movegen_list (board, dice, list);
  if (list->count == 0)
    list->plays[0] = (Play){ 0 };
  if (list->count > 1)
    {
      evaluator_rank (evaluator, board, list, scoring, evaluator->scores);
      count = choose_best (evaluator->scores, list->count, breadth, chosen);
    }
  for (int i = 0; i < count; i++)
    {
      candidates[i].play = list->plays[chosen[i]];
      candidates[i].after = board_after (board, &candidates[i].play);
    }
  return count;
}

static void
estimate_picked (Evaluator *evaluator, const Board *board, Candidate *candidates, int count)
{
  Board base = board_swapped (board);

  for (int i = 0; i < count; i++)
    {
      BoardKey key = board_key (&candidates[i].after);

      __builtin_prefetch (cache_entry (&evaluator->cache, &key));
    }
  estimate_candidates (evaluator, &base, candidates, count);
}

int
evaluator_shortlist (Evaluator *evaluator, const Board *board, Dice dice, const Scoring *scoring,
                     Breadth breadth, Candidate *candidates)
{
  int count = pick_plays (evaluator, board, dice, scoring, breadth, candidates);

  estimate_picked (evaluator, board, candidates, count);
  return count;
}

void
evaluator_shortlist_rolls (Evaluator *evaluator, const Board *board, const Scoring *scoring,
                           Breadth breadth, Candidate *candidates, int first[DISTINCT_ROLLS + 1])
{
  first[0] = 0;
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    first[roll + 1]
        = first[roll]
          + pick_plays (evaluator, board, ROLLS[roll], scoring, breadth, candidates + first[roll]);
  estimate_picked (evaluator, board, candidates, first[DISTINCT_ROLLS]);
}
