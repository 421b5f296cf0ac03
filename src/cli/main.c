#include <locale.h>
#include <signal.h>
#include <string.h>

#include "cli/verbs.h"
#include "ids/ids.h"
#include "shell/shell.h"

/* Neither a flag of the shell's nor a match for it to open. */
static bool
is_mistyped_verb (const char *word)
{
  return word[0] != '-' && !strpbrk (word, "./") && !g_file_test (word, G_FILE_TEST_EXISTS);
}

/* In `tabla --json hint ID`, moves the verb to the front. */
static void
hoist_verb (char **arguments)
{
  char **verb = arguments;

  while (*verb && cli_common_option_span (*verb) > 0)
    verb += verb[1] ? cli_common_option_span (*verb) : 1;
  if (!*verb || !verb_named (*verb))
    return;
  for (char *name = *verb; verb > arguments; *--verb = name)
    verb[0] = verb[-1];
}

int
main (int argc, char **argv)
{
  /* Only the character set follows the locale, so that numbers and messages never do. */
  (void) setlocale (LC_CTYPE, "");
  /* A limit on file size is then an error like a full disk. */
  (void) signal (SIGXFSZ, SIG_IGN);
  if (argc < 2)
    return shell_main (argc, argv);

  hoist_verb (argv + 1);

  const char *first = argv[1];
  const Verb *verb = verb_named (first);

  if (verb)
    return cli_run (verb, argv + 2);
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h"))
    return cli_run (verb_named ("help"), argv + 2);
  if (ids_resembles (first) && !g_file_test (first, G_FILE_TEST_EXISTS))
    return cli_run (verb_named ("hint"), argv + 1);
  if (is_mistyped_verb (first))
    return cli_run (verb_named ("help"), argv + 1);
  return shell_main (argc, argv);
}
