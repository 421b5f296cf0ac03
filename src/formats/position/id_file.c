/* Any text that holds an XGID or a GNU Backgammon ID, such as a forum post or a list of IDs. */

#include <string.h>

#include "base/error.h"
#include "formats/format.h"
#include "formats/limits.h"
#include "ids/ids.h"

#define ID_BLANKS " \t\n"
#define XGID_LABEL "XGID="

enum
{
  SHORTEST_ID = POSITION_ID_LENGTH + 1 + MATCH_ID_LENGTH,
  LONGEST_ID = sizeof (IdText),
};

static bool
is_xgid (const char *word)
{
  return strchr (word, ':') != strrchr (word, ':') && strlen (word) > XGID_BOARD_LENGTH + 16;
}

/* An export often gives the same ID twice. */
static void
add_unless_repeated (GArray *positions, const Position *position)
{
  if (positions->len > 0)
    {
      const Position *last = &g_array_index (positions, Position, positions->len - 1);

      if (strcmp (xgid_write (last).text, xgid_write (position).text) == 0)
        return;
    }
  g_array_append_vals (positions, position, 1);
}

/* Sorts the words that are whole IDs into the two lists. */
static gboolean
collect_words (const char *text, GArray *xgids, GArray *gnubg_ids, GError **error)
{
  for (const char *at = text + strspn (text, ID_BLANKS); *at; at += strspn (at, ID_BLANKS))
    {
      gsize length = strcspn (at, ID_BLANKS);
      bool is_candidate = length >= SHORTEST_ID && length <= LONGEST_ID && memchr (at, ':', length);
      g_autofree char *word = is_candidate ? g_strndup (at, length) : NULL;
      g_autoptr (GError) failure = NULL;
      Position position;

      at += length;
      if (!word)
        continue;
      if (ids_parse (word, &position, &failure))
        add_unless_repeated (is_xgid (word) ? xgids : gnubg_ids, &position);
      else if (g_str_has_prefix (word, XGID_LABEL) && xgids->len > 0)
        return error_set (error, TABLA_ERROR_INVALID, "%s: %s", word, failure->message);
      if (!limit_check (MAX (xgids->len, gnubg_ids->len), MAX_GAMES, "positions in a file", error))
        return FALSE;
    }
  return TRUE;
}

/* The first ID, however it is labelled or spread over lines. */
static gboolean
find_one (const char *text, Position *position, GError **error)
{
  g_autofree char *id = ids_find (text);

  if (!id)
    return error_set (error, TABLA_ERROR_NOT_A_RECORD,
                      "not a backgammon record: it holds no match, game or position ID");
  return ids_parse (id, position, error);
}

static GPtrArray *
id_file_read (const char *text, gsize length G_GNUC_UNUSED, GError **error)
{
  g_autoptr (GArray) xgids = g_array_new (FALSE, FALSE, sizeof (Position));
  g_autoptr (GArray) gnubg_ids = g_array_new (FALSE, FALSE, sizeof (Position));
  Position first;

  if (!find_one (text, &first, error) || !collect_words (text, xgids, gnubg_ids, error))
    return NULL;

  /* Where both kinds are given, they are the same positions. */
  GArray *positions = xgids->len >= gnubg_ids->len ? xgids : gnubg_ids;
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);

  if (positions->len <= 1)
    g_array_append_val (g_array_set_size (positions, 0), first);
  for (guint i = 0; i < positions->len; i++)
    g_ptr_array_add (records,
                     record_new_at (FORMAT_ID.name, &g_array_index (positions, Position, i)));
  return records;
}

/* Only reading can tell, and it fails with TABLA_ERROR_NOT_A_RECORD. */
static bool
id_file_detect (const char *text G_GNUC_UNUSED, gsize length G_GNUC_UNUSED)
{
  return true;
}

static void
id_file_write (GString *out, const Position *position, const char *const names[2] G_GNUC_UNUSED)
{
  g_string_append_printf (out, "%s\n%s\n", xgid_write (position).text,
                          gnubg_id_write (position).text);
}

const Format FORMAT_ID = {
  .name = "id",
  .title = "text with an XGID or a GNU Backgammon ID",
  .endings = { "id" },
  .extent = EXTENT_POSITION,
  .keeps = KEEPS_SEVERAL | KEEPS_DOUBLE | KEEPS_BEAVERS,
  .detect_text = id_file_detect,
  .read_text = id_file_read,
  .write_position = id_file_write,
};
