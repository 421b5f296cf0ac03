/* Runs the real program, as a user's script would. */
#pragma once

#include "base/json.h"

typedef struct
{
  char *out;
  char *err;
  int status; /* 128 and the signal's number, if it died of one */
} Outcome;

/* Runs a command with sh in FOLDER, or in a scratch folder if that is NULL. `tabla` is the program
   under test, $TOP is the top of the source tree, and the home folder is the working one. */
Outcome *program_run_in (const char *folder, const char *format, ...) G_GNUC_PRINTF (2, 3);
#define program_run(...) program_run_in (NULL, __VA_ARGS__)
void outcome_free (Outcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outcome, outcome_free)

/* The JSON on line INDEX, from 0, of the output. */
json_t *outcome_json (const Outcome *outcome, int index);

/* The path of a new empty folder, which scratch_free removes with all that it holds. */
typedef char Scratch;

Scratch *scratch_new (void);
void scratch_free (Scratch *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

void expect_contains (const char *text, const char *part);

/* Criterion's summary counts no skipped test, so each says so itself. A warning of its own would
 * fail the run. */
#define skip_test_aloud(reason)                                                                    \
  do                                                                                               \
    {                                                                                              \
      g_printerr ("%s: skipped: %s\n", criterion_current_test->name, reason);                      \
      cr_skip_test (reason);                                                                       \
    }                                                                                              \
  while (0)
