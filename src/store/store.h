/* A database of analysed matches in one SQLite file. For one thread at a time; several programs may
   use the file at once, and wait for each other. Errors name the file. */
#pragma once

#include "analysis/level.h"
#include "analysis/review.h"
#include "base/cancel.h"

typedef struct Store Store;

typedef enum
{
  STORE_EXISTING,
  STORE_CREATE,    /* if the file is missing or empty */
  STORE_UNTOUCHED, /* for reading only, without so much as an upgrade */
} StoreMode;

/* Refuses, untouched, a file that is not tabla's database or has a newer schema. An older one is
 * upgraded; if it cannot be written, a temporary copy is, for reading only. CANCEL, which may be
 * NULL, ends waits for other programs and long queries. */
Store *store_open (const char *path, StoreMode mode, const Cancel *cancel, GError **error);
void store_close (Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Store, store_close)

/* Sentences for the user on what the store has done since the last call: each replacement, each
   pair of matches that may be one, an ambiguous date, an upgrade. They hold users' text. */
GPtrArray *store_take_notices (Store *store);

/* What a review does not say of its match. */
typedef struct
{
  const char *file;
  int number;               /* within the file, from 1 */
  const char *engine;       /* its name, or NULL for an analysis that came with the file */
  const SearchPair *search; /* if one run with these settings makes the whole analysis */
  bool one_side_rolled_out; /* its full rollouts are of one player's decisions alone */
  gint64 stored_id;         /* the stored match that is being analysed again, or 0 */
  bool edited; /* it may differ from its file, so it replaces an analysis that is as good */
} MatchOrigin;

/* Sets WANTED to whether store_add_match would take a whole analysis of RECORD from ORIGIN, so that
   none is made in vain. An analysis that came with the file is always worth offering. */
gboolean store_wants_match (Store *store, const Record *record, const Replay *replay,
                            const MatchOrigin *origin, bool redo, bool *wanted, GError **error);

/* The ids of all the matches, as gint64, in the order of their files. */
GArray *store_match_ids (Store *store, GError **error);

/* A stored match, to be analysed again. */
typedef struct
{
  Record *record; /* NULL if the match is no longer there */
  char *file;
  int number;
} StoredMatch;

void stored_match_clear (StoredMatch *match);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StoredMatch, stored_match_clear)

/* Fills MATCH, which starts as zeros. If only the record is at fault, its file is still set. */
gboolean store_read_match (Store *store, gint64 id, StoredMatch *match, GError **error);

typedef enum
{
  STORE_ADDED,
  STORE_REPLACED,
  STORE_KEPT,     /* the store had the match, and is as it was */
  STORE_UNPLAYED, /* a bare position, which is not stored */
} StoreOutcome;

/* Adds a match whole or not at all. Every face comes here, and policy.c decides what is stored.
   REDO says that the user has asked to replace even an analysis that is as good or deeper. */
gboolean store_add_match (Store *store, const Review *review, const MatchOrigin *origin, bool redo,
                          StoreOutcome *outcome, GError **error);

typedef struct
{
  gint64 added;
  gint64 known;
  gint64 replaced; /* among the known */
} MergeCounts;

/* Adds all that the database at PATH holds, or nothing. */
gboolean store_merge (Store *store, const char *path, MergeCounts *counts, GError **error);
