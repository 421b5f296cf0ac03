/* Writes records as the servers' logs, since tabla itself only reads them. */
#pragma once

#include "formats/format.h"

/* Those that sample_log writes. They end with NULL. */
extern const Format *const SAMPLE_LOG_FORMATS[];

/* The first of sample_match's from SEED on that FORMAT can hold. */
Record *sample_log_match (const Format *format, guint32 seed, int length);
/* RECORD must be valid. */
char *sample_log (const Record *record, const Format *format);
