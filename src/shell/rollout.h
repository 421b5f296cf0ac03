/* Rollouts in the shell, and the marks by which `cmark` chooses what to roll out. A mark belongs to
   a game and a position: one with dice for a play, and one without for the cube. */
#pragma once

#include "shell/state.h"

/* The position of the play, or of the cube decision, that is to be made at the cursor. */
gboolean rollout_position_of_play (Shell *shell, Position *position, GError **error);
gboolean rollout_position_of_cube (Shell *shell, Position *position, GError **error);

/* POSITION without its dice or an offer, as a cube decision is marked. */
Position rollout_before_roll (Position position);
/* Whether the two lead to the same board. */
bool rollout_same_play (const Position *position, const Play *a, const Play *b);

/* These concern the cursor's game. A PLAY of NULL stands for every mark at POSITION. */
void rollout_unmark (Shell *shell, const Position *position, const Play *play);
/* PLAY is NULL for the cube. */
void rollout_mark (Shell *shell, const Position *position, const Play *play);
/* For games that have left the record: those from the one with index FIRST. */
void rollout_forget_marks (Shell *shell, guint first);

static inline const RolloutMark *
rollout_mark_at (const Shell *shell, guint index)
{
  return &g_array_index (shell->rollout_marks, RolloutMark, index);
}

bool rollout_mark_is_at (const RolloutMark *mark, guint game, const Position *position);
/* At the score and under the rules that its game has now. */
Position rollout_mark_position (Shell *shell, const RolloutMark *mark);

/* Rolls out the NAMED plays, which may be NULL; else the marked ones, else the best few; or without
   dice the cube. The result is shown, and is the hint if POSITION is on the board. With KEEP, it
   also enters the analysis of GAME. Ctrl-C leaves the trials so far, which are worth having. */
gboolean rollout_run (Shell *shell, guint game, const Position *position, const GArray *named,
                      bool keep, GError **error);
