#include "analysis/identity.h"

#include "rules/movegen.h"
#include "rules/stakes.h"

enum
{
  /* With fewer rolls to choose a play for, two pairs of players may well produce the same match. */
  TELLING_PLAYS = 10,
  FIRST_HASHED_YEAR = 1900,
};

/* What the steps of a course are made from. */
enum
{
  COURSE_DOUBLE = 1,
  COURSE_TAKE,
  COURSE_PASS,
  COURSE_RESULT,
  COURSE_ROLL = 100,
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
add_turn (GChecksum *sum, const Turn *turn, const Action *action)
{
  Dice dice = action->dice;
  /* A play that a resignation cut short counts as an illegal one does. */
  bool cut_short
      = turn->kind == ACTION_ROLL && action->kind == ACTION_PLAY && action->steps.length > 0;
  PlayList legal;

  if (turn->status == TURN_LEGAL && (turn->kind == ACTION_DOUBLE || turn->kind == ACTION_TAKE))
    g_checksum_update (sum, (const guchar *) (turn->kind == ACTION_DOUBLE ? "D" : "T"), 1);
  if ((turn->kind != ACTION_PLAY && !cut_short) || turn->status == TURN_IGNORED)
    return false;
  if (turn->status == TURN_LEGAL && !cut_short)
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

  if (year >= FIRST_HASHED_YEAR && g_date_valid_dmy (MAX (day, 1), MAX (month, 1), year))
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

static gint64
identity_of_sum (GChecksum *sum)
{
  guint8 digest[32];
  gsize length = sizeof digest;
  guint64 identity = 0;

  g_checksum_get_digest (sum, digest, &length);
  for (size_t i = 0; i < sizeof identity; i++)
    identity = identity << 8 | digest[i];
  return (gint64) MAX (identity >> 1, 1);
}

gint64
identity_of_bytes (const void *bytes, size_t size)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (sum, bytes, (gssize) size);
  return identity_of_sum (sum);
}

gint64
record_identity (const Record *record, const Replay *replay)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  int plays = 0;

  add_number (sum, record->rules.match_length);
  for (guint game = 0; game < replay->games->len; game++)
    for (guint i = 0; i < replay_game (replay, game)->turns->len; i++)
      plays += add_turn (sum, replay_turn (replay, game, i),
                         game_action (record_game (record, game), i));
  if (plays < TELLING_PLAYS)
    add_circumstances (sum, record, replay);
  return identity_of_sum (sum);
}

static guint32
scrambled (guint32 number)
{
  number = (number + 1) * 0x9e3779b1;
  return (number ^ number >> 15) * 0x85ebca6b;
}

/* A sum over where the checkers leave and land, so that it is the same however they are written. */
static guint32
step_of_play (const Turn *turn, const Action *action)
{
  WrittenPlay play = turn->status == TURN_LEGAL ? notation_of_play (&turn->play) : action->steps;
  guint32 step = scrambled (COURSE_ROLL + 10 * action->dice.high + action->dice.low);

  if (turn->status == TURN_ILLEGAL)
    return step + 1;
  for (int i = 0; i < play.length; i++)
    step += scrambled (play.steps[i].to) - scrambled (play.steps[i].from);
  return step;
}

static void
add_step (GArray *course, guint32 step)
{
  guint32 bytes = GUINT32_TO_LE (step);

  g_array_append_val (course, bytes);
}

static void
add_game_steps (GArray *course, const Game *game, const ReplayedGame *replayed)
{
  int starter = NO_SIDE;

  for (guint i = 0; i < replayed->turns->len; i++)
    {
      const Turn *turn = &g_array_index (replayed->turns, Turn, i);

      if (turn->status == TURN_IGNORED)
        continue;
      if (turn->kind == ACTION_PLAY && starter == NO_SIDE)
        starter = turn->side;
      if (turn->kind == ACTION_PLAY)
        add_step (course, step_of_play (turn, game_action (game, i)));
      else if (turn->kind == ACTION_DOUBLE || turn->kind == ACTION_BEAVER)
        add_step (course, COURSE_DOUBLE);
      else if (turn->kind == ACTION_TAKE || turn->kind == ACTION_PASS)
        add_step (course, turn->kind == ACTION_TAKE ? COURSE_TAKE : COURSE_PASS);
    }
  if (replayed->winner == NO_SIDE)
    return;
  /* Some programs count no more points than the match needs. */
  int needed = stakes_away (&replayed->stakes, replayed->winner);
  bool decides = replayed->stakes.match_length > 0 && replayed->points >= needed;

  add_step (course, COURSE_RESULT + 2 * (decides ? 0 : (guint32) replayed->points)
                        + (replayed->winner == starter));
}

GBytes *
record_course (const Record *record, const Replay *replay)
{
  GArray *course = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint game = 0; game < replay->games->len; game++)
    add_game_steps (course, record_game (record, game), replay_game (replay, game));
  gsize size = course->len * sizeof (guint32);

  return g_bytes_new_take (g_array_free (course, FALSE), size);
}

gint64
record_version (const Record *record, const Replay *replay)
{
  g_autoptr (GBytes) course = record_course (record, replay);
  gint64 steps = identity_of_bytes (g_bytes_get_data (course, NULL), g_bytes_get_size (course));

  return record_identity (record, replay) ^ steps ^ replay->errors;
}

char *
name_folded (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *parted = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  g_autofree char *lower = g_utf8_casefold (parted, -1);

  return g_utf8_normalize (lower, -1, G_NORMALIZE_ALL_COMPOSE);
}
