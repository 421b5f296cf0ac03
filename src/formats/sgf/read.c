#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "formats/limits.h"
#include "formats/sgf/game.h"
#include "formats/sgf/root.h"
#include "formats/sgf/sgf.h"
#include "formats/stored.h"

enum
{
  /* Room for a mail header above the first game. */
  LATEST_START = 64 * 1024,
};

/* Whether only blanks come before AT in its line. */
static bool
starts_line (const char *text, const char *at)
{
  while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
    at--;
  return at == text || at[-1] == '\n';
}

/* With the first game's root as its node; NULL if TEXT has none. What a tag or a comment of a text
   match quotes does not count. */
static SgfScanner *
scan_first_root (const char *text)
{
  g_autoptr (SgfScanner) scanner = sgf_scanner_new (text);

  while (sgf_next_tree (scanner) && scanner->at - text < LATEST_START)
    if (starts_line (text, scanner->at - 1) && sgf_next_node (scanner, NULL)
        && (sgf_property (scanner, "GM") || sgf_property (scanner, "FF")))
      return g_steal_pointer (&scanner);
  return NULL;
}

bool
sgf_detect (const char *text, gsize length G_GNUC_UNUSED)
{
  g_autoptr (SgfScanner) root = scan_first_root (text);

  return root != NULL;
}

char *
sgf_declared_encoding (const char *text)
{
  g_autoptr (SgfScanner) root = scan_first_root (text);

  return root ? g_strdup (sgf_value (root, "CA")) : NULL;
}

static gboolean
read_games (SgfScanner *root, GPtrArray *records, GError **error)
{
  guint actions = 0;
  guint games = 0;

  do
    {
      Game *game = sgf_root_read (root, records, error);

      if (!game || !limit_check (++games, MAX_GAMES, "games in a file", error))
        return FALSE;

      Record *record = g_ptr_array_index (records, records->len - 1);

      if (!sgf_game_read (root, &record->rules, game, &actions, error))
        return FALSE;
      record->variations_left_out += root->has_variation;
      root->has_variation = false;
    }
  while (sgf_next_tree (root) && sgf_next_node (root, NULL));
  return TRUE;
}

/* The record's rules are those of the next game, so they are the last game's. */
static void
carry_last_rules_on (Record *record)
{
  Game *last = record_game (record, record->games->len - 1);

  if (!last->has_rules)
    return;
  for (guint i = 0; i < record->games->len; i++)
    if (!record_game (record, i)->has_rules)
      {
        record_game (record, i)->has_rules = true;
        record_game (record, i)->rules = record->rules;
      }
  record->rules.crawford = last->rules.crawford;
  record->rules.jacoby = last->rules.jacoby;
  record->rules.beavers = last->rules.beavers;
  record->rules.no_cube = last->rules.no_cube;
  last->has_rules = false;
}

static void
remark_on_reading (Record *record)
{
  int unread = 0;

  for (guint g = 0; g < record->games->len; g++)
    for (guint i = 0; i < record_game (record, g)->actions->len; i++)
      {
        const StoredAnalysis *analysis = game_action (record_game (record, g), i)->analysis;

        unread += analysis && analysis->cube_unread;
      }
  if (unread > 0)
    record_add_remark (record, REMARK_OTHER,
                       "the analysis of %d cube decision%s is in a layout that tabla does not "
                       "read; a copy in SGF keeps it",
                       unread, text_plural (unread));
  if (sgf_equities_differ (record))
    record_add_remark (
        record, REMARK_OTHER,
        "in a match of over %d points the match equity table of GNU Backgammon (gnubg) differs "
        "from tabla's, so cube equities that one has saved are not exact in the other",
        SGF_COMMON_TABLE_LENGTH);
}

/* A Record for each match. Of a game with variations, the main line is read. */
static GPtrArray *
sgf_read (const char *text, gsize length G_GNUC_UNUSED, GError **error)
{
  g_autoptr (SgfScanner) root = scan_first_root (text);
  g_autoptr (GPtrArray) records = records_new ();

  if (!root)
    {
      error_format (error, TABLA_ERROR_NOT_A_RECORD, "this is no SGF file");
      return NULL;
    }
  if (!read_games (root, records, error))
    return NULL;

  g_autoptr (GBytes) source = g_bytes_new (text, strlen (text));

  for (guint i = 0; i < records->len; i++)
    {
      Record *record = g_ptr_array_index (records, i);

      record->text = g_bytes_ref (source);
      carry_last_rules_on (record);
    }
  stored_complete ((Record *const *) records->pdata, records->len, STORED_AS_GNUBG);
  for (guint i = 0; i < records->len; i++)
    remark_on_reading (g_ptr_array_index (records, i));
  return g_steal_pointer (&records);
}

const Format FORMAT_SGF = {
  .name = "sgf",
  .title = "GNU Backgammon's SGF",
  .endings = { "sgf" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES | KEEPS_TAGS | KEEPS_ANALYSIS,
  .detect_text = sgf_detect,
  .read_text = sgf_read,
  .write = sgf_write,
};
