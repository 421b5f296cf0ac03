#include "analysis/decision.h"

#include <math.h>

Thresholds
thresholds_default (void)
{
  return (Thresholds){ .doubtful = 0.03F,
                       .bad = 0.06F,
                       .very_bad = 0.12F,
                       .lucky = 0.3F,
                       .very_lucky = 0.6F,
                       .unlucky = 0.3F,
                       .very_unlucky = 0.6F };
}

SkillMark
skill_of_loss (const Thresholds *thresholds, double loss)
{
  if (loss > thresholds->very_bad)
    return MARK_VERY_BAD;
  if (loss > thresholds->bad)
    return MARK_BAD;
  return loss > thresholds->doubtful ? MARK_DOUBTFUL : MARK_NONE;
}

LuckMark
luck_mark_of (const Thresholds *thresholds, double luck)
{
  if (luck > thresholds->very_lucky)
    return MARK_VERY_LUCKY;
  if (luck > thresholds->lucky)
    return MARK_LUCKY;
  if (luck < -thresholds->very_unlucky)
    return MARK_VERY_UNLUCKY;
  return luck < -thresholds->unlucky ? MARK_UNLUCKY : MARK_NO_LUCK;
}

int
decision_trials (const Decision *decision)
{
  if (decision->kind != DECISION_PLAY)
    return decision->cube.value.trials;
  if (decision->played_rank < 0)
    return 0;
  return MIN (decision->candidates[0].value.trials,
              decision->candidates[decision->played_rank].value.trials);
}

/* But for a pass and no double, each choice's equity is a multiple of the double and take. */
float
decision_choice_error (const Decision *decision, CubeChoice choice)
{
  const CubeValuation *cube = &decision->cube;

  if (cube->value.trials == 0 || choice == CHOICE_PASS || choice >= CUBE_CHOICES
      || (choice == CHOICE_DOUBLE && !cube_should_take (cube)))
    return 0;
  if (choice == CHOICE_NO_DOUBLE)
    return cube->no_double_error;
  return cube->double_take == 0 ? cube->double_take_error
                                : cube->double_take_error
                                      * fabsf (decision->choice_equity[choice] / cube->double_take);
}

double
decision_loss_error (const Decision *decision)
{
  if (decision_trials (decision) == 0)
    return NAN;
  if (decision->kind == DECISION_PLAY)
    return decision->played_rank == 0
               ? 0
               : hypotf (decision->candidates[0].value.error,
                         decision->candidates[decision->played_rank].value.error);
  return decision->chosen == decision->best_choice
             ? 0
             : hypotf (decision_choice_error (decision, decision->chosen),
                       decision_choice_error (decision, decision->best_choice));
}

const char *
decision_kind_name (DecisionKind kind)
{
  static const char *const names[] = { "play", "double", "take", "beaver", "resign", "accept" };

  return names[kind];
}

const char *
cube_choice_name (CubeChoice choice)
{
  static const char *const names[ALL_CHOICES] = { "no-double", "double", "take",
                                                  "pass",      "beaver", "resign",
                                                  "play-on",   "accept", "reject" };

  return names[choice];
}

const char *
decision_choice_name (DecisionKind kind, CubeChoice choice)
{
  return kind == DECISION_BEAVER && choice == CHOICE_BEAVER ? "raccoon" : cube_choice_name (choice);
}

static const struct
{
  const char *name;
  const char *label;
} CUBE_ERROR_WORDS[CUBE_ERRORS] = {
  [CUBE_ERROR_MISSED_DOUBLE] = { "missed-double", "missed double" },
  [CUBE_ERROR_MISSED_CASH] = { "missed-cash", "missed cash" },
  [CUBE_ERROR_EARLY_DOUBLE] = { "early-double", "early double" },
  [CUBE_ERROR_TOO_GOOD] = { "too-good", "too good to double" },
  [CUBE_ERROR_WRONG_TAKE] = { "wrong-take", "wrong take" },
  [CUBE_ERROR_WRONG_PASS] = { "wrong-pass", "wrong pass" },
  [CUBE_ERROR_MISSED_BEAVER] = { "missed-beaver", "missed beaver" },
  [CUBE_ERROR_WRONG_BEAVER] = { "wrong-beaver", "wrong beaver" },
};

const char *
cube_error_name (CubeError error)
{
  return error == CUBE_ERROR_NONE ? NULL : CUBE_ERROR_WORDS[error].name;
}

const char *
cube_error_label (CubeError error)
{
  return error == CUBE_ERROR_NONE ? NULL : CUBE_ERROR_WORDS[error].label;
}

const char *
skill_name (SkillMark skill)
{
  static const char *const names[] = { "ok", "doubtful", "bad", "very-bad" };

  return names[skill];
}

const char *
luck_mark_name (LuckMark mark)
{
  static const char *const names[] = { "very-unlucky", "unlucky", "none", "lucky", "very-lucky" };

  return names[mark - MARK_VERY_UNLUCKY];
}

static PlayText
choice_text (DecisionKind kind, const Play *play, CubeChoice choice)
{
  PlayText text;

  if (kind == DECISION_PLAY)
    return notation_write (play);
  g_strlcpy (text.text, decision_choice_name (kind, choice), sizeof text.text);
  return text;
}

PlayText
decision_played_text (const Decision *decision)
{
  return choice_text (decision->kind, &decision->played, decision->chosen);
}

PlayText
decision_best_text (const Decision *decision)
{
  return choice_text (decision->kind, &decision->best, decision->best_choice);
}

bool
decision_kind_parse (const char *name, DecisionKind *kind)
{
  for (DecisionKind each = DECISION_PLAY; each <= DECISION_ACCEPT; each++)
    if (g_str_equal (name, decision_kind_name (each)))
      {
        *kind = each;
        return true;
      }
  return false;
}

CubeError
cube_error_named (const char *name)
{
  for (CubeError error = 0; *name && error < CUBE_ERRORS; error++)
    if (g_str_equal (name, cube_error_name (error)))
      return error;
  return CUBE_ERROR_NONE;
}

SkillMark
skill_named (const char *name)
{
  SkillMark skill = MARK_VERY_BAD;

  while (skill > MARK_NONE && !g_str_equal (name, skill_name (skill)))
    skill--;
  return skill;
}
