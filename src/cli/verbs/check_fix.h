/* The repaired copies that `check --fix` makes and writes. */
#pragma once

#include "cli/output_folder.h"

/* Where the copies go, and how many have gone there. */
typedef struct
{
  char *output;
  OutputFolder *folder; /* if that is what OUTPUT is */
  int copies;
  int repaired_copies;
} Fixer;

/* The copy of one file. */
typedef struct
{
  const Input *input;
  const Format *format;
  bool repairable;
  GArray *repairs; /* the certain ones, for the caller to add */
  GBytes *copy;
  bool unwrapped; /* the copy is only the text of a mail or a page */
} Fix;

void fixer_clear (Fixer *fixer);
void fixer_append_totals (GString *out, const Fixer *fixer);

/* Refuses a file that cannot be repaired, unless a folder wants its unchanged copy. INPUT must
   outlive the fix. */
Fix *fix_new (const Fixer *fixer, const Input *input, const Document *document, GError **error);
void fix_free (Fix *fix);
gboolean fix_make_copy (Fix *fix, const Document *document, GError **error);
/* ERRORS are those of the original. REPORT, unless NULL, gains what is worth saying. */
gboolean fix_save (const Fix *fix, Fixer *fixer, Cli *cli, int errors, GString *report,
                   GError **error);
