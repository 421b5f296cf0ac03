#include "record/action.h"

#include <math.h>

Action
action_of_play (int side, Dice dice, const Play *play)
{
  Action action = { .kind = ACTION_PLAY, .side = side, .dice = dice };

  action.steps = notation_of_play (play);
  return action;
}

Action
action_copy (const Action *action)
{
  Action copy = *action;

  copy.comment = g_strdup (action->comment);
  if (action->board)
    copy.board = g_memdup2 (action->board, sizeof *action->board);
  if (action->analysis)
    {
      copy.analysis = g_memdup2 (action->analysis, sizeof *action->analysis);
      copy.analysis->plays = g_array_copy (action->analysis->plays);
      copy.analysis->verbatim_cube.text = g_strdup (action->analysis->verbatim_cube.text);
      if (copy.analysis->verbatim_plays)
        g_array_ref (copy.analysis->verbatim_plays);
    }
  return copy;
}

void
action_clear (Action *action)
{
  g_clear_pointer (&action->board, g_free);
  g_clear_pointer (&action->comment, g_free);
  action_drop_analysis (action);
}

void
action_set_board (Action *action, const Board *board)
{
  if (!action->board)
    action->board = g_new (Board, 1);
  *action->board = *board;
}

StoredAnalysis *
action_ensure_analysis (Action *action)
{
  if (!action->analysis)
    {
      action->analysis = g_new (StoredAnalysis, 1);
      *action->analysis = (StoredAnalysis){
        .plays = g_array_new (FALSE, TRUE, sizeof (RankedPlay)),
        .luck = NAN,
        .play_loss = NAN,
        .cube_loss = NAN,
      };
    }
  return action->analysis;
}

void
action_drop_analysis (Action *action)
{
  if (!action->analysis)
    return;
  g_array_unref (action->analysis->plays);
  g_clear_pointer (&action->analysis->verbatim_plays, g_array_unref);
  g_free (action->analysis->verbatim_cube.text);
  g_clear_pointer (&action->analysis, g_free);
}
