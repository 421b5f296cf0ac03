#include "analysis/identity.h"

#include "rules/movegen.h"

enum
{
  /* With fewer rolls to choose a play for, two pairs of players may well produce the same match. */
  TELLING_PLAYS = 10,
  FIRST_YEAR = 1900,
};

bool
replay_was_played (const Replay *replay)
{
  for (guint i = 0; i < replay->games->len; i++)
    if (replay_game (replay, i)->plays > 0 || replay_game (replay, i)->winner != NO_SIDE)
      return true;
  return false;
}

static void
add_number (GChecksum *sum, int number)
{
  guint32 bytes = GUINT32_TO_BE ((guint32) number);

  g_checksum_update (sum, (const guchar *) &bytes, sizeof bytes);
}

static void
add_board (GChecksum *sum, const Board *board)
{
  g_checksum_update (sum, board->mover.on, BAR + 1);
  g_checksum_update (sum, board->other.on, BAR + 1);
}

/* Forced plays and resignations are left out, because programs that convert a match add and drop
   them at the end of a game. Returns whether TURN was a play that tells matches apart. */
static bool
add_turn (GChecksum *sum, const Turn *turn, Dice dice)
{
  PlayList legal;

  if (turn->status == TURN_LEGAL && (turn->kind == ACTION_DOUBLE || turn->kind == ACTION_TAKE))
    g_checksum_update (sum, (const guchar *) (turn->kind == ACTION_DOUBLE ? "D" : "T"), 1);
  if (turn->kind != ACTION_PLAY || turn->status == TURN_IGNORED)
    return false;
  if (turn->status == TURN_LEGAL)
    {
      movegen_list (&turn->before.board, dice, &legal);
      if (legal.count <= 1)
        return false;
      add_board (sum, &turn->after);
    }
  add_number (sum, 10 * dice.high + dice.low);
  return true;
}

/* Reads from LEAST to MOST digits, and no more may follow. Gives 0 and leaves TEXT otherwise. */
static int
read_digits (const char **text, size_t least, size_t most)
{
  size_t count = strspn (*text, "0123456789");
  int number = 0;

  if (count < least || count > most)
    return 0;
  for (size_t i = 0; i < count; i++)
    number = 10 * number + (*(*text)++ - '0');
  return number;
}

static int
read_date_part (const char **text)
{
  const char *next = *text + 1;
  int number = **text && strchr ("./-", **text) ? read_digits (&next, 1, 2) : 0;

  if (number > 0)
    *text = next;
  return number;
}

/* Only a date that starts with its year counts, since reading more forms would change identities.
 */
static void
add_date (GChecksum *sum, const char *text)
{
  int year = read_digits (&text, 4, 4);
  int month = read_date_part (&text);
  int day = read_date_part (&text);
  g_autofree char *date = g_strdup_printf ("%04d-%02d-%02d", year, month, day);
  const char *shape = day > 0 ? "2023-11-26" : month > 0 ? "2023-11" : "2023";

  if (year >= FIRST_YEAR && g_date_valid_dmy (MAX (day, 1), MAX (month, 1), year))
    g_checksum_update (sum, (const guchar *) date, (gssize) strlen (shape));
}

static void
add_circumstances (GChecksum *sum, const Record *record, const Replay *replay)
{
  int first = strcmp (record->players[0], record->players[1]) > 0;
  const char *date = record_tag (record, "EventDate");

  for (int i = 0; i < 2; i++)
    {
      const char *name = record->players[i ^ first];

      g_checksum_update (sum, (const guchar *) name, (gssize) strlen (name) + 1);
      add_number (sum, replay->score[i ^ first]);
    }
  add_date (sum, date ? date : "");
  for (guint game = 0; game < replay->games->len; game++)
    add_board (sum, &replay_game (replay, game)->last.board);
}

gint64
record_identity (const Record *record, const Replay *replay)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;
  guint64 identity = 0;
  int plays = 0;

  add_number (sum, record->rules.match_length);
  for (guint game = 0; game < replay->games->len; game++)
    for (guint i = 0; i < replay_game (replay, game)->turns->len; i++)
      plays += add_turn (sum, replay_turn (replay, game, i),
                         game_action (record_game (record, game), i)->dice);
  if (plays < TELLING_PLAYS)
    add_circumstances (sum, record, replay);

  g_checksum_get_digest (sum, digest, &length);
  for (size_t i = 0; i < sizeof identity; i++)
    identity = identity << 8 | digest[i];
  return (gint64) MAX (identity >> 1, 1);
}

gint64
record_version (const Record *record, const Replay *replay)
{
  guint64 version = (guint64) record_identity (record, replay);

  for (guint game = 0; game < replay->games->len; game++)
    version = 31 * version + (guint64) replay_game (replay, game)->points;
  return (gint64) (version >> 1);
}
