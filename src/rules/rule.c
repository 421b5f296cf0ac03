#include "rules/rule.h"

const char *
rule_name (Rule rule)
{
  static const char *const NAMES[] = {
    [RULE_NONE] = "none",
    [RULE_OPENING_DOUBLE] = "opening-double",
    [RULE_BACKWARDS] = "backwards",
    [RULE_NO_CHECKER] = "no-checker",
    [RULE_WRONG_DISTANCE] = "wrong-distance",
    [RULE_BLOCKED] = "blocked",
    [RULE_BAR_FIRST] = "bar-first",
    [RULE_DICE_UNUSED] = "dice-unused",
    [RULE_LARGER_DIE] = "larger-die",
    [RULE_BEAR_OFF_EARLY] = "bear-off-early",
    [RULE_BEAR_OFF_HIGHER] = "bear-off-higher",
    [RULE_TURN_ORDER] = "turn-order",
    [RULE_CUBE_OWNER] = "cube-owner",
    [RULE_CUBE_VALUE] = "cube-value",
    [RULE_CUBE_RESPONSE] = "cube-response",
    [RULE_CRAWFORD] = "crawford",
    [RULE_RESULT] = "result",
    [RULE_SCORE] = "score",
    [RULE_AFTER_END] = "after-end",
    [RULE_SYNTAX] = "syntax",
  };

  return NAMES[rule];
}
