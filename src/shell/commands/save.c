/* Writing records, reports and settings to files. */
#include <math.h>
#include <string.h>

#include "base/output.h"
#include "formats/write.h"
#include "report/html/board_svg.h"
#include "report/html/match_page.h"
#include "shell/commands/table.h"
#include "shell/hint.h"
#include "shell/require.h"
#include "shell/settings/settings_file.h"

static bool
is_standard_output (const char *path)
{
  return strcmp (path, "-") == 0;
}

static gboolean
put (const Shell *shell, const char *path, const char *data, size_t size, GError **error)
{
  if (!is_standard_output (path))
    return output_write (path, data, size, NULL, error);

  g_autoptr (GString) text = g_string_new_len (data, (gssize) size);
  console_write (shell, text);
  return TRUE;
}

static gboolean
confirm_overwrite (const Shell *shell, const char *path, GError **error)
{
  if (!shell->settings.confirm_save || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_autofree char *question = g_strdup_printf ("File \"%s\" exists. Overwrite?", path);
  return console_confirm (shell, question, error);
}

static const char *
call_destination (const Shell *shell, Call *call, GError **error)
{
  const char *path = require_game (shell, error) ? call_path (call, error) : NULL;

  return path && confirm_overwrite (shell, path, error) ? path : NULL;
}

static GBytes *
write_extent (const Shell *shell, Extent extent, const Format *format, Losses *losses,
              GError **error)
{
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  g_autoptr (Record) game = extent == EXTENT_GAME ? match_copy_game (&shell->match) : NULL;
  const Record *record = game ? game : shell_record (shell);

  if (extent == EXTENT_POSITION)
    return position_write (shell_position (shell), names, format, losses, error);
  return records_write (&record, 1, format, losses, error);
}

static gboolean
save_as (Shell *shell, Call *call, const Format *format, GError **error)
{
  g_autoptr (Losses) losses = losses_new ();
  Extent extent = (Extent) call->command->variant;
  const char *path = call_destination (shell, call, error);
  g_autoptr (GBytes) bytes = path ? write_extent (shell, extent, format, losses, error) : NULL;

  if (!bytes || !put (shell, path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return FALSE;
  if (is_standard_output (path))
    return TRUE;
  for (guint i = 0; i < losses_length (losses); i++)
    console_say (shell, "This format does not keep %s.", losses_phrase (losses, i));
  if (extent == EXTENT_MATCH || (extent == EXTENT_GAME && shell_record (shell)->games->len == 1))
    shell->match.unsaved = false;
  return TRUE;
}

static gboolean
save_sgf (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, &FORMAT_SGF, error);
}

gboolean
cmd_export_record (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, format_named (call->command->name), error);
}

/* With the move that was made there, or else with the last hint. */
static void
write_position_text (Shell *shell, const GnubgExport *export, GString *out)
{
  const Match *match = &shell->match;
  const Action *next = match_next_action (match);
  const Advice *advice = hint_current (shell)->advice;
  const StoredAnalysis *stored = next ? next->analysis : NULL;
  StoredAnalysis hinted = { .luck = NAN, .play_loss = NAN, .cube_loss = NAN };

  if (advice)
    {
      hinted.plays = advice->plays;
      hinted.cube = advice->cube.cube;
      hinted.has_cube = advice->kind == ADVICE_CUBE;
    }
  if (next && next->kind != ACTION_ROLL && (stored || !advice))
    gnubg_export_action (out, export, (int) match->game, (int) match->action);
  else
    gnubg_export_position (out, export, (int) match->game, &match->position,
                           advice ? &hinted : stored);
}

gboolean
cmd_export_text (Shell *shell, Call *call, GError **error)
{
  Extent extent = (Extent) call->command->variant;
  const char *path = call_destination (shell, call, error);
  g_autoptr (Review) review = path ? shell_review (shell, error) : NULL;

  if (!review)
    return FALSE;

  GnubgExport export
      = { &shell->settings.style, &shell->settings.export, analyser_met (shell->analyser), review };
  int files = extent == EXTENT_MATCH ? (int) shell_record (shell)->games->len : 1;
  for (int i = 0; i < files; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autofree char *file = gnubg_export_path (path, is_standard_output (path) ? 0 : i);

      if (extent == EXTENT_POSITION)
        write_position_text (shell, &export, text);
      else
        gnubg_export_game (text, &export, extent == EXTENT_MATCH ? i : (int) shell->match.game);
      if ((i > 0 && !confirm_overwrite (shell, file, error))
          || !put (shell, file, text->str, text->len, error))
        return FALSE;
    }
  return TRUE;
}

static void
append_record (const Shell *shell, const Record *record, GString *out)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) suggestions = repairs_suggest (record, replay);
  g_autoptr (Review) review
      = analyser_review (shell->analyser, record, replay, &shell->settings.analysis.thresholds);

  match_page_append (
      out, &(Check){ .record = record, .replay = replay, .suggestions = suggestions }, review,
      shell->analysed_here ? engine_name (analyser_engine (shell->analyser)) : NULL);
}

static gboolean
append_position (Shell *shell, GString *out, GError **error)
{
  g_autoptr (Review) review = shell_review (shell, error);
  RecordPlace place = { .game = (int) shell->match.game, .action = (int) shell->match.action };

  if (review)
    position_page_append (out, review, place, shell_position (shell), hint_current (shell)->advice);
  return review != NULL;
}

static gboolean
append_page (Shell *shell, Extent extent, GString *out, GError **error)
{
  if (extent == EXTENT_POSITION)
    return append_position (shell, out, error);
  if (!shell_analyser (shell, error))
    return FALSE;
  g_autoptr (Record) game = extent == EXTENT_GAME ? match_copy_game (&shell->match) : NULL;

  append_record (shell, game ? game : shell_record (shell), out);
  return TRUE;
}

static void
append_picture (const Shell *shell, GString *out)
{
  const BoardView view = { .names = { shell_player_name (shell, 0), shell_player_name (shell, 1) },
                           .bottom = 1,
                           .clockwise = shell->settings.clockwise };

  board_svg_append (out, shell_position (shell), &view);
}

gboolean
cmd_export_html (Shell *shell, Call *call, GError **error)
{
  const char *path = call_destination (shell, call, error);
  g_autoptr (GString) page = g_string_new (NULL);

  return path && append_page (shell, (Extent) call->command->variant, page, error)
         && put (shell, path, page->str, page->len, error);
}

gboolean
cmd_export_svg (Shell *shell, Call *call, GError **error)
{
  const char *path = call_destination (shell, call, error);
  g_autoptr (GString) picture = g_string_new (NULL);

  if (!path)
    return FALSE;
  append_picture (shell, picture);
  return put (shell, path, picture->str, picture->len, error);
}

static gboolean
save_settings (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = settings_file_text (shell);
  g_autofree char *usual = settings_file_path (shell);
  const char *path = call_has_more (call) ? call_path (call, error) : usual;

  if (path == usual && !shell_make_folder (shell, error))
    return FALSE;
  if (!path || !put (shell, path, text->str, text->len, error))
    return FALSE;
  if (!is_standard_output (path))
    console_say (shell, "Settings saved to %s.", path);
  return TRUE;
}

const Command SAVE_COMMANDS[] = {
  { WRITES ("game", "Save this game as SGF", save_sgf, EXTENT_GAME, "game.sgf") },
  { WRITES ("match", "Save the match and its analysis as SGF", save_sgf, EXTENT_MATCH,
            "final.sgf") },
  { WRITES ("position", "Save the position as SGF", save_sgf, EXTENT_POSITION, "problem.sgf") },
  { COMMAND ("settings", "Keep the settings for later runs", save_settings), .arguments = "[FILE]",
    TAKES_FILE ("deep.txt") },
  { 0 },
};
