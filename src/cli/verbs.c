#include "cli/verbs.h"

const Verb VERBS[] = {
#define VERB(name, arguments, summary, example) { #name, arguments, summary, example, verb_##name },
#include "cli/verbs.def"
#undef VERB
  { NULL, NULL, NULL, NULL, NULL },
};

const Verb *
verb_named (const char *name)
{
  if (g_str_equal (name, "analyze"))
    name = "analyse";
  for (const Verb *verb = VERBS; verb->name; verb++)
    if (g_str_equal (verb->name, name))
      return verb;
  return NULL;
}
