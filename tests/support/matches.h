/* Matches for tests: spelt out, or played at random. */
#pragma once

#include "analysis/review.h"

/* The first match in a text. */
Record *match_of_text (const char *text);
/* A legal match of random plays and cube actions, or two games for money if LENGTH is 0. DATE is
   as in 2024.03.31, or NULL. */
Record *match_at_random (guint32 seed, int length, const char *left, const char *right,
                         const char *date);
/* Writes a match_at_random to 1 point into FOLDER as a text match. */
void match_save_random (const char *folder, const char *name, guint32 seed, const char *left,
                        const char *right, const char *date);

/* A record with all that follows from it. */
typedef struct
{
  Record *record;
  Replay *replay;
  Review *review;
} Reviewed;

/* Both take RECORD over. The second first analyses it at PLIES. */
Reviewed *reviewed_as_stored (Record *record);
Reviewed *reviewed_afresh (Record *record, int plies, int threads);
void reviewed_free (Reviewed *reviewed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reviewed, reviewed_free)
