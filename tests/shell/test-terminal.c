/* The prompt, on a pseudo-terminal. */
#include <criterion/criterion.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shell/dialogue.h"
#include "support/timeout.h"

enum
{
  PATIENCE_MS = 30000,
};

typedef struct
{
  int keyboard;
  GPid pid;
  GString *screen;
  size_t seen;
} Terminal;

/* Opening it after setsid makes it the controlling terminal, so that Ctrl-C is a signal. */
static void
attach (void *name)
{
  setsid ();

  int terminal = open (name, O_RDWR);
  for (int stream = 0; stream < 3; stream++)
    dup2 (terminal, stream);
}

/* FILE may be NULL. */
static Terminal
terminal_open (const char *folder, const char *file)
{
  Terminal terminal = { .keyboard = posix_openpt (O_RDWR | O_NOCTTY), .screen = g_string_new ("") };
  g_autofree char *program = g_canonicalize_filename (TABLA_PROGRAM, NULL);
  char *words[] = { program, "-s", ".", (char *) file, NULL };
  char *environment[] = { "TERM=xterm", "INPUTRC=/dev/null", NULL };

  cr_assert (terminal.keyboard >= 0 && grantpt (terminal.keyboard) == 0
             && unlockpt (terminal.keyboard) == 0);
  cr_assert (g_spawn_async (folder, words, environment, G_SPAWN_DO_NOT_REAP_CHILD, attach,
                            ptsname (terminal.keyboard), &terminal.pid, NULL));
  return terminal;
}

static Terminal
terminal_start (const char *folder)
{
  return terminal_open (folder, NULL);
}

/* Types KEYS, and waits for TEXT to appear after what was awaited before. */
static void
type (Terminal *terminal, const char *keys, const char *text)
{
  const char *found;

  cr_assert_eq (write (terminal->keyboard, keys, strlen (keys)), (ssize_t) strlen (keys));
  while (!(found = strstr (terminal->screen->str + terminal->seen, text)))
    {
      struct pollfd ready = { .fd = terminal->keyboard, .events = POLLIN };
      char bytes[4096];
      ssize_t count = poll (&ready, 1, PATIENCE_MS) > 0 ? read (ready.fd, bytes, sizeof bytes) : 0;

      cr_assert_gt (count, 0, "no '%s' in:\n%s", text, terminal->screen->str + terminal->seen);
      g_string_append_len (terminal->screen, bytes, count);
    }
  terminal->seen = (size_t) (found - terminal->screen->str) + strlen (text);
}

static void
terminal_expect_exit (Terminal *terminal)
{
  int status = -1;

  waitpid (terminal->pid, &status, 0);
  cr_expect_eq (status, 0);
  close (terminal->keyboard);
  g_string_free (terminal->screen, TRUE);
}

Test (shell_terminal, completes_asks_and_remembers, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  Terminal terminal = terminal_start (folder);

  type (&terminal, "", "(No game) ");
  type (&terminal, "imp\tmat my m\t\n", "\033[1;");
  type (&terminal, "", "(Bob) ");
  type (&terminal, "set player 0 hu\t\n", "(Bob) ");
  type (&terminal, "import mat none\n", "(Bob) ");
  type (&terminal, "set dice 4 3\n", "(Bob) ");
  type (&terminal, "13/10 13\t\n", "(Ann) ");
  type (&terminal, "\004", "not been saved. Are you sure you want to discard it? (y/n) ");
  type (&terminal, "n\n", "(Ann) ");
  type (&terminal, "export match mat my match.mat\n", "Overwrite? (y/n) ");
  type (&terminal, "n\n", "(Ann) ");
  type (&terminal, "dicerolls 2000000000\n", "6 6\r\n");
  type (&terminal, "\003", "(Ann) ");
  type (&terminal, "save match kept.sgf\n", "(Ann) ");
  type (&terminal, "quit\n", "quit");
  terminal_expect_exit (&terminal);

  terminal = terminal_start (folder);
  type (&terminal, "", "(No game) ");
  type (&terminal, "history\n", "13/10 13/9");
  type (&terminal, "", "(No game) ");
  type (&terminal, "\004", "\n");
  terminal_expect_exit (&terminal);
}

static void
terminal_end (Terminal *terminal, bool by_crash)
{
  if (by_crash)
    kill (terminal->pid, SIGKILL);
  close (terminal->keyboard);
  waitpid (terminal->pid, NULL, 0);
  g_string_free (terminal->screen, TRUE);
}

Test (shell_terminal, a_transcript_outlives_a_crash_and_a_closed_terminal, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_new ();
  Terminal terminal = terminal_start (folder);

  type (&terminal, "", "(No game) ");
  type (&terminal, "new transcript 5 Ann Bob\n", "Enter dice: ");
  type (&terminal, "31: 8/5 6/5\n", "(Bob) ");

  Terminal other = terminal_start (folder);
  type (&other, "", "(No game) ");
  type (&other, "recover\n", "No match was left unsaved.");
  terminal_end (&other, false);
  terminal_end (&terminal, true);

  terminal = terminal_start (folder);
  type (&terminal, "", "Ann 0, Bob 0, in game 1");
  type (&terminal, "recover\n", "(Bob) ");
  type (&terminal, "illegal 42: 8/4 6/3\n", "(Ann) ");
  type (&terminal, "61\n", "(Ann) ");
  terminal_end (&terminal, false);

  terminal = terminal_start (folder);
  type (&terminal, "", "1 match was left unsaved");
  type (&terminal, "recover\n", "(Ann) ");
  type (&terminal, "13/7 8/7\n", "(Bob) ");
  type (&terminal, "list game\n", "8/4 6/3 (illegal)");
  type (&terminal, "quit\n", "(y/n) ");
  type (&terminal, "y\n", "y");
  terminal_expect_exit (&terminal);

  g_autoptr (Outcome) left = program_run_in (folder, "ls -A unsaved");
  cr_expect_str_empty (left->out);
}

Test (shell_terminal, leaving_asks_about_an_analysis_that_is_in_no_file, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  Terminal terminal = terminal_start (folder);

  type (&terminal, "set analysis level quick\nimport mat my match.mat\n", "(Bob) ");
  type (&terminal, "analyse match\n", "Analysed.");
  type (&terminal, "export match mat plain.mat\n", "does not keep");
  type (&terminal, "quit\n", "The analysis has not been saved");
  type (&terminal, "n\n", "(Bob) ");
  type (&terminal, "save match kept.sgf\nquit\n", "quit");
  terminal_expect_exit (&terminal);
}

Test (shell_terminal, the_person_is_at_the_bottom_and_can_ask_the_tutor, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_new ();
  Terminal terminal = terminal_start (folder);

  type (&terminal, "set defaultnames Ann Max\nset player 0 human\nset player 1 tabla\n",
        "by tabla");
  type (&terminal, "set evaluation level quick\nset tutor mode on\n", "tutor mode");
  type (&terminal, "set matchid MIEFAAAAAAAA\n", ": Max");
  type (&terminal, "", ": Ann");
  type (&terminal, "6/5 6/3\n", "(y/n) ");
  type (&terminal, "?\n", "Best is 8/5 6/5.");
  type (&terminal, "", "(y/n) ");
  type (&terminal, "b\n", "Ann moves 8/5 6/5 with 31.\r\nMax moves ");
  terminal_end (&terminal, true);
}

Test (shell_terminal, nothing_is_lost_without_a_yes, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  Terminal terminal = terminal_start (folder);

  type (&terminal, "set analysis level quick\nimport mat my match.mat\nanalyse match\n",
        "Analysed.");
  type (&terminal, "export match text -\nquit\n", "The analysis has not been saved");
  type (&terminal, "n\n", "Cancelled.");
  type (&terminal, "export match mat my match.mat\n", "Overwrite? (y/n) ");
  type (&terminal, "\004", "Cancelled.");
  type (&terminal, "first game\nset matchinfo event Cup\nquit\n", "This match has not been saved");
  type (&terminal, "n\n", "Cancelled.");
  type (&terminal, "set automatic game off\ngoto end\nend game\nnew match\n",
        "This match has not been saved");
  terminal_end (&terminal, true);
}

Test (shell_terminal, a_script_that_quits_leaves_the_match_to_be_recovered, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "leave", "quit\n");
  for (int i = 0; i < 3; i++)
    {
      Terminal terminal = terminal_start (folder);

      type (&terminal, "new transcript 5 Ann Bob\n31: 8/5 6/5\n", "(Bob) ");
      type (&terminal, "load commands leave\n", "leave");
      terminal_expect_exit (&terminal);
    }

  g_autoptr (Outcome) outcome
      = program_run_in (folder, "printf 'recover discard 2\\nrecover discard\\n' | tabla -s .");
  expect_contains (outcome->out, "Deleted 1 unsaved match.\nDeleted 2 unsaved matches.");
}

Test (shell_terminal, files_that_load_themselves_are_given_up, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_new ();
  Terminal terminal = terminal_start (folder);

  scratch_write (folder, "twice", "load commands twice\nload commands twice\n");
  type (&terminal, "load commands twice\n", "32 deep");
  type (&terminal, "show version\n", "compatible with");
  type (&terminal, "quit\n", "quit");
  terminal_expect_exit (&terminal);
}

Test (shell_terminal, a_file_without_a_verb_is_introduced, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  Terminal terminal = terminal_open (folder, "my match.mat");

  type (&terminal, "", "Loaded Ann ");
  type (&terminal, "", "`tabla analyse \"my match.mat\"'");
  type (&terminal, "quit\n", "quit");
  terminal_expect_exit (&terminal);
}
