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

static gboolean
analyse_span (Shell *shell, Span span, GError **error)
{
  AnalysisSettings settings;

  if (!settings_for_analysis (&shell->settings, &settings, error))
    return FALSE;

  bool first = !record_is_analysed (shell_record (shell));
  bool whole = span.action == EVERY && (span.game == EVERY || shell_record (shell)->games->len == 1)
               && settings.plays && settings.cube && settings.sides[0] && settings.sides[1];
  g_autoptr (Progress) progress = progress_new (stderr, "percent");

  if (!shell_analyser (shell, error)
      || !analyser_run (shell->analyser, shell->match.record, span, &settings, show_progress,
                        progress, error))
    return FALSE;
  /* Another program keeps the credit for as long as any of its analysis is left. */
  shell->analysed_here |= first || (whole && !interrupt_pending ());
  match_note_analysis (&shell->match, (guint) MAX (span.game, 0));
  return interrupt_check (error);
}

static gboolean
analyse (Shell *shell, Call *call, GError **error)
{
  Span span;

  if (!find_span (shell, (Extent) call->command->variant, &span, error)
      || !analyse_span (shell, span, error))
    return FALSE;
  if (shell->terminal)
    console_say (shell,
                 "Analysed. See `show statistics match', or `first game' and `next marked'.");
  return TRUE;
}

static void
show_rollouts (double done, int wanted, void *progress)
{
  progress_update (progress, done, wanted);
}

gboolean
analyse_roll_out_doubts (Shell *shell, Extent extent, GError **error)
{
  AnalysisSettings settings;
  RolloutSettings rollout = rollout_options_settings (&shell->settings.rollout);
  Span span;

  if (!find_span (shell, extent, &span, error) || !shell_analyser (shell, error)
      || !settings_for_analysis (&shell->settings, &settings, error)
      || !rollout_options_check (&shell->settings.rollout, error))
    return FALSE;
  for (int game = 0; game < (int) shell_record (shell)->games->len; game++)
    if ((span.game == EVERY || span.game == game)
        && !game_is_analysed (record_game (shell_record (shell), game))
        && !analyse_span (shell, (Span){ game, EVERY }, error))
      return FALSE;
  /* The rest of the analysis is cubeful, and these figures are compared with it. */
  rollout.cubeful = true;

  g_autoptr (Progress) progress = progress_new (stderr, "rollouts");
  RolloutTally tally = analyser_roll_out_doubts (shell->analyser, shell->match.record, span,
                                                 &settings, &rollout, show_rollouts, progress);

  progress_erase (progress);
  if (tally.done > 0)
    match_note_analysis (&shell->match, (guint) MAX (span.game, 0));
  console_say (shell, "Nothing is marked. Errors and close decisions rolled out: %d of %d.",
               tally.done, tally.wanted);
  return interrupt_check (error);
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
