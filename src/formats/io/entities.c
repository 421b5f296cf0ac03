#include "formats/io/entities.h"

#include <glib.h>
#include <string.h>

enum
{
  LONGEST_ENTITY = 10,
  FIRST_LATIN1 = 0xa0,
};

/* HTML's names for U+00A0 to U+00FF, in order. */
static const char LATIN1_NAMES[]
    = " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg"
      " plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest"
      " Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute"
      " Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc"
      " Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute"
      " ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide"
      " oslash ugrave uacute ucirc uuml yacute thorn yuml"
      " ";

static const struct
{
  const char *name;
  gunichar character;
} OTHER_NAMES[] = {
  { "gt", '>' },       { "lt", '<' },        { "amp", '&' },      { "quot", '"' },
  { "apos", '\'' },    { "ensp", ' ' },      { "emsp", ' ' },     { "ndash", 0x2013 },
  { "mdash", 0x2014 }, { "lsquo", 0x2018 },  { "rsquo", 0x2019 }, { "ldquo", 0x201c },
  { "rdquo", 0x201d }, { "hellip", 0x2026 }, { "Scaron", 0x160 }, { "scaron", 0x161 },
  { "OElig", 0x152 },  { "oelig", 0x153 },   { "euro", 0x20ac },
};

static gunichar
named_character (const char *name)
{
  char spaced[LONGEST_ENTITY + 3];
  gunichar character = FIRST_LATIN1;

  for (gsize i = 0; i < G_N_ELEMENTS (OTHER_NAMES); i++)
    if (strcmp (name, OTHER_NAMES[i].name) == 0)
      return OTHER_NAMES[i].character;
  g_snprintf (spaced, sizeof spaced, " %s ", name);

  const char *found = strstr (LATIN1_NAMES, spaced);

  for (const char *at = LATIN1_NAMES; found && at < found; at++)
    character += *at == ' ';
  return found ? character : 0;
}

/* The character for which the entity at *AT stands, moving *AT past it; 0 if there is none. */
static gunichar
take_entity (const char **at)
{
  char name[LONGEST_ENTITY + 1] = "";
  const char *start = *at + 1;
  gsize length = 0;
  guint64 character = 0;

  for (; length < LONGEST_ENTITY && (g_ascii_isalnum (start[length]) || start[length] == '#');
       length++)
    name[length] = start[length];
  if (start[length] != ';')
    return 0;

  bool is_hex = g_ascii_tolower (name[1]) == 'x';

  if (*name != '#')
    character = named_character (name);
  else
    g_ascii_string_to_unsigned (name + 1 + is_hex, is_hex ? 16 : 10, 1, G_MAXINT, &character, NULL);
  if (character == 0 || !g_unichar_validate ((gunichar) character))
    return 0;
  *at = start + length + 1;
  return (gunichar) character;
}

char *
entities_decode (const char *text)
{
  GString *out = g_string_new (NULL);

  while (*text)
    {
      gunichar character = *text == '&' ? take_entity (&text) : 0;

      if (!character)
        g_string_append_c (out, *text++);
      else if (character != '\r')
        g_string_append_unichar (out, character);
    }
  return g_string_free (out, FALSE);
}

bool
entities_are_escapes (const char *text)
{
  bool has_entity = false;
  bool has_bare_ampersand = false;

  for (const char *at = text; (at = strchr (at, '&'));)
    {
      const char *start = at;
      gunichar character = take_entity (&at);
      bool starts_line = start == text || start[-1] == '\n';

      /* As in "Doubles =&gt; 2", a line's indent, and the end of a tag. */
      if (character
          && (starts_line
                  ? g_unichar_isspace (character)
                  : start[-1] == '=' && (character == '>' || g_str_has_prefix (start, "&amp;gt;"))))
        return true;
      if ((character == '"' && *at == ']')
          || (g_unichar_isspace (character) && g_str_has_prefix (at, "&nbsp;")))
        return true;
      has_entity |= character != 0;
      has_bare_ampersand |= character == 0;
      at += character == 0;
    }
  return has_entity && !has_bare_ampersand && !strpbrk (text, "<>\"");
}
