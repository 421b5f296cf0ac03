#define _GNU_SOURCE /* NOLINT: the C library's own switch, for sched_getaffinity */

#include "base/processors.h"

#include <glib.h>
#include <sched.h>
#include <stdbool.h>
#include <string.h>

static int
processors_in_affinity (void)
{
#ifdef CPU_COUNT
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT (&allowed);
#endif
  return (int) g_get_num_processors ();
}

/* The number at INDEX, from 0, in a file of numbers; 0 for "max" or a missing file. */
static gint64
read_number (const char *folder, const char *name, int index)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;
  gint64 number = 0;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  for (char *rest = text; index >= 0; index--)
    number = g_ascii_strtoll (rest, &rest, 10);
  return number;
}

static int
quota_of_group (const char *folder, bool unified)
{
  gint64 quota = read_number (folder, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);

  if (quota <= 0)
    return G_MAXINT;
  gint64 period = read_number (folder, unified ? "cpu.max" : "cpu.cfs_period_us", unified);

  return period > 0 ? (int) MIN ((quota - 1) / period + 1, G_MAXINT) : G_MAXINT;
}

/* A parent's quota binds too. And a container may have its own group mounted as the top one, while
   GROUP is still that group's name on the host. */
static int
quota_from_group_up (const char *root, const char *controllers, const char *group)
{
  g_autofree char *rest = g_strdup (group);
  int least = G_MAXINT;

  for (;;)
    {
      g_autofree char *folder = g_strdup_printf ("%s/sys/fs/cgroup/%s%s", root, controllers, rest);
      int quota = quota_of_group (folder, !*controllers);
      char *slash = strrchr (rest, '/');

      least = MIN (least, quota);
      if (!slash)
        return least;
      *slash = '\0';
    }
}

/* LINE is "ID:CONTROLLERS:GROUP". Version 2 names no controllers. */
static int
quota_of_line (const char *root, const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, ":", 3);

  if (g_strv_length (fields) != 3)
    return G_MAXINT;
  g_auto (GStrv) controllers = g_strsplit (fields[1], ",", -1);

  if (*controllers && !g_strv_contains ((const char *const *) controllers, "cpu"))
    return G_MAXINT;
  return quota_from_group_up (root, fields[1], fields[2]);
}

int
processors_in_quota (const char *root)
{
  g_autofree char *path = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *text = NULL;
  int least = G_MAXINT;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return least;
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      int quota = quota_of_line (root, *line);

      least = MIN (least, quota);
    }
  return least;
}

int
processors_available (void)
{
  int allowed = processors_in_affinity ();
  int quota = processors_in_quota ("/");

  return MIN (allowed, quota);
}
