/* The analysis and the marks in an SGF node. */
#pragma once

#include "engine/met.h"
#include "formats/sgf/syntax.h"
#include "rules/position.h"

/* The analysis still needs stored_complete. What cannot be understood is left out. */
void sgf_notes_read (const SgfScanner *node, Action *action);

/* PLAYED is the index of the play that was made. */
void sgf_notes_write_plays (GString *out, const Met *met, const Position *position,
                            const GArray *plays, guint played);
void sgf_notes_write_cube (GString *out, const Met *met, const Position *position,
                           const CubeValuation *cube);
/* The luck, the marks and the comment. */
void sgf_notes_write_remarks (GString *out, const Action *action);
