/* Snowie's position text: one line of forty values, each ending in a semicolon. */
#pragma once

#include "record/record.h"

/* NAMES are by side. No line ending follows. */
void snowie_append (GString *out, const Position *position, const char *const names[2]);
