/* Analysing the match, and its statistics. */
#include "shell/commands/analyse.h"

#include "base/interrupt.h"
#include "base/progress.h"
#include "report/gnubg/statistics.h"
#include "shell/commands/table.h"
#include "shell/require.h"

static gboolean
find_span (const Shell *shell, Extent extent, Span *span, GError **error)
{
  const Match *match = &shell->match;

  *span = SPAN_MATCH;
  if (!require_game (shell, error))
    return FALSE;
  if (extent != EXTENT_MATCH)
    span->game = (int) match->game;
  return extent != EXTENT_POSITION || require_action (shell, &span->action, error);
}

static void
show_progress (double fraction, void *progress)
{
  progress_update (progress, 100 * fraction, 100);
}

gboolean
analyse_extent (Shell *shell, Extent extent, const AnalysisSettings *settings, GError **error)
{
  bool first = !record_is_analysed (shell_record (shell));
  bool whole
      = (extent == EXTENT_MATCH || (extent == EXTENT_GAME && shell_record (shell)->games->len == 1))
        && settings->plays && settings->cube && settings->sides[0] && settings->sides[1];
  Span span;

  if (!find_span (shell, extent, &span, error) || !shell_analyser (shell, error))
    return FALSE;

  g_autoptr (Progress) progress = progress_new (stderr, "percent");
  if (!analyser_run (shell->analyser, shell->match.record, span, settings, show_progress, progress,
                     error))
    return FALSE;
  /* Another program keeps the credit for as long as any of its analysis is left. */
  shell->analysed_here |= first || (whole && !interrupt_pending ());
  match_note_analysis (&shell->match, (guint) MAX (span.game, 0));
  progress_erase (progress);
  if (shell->terminal && !interrupt_pending ())
    console_say (shell,
                 "Analysed. See `show statistics match', or `first game' and `next marked'.");
  return interrupt_check (error);
}

static gboolean
analyse (Shell *shell, Call *call, GError **error)
{
  AnalysisSettings settings = settings_for_analysis (&shell->settings);

  return search_options_check (&shell->settings.analysis.search, error)
         && analyse_extent (shell, (Extent) call->command->variant, &settings, error);
}

static gboolean
clear_analysis (Shell *shell, Call *call, GError **error)
{
  const Record *record = shell_record (shell);
  Span span;

  if (!find_span (shell, (Extent) call->command->variant, &span, error))
    return FALSE;
  for (guint game = 0; game < record->games->len; game++)
    for (guint i = 0; i < record_game (record, game)->actions->len; i++)
      if ((span.game == EVERY || span.game == (int) game)
          && (span.action == EVERY || span.action == (int) i))
        {
          Action *action = game_action (record_game (record, game), i);

          action_drop_analysis (action);
          action->play_mark = action->cube_mark = MARK_NONE;
          action->luck_mark = MARK_NO_LUCK;
        }
  match_note_analysis (&shell->match, (guint) MAX (span.game, 0));
  return TRUE;
}

static gboolean
show_statistics (Shell *shell, Call *call, GError **error)
{
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (Review) review = require_game (shell, error) ? shell_review (shell, error) : NULL;

  if (!review)
    return FALSE;
  gnubg_write_statistics (text, &shell->settings.style, names,
                          call->command->variant == EXTENT_GAME
                              ? review_game (review, shell->match.game)
                              : &review->match);
  console_write (shell, text);
  return TRUE;
}

static const Command CLEAR_COMMANDS[] = {
  { COMMAND ("game", "Of this game", clear_analysis), .variant = EXTENT_GAME },
  { COMMAND ("match", "Of the whole match", clear_analysis) },
  { COMMAND ("session", "Of the whole session", clear_analysis) },
  { COMMAND ("move", "Of this move", clear_analysis), .variant = EXTENT_POSITION },
  { 0 },
};

const Command ANALYSE_COMMANDS[] = {
  { BRANCH ("clear", "Remove the analysis", CLEAR_COMMANDS) },
  { COMMAND ("game", "Analyse this game", analyse), .variant = EXTENT_GAME },
  { COMMAND ("match", "Analyse the whole match", analyse) },
  { COMMAND ("move", "Analyse this move", analyse), .variant = EXTENT_POSITION },
  { BRANCH ("rollout", "Roll out, and keep the result in the analysis", ANALYSE_ROLLOUT_COMMANDS) },
  { COMMAND ("session", "Analyse the whole session", analyse) },
  { 0 },
};

const Command SHOW_STATISTICS_COMMANDS[] = {
  { COMMAND ("game", "Errors, luck and ratings in this game", show_statistics),
    .variant = EXTENT_GAME },
  { COMMAND ("match", "Errors, luck and ratings in the match", show_statistics) },
  { COMMAND ("session", "Errors, luck and ratings in the session", show_statistics) },
  { 0 },
};
