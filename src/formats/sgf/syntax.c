#include "formats/sgf/syntax.h"

#include <string.h>

#include "formats/io/charset.h"
#include "formats/limits.h"

SgfScanner *
sgf_scanner_new (const char *text)
{
  SgfScanner *scanner = g_new (SgfScanner, 1);

  *scanner = (SgfScanner){ .text = text,
                           .at = text,
                           .line = 1,
                           .properties = g_array_new (FALSE, FALSE, sizeof (SgfProperty)),
                           .offsets = g_array_new (FALSE, FALSE, sizeof (guint32)),
                           .values = g_string_new (NULL) };
  return scanner;
}

void
sgf_scanner_free (SgfScanner *scanner)
{
  g_array_unref (scanner->properties);
  g_array_unref (scanner->offsets);
  g_string_free (scanner->values, TRUE);
  g_free (scanner);
}

static void
advance (SgfScanner *scanner)
{
  scanner->line += *scanner->at++ == '\n';
}

static Source
source_here (const SgfScanner *scanner)
{
  return (Source){ .line = scanner->line, .offset = scanner->at - scanner->text };
}

bool
sgf_next_tree (SgfScanner *scanner)
{
  const char *open = strchr (scanner->at, '(');

  while (open && *sgf_skip_blanks (open + 1) != ';')
    open = strchr (open + 1, '(');
  if (!open)
    return false;
  while (scanner->at <= open)
    advance (scanner);
  scanner->depth = 1;
  return true;
}

/* Each node is asked for a score of names, which have one or two letters. */
static bool
is_named (const SgfProperty *property, const char *name)
{
  return property->name[0] == name[0] && property->name[1] == name[1];
}

static bool
is_in_comment (const SgfScanner *scanner)
{
  const GArray *properties = scanner->properties;
  const SgfProperty *last
      = properties->len > 0 ? &g_array_index (properties, SgfProperty, properties->len - 1) : NULL;

  return last && (is_named (last, "C") || is_named (last, "GC"));
}

/* From its opening bracket. */
static void
scan_value (SgfScanner *scanner)
{
  guint32 offset = scanner->values->len;

  g_array_append_val (scanner->offsets, offset);
  advance (scanner);
  for (;;)
    {
      gsize plain = strcspn (scanner->at, "]\\\n");

      g_string_append_len (scanner->values, scanner->at, (gssize) plain);
      scanner->at += plain;
      if (*scanner->at == ']' || !*scanner->at)
        break;

      bool escaped = *scanner->at == '\\' && scanner->at[1];

      scanner->at += escaped;
      if (!escaped || *scanner->at != '\n')
        g_string_append_c (scanner->values, *scanner->at);
      advance (scanner);
    }
  if (!is_in_comment (scanner))
    g_string_truncate (scanner->values,
                       offset + charset_flatten_spaces (scanner->values->str + offset));
  g_string_append_c (scanner->values, '\0');
  scanner->cut_short = !*scanner->at;
  scanner->at += !scanner->cut_short;
}

/* Old versions of the format allow small letters between the capitals that count, as in "AddBlack".
   A name that is too long to be known is left empty. */
static void
scan_name (SgfScanner *scanner, char name[3])
{
  const char *start = scanner->at;
  bool has_capital = false;
  int length = 0;

  for (; g_ascii_isalpha (*scanner->at); scanner->at++)
    has_capital |= g_ascii_isupper (*scanner->at);
  for (const char *at = start; at < scanner->at && length <= 2; at++)
    if (!has_capital || g_ascii_isupper (*at))
      name[length++] = g_ascii_toupper (*at);
  name[length <= 2 ? length : 0] = '\0';
}

static void
scan_properties (SgfScanner *scanner)
{
  GArray *properties = scanner->properties;

  while (*scanner->at && *scanner->at != ';' && *scanner->at != '(' && *scanner->at != ')')
    if (g_ascii_isalpha (*scanner->at))
      {
        SgfProperty property = { .first = scanner->offsets->len, .source = source_here (scanner) };

        scan_name (scanner, property.name);
        if (*sgf_skip_blanks (scanner->at) == '[')
          g_array_append_val (properties, property);
      }
    else if (*scanner->at == '[')
      {
        scan_value (scanner);
        if (properties->len == 0)
          continue;

        SgfProperty *last = &g_array_index (properties, SgfProperty, properties->len - 1);

        last->count++;
        last->source.length = source_here (scanner).offset - last->source.offset;
      }
    else
      advance (scanner);
}

static void
forget_node (SgfScanner *scanner)
{
  g_array_set_size (scanner->properties, 0);
  g_array_set_size (scanner->offsets, 0);
  g_string_truncate (scanner->values, 0);
}

bool
sgf_next_node (SgfScanner *scanner, GError **error)
{
  /* The main line takes the first branch at every fork, so it ends at the first closing bracket. */
  bool in_main_line = true;

  while (scanner->depth > 0 && *scanner->at)
    {
      char c = *scanner->at;

      forget_node (scanner);
      scanner->source = source_here (scanner);
      scanner->at += c == '(' || c == ')' || c == ';';
      scanner->depth += (c == '(') - (c == ')');
      in_main_line &= c != ')';
      if (!limit_check (scanner->depth, MAX_SGF_DEPTH, "levels of nesting in SGF", error))
        return false;
      if (scanner->depth > 0)
        scan_properties (scanner);
      scanner->has_variation |= c == ';' && !in_main_line;
      if (c == ';' && in_main_line && !scanner->cut_short)
        return true;
    }
  scanner->cut_short = scanner->depth > 0;
  return false;
}

const SgfProperty *
sgf_property (const SgfScanner *scanner, const char *name)
{
  for (guint i = 0; i < scanner->properties->len; i++)
    {
      const SgfProperty *property = &g_array_index (scanner->properties, SgfProperty, i);

      if (is_named (property, name))
        return property;
    }
  return NULL;
}

const char *
sgf_value_at (const SgfScanner *scanner, const SgfProperty *property, guint index)
{
  return scanner->values->str + g_array_index (scanner->offsets, guint32, property->first + index);
}

const char *
sgf_value (const SgfScanner *scanner, const char *name)
{
  const SgfProperty *property = sgf_property (scanner, name);

  return property ? sgf_value_at (scanner, property, 0) : NULL;
}

const char *
sgf_keyed_value (const SgfScanner *scanner, const char *name, const char *key)
{
  const SgfProperty *property = sgf_property (scanner, name);
  gsize length = strlen (key);

  for (guint i = 0; property && i < property->count; i++)
    {
      const char *value = sgf_value_at (scanner, property, i);

      if (g_ascii_strncasecmp (value, key, length) == 0 && value[length] == ':')
        return value + length + 1;
    }
  return NULL;
}

int
sgf_number (const char *text, int most, int fallback)
{
  char *end = NULL;
  gint64 number = text ? g_ascii_strtoll (text, &end, 10) : -1;

  return end != text && number >= 0 && number <= most ? (int) number : fallback;
}

int
sgf_side (const char *value)
{
  for (int side = 0; value && side < 2; side++)
    if (g_ascii_toupper (*value) == sgf_side_letter (side))
      return side;
  return NO_SIDE;
}

int
sgf_point (char letter, int side)
{
  int point = g_ascii_tolower (letter) - 'a' + 1;

  if (!g_ascii_isalpha (letter))
    return -1;
  if (point >= BAR)
    return point == BAR ? BAR : OFF;
  return side == 0 ? point : point_opposite (point);
}

char
sgf_letter (int point, int side)
{
  if (point == BAR || point == OFF)
    return point == BAR ? 'y' : 'z';
  return (char) ('a' + (side == 0 ? point : point_opposite (point)) - 1);
}

const char *
sgf_parse_steps (const char *text, int side, WrittenPlay *steps)
{
  *steps = (WrittenPlay){ 0 };
  for (; g_ascii_isalpha (*text); text += 2)
    {
      if (!g_ascii_isalpha (text[1]) || steps->length == MAX_WRITTEN_STEPS)
        return NULL;
      steps->steps[steps->length++]
          = (WrittenStep){ .from = sgf_point (text[0], side), .to = sgf_point (text[1], side) };
    }
  return text;
}

void
sgf_append_steps (GString *out, const WrittenPlay *steps, int side)
{
  for (int i = 0; i < steps->length; i++)
    {
      g_string_append_c (out, sgf_letter (steps->steps[i].from, side));
      g_string_append_c (out, sgf_letter (steps->steps[i].to, side));
    }
}

void
sgf_append_text (GString *out, const char *name, const char *text)
{
  if (!text)
    return;
  g_string_append_printf (out, "%s[", name);
  for (; *text; text++)
    {
      if (*text == ']' || *text == '\\')
        g_string_append_c (out, '\\');
      g_string_append_c (out, g_ascii_iscntrl (*text) && !sgf_is_blank (*text) ? ' ' : *text);
    }
  g_string_append_c (out, ']');
}
