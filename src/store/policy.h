/* What becomes of a match that is offered to a database: the one policy, for every face. */
#pragma once

#include "store/derived.h"

typedef struct
{
  Edition *edition;
  bool redo;
  gint64 stored_id; /* as in MatchOrigin; so is the next */
  bool edited;
  bool foreseen;       /* the analysis is yet to be made */
  const char *shard;   /* the database that it comes from, or NULL */
  GHashTable *fellows; /* ids, of matches that it is not to be compared with; may be NULL */
} Offer;

/* Starts as zeros. */
typedef struct
{
  StoreOutcome outcome;
  GPtrArray *displaced; /* of Edition */
  GPtrArray *notices;
} Ruling;

void ruling_clear (Ruling *ruling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ruling, ruling_clear)

/* Changes nothing in the store. */
gboolean policy_rule (Store *store, const Offer *offer, Ruling *ruling, GError **error);
/* Passes the notices on, and deletes what the offer displaces. */
gboolean policy_enforce (Store *store, const Offer *offer, Ruling *ruling, GError **error);
