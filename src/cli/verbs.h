/* The table of verbs, which drives dispatch and help. Its rows are in verbs.def. */
#pragma once

#include "cli/cli.h"

struct Verb
{
  const char *name;
  const char *arguments; /* as in "ID [DICE]" */
  const char *summary;
  const char *example; /* what follows "tabla " */
  Status (*run) (Cli *cli);
};

/* Ends with a verb that has no name. */
extern const Verb VERBS[];

/* NULL if there is none. */
const Verb *verb_named (const char *name);

#define VERB(name, ...) Status verb_##name (Cli *cli);
#include "cli/verbs.def"
#undef VERB

/* The text of --help, made from the tables that also drive the parsing. */

/* "Usage: tabla VERB ..." and a line break. */
void help_append_usage (GString *out, const Verb *verb);
/* ENTRIES are all the options that the verb takes. */
void help_append_verb (GString *out, const Verb *verb, const GOptionEntry *entries, int width);
