/* Writing records, reports and settings to files. */
#include <math.h>
#include <string.h>

#include "formats/destination.h"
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

/* What a file is to hold: a record in FORMAT, or if that is NULL a PRODUCT. */
typedef struct
{
  const Format *format;
  Product product;
} Content;

static gboolean
put (const Shell *shell, const char *path, Content content, const GString *text, GError **error)
{
  if (is_standard_output (path))
    console_write (shell, text);
  else if (content.format)
    return destination_write_record (path, content.format, text->str, text->len, NULL, error);
  else
    return destination_write (path, content.product, text->str, text->len, NULL, error);
  return TRUE;
}

static gboolean
may_write (const Shell *shell, const char *path, Content content, GError **error)
{
  if (is_standard_output (path))
    return TRUE;
  if (!(content.format ? destination_check_record (path, content.format, NULL, error)
                       : destination_check (path, content.product, NULL, error)))
    return FALSE;
  if (!shell->settings.confirm_save || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;

  g_autofree char *question = g_strdup_printf ("File \"%s\" exists. Overwrite?", path);
  return console_confirm (shell, question, error);
}

static const char *
call_destination (const Shell *shell, Call *call, Content content, GError **error)
{
  const char *path = require_game (shell, error) ? call_path (call, error) : NULL;

  return path && may_write (shell, path, content, error) ? path : NULL;
}

static bool
is_whole_match (const Shell *shell, const Call *call)
{
  return call->command->variant == EXTENT_MATCH
         || (call->command->variant == EXTENT_GAME && shell_record (shell)->games->len == 1);
}

/* A report on the whole match keeps its analysis for a reader, once it is in a file. */
static void
note_report (Shell *shell, const Call *call, const char *path)
{
  if (is_whole_match (shell, call) && !is_standard_output (path))
    shell->match.analysis_unsaved = false;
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
  Content content = { .format = format };
  const char *path = call_destination (shell, call, content, error);
  g_autoptr (GBytes) bytes = path ? write_extent (shell, extent, format, losses, error) : NULL;

  if (!bytes)
    return FALSE;

  g_autoptr (GString) text
      = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  if (!put (shell, path, content, text, error))
    return FALSE;
  if (is_standard_output (path))
    return TRUE;
  for (guint i = 0; i < losses_length (losses); i++)
    console_say (shell, "This format does not keep %s.", losses_phrase (losses, i));
  if (is_whole_match (shell, call))
    match_note_saved (&shell->match, format->keeps & KEEPS_ANALYSIS);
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
  return save_as (shell, call,
                  format_for_export (call->command->name, (Extent) call->command->variant), error);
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
  const Content content = { .product = PRODUCT_TEXT };
  Extent extent = (Extent) call->command->variant;
  const char *path = call_destination (shell, call, content, error);
  g_autoptr (Review) review = path ? shell_review (shell, error) : NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  if (!review)
    return FALSE;
  for (guint i = 0; i < (extent == EXTENT_MATCH ? review->record->games->len : 1); i++)
    {
      g_ptr_array_add (files, gnubg_export_path (path, is_standard_output (path) ? 0 : (int) i));
      if (i > 0 && !may_write (shell, files->pdata[i], content, error))
        return FALSE;
    }

  GnubgExport export
      = { &shell->settings.style, &shell->settings.export, analyser_met (shell->analyser), review };
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      if (extent == EXTENT_POSITION)
        write_position_text (shell, &export, text);
      else
        gnubg_export_game (text, &export, (int) (extent == EXTENT_MATCH ? i : shell->match.game));
      if (!put (shell, files->pdata[i], content, text, error))
        return FALSE;
    }
  note_report (shell, call, path);
  return TRUE;
}

/* A smaller error is not worth the time that its reasons take. */
static const double LEAST_EXPLAINED = 0.02;

static void
append_record (const Shell *shell, const Record *record, GString *out)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) suggestions = repairs_suggest (record, replay);
  g_autoptr (Review) review
      = analyser_review (shell->analyser, record, replay, &shell->settings.analysis.thresholds);
  g_autoptr (ReviewReasons) reasons = review_reasons_new (shell->analyser, review, LEAST_EXPLAINED);
  Check check = { .record = record, .replay = replay, .suggestions = suggestions };
  MatchPage page = { .check = &check,
                     .review = review,
                     .reasons = reasons,
                     .excerpt = record->games->len < shell_record (shell)->games->len };

  if (shell->analysed_here)
    page.engine = engine_name (analyser_engine (shell->analyser));
  page_append_match (out, &page);
}

static void
append_position (Shell *shell, GString *out)
{
  g_autoptr (Review) review = shell_review (shell, NULL);
  const Advice *advice = hint_current (shell)->advice;
  g_autoptr (ReviewReasons) reasons
      = advice ? NULL : review_reasons_new (shell->analyser, review, LEAST_EXPLAINED);
  RecordPlace place = { .game = (int) shell->match.game, .action = (int) shell->match.action };

  page_append_position (out,
                        &(PositionPage){ review, reasons, place, shell_position (shell), advice });
}

static gboolean
append_page (Shell *shell, Extent extent, GString *out, GError **error)
{
  g_autoptr (Record) game = extent == EXTENT_GAME ? match_copy_game (&shell->match) : NULL;

  if (!shell_analyser (shell, error))
    return FALSE;
  if (extent == EXTENT_POSITION)
    append_position (shell, out);
  else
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
  const Content content = { .product = PRODUCT_PAGE };
  const char *path = call_destination (shell, call, content, error);
  g_autoptr (GString) page = g_string_new (NULL);

  if (!path || !append_page (shell, (Extent) call->command->variant, page, error)
      || !put (shell, path, content, page, error))
    return FALSE;
  note_report (shell, call, path);
  return TRUE;
}

gboolean
cmd_export_svg (Shell *shell, Call *call, GError **error)
{
  const Content content = { .product = PRODUCT_PICTURE };
  const char *path = call_destination (shell, call, content, error);
  g_autoptr (GString) picture = g_string_new (NULL);

  if (!path)
    return FALSE;
  append_picture (shell, picture);
  return put (shell, path, content, picture, error);
}

static gboolean
save_settings (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = settings_file_text (shell);
  g_autofree char *usual = settings_file_path (shell);
  const char *path = call_has_more (call) ? call_path (call, error) : usual;

  if (path == usual && !shell_make_folder (shell, error))
    return FALSE;
  if (!path || !put (shell, path, (Content){ .product = PRODUCT_SETTINGS }, text, error))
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
