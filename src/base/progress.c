#include "base/progress.h"

#include "base/terminal.h"

enum
{
  FIRST_DRAW_US = 300000,
  REDRAW_US = 100000,
  WIDEST_BAR = 30,
  NARROWEST_BAR = 5,
  /* Room for the figures, so that the bar keeps its length as they change. */
  FIGURES_WIDTH = 48,
};

struct Progress
{
  FILE *stream;
  char *unit;
  gint64 started;
  gint64 next_draw;
  bool drawn;
};

Progress *
progress_new (FILE *stream, const char *unit)
{
  if (!terminal_is_capable (stream))
    return NULL;

  gint64 now = g_get_monotonic_time ();
  Progress *progress = g_new (Progress, 1);

  *progress = (Progress){ stream, g_strdup (unit), now, now + FIRST_DRAW_US, false };
  return progress;
}

void
progress_free (Progress *progress)
{
  if (!progress)
    return;
  progress_erase (progress);
  g_free (progress->unit);
  g_free (progress);
}

static void
append_bar (GString *line, double share, int length)
{
  if (length < NARROWEST_BAR)
    return;
  g_string_append_c (line, '[');
  for (int i = 0; i < length; i++)
    g_string_append_c (line, i < (int) (share * length) ? '#' : '.');
  g_string_append (line, "] ");
}

static void
append_time_left (GString *line, double seconds)
{
  if (seconds < 90)
    g_string_append_printf (line, ", %.0f s left", MAX (seconds, 1));
  else if (seconds < 90 * 60)
    g_string_append_printf (line, ", %.0f min left", seconds / 60);
  else
    g_string_append_printf (line, ", %.1f h left", seconds / 3600);
}

static void
draw (const Progress *progress, const char *text)
{
  (void) fprintf (progress->stream, "\r%s\033[K", text);
  (void) fflush (progress->stream);
}

void
progress_update (Progress *progress, double done, double total)
{
  gint64 now = g_get_monotonic_time ();

  if (!progress || now < progress->next_draw)
    return;

  g_autoptr (GString) line = g_string_new (NULL);
  int width = terminal_width (progress->stream) - 1;
  double elapsed = (double) (now - progress->started) / G_USEC_PER_SEC;

  if (total > 0)
    {
      double share = MIN (done / total, 1);

      append_bar (line, share, MIN (WIDEST_BAR, width - FIGURES_WIDTH));
      g_string_append_printf (line, "%d%%, %ld of %ld %s", (int) (100 * share), (long) done,
                              (long) total, progress->unit);
      if (share > 0)
        append_time_left (line, elapsed * (1 - share) / share);
    }
  else
    g_string_append_printf (line, "%ld %s", (long) done, progress->unit);
  draw (progress, g_string_truncate (line, (gsize) width)->str);
  progress->drawn = true;
  progress->next_draw = now + REDRAW_US;
}

void
progress_erase (Progress *progress)
{
  if (!progress || !progress->drawn)
    return;
  draw (progress, "");
  progress->drawn = false;
}
