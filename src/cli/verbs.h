/* The table of verbs, which drives dispatch and help. Each verb has a file of its own. */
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
const Verb *verb_find (const char *name);

Status verb_show (Cli *cli);
Status verb_moves (Cli *cli);
Status verb_verify (Cli *cli);
Status verb_eval (Cli *cli);
Status verb_hint (Cli *cli);
Status verb_rollout (Cli *cli);
Status verb_check (Cli *cli);
Status verb_analyse (Cli *cli);
Status verb_convert (Cli *cli);
Status verb_stats (Cli *cli);
Status verb_merge (Cli *cli);
Status verb_bench (Cli *cli);
Status verb_help (Cli *cli);
