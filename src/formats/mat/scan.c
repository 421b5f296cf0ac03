#include "formats/mat/scan.h"

#include <string.h>

#include "formats/io/charset.h"

enum
{
  TAB_STOP = 8,
  USUAL_MOST_BYTES = 60 * 1024, /* of a match */
  LARGEST_MAT_NUMBER = 99999999,
};

MatLines
mat_lines_start (const char *text, gsize length)
{
  GString *seen = g_string_sized_new (MIN (length, USUAL_MOST_BYTES));

  return (MatLines){ .start = text, .rest = text, .end = text + length, .seen = seen };
}

void
mat_lines_clear (MatLines *lines)
{
  if (lines->seen)
    g_string_free (g_steal_pointer (&lines->seen), TRUE);
}

/* Files that were joined end to end leave byte-order marks and DOS's end mark inside. */
static bool
stands_for_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == '\v' || c == 0x1a || c == 0x200b || c == 0xfeff;
}

static void
append_with_plain_blanks (GString *out, const char *start, const char *end)
{
  const char *plain = start;

  for (const char *c = start + charset_plain_prefix (start, (gsize) (end - start)); c < end;)
    {
      guchar byte = (guchar) *c;

      if ((byte >= ' ' && byte < 0x80) || byte == '\t')
        {
          c++;
          continue;
        }
      const char *next = MIN (g_utf8_next_char (c), end);

      if (stands_for_blank (g_utf8_get_char (c)))
        {
          g_string_append_len (out, plain, c - plain);
          g_string_append_c (out, ' ');
          plain = next;
        }
      c = next;
    }
  g_string_append_len (out, plain, end - plain);
}

const char *
mat_lines_next (MatLines *lines)
{
  if (lines->rest == lines->end)
    return NULL;

  const char *line_end = memchr (lines->rest, '\n', (size_t) (lines->end - lines->rest));

  if (lines->number++ > 0)
    g_string_append_c (lines->seen, '\n');
  lines->offset = lines->seen->len;
  lines->start = lines->rest;
  append_with_plain_blanks (lines->seen, lines->rest, line_end ? line_end : lines->end);
  lines->rest = line_end ? line_end + 1 : lines->end;

  char *line = lines->seen->str + lines->offset;

  /* A match that is quoted in a reply. */
  for (char *c = line; *c == '>'; c += c[1] == ' ' && c[2] == '>' ? 2 : 1)
    *c = ' ';
  return line;
}

Source
mat_lines_source (const MatLines *lines, int row, const char *start, const char *end)
{
  return (Source){ .line = lines->number,
                   .row = row,
                   .offset = (guint32) (start - lines->seen->str),
                   .length = (guint32) (end - start) };
}

const char *
scan_word (const char *text, const char *words)
{
  text = scan_blanks (text);
  if (!text || !g_ascii_isalpha (*text))
    return NULL;
  for (const char *word = words;; word++)
    {
      const char *c = text;

      for (; *word && *word != '|' && *word == (g_ascii_isupper (*c) ? *c - 'A' + 'a' : *c); word++)
        c++;
      if ((!*word || *word == '|') && !g_ascii_isalpha (*c))
        return c;
      while (*word && *word != '|')
        word++;
      if (!*word)
        return NULL;
    }
}

const char *
scan_number (const char *text, int *value)
{
  text = scan_blanks (text);
  if (!text || !g_ascii_isdigit (*text))
    return NULL;
  for (*value = 0; g_ascii_isdigit (*text); text++)
    *value = MIN (*value * 10 + (*text - '0'), LARGEST_MAT_NUMBER);
  return text;
}

bool
has_word (const char *start, const char *end, const char *words)
{
  for (const char *c = start; c < end; c++)
    if (g_ascii_isalpha (*c) && (c == start || !g_ascii_isalpha (c[-1])) && scan_word (c, words))
      return true;
  return false;
}

int
column_of (const char *start, const char *position)
{
  int column = (int) charset_plain_prefix (start, (gsize) (position - start));

  for (const char *c = start + column; c < position; c = g_utf8_next_char (c))
    column += *c == '\t' ? TAB_STOP - column % TAB_STOP : 1;
  return column;
}

char *
copy_trimmed (const char *start, const char *end)
{
  while (start < end && is_blank (*start))
    start++;
  return g_strdelimit (g_strndup (start, (gsize) (trim_end (start, end) - start)), "\t", ' ');
}
