/* Reading a database back. The store's token makes these fail. */
#pragma once

#include "analysis/dice.h"
#include "analysis/mistake.h"
#include "analysis/profile.h"
#include "store/store.h"

enum
{
  ANY_LENGTH = -1,
};

/* Which matches and decisions count. A text that is NULL lets all through. */
typedef struct
{
  const char *player; /* as store_find_player gives it */
  const char *opponent;
  const char *since; /* an IsoDate's text; both ends are included */
  const char *until;
  const char *event; /* a part of its name, in any letter case */
  const char *site;
  int length;        /* 0 for money, or ANY_LENGTH */
  const char *kind;  /* a decision_kind_name, or "cube" for both of those */
  const char *phase; /* a phase_name */
  const char *cube_error;
} StoreFilter;

/* The names of the players who have a match, those with the most first. */
GPtrArray *store_players (Store *store, const StoreFilter *filter, GError **error);

/* These two need the filter's player. */
Profile *store_profile (Store *store, const StoreFilter *filter, Period period, GError **error);
/* Finishes the tallies of the player's own rolls, and of his opponents' against him. */
gboolean store_dice (Store *store, const StoreFilter *filter, DiceTally *own, DiceTally *opponents,
                     GError **error);

/* Gives VISIT the COUNT costliest errors that lost at least MIN_LOSS, the worst first. */
gboolean store_worst (Store *store, const StoreFilter *filter, int count, double min_loss,
                      void (*visit) (const Mistake *mistake, void *data), void *data,
                      GError **error);
