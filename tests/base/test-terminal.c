#include <criterion/criterion.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/progress.h"
#include "base/terminal.h"
#include "support/program.h"

typedef struct
{
  int screen; /* what is written to STREAM can be read here */
  FILE *stream;
} Terminal;

static Terminal
terminal_open (unsigned short columns)
{
  Terminal terminal = { posix_openpt (O_RDWR | O_NOCTTY), NULL };

  cr_assert (terminal.screen >= 0 && grantpt (terminal.screen) == 0
             && unlockpt (terminal.screen) == 0);
  terminal.stream = fdopen (open (ptsname (terminal.screen), O_RDWR | O_NOCTTY), "w");
  cr_assert_not_null (terminal.stream);
  ioctl (fileno (terminal.stream), TIOCSWINSZ, &(struct winsize){ .ws_col = columns });
  g_setenv ("TERM", "xterm", TRUE);
  g_unsetenv ("COLUMNS");
  g_unsetenv ("NO_COLOR");
  return terminal;
}

static void
terminal_close (Terminal terminal)
{
  (void) fclose (terminal.stream);
  close (terminal.screen);
}

/* What a job that is a quarter done draws, once it has run for long enough to show. */
static char *
drawn_bar (unsigned short columns)
{
  Terminal terminal = terminal_open (columns);
  Progress *progress = progress_new (terminal.stream, "files");
  char text[200] = "";

  g_usleep (G_USEC_PER_SEC / 3);
  progress_update (progress, 10, 40);
  cr_assert_gt (read (terminal.screen, text, sizeof text - 1), 0);
  progress_free (progress);
  terminal_close (terminal);
  return g_strdup (text);
}

Test (terminal, colour_needs_a_willing_terminal)
{
  Terminal terminal = terminal_open (61);

  cr_expect (terminal_has_colour (terminal.stream));
  cr_expect_eq (terminal_width (terminal.stream), 61);
  g_setenv ("NO_COLOR", "1", TRUE);
  cr_expect_not (terminal_has_colour (terminal.stream));
  g_setenv ("TERM", "dumb", TRUE);
  cr_expect_null (progress_new (terminal.stream, "files"));
  terminal_close (terminal);
}

Test (terminal, the_progress_bar_shows_the_time_left_and_never_wraps)
{
  g_autofree char *wide = drawn_bar (80);
  g_autofree char *narrow = drawn_bar (20);

  expect_contains (wide, "[#######.......................] 25%, 10 of 40 files, ");
  expect_contains (wide, " left");
  cr_expect_str_eq (narrow, "\r25%, 10 of 40 files\033[K");
}
