#include "shell/rollout.h"

#include <math.h>

#include "analysis/assess.h"
#include "base/progress.h"
#include "shell/hint.h"
#include "shell/require.h"

Position
rollout_before_roll (Position position)
{
  position_set_turn (&position, position.turn);
  return position;
}

static bool
same_decision (const Position *a, const Position *b)
{
  return board_equal (&a->board, &b->board) && a->turn == b->turn && a->dice.high == b->dice.high
         && a->dice.low == b->dice.low && a->stakes.cube == b->stakes.cube
         && a->stakes.cube_owner == b->stakes.cube_owner;
}

bool
rollout_same_play (const Position *position, const Play *a, const Play *b)
{
  Board after_a = board_after (&position->board, a);
  Board after_b = board_after (&position->board, b);

  return board_equal (&after_a, &after_b);
}

gboolean
rollout_position_of_play (Shell *shell, Position *position, GError **error)
{
  const Action *next = hint_recorded_action (shell);

  *position = *shell_position (shell);
  if (next && next->kind == ACTION_PLAY)
    position->dice = next->dice;
  return require_game_in_progress (shell, error)
         && (position->dice.high
             || objection (error, "There are no plays to roll out before the dice are rolled."));
}

gboolean
rollout_position_of_cube (Shell *shell, Position *position, GError **error)
{
  const Action *next = hint_recorded_action (shell);

  *position = rollout_before_roll (*shell_position (shell));
  if (shell_position (shell)->dice.high && !(next && next->kind == ACTION_PLAY))
    return objection (error, "The dice have been rolled; `clear turn' takes them back.");
  return require_game_in_progress (shell, error);
}

bool
rollout_mark_is_at (const RolloutMark *mark, guint game, const Position *position)
{
  return mark->game == game && same_decision (&mark->position, position);
}

void
rollout_unmark (Shell *shell, const Position *position, const Play *play)
{
  for (guint i = shell->rollout_marks->len; i-- > 0;)
    {
      const RolloutMark *mark = rollout_mark_at (shell, i);

      if (rollout_mark_is_at (mark, shell->match.game, position)
          && (!play || rollout_same_play (position, &mark->play, play)))
        g_array_remove_index (shell->rollout_marks, i);
    }
}

void
rollout_mark (Shell *shell, const Position *position, const Play *play)
{
  RolloutMark mark = { .game = shell->match.game, .position = *position };

  if (play)
    mark.play = *play;
  rollout_unmark (shell, position, play);
  g_array_append_val (shell->rollout_marks, mark);
}

void
rollout_forget_marks (Shell *shell, guint first)
{
  for (guint i = shell->rollout_marks->len; i-- > 0;)
    if (rollout_mark_at (shell, i)->game >= first)
      g_array_remove_index (shell->rollout_marks, i);
}

Position
rollout_mark_position (Shell *shell, const RolloutMark *mark)
{
  Position position = mark->position;

  position.stakes = replay_game (match_replay (&shell->match), mark->game)->stakes;
  position.stakes.cube = mark->position.stakes.cube;
  position.stakes.cube_owner = mark->position.stakes.cube_owner;
  return position;
}

/* The plays that were not rolled out follow, with the figures that they had. */
static gboolean
keep_plays (Shell *shell, Action *action, const Turn *turn, const GArray *rolled, GError **error)
{
  SearchPair search = search_pair_for_plies (shell->settings.analysis.search.play.plies);
  g_autoptr (GArray) others
      = action->analysis && action->analysis->plays->len > 0
            ? g_array_copy (action->analysis->plays)
            : analyser_plays (shell->analyser, &turn->before, &search, &turn->after, error);

  if (!others)
    return FALSE;
  for (guint i = 0; i < rolled->len; i++)
    for (guint j = others->len; j-- > 0;)
      if (rollout_same_play (&turn->before, &g_array_index (rolled, RankedPlay, i).play,
                             &g_array_index (others, RankedPlay, j).play))
        g_array_remove_index (others, j);

  StoredAnalysis *stored = action_ensure_analysis (action);

  g_array_set_size (stored->plays, 0);
  g_array_append_vals (stored->plays, rolled->data, rolled->len);
  g_array_append_vals (stored->plays, others->data, others->len);
  search_sort_plays ((RankedPlay *) stored->plays->data, (int) stored->plays->len);
  stored->play_loss = NAN;
  return TRUE;
}

static bool
takes_advice (const ReplayedGame *game, guint index, const Advice *advice)
{
  const Turn *turn = &g_array_index (game->turns, Turn, index);
  Position position = advice->plays ? turn->before : rollout_before_roll (turn->before);

  if (!same_decision (&position, &advice->position))
    return false;
  if (advice->plays)
    return turn->kind == ACTION_PLAY && turn->status == TURN_LEGAL && advice->plays->len > 0;
  return turn_has_cube_decision (turn) || turn_answered_double (game, (int) index) != NO_ACTION;
}

static void
mark_skill_again (Shell *shell, guint game, guint index, bool of_play)
{
  g_autoptr (Review) review = shell_review (shell, NULL);
  Action *action = game_action (record_game (shell->match.record, game), index);

  for (DecisionKind kind = DECISION_PLAY; kind <= DECISION_TAKE; kind++)
    {
      const Decision *decision = review_find (review, (int) game, (int) index, kind);

      if (decision && of_play == (kind == DECISION_PLAY))
        *(of_play ? &action->play_mark : &action->cube_mark) = decision->skill;
    }
}

static gboolean
keep_advice (Shell *shell, guint game, const Advice *advice, GError **error)
{
  const Game *written = record_game (shell->match.record, game);

  for (guint i = 0; i < written->actions->len; i++)
    {
      const Replay *replay = match_replay (&shell->match);
      bool first = !record_is_analysed (shell->match.record);
      Action *action = game_action (written, i);

      if (!takes_advice (replay_game (replay, game), i, advice))
        continue;
      if (!advice->plays)
        {
          StoredAnalysis *stored = action_ensure_analysis (action);

          stored->cube = advice->cube.cube;
          stored->has_cube = true;
          stored->cube_loss = NAN;
        }
      else if (!keep_plays (shell, action, replay_turn (replay, game, i), advice->plays, error))
        return FALSE;
      shell->analysed_here |= first;
      mark_skill_again (shell, game, i, advice->plays != NULL);
      match_note_analysis (&shell->match, game);
    }
  return TRUE;
}

static void
show_progress (int done, int total, void *progress)
{
  progress_update (progress, done, total);
}

static GArray *
marked_plays (const Shell *shell, guint game, const Position *position)
{
  GArray *marked = g_array_new (FALSE, FALSE, sizeof (Play));

  for (guint i = 0; i < shell->rollout_marks->len; i++)
    if (rollout_mark_is_at (rollout_mark_at (shell, i), game, position))
      g_array_append_val (marked, rollout_mark_at (shell, i)->play);
  return marked;
}

static Advice *
roll_out (Shell *shell, const Position *position, const GArray *plays, RolloutSettings settings,
          GError **error)
{
  g_autoptr (Progress) progress = progress_new (stderr, "trials");
  SearchSettings search = search_options_without_rollouts (shell_hint_options (shell)).play;

  /* It only chooses the plays. */
  search.second_look = false;
  settings.progress = show_progress;
  settings.progress_data = progress;
  return analyser_roll_out (shell->analyser, position,
                            &(Candidates){ (const Play *) plays->data, (int) plays->len,
                                           plays->len ? 0 : USUAL_CANDIDATES, search },
                            &settings, error);
}

gboolean
rollout_run (Shell *shell, guint game, const Position *position, const GArray *named, bool keep,
             GError **error)
{
  RolloutSettings settings = rollout_options_settings (&shell->settings.rollout);
  Position on_board = *shell_position (shell);

  if (!rollout_options_check (&shell->settings.rollout, error) || !shell_analyser (shell, error))
    return FALSE;
  /* A cube decision cannot be judged without the cube. */
  settings.cubeful |= keep && !position->dice.high;

  g_autoptr (GArray) marked = marked_plays (shell, game, position);
  g_autoptr (Advice) advice
      = roll_out (shell, position, named && named->len ? named : marked, settings, error);

  if (!advice)
    return FALSE;
  console_say (shell, "Rollout done. Printing final results.");
  if (!hint_show_rollout (shell, advice, &settings, error))
    return FALSE;
  if (keep && !advice->cubeful)
    console_say (shell, "A cubeless rollout is not kept in the match's analysis.");
  else if (keep && !keep_advice (shell, game, advice, error))
    return FALSE;
  if (same_decision (position, &on_board) && game == shell->match.game)
    {
      Hint *hint = hint_current (shell);

      advice_free (hint->advice);
      hint->advice = g_steal_pointer (&advice);
      hint->advice->position.doubled = on_board.doubled;
      hint->rolled_out = true;
      hint->rollout = settings;
    }
  return TRUE;
}
