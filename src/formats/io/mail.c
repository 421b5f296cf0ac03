#include "formats/io/mail.h"

#include <string.h>

#include "formats/limits.h"

enum
{
  DEEPEST_MULTIPART = 8,
  MOST_BLANK_LINES = 1000,
  LONGEST_FIELD = 2000,
  /* Quoted-printable breaks a line at about 76 characters. */
  SHORTEST_BROKEN_LINE = 70,
  LONGEST_BROKEN_LINE = 76,
};

typedef struct
{
  const char *start;
  const char *end;
} MailSpan;

/* The fields of a header that matter, or NULL. */
typedef struct
{
  char *type;
  char *transfer;
  MailSpan body;
} MailHeader;

typedef struct
{
  const char *start;
  GArray *parts;
  int alternatives;
} Mail;

static void
mail_header_clear (MailHeader *header)
{
  g_free (header->type);
  g_free (header->transfer);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MailHeader, mail_header_clear)

static void
clear_part (gpointer data)
{
  MailPart *part = data;

  g_bytes_unref (part->bytes);
  g_free (part->charset);
}

static const char *
next_line (const char *at, const char *end)
{
  const char *newline = memchr (at, '\n', (size_t) (end - at));

  return newline ? newline + 1 : end;
}

static bool
starts_as (const char *at, const char *end, const char *prefix)
{
  return (gsize) (end - at) >= strlen (prefix)
         && g_ascii_strncasecmp (at, prefix, strlen (prefix)) == 0;
}

static bool
is_field (const char *line, const char *end)
{
  const char *at = line;

  while (at < end && (g_ascii_isalnum (*at) || *at == '-' || *at == '_' || *at == '.'))
    at++;
  return at > line && at < end && *at == ':';
}

static void
take_field (MailSpan field, const char *name, char **value)
{
  if (*value || !starts_as (field.start, field.end, name))
    return;
  field.start += strlen (name);
  *value = g_strstrip (g_strndup (field.start, MIN (field.end - field.start, LONGEST_FIELD)));
}

static MailHeader
read_header (MailSpan entity)
{
  MailHeader header = { 0 };
  const char *at = entity.start;

  if (starts_as (at, entity.end, "From "))
    at = next_line (at, entity.end);
  while (is_field (at, entity.end))
    {
      MailSpan field = { at, next_line (at, entity.end) };

      while (field.end < entity.end && (*field.end == ' ' || *field.end == '\t'))
        field.end = next_line (field.end, entity.end);
      take_field (field, "Content-Type:", &header.type);
      take_field (field, "Content-Transfer-Encoding:", &header.transfer);
      at = field.end;
    }
  if (at < entity.end && (*at == '\r' || *at == '\n'))
    at = next_line (at, entity.end);
  header.body = (MailSpan){ at, entity.end };
  return header;
}

static bool
field_is (const char *field, const char *prefix)
{
  return field && starts_as (field, strchr (field, '\0'), prefix);
}

/* NAME ends in an equals sign. */
static char *
parameter (const char *field, const char *name)
{
  for (const char *at = field; at && (at = strchr (at, ';'));)
    {
      at += 1 + strspn (at + 1, " \t\r\n");
      if (!field_is (at, name))
        continue;
      at += strlen (name);
      return *at == '"' ? g_strndup (at + 1, strcspn (at + 1, "\""))
                        : g_strndup (at, strcspn (at, "; \t\r\n"));
    }
  return NULL;
}

static void
append_unquoted (GString *out, MailSpan body)
{
  for (const char *at = body.start; at < body.end; at++)
    {
      const char *after = at + 1;

      while (*at == '=' && after < body.end && (*after == ' ' || *after == '\r'))
        after++;
      if (*at == '=' && (after == body.end || *after == '\n'))
        at = MIN (after, body.end - 1);
      else if (*at == '=' && body.end - at > 2 && g_ascii_isxdigit (at[1])
               && g_ascii_isxdigit (at[2]))
        {
          g_string_append_c (
              out, (char) (g_ascii_xdigit_value (at[1]) << 4 | g_ascii_xdigit_value (at[2])));
          at += 2;
        }
      else
        g_string_append_c (out, *at);
    }
}

static void
append_from_base64 (GString *out, MailSpan body)
{
  gsize length = (gsize) (body.end - body.start);
  int state = 0;
  guint saved = 0;

  g_string_set_size (out, length / 4 * 3 + 3);
  g_string_truncate (
      out, g_base64_decode_step (body.start, length, (guchar *) out->str, &state, &saved));
}

static void
add_part (Mail *mail, const MailHeader *header, int alternative)
{
  GString *out = g_string_new (NULL);
  MailSpan body = header->body;
  bool is_text = !header->type || field_is (header->type, "text/plain");

  if (field_is (header->transfer, "base64"))
    append_from_base64 (out, body);
  else
    {
      for (const char *at = mail->start; is_text && at < body.start && out->len < MOST_BLANK_LINES;
           at = next_line (at, body.start))
        g_string_append_c (out, '\n');
      if (field_is (header->transfer, "quoted-printable"))
        append_unquoted (out, body);
      else
        g_string_append_len (out, body.start, body.end - body.start);
    }

  MailPart part
      = { g_string_free_to_bytes (out), parameter (header->type, "charset="), alternative };

  g_array_append_val (mail->parts, part);
}

/* The next line from AT on that starts with PREFIX, or END. */
static const char *
find_line (const char *at, const char *end, const char *prefix)
{
  while (at < end && !starts_as (at, end, prefix))
    at = next_line (at, end);
  return at;
}

/* Some programs make an inner boundary by adding to the outer one. */
static const char *
find_delimiter (const char *at, const char *end, const char *delimiter)
{
  for (; (at = find_line (at, end, delimiter)) < end; at = next_line (at, end))
    {
      const char *rest = at + strlen (delimiter);

      rest += starts_as (rest, end, "--") ? strlen ("--") : 0;
      if (rest == end || g_ascii_isspace (*rest))
        break;
    }
  return at;
}

/* NOLINTBEGIN(misc-no-recursion): DEPTH is bounded. */
static void
add_entity (Mail *mail, MailSpan entity, int alternative, int depth)
{
  g_auto (MailHeader) header = read_header (entity);
  g_autofree char *boundary = parameter (header.type, "boundary=");
  g_autofree char *delimiter = boundary ? g_strconcat ("--", boundary, NULL) : NULL;
  const char *at
      = delimiter ? find_delimiter (header.body.start, entity.end, delimiter) : entity.end;

  if (depth < DEEPEST_MULTIPART && field_is (header.type, "message/rfc822"))
    add_entity (mail, header.body, alternative, depth + 1);
  else if (depth >= DEEPEST_MULTIPART || at == entity.end)
    add_part (mail, &header, alternative);
  else
    {
      if (!alternative && field_is (header.type, "multipart/alternative"))
        alternative = ++mail->alternatives;
      while (at < entity.end && mail->parts->len <= MAX_MAIL_PARTS)
        {
          const char *start = next_line (at, entity.end);

          at = find_delimiter (start, entity.end, delimiter);
          add_entity (mail, (MailSpan){ start, at }, alternative, depth + 1);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

/* In a mailbox, each mail starts with a "From " line and then a field. */
static const char *
end_of_message (const char *start, const char *end)
{
  const char *at = start;

  if (!starts_as (start, end, "From "))
    return end;
  do
    at = find_line (next_line (at, end), end, "From ");
  while (at < end && !is_field (next_line (at, end), end));
  return at;
}

static bool
is_soft_break (const char *data, const char *at, const char *end)
{
  const char *line = at;

  if (!starts_as (at, end, "=\n") && !starts_as (at, end, "=\r\n"))
    return false;
  while (line > data && line[-1] != '\n' && at - line <= LONGEST_BROKEN_LINE)
    line--;
  return at - line >= SHORTEST_BROKEN_LINE && at - line <= LONGEST_BROKEN_LINE && at[-1] != '=';
}

/* A body that was copied without its header. */
static bool
looks_quoted_printable (const char *data, const char *end)
{
  static const char *const SIGNS[] = { "=3D>", "=3D&gt;", "=20\n", "=20\r", "=C2=A0" };
  bool has_sign = false;

  for (const char *at = data; (at = memchr (at, '=', (size_t) (end - at))); at++)
    {
      gssize label = (gssize) strlen ("XGID");

      if (starts_as (at, end, "=>") || starts_as (at, end, "= "))
        return false;
      for (gsize i = 0; i < G_N_ELEMENTS (SIGNS); i++)
        if (starts_as (at, end, SIGNS[i]))
          return true;
      has_sign |= is_soft_break (data, at, end)
                  || (at - data >= label && starts_as (at - label, end, "XGID=3D"));
    }
  return has_sign;
}

GArray *
mail_parts (const char *data, gsize size)
{
  static const char MARK[] = "\xef\xbb\xbf";
  const char *end = data + size;
  const char *start = data + (starts_as (data, end, MARK) ? strlen (MARK) : 0);
  g_auto (MailHeader) header = read_header ((MailSpan){ start, end });
  bool is_mime = header.type || header.transfer;

  if (!is_mime && !looks_quoted_printable (start, end))
    return NULL;

  Mail mail = { .start = data, .parts = g_array_new (FALSE, FALSE, sizeof (MailPart)) };

  g_array_set_clear_func (mail.parts, clear_part);
  if (!is_mime)
    add_part (&mail, &(MailHeader){ .transfer = "quoted-printable", .body = { data, end } }, 0);
  for (const char *at = start, *next = NULL;
       is_mime && at < end && mail.parts->len <= MAX_MAIL_PARTS; at = next)
    {
      next = end_of_message (at, end);
      add_entity (&mail, (MailSpan){ at, next }, 0, 0);
    }
  return mail.parts;
}
