/* A decision, most often an error, as a database remembers it, to be studied away from its match.
 */
#pragma once

#include "analysis/identity.h"
#include "analysis/options.h"

typedef struct
{
  const char *player;
  const char *opponent;
  const char *file;
  IsoDate date;
  int game; /* from 1 */
  int move;
  int side;
  DecisionKind kind;
  Phase phase;
  CubeError cube_error;
  SkillMark skill;
  Position position;
  const char *played;
  const char *best;
  double loss;
  OptionList options; /* none if nothing was lost */
  gint64 match_id;
  GStringChunk *texts; /* holds those above; NULL if they are borrowed */
} Mistake;

static inline void
mistake_free (Mistake *mistake)
{
  g_string_chunk_free (mistake->texts);
  g_free (mistake);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mistake, mistake_free)
