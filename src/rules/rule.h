/* The rules that can be broken. */
#pragma once

typedef enum
{
  RULE_NONE,

  RULE_OPENING_DOUBLE,
  RULE_BACKWARDS,
  RULE_NO_CHECKER,
  RULE_WRONG_DISTANCE,
  RULE_BLOCKED,
  RULE_BAR_FIRST,
  RULE_DICE_UNUSED,
  RULE_LARGER_DIE,
  RULE_BEAR_OFF_EARLY,
  RULE_BEAR_OFF_HIGHER,

  RULE_TURN_ORDER,
  RULE_CUBE_OWNER,
  RULE_CUBE_VALUE,
  RULE_CUBE_RESPONSE,
  RULE_CRAWFORD,
  RULE_RESULT,
  RULE_SCORE,
  RULE_AFTER_END,
  RULE_SYNTAX,
} Rule;

/* As in "larger-die". Scripts rely on these names. */
const char *rule_name (Rule rule);
