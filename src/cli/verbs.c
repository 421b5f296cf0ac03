#include "cli/verbs.h"

#define START "4HPwATDgc/ABMA"

const Verb VERBS[] = {
  { "analyse", "PATH...", "Check records, then report errors, luck and ratings",
    "analyse match.mat", verb_analyse },
  { "check", "PATH...", "Check that records keep to the rules", "check match.mat", verb_check },
  { "convert", "FILE -o OUT", "Rewrite a record in the format that OUT's ending names",
    "convert match.mat -o match.sgf", verb_convert },
  { "stats", "--db FILE", "Report totals and trends from a database of analysed matches",
    "stats --db club.db", verb_stats },
  { "merge", "--db FILE SHARD...", "Add other databases' matches to FILE",
    "merge --db all.db club.db", verb_merge },
  { "hint", "ID [DICE]", "Rank the plays of a roll; with no dice, give the cube action",
    "hint " START " 31", verb_hint },
  { "rollout", "ID [DICE] [PLAY]", "Judge plays or the cube by playing the position out",
    "rollout " START " 43 --trials 72 --plies 0", verb_rollout },
  { "eval", "ID", "Give the chances and equities before the roll",
    "eval " START " --match 7 --score 2-4", verb_eval },
  { "show", "ID", "Draw the board, with the pip counts and every ID", "show " START, verb_show },
  { "moves", "ID [DICE]", "List the legal plays", "moves " START " 65", verb_moves },
  { "verify", "ID [DICE] PLAY", "Say whether a play is legal, or which rule it breaks",
    "verify " START " 31 8/5 6/5", verb_verify },
  { "bench", "", "Time a fixed workload, and give a signature of its results", "bench",
    verb_bench },
  { "help", "[VERB]", "List the verbs, or one verb's options", "help analyse", verb_help },
  { NULL, NULL, NULL, NULL, NULL },
};

const Verb *
verb_find (const char *name)
{
  if (g_str_equal (name, "analyze"))
    name = "analyse";
  for (const Verb *verb = VERBS; verb->name; verb++)
    if (g_str_equal (verb->name, name))
      return verb;
  return NULL;
}
