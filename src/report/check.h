/* What checking a record found, as text, JSON and CSV. */
#pragma once

#include "base/json.h"
#include "record/repair.h"

typedef struct
{
  const char *file;
  int match; /* from 1 in a file of several; else 0 */
  const Record *record;
  const Replay *replay;
  const GPtrArray *suggestions; /* from repairs_suggest, or NULL */
  bool strict;                  /* warnings make the record invalid */
} Check;

static inline bool
check_is_valid (const Check *check)
{
  return check->replay->errors == 0 && !(check->strict && check->replay->warnings > 0);
}

/* NULL if there is none for the finding at INDEX. */
static inline const Suggestions *
check_suggestions (const Check *check, guint index)
{
  return check->suggestions ? g_ptr_array_index (check->suggestions, index) : NULL;
}

typedef struct
{
  bool colour;
  bool brief; /* one line for each finding, without its source, board, rule and repairs */
  bool errors_only;
  int width; /* of the terminal, or 0 for no limit */
} FindingStyle;

void check_append_findings (GString *out, const Check *check, const FindingStyle *style);
/* A line for each of the record's remarks. */
void check_append_remarks (GString *out, const Check *check, bool colour);
/* One line: valid or not, the players, the score, and the number of findings. */
void check_append_verdict (GString *out, const Check *check, bool colour);
/* One line that says that REPAIR was made. */
void check_append_repaired (GString *out, const Check *check, const Repair *repair, bool colour);
/* One line that says that PATH was written, with REPAIRS for some of the ERRORS. */
void check_append_saved (GString *out, const char *path, gint64 repairs, gint64 errors);

/* "with 64 for 65 the game is legal to its end". FINDING is the one that it mends. */
char *repair_sentence (const Check *check, const Repair *repair, const Finding *finding);
/* The rule that a finding names, in a player's words; or NULL. */
const char *finding_rule_text (const Finding *finding);
/* The position in which the finding arose, or NULL if none is known or none would help. */
const Position *finding_position (const Replay *replay, const Finding *finding);

/* An array of strings, for the key "notes". */
json_t *remarks_json (const Record *record);
json_t *check_json (const Check *check);
json_t *check_unreadable_json (const char *file, const char *message);
json_t *repair_json (const Check *check, const Repair *repair);

void check_append_csv_header (GString *out);
/* A row for each player. */
void check_append_csv (GString *out, const Check *check);
void check_append_unreadable_csv (GString *out, const char *file, const char *message);

typedef struct
{
  gint64 valid;
  gint64 invalid;
  gint64 unreadable;
  gint64 skipped;
  gint64 games;
  gint64 errors;
  gint64 warnings;
} CheckTotals;

void check_append_totals (GString *out, const CheckTotals *totals);
