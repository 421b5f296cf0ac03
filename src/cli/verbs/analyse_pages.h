/* Where analyse --html puts its pages: in a file for one match, in a folder for several. */
#pragma once

#include "report/html/match_page.h"

typedef struct Pages Pages;

/* Takes over INPUTS, the paths that must not be written over. MANY is as paths_are_many says.
   Refuses at once a PATH that cannot serve. */
Pages *pages_new (const char *path, char **inputs, bool many, GError **error);
void pages_free (Pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pages, pages_free)

gboolean pages_add (Pages *pages, const MatchPage *page, GError **error);
gboolean pages_add_failure (Pages *pages, const char *file, const char *message, GError **error);
/* For a file that was passed over in a folder or an archive, which may be a damaged record. */
gboolean pages_add_skipped (Pages *pages, const char *file, const char *message, GError **error);
/* Writes the only page, or the index of those so far. */
gboolean pages_finish (Pages *pages, GError **error);
/* The file to open after that, or NULL if there was no match. */
const char *pages_front (const Pages *pages);
