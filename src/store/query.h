/* Reading a database back. The store's token makes these fail. */
#pragma once

#include "analysis/mistake.h"
#include "analysis/season/dice.h"
#include "analysis/season/profile.h"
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
  int length; /* 0 for money, or ANY_LENGTH */
  int last;   /* only so many of the latest matches that pass the rest; 0 for all */
  Selection selection;
  const Position *like; /* lists start with the positions nearest to this; may be NULL */
} StoreFilter;

/* The names of the players who have a match, those with the most first. */
GPtrArray *store_players (Store *store, const StoreFilter *filter, GError **error);
/* Sets COUNT to the matches that are left out only because their date is unknown or too vague. */
gboolean store_count_undated (Store *store, const StoreFilter *filter, gint64 *count,
                              GError **error);
/* Sets COUNT to the money games that an earlier release analysed as matches. */
gboolean store_count_misread (Store *store, gint64 *count, GError **error);

/* These two need the filter's player. */
Profile *store_profile (Store *store, const StoreFilter *filter, Period period, GError **error);
/* Finishes the tallies of the player's own rolls, and of his opponents' against him. */
gboolean store_dice (Store *store, const StoreFilter *filter, DiceTally *own, DiceTally *opponents,
                     GError **error);

/* Gives VISIT each match, the oldest first. */
gboolean store_list_matches (Store *store, const StoreFilter *filter,
                             void (*visit) (const ListedMatch *match, void *data), void *data,
                             GError **error);
/* Forgets COUNT matches, or none if one of them is not there. VISIT sees each before it goes. */
gboolean store_remove_matches (Store *store, const gint64 *ids, guint count,
                               void (*visit) (const ListedMatch *match, void *data), void *data,
                               GError **error);

/* Lists of decisions. Memory grows with their length, and not with the database. */

typedef struct
{
  int limit;
  double min_loss; /* 0 lets those through that lost nothing */
  /* For a quiz: each position once, and none before it is due. Missed ones come first, then those
     that are due, then new ones. */
  bool due_only;
} Wish;

typedef struct
{
  gint64 match_id;
  gint64 urgency; /* the lowest first; so is the next */
  int distance;
  Gist gist;
} Found;

typedef struct
{
  GArray *found;   /* of Found: the nearest to the filter's `like`, or else the costliest, first */
  gint64 passed;   /* decisions, listed or not */
  gint64 resting;  /* those of them that are not due */
  gint64 next_due; /* the earliest time of these */
} Finds;

void finds_clear (Finds *finds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finds, finds_clear)

/* Fills FINDS, which starts as zeros. */
gboolean store_find (Store *store, const StoreFilter *filter, const Wish *wish, Finds *finds,
                     GError **error);
Mistake *store_read_found (Store *store, const Found *found, GError **error);

/* Gives VISIT the COUNT costliest errors that lost at least MIN_LOSS, the worst first. */
gboolean store_worst (Store *store, const StoreFilter *filter, int count, double min_loss,
                      void (*visit) (const Mistake *mistake, void *data), void *data,
                      GError **error);
