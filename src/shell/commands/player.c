/* Who the players are, and playing for other programs. */
#include <string.h>

#include "base/interrupt.h"
#include "external/server.h"
#include "shell/commands/table.h"
#include "shell/play/strength.h"
#include "shell/settings/setting.h"

static gboolean
set_human (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  shell_set_player (shell, call->side, PLAYER_HUMAN, NULL);
  console_say (shell, "Moves for %s must now be entered manually.",
               shell_player_name (shell, call->side));
  return TRUE;
}

static gboolean
set_computer (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  shell_set_player (shell, call->side, PLAYER_COMPUTER, NULL);
  console_say (shell, "Moves for %s will now be played by tabla.",
               shell_player_name (shell, call->side));
  return TRUE;
}

static gboolean
set_external (Shell *shell, Call *call, GError **error)
{
  const char *address = call_word (call);

  if (!address)
    return call_usage (call, error);

  ExternalPlayer *external = external_player_connect (address, interrupt_token (), error);
  if (!external)
    return FALSE;
  shell_set_player (shell, call->side, PLAYER_EXTERNAL, external);
  console_say (shell, "Moves for %s will now come from %s.", shell_player_name (shell, call->side),
               address);
  return TRUE;
}

/* Commands must be able to tell the players apart. */
static gboolean
check_name (const char *name, const char *others, GError **error)
{
  if (!name || !*name)
    return objection (error, "You must specify a name to use.");
  if (strcmp (name, "0") == 0 || strcmp (name, "1") == 0 || g_ascii_strcasecmp (name, "both") == 0
      || strlen (name) >= NAME_BYTES || !g_utf8_validate (name, -1, NULL))
    return objection (error, "`%.*s' is not a valid name.", NAME_BYTES, name);
  return g_ascii_strcasecmp (name, others) != 0
         || objection (error, "That name is already in use by the other player.");
}

static gboolean
set_name (Shell *shell, Call *call, GError **error)
{
  const char *name = call_text (call);

  if (!check_name (name, shell_player_name (shell, !call->side), error))
    return FALSE;
  record_set_player (shell->match.record, call->side, name);
  match_note_change (&shell->match);
  console_say (shell, "Player %d is now known as `%s'.", call->side, name);
  return TRUE;
}

gboolean
call_names (Call *call, const char *names[2], GError **error)
{
  names[0] = call_word (call);
  names[1] = call_word (call);
  return check_name (names[0], "", error) && check_name (names[1], names[0], error);
}

static gboolean
set_strength (Shell *shell, Call *call, GError **error)
{
  int strength = 0;

  if (!call_choice (call, &strength, error))
    return FALSE;
  strength_apply (&shell->settings.players[call->side].search, strength);
  console_say (shell, "For %s, tabla plays at the strength `%s'.",
               shell_player_name (shell, call->side), STRENGTH_NAMES[strength]);
  return TRUE;
}

gboolean
cmd_set_default_names (Shell *shell, Call *call, GError **error)
{
  const char *names[2];

  if (!call_names (call, names, error))
    return FALSE;
  for (int side = 0; side < 2; side++)
    {
      g_strlcpy (shell->settings.default_names[side], names[side], NAME_BYTES);
      if (match_game (&shell->match))
        continue;
      record_set_player (shell->match.record, side, names[side]);
      match_note_change (&shell->match);
    }
  console_say (shell, "New matches are between `%s' and `%s'.", names[0], names[1]);
  return TRUE;
}

gboolean
cmd_show_player (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  static const char *const kinds[] = { "human", "gnubg", "external" };

  for (int side = 0; side < 2; side++)
    {
      const PlayerSettings *player = &shell->settings.players[side];

      console_say (shell, "Player %d:", side);
      console_say (shell, "  Name: %s", shell_player_name (shell, side));
      console_say (shell, "  Type: %s", kinds[player->kind]);
      if (player->kind == PLAYER_COMPUTER)
        console_say (shell, "  Plays checkers at %d-ply, and the cube at %d-ply.",
                     player->search.play.plies, player->search.cube.plies);
      if (player->kind == PLAYER_COMPUTER && strength_name (&player->search))
        console_say (shell, "  Strength: %s", strength_name (&player->search));
    }
  return TRUE;
}

gboolean
cmd_external (Shell *shell, Call *call, GError **error)
{
  const char *address = call_word (call);
  ExternalSettings settings = { .jacoby = shell->settings.jacoby,
                                .beavers = shell->settings.beavers > 0,
                                .no_crawford_rule = !shell->settings.automatic.crawford };

  if (!address)
    return call_usage (call, error);
  if (!shell_hint_search (shell, &settings.search, error))
    return FALSE;

  Analyser *analyser = shell_analyser (shell, error);
  g_autoptr (ExternalServer) server = analyser ? external_server_new (address, error) : NULL;
  if (!server)
    return FALSE;
  console_say (shell, "Waiting for a connection from %.*s:%d...",
               (int) (strrchr (address, ':') - address), address, external_server_port (server));
  (void) fflush (stdout);
  return external_server_run (server, analyser, &settings, error);
}

const Command SET_PLAYER_COMMANDS[] = {
  { BRANCH ("chequerplay", "How tabla chooses this player's plays", SET_METHOD_COMMANDS),
    IN (PlayerSettings, search.play) },
  { BRANCH ("cubedecision", "How tabla handles this player's cube", SET_METHOD_COMMANDS),
    IN (PlayerSettings, search.cube) },
  { COMMAND ("external", "Let a program that listens at an address play", set_external),
    TAKES ("HOST:PORT", "localhost:4321") },
  { COMMAND ("gnubg", "Let tabla play", set_computer) },
  { COMMAND ("human", "Let a person play", set_human) },
  { MOVE_FILTER, IN (PlayerSettings, search.filters) },
  { COMMAND ("name", "Name the player, until the next `new match'", set_name),
    TAKES ("NAME", "Ann Lee") },
  { COMMAND ("tabla", "Let tabla play", set_computer), ALIAS },
  { SEARCH_LEVEL, IN (PlayerSettings, search) },
  { COMMAND ("strength", "Let tabla make the mistakes of such a player", set_strength),
    .choices = STRENGTH_NAMES, OURS },
  { 0 },
};
