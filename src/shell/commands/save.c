/* Writing records, reports and settings to files. */
#include <math.h>
#include <string.h>

#include "base/output.h"
#include "formats/write.h"
#include "shell/hint.h"
#include "shell/page.h"
#include "shell/require.h"
#include "shell/settings/settings_file.h"
#include "shell/commands/table.h"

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
write_extent (const Shell *shell, Extent extent, Format format, GPtrArray *losses, GError **error)
{
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  g_autoptr (Record) game = extent == EXTENT_GAME ? match_copy_game (&shell->match) : NULL;
  const Record *record = game ? game : shell_record (shell);

  if (extent == EXTENT_POSITION)
    return position_write (shell_position (shell), names, format, losses, error);
  return records_write (&record, 1, format, losses, error);
}

static gboolean
save_as (Shell *shell, Call *call, Format format, GError **error)
{
  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  Extent extent = (Extent) call->command->variant;
  const char *path = call_destination (shell, call, error);
  g_autoptr (GBytes) bytes = path ? write_extent (shell, extent, format, losses, error) : NULL;

  if (!bytes || !put (shell, path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error))
    return FALSE;
  if (is_standard_output (path))
    return TRUE;
  for (guint i = 0; i < losses->len; i++)
    console_say (shell, "This format does not keep %s.", (const char *) losses->pdata[i]);
  if (extent == EXTENT_MATCH || (extent == EXTENT_GAME && shell_record (shell)->games->len == 1))
    shell->match.unsaved = false;
  return TRUE;
}

static gboolean
save_sgf (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, FORMAT_SGF, error);
}

static gboolean
export_mat (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, call->command->variant == EXTENT_GAME ? FORMAT_GAM : FORMAT_MAT,
                  error);
}

static gboolean
export_pos (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, FORMAT_POS, error);
}

static gboolean
export_snowie (Shell *shell, Call *call, GError **error)
{
  return save_as (shell, call, FORMAT_SNOWIE, error);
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

static gboolean
export_text (Shell *shell, Call *call, GError **error)
{
  Extent extent = (Extent) call->command->variant;
  const char *path = call_destination (shell, call, error);
  g_autoptr (Review) review = path ? shell_review (shell, error) : NULL;

  if (!review)
    return FALSE;

  GnubgExport export
      = { &shell->settings.style, &shell->settings.export, engine_met (shell->engine), review };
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

static gboolean
export_html (Shell *shell, Call *call, GError **error)
{
  const char *path = call_destination (shell, call, error);
  g_autoptr (GString) page = g_string_new (NULL);

  return path && page_of_extent (shell, (Extent) call->command->variant, page, error)
         && put (shell, path, page->str, page->len, error);
}

static gboolean
export_svg (Shell *shell, Call *call, GError **error)
{
  const char *path = call_destination (shell, call, error);
  g_autoptr (GString) picture = g_string_new (NULL);

  if (!path)
    return FALSE;
  page_picture (shell, picture);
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

#define WRITES(word, text, handler, extent, sample)                                                \
  COMMAND (word, text, handler), .variant = (extent), TAKES_FILE (sample)
#define USE_REPORT "`export match html' writes a page that a browser can print"
#define USE_MAT "`export match mat' writes a text match that Snowie reads"

const Command SAVE_COMMANDS[] = {
  { WRITES ("game", "Save this game as SGF", save_sgf, EXTENT_GAME, "game.sgf") },
  { WRITES ("match", "Save the match and its analysis as SGF", save_sgf, EXTENT_MATCH,
            "final.sgf") },
  { WRITES ("position", "Save the position as SGF", save_sgf, EXTENT_POSITION, "problem.sgf") },
  { COMMAND ("settings", "Keep the settings for later runs", save_settings), .arguments = "[FILE]",
    TAKES_FILE ("deep.txt") },
  { 0 },
};

static const Command EXPORT_GAME[] = {
  { WRITES ("gam", "As one game of a text match", export_mat, EXTENT_GAME, "game.gam") },
  { REFUSED ("snowietxt", USE_MAT) },
  { WRITES ("html", "As a web page to step through", export_html, EXTENT_GAME, "game.html") },
  { REFUSED ("latex", USE_REPORT) },
  { REFUSED ("pdf", USE_REPORT) },
  { REFUSED ("ps", USE_REPORT) },
  { WRITES ("text", "With its boards and analysis", export_text, EXTENT_GAME, "game.txt") },
  { 0 },
};

static const Command EXPORT_MATCH[] = {
  { WRITES ("mat", "As a text match", export_mat, EXTENT_MATCH, "final.mat") },
  { REFUSED ("snowietxt", USE_MAT) },
  { WRITES ("html", "As a web page to step through", export_html, EXTENT_MATCH, "final.html") },
  { REFUSED ("latex", USE_REPORT) },
  { WRITES ("text", "With its boards and analysis, a file for each game", export_text, EXTENT_MATCH,
            "final.txt") },
  { REFUSED ("pdf", USE_REPORT) },
  { REFUSED ("ps", USE_REPORT) },
  { 0 },
};

#define USE_PICTURE "`export position svg' writes a picture"
#define USE_TEXT "`export position text' writes the board and its analysis"

static const Command EXPORT_POSITION[] = {
  { REFUSED ("bgo2clipboard", USE_TEXT) },
  { REFUSED ("bgonline", USE_TEXT) },
  { REFUSED ("ps", USE_PICTURE) },
  { REFUSED ("pdf", USE_PICTURE) },
  { WRITES ("svg", "As a picture", export_svg, EXTENT_POSITION, "problem.svg") },
  { WRITES ("html", "As a web page, with the last hint or its analysis", export_html,
            EXTENT_POSITION, "problem.html") },
  { REFUSED ("png", USE_PICTURE) },
  { WRITES ("pos", "For Jellyfish", export_pos, EXTENT_POSITION, "problem.pos") },
  { WRITES ("snowietxt", "For Snowie", export_snowie, EXTENT_POSITION, "problem.txt") },
  { WRITES ("text", "With its analysis or the last hint", export_text, EXTENT_POSITION,
            "problem.txt") },
  { 0 },
};

const Command EXPORT_COMMANDS[] = {
  { BRANCH ("game", "Write this game", EXPORT_GAME) },
  { REFUSED ("htmlimages", "its pages need no image files") },
  { BRANCH ("match", "Write the match", EXPORT_MATCH) },
  { BRANCH ("position", "Write the position", EXPORT_POSITION) },
  { BRANCH ("session", "Write the session", EXPORT_MATCH) },
  { 0 },
};
