/* Listing a game's moves and a match's games. */
#include "base/text.h"
#include "shell/commands/table.h"
#include "shell/require.h"

enum
{
  NUMBER_WIDTH = 6,
  COLUMN_WIDTH = 37,
};

static PlayText
play_text (const Turn *turn, const Action *action)
{
  if (turn->status != TURN_LEGAL)
    return action->steps.length || !action->marked_illegal
               ? notation_write_steps (&action->steps, false)
               : (PlayText){ "No play" };
  return turn->play.length ? notation_write (&turn->play) : (PlayText){ "Cannot move" };
}

char *
turn_description (const Turn *turn, const Action *action)
{
  static const char *const deeds[] = {
    [ACTION_TAKE] = "Takes",     [ACTION_PASS] = "Drops",
    [ACTION_BEAVER] = "Beavers", [ACTION_RESIGN] = "Resigns",
    [ACTION_ACCEPT] = "Accepts", [ACTION_REJECT] = "Rejects",
    [ACTION_SETUP] = "(set up)", [ACTION_UNREADABLE] = "(unreadable)",
  };

  if (turn->kind == ACTION_PLAY || turn->kind == ACTION_ROLL)
    return g_strdup_printf ("%d%d: %s", action->dice.high, action->dice.low,
                            turn->kind == ACTION_PLAY ? play_text (turn, action).text : "Rolled");
  if (turn->kind == ACTION_DOUBLE)
    return g_strdup_printf ("Doubles to %d", 2 * turn->before.stakes.cube);
  return g_strdup (deeds[turn->kind]);
}

/* As in "42+    : 8/4 6/4 ?", with the marks for luck and skill. */
static void
append_cell (GString *row, const Turn *turn, const Action *action)
{
  static const char *const luck[] = { "--", "-", "", "+", "++" };
  static const char *const skill[] = { "", " ?!", " ?", " ??" };
  g_autofree char *deed = turn_description (turn, action);

  if (turn->kind == ACTION_PLAY || turn->kind == ACTION_ROLL)
    g_string_append_printf (row, "%.2s%-5s%s", deed, luck[action->luck_mark - MARK_VERY_UNLUCKY],
                            deed + 2);
  else
    g_string_append (row, deed);
  if (turn->status == TURN_ILLEGAL)
    g_string_append (row, " (illegal)");
  g_string_append (row, skill[MAX (action->play_mark, action->cube_mark)]);
}

static void
end_row (const Shell *shell, GString *row)
{
  if (row->len)
    console_say (shell, "%s", row->str);
  g_string_truncate (row, 0);
}

static gboolean
list_game (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);
  const Game *game = match_game (&shell->match);

  if (!require_game (shell, error))
    return FALSE;
  for (guint i = 0; i < game->actions->len; i++)
    {
      const Action *action = game_action (game, i);
      const Turn *turn = replay_turn (match_replay (&shell->match), shell->match.game, i);
      bool right = action->side == 1;

      if (!right)
        end_row (shell, row);
      if (row->len == 0)
        g_string_printf (row, " %*d) ", NUMBER_WIDTH - 3, turn->move);
      if (i == shell->match.action)
        row->str[0] = '*';
      if (right)
        g_string_append_printf (row, "%*s", MAX (NUMBER_WIDTH + COLUMN_WIDTH - (int) row->len, 1),
                                "");
      append_cell (row, turn, action);
      if (right)
        end_row (shell, row);
    }
  end_row (shell, row);
  return TRUE;
}

gboolean
cmd_list_match (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  const Replay *replay = match_replay (&shell->match);

  if (!require_game (shell, error))
    return FALSE;
  for (guint i = 0; i < replay->games->len; i++)
    {
      const ReplayedGame *game = replay_game (replay, i);
      g_autofree char *result
          = game->winner == NO_SIDE
                ? g_strdup ("unfinished")
                : g_strdup_printf ("%s wins %d point%s", shell_player_name (shell, game->winner),
                                   game->points, text_plural (game->points));

      console_say (shell, "%c Game %u at %d-%d%s: %s", i == shell->match.game ? '*' : ' ', i + 1,
                   game->stakes.score[0], game->stakes.score[1],
                   game->stakes.crawford_game ? " (Crawford)" : "", result);
    }
  return TRUE;
}

const Command LIST_COMMANDS[] = {
  { COMMAND ("game", "The moves of this game, with their numbers and marks", list_game) },
  { COMMAND ("match", "The games of the match, with their results", cmd_list_match) },
  { COMMAND ("session", "The games of the session, with their results", cmd_list_match) },
  { 0 },
};
