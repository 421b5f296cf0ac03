/* What Tab offers. */
#include <criterion/criterion.h>

#include "shell/complete.h"
#include "shell/dialogue.h"
#include "shell/run.h"

Test (shell_complete, commands_values_players_and_plays)
{
  static const struct
  {
    const char *line;
    size_t start;
    const char *words;
  } CASES[] = {
    { "ro", 0, "roll,rollout,rolls" },
    { "sh pi", 3, "pipcount" },
    { "set gu", 4, "" },
    { "set tutor mode o", 15, "on,off" },
    { "set tutor skill ", 16, "doubtful,bad,verybad" },
    { "set player ", 11, "0,\"Ann Lee\",1,Bob" },
    { "set player bob hu", 15, "human" },
    { "set turn B", 9, "Bob" },
    { "help new s", 9, "session" },
    { "next ma", 5, "marked" },
    { "24/1", 0, "24/13,24/18 13/8,24/18 8/3" },
    { "move 24/18 1", 5, "24/18 13/8" },
    { "", 0, "24/13,24/18 13/8,24/18 8/3,13/8 13/7,13/7 8/3,13/2,8/3 8/2" },
    { "nonsense h", 9, "" },
  };
  g_autoptr (Shell) shell = shell_new (".");

  shell->silent = true;
  cr_assert (shell_run_line (shell, "set defaultnames 'Ann Lee' Bob"));
  cr_assert (shell_run_line (shell, START) && shell_run_line (shell, "set dice 6 5"));
  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      Completion completion = complete_line (shell, CASES[i].line);
      g_autoptr (GPtrArray) words = completion.words;
      g_auto (GStrv) wanted = g_strsplit (CASES[i].words, ",", -1);

      cr_expect_eq (completion.start, CASES[i].start, "%s", CASES[i].line);
      cr_expect_eq (words->len, g_strv_length (wanted), "%s", CASES[i].line);
      for (char **word = wanted; *word; word++)
        cr_expect (g_ptr_array_find_with_equal_func (words, *word, g_str_equal, NULL),
                   "'%s' does not offer '%s'", CASES[i].line, *word);
    }
}
