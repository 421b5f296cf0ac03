#include "formats/sgf/root.h"

#include <string.h>

#include "base/error.h"
#include "formats/format.h"
#include "formats/limits.h"
#include "formats/losses.h"
#include "record/date.h"
#include "rules/stakes.h"

enum
{
  BACKGAMMON = 6,
  ADDITIONS_VERSION = 1,
  LARGEST_SGF_NUMBER = 1 << 28, /* so that sums of scores cannot overflow */
};

static const char *const PLAYERS[2] = { "PW", "PB" };
static const char *const RATINGS[2] = { "WR", "BR" };
static const char *const SCORES[2] = { "ws", "bs" };

static const struct
{
  const char *property;
  const char *key;
} TAGS[] = {
  { "EV", "Event" },
  { "RO", "Round" },
  { "PC", "Site" },
  { "AN", "Annotator" },
};

#define DATE_KEY "EventDate"

static bool
has_rule (const SgfScanner *root, const char *rule)
{
  const SgfProperty *rules = sgf_property (root, "RU");

  for (guint i = 0; rules && i < rules->count; i++)
    for (const char *at = sgf_value_at (root, rules, i); *at; at += strspn (at, ":, "))
      {
        gsize length = strcspn (at, ":, ");

        if (length == strlen (rule) && g_ascii_strncasecmp (at, rule, length) == 0)
          return true;
        at += length;
      }
  return false;
}

/* A rule that is not named is off, unless the file's writer never names any. */
static Stated
stated_rule (const SgfScanner *root, const char *rule)
{
  const char *writer = sgf_value (root, "AP");

  if (has_rule (root, rule))
    return STATED_ON;
  if (sgf_property (root, "RU") || sgf_property (root, "XR")
      || (writer && g_str_has_prefix (writer, "GNU Backgammon")))
    return STATED_OFF;
  return UNSTATED;
}

static int
match_number (const SgfScanner *root, const char *key, int fallback)
{
  return sgf_number (sgf_keyed_value (root, "MI", key), LARGEST_SGF_NUMBER, fallback);
}

static RecordRules
read_rules (const SgfScanner *root)
{
  int beavers = sgf_number (sgf_keyed_value (root, "XR", "beavers"), 1, -1);
  RecordRules rules
      = { .match_length = match_number (root, "length", 0),
          .cube_limit = sgf_number (sgf_keyed_value (root, "XR", "limit"), MAX_CUBE, 0),
          .no_cube = has_rule (root, "NoCube"),
          .nackgammon = has_rule (root, "Nackgammon") };

  if (rules.match_length > 0)
    rules.crawford = stated_rule (root, "Crawford");
  else
    rules.jacoby = stated_rule (root, "Jacoby");
  if (beavers >= 0)
    rules.beavers = beavers ? STATED_ON : STATED_OFF;
  return rules;
}

static void
read_tags (const SgfScanner *root, Record *record)
{
  const SgfProperty *others = sgf_property (root, "XT");
  const char *written = sgf_value (root, "DT");
  IsoDate date = iso_date_parse (written ? written : "", true);

  for (gsize i = 0; i < G_N_ELEMENTS (TAGS); i++)
    record_set_tag (record, TAGS[i].key, sgf_value (root, TAGS[i].property));
  record_set_tag (record, DATE_KEY, written);
  if (date.text[0])
    record_set_date (record, date);
  for (guint i = 0; others && i + 1 < others->count; i += 2)
    record_set_tag (record, sgf_value_at (root, others, i), sgf_value_at (root, others, i + 1));
}

static Record *
read_match (const SgfScanner *root)
{
  Record *record = record_new (FORMAT_SGF.name);

  record->rules = read_rules (root);
  for (int side = 0; side < 2; side++)
    {
      record_set_player (record, side, sgf_value (root, PLAYERS[side]));
      record->ratings[side] = g_strdup (sgf_value (root, RATINGS[side]));
    }
  read_tags (root, record);
  record->comment = g_strdup (sgf_value (root, "GC"));
  return record;
}

static bool
continues (const SgfScanner *root, const Record *record)
{
  const Game *last = record_game (record, record->games->len - 1);
  int number = match_number (root, "game", last->number) + 1;
  bool has_score = match_number (root, SCORES[0], 0) + match_number (root, SCORES[1], 0) > 0;
  bool same_players = true;

  for (int side = 0; side < 2; side++)
    {
      const char *name = sgf_value (root, PLAYERS[side]);

      same_players &= !name || strcmp (name, record->players[side]) == 0;
    }
  if (sgf_property (root, "XR")
      || match_number (root, "length", record->rules.match_length) != record->rules.match_length)
    return false;
  if (number > last->number)
    return same_players || has_score;
  /* Some writers do not count the games. */
  return same_players && has_score && last->result.winner != NO_SIDE;
}

/* As in "W+2", "B+2R" or "W+2Resign". */
static StatedResult
read_result (const SgfScanner *root)
{
  const char *text = sgf_value (root, "RE");

  if (sgf_side (text) == NO_SIDE || text[1] != '+')
    return (StatedResult){ .winner = NO_SIDE };
  return (StatedResult){ .winner = sgf_side (text),
                         .points = sgf_number (text + 2, LARGEST_SGF_NUMBER, 0),
                         .resigned = strpbrk (text, "Rr") != NULL,
                         .source = sgf_property (root, "RE")->source };
}

static void
read_game (const SgfScanner *root, Game *game, bool is_first)
{
  const SgfProperty *match = sgf_property (root, "MI");

  game->number = match_number (root, "game", game->number - 1) + 1;
  for (int side = 0; side < 2; side++)
    {
      game->score[side] = match_number (root, SCORES[side], 0);
      game->has_score |= sgf_keyed_value (root, "MI", SCORES[side]) != NULL;
    }
  game->source = match ? match->source : root->source;
  game->result = read_result (root);
  /* Later on the scores tell, and not every writer marks the game. */
  if (is_first || has_rule (root, "CrawfordGame"))
    game->crawford_game = stated_rule (root, "CrawfordGame");
}

/* GNU Backgammon lets the rules change between the games of a session. As it names them in every
   game, a root without RU has them all off; that of another program may just say nothing. */
static void
read_game_rules (const SgfScanner *root, const Record *record, Game *game)
{
  const RecordRules *first = &record->rules;
  RecordRules own = read_rules (root);
  const char *writer = sgf_value (root, "AP");
  int beavers = sgf_number (sgf_keyed_value (root, "XS", "beavers"), 1, -1);

  if (!writer
      || !(g_str_has_prefix (writer, "GNU Backgammon") || g_str_has_prefix (writer, "tabla")))
    return;
  own.beavers = beavers < 0 ? first->beavers : beavers ? STATED_ON : STATED_OFF;
  own.crawford
      = first->match_length > 0 && !has_rule (root, "Crawford") ? STATED_OFF : own.crawford;
  own.jacoby = first->match_length == 0 && !has_rule (root, "Jacoby") ? STATED_OFF : own.jacoby;
  game->has_rules = own.crawford != first->crawford || own.jacoby != first->jacoby
                    || own.beavers != first->beavers || own.no_cube != first->no_cube;
  game->rules = own;
}

Game *
sgf_root_read (const SgfScanner *root, GPtrArray *records, GError **error)
{
  if (sgf_number (sgf_value (root, "GM"), G_MAXINT, BACKGAMMON) != BACKGAMMON)
    {
      error_format (error, TABLA_ERROR_NOT_A_RECORD, "this SGF file is not of backgammon");
      return NULL;
    }
  if (has_rule (root, "Hypergammon1") || has_rule (root, "Hypergammon2")
      || has_rule (root, "Hypergammon3"))
    {
      error_format (error, TABLA_ERROR_UNSUPPORTED,
                    "this is Hypergammon, and tabla knows only backgammon and Nackgammon");
      return NULL;
    }

  const SgfProperty *tags = sgf_property (root, "XT");

  if (tags && !limit_check (tags->count / 2, MAX_TAGS, "tags in a match", error))
    return NULL;
  if (records->len == 0 || !continues (root, g_ptr_array_index (records, records->len - 1)))
    g_ptr_array_add (records, read_match (root));

  Record *record = g_ptr_array_index (records, records->len - 1);
  Game *game = record_add_game (record);

  read_game (root, game, record->games->len == 1);
  read_game_rules (root, record, game);
  game->result.settled = sgf_keyed_value (root, "XS", "settled") != NULL;
  return game;
}

static void
write_rules (GString *out, const Record *record, const Stakes *stakes)
{
  bool is_match = stakes->match_length > 0;
  g_autofree char *rules = g_strconcat (
      stakes->no_cube ? ":NoCube" : "", is_match && !stakes->no_crawford_rule ? ":Crawford" : "",
      stakes->crawford_game ? ":CrawfordGame" : "", !is_match && stakes->jacoby ? ":Jacoby" : "",
      record->rules.nackgammon ? ":Nackgammon" : "", NULL);

  if (*rules)
    sgf_append_text (out, "RU", rules + 1);
}

/* Whether the tag is the date, and DT says all that it does. */
static bool
write_date (GString *out, const Record *record, const Tag *tag)
{
  IsoDate date = record_date (record);

  if (!date.text[0] || g_ascii_strcasecmp (tag->key, record_date_key (record)) != 0)
    return false;
  sgf_append_text (out, "DT", date.text);
  return g_ascii_strcasecmp (tag->key, DATE_KEY) == 0 && iso_date_parse (tag->value, true).text[0];
}

/* Whether the tag has a property of its own. */
static bool
write_known_tag (GString *out, const Tag *tag)
{
  for (gsize i = 0; i < G_N_ELEMENTS (TAGS); i++)
    if (g_ascii_strcasecmp (tag->key, TAGS[i].key) == 0)
      {
        sgf_append_text (out, TAGS[i].property, tag->value);
        return true;
      }
  return false;
}

static void
write_match (GString *out, const Record *record)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (int side = 0; side < 2; side++)
    sgf_append_text (out, RATINGS[side], record->ratings[side]);
  for (guint i = 0; i < record->tags->len; i++)
    {
      const Tag *tag = &g_array_index (record->tags, Tag, i);

      if (write_date (out, record, tag) || write_known_tag (out, tag))
        continue;
      sgf_append_text (others, others->len == 0 ? "XT" : "", tag->key);
      sgf_append_text (others, "", tag->value);
    }
  sgf_append_text (out, "GC", record->comment);
  g_string_append_printf (out, "%sXR[version:%d]", others->str, ADDITIONS_VERSION);
  if (record->rules.beavers != UNSTATED)
    g_string_append_printf (out, "[beavers:%d]", record->rules.beavers == STATED_ON);
  if (record->rules.cube_limit > 0)
    g_string_append_printf (out, "[limit:%d]", record->rules.cube_limit);
}

/* What one game has that SGF lacks. */
static void
write_game_additions (GString *out, const Record *record, const Game *game)
{
  bool own_beavers = game->has_rules
                     && (game->rules.beavers == STATED_ON) != (record->rules.beavers == STATED_ON);

  if (own_beavers || game->result.settled)
    g_string_append (out, "XS");
  if (own_beavers)
    g_string_append_printf (out, "[beavers:%d]", game->rules.beavers == STATED_ON);
  if (game->result.settled)
    g_string_append (out, "[settled:1]");
}

/* A text match does not state automatic doubles; they show in the first double or in the result. */
static int
opening_cube (const ReplayedGame *game)
{
  for (guint i = 0; i < game->turns->len; i++)
    {
      const Turn *turn = &g_array_index (game->turns, Turn, i);

      if (turn->kind == ACTION_SETUP)
        return game->stakes.cube;
      if (turn->kind == ACTION_DOUBLE)
        return turn->before.stakes.cube;
    }
  if (game->stakes.match_length > 0 || game->ending != ENDING_BORNE_OFF)
    return game->stakes.cube;

  int worth = stakes_points (&game->stakes, ABS (board_result (&game->last.board)));

  return game->stakes.cube * MAX (game->points / worth, 1);
}

void
sgf_root_write (GString *out, const Record *record, const Replay *replay, guint game, int number,
                Losses *losses)
{
  const ReplayedGame *replayed = replay_game (replay, game);
  const Stakes *stakes = &replayed->stakes;
  const Game *stated = record_game (record, game);
  /* A wrong score stays wrong. */
  const int *score = replay->errors > 0 && stated->has_score ? stated->score : stakes->score;
  int points = replay_points_to_write (replay, record, game);
  bool resigned = replayed->ending == ENDING_RESIGNED || replayed->ending == ENDING_UNKNOWN
                  || replayed->match_resigned;

  g_string_append_printf (out, ";FF[4]GM[%d]CA[UTF-8]AP[tabla:" PACKAGE_VERSION "]", BACKGAMMON);
  g_string_append_printf (out, "MI[length:%d][game:%d][ws:%d][bs:%d]", stakes->match_length, number,
                          score[0], score[1]);
  for (int side = 0; side < 2; side++)
    sgf_append_text (out, PLAYERS[side],
                     *record->players[side] ? record->players[side]
                                            : losses_name_placeholder (losses, side));
  if (game == 0)
    write_match (out, record);
  write_rules (out, record, stakes);
  write_game_additions (out, record, stated);
  if (opening_cube (replayed) > 1)
    g_string_append_printf (out, "CV[%d]", opening_cube (replayed));
  if (replayed->winner != NO_SIDE)
    g_string_append_printf (out, "RE[%c+%d%s]", sgf_side_letter (replayed->winner), points,
                            resigned ? "R" : "");
  sgf_append_text (out, "C", stated->comment);
}
