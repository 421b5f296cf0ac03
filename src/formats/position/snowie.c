#include "formats/position/snowie.h"

#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "formats/limits.h"
#include "formats/position/position_file.h"

#define SEPARATORS ";\r\n"

/* Of each pair of names and scores, the first is that of the side on roll. */
enum
{
  SNOWIE_LENGTH,
  SNOWIE_JACOBY,
  SNOWIE_UNUSED,
  SNOWIE_MONEY,
  SNOWIE_TURN,
  SNOWIE_NAMES,
  SNOWIE_CRAWFORD = SNOWIE_NAMES + 2,
  SNOWIE_SCORES,
  SNOWIE_CUBE = SNOWIE_SCORES + 2,
  SNOWIE_OWNER, /* 1 for the side on roll, -1 for the other */
  SNOWIE_BOARD,
  SNOWIE_DICE = SNOWIE_BOARD + BOARD_COUNTS,
  SNOWIE_FIELDS = SNOWIE_DICE + 2,
};

/* The values of the first line that starts with the numbers before the names, or NULL. */
static GStrv
find_fields (const char *text)
{
  for (const char *line = text; *line; line += strspn (line, "\n"))
    {
      gsize length = strcspn (line, "\n");
      gsize numeric = strspn (line, "0123456789; \t");
      int separators = 0;

      for (gsize i = 0; i < numeric; i++)
        separators += line[i] == ';';
      if (separators >= SNOWIE_NAMES && length <= MAX_LINE_BYTES)
        {
          g_autofree char *copy = g_strndup (line, length);
          g_auto (GStrv) fields = g_strsplit (copy, ";", SNOWIE_FIELDS + 1);
          guint count = g_strv_length (fields);

          if (count == SNOWIE_FIELDS
              || (count > SNOWIE_FIELDS && !strchr (fields[SNOWIE_FIELDS], ';')))
            return g_steal_pointer (&fields);
        }
      line += length;
    }
  return NULL;
}

static bool
snowie_detect (const char *text, gsize length G_GNUC_UNUSED)
{
  g_auto (GStrv) fields = find_fields (text);

  return fields != NULL;
}

static gboolean
parse_numbers (GStrv fields, int numbers[SNOWIE_FIELDS], GError **error)
{
  for (int i = 0; i < SNOWIE_FIELDS; i++)
    {
      bool is_name = i == SNOWIE_NAMES || i == SNOWIE_NAMES + 1;

      g_strstrip (fields[i]);
      if (!is_name && !number_parse_int (fields[i], -CHECKERS, G_MAXINT, &numbers[i], error))
        {
          g_prefix_error (error, "value %d of this Snowie position: ", i + 1);
          return FALSE;
        }
    }
  return TRUE;
}

static Record *
read_position (const char *text, GError **error)
{
  g_auto (GStrv) fields = find_fields (text);
  int numbers[SNOWIE_FIELDS] = { 0 };

  g_return_val_if_fail (fields != NULL, NULL);
  if (!parse_numbers (fields, numbers, error))
    return NULL;

  int turn = numbers[SNOWIE_TURN] != 0;
  int owner = numbers[SNOWIE_OWNER] > 0 ? turn : !turn;
  const char *const names[] = { fields[SNOWIE_NAMES + turn], fields[SNOWIE_NAMES + !turn] };
  Position position = {
    .stakes = { .match_length = numbers[SNOWIE_LENGTH],
                .score = { numbers[SNOWIE_SCORES + turn], numbers[SNOWIE_SCORES + !turn] },
                .cube = numbers[SNOWIE_CUBE],
                .cube_owner = numbers[SNOWIE_OWNER] == 0 ? CUBE_CENTRED : owner,
                .crawford_game = numbers[SNOWIE_CRAWFORD] != 0,
                .jacoby = numbers[SNOWIE_JACOBY] != 0 },
    .turn = turn,
    .state = GAME_PLAYING,
  };

  if (!counts_to_board (&numbers[SNOWIE_BOARD], &position.board))
    {
      error_format (error, TABLA_ERROR_INVALID,
                    "this Snowie position has an impossible number of checkers");
      return NULL;
    }
  if (!position_file_set_dice (&position, numbers[SNOWIE_DICE], numbers[SNOWIE_DICE + 1], error))
    return NULL;
  return position_file_record (&FORMAT_SNOWIE, position, names, error);
}

static void
append_name (GString *out, const char *name)
{
  g_autofree char *plain = g_strdelimit (g_strdup (name), SEPARATORS, ' ');

  g_string_append_printf (out, "%s;", plain);
}

void
snowie_append (GString *out, const Position *position, const char *const names[2])
{
  const Stakes *stakes = &position->stakes;
  int turn = position->turn;
  int owner = stakes->cube_owner == turn ? 1 : -1;
  int counts[BOARD_COUNTS];

  g_string_append_printf (out, "%d;%d;0;%d;%d;", stakes->match_length, stakes->jacoby,
                          stakes->match_length == 0, turn);
  append_name (out, names[turn]);
  append_name (out, names[!turn]);
  g_string_append_printf (out, "%d;%d;%d;%d;%d;", stakes->crawford_game, stakes->score[turn],
                          stakes->score[!turn], stakes->cube,
                          stakes->cube_owner == CUBE_CENTRED ? 0 : owner);
  counts_of_board (&position->board, counts);
  for (int i = 0; i < BOARD_COUNTS; i++)
    g_string_append_printf (out, "%d;", counts[i]);
  g_string_append_printf (out, "%d;%d;", position->dice.high, position->dice.low);
}

static GPtrArray *
snowie_read (const char *text, gsize length G_GNUC_UNUSED, GError **error)
{
  return records_of_one (read_position (text, error));
}

static void
snowie_write (GString *out, const Position *position, const char *const names[2], Losses *losses)
{
  snowie_append (out, position, names);
  g_string_append_c (out, '\n');
  if (strpbrk (names[0], SEPARATORS) || strpbrk (names[1], SEPARATORS))
    losses_add (losses, "the semicolons and line breaks in a name");
}

const Format FORMAT_SNOWIE = {
  .name = "snowie",
  .gnubg_name = "snowietxt",
  .title = "a Snowie position",
  .endings = { "snowie" },
  .extent = EXTENT_POSITION,
  .keeps = KEEPS_NAMES,
  .detect_text = snowie_detect,
  .read_text = snowie_read,
  .write_position = snowie_write,
};
