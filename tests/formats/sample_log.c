#include "formats/sample_log.h"

#include "formats/sample.h"

const Format *const SAMPLE_LOG_FORMATS[]
    = { &FORMAT_SGG, &FORMAT_TMG, &FORMAT_OLDMOVES, &FORMAT_JAVAFIBS, &FORMAT_BGAMMON, NULL };

/* One game of a record. */
typedef struct
{
  GString *out;
  const char *const *names;
  int index;
  const Stakes *stakes;
  const ReplayedGame *game;
  const Turn *turns;
  int count;
} LoggedGame;

static void
append_steps (GString *out, const Play *play, char link, const char *gap, bool ascending)
{
  for (int i = 0; i < play->length; i++)
    for (int end = 0; end < 2; end++)
      {
        int place = end ? play->steps[i].to : play->steps[i].from;

        g_string_append (out, end || i == 0 ? "" : gap);
        g_string_append_len (out, &link, end);
        if (place == BAR || place == OFF)
          g_string_append (out, place == BAR ? "bar" : "off");
        else
          g_string_append_printf (out, "%d", ascending ? point_opposite (place) : place);
      }
}

static bool
is_resigned (const LoggedGame *log)
{
  return log->game->ending == ENDING_RESIGNED;
}

static void
append_sgg_turn (const LoggedGame *log, const Turn *turn)
{
  const char *tabs = turn->side ? "\t\t" : "\t";
  Dice dice = turn->before.dice;
  int cube = turn->before.stakes.cube;

  g_string_append_printf (log->out, "%d%s", turn->move, tabs);
  if (turn->kind == ACTION_PLAY && turn->play.length == 0)
    g_string_append_printf (log->out, "%d%d: O-O", dice.high, dice.low);
  else if (turn->kind == ACTION_PLAY)
    {
      g_string_append_printf (log->out, "%d%d:\n%d\t%d%d: ", dice.high, dice.low, turn->move,
                              dice.high, dice.low);
      append_steps (log->out, &turn->play, '/', ", ", false);
    }
  else if (turn->kind == ACTION_DOUBLE)
    g_string_append_printf (log->out, "Double to %d", 2 * cube);
  else if (turn->kind == ACTION_BEAVER)
    g_string_append (log->out, turn->before.doubled ? "Beaver" : "Raccoon");
  else
    g_string_append (log->out, turn->kind == ACTION_TAKE ? "Accept" : "Pass");
  g_string_append_c (log->out, '\n');
}

static void
append_sgg (const LoggedGame *log)
{
  const Stakes *stakes = log->stakes;
  const char *money = stakes->match_length ? "No" : "Yes";
  int winner = log->game->winner;

  if (log->index == 0)
    g_string_append_printf (
        log->out,
        "%s vs. %s\nThursday, February 29, 2024\nGamesGrid\nELO: 1700.5 400 1650.0 300\nJacoby: "
        "%s\nCrawford: Yes\nBeavers: %s\nRaccoons: %s\nDoubling Cube: Yes\nVariant: Backgammon\n",
        log->names[0], log->names[1], money, money, money);
  g_string_append_printf (log->out, "Game %d. ", log->index + 1);
  for (int side = 0; side < 2; side++)
    g_string_append_printf (
        log->out, "%s%d%s", side ? "-" : "", stakes->score[side],
        stakes->crawford_game && stakes->score[side] > stakes->score[!side] ? "*" : "");
  if (stakes->match_length > 0)
    g_string_append_printf (log->out, "/%d", stakes->match_length);
  g_string_append_c (log->out, '\n');
  for (int i = 0; i < log->count; i++)
    append_sgg_turn (log, &log->turns[i]);
  if (is_resigned (log))
    g_string_append_printf (log->out, "%d\t%sResign\n", log->turns[log->count - 1].move + 1,
                            winner ? "" : "\t");
  g_string_append_printf (log->out, "%s wins %d points.\n", log->names[winner], log->game->points);
}

static void
append_tmg (const LoggedGame *log)
{
  static const char *const EVENTS[] = { [ACTION_DOUBLE] = "5 Double",
                                        [ACTION_TAKE] = "7 Take",
                                        [ACTION_BEAVER] = "8 Beaver",
                                        [ACTION_PASS] = "10 Pass" };
  const Stakes *stakes = log->stakes;
  const ReplayedGame *game = log->game;

  if (log->index == 0)
    g_string_append_printf (
        log->out,
        "MatchID: 7\nPlayer1: 11 %s 1700.50\nPlayer2: 12 %s 1650.00\nStartdate: "
        "2024-02-29\nJacoby: %d\nCrawford: 1\nCube: 1\nLength: %d\nVariant: 1\n\n",
        log->names[0], log->names[1], stakes->jacoby, stakes->match_length);
  g_string_append_printf (log->out, "Game %d: %d-%d\n", log->index + 1, stakes->score[0],
                          stakes->score[1]);
  for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
    {
      int row = turn->side ? -turn->move : turn->move;

      if (turn->kind == ACTION_PLAY)
        g_string_append_printf (log->out, "%2d 1 %d%d:\n%2d 4 %s", row, turn->before.dice.high,
                                turn->before.dice.low, row, turn->play.length ? "" : "0/0");
      else
        g_string_append_printf (log->out, "%2d %s", row, EVENTS[turn->kind]);
      append_steps (log->out, &turn->play, '/', " ", false);
      if (turn->kind == ACTION_BEAVER)
        g_string_append_printf (log->out, "\n%2d %s", -row, EVENTS[ACTION_TAKE]);
      g_string_append_c (log->out, '\n');
    }
  g_string_append_printf (log->out, "%c99 %d %d %s wins %d points\n\n", game->winner ? '-' : ' ',
                          13 + game->points / game->last.stakes.cube, game->points,
                          log->names[game->winner], game->points);
}

/* The side that is X, and the one that ascends, change from game to game. */
static void
append_oldmoves (const LoggedGame *log)
{
  static const char *const EVENTS[]
      = { [ACTION_DOUBLE] = "doubles", [ACTION_TAKE] = "accepts", [ACTION_PASS] = "rejects" };
  int x = log->index % 2;
  char winner = "OX"[log->game->winner == x];
  g_autofree char *length = log->stakes->match_length
                                ? g_strdup_printf ("a %d point", log->stakes->match_length)
                                : g_strdup ("an unlimited");

  g_string_append_printf (log->out, "Score is %d-%d in %s match.\n%s is X - %s is O\n",
                          log->stakes->score[x], log->stakes->score[!x], length, log->names[x],
                          log->names[!x]);
  for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
    {
      g_string_append_printf (log->out, "%c: ", "OX"[turn->side == x]);
      if (turn->kind == ACTION_PLAY)
        g_string_append_printf (log->out, "(%d %d) %s", turn->before.dice.high,
                                turn->before.dice.low, turn->play.length ? "" : "can't move");
      else
        g_string_append (log->out, EVENTS[turn->kind]);
      append_steps (log->out, &turn->play, '-', " ", turn->side == log->index / 2 % 2);
      g_string_append_c (log->out, '\n');
    }
  if (is_resigned (log))
    g_string_append_printf (log->out, "%c: wants to resign\n%c: accepts\n", "XO"[winner == 'X'],
                            winner);
  g_string_append_printf (log->out, "%c: wins\n\n", winner);
}

static void
append_javafibs (const LoggedGame *log)
{
  static const int CODES[] = { [ACTION_DOUBLE] = 2, [ACTION_TAKE] = 4, [ACTION_PASS] = 5 };
  const char *const names[] = { log->names[0], "You" };
  const int *score = log->stakes->score;
  int winner = log->game->winner;
  int first = log->index % 2;

  if (log->index == 0)
    g_string_append_printf (log->out, "JavaFIBS internal match representation v1.1\n8:%s:%d\n",
                            names[0], log->stakes->match_length);
  else
    g_string_append_printf (log->out, "14:%s-%d:%s-%d\n", log->names[first], score[first],
                            log->names[!first], score[!first]);
  g_string_append_printf (log->out, "13:%s:\n6:You:%s\n", names[0], names[0]);
  for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
    {
      if (turn->kind == ACTION_PLAY)
        g_string_append_printf (log->out, "%d:%s:%d %d\n%d:%s:", turn->opening ? 11 : 0,
                                names[turn->side], turn->before.dice.low, turn->before.dice.high,
                                turn->play.length ? 1 : 15, names[turn->side]);
      else
        g_string_append_printf (log->out, "%d:%s:", CODES[turn->kind], names[turn->side]);
      append_steps (log->out, &turn->play, '-', " ", turn->side == first);
      g_string_append_c (log->out, '\n');
    }
  if (is_resigned (log))
    g_string_append_printf (log->out, "3:%s:%d\n", names[!winner], log->game->points);
  g_string_append_printf (log->out, "7:%s:%d\n", names[winner], log->game->points);
}

static void
append_bgammon (const LoggedGame *log)
{
  const Stakes *stakes = log->stakes;

  g_string_append_printf (log->out,
                          "bgammon-replay 00000024\ni 1709208000 %s %s %d %d %d %d %d 0\n",
                          log->names[0], log->names[1], stakes->match_length, stakes->score[0],
                          stakes->score[1], log->game->winner + 1, log->game->points);
  for (const Turn *turn = log->turns; turn < log->turns + log->count; turn++)
    if (turn->kind == ACTION_DOUBLE)
      g_string_append_printf (log->out, "%d d %d %d\n", turn->side + 1,
                              2 * turn->before.stakes.cube, turn[1].kind == ACTION_TAKE);
    else if (turn->kind == ACTION_PLAY)
      {
        g_string_append_printf (log->out, "%d r %d-%d ", turn->side + 1, turn->before.dice.high,
                                turn->before.dice.low);
        append_steps (log->out, &turn->play, '/', " ", turn->side == 1);
        g_string_append_c (log->out, '\n');
      }
  if (is_resigned (log))
    g_string_append_printf (log->out, "%d t\n", 2 - log->game->winner);
}

char *
sample_log (const Record *record, const Format *format)
{
  static void (*const WRITERS[]) (const LoggedGame *)
      = { append_sgg, append_tmg, append_oldmoves, append_javafibs, append_bgammon };
  g_autoptr (Replay) replay = replay_new (record);
  GString *out = g_string_new (NULL);
  int writer = 0;

  while (SAMPLE_LOG_FORMATS[writer] != format)
    writer++;
  for (guint g = 0; g < record->games->len; g++)
    {
      const ReplayedGame *game = replay_game (replay, g);

      WRITERS[writer](&(LoggedGame){ out, (const char *const *) record->players, (int) g,
                                     &game->stakes, game, replay_turn (replay, g, 0),
                                     (int) game->turns->len });
    }
  return g_string_free (out, FALSE);
}

static bool
can_hold (const Format *format, const Record *record)
{
  const Game *last = record_game (record, record->games->len - 1);
  int most_beavers = format == &FORMAT_SGG ? 2 : format == &FORMAT_TMG;

  for (guint g = 0; g < record->games->len; g++)
    {
      const Game *game = record_game (record, g);
      int beavers = 0;

      for (guint a = 0; a < game->actions->len; a++)
        {
          beavers = game_action (game, a)->kind == ACTION_BEAVER ? beavers + 1 : 0;
          if (beavers > most_beavers)
            return false;
        }
    }
  /* Only a later score gives a resignation's value in one, and the user's name in the other. */
  return !(format == &FORMAT_OLDMOVES && last->result.resigned)
         && !(format == &FORMAT_JAVAFIBS && record->games->len == 1);
}

Record *
sample_log_match (const Format *format, guint32 seed, int length)
{
  for (;; seed++)
    {
      g_autoptr (Record) record = sample_match (seed, length);

      record_set_player (record, 0, "Ann");
      if (can_hold (format, record))
        return g_steal_pointer (&record);
    }
}
