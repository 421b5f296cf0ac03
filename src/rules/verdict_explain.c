#include "base/text.h"
#include "rules/movegen.h"
#include "rules/verdict.h"

static char *
explain_no_checker (const Board *board, const char *step, int point)
{
  if (point == BAR)
    return g_strdup_printf ("%s enters a checker, but %s is on the bar", step,
                            board->mover.on[BAR] ? "no other" : "none");
  if (board->mover.on[point] > 0)
    return g_strdup_printf ("%s starts on the %d point, but no checker is left there", step, point);
  return g_strdup_printf ("%s starts on the %d point, but the player has no checker there", step,
                          point);
}

static char *
explain_distance (const Verdict *verdict, Dice dice, const WrittenPlay *written, const char *text)
{
  if (verdict->culprit < 0 && dice.high == dice.low)
    return g_strdup_printf ("%s needs more than the four %ds that a double gives", text, dice.high);
  if (verdict->culprit < 0)
    return g_strdup_printf ("%s cannot be played with one %d and one %d", text, dice.high,
                            dice.low);

  WrittenStep step = written->steps[verdict->culprit];
  int pips = step.from - step.to;

  return g_strdup_printf ("%s moves %d pip%s, which a roll of %d%d cannot do", text, pips,
                          text_plural (pips), dice.high, dice.low);
}

static char *
explain_blocked (const Board *board, Dice dice, WrittenStep step, const char *text, int point)
{
  int holders = board->other.on[point_opposite (point)];
  int other_stop = step.from - (dice.high + dice.low - (step.from - point));

  if (point == step.to)
    return g_strdup_printf ("%s lands on the %d point, which the opponent holds with %d checkers",
                            text, point, holders);
  if (dice.high != dice.low && other_stop > OFF && board->other.on[point_opposite (other_stop)] > 1)
    return g_strdup_printf ("%s must stop on the %d or the %d point, and the opponent holds both",
                            text, MAX (point, other_stop), MIN (point, other_stop));
  return g_strdup_printf ("%s must stop on the %d point, which the opponent holds with %d checkers",
                          text, point, holders);
}

static char *
explain_unused (const Board *board, Dice dice, const WrittenPlay *written, const char *text)
{
  PlayList list;

  movegen_list (board, dice, &list);

  const Play *example = &list.plays[list.count - 1];
  const char *such_as = list.count > 1 ? "for example" : "with";

  if (written->length == 0)
    return g_strdup_printf ("no checker moves, but the roll can be played, %s %s", such_as,
                            notation_write (example).text);
  if (dice.high != dice.low)
    return g_strdup_printf ("%s plays only one die, but both can be played, %s %s", text, such_as,
                            notation_write (example).text);
  return g_strdup_printf ("%s stops short: %d of the four %ds can be played, %s %s", text,
                          example->length, dice.high, such_as, notation_write (example).text);
}

char *
verdict_explain (const Verdict *verdict, const Board *board, Dice dice, const WrittenPlay *written)
{
  WrittenPlay blamed
      = verdict->culprit < 0 ? *written : (WrittenPlay){ { written->steps[verdict->culprit] }, 1 };
  PlayText steps = notation_write_steps (&blamed, false);
  const char *text = steps.text;

  switch (verdict->rule)
    {
    case RULE_BACKWARDS:
      return g_strdup_printf ("%s moves backwards; checkers go from higher points to lower", text);
    case RULE_NO_CHECKER:
      return explain_no_checker (board, text, verdict->point);
    case RULE_WRONG_DISTANCE:
      return explain_distance (verdict, dice, written, text);
    case RULE_BLOCKED:
      return explain_blocked (board, dice, blamed.steps[0], text, verdict->point);
    case RULE_BAR_FIRST:
      return g_strdup_printf ("%s moves on while a checker is on the bar, which must enter first",
                              text);
    case RULE_DICE_UNUSED:
      return explain_unused (board, dice, written, text);
    case RULE_LARGER_DIE:
      return g_strdup_printf (
          "%s plays the %d, but only one die can be played and it must be the %d", text, dice.low,
          dice.high);
    case RULE_BEAR_OFF_EARLY:
      return g_strdup_printf ("%s bears off while a checker on the %d point is not yet home", text,
                              verdict->point);
    case RULE_BEAR_OFF_HIGHER:
      return g_strdup_printf (
          "%s bears off with a larger die while a checker is still on the %d point", text,
          verdict->point);
    default:
      return g_strdup ("the play is legal");
    }
}
