#include "formats/io/rtf.h"

#include <stdbool.h>
#include <string.h>

#include "formats/io/charset.h"

enum
{
  LONGEST_WORD = 32,
  SURROGATE_HIGH = 0xd800,
  SURROGATE_LOW = 0xdc00,
};

typedef struct
{
  const char *at;
  GString *text;
  GString *bytes; /* in the code page, and not yet converted */
  int code_page;
  int depth;
  int hidden_depth; /* of the group that is being passed over, or 0 */
  int stand_ins;    /* how many characters follow each \u for readers that lack it */
  int stand_ins_left;
  gunichar2 high_surrogate;
} Rtf;

static void
convert_bytes (Rtf *rtf)
{
  if (rtf->bytes->len == 0)
    return;

  /* Opening a converter for each line would take most of the time. */
  g_autofree char *name
      = g_str_is_ascii (rtf->bytes->str) ? NULL : g_strdup_printf ("CP%d", rtf->code_page);
  g_autofree char *utf8
      = name ? g_convert (rtf->bytes->str, -1, "UTF-8", name, NULL, NULL, NULL) : NULL;
  const char *best = utf8 ? utf8 : rtf->bytes->str;

  charset_append_western (rtf->text, best, strlen (best));
  g_string_truncate (rtf->bytes, 0);
}

static void
add_byte (Rtf *rtf, char byte)
{
  if (rtf->stand_ins_left > 0)
    rtf->stand_ins_left--;
  else if (!rtf->hidden_depth && byte)
    g_string_append_c (rtf->bytes, byte);
}

static void
add_unit (Rtf *rtf, gunichar2 unit)
{
  gunichar2 pair[2] = { rtf->high_surrogate, unit };
  bool is_pair = rtf->high_surrogate && unit >= SURROGATE_LOW;
  g_autofree char *utf8 = g_utf16_to_utf8 (is_pair ? pair : &unit, 1 + is_pair, NULL, NULL, NULL);

  rtf->high_surrogate = unit >= SURROGATE_HIGH && unit < SURROGATE_LOW ? unit : 0;
  convert_bytes (rtf);
  if (utf8 && !rtf->hidden_depth)
    g_string_append (rtf->text, utf8);
}

static void
hide_group (Rtf *rtf)
{
  if (!rtf->hidden_depth)
    rtf->hidden_depth = rtf->depth;
}

static void
obey (Rtf *rtf, const char *word, int number)
{
  static const char *const HIDDEN[]
      = { "fonttbl", "colortbl", "stylesheet", "info",   "pict", "object",
          "header",  "footer",   "listtext",   "pntext", NULL };
  static const struct
  {
    const char *word;
    gunichar2 unit;
  } CHARACTERS[] = {
    { "par", '\n' },      { "line", '\n' },        { "tab", '\t' },         { "emdash", 0x2014 },
    { "endash", 0x2013 }, { "bullet", 0x2022 },    { "lquote", 0x2018 },    { "rquote", 0x2019 },
    { "cell", '\t' },     { "ldblquote", 0x201c }, { "rdblquote", 0x201d }, { "row", '\n' },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CHARACTERS); i++)
    if (strcmp (word, CHARACTERS[i].word) == 0)
      add_unit (rtf, CHARACTERS[i].unit);
  if (g_strv_contains (HIDDEN, word))
    hide_group (rtf);
  else if (strcmp (word, "ansicpg") == 0)
    rtf->code_page = number;
  else if (strcmp (word, "uc") == 0)
    rtf->stand_ins = number;
  else if (strcmp (word, "u") == 0)
    {
      add_unit (rtf, (gunichar2) number);
      rtf->stand_ins_left = rtf->stand_ins;
    }
}

static void
read_word (Rtf *rtf)
{
  char word[LONGEST_WORD] = "";
  gint64 number = 0;

  for (gsize length = 0; g_ascii_isalpha (*rtf->at); rtf->at++)
    if (length + 1 < sizeof word)
      word[length++] = *rtf->at;
  if (g_ascii_isdigit (rtf->at[*rtf->at == '-']))
    {
      char *end = NULL;

      number = g_ascii_strtoll (rtf->at, &end, 10);
      rtf->at = end;
    }
  rtf->at += *rtf->at == ' ';
  obey (rtf, word, (int) CLAMP (number, G_MININT16, G_MAXUINT16));
}

/* After the backslash. */
static void
read_control (Rtf *rtf)
{
  const char *at = rtf->at;

  if (g_ascii_isalpha (*at))
    read_word (rtf);
  else if (*at == '\'' && g_ascii_isxdigit (at[1]) && g_ascii_isxdigit (at[2]))
    {
      add_byte (rtf, (char) (g_ascii_xdigit_value (at[1]) << 4 | g_ascii_xdigit_value (at[2])));
      rtf->at += 3;
    }
  else if (*at)
    {
      if (*at == '*')
        hide_group (rtf);
      else if (*at == '\n' || *at == '\r')
        add_unit (rtf, '\n');
      else if (*at == '_')
        add_byte (rtf, '-');
      else if (*at == '~')
        add_byte (rtf, ' ');
      else if (strchr ("\\{}", *at))
        add_byte (rtf, *at);
      rtf->at++;
    }
}

static void
read_document (Rtf *rtf)
{
  while (*rtf->at)
    {
      char c = *rtf->at++;

      if (c == '\\')
        read_control (rtf);
      else if (c == '{')
        rtf->depth++;
      else if (c == '}')
        {
          if (rtf->depth-- == rtf->hidden_depth)
            rtf->hidden_depth = 0;
        }
      else if (c != '\r' && c != '\n')
        add_byte (rtf, c);
    }
}

char *
rtf_to_text (const char *rtf)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  Rtf reader = {
    .at = rtf, .text = g_string_new (NULL), .bytes = bytes, .code_page = 1252, .stand_ins = 1
  };

  if (g_str_has_prefix (rtf, "{\\rtf"))
    read_document (&reader);
  else
    g_string_append (bytes, rtf);
  convert_bytes (&reader);
  return g_strstrip (g_string_free (reader.text, FALSE));
}
