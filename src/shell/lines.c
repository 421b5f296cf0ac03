#include "shell/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "formats/io/decoded.h"
#include "formats/limits.h"

struct Lines
{
  FILE *stream;
  bool owns_stream;
  char *text; /* what STREAM reads, if the file was decoded */
  GString *line;
};

char *
lines_read_whole (const char *path, GError **error)
{
  struct stat status;
  char *contents = NULL;
  gsize size = 0;

  if (stat (path, &status) != 0)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }
  if (!S_ISREG (status.st_mode))
    {
      error_format (error, TABLA_ERROR_IO, "%s: not a regular file", path);
      return NULL;
    }
  if (!limit_check ((guint64) status.st_size, MAX_FILE_BYTES, "bytes in a file", error)
      || !g_file_get_contents (path, &contents, &size, error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, size);
  g_autoptr (Decoded) text = decoded_new (bytes, NULL, error);
  if (!text)
    {
      g_prefix_error (error, "%s: ", path);
      return NULL;
    }
  /* The line ending keeps an empty file from being an empty buffer, which fmemopen may refuse. */
  return g_strconcat (text->utf8, "\n", NULL);
}

Lines *
lines_new (FILE *stream)
{
  Lines *lines = g_new (Lines, 1);

  *lines = (Lines){ .stream = stream, .line = g_string_new (NULL) };
  return lines;
}

Lines *
lines_open (const char *path, GError **error)
{
  g_autoptr (Lines) lines = lines_new (NULL);
  struct stat status;

  if (stat (path, &status) == 0 && (S_ISFIFO (status.st_mode) || S_ISCHR (status.st_mode)))
    lines->stream = fopen (path, "r");
  else if ((lines->text = lines_read_whole (path, error)))
    lines->stream = fmemopen (lines->text, strlen (lines->text), "r");
  else
    return NULL;
  if (!lines->stream)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }
  lines->owns_stream = true;
  return g_steal_pointer (&lines);
}

void
lines_free (Lines *lines)
{
  if (lines->owns_stream)
    (void) fclose (lines->stream);
  g_string_free (lines->line, TRUE);
  g_free (lines->text);
  g_free (lines);
}

const char *
lines_next (Lines *lines, GError **error)
{
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  GString *line = g_string_truncate (lines->line, 0);
  int c;

  while ((c = getc (lines->stream)) != EOF && c != '\n')
    {
      if (!limit_check (line->len + 1, MAX_LINE_BYTES, "bytes in a command line", error))
        return NULL;
      g_string_append_c (line, (char) c);
    }
  if (c == EOF && line->len == 0)
    return NULL;
  return line->str + (g_str_has_prefix (line->str, byte_order_mark) ? strlen (byte_order_mark) : 0);
}
