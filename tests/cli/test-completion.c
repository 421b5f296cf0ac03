#include <criterion/criterion.h>

#include "cli/verbs.h"
#include "support/program.h"

Test (completion, bash_offers_verbs_options_and_values)
{
  static const char *const CASES[][2] = {
    { "tabla an", "analyse\n" },
    { "tabla help ro", "rollout rolls\n" },
    { "tabla rollout --tr", "--trials --truncate\n" },
    { "tabla --str", "--strict\n" },
    { "tabla analyse --level = q", "quick\n" },
    { "tabla stats --phase b", "blitz back-game bear-off\n" },
    { "tabla stats --owner m", "me\n" },
    { "tabla analyse ma", "\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome
          = program_run ("bash -c '. \"$TOP/src/cli/completion.bash\"; COMP_WORDS=(%s);"
                         "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tabla; echo ${COMPREPLY[*]}'",
                         CASES[i][0]);

      cr_expect_str_eq (outcome->out, CASES[i][1]);
    }
}

Test (completion, bash_offers_every_verb)
{
  g_autoptr (Outcome) outcome
      = program_run ("bash -c '. \"$TOP/src/cli/completion.bash\"; COMP_WORDS=(tabla \"\");"
                     "COMP_CWORD=1; _tabla; printf \"%%s \" ${COMPREPLY[*]}'");
  g_autoptr (GString) names = g_string_new (NULL);

  for (const Verb *verb = VERBS; verb->name; verb++)
    g_string_append_printf (names, "%s ", verb->name);
  cr_expect_str_eq (outcome->out, names->str);
}

/* Zsh's own helpers work only inside its line editor, so here they print what they are given. */
Test (completion, zsh_describes_verbs_and_options)
{
  static const char *const CASES[][2] = {
    { "tabla ''", "moves:List the legal plays\n" },
    { "tabla hint --",
      "*--plies=[Look N plies ahead instead, from 0 to 4; normal is 2]:N:(0 1 2 3 4)\n" },
  };
  g_autofree char *zsh = g_find_program_in_path ("zsh");

  if (!zsh)
    skip_test_aloud ("zsh is not installed");
  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run (
          "zsh -fc \"_describe() { print -rl \\${(P)2} }; _arguments() { print -rl -- \\$@ };"
          "words=(%s); CURRENT=\\$#words; () { . \\$TOP/src/cli/completion.zsh }\"",
          CASES[i][0]);

      expect_contains (outcome->out, CASES[i][1]);
    }
}
