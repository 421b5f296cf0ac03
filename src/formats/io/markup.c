#include "formats/io/markup.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "formats/io/entities.h"
#include "formats/io/rtf.h"

enum
{
  LONGEST_TAG_NAME = 24,
  LONGEST_FORUM_TAG = 120,
  LONGEST_RUN_OF_BLANKS = 200,
  DECLARATION_SEARCH_BYTES = 4096,
  /* Fewer may be what somebody is called. */
  TELLING_BREAKS = 3,
};

/* Lists of names, each between blanks. The "w:" and "text:" ones are Word's and OpenDocument's. */
#define WRAPPING_TAGS                                                                              \
  " !doctype ?xml html head body meta pre code div p span font table blockquote textarea tt "
#define BREAKING_TAGS                                                                              \
  " br p div pre tr li h1 h2 h3 h4 blockquote textarea w:p w:br text:p text:line-break "
#define HIDING_TAGS " script style title "
#define FORUM_BLOCKS " code pre quote font tt spoiler noparse mono size "
#define FORUM_STYLES " b i u color "

typedef struct
{
  char name[LONGEST_TAG_NAME + 3]; /* in lower case, between blanks; empty if this is no tag */
  bool closes;
  const char *end; /* of the name */
} MarkupTag;

/* AT is the bracket. */
static MarkupTag
tag_at (const char *at)
{
  MarkupTag tag = { .name = " ", .closes = at[1] == '/' };
  const char *name = at + 1 + tag.closes;
  gsize length = g_ascii_isalpha (*name) || *name == '!' || *name == '?';

  while (length > 0 && length < LONGEST_TAG_NAME
         && (g_ascii_isalnum (name[length]) || name[length] == ':' || name[length] == '-'))
    length++;
  tag.end = name + length;
  if (length == 0 || !*tag.end || !strchr (*at == '<' ? "> \t\n/" : "]= ", *tag.end))
    return (MarkupTag){ .end = at + 1 };
  for (gsize i = 0; i < length; i++)
    tag.name[1 + i] = g_ascii_tolower (name[i]);
  tag.name[1 + length] = ' ';
  return tag;
}

static bool
tag_is (const MarkupTag *tag, const char *names)
{
  return *tag->name && strstr (names, tag->name);
}

/* Whether one of NAMES opens, after BRACKET, above the record's first line of its own. */
static bool
opens_above_record (const char *text, char bracket, const char *names)
{
  for (const char *at = text; (at = strpbrk (at, "<[;(pP")); at++)
    {
      if (*at == bracket)
        {
          MarkupTag tag = tag_at (at);

          if (tag_is (&tag, names))
            return true;
        }
      else if (g_ascii_strncasecmp (at, "point match", strlen ("point match")) == 0
               || g_str_has_prefix (at, "(;") || g_str_has_prefix (at, "; ["))
        return false;
    }
  return false;
}

static bool
has_line_breaks (const char *text)
{
  int breaks = 0;

  for (const char *at = text; breaks < TELLING_BREAKS && (at = strchr (at, '<')); at++)
    {
      MarkupTag tag = tag_at (at);
      const char *next = tag.end + strspn (tag.end, " />");

      breaks += tag_is (&tag, " br ") && (g_ascii_isdigit (*next) || strchr ("\n&<;", *next));
    }
  return breaks == TELLING_BREAKS;
}

static bool
is_html (const char *text)
{
  return strchr (text, '<')
         && (opens_above_record (text, '<', WRAPPING_TAGS) || has_line_breaks (text));
}

/* Past CLOSER, or at the text's end. Keeps the line breaks on the way. */
static const char *
skip_past (GString *out, const char *at, const char *closer)
{
  gsize length = strlen (closer);

  for (; *at && g_ascii_strncasecmp (at, closer, length) != 0; at++)
    if (*at == '\n')
      g_string_append_c (out, '\n');
  return *at ? at + length : at;
}

/* OpenDocument counts blanks, as in <text:s text:c="12"/>. */
static int
counted_blanks (const char *attributes)
{
  const char *quote = attributes + strcspn (attributes, "\">");

  return *quote == '"' ? (int) MIN (g_ascii_strtoull (quote + 1, NULL, 10), LONGEST_RUN_OF_BLANKS)
                       : 1;
}

static const char *
take_html_tag (GString *out, const MarkupTag *tag)
{
  const char *end = tag->end + strcspn (tag->end, ">");

  end += *end == '>';
  if (tag_is (tag, HIDING_TAGS) && !tag->closes && end[-2] != '/')
    {
      g_autofree char *closer = g_strdup_printf ("</%s", tag->name + 1);

      return skip_past (out, skip_past (out, end, g_strchomp (closer)), ">");
    }
  if (tag_is (tag, " text:s "))
    g_string_append_printf (out, "%*s", counted_blanks (tag->end), "");
  else if (tag->closes ? tag_is (tag, " td th ") : tag_is (tag, " w:tab text:tab "))
    g_string_append_c (out, '\t');
  else if (tag_is (tag, BREAKING_TAGS) && *end != '\n' && out->len > 0
           && out->str[out->len - 1] != '\n')
    g_string_append_c (out, '\n');
  return end;
}

static char *
html_to_text (const char *html)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (const char *at = html; *at;)
    {
      MarkupTag tag = *at == '<' ? tag_at (at) : (MarkupTag){ 0 };
      gsize length = 1 + strcspn (at + 1, "<");

      if (g_str_has_prefix (at, "<!--"))
        at = skip_past (out, at, "-->");
      else if (*tag.name)
        at = take_html_tag (out, &tag);
      else
        {
          g_string_append_len (out, at, (gssize) length);
          at += length;
        }
    }
  return entities_decode (out->str);
}

/* The end of the forum's tag at AT, or NULL. In SGF, AW[b] is none. */
static const char *
forum_tag_end (const char *at, bool is_sgf)
{
  MarkupTag tag = tag_at (at);

  if (!tag_is (&tag, FORUM_BLOCKS) && (is_sgf || !tag_is (&tag, FORUM_STYLES)))
    return NULL;
  for (const char *end = tag.end; *end && *end != '\n' && end - at < LONGEST_FORUM_TAG; end++)
    if (*end == ']')
      return end + 1;
  return NULL;
}

/* The end of the fence at AT, with the name of a language if that is all that follows. */
static const char *
fence_end (const char *at)
{
  const char *end = at + strspn (at, "`");
  const char *word_end = end;

  if (end - at < 3)
    return NULL;
  while (g_ascii_isalpha (*word_end))
    word_end++;
  return *word_end == '\n' ? word_end : end;
}

static bool
is_forum_post (const char *text)
{
  for (const char *at = text; (at = strstr (at, "```")); at += strspn (at, "` "))
    if (at == text || at[-1] == '\n' || at[strspn (at, "` ")] == '\n' || !at[strspn (at, "` ")])
      return true;
  return opens_above_record (text, '[', FORUM_BLOCKS);
}

static char *
forum_post_to_text (const char *text)
{
  GString *out = g_string_new (NULL);
  bool is_sgf = strstr (text, "GM[6]") != NULL;

  for (const char *at = text; *at;)
    {
      const char *end = *at == '['   ? forum_tag_end (at, is_sgf)
                        : *at == '`' ? fence_end (at)
                                     : NULL;

      if (end)
        at = end;
      else
        g_string_append_c (out, *at++);
    }
  return g_string_free (out, FALSE);
}

static void
replace_text (char **owned, const char **text, char *plainer)
{
  g_free (*owned);
  *text = *owned = plainer;
}

char *
markup_remove (const char *text)
{
  const char *start = text + strspn (text, " \t\n");
  char *plain = NULL;

  /* SGF's comments may hold anything. */
  if (g_str_has_prefix (start, "(;") && !has_line_breaks (start))
    return NULL;
  if (g_str_has_prefix (start, "{\\rtf"))
    replace_text (&plain, &text, rtf_to_text (start));
  if (is_html (text))
    replace_text (&plain, &text, html_to_text (text));
  /* Text that passes through two programs is escaped twice. */
  for (int i = 0; i < 2 && entities_are_escapes (text); i++)
    replace_text (&plain, &text, entities_decode (text));
  if (is_forum_post (text))
    replace_text (&plain, &text, forum_post_to_text (text));
  return plain;
}

char *
markup_declared_encoding (const char *text)
{
  g_autofree char *head = g_ascii_strdown (text, (gssize) strnlen (text, DECLARATION_SEARCH_BYTES));
  const char *meta = strstr (head, "<meta");
  const char *name = meta ? strstr (meta, "charset=") : NULL;

  if (!name)
    return NULL;
  name += strlen ("charset=");
  name += strspn (name, "\"'");
  return g_strndup (name, strcspn (name, "\"' />;\n"));
}
