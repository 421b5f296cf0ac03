/* Assertions about reading. */
#pragma once

#include <criterion/criterion.h>

#include "formats/sample.h"

/* Each takes BYTES over. */
Document *expect_read (GBytes *bytes);
/* Reading must fail with CODE, and a message that holds PHRASE. */
void expect_refusal (GBytes *bytes, TablaError code, const char *phrase);

Document *expect_read_text (const char *text);
/* A file in tests/data/formats. */
Document *expect_read_stored (const char *name);

void expect_same_games (const Record *read, const Record *written);
/* Analysis and comments, and MARKS too if asked. */
void expect_same_notes (const Record *read, const Record *written, bool marks);
/* Where the record's last game stands. */
void expect_position (const Record *record, const char *xgid);
