/* The layout is GNU Backgammon's, which every program that reads text matches accepts. */
#include "formats/mat/mat.h"

#include <string.h>

#include "formats/losses.h"
#include "formats/mat/heading.h"
#include "formats/mat/row.h"
#include "formats/mat/scan.h"
#include "formats/mat/writer.h"
#include "rules/stakes.h"

enum
{
  RIGHT_NAME_COLUMN = 32,
};

static bool
holds_a_score (const char *name)
{
  int score = 0;

  for (const char *colon = strchr (name, ':'); colon; colon = strchr (colon + 1, ':'))
    if (scan_number (colon + 1, &score))
      return true;
  return false;
}

/* Where the Player tags name others, only the score line can keep a name's colons. */
static char *
column_name (const MatWriter *writer, const char *name)
{
  if (writer->other_names && !holds_a_score (name))
    return g_strdup (name);
  if (writer->other_names)
    losses_add (writer->losses, "the colon in a name that would be taken for a score");
  return mat_column_name (name);
}

static MatWriter
writer_start (GString *out, const Record *record, Losses *losses)
{
  MatWriter writer = { out, losses, record, replay_new (record), .last_column = NO_SIDE };

  writer.other_names
      = record_tag (record, MAT_PLAYER_TAGS[0]) || record_tag (record, MAT_PLAYER_TAGS[1]);

  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = mat_one_line (record->players[side]);

      if (*name && strcmp (name, record->players[side]) != 0)
        losses_add (losses, "control characters and outer blanks in a name");
      if (strchr (name, ')') && mat_row_starts (name))
        {
          losses_add (losses, "the bracket in a name that would be taken for a row");
          g_strdelimit (name, ")", '.');
        }
      writer.names[side] = g_strdup (*name ? name : losses_name_placeholder (losses, side));
      writer.column_names[side] = column_name (&writer, writer.names[side]);
    }
  return writer;
}

static void
writer_clear (MatWriter *writer)
{
  replay_free (writer->replay);
  for (int side = 0; side < 2; side++)
    {
      g_free (writer->names[side]);
      g_free (writer->column_names[side]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MatWriter, writer_clear)

static void
write_tag (MatWriter *writer, const char *key, const char *value)
{
  g_autofree char *plain_key = g_strdelimit (mat_one_line (key), "\"", '\'');
  g_autofree char *plain_value = mat_one_line (value);

  g_string_append_printf (writer->out, "; [%s \"%s\"]\n", plain_key, plain_value);
}

/* Readers take a first game at match point for the Crawford game, unless the rule is off. */
static bool
starts_after_crawford (const MatWriter *writer)
{
  const Game *first = writer->record->games->len ? record_game (writer->record, 0) : NULL;

  return first && stakes_post_crawford (&replay_game (writer->replay, 0)->stakes)
         && first->score[0] != first->score[1]
         && (game_has (first, ACTION_SETUP) || !game_has (first, ACTION_DOUBLE));
}

static void
write_rules (MatWriter *writer)
{
  const RecordRules *rules = &writer->record->rules;
  const Stakes *stakes = &writer->replay->next;
  g_autofree char *limit = g_strdup_printf ("%d", rules->no_cube ? 1 : rules->cube_limit);

  write_tag (writer, "Variation", rules->nackgammon ? "NackGammon" : "Backgammon");
  if (rules->match_length > 0)
    write_tag (writer, "Crawford",
               stakes->no_crawford_rule || starts_after_crawford (writer) ? "Off" : "On");
  /* In a match it only shows that this is no money game from Backgammon Galaxy. */
  if (rules->match_length == 0 || rules->jacoby == STATED_OFF)
    write_tag (writer, "Jacoby", stakes->jacoby && !rules->no_cube ? "On" : "Off");
  if (rules->match_length == 0 && (stakes->beavers || rules->beavers == STATED_OFF))
    write_tag (writer, "Beaver", stakes->beavers ? "On" : "Off");
  if (rules->no_cube || rules->cube_limit > 0)
    write_tag (writer, "CubeLimit", limit);
}

static void
write_header (MatWriter *writer)
{
  const Record *record = writer->record;

  for (guint i = 0; i < record->tags->len; i++)
    write_tag (writer, g_array_index (record->tags, Tag, i).key,
               g_array_index (record->tags, Tag, i).value);
  for (int side = 0; side < 2; side++)
    {
      if (!writer->other_names)
        write_tag (writer, MAT_PLAYER_TAGS[side], writer->names[side]);
      if (record->ratings[side] && !writer->other_names)
        write_tag (writer, MAT_RATING_TAGS[side], record->ratings[side]);
      else if (record->ratings[side])
        losses_add (writer->losses, "the players' ratings");
    }
  write_rules (writer);
  g_string_append_c (writer->out, '\n');
}

static void
write_heading (MatWriter *writer, guint index)
{
  const Game *game = record_game (writer->record, index);
  const int *score
      = game->has_score ? game->score : replay_game (writer->replay, index)->stakes.score;

  g_string_append_printf (writer->out, "\n Game %d\n", game->number);
  mat_writer_end_row (writer);
  g_string_append_printf (writer->out, " %s : %d", writer->column_names[0], score[0]);
  mat_writer_pad (writer, RIGHT_NAME_COLUMN, 2);
  g_string_append_printf (writer->out, "%s : %d\n", writer->column_names[1], score[1]);
}

static void
write_games (MatWriter *writer)
{
  const Record *record = writer->record;

  g_string_append_printf (writer->out, " %d point match\n", record->rules.match_length);
  for (guint i = 0; i < record->games->len; i++)
    {
      write_heading (writer, i);
      mat_writer_add_moves (writer, i);
      if (record_game (record, i)->has_rules)
        losses_add (writer->losses, "the rules that changed between games");
    }
  g_string_append_c (writer->out, '\n');
}

/* What only the tags would have said. */
static void
add_untagged_losses (const MatWriter *writer)
{
  const Record *record = writer->record;
  const Stakes *stakes = &writer->replay->next;

  if (stakes->jacoby)
    losses_add (writer->losses, "the Jacoby rule");
  if (stakes->beavers)
    losses_add (writer->losses, "that beavers are allowed");
  if (stakes->no_crawford_rule)
    losses_add (writer->losses, "that the Crawford rule is off");
  if (stakes->no_cube)
    losses_add (writer->losses, "that there is no cube");
  losses_add_cube_limit (writer->losses, stakes->cube_limit);
  if (record->rules.nackgammon)
    losses_add (writer->losses, "that the game is Nackgammon");
  if (record->ratings[0] || record->ratings[1])
    losses_add (writer->losses, "the players' ratings");
}

static void
mat_write (GString *out, const Record *const *records, gsize count, Losses *losses)
{
  for (gsize i = 0; i < count; i++)
    {
      g_auto (MatWriter) writer = writer_start (out, records[i], losses);

      write_header (&writer);
      write_games (&writer);
    }
}

static void
snowie_match_write (GString *out, const Record *const *records, gsize count, Losses *losses)
{
  g_auto (MatWriter) writer = writer_start (out, records[count - 1], losses);

  write_games (&writer);
  add_untagged_losses (&writer);
}

static void
gam_write (GString *out, const Record *const *records, gsize count, Losses *losses)
{
  const Record *record = records[count - 1];
  g_auto (MatWriter) writer = writer_start (out, record, losses);

  mat_writer_end_row (&writer);
  g_string_append_printf (out, " %s", writer.names[0]);
  mat_writer_pad (&writer, RIGHT_NAME_COLUMN, 2);
  g_string_append_printf (out, "%s\n", writer.names[1]);
  mat_writer_add_moves (&writer, record->games->len - 1);
  if (record->rules.match_length > 0)
    losses_add (losses, "the match length and the score");
  add_untagged_losses (&writer);
}

/* XG exports its matches as .txt, so that ending is a match too. */
const Format FORMAT_MAT = {
  .name = "mat",
  .title = "a text match",
  .endings = { "mat", "txt" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES | KEEPS_TAGS,
  .detect_text = mat_detect,
  .read_text = mat_read,
  .in_lines = true,
  .write = mat_write,
};

const Format FORMAT_GAM = {
  .name = "gam",
  .title = "one game of a text match",
  .endings = { "gam" },
  .extent = EXTENT_GAME,
  .keeps = KEEPS_NAMES,
  .write = gam_write,
};

/* What GNU Backgammon exports as "snowietxt". It reads back as FORMAT_MAT. */
const Format FORMAT_SNOWIE_MATCH = {
  .name = "snowiematch",
  .gnubg_name = "snowietxt",
  .title = "a text match without tags, for Snowie",
  .endings = { "txt" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_NAMES,
  .write = snowie_match_write,
};
