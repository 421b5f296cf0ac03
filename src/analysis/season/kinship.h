/* Whether two records are the same match, though it has grown or was corrected in between. */
#pragma once

#include "analysis/identity.h"
#include "analysis/season/grade.h"

/* One record of a match, and its analysis. It owns what it points to. */
typedef struct
{
  gint64 id;      /* record_identity */
  gint64 version; /* record_version */
  char *file;
  int number;
  char *format;
  char *players[2];
  IsoDate date;
  int length;
  int true_length; /* differs where an earlier release took a money game for a match */
  int faults;
  GBytes *course; /* record_course */
  Grade grade;
} Edition;

/* With all that RECORD says: no file or grade. */
Edition *edition_new (const Record *record, const Replay *replay);
void edition_free (Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Edition, edition_free)

/* Keys, as gint64, under which to file EDITION, or to look for its kin if SEEKING. Databases keep
   them, so they must never change. */
GArray *edition_keys (const Edition *edition, bool seeking);

/* Whether both are from the same place in the same named file. */
bool editions_share_place (const Edition *a, const Edition *b);

/* What one edition is to another. */
typedef enum
{
  KIN_NONE,
  KIN_UNCLEAR,
  KIN_SAME,
  KIN_GROWN,
  KIN_CORRECTED,
  KIN_EARLIER, /* the other has grown from it, or corrects it */
} Kinship;

/* IF_EITHER is what OFFERED is to STORED where they differ and nothing in them says which is right:
   KIN_CORRECTED, KIN_EARLIER or KIN_UNCLEAR. */
Kinship kinship_of (const Edition *offered, const Edition *stored, Kinship if_either);
