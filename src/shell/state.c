#include "shell/state.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "shell/edit/journal.h"
#include "shell/edit/undo.h"

Shell *
shell_new (const char *folder)
{
  Shell *shell = g_new0 (Shell, 1);

  settings_init (&shell->settings);
  dice_source_init (&shell->dice);
  shell->rollout_marks = g_array_new (FALSE, FALSE, sizeof (RolloutMark));
  shell->undo = undo_list_new ();
  shell->folder = folder ? shell_anchor_path (folder)
                         : g_build_filename (g_get_user_config_dir (), "tabla", NULL);

  Stakes money = settings_stakes (&shell->settings, 0);
  shell_reset_match (shell, &money, false);
  return shell;
}

void
shell_free (Shell *shell)
{
  for (int side = 0; side < 2; side++)
    g_clear_pointer (&shell->externals[side], external_player_free);
  shell_forget_hint (shell);
  g_clear_pointer (&shell->analyser, analyser_free);
  g_array_unref (shell->rollout_marks);
  undo_list_free (shell->undo);
  journal_free (shell->journal);
  g_free (shell->failure);
  match_clear (&shell->match);
  dice_source_clear (&shell->dice);
  g_free (shell->source);
  g_free (shell->folder);
  g_free (shell->data_folder);
  g_free (shell->network_path);
  g_free (shell);
}

char *
shell_anchor_path (const char *path)
{
  if (!path || g_path_is_absolute (path))
    return g_strdup (path);

  g_autofree char *here = g_get_current_dir ();
  return g_build_filename (here, path, NULL);
}

gboolean
shell_make_folder (const Shell *shell, GError **error)
{
  return g_mkdir_with_parents (shell->folder, 0700) == 0
         || error_set_errno (error, errno, shell->folder);
}

const Position *
shell_position (const Shell *shell)
{
  return &shell->match.position;
}

const Record *
shell_record (const Shell *shell)
{
  return shell->match.record;
}

const char *
shell_player_name (const Shell *shell, int side)
{
  const char *name = shell->match.record->players[side];

  if (*name)
    return name;
  return side ? "X" : "O";
}

Board
shell_starting_board (const Shell *shell)
{
  return shell->settings.variation == VARIATION_NACKGAMMON ? board_nackgammon () : board_start ();
}

bool
shell_is_human (const Shell *shell, int side)
{
  return shell->settings.players[side].kind == PLAYER_HUMAN;
}

bool
shell_has_play (const Shell *shell)
{
  const Match *match = &shell->match;

  return match->game > 0 || match_game_has_begun (match) || match_has_future (match);
}

bool
shell_cube_is_on_offer (const Shell *shell)
{
  return shell_position (shell)->state == GAME_PLAYING
         && (shell_position (shell)->doubled || shell->match.beaver_answerer != NO_SIDE);
}

void
shell_set_player (Shell *shell, int side, PlayerKind kind, ExternalPlayer *external)
{
  g_clear_pointer (&shell->externals[side], external_player_free);
  shell->externals[side] = external;
  shell->settings.players[side].kind = kind;
}

void
shell_reset_match (Shell *shell, const Stakes *stakes, bool keep_names)
{
  const char *names[2];

  for (int side = 0; side < 2; side++)
    names[side]
        = keep_names ? shell_record (shell)->players[side] : shell->settings.default_names[side];
  match_reset (&shell->match, stakes, names, shell->settings.variation == VARIATION_NACKGAMMON);
  g_clear_pointer (&shell->source, g_free);
  shell->analysed_here = false;
  shell->session_games = 0;
  shell->wants_dice = shell->asked_to_roll = false;
  g_array_set_size (shell->rollout_marks, 0);
}

static Analyser *
new_analyser (const Shell *shell, const char *met_path, GError **error)
{
  AnalyserOptions options = analyser_options_default ();

  options.engine.network_path = shell->network_path;
  options.engine.met_path = strcmp (met_path, BUILT_IN_MET) == 0 ? NULL : met_path;
  options.threads = shell->settings.threads;
  options.cancel = interrupt_token ();
  return analyser_new (&options, error);
}

Analyser *
shell_analyser (Shell *shell, GError **error)
{
  if (!shell->analyser)
    shell->analyser = new_analyser (shell, shell->settings.met_path, error);
  return shell->analyser;
}

void
shell_reset_analyser (Shell *shell)
{
  if (shell->analyser)
    analyser_reset (shell->analyser, shell->settings.threads);
}

gboolean
shell_use_met (Shell *shell, const char *path, GError **error)
{
  Analyser *analyser = new_analyser (shell, path, error);

  if (!analyser)
    return FALSE;
  shell_forget_hint (shell);
  g_clear_pointer (&shell->analyser, analyser_free);
  shell->analyser = analyser;
  g_strlcpy (shell->settings.met_path, path, sizeof shell->settings.met_path);
  return TRUE;
}

const SearchOptions *
shell_hint_options (const Shell *shell)
{
  const Settings *settings = &shell->settings;

  return settings->evaluation_as_analysis ? &settings->analysis.search : &settings->evaluation;
}

gboolean
shell_hint_search (const Shell *shell, SearchPair *search, GError **error)
{
  return search_options_pair (shell_hint_options (shell), search, error);
}

gboolean
shell_view (Shell *shell, const Position *position, GnubgView *view, GError **error)
{
  if (!shell_analyser (shell, error))
    return FALSE;
  *view = (GnubgView){ .style = &shell->settings.style,
                       .met = analyser_met (shell->analyser),
                       .position = position,
                       .names = { shell_player_name (shell, 0), shell_player_name (shell, 1) } };
  return TRUE;
}

Review *
shell_review (Shell *shell, GError **error)
{
  if (!shell_analyser (shell, error))
    return NULL;
  return analyser_review (shell->analyser, shell->match.record, match_replay (&shell->match),
                          &shell->settings.analysis.thresholds);
}

void
shell_forget_hint (Shell *shell)
{
  Hint *hint = &shell->hint;

  advice_free (hint->advice);
  *hint = (Hint){ .position = hint->position };
}
