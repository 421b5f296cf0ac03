#include "formats/io/decoded.h"

#include <stdbool.h>
#include <string.h>

#include "base/error.h"
#include "formats/io/charset.h"

enum
{
  SAMPLE_UNITS = 512,
  END_OF_FILE_MARK = 0x1a, /* Ctrl-Z, from DOS */
  ESCAPE = 0x1b,
};

#define UTF8_MARK "\xef\xbb\xbf"

/* Steps through the lines of the source, before they are decoded. */
typedef struct
{
  Units units;
  const guint8 *start; /* of the current line */
  gsize length;        /* without its ending */
  bool is_plain;       /* ASCII without control characters, in one byte each */
  const guint8 *next;
  const guint8 *end;
} RawLines;

static RawLines
raw_lines_of (const guint8 *data, gsize size)
{
  Units units = units_detect (data, size);
  const guint8 *first = data + units.mark;
  const guint8 *end = first + (size - units.mark) / units.width * units.width;

  /* Some transfers pad a file's end. */
  for (; end > first; end -= units.width)
    {
      guint32 last = units_at (&units, end - units.width);

      if (last != 0 && last != END_OF_FILE_MARK)
        break;
    }
  return (RawLines){ .units = units, .next = first, .end = end };
}

static RawLines
raw_lines_of_bytes (GBytes *source)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (source, &size);

  return raw_lines_of (data ? data : (const guint8 *) "", size);
}

static gboolean
raw_lines_has (const RawLines *lines, const guint8 *at, guint32 unit)
{
  return at < lines->end && units_at (&lines->units, at) == unit;
}

/* The units in the line ending at AT. CR CR LF is CR LF that was converted twice. */
static gsize
ending_units (const RawLines *lines, const guint8 *at)
{
  gsize width = lines->units.width;

  if (!raw_lines_has (lines, at, '\r'))
    return at < lines->end;
  if (raw_lines_has (lines, at + width, '\n'))
    return 2;
  if (raw_lines_has (lines, at + width, '\r') && raw_lines_has (lines, at + 2 * width, '\n'))
    return 3;
  return 1;
}

static gboolean
raw_lines_next (RawLines *lines)
{
  const guint8 *at = lines->next;

  if (at == lines->end)
    return FALSE;
  if (lines->units.width == 1)
    at += charset_plain_prefix ((const char *) at, lines->end - at);

  const guint8 *plain_end = at;

  while (at < lines->end && !raw_lines_has (lines, at, '\n') && !raw_lines_has (lines, at, '\r'))
    at += lines->units.width;
  lines->is_plain = at == plain_end;
  lines->start = lines->next;
  lines->length = at - lines->start;
  lines->next = at + ending_units (lines, at) * lines->units.width;
  return TRUE;
}

gboolean
decoded_could_be_text (const guint8 *head, gsize length)
{
  Units units = units_detect (head, length);
  int seen = 0;
  int controls = 0;

  for (gsize at = units.mark; at + units.width <= length && seen < SAMPLE_UNITS; at += units.width)
    {
      guint32 unit = units_at (&units, head + at);

      seen++;
      controls += unit < ' ' && !g_ascii_isspace (unit) && unit != ESCAPE;
    }
  /* One byte in ten of compressed data is a control character. */
  return controls <= 1 + seen / 16;
}

static gboolean
open_converter (const char *encoding, GIConv *converter, GError **error)
{
  *converter = g_iconv_open ("UTF-8", encoding);
  if ((gintptr) *converter != -1)
    return TRUE;
  error_format (
      error, TABLA_ERROR_USAGE,
      "\"%s\" is not a known encoding; `iconv -l` lists them, such as CP1251 or SHIFT_JIS",
      encoding);
  return FALSE;
}

gboolean
decoded_check_encoding (const char *encoding, GError **error)
{
  GIConv converter = NULL;

  if (!open_converter (encoding, &converter, error))
    return FALSE;
  g_iconv_close (converter);
  return TRUE;
}

/* From the line that starts at START. Text that was saved from a terminal has them. */
static void
drop_colour_codes (GString *out, gsize start)
{
  char *to = strchr (out->str + start, ESCAPE);

  if (!to)
    return;
  for (const char *from = to; *from;)
    {
      gsize length = from[0] == ESCAPE && from[1] == '[' ? 2 + strspn (from + 2, "0123456789;") : 0;

      if (length > 0 && from[length] == 'm')
        from += length + 1;
      else
        *to++ = *from++;
    }
  g_string_truncate (out, to - out->str);
}

/* Exports of fixed width pad a name with zero bytes, which become blanks. */
static char *
copy_without_zeros (const RawLines *lines)
{
  char *copy = NULL;

  if (lines->units.width == 1 && memchr (lines->start, 0, lines->length))
    copy = g_memdup2 (lines->start, lines->length);
  for (gsize i = 0; copy && i < lines->length; i++)
    if (!copy[i])
      copy[i] = ' ';
  return copy;
}

static void
decode_line (Decoded *text, GString *out, const RawLines *lines, GIConv converter, int number)
{
  g_autofree char *copy = copy_without_zeros (lines);
  const char *line = copy ? copy : (const char *) lines->start;
  gsize start = out->len;

  if (!converter)
    {
      charset_append_western (out, line, lines->length);
      /* Every byte that is not ASCII grows. */
      text->has_western |= out->len - start > lines->length;
    }
  else if (!charset_append_converted (out, converter, &lines->units, line, lines->length)
           && text->undecoded_line == 0)
    text->undecoded_line = number;
  /* Files that were joined keep their marks. */
  if (g_str_has_prefix (out->str + start, UTF8_MARK))
    g_string_erase (out, (gssize) start, strlen (UTF8_MARK));
  drop_colour_codes (out, start);
}

static void
decode_lines (Decoded *text, RawLines *lines, GIConv converter)
{
  GString *out = g_string_sized_new (lines->end - lines->next);

  for (int number = 1; raw_lines_next (lines); number++)
    {
      if (lines->is_plain && !converter)
        g_string_append_len (out, (const char *) lines->start, (gssize) lines->length);
      else
        decode_line (text, out, lines, converter, number);
      if (lines->next > lines->start + lines->length)
        g_string_append_c (out, '\n');
    }
  text->length = out->len;
  text->utf8 = g_string_free (out, FALSE);
}

/* Text in a code page is hardly ever valid UTF-8, unless it switches sets by escapes. */
static gboolean
is_utf8 (const RawLines *lines)
{
  const char *start = (const char *) lines->next;
  gssize length = lines->end - lines->next;

  return g_utf8_validate_len (start, length, NULL) && !g_strstr_len (start, length, "\x1b$");
}

Decoded *
decoded_new (GBytes *source, const char *encoding, GError **error)
{
  RawLines lines = raw_lines_of_bytes (source);
  GIConv converter = NULL;

  if (lines.units.mark > 0 || lines.units.encoding)
    encoding = lines.units.encoding;
  if (encoding && !open_converter (encoding, &converter, error))
    return NULL;
  if (converter && !lines.units.encoding && is_utf8 (&lines))
    {
      g_iconv_close (g_steal_pointer (&converter));
      encoding = NULL;
    }

  Decoded *text = g_new0 (Decoded, 1);

  text->source = g_bytes_ref (source);
  text->encoding = g_strdup (encoding);
  decode_lines (text, &lines, converter);
  if (converter)
    g_iconv_close (converter);
  return text;
}

void
decoded_free (Decoded *text)
{
  if (!text)
    return;
  g_free (text->utf8);
  g_free (text->encoding);
  g_bytes_unref (text->source);
  g_free (text);
}

/* Appends UTF8 in the encoding of the current line. */
static gboolean
append_encoded (GString *out, const Decoded *text, const RawLines *lines, const char *utf8,
                GError **error)
{
  if (text->encoding)
    {
      gsize length = 0;
      g_autofree char *bytes = g_convert (utf8, -1, text->encoding, "UTF-8", NULL, &length, error);

      if (!bytes)
        return FALSE;
      g_string_append_len (out, bytes, (gssize) length);
    }
  else if (g_utf8_validate_len ((const char *) lines->start, lines->length, NULL))
    g_string_append (out, utf8);
  else
    charset_append_1252 (out, utf8);
  return TRUE;
}

GBytes *
decoded_replace_lines (const Decoded *text, const LineEdit *edits, gsize count, GError **error)
{
  gsize size = 0;
  const char *source = g_bytes_get_data (text->source, &size);
  const char *copied = source;
  RawLines lines = raw_lines_of_bytes (text->source);
  g_autoptr (GString) out = g_string_sized_new (size);
  gsize done = 0;

  for (int number = 1; done < count && raw_lines_next (&lines); number++)
    if (number == edits[done].line)
      {
        const char *start = (const char *) lines.start;

        g_string_append_len (out, copied, start - copied);
        if (!append_encoded (out, text, &lines, edits[done++].utf8, error))
          return NULL;
        copied = start + lines.length;
      }
  if (done < count)
    {
      error_format (error, TABLA_ERROR_USAGE, "there is no line %d to replace", edits[done].line);
      return NULL;
    }
  g_string_append_len (out, copied, source + size - copied);
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
