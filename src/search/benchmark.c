#include "search/benchmark.h"

#include "rules/stakes.h"
#include "search/random.h"
#include "search/searcher.h"

enum
{
  MATCH_LENGTH = 7,
  /* The quick measurements go through the positions this often. */
  QUICK_PASSES = 10,
  DECISIONS_A_DEEP_ONE = 5,
};

typedef struct
{
  Searcher *searcher;
  Position *positions;
  int count;
  GChecksum *checksum;
} Workload;

static void
play_games (Workload *workload)
{
  SearchSettings settings = search_settings_for_plies (0);
  Random random = { 1 };
  Position position = { .board = board_start (), .stakes = stakes_new (MATCH_LENGTH) };

  for (int i = 0; i < workload->count;)
    {
      PlayList list;

      position.dice = random_dice (&random);
      movegen_list (&position.board, position.dice, &list);
      if (list.count > 1)
        workload->positions[i++] = position;

      Play play = search_best_play (workload->searcher, &position, &settings);

      position.board = board_after (&position.board, &play);
      position.turn = !position.turn;
      if (board_result (&position.board))
        position.board = board_start ();
    }
}

static double
seconds_since (gint64 start)
{
  return (double) MAX (g_get_monotonic_time () - start, 1) / G_USEC_PER_SEC;
}

/* Does some work for one roll, and returns how much. */
typedef uint64_t (*RollWork) (Evaluator *evaluator, const Scoring *scoring, const Board *board,
                              Dice dice);

static uint64_t
generate (Evaluator *evaluator G_GNUC_UNUSED, const Scoring *scoring G_GNUC_UNUSED,
          const Board *board, Dice dice)
{
  PlayList list;

  movegen_list (board, dice, &list);
  return list.count;
}

static uint64_t
rank (Evaluator *evaluator, const Scoring *scoring, const Board *board, Dice dice)
{
  PlayList list;
  int32_t scores[MAX_PLAYS];

  movegen_list (board, dice, &list);
  evaluator_rank (evaluator, board, &list, scoring, scores);
  return list.count;
}

static uint64_t
evaluate (Evaluator *evaluator, const Scoring *scoring G_GNUC_UNUSED, const Board *board, Dice dice)
{
  uint64_t before = evaluator_judged (evaluator);
  PlayList list;

  movegen_list (board, dice, &list);
  for (int i = 0; i < list.count; i += QUICK_PASSES)
    evaluator_try (evaluator, board, &list.plays[i]);
  return evaluator_judged (evaluator) - before;
}

/* Without a cache, over every roll of every position. */
static double
rate_of (const Workload *workload, RollWork work)
{
  g_autoptr (Evaluator) evaluator = engine_new_evaluator (workload->searcher->engine, 0);
  Scoring scoring = evaluator_scoring (evaluator, WORTH_MONEY);
  gint64 start = g_get_monotonic_time ();
  uint64_t done = 0;

  for (int i = 0; i < QUICK_PASSES * workload->count && !searcher_stopped (workload->searcher); i++)
    for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
      done += work (evaluator, &scoring, &workload->positions[i % workload->count].board,
                    ROLLS[roll]);
  return (double) done / seconds_since (start);
}

static double
seconds_a_decision (const Workload *workload, int plies, int stride)
{
  SearchSettings settings = search_settings_for_plies (plies);
  gint64 start = g_get_monotonic_time ();
  int done = 0;

  for (int i = 0; i < workload->count; i += stride, done++)
    {
      g_autoptr (GArray) plays
          = search_plays (workload->searcher, &workload->positions[i], &settings, NULL);

      for (guint k = 0; k < plays->len; k++)
        g_checksum_update (workload->checksum,
                           (const guchar *) &g_array_index (plays, RankedPlay, k).value.equity,
                           sizeof (float));
    }
  return seconds_since (start) / done;
}

Benchmark
benchmark_run (Searcher *searcher, int decisions)
{
  g_autofree Position *positions = g_new (Position, decisions);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  Workload workload = { searcher, positions, decisions, checksum };
  Benchmark benchmark = { 0 };

  play_games (&workload);
  benchmark.plays_generated = rate_of (&workload, generate);
  benchmark.plays_ranked = rate_of (&workload, rank);
  benchmark.evaluations = rate_of (&workload, evaluate);
  benchmark.two_ply_seconds = seconds_a_decision (&workload, 2, 1);
  benchmark.three_ply_seconds = seconds_a_decision (&workload, 3, DECISIONS_A_DEEP_ONE);
  g_strlcpy (benchmark.signature, g_checksum_get_string (checksum), sizeof benchmark.signature);
  return benchmark;
}
