#include "formats/io/place.h"

#include <glib.h>
#include <string.h>

enum
{
  LONGEST_ENDING = 6,
};

char *
place_below (const char *outer, const char *name)
{
  g_auto (GStrv) parts = g_strsplit_set (name, "/\\", -1);
  GString *place = g_string_new (outer);

  for (char **part = parts; *part; part++)
    if ((*part)[strspn (*part, ".")])
      g_string_append_printf (place, "%s%s", place->len ? "/" : "", *part);
  return g_string_free (place, FALSE);
}

char *
place_of_path (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (strcmp (path, "-") == 0 ? "input" : path, NULL);

  return place_below ("", strrchr (whole, '/'));
}

const char *
place_ending (const char *name)
{
  const char *dot = strrchr (name, '.');

  /* The dots in "final 25.03.2024" start no ending. */
  if (!dot || dot == name || dot[-1] == '/' || strpbrk (dot, "/ ") || !g_ascii_isalpha (dot[1])
      || strlen (dot + 1) > LONGEST_ENDING)
    return strchr (name, '\0');
  return dot;
}
