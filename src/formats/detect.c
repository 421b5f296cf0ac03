#include "formats/detect.h"

#include <string.h>

#include "base/error.h"
#include "formats/format.h"
#include "formats/io/decoded.h"

enum
{
  /* How far into a text its signs are looked for. */
  SIGN_SEARCH_BYTES = 64 * 1024,
};

static gboolean
refuse (const char *name, const char *remedy, GError **error)
{
  return error_set (error, TABLA_ERROR_UNSUPPORTED, "this is %s, which tabla does not read; %s",
                    name, remedy);
}

/* The end of the first LABEL from TEXT up to END, in any case, or NULL. LABEL ends in a colon. */
static const char *
find_label (const char *text, const char *end, const char *label)
{
  gssize before = (gssize) strlen (label) - 1;

  for (const char *at = text; (at = memchr (at, ':', (size_t) (end - at))); at++)
    if (at - text >= before && g_ascii_strncasecmp (at - before, label, (gsize) before) == 0)
      return at + 1;
  return NULL;
}

gboolean
detect_foreign_text (const char *text, GError **error)
{
  const char *end = text + strnlen (text, SIGN_SEARCH_BYTES);
  const char *first = find_label (text, end, "move number 1:");

  return !first || !find_label (first, end, "move number 2:")
         || refuse ("GNU Backgammon's text or HTML export of an analysis",
                    "save the match there with `save match FILE.sgf`, which keeps the analysis",
                    error);
}

static gboolean
starts_with (const guint8 *head, gsize length, const char *signature)
{
  return length >= strlen (signature) && memcmp (head, signature, strlen (signature)) == 0;
}

static gboolean
is_own_page (const guint8 *head, gsize length)
{
  const guint8 *end = head + length;

  for (const guint8 *at = head; (at = memchr (at, '<', (size_t) (end - at))); at++)
    if (starts_with (at, (gsize) (end - at), "<meta name=\"generator\" content=\"tabla "))
      return TRUE;
  return FALSE;
}

gboolean
detect_head (const guint8 *head, gsize length, GError **error)
{
  if (length == 0)
    return error_set (error, TABLA_ERROR_NOT_A_RECORD, "the file is empty");
  if (format_of_bytes (head, length))
    return TRUE;
  if (starts_with (head, length, "BGF version"))
    return refuse ("a BGRoom match",
                   "in GNU Backgammon, run `import bgroom FILE` and `save match FILE.sgf`", error);
  if (starts_with (head, length, "7z\xbc\xaf") || starts_with (head, length, "Rar!\x1a"))
    return refuse ("a 7-Zip or RAR archive", "unpack it, or pack its files as zip or tar", error);
  /* Its IDs would pass for positions when a folder is analysed again. */
  if (is_own_page (head, length))
    return error_set (error, TABLA_ERROR_NOT_A_RECORD,
                      "not a backgammon record: it is a page that tabla made from one");
  return decoded_could_be_text (head, length)
         || error_set (error, TABLA_ERROR_NOT_A_RECORD,
                       "not a backgammon record: it holds binary data of another kind");
}
