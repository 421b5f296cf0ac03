#include "ids/gnubg_id.h"

#include <string.h>

#include "base/error.h"

enum
{
  POSITION_BITS = 80,
  SCORE_BITS = 15,
  NO_OWNER = 3,
};

/* Fields are packed from the lowest bit of the first byte, and the bytes written in Base64. */
typedef struct
{
  guint8 bytes[15];
  int next;
} Bits;

static void
bits_put (Bits *bits, int value, int width)
{
  for (int i = 0; i < width; i++, bits->next++)
    bits->bytes[bits->next / 8] |= (guint8) ((value >> i & 1) << bits->next % 8);
}

static int
bits_take (Bits *bits, int width)
{
  int value = 0;

  for (int i = 0; i < width; i++, bits->next++)
    value |= (bits->bytes[bits->next / 8] >> bits->next % 8 & 1) << i;
  return value;
}

static IdText
bits_encode (const Bits *bits, int length)
{
  IdText id = { "" };
  int state = 0;
  int save = 0;

  g_base64_encode_step (bits->bytes, sizeof bits->bytes, FALSE, id.text, &state, &save);
  id.text[length] = '\0';
  return id;
}

static gboolean
bits_decode (Bits *bits, const char *text, size_t length, const char *kind, GError **error)
{
  char padded[] = "AAAAAAAAAAAAAAAA";
  int state = 0;
  guint save = 0;

  if (text[strspn (text, BASE64_DIGITS)])
    return error_set (error, TABLA_ERROR_INVALID,
                      "a %s has only letters, digits, + and /, unlike '%.40s'", kind, text);
  if (strlen (text) != length)
    return error_set (error, TABLA_ERROR_INVALID, "a %s has %zu characters, but '%.40s' has %zu",
                      kind, length, text, strlen (text));
  for (size_t i = 0; i < length; i++)
    padded[i] = text[i];
  g_base64_decode_step (padded, strlen (padded), bits->bytes, &state, &save);
  return TRUE;
}

static void
put_side (Bits *bits, const Side *side)
{
  for (int point = 1; point <= BAR; point++)
    {
      for (int i = 0; i < side->on[point] && bits->next < POSITION_BITS; i++)
        bits_put (bits, 1, 1);
      bits->next++;
    }
}

IdText
position_id_write (const Board *board)
{
  Bits bits = { { 0 }, 0 };

  put_side (&bits, &board->other);
  put_side (&bits, &board->mover);
  return bits_encode (&bits, POSITION_ID_LENGTH);
}

static void
take_side (Bits *bits, Side *side)
{
  for (int point = 1; point <= BAR; point++)
    while (bits->next < POSITION_BITS && bits_take (bits, 1))
      side->on[point]++;
  side_count_off (side);
}

gboolean
position_id_parse (const char *text, Board *board, GError **error)
{
  Bits bits = { { 0 }, 0 };
  Board read = { { { 0 } }, { { 0 } } };

  if (!bits_decode (&bits, text, POSITION_ID_LENGTH, "Position ID", error))
    return FALSE;
  take_side (&bits, &read.other);
  take_side (&bits, &read.mover);
  if (!position_validate_board (&read, error))
    {
      g_prefix_error (error, "the Position ID is impossible: ");
      return FALSE;
    }
  while (bits.next < POSITION_BITS)
    if (bits_take (&bits, 1))
      return error_set (error, TABLA_ERROR_INVALID,
                        "the Position ID is impossible: it has checkers beyond the last point");
  *board = read;
  return TRUE;
}

IdText
match_id_write (const Position *position)
{
  const int highest = (1 << SCORE_BITS) - 1;
  const Stakes *stakes = &position->stakes;
  Bits bits = { { 0 }, 0 };

  bits_put (&bits, g_bit_nth_msf ((gulong) stakes->cube, -1), 4);
  bits_put (&bits, stakes->cube_owner == CUBE_CENTRED ? NO_OWNER : stakes->cube_owner, 2);
  bits_put (&bits, position->turn, 1);
  bits_put (&bits, stakes->crawford_game, 1);
  bits_put (&bits, (int) position->state, 3);
  /* After a pass, gnubg leaves the decision with the side that passed. */
  bits_put (&bits, position->state == GAME_PASSED ? !position->turn : position_decider (position),
            1);
  bits_put (&bits, position->doubled, 1);
  bits_put (&bits, position->resignation, 2);
  bits_put (&bits, position->dice.high, 3);
  bits_put (&bits, position->dice.low, 3);
  bits_put (&bits, MIN (stakes->match_length, highest), SCORE_BITS);
  bits_put (&bits, MIN (stakes->score[0], highest), SCORE_BITS);
  bits_put (&bits, MIN (stakes->score[1], highest), SCORE_BITS);
  bits_put (&bits, stakes->match_length > 0 || !stakes->jacoby, 1);
  return bits_encode (&bits, MATCH_ID_LENGTH);
}

static void
take_match (Bits *bits, Position *position)
{
  Stakes *stakes = &position->stakes;

  stakes->cube = 1 << bits_take (bits, 4);
  stakes->cube_owner = bits_take (bits, 2);
  if (stakes->cube_owner == NO_OWNER)
    stakes->cube_owner = CUBE_CENTRED;
  position->turn = bits_take (bits, 1);
  stakes->crawford_game = bits_take (bits, 1);
  position->state = (GameState) bits_take (bits, 3);
  bits_take (bits, 1); /* the side to decide, which follows from the rest */
  position->doubled = bits_take (bits, 1);
  position->resignation = bits_take (bits, 2);

  int first_die = bits_take (bits, 3);

  position->dice = dice_of (first_die, bits_take (bits, 3));
  stakes->match_length = bits_take (bits, SCORE_BITS);
  stakes->score[0] = bits_take (bits, SCORE_BITS);
  stakes->score[1] = bits_take (bits, SCORE_BITS);
  stakes->jacoby = !bits_take (bits, 1) && stakes->match_length == 0;
}

static gboolean
validate_match (const Position *position, GError **error)
{
  Dice dice = position->dice;

  if (position->stakes.cube_owner > 1)
    return error_set (error, TABLA_ERROR_INVALID, "the cube's owner is neither player");
  if (position->state > GAME_PASSED)
    return error_set (error, TABLA_ERROR_INVALID, "the state of the game is unknown");
  if (dice.high > 6 || (dice.high > 0 && dice.low == 0))
    return error_set (error, TABLA_ERROR_INVALID, "the dice are %d and %d", dice.high, dice.low);
  return position_validate_turn (position, error);
}

gboolean
match_id_parse (const char *text, Position *position, GError **error)
{
  Bits bits = { { 0 }, 0 };
  Position read = *position;

  if (!bits_decode (&bits, text, MATCH_ID_LENGTH, "Match ID", error))
    return FALSE;
  take_match (&bits, &read);
  if (!validate_match (&read, error))
    {
      g_prefix_error (error, "the Match ID is impossible: ");
      return FALSE;
    }
  *position = read;
  return TRUE;
}

IdText
gnubg_id_write (const Position *position)
{
  IdText id = position_id_write (&position->board);

  g_strlcat (id.text, ":", sizeof id.text);
  g_strlcat (id.text, match_id_write (position).text, sizeof id.text);
  return id;
}
