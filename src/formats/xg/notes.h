/* The analysis and the comments that the records of an XG file hold or refer to. */
#pragma once

#include "formats/xg/container.h"
#include "record/action.h"

typedef struct XgNotes XgNotes;

/* MEMBERS must outlive the notes. */
XgNotes *xg_notes_new (const XgMembers *members);
void xg_notes_free (XgNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (XgNotes, xg_notes_free)

/* Adds to *COMMENT the one whose number is at FIELD, if there is one. Each is given out once. */
void xg_notes_add_comment (XgNotes *notes, const guint8 *field, char **comment);
/* Both give ACTION an analysis that still needs stored_complete, if the record has one. */
void xg_notes_add_cube (const XgNotes *notes, const guint8 *cube, Action *action);
void xg_notes_add_plays (const XgNotes *notes, const guint8 *play, Action *action);

/* From up to four pairs of points, counted from 0. A start of -1 ends them, and any destination
   below 0 is off. False if a point is off the board. */
bool xg_parse_steps (const int points[2 * MAX_STEPS], Play *play);
