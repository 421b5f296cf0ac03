/* Builds eXtreme Gammon files, since tabla itself only reads them. */
#pragma once

#include "record/record.h"

enum
{
  SAMPLE_XG_RECORD = 2560,
};

typedef struct
{
  GByteArray *records;
  GByteArray *rollouts;
  GByteArray *comments;
  bool uncompressed; /* which is quicker to pack */
} SampleXg;

/* ORIGINAL must be valid. */
SampleXg *sample_xg_new (const Record *original);
void sample_xg_free (SampleXg *xg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SampleXg, sample_xg_free)

GBytes *sample_xg_pack (const SampleXg *xg);
GBytes *sample_xg_file (const Record *record);
