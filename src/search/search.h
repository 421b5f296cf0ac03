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
} MoveFilter;

typedef struct
{
  int plies; /* 0 is the raw network */
  bool cubeful;
  /* filters[N] is applied to N-ply values, on the way to PLIES. */
  MoveFilter filters[MAX_PLIES];
  /* Look again, more deeply, at errors and close decisions. */
  bool second_look;
  /* Standard deviation of an error, fixed for each position, that weakens the judgement. */
  float noise;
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

/* Every legal play of the position's dice as a RankedPlay, best first; empty if no checker can
   move. The best play is always searched to the full depth, and hopeless ones less far. The one
   that reaches PLAYED (as board_after gives it; may be NULL) goes as far as the best. */
GArray *search_plays (Searcher *searcher, const Position *position, const SearchSettings *settings,
                      const Board *played);

/* Best first. */
void search_sort_plays (RankedPlay *plays, int count);

/* The best play alone, which is quicker; it has no steps if no checker can move. */
Play search_best_play (Searcher *searcher, const Position *position,
                       const SearchSettings *settings);

/* The 0-ply cubeful equity after the best play of the position's dice, less the mean over all
   rolls. On a game's OPENING roll there are no doubles, and either side might have started. */
float search_luck (Searcher *searcher, const Position *position, bool opening);
