/* Showing the state of the game. Programs parse these lines, so they are GNU Backgammon's. */
#include "base/text.h"
#include "report/rules_report.h"
#include "rules/stakes.h"
#include "shell/commands/commands.h"
#include "shell/play/act.h"
#include "shell/require.h"
#include "shell/settings/setting.h"

gboolean
cmd_show_board (Shell *shell, Call *call, GError **error)
{
  bool other_board = call_has_more (call);
  Position position;

  if (!call_position (shell, call, &position, error))
    return FALSE;
  if (other_board)
    console_show_position (shell, &position);
  else
    console_show_board (shell);
  return TRUE;
}

gboolean
cmd_show_ids (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  BoardStyle style = console_board_style (shell);
  Position position;

  if (!call_position (shell, call, &position, error))
    return FALSE;
  position_text_append (text, &position, &style);
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_show_pip_count (Shell *shell, Call *call, GError **error)
{
  Position position;

  if (!call_position (shell, call, &position, error))
    return FALSE;
  console_say (shell, "The pip counts are: %s %d, %s %d.", shell_player_name (shell, position.turn),
               side_pips (&position.board.mover), shell_player_name (shell, !position.turn),
               side_pips (&position.board.other));
  return TRUE;
}

static void
say_dice (const Shell *shell, const Position *position)
{
  const char *name = shell_player_name (shell, position->turn);

  if (position->state != GAME_PLAYING)
    console_say (shell, "The dice will not be rolled until a game is started.");
  else if (position->dice.high)
    console_say (shell, "%s has rolled %d and %d.", name, position->dice.high, position->dice.low);
  else
    console_say (shell, "%s has not yet rolled the dice.", name);
}

static void
say_cube (const Shell *shell, const Position *position)
{
  const Stakes *stakes = &position->stakes;

  if (position->state != GAME_PLAYING)
    console_say (shell, "There is no game in progress.");
  else if (stakes->crawford_game)
    console_say (shell, "The cube is disabled during the Crawford game.");
  else if (stakes->no_cube)
    console_say (shell, "The doubling cube is disabled.");
  else if (stakes->cube_owner == CUBE_CENTRED)
    console_say (shell, "The cube is at %d, and is centred.", stakes->cube);
  else
    console_say (shell, "The cube is at %d, and is owned by %s.", stakes->cube,
                 shell_player_name (shell, stakes->cube_owner));
}

static void
say_turn (const Shell *shell, const Position *position)
{
  if (position->state != GAME_PLAYING)
    {
      console_say (shell, "No game is being played.");
      return;
    }
  /* "in on" is GNU Backgammon's spelling, and what programs match. */
  console_say (shell, "%s in on %s.", shell_player_name (shell, position->turn),
               position->dice.high ? "move" : "roll");
  if (position->resignation)
    console_say (shell, "%s has offered to resign a %s.", shell_player_name (shell, position->turn),
                 result_name (position->resignation));
}

static void
say_either (const Shell *shell, bool truth, const char *if_true, const char *if_false)
{
  if (shell_position (shell)->stakes.match_length == 0)
    console_say (shell, "Crawford rule is not used in money sessions.");
  else
    console_say (shell, "%s", truth ? if_true : if_false);
}

static void
say_jacoby (const Shell *shell, const Position *position)
{
  if (position->state != GAME_NONE && position->stakes.match_length == 0)
    console_say (shell, "This money session is played %s the Jacoby rule.",
                 position->stakes.jacoby ? "with" : "without");
  console_say (shell, "New money sessions are played %s the Jacoby rule.",
               shell->settings.jacoby ? "with" : "without");
}

gboolean
cmd_show_fact (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  const Position *position = shell_position (shell);

  switch (call->command->variant)
    {
    case FACT_DICE:
      say_dice (shell, position);
      break;
    case FACT_CUBE:
      say_cube (shell, position);
      break;
    case FACT_TURN:
      say_turn (shell, position);
      break;
    case FACT_CRAWFORD:
      say_either (shell, position->stakes.crawford_game, "This game is the Crawford game.",
                  "This game is not the Crawford game.");
      break;
    case FACT_POSTCRAWFORD:
      say_either (shell, stakes_post_crawford (&position->stakes), "This is post-Crawford play.",
                  "This is not post-Crawford play.");
      break;
    case FACT_JACOBY:
      say_jacoby (shell, position);
      break;
    default:
      console_show_score (shell);
    }
  return TRUE;
}

/* `show NAME` lists the values below `set NAME`, as the commands that would set them. */
gboolean
cmd_show_settings (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *path = command_path ("set", call->command->name);

  setting_append_all (text, &shell->settings, path);

  g_auto (GStrv) lines = g_strsplit (g_strchomp (text->str), "\n", -1);
  for (char **line = lines; *line; line++)
    console_say (shell, "%s", *line);
  return TRUE;
}

gboolean
cmd_show_engine (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  const Analyser *analyser = shell_analyser (shell, error);

  if (!analyser)
    return FALSE;
  const Engine *engine = analyser_engine (analyser);
  int threads = analyser_threads (analyser);

  console_say (shell, "Network %s, with the %s kernel on %d thread%s.", engine_name (engine),
               engine_kernel_name (engine), threads, text_plural (threads));
  console_say (shell, "Match equity table: %s.", met_name (engine_met (engine)));
  return TRUE;
}
