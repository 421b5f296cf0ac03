/* The commands that apply the rules alone, as the verbs of the same names do. */
#include "report/check.h"
#include "report/rules_report.h"
#include "shell/commands/commands.h"
#include "shell/require.h"

static gboolean
require_roll (const Shell *shell, const Position *position, GError **error)
{
  return require_game_in_progress (shell, error) && position_check_unfinished (position, error)
         && (position->dice.high
             || objection (error, "Roll or set the dice first, or name a roll."));
}

gboolean
cmd_moves (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Position position = *shell_position (shell);

  if ((call_has_more (call) && !notation_parse_dice (call_text (call), &position.dice, error))
      || !require_roll (shell, &position, error))
    return FALSE;
  moves_text_append (text, &position);
  console_write (shell, text);
  return TRUE;
}

/* The verdict is the answer, so it is printed as it is. Only --strict has more to say. */
static gboolean
fail_if_strict (const Shell *shell, bool faulty, const char *message, GError **error)
{
  return !faulty || !shell->strict || objection (error, "%s", message);
}

gboolean
cmd_verify (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Position position = *shell_position (shell);
  WrittenPlay written;

  call_roll (call, &position.dice);
  if (!require_roll (shell, &position, error)
      || !notation_parse (call_text (call), &written, error))
    return FALSE;

  Verdict verdict = verdict_of (&position.board, position.dice, &written);
  verdict_text_append (text, &position, &written, &verdict, shell->colour);
  console_write (shell, text);
  return fail_if_strict (shell, verdict.rule != RULE_NONE, "The play is illegal.", error);
}

gboolean
shell_check_match (Shell *shell, bool in_full, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const Replay *replay = match_replay (&shell->match);
  g_autoptr (GPtrArray) repairs = in_full ? repairs_suggest (shell_record (shell), replay) : NULL;
  Check check = { .file = shell->source ? shell->source : "match",
                  .record = shell_record (shell),
                  .replay = replay,
                  .suggestions = repairs };

  check_append_findings (
      text, &check,
      &(FindingStyle){ .colour = shell->colour, .brief = !in_full, .errors_only = !in_full });
  if (in_full)
    check_append_verdict (text, &check, shell->colour);
  console_write (shell, text);
  return fail_if_strict (shell, !check_is_valid (&check), "The match breaks the rules.", error);
}

gboolean
cmd_check (Shell *shell, Call *call, GError **error)
{
  if (call_has_more (call))
    return objection (error, "`check' checks the match in hand; `import auto FILE' reads another.");
  return require_game (shell, error) && shell_check_match (shell, true, error);
}
