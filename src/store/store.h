/* A database of analysed matches in one SQLite file. For one thread at a time; several programs may
   use the file at once, and wait for each other. Errors name the file. */
#pragma once

#include "analysis/review.h"

typedef struct Store Store;

typedef enum
{
  STORE_EXISTING,
  STORE_CREATE, /* if the file is missing or empty */
} StoreMode;

/* Refuses, untouched, a file that is not tabla's database or has a newer schema. */
Store *store_open (const char *path, StoreMode mode, GError **error);
void store_close (Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Store, store_close)

/* Sets KNOWN to whether the store has the match of this match_identity. */
gboolean store_has_match (Store *store, gint64 identity, bool *known, GError **error);

/* What a review does not say of its match. */
typedef struct
{
  const char *file;
  int number;         /* within the file, from 1 */
  const char *engine; /* its name, or NULL for an analysis that came with the file */
  GBytes *text;       /* the record, in a text format */
} MatchOrigin;

/* Adds a match whole or not at all. One that is there already stays as it is, unless REPLACE.
   ADDED, which may be NULL, tells which. */
gboolean store_add_match (Store *store, const Review *review, const MatchOrigin *origin,
                          bool replace, bool *added, GError **error);

typedef struct
{
  gint64 added;
  gint64 known;
} MergeCounts;

/* Adds all that the database at PATH holds, or nothing. */
gboolean store_merge (Store *store, const char *path, MergeCounts *counts, GError **error);
