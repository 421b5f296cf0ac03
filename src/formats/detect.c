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

gboolean
detect_foreign_text (const char *text, GError **error)
{
  g_autofree char *sample = g_ascii_strdown (text, (gssize) strnlen (text, SIGN_SEARCH_BYTES));
  const char *first = strstr (sample, "move number 1:");

  return !first || !strstr (first, "move number 2:")
         || refuse ("GNU Backgammon's text or HTML export of an analysis",
                    "save the match there with `save match FILE.sgf`, which keeps the analysis",
                    error);
}

static gboolean
starts_with (const guint8 *head, gsize length, const char *signature)
{
  return length >= strlen (signature) && memcmp (head, signature, strlen (signature)) == 0;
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
  if (g_strstr_len ((const char *) head, (gssize) length, "name=\"generator\" content=\"tabla "))
    return error_set (error, TABLA_ERROR_NOT_A_RECORD,
                      "not a backgammon record: it is a page that tabla made from one");
  return decoded_could_be_text (head, length)
         || error_set (error, TABLA_ERROR_NOT_A_RECORD,
                       "not a backgammon record: it holds binary data of another kind");
}
