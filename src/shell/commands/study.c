#include "shell/commands/study.h"

#include "report/study_report.h"
#include "shell/hint.h"
#include "shell/require.h"
#include "study/naming.h"

/* What each of these commands starts from. */
typedef struct
{
  Analyser *analyser;
  Position position;
  SearchPair search;
  AdviceStyle style;
} Enquiry;

static bool
call_roll_alone (Call *call, Dice *dice)
{
  Call ahead = *call;

  if (!notation_parse_dice (call_text (&ahead), dice, NULL))
    return false;
  *call = ahead;
  return true;
}

/* CALL may start with a roll, which stands in for the dice on the board. */
static gboolean
enquiry_start (Enquiry *enquiry, Shell *shell, Call *call, GError **error)
{
  Position *position = &enquiry->position;
  Dice dice;

  *enquiry = (Enquiry){
    .analyser = require_analyser (shell, error),
    .position = *shell_position (shell),
    .style = { .colour = shell->colour, .width = terminal_width (stdout) },
  };
  if (call && (call_roll (call, &dice) || call_roll_alone (call, &dice)))
    {
      position_set_turn (position, position->turn);
      position->dice = dice;
    }
  return enquiry->analyser && shell_hint_search (shell, &enquiry->search, error);
}

/* TEXT, or if that is "=N" the play that it stands for, written out. */
static char *
spell_out (Shell *shell, const Position *position, const char *text, GError **error)
{
  Play play;

  if (*text != '=')
    return g_strdup (text);
  if (position_equal (position, shell_position (shell))
          ? hint_play (shell, text, &play, error)
          : hint_play_among (NULL, text, &play, error))
    return g_strdup (notation_write (&play).text);
  return NULL;
}

static gboolean
take_plays (Shell *shell, Call *call, const Position *position, GArray *named, GError **error)
{
  g_auto (GStrv) texts = g_regex_split_simple ("\\s+(?:or|vs\\.?)\\s+", call_text (call), 0, 0);

  for (char **text = texts; *text; text++)
    {
      g_autofree char *written = spell_out (shell, position, *text, error);
      Play play;

      if (!written || !naming_play (position, written, &play, error))
        return FALSE;
      g_array_append_val (named, play);
    }
  return TRUE;
}

static gboolean
take_depth (Call *call, Enquiry *enquiry, GError **error)
{
  int depth = 0;

  if (!call_int (call, 1, MAX_PLIES + 1, &depth, error))
    return FALSE;
  enquiry->search = search_pair_for_plies (depth - 1);
  return TRUE;
}

gboolean
cmd_rolls (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (Play));
  bool by_depth = call->command->variant;
  Enquiry enquiry;
  RollStudy study;

  if (!enquiry_start (&enquiry, shell, by_depth ? NULL : call, error))
    return FALSE;
  if (call_has_more (call)
      && !(by_depth ? take_depth (call, &enquiry, error)
                    : take_plays (shell, call, &enquiry.position, named, error)))
    return FALSE;
  if (!roll_study_make (enquiry.analyser, &enquiry.position, &enquiry.search,
                        (const Play *) named->data, (int) named->len, &study, error))
    return FALSE;
  roll_study_append (text, &study, &enquiry.style);
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_scores (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int most_away = USUAL_MOST_AWAY;
  Enquiry enquiry;

  if (!enquiry_start (&enquiry, shell, NULL, error)
      || (call_has_more (call) && !call_int (call, 1, MOST_AWAY, &most_away, error)))
    return FALSE;

  g_autoptr (ScoreStudy) study = score_study_new (enquiry.analyser, &enquiry.position,
                                                  &enquiry.search, most_away, NULL, NULL, error);

  if (!study)
    return FALSE;
  score_study_append (text, study, &enquiry.style);
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_race (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Enquiry enquiry;
  RaceStudy study;

  if (!call_end (call, error) || !enquiry_start (&enquiry, shell, NULL, error)
      || !race_study_make (enquiry.analyser, &enquiry.position, &enquiry.search, &study, error))
    return FALSE;
  race_study_append (text, &study, &enquiry.style);
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_explain (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Enquiry enquiry;

  if (!enquiry_start (&enquiry, shell, call, error))
    return FALSE;

  g_autofree char *choice = spell_out (shell, &enquiry.position, call_text (call), error);
  g_autoptr (Explanation) explanation = choice
                                            ? explanation_new (enquiry.analyser, &enquiry.position,
                                                               &enquiry.search, choice, NULL, error)
                                            : NULL;

  if (!explanation)
    return FALSE;
  explanation_append (text, explanation, &enquiry.style);
  console_write (shell, text);
  return TRUE;
}
