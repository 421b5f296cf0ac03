#include "record/record.h"

#include "record/stated.h"

static void
clear_action (gpointer action)
{
  action_clear (action);
}

static void
clear_tag (gpointer data)
{
  Tag *tag = data;

  g_free (tag->key);
  g_free (tag->value);
}

static void
clear_remark (gpointer remark)
{
  g_free (((Remark *) remark)->text);
}

static void
free_game (gpointer data)
{
  Game *game = data;

  g_array_unref (game->actions);
  g_free (game->comment);
  g_free (game);
}

Record *
record_new (const char *format)
{
  Record *record = g_new (Record, 1);

  *record = (Record){
    .format = format,
    .players = { g_strdup (""), g_strdup ("") },
    .tags = g_array_new (FALSE, FALSE, sizeof (Tag)),
    .games = g_ptr_array_new_with_free_func (free_game),
    .remarks = g_array_new (FALSE, FALSE, sizeof (Remark)),
  };
  g_array_set_clear_func (record->remarks, clear_remark);
  g_array_set_clear_func (record->tags, clear_tag);
  return record;
}

Record *
record_new_at (const char *format, const Position *position)
{
  Record *record = record_new (format);
  Game *game = record_add_game (record);

  rules_from_stakes (&record->rules, &position->stakes);
  game_state_score (game, &position->stakes);
  game_set_up (game, position);
  return record;
}

static Game *
add_game_with_room (Record *record, guint actions)
{
  guint count = record->games->len;
  Game *game = g_new (Game, 1);

  *game = (Game){
    .number = count ? record_game (record, count - 1)->number + 1 : 1,
    .actions = g_array_sized_new (FALSE, TRUE, sizeof (Action), actions),
    .result = { .winner = NO_SIDE },
  };
  g_array_set_clear_func (game->actions, clear_action);
  g_ptr_array_add (record->games, game);
  return game;
}

static void
add_copy_of_game (Record *record, const Game *game)
{
  Game *copy = add_game_with_room (record, game->actions->len);
  GArray *actions = copy->actions;

  *copy = *game;
  copy->actions = actions;
  copy->comment = g_strdup (game->comment);
  for (guint i = 0; i < game->actions->len; i++)
    game_add (copy, action_copy (game_action (game, i)));
}

Record *
record_copy (const Record *record)
{
  return record_copy_games (record, 0, record->games->len);
}

Record *
record_copy_games (const Record *record, guint first, guint count)
{
  Record *copy = record_new (record->format);

  for (int side = 0; side < 2; side++)
    {
      record_set_player (copy, side, record->players[side]);
      copy->ratings[side] = g_strdup (record->ratings[side]);
    }
  copy->rules = record->rules;
  copy->variations_left_out = record->variations_left_out;
  copy->may_be_cut = record->may_be_cut;
  copy->comment = g_strdup (record->comment);
  copy->text = record->text ? g_bytes_ref (record->text) : NULL;
  for (guint i = 0; i < record->tags->len; i++)
    {
      const Tag *tag = &g_array_index (record->tags, Tag, i);

      record_set_tag (copy, tag->key, tag->value);
    }
  for (guint i = 0; i < record->remarks->len; i++)
    record_add_remark (copy, g_array_index (record->remarks, Remark, i).topic, "%s",
                       record_remark (record, i));
  for (guint i = first; i < record->games->len && i - first < count; i++)
    add_copy_of_game (copy, record_game (record, i));
  return copy;
}

void
record_free (Record *record)
{
  if (!record)
    return;
  for (int side = 0; side < 2; side++)
    {
      g_free (record->players[side]);
      g_free (record->ratings[side]);
    }
  g_array_unref (record->tags);
  g_array_unref (record->remarks);
  g_ptr_array_unref (record->games);
  g_free (record->comment);
  g_bytes_unref (record->text);
  g_free (record);
}

/* TEXT may be the string that it replaces. */
static void
replace_string (char **string, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*string);
  *string = copy;
}

void
record_set_player (Record *record, int side, const char *name)
{
  replace_string (&record->players[side], name ? name : "");
}

const char *
record_player_label (const Record *record, int side)
{
  if (*record->players[side])
    return record->players[side];
  return side == 0 ? "the left player" : "the right player";
}

static int
find_tag (const Record *record, const char *key)
{
  for (guint i = 0; i < record->tags->len; i++)
    if (g_ascii_strcasecmp (g_array_index (record->tags, Tag, i).key, key) == 0)
      return (int) i;
  return -1;
}

const char *
record_tag (const Record *record, const char *key)
{
  int index = find_tag (record, key);

  return index < 0 ? NULL : g_array_index (record->tags, Tag, index).value;
}

void
record_set_tag (Record *record, const char *key, const char *value)
{
  int index = find_tag (record, key);

  if (index >= 0 && value)
    replace_string (&g_array_index (record->tags, Tag, index).value, value);
  else if (index >= 0)
    g_array_remove_index (record->tags, (guint) index);
  else if (value)
    {
      Tag tag = { g_strdup (key), g_strdup (value) };

      g_array_append_val (record->tags, tag);
    }
}

void
record_add_remark (Record *record, RemarkTopic topic, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  Remark remark = { topic, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (record->remarks, remark);
}

void
record_drop_remarks (Record *record, RemarkTopic topic)
{
  for (guint i = record->remarks->len; i-- > 0;)
    if (g_array_index (record->remarks, Remark, i).topic == topic)
      g_array_remove_index (record->remarks, i);
}

bool
record_has_analysis (const Record *record)
{
  for (guint g = 0; g < record->games->len; g++)
    for (guint i = 0; i < record_game (record, g)->actions->len; i++)
      if (game_action (record_game (record, g), i)->analysis)
        return true;
  return false;
}

char *
record_quote (const Record *record, Source source)
{
  gsize size = 0;
  const char *text = record->text ? g_bytes_get_data (record->text, &size) : NULL;

  if (!text || source.offset > size || source.length > size - source.offset)
    return g_strdup ("");
  return g_utf8_make_valid (text + source.offset, source.length);
}

/* The game before tells how much room to start with. A fixed guess would waste memory on a file of
   very many tiny games. */
Game *
record_add_game (Record *record)
{
  guint count = record->games->len;

  return add_game_with_room (record, count ? record_game (record, count - 1)->actions->len : 0);
}

void
record_truncate (Record *record, guint count)
{
  if (count < record->games->len)
    g_ptr_array_set_size (record->games, (int) count);
}

static int
swapped_side (int side)
{
  return side < 0 ? side : !side;
}

static void
swap_game_sides (Game *game)
{
  int left = game->score[0];

  game->score[0] = game->score[1];
  game->score[1] = left;
  game->result.winner = swapped_side (game->result.winner);
  for (guint i = 0; i < game->actions->len; i++)
    {
      Action *action = game_action (game, i);

      action->side = swapped_side (action->side);
      if (action->kind != ACTION_SETUP)
        continue;
      action->cube_owner = swapped_side (action->cube_owner);
      if (action->board && action->side == NO_SIDE)
        *action->board = board_swapped (action->board);
    }
}

static void
swap_strings (char *pair[2])
{
  char *first = pair[0];

  pair[0] = pair[1];
  pair[1] = first;
}

void
record_swap_sides (Record *record)
{
  swap_strings (record->players);
  swap_strings (record->ratings);
  for (guint i = 0; i < record->games->len; i++)
    swap_game_sides (record_game (record, i));
}

Action *
game_add (Game *game, Action action)
{
  g_array_append_val (game->actions, action);
  return game_action (game, game->actions->len - 1);
}

void
game_set_up (Game *game, const Position *position)
{
  int side = position->turn;
  Action setup = { .kind = ACTION_SETUP,
                   .side = side,
                   .value = position->stakes.cube,
                   .cube_owner = position->stakes.cube_owner };

  action_set_board (&setup, &position->board);
  game_add (game, setup);
  if (position->doubled)
    game_add (game, (Action){ .kind = ACTION_DOUBLE, .side = side });
  else if (position->dice.high)
    game_add (game, (Action){ .kind = ACTION_ROLL, .side = side, .dice = position->dice });
  if (position->resignation)
    game_add (game,
              (Action){ .kind = ACTION_RESIGN, .side = side, .value = position->resignation });
}

bool
game_has (const Game *game, ActionKind kind)
{
  for (guint i = 0; i < game->actions->len; i++)
    if (game_action (game, i)->kind == kind)
      return true;
  return false;
}

void
game_truncate (Game *game, guint count)
{
  if (count < game->actions->len)
    g_array_set_size (game->actions, count);
  game->result = (StatedResult){ .winner = NO_SIDE };
}
