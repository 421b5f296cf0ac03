#include "shell/play/tutor.h"

#include <math.h>

#include "analysis/assess.h"
#include "report/text/decision.h"
#include "shell/require.h"

static gboolean
warn (Shell *shell, const char *subject, double loss, const char *better, GError **error)
{
  SkillMark skill = skill_of_loss (&shell->settings.analysis.thresholds, loss);

  if ((int) skill < MARK_DOUBTFUL + shell->settings.tutor.skill)
    return TRUE;
  /* Whoever can still think again is left to find the answer, or to ask for a hint. */
  if (shell->terminal)
    console_say (shell, "Tutor: %s is %s; it loses %.3f.", subject, skill_label (skill), loss);
  else
    console_say (shell, "Tutor: %s is %s; it loses %.3f. Best is %s.", subject, skill_label (skill),
                 loss, better);
  return console_confirm (shell, "Are you sure?", error);
}

/* A position that cannot be searched gets no advice, and is played all the same. */
static Analyser *
tutors_analyser (Shell *shell, bool wanted)
{
  return shell->settings.tutor.on && wanted ? require_analyser (shell, NULL) : NULL;
}

gboolean
tutor_check_play (Shell *shell, const Play *play, GError **error)
{
  const Position *position = shell_position (shell);
  Analyser *analyser = tutors_analyser (shell, shell->settings.tutor.plays);

  if (!analyser)
    return TRUE;

  SearchPair search = shell_hint_search (shell);
  Board after = board_after (&position->board, play);
  Turn turn = { .kind = ACTION_PLAY,
                .side = position->turn,
                .before = *position,
                .play = *play,
                .after = after,
                .has_after = true };
  g_autoptr (GArray) plays = analyser_plays (analyser, position, &search, &after, error);
  Decision decision = { .position = *position };

  if (!plays)
    return FALSE;
  if (!assess_play (&decision, &turn, &(StoredAnalysis){ .plays = plays, .play_loss = NAN }))
    return TRUE;
  return warn (shell, notation_write (play).text, decision.loss.emg,
               notation_write (&decision.best).text, error);
}

gboolean
tutor_check_cube (Shell *shell, CubeChoice chosen, GError **error)
{
  static const char *const deeds[CUBE_CHOICES]
      = { "not doubling", "doubling", "taking", "passing", "beavering" };
  Decision decision = { .position = *shell_position (shell) };
  Analyser *analyser = tutors_analyser (shell, shell->settings.tutor.cube
                                                   && shell->match.beaver_answerer == NO_SIDE);

  if (!analyser)
    return TRUE;

  SearchPair search = shell_hint_search (shell);
  StoredAnalysis analysis = { .has_cube = true, .cube_loss = NAN };

  if (!analyser_cube (analyser, &decision.position, &search, &analysis.cube, error))
    return FALSE;
  if (!analysis.cube.available)
    return TRUE;
  assess_cube (&decision, chosen, &analysis);
  return warn (shell, deeds[chosen], decision.loss.emg, deeds[decision.best_choice], error);
}
