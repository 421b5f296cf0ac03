#include "formats/io/charset.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>

enum
{
  SAMPLE_BYTES = 4096,
  C1_FIRST = 0x80,
  C1_COUNT = 32,
  LONGEST_QUOTED_WORD = 24,
};

/* Where Windows-1252 differs from Latin-1. Unlike iconv, this keeps the five unassigned bytes, so
   that any line can be written back as it was. */
static const gunichar WINDOWS_C1[C1_COUNT] = {
  0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
  0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
  0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
};

static const struct
{
  const char *bytes;
  Units units;
} MARKS[] = {
  { "\xef\xbb\xbf", { NULL, 1, FALSE, 3 } },      { "\xff\xfe\0\0", { "UTF-32LE", 4, FALSE, 4 } },
  { "\0\0\xfe\xff", { "UTF-32BE", 4, TRUE, 4 } }, { "\xff\xfe", { "UTF-16LE", 2, FALSE, 2 } },
  { "\xfe\xff", { "UTF-16BE", 2, TRUE, 2 } },
};

Units
units_detect (const guint8 *data, gsize length)
{
  gsize pairs = MIN (length, SAMPLE_BYTES) / 2;
  gsize little = 0;
  gsize big = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (MARKS); i++)
    {
      gsize mark = MARKS[i].units.mark;

      if (length >= mark && memcmp (data, MARKS[i].bytes, mark) == 0)
        return MARKS[i].units;
    }

  if (!memchr (data, 0, 2 * pairs))
    return (Units){ NULL, 1, FALSE, 0 };
  /* Whatever the script of its names, a record is largely ASCII. */
  for (gsize i = 0; i < pairs; i++)
    {
      little += data[2 * i] != 0 && data[2 * i + 1] == 0;
      big += data[2 * i] == 0 && data[2 * i + 1] != 0;
    }
  if (little > pairs / 8 && little > 4 * big)
    return (Units){ "UTF-16LE", 2, FALSE, 0 };
  if (big > pairs / 8 && big > 4 * little)
    return (Units){ "UTF-16BE", 2, TRUE, 0 };
  return (Units){ NULL, 1, FALSE, 0 };
}

gsize
charset_plain_prefix (const char *data, gsize length)
{
  const guint64 ones = 0x0101010101010101;
  gsize plain = 0;

  /* Eight bytes at a time: one below a blank borrows, and that sets its top bit. */
  for (guint64 bytes = 0; plain + sizeof bytes <= length; plain += sizeof bytes)
    {
      memcpy (&bytes, data + plain, sizeof bytes);
      if ((bytes | (bytes - ones * ' ')) & ones * 0x80)
        break;
    }
  while (plain < length && (guchar) data[plain] >= ' ' && (guchar) data[plain] < 0x80)
    plain++;
  return plain;
}

void
charset_append_western (GString *out, const char *data, gsize length)
{
  gsize plain = charset_plain_prefix (data, length);

  if (plain == length || g_utf8_validate_len (data, length, NULL))
    {
      g_string_append_len (out, data, (gssize) length);
      return;
    }
  for (gsize i = 0; i < length; i++)
    {
      gunichar c = (guint8) data[i];

      if (c >= C1_FIRST && c < C1_FIRST + C1_COUNT)
        c = WINDOWS_C1[c - C1_FIRST];
      g_string_append_unichar (out, c != 0 ? c : REPLACEMENT_CHARACTER);
    }
}

static guint8
windows_byte (gunichar c)
{
  if (c < C1_FIRST || (c >= C1_FIRST + C1_COUNT && c <= G_MAXUINT8))
    return c;
  for (int i = 0; i < C1_COUNT; i++)
    if (WINDOWS_C1[i] == c)
      return C1_FIRST + i;
  return '?';
}

void
charset_append_1252 (GString *out, const char *utf8)
{
  for (const char *at = utf8; *at; at = g_utf8_next_char (at))
    g_string_append_c (out, (char) windows_byte (g_utf8_get_char (at)));
}

gsize
charset_flatten_spaces (char *utf8)
{
  static const char NO_BREAK_SPACE[] = "\u00a0";
  char *to = strstr (utf8, NO_BREAK_SPACE);

  if (!to)
    return strlen (utf8);
  for (const char *from = to; *from; to++)
    if (from[0] == NO_BREAK_SPACE[0] && from[1] == NO_BREAK_SPACE[1])
      {
        *to = ' ';
        from += strlen (NO_BREAK_SPACE);
      }
    else
      *to = *from++;
  *to = '\0';
  return to - utf8;
}

/* A converter lets zeros through, and some let through what is not Unicode. */
static void
append_valid (GString *out, const char *utf8, gsize length)
{
  const char *end = utf8 + length;
  const char *bad = NULL;

  while (!g_utf8_validate_len (utf8, end - utf8, &bad))
    {
      g_string_append_len (out, utf8, bad - utf8);
      g_string_append_unichar (out, REPLACEMENT_CHARACTER);
      utf8 = bad + 1;
    }
  g_string_append_len (out, utf8, end - utf8);
}

gboolean
charset_append_converted (GString *out, GIConv converter, const Units *units, const char *data,
                          gsize length)
{
  char *in = (char *) data;
  gboolean complete = TRUE;

  for (gboolean flushed = FALSE; !flushed;)
    {
      char buffer[SAMPLE_BYTES];
      char *at = buffer;
      gsize room = sizeof buffer;

      /* Code pages with combining marks hold the last letter back until they are flushed. */
      flushed = length == 0;
      gsize result = g_iconv (converter, flushed ? NULL : &in, &length, &at, &room);
      gboolean stuck = result == (gsize) -1 && errno != E2BIG;

      append_valid (out, buffer, at - buffer);
      if (stuck)
        {
          gsize skipped = MIN (length, (gsize) units->width);

          g_string_append_unichar (out, REPLACEMENT_CHARACTER);
          in += skipped;
          length -= skipped;
          complete = FALSE;
        }
    }
  return complete;
}

static const char *
dos_code_page (const char *encoding)
{
  static const char *const PAGES[][2] = {
    { "1250", "CP852" }, { "1251", "CP866" }, { "KOI8", "CP866" },
    { "koi8", "CP866" }, { "1253", "CP737" }, { "1254", "CP857" },
    { "1255", "CP862" }, { "1257", "CP775" }, { "1252", "CP850" },
  };

  for (gsize i = 0; encoding && i < G_N_ELEMENTS (PAGES); i++)
    if (strstr (encoding, PAGES[i][0]))
      return PAGES[i][1];
  return encoding ? encoding : "CP437";
}

/* The characters that no name would have. CP437 gives Greek for what others mean as accents. */
static int
count_oddities (const char *utf8, bool greek_is_odd)
{
  int count = 0;

  for (const char *at = utf8; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      count += c >= C1_FIRST
               && (!g_unichar_isalpha (c)
                   || (greek_is_odd && g_unichar_get_script (c) == G_UNICODE_SCRIPT_GREEK));
    }
  return count;
}

char *
charset_decode_name (const char *name, const char *encoding)
{
  const char *const pages[] = { dos_code_page (encoding), encoding ? encoding : "CP1252",
                                encoding ? NULL : "CP850", NULL };
  char *best = g_strdup (name);
  int fewest = g_utf8_validate (name, -1, NULL) ? 0 : G_MAXINT;

  for (const char *const *page = pages; *page && fewest > 0; page++)
    {
      g_autofree char *reading = g_convert (name, -1, "UTF-8", *page, NULL, NULL, NULL);

      if (reading && count_oddities (reading, !encoding) < fewest)
        {
          fewest = count_oddities (reading, !encoding);
          g_free (best);
          best = g_steal_pointer (&reading);
        }
    }
  return best;
}

/* C is not ASCII. Western words have few accents in a row, and no signs among their letters. */
static bool
is_out_of_place (gunichar before, gunichar c, gunichar after)
{
  /* What the commonest Czech, Polish and Turkish letters turn into. */
  static const char *const SELDOM_BESIDE_ACCENTS = "øèìùòïýðþ";

  if (g_unichar_isspace (c))
    return false;
  if (g_unichar_isalpha (c))
    return g_unichar_isalpha (after) && after >= C1_FIRST
           && (before >= C1_FIRST || (!g_unichar_isalpha (before) && c != after)
               || g_utf8_strchr (SELDOM_BESIDE_ACCENTS, -1, c)
               || g_utf8_strchr (SELDOM_BESIDE_ACCENTS, -1, after));
  if (g_utf8_strchr ("’´·–—…°", -1, c))
    return false;
  if (g_utf8_strchr ("‘“”„«»¿¡€©®™", -1, c))
    return g_unichar_isalpha (before) && g_unichar_isalpha (after);
  return g_unichar_isalpha (before) || g_unichar_isalpha (after) || after >= C1_FIRST;
}

char *
charset_find_garbled (const char *utf8)
{
  const char *word = utf8;
  gunichar before = ' ';

  for (const char *at = utf8; *at; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c <= ' ' || c == '"')
        word = at + 1;
      else if (c >= C1_FIRST
               && is_out_of_place (before, c, g_utf8_get_char (g_utf8_next_char (at))))
        return g_utf8_substring (
            word, 0,
            MIN (g_utf8_strlen (word, (gssize) strcspn (word, " \t\n\"")), LONGEST_QUOTED_WORD));
      before = c;
    }
  return NULL;
}
