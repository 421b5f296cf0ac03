/* Any text that holds IDs of positions, such as a list, a forum post or another program's export.
 */

#include <string.h>

#include "base/error.h"
#include "formats/format.h"
#include "formats/limits.h"
#include "formats/position/pasted.h"
#include "formats/stored.h"
#include "ids/ids.h"

#define ID_BLANKS " \t\n"
#define XGID_LABEL "XGID="

enum
{
  SHORTEST_ID = sizeof "o:1:N0N" - 1,
  LONGEST_ID = sizeof (IdText),
  SHORTEST_DAMAGED_PAIR = POSITION_ID_LENGTH + 1 + MATCH_ID_LENGTH - 2,
};

typedef enum
{
  LIST_XGIDS,
  LIST_OGIDS,
  LIST_GNUBG_IDS,
  LIST_LABELLED_PAIRS,
  ID_LISTS,
} IdList;

typedef struct
{
  Position position;
  const char *id; /* where the text has it */
} FoundId;

/* WORD is an ID, sound or not. */
static IdList
list_of (const char *word)
{
  if (ogid_resembles (word) || strstr (word, "OGID"))
    return LIST_OGIDS;
  return strchr (word, ':') != strrchr (word, ':') && strlen (word) > XGID_BOARD_LENGTH + 16
             ? LIST_XGIDS
             : LIST_GNUBG_IDS;
}

/* Whether WORD, which cannot be read, is meant as one more of those in LISTS. */
static bool
is_damaged_entry (const char *word, GArray *const lists[ID_LISTS])
{
  IdList list = g_str_has_prefix (word, XGID_LABEL) ? LIST_XGIDS : list_of (word);
  bool is_pair = strspn (word, BASE64_DIGITS) == POSITION_ID_LENGTH
                 && !word[strspn (word, BASE64_DIGITS ":")];

  return lists[list]->len > 0 && ids_resembles (word) && (list != LIST_GNUBG_IDS || is_pair);
}

/* An export often gives the same ID twice. */
static void
add_unless_repeated (GArray *positions, const FoundId *found)
{
  if (positions->len > 0)
    {
      const Position *last = &g_array_index (positions, FoundId, positions->len - 1).position;

      if (strcmp (xgid_write (last).text, xgid_write (&found->position).text) == 0)
        return;
    }
  g_array_append_vals (positions, found, 1);
}

/* Sorts the words that are whole IDs into their lists. */
static gboolean
collect_words (const char *text, GArray *const lists[ID_LISTS], GError **error)
{
  for (const char *at = text + strspn (text, ID_BLANKS); *at; at += strspn (at, ID_BLANKS))
    {
      gsize length = strcspn (at, ID_BLANKS);
      bool is_candidate = length >= SHORTEST_ID && length <= LONGEST_ID && memchr (at, ':', length)
                          && (length >= SHORTEST_DAMAGED_PAIR || ogid_resembles (at)
                              || g_str_has_prefix (at, "OGID="));
      g_autofree char *word = is_candidate ? g_strndup (at, length) : NULL;
      g_autoptr (GError) failure = NULL;
      FoundId found = { .id = at };

      at += length;
      if (!word)
        continue;
      if (ids_parse (word, &found.position, &failure))
        add_unless_repeated (lists[list_of (word)], &found);
      else if (is_damaged_entry (word, lists))
        return error_set (error, TABLA_ERROR_INVALID, "%s: %s", word, failure->message);
      if (!limit_check (lists[list_of (word)]->len, MAX_GAMES, "positions in a file", error))
        return FALSE;
    }
  return TRUE;
}

/* GNU Backgammon's boards give the two IDs on lines of their own. Whichever label comes first
   starts each pair. */
static gboolean
collect_labelled_pairs (const char *text, GArray *positions, GError **error)
{
  const char *board = strstr (text, "Position ID");
  const char *match = board ? strstr (text, "Match ID") : NULL;
  const char *label = match && match < board ? "Match ID" : "Position ID";

  for (const char *at = strstr (text, label), *next; at; at = next)
    {
      next = strstr (at + 1, label);

      g_autofree char *part = g_strndup (at, next ? (gsize) (next - at) : strlen (at));
      g_autofree char *id = ids_find (part);
      FoundId found = { .id = at };

      if (!id || !strchr (id, ':'))
        continue;
      if (!ids_parse (id, &found.position, error))
        {
          g_prefix_error (error, "%s: ", id);
          return FALSE;
        }
      add_unless_repeated (positions, &found);
      if (!limit_check (positions->len, MAX_GAMES, "positions in a file", error))
        return FALSE;
    }
  return TRUE;
}

/* The first ID, however it is labelled or spread over lines. */
static gboolean
find_one (const char *text, FoundId *found, GError **error)
{
  g_autofree char *id = ids_find (text);

  if (!id)
    return error_set (error, TABLA_ERROR_NOT_A_RECORD,
                      "not a backgammon record: it holds no match, game or position ID");
  found->id = strstr (text, id) ? strstr (text, id) : text;
  return ids_parse (id, &found->position, error);
}

/* What is said of a position stands between the ID before it and the one after it. */
static GPtrArray *
records_of_ids (const char *text, gsize length, const FoundId *found, guint count)
{
  GPtrArray *records = records_new ();

  for (guint i = 0; i < count; i++)
    {
      Record *record = record_new_at (FORMAT_ID.name, &found[i].position);

      pasted_annotate (record, &found[i].position, i > 0 ? found[i - 1].id : text, found[i].id,
                       i + 1 < count ? found[i + 1].id : text + length);
      g_ptr_array_add (records, record);
    }
  stored_complete ((Record *const *) records->pdata, count, STORED_AS_EQUITY);
  return records;
}

static GPtrArray *
id_file_read (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) xgids = g_array_new (FALSE, FALSE, sizeof (FoundId));
  g_autoptr (GArray) gnubg_ids = g_array_new (FALSE, FALSE, sizeof (FoundId));
  g_autoptr (GArray) ogids = g_array_new (FALSE, FALSE, sizeof (FoundId));
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (FoundId));
  GArray *const lists[ID_LISTS] = { xgids, ogids, gnubg_ids, pairs };
  FoundId first;

  if (!find_one (text, &first, error) || !collect_words (text, lists, error)
      || !collect_labelled_pairs (text, pairs, error))
    return NULL;

  GArray *positions = xgids;

  /* Where several kinds are given, they are the same positions. */
  for (int list = 0; list < ID_LISTS; list++)
    if (lists[list]->len > positions->len)
      positions = lists[list];
  if (positions->len <= 1)
    return records_of_ids (text, length, &first, 1);
  return records_of_ids (text, length, &g_array_index (positions, FoundId, 0), positions->len);
}

/* Only reading can tell, and it fails with TABLA_ERROR_NOT_A_RECORD. */
static bool
id_file_detect (const char *text G_GNUC_UNUSED, gsize length G_GNUC_UNUSED)
{
  return true;
}

static void
id_file_write (GString *out, const Position *position, const char *const names[2] G_GNUC_UNUSED,
               Losses *losses G_GNUC_UNUSED)
{
  g_string_append_printf (out, "%s\n%s\n", xgid_write (position).text,
                          gnubg_id_write (position).text);
}

const Format FORMAT_ID = {
  .name = "id",
  .title = "text with an XGID, an OGID or a GNU Backgammon ID",
  .endings = { "id" },
  .extent = EXTENT_POSITION,
  .keeps = KEEPS_SEVERAL | KEEPS_DOUBLE | KEEPS_BEAVERS | KEEPS_CUBE_LIMIT,
  .detect_text = id_file_detect,
  .read_text = id_file_read,
  .write_position = id_file_write,
};
