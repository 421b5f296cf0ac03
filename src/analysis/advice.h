/* The answer to a question about one position, with the figures that explain it. The analyser
   gives it. */
#pragma once

#include "analysis/level.h"
#include "engine/payoff.h"
#include "record/action.h"
#include "search/resignation.h"
#include "search/rollout.h"

enum
{
  /* With fewer, a rollout has no standard error. */
  FEWEST_TRIALS = 2,
  /* The plays that are rolled out when none is named. */
  USUAL_CANDIDATES = 4,
};

typedef enum
{
  ADVICE_VALUE, /* no decision: the position's own worth */
  ADVICE_PLAYS,
  ADVICE_CUBE, /* also when a double waits for its answer */
  ADVICE_RESIGNATION,
} AdviceKind;

typedef struct
{
  AdviceKind kind;
  Position position;
  bool cubeful;

  GArray *plays;    /* of RankedPlay, best first */
  CubeRollout cube; /* for a value too; its errors are 0 unless it was rolled out */
  ResignationValue resignation;
  bool has_played; /* PLAYED was asked about, and is among the plays */
  Play played;

  /* For figures that a file held. */
  char *analyst;
  bool depth_unstated;

  /* By side, for a value or a cube decision. */
  MarketWindow windows[2];
  MarketWindow gammonless_windows[2];
  GammonValues gammon_values[2];

  /* The match winning chances of the side on roll at equities of -1 and +1. */
  float mwc_of_loss;
  float mwc_of_win;
} Advice;

/* Which plays to roll out: those NAMED, and then the best others until there are COUNT. */
typedef struct
{
  const Play *named;
  int named_count;
  int count;
  SearchSettings search; /* ranks the others */
} Candidates;

struct Analyser;

/* As analyser_hint, with PLAYED searched as far as the best. PLAYED may be NULL. */
Advice *advice_on_play (struct Analyser *analyser, const Position *position,
                        const SearchPair *search, const Play *played, GError **error);
/* What ANALYST found, as STORED holds it. Fails if that is NULL or not about POSITION's decision.
 */
Advice *advice_as_stored (struct Analyser *analyser, const Position *position,
                          const StoredAnalysis *stored, const char *analyst, GError **error);
void advice_free (Advice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Advice, advice_free)

/* For the side on roll. */
float advice_mwc (const Advice *advice, float equity);
/* What the play at INDEX gives up; zero or more. */
float advice_loss (const Advice *advice, guint index);
/* The index of the play that was asked about, or -1. */
int advice_played (const Advice *advice);
/* Whether two plays reach the same position. */
bool plays_agree (const Board *board, const Play *a, const Play *b);

static inline const RankedPlay *
advice_play (const Advice *advice, guint index)
{
  return &g_array_index (advice->plays, RankedPlay, index);
}
