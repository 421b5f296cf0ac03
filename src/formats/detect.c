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

#define VIA_GNUBG(kind) "in GNU Backgammon, run `import " kind " FILE` and `save match FILE.sgf`"

/* Both signs must be found, the second after the first, in lower case. */
static const struct
{
  const char *signs[2];
  const char *name;
  const char *remedy;
} FOREIGN_TEXTS[] = {
  { { "score is ", "\nx: (" }, "a FIBS oldmoves listing", VIA_GNUBG ("oldmoves") },
  { { "score is ", "\no: (" }, "a FIBS oldmoves listing", VIA_GNUBG ("oldmoves") },
  { { "matchid:", "\nplayer " }, "a TrueMoneyGames match (.tmg)", VIA_GNUBG ("tmg") },
  { { " vs. ", "\ngame 1. " }, "a GamesGrid match (.sgg)", VIA_GNUBG ("sgg") },
  { { "move number 1:", "move number 2:" },
    "GNU Backgammon's text or HTML export of an analysis",
    "save the match there with `save match FILE.sgf`, which keeps the analysis" },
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

  for (gsize i = 0; i < G_N_ELEMENTS (FOREIGN_TEXTS); i++)
    {
      const char *first = strstr (sample, FOREIGN_TEXTS[i].signs[0]);

      if (first && strstr (first, FOREIGN_TEXTS[i].signs[1]))
        return refuse (FOREIGN_TEXTS[i].name, FOREIGN_TEXTS[i].remedy, error);
    }
  return TRUE;
}

/* A line of JSON, and then data that may be compressed. */
static gboolean
is_bgblitz (const guint8 *head, gsize length)
{
  g_autofree char *line = g_strndup ((const char *) head, length);

  line[strcspn (line, "\n")] = '\0';
  return strchr (line, '{') && strstr (line, "\"format\"") && strstr (line, "\"BGF\"");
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
  if (is_bgblitz (head, length))
    return refuse ("a BGBlitz match (.bgf)", "export it from BGBlitz as a .mat file", error);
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
