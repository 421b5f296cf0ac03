/* Judging positions, plays and cube decisions by looking ahead. No result depends on the number of
   threads, the cache or what was searched before. A position must be one that search_accepts. */
#pragma once

#include "engine/engine.h"
#include "rules/valuation.h"

enum
{
  MAX_PLIES = 4,
  DEFAULT_PLIES = 2,
  DEFAULT_CACHE_MB = 2,
};

/* Which plays go on to a deeper search: the ACCEPT best, and up to EXTRA more that are within
   THRESHOLD of the best. With a negative ACCEPT, that depth is skipped. As in gnubg. */
typedef struct
{
  int accept;
  int extra;
  float threshold;
  bool elastic; /* the threshold grows with the position's volatility, and for a hint */
} MoveFilter;

typedef struct RolloutSettings RolloutSettings;

typedef struct
{
  int plies; /* 0 is the raw network */
  bool cubeful;
  /* filters[N] is applied to N-ply values, on the way to PLIES. */
  MoveFilter filters[MAX_PLIES];
  /* In a review, leave the last ply out where what was done is plainly right. */
  bool skip_obvious;
  /* Give errors and close decisions a short rollout, for as long as their answer is in doubt. */
  bool second_look;
  /* Roll the leading plays and the one made, or the cube, out like this instead; may be NULL. */
  const RolloutSettings *rollout;
  bool rollout_if_close; /* only errors and close decisions */
  /* A lone question, which can afford to look at everything near the best. */
  bool for_hint;
  /* For a review's cube decision: what was done is, or may be, an error. */
  bool cube_in_doubt;
  /* Standard deviation of an error that weakens the judgement. It is fixed for each position and
     seed. */
  float noise;
  guint64 noise_seed;
} SearchSettings;

typedef enum
{
  LEVEL_QUICK,
  LEVEL_NORMAL,
  LEVEL_DEEP,
} Level;

/* Cubeful, with the default filters. */
SearchSettings search_settings_for_plies (int plies);
SearchSettings search_settings_for_level (Level level);

/* Scratch memory, a cache and perhaps threads; for one caller at a time. To judge many decisions,
   give each thread a searcher with one thread. */
typedef struct Searcher Searcher;

/* CACHE_BYTES is shared out among the THREADS. ENGINE must outlive the searcher. */
Searcher *searcher_new (const Engine *engine, int threads, size_t cache_bytes);
void searcher_free (Searcher *searcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Searcher, searcher_free)

const Engine *searcher_engine (const Searcher *searcher);
/* While *STOP is not zero, searches and rollouts end early. A search's result is then worthless. */
void searcher_watch (Searcher *searcher, const volatile int *stop);

/* Refuses a match that is over or longer than MAX_MATCH_LENGTH. */
gboolean search_accepts (const Position *position, GError **error);

/* Before the roll; the dice are ignored. Its `value` is the position's own, whoever has the cube.
   Straight after search_plays has judged the play that led here, this costs nothing. */
CubeValuation search_cube (Searcher *searcher, const Position *position,
                           const SearchSettings *settings);

/* The same in a review, where nobody doubled. With skip_obvious, a plain roll gets one ply less. */
CubeValuation search_cube_not_turned (Searcher *searcher, const Position *position,
                                      const SearchSettings *settings);

/* Every legal play of the position's dice as a RankedPlay, best first; empty if no checker can
   move. The best play is always searched to the full depth, and hopeless ones less far. The one
   that reaches PLAYED (as board_after gives it; may be NULL) goes as far as the best. */
GArray *search_plays (Searcher *searcher, const Position *position, const SearchSettings *settings,
                      const Board *played);

/* Best first, but no play stands above one that was looked at more deeply. */
void search_sort_plays (RankedPlay *plays, int count);

/* The best play alone, which is quicker; it has no steps if no checker can move. */
Play search_best_play (Searcher *searcher, const Position *position,
                       const SearchSettings *settings);

/* The cubeful equity at PLIES after 0-ply's best play of the position's dice, less the mean over
   all rolls. On a game's OPENING roll there are no doubles, and either side might have started. */
float search_luck (Searcher *searcher, const Position *position, bool opening, int plies);

/* For each of ROLLS, before which the side on roll does not double: the play that 0-ply likes best,
   valued at the settings' plies, which must be under MAX_PLIES. The mean equity is the position's
   own without a double, one ply deeper. */
void search_rolls (Searcher *searcher, const Position *position, const SearchSettings *settings,
                   RankedPlay rolls[DISTINCT_ROLLS]);
