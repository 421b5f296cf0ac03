/* Rules and repairs in a player's words. */
#include "report/check.h"

#include <string.h>

#include "rules/rule.h"

static const char *const RULE_TEXTS[] = {
  [RULE_OPENING_DOUBLE]
  = "Each player throws one die to start, and equal numbers are thrown again.",
  [RULE_BACKWARDS] = "Checkers move only towards home, from higher points to lower.",
  [RULE_NO_CHECKER] = "A step must start on a point where the player has a checker.",
  [RULE_WRONG_DISTANCE] = "Each die moves a checker by its own number, and a double four times.",
  [RULE_BLOCKED]
  = "A point with two or more opposing checkers is closed, even as a stop on the way.",
  [RULE_BAR_FIRST] = "A checker on the bar must enter before any other may move.",
  [RULE_DICE_UNUSED] = "As many dice as can be played must be played.",
  [RULE_LARGER_DIE] = "If either die can be played but not both, the larger must be.",
  [RULE_BEAR_OFF_EARLY] = "No checker may be borne off until all are in the home board.",
  [RULE_BEAR_OFF_HIGHER]
  = "A die larger than needed bears off only from the highest occupied point.",
  [RULE_TURN_ORDER] = "The players take turns.",
  [RULE_CUBE_OWNER] = "A player may double before rolling, if the cube is theirs or in the middle.",
  [RULE_CUBE_VALUE] = "Each double turns the cube to twice its value; beavers are for money play.",
  [RULE_CUBE_RESPONSE] = "The other player answers a double with a take, a pass or a beaver.",
  [RULE_CRAWFORD] = "Nobody may double in the game after a player first needs just one point.",
  [RULE_RESULT]
  = "A game is worth the cube, twice that for a gammon and three times for a backgammon.",
  [RULE_SCORE] = "Each game starts at the score that the last one left.",
  [RULE_AFTER_END] = "Nothing is played once a game or the match has ended.",
  [RULE_SYNTAX]
  = "A cell holds a roll and its play, as in \"31: 8/5 6/5\", a cube action or a result.",
};

const char *
finding_rule_text (const Finding *finding)
{
  for (size_t rule = RULE_NONE + 1; rule < G_N_ELEMENTS (RULE_TEXTS); rule++)
    if (strcmp (finding->rule, rule_name ((Rule) rule)) == 0)
      return RULE_TEXTS[rule];
  return NULL;
}

const Position *
finding_position (const Replay *replay, const Finding *finding)
{
  const ReplayedGame *game = replay_game (replay, (guint) finding->game);

  if (finding->action == NO_ACTION)
    return game->ending == ENDING_BORNE_OFF && strcmp (finding->rule, rule_name (RULE_RESULT)) == 0
               ? &game->last
               : NULL;

  const Turn *turn = replay_turn (replay, (guint) finding->game, (guint) finding->action);

  return turn->status == TURN_LEGAL || turn->status == TURN_ILLEGAL ? &turn->before : NULL;
}

char *
repair_sentence (const Check *check, const Repair *repair, const Finding *finding)
{
  GString *text = g_string_new (NULL);

  if (!*repair->now.text && !*repair->was.text)
    g_string_append (text, "with no checker moved");
  else if (!*repair->now.text)
    g_string_append_printf (text, "without %s", repair->was.text);
  else if (!*repair->was.text)
    g_string_append_printf (text, "with %s added", repair->now.text);
  else
    g_string_append_printf (text, "with %s for %s", repair->now.text, repair->was.text);

  if (repair->game != finding->game)
    g_string_append_printf (text, " as the result of game %d", repair->game + 1);
  else if (repair->kind == REPAIR_TURN)
    g_string_append_printf (text, " for %s", record_player_label (check->record, repair->side));
  else if (repair->action != finding->action)
    g_string_append_printf (text, " at move %d of %s", repair->move,
                            record_player_label (check->record, repair->side));
  if (repair->source.line != finding->source.line)
    g_string_append_printf (text, " (line %d)", repair->source.line);

  if (repair->kind == REPAIR_POINTS || repair->kind == REPAIR_SCORE)
    g_string_append (text, " the score adds up");
  else if (repair->kind == REPAIR_CUBE_VALUE)
    g_string_append (text, " the cube is right");
  else if (repair->next_fault == 0)
    g_string_append (text, " the game is legal to its end");
  else
    g_string_append_printf (text, " the game is legal until move %d", repair->next_fault);
  return g_string_free (text, FALSE);
}
