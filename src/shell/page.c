#include "shell/page.h"

#include "report/html/board_svg.h"
#include "report/html/match_page.h"
#include "shell/hint.h"

static void
append_record (const Shell *shell, const Record *record, GString *out)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) advice = repairs_suggest (record, replay);
  g_autoptr (Review) review = review_new (record, replay, engine_met (shell->engine),
                                          &shell->settings.analysis.thresholds);

  match_page_append (out, &(Check){ .record = record, .replay = replay, .advice = advice }, review,
                     shell->analysed_here ? engine_name (shell->engine) : NULL);
}

static gboolean
append_position (Shell *shell, GString *out, GError **error)
{
  g_autoptr (Review) review = shell_review (shell, error);
  Place place = { .game = (int) shell->match.game, .action = (int) shell->match.action };

  if (review)
    position_page_append (out, review, place, shell_position (shell), hint_current (shell)->advice);
  return review != NULL;
}

gboolean
page_of_extent (Shell *shell, Extent extent, GString *out, GError **error)
{
  if (extent == EXTENT_POSITION)
    return append_position (shell, out, error);
  if (!shell_engine (shell, error))
    return FALSE;
  g_autoptr (Record) game = extent == EXTENT_GAME ? match_copy_game (&shell->match) : NULL;

  append_record (shell, game ? game : shell_record (shell), out);
  return TRUE;
}

void
page_picture (const Shell *shell, GString *out)
{
  const BoardView view = { .names = { shell_player_name (shell, 0), shell_player_name (shell, 1) },
                           .bottom = 1,
                           .clockwise = shell->settings.clockwise };

  board_svg_append (out, shell_position (shell), &view);
}
