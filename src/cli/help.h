/* The text of --help, made from the tables that also drive the parsing. */
#pragma once

#include "cli/verbs.h"

/* "Usage: tabla VERB ..." and a line break. */
void help_append_usage (GString *out, const Verb *verb);
/* ENTRIES are all the options that the verb takes. */
void help_append_verb (GString *out, const Verb *verb, const GOptionEntry *entries, int width);
