#include "search/deep.h"

#include "engine/bearoff.h"
#include "search/searcher.h"

/* How much a question can afford. */
typedef struct
{
  float reach; /* of the best play, or between two cube actions */
  int most_plays;
  int turns;
  int min_trials;
  int trials;
  float gap_error;
  float margin;
} Allowance;

/* In a review and for a lone hint. The cube's errors show only after the game has turned, so its
   trials are longer. */
static const Allowance PLAY_ALLOWANCES[2] = {
  { 0.025F, 4, 5, 36, 180, 0.004F, 4 },
  { 0.08F, 6, 7, 144, 432, 0.003F, 15 },
};
static const Allowance CUBE_ALLOWANCES[2] = {
  { 0.1F, 0, 14, 72, 216, 0.01F, 5 },
  { G_MAXFLOAT, 0, 24, 216, 648, 0.006F, 40 },
};

/* A mistake of this size keeps its name whatever a rollout would say. */
static const float PLAIN_BLUNDER = 0.2F;

static RolloutSettings
settings_within (const SearchSettings *search, const Allowance *allowance)
{
  RolloutSettings settings = rollout_settings_default ();

  if (search->rollout)
    return *search->rollout;
  settings.cubeful = search->cubeful;
  settings.truncation = allowance->turns;
  settings.min_trials = allowance->min_trials;
  settings.trials = allowance->trials;
  settings.stop_gap_error = allowance->gap_error;
  settings.stop_margin = allowance->margin;
  return settings;
}

static bool
takes_every_decision (const SearchSettings *settings)
{
  return settings->rollout && !settings->rollout_if_close;
}

int
deep_widening (const SearchSettings *settings)
{
  return settings->for_hint && settings->second_look && !settings->rollout ? 2 : 1;
}

/* Moves the plays that are to be rolled out to the front, and returns how many. */
static int
gather_rivals (const SearchSettings *settings, RankedPlay *plays, int count, int played)
{
  const Allowance *allowance
      = &PLAY_ALLOWANCES[settings->for_hint || takes_every_decision (settings)];
  const Valuation *best = &plays[0].value;
  float loss = played > 0 ? best->equity - plays[played].value.equity : 0;
  int widening = deep_widening (settings);
  int rivals = 1;

  while (rivals < MIN (count, widening * allowance->most_plays)
         && ((plays[rivals].value.plies == best->plies
              && best->equity - plays[rivals].value.equity <= (float) widening * allowance->reach)
             || (settings->for_hint && rivals == 1)))
    rivals++;
  if (rivals == 1 && !settings->for_hint && !settings->rollout && loss > PLAIN_BLUNDER)
    return 1;
  if (played >= rivals)
    {
      RankedPlay made = plays[played];

      memmove (plays + rivals + 1, plays + rivals, (played - rivals) * sizeof *plays);
      plays[rivals++] = made;
    }
  return rivals;
}

/* No trial could tell them apart: the game is decided, or the tables know it. */
static bool
are_settled (const Position *position, const RankedPlay *plays, int rivals)
{
  return bearoff_covers (&position->board)
         || plays[0].value.cubeless == plays[rivals - 1].value.cubeless;
}

void
deep_look_at_plays (Searcher *searcher, const Position *position, const SearchSettings *settings,
                    RankedPlay *plays, int count, int played)
{
  RolloutSettings rollout = settings_within (settings, &PLAY_ALLOWANCES[settings->for_hint]);
  int rivals = gather_rivals (settings, plays, count, played);

  if (takes_every_decision (settings) || (rivals > 1 && !are_settled (position, plays, rivals)))
    rollout_plays (searcher, position, &rollout, plays, rivals);
  search_sort_plays (plays, count);
}

CubeValuation
deep_look_at_cube (Searcher *searcher, const Position *position, const SearchSettings *settings,
                   CubeValuation searched)
{
  const Allowance *allowance = &CUBE_ALLOWANCES[settings->for_hint && searched.available];
  RolloutSettings rollout = settings_within (settings, allowance);
  bool known = board_result (&position->board)
               || (position->stakes.match_length == 0 && bearoff_is_exact (&position->board));

  if (takes_every_decision (settings)
      || (!known
          && (settings->for_hint || settings->cube_in_doubt
              || cube_is_close (&searched, allowance->reach))))
    return rollout_cube (searcher, position, &rollout).cube;
  return searched;
}
