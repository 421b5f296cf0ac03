/* The analysis and the marks in an SGF node. */
#pragma once

#include "engine/met.h"
#include "formats/sgf/syntax.h"
#include "rules/position.h"

/* What follows the depth of a play's search: cubeful, without noise. */
#define SGF_USUAL_SEARCH "C 0 1 0.000000 1"

/* The analysis still needs stored_complete. What cannot be understood is left out. */
void sgf_notes_read (const SgfScanner *node, Action *action);

/* What a value says, on the file's scale; that of a play, after its steps. */
bool sgf_notes_parse_play (const char *text, Valuation *value);
bool sgf_notes_parse_cube (const char *text, CubeValuation *cube);
/* NAN if TEXT is none. */
float sgf_notes_parse_number (const char *text);

/* PLAYED is the index of the play that was made. */
void sgf_notes_write_plays (GString *out, const Met *met, const Position *position,
                            const StoredAnalysis *analysis, guint played);
/* Writes nothing if the analysis has no cube decision. */
void sgf_notes_write_cube (GString *out, const Met *met, const Position *position,
                           const StoredAnalysis *analysis);
/* The luck, the marks and the comment. */
void sgf_notes_write_remarks (GString *out, const Action *action);
