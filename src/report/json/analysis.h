/* An analysed match for programs: one line of JSON, or a CSV row for each player. */
#pragma once

#include "analysis/comparison.h"
#include "analysis/options.h"
#include "base/json.h"
#include "study/reasons.h"

/* Appends OBJECT, which has the keys of check and whatever else the caller adds, with the
   statistics and the decisions of SIDE (of both, for NO_SIDE) that lost at least MIN_LOSS.
   REASONS may be NULL. */
void analysis_json_append (GString *out, json_t *object, const Review *review,
                           const ReviewReasons *reasons, int side, double min_loss);
json_t *comparison_json (const Comparison *comparison);

void analysis_csv_append_header (GString *out);
/* NUMBER is the match's within its FILE, from 1. */
void analysis_csv_append (GString *out, const char *file, int number, const Review *review);

/* REASONS may be NULL. */
json_t *decision_json (const Review *review, const Decision *decision, const Reasons *reasons);
json_t *disagreement_json (const Record *record, const Disagreement *disagreement);

/* The parts that the reports of a database share. */
json_t *options_json (const OptionList *options);
json_t *cube_error_json (int count, double loss);
json_t *dice_json (Dice dice); /* null before the roll */
