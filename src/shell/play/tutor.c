#include "shell/play/tutor.h"

#include <math.h>

#include "analysis/assess.h"
#include "base/terminal.h"
#include "base/text.h"
#include "report/text/decision.h"
#include "shell/require.h"
#include "study/reasons.h"

/* A mistake that is about to be made. */
typedef struct
{
  const char *subject;
  const char *better;
  double loss;
  const RankedPlay *best, *played; /* of a play */
  const CubeValuation *cube;       /* or of a cube decision */
} TutorWarning;

static void
explain (Shell *shell, const TutorWarning *warning)
{
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  g_autoptr (Reasons) reasons
      = warning->cube
            ? reasons_for_cube (shell->analyser, shell_position (shell), warning->cube, names)
            : reasons_for_play (shell->analyser, shell_position (shell), warning->best,
                                warning->played, names);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; reasons && i < reasons->count; i++)
    {
      g_autofree char *safe = text_safe (reasons->each[i].text);

      text_append_wrapped (g_string_append (text, "  "), safe, 2, terminal_width (stdout));
    }
  console_write (shell, text);
}

/* Gives 'y' to go ahead, 'n' to think again, or 'b' for the best play. */
static char
warn (Shell *shell, const TutorWarning *warning)
{
  SkillMark skill = skill_of_loss (&shell->settings.analysis.thresholds, warning->loss);
  bool explains = shell->settings.tutor.explain;
  /* Whoever can still think again is left to find the answer, unless he asks for it. */
  bool tells = explains || !shell->terminal;
  char answer;

  if ((int) skill < MARK_DOUBTFUL + shell->settings.tutor.skill)
    return 'y';
  console_say (shell, "Tutor: %s is %s; it loses %.3f.%s%s%s", warning->subject,
               skill_label (skill), warning->loss, tells ? " Best is " : "",
               tells ? warning->better : "", tells ? "." : "");
  if (explains)
    explain (shell, warning);
  if (console_can_ask (shell) && (!explains || warning->best))
    console_say (shell, "Answer %s%s%s.", explains ? "" : "? to see what is best and why",
                 !explains && warning->best ? ", or " : "",
                 warning->best ? "b to make the best play" : "");
  while ((answer = console_ask (shell, "Are you sure?", warning->best ? "?b" : "?")) == '?')
    {
      console_say (shell, "Best is %s.", warning->better);
      explain (shell, warning);
    }
  return answer;
}

static const RankedPlay *
find_ranked (const GArray *plays, const Board *board, const Board *after)
{
  for (guint i = 0; i < plays->len; i++)
    {
      const RankedPlay *ranked = &g_array_index (plays, RankedPlay, i);
      Board reached = board_after (board, &ranked->play);

      if (board_equal (&reached, after))
        return ranked;
    }
  return NULL;
}

/* A position that cannot be searched gets no advice, and is played all the same. */
static Analyser *
tutors_analyser (Shell *shell, bool wanted)
{
  return shell->settings.tutor.on && wanted ? require_analyser (shell, NULL) : NULL;
}

gboolean
tutor_check_play (Shell *shell, Play *play, GError **error)
{
  const Position *position = shell_position (shell);
  Analyser *analyser = tutors_analyser (shell, shell->settings.tutor.plays);

  if (!analyser)
    return TRUE;

  SearchPair search;
  Board after = board_after (&position->board, play);
  Turn turn = { .kind = ACTION_PLAY,
                .side = position->turn,
                .before = *position,
                .play = *play,
                .after = after,
                .has_after = true };
  g_autoptr (GArray) plays = shell_hint_search (shell, &search, error)
                                 ? analyser_plays (analyser, position, &search, &after, error)
                                 : NULL;
  Decision decision = { .position = *position };

  if (!plays)
    return FALSE;

  const RankedPlay *played = find_ranked (plays, &position->board, &after);
  if (!played
      || !assess_play (&decision, &turn, &(StoredAnalysis){ .plays = plays, .play_loss = NAN }))
    return TRUE;

  PlayText subject = notation_write (play), better = notation_write (&decision.best);
  char answer = warn (shell, &(TutorWarning){ subject.text, better.text, decision.loss.emg,
                                              .best = &g_array_index (plays, RankedPlay, 0),
                                              .played = played });
  if (answer == 'b')
    *play = decision.best;
  return answer != 'n' || objection (error, CANCELLED);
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

  SearchPair search;
  StoredAnalysis analysis = { .has_cube = true, .cube_loss = NAN };

  if (!shell_hint_search (shell, &search, error)
      || !analyser_cube (analyser, &decision.position, &search, &analysis.cube, error))
    return FALSE;
  if (!analysis.cube.available)
    return TRUE;
  assess_cube (&decision, chosen, &analysis);
  return warn (shell, &(TutorWarning){ deeds[chosen], deeds[decision.best_choice],
                                       decision.loss.emg, .cube = &analysis.cube })
             == 'y'
         || objection (error, CANCELLED);
}
