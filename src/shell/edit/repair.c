#include "shell/edit/repair.h"

#include "base/text.h"
#include "record/match/mend.h"
#include "report/check.h"
#include "shell/commands/commands.h"
#include "shell/edit/typed.h"
#include "shell/play/flow.h"
#include "shell/require.h"

enum
{
  MOST_FAULTS_SHOWN = 3,
};

/* The repairs for one finding, and each in words. */
typedef struct
{
  Suggestions suggestions;
  char *sentences[MAX_REPAIRS];
} RepairChoice;

static void
choice_clear (RepairChoice *choice)
{
  for (int i = 0; i < MAX_REPAIRS; i++)
    g_free (choice->sentences[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RepairChoice, choice_clear)

/* For the first error of RECORD that has repairs; or for the play at ONLY, whose steps stand,
   since whoever mistyped those simply types them again. */
static RepairChoice
choice_in (const Record *record, int only)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) suggestions = only == NO_ACTION
                                          ? repairs_suggest (record, replay)
                                          : repairs_suggest_keeping_steps (record, replay);
  Check check = { .record = record, .replay = replay, .suggestions = suggestions };
  RepairChoice choice = { 0 };

  for (guint i = 0; i < replay->findings->len && choice.suggestions.count == 0; i++)
    {
      const Finding *finding = replay_finding (replay, i);

      if (!check_suggestions (&check, i) || (only != NO_ACTION && finding->action != only))
        continue;
      choice.suggestions = *check_suggestions (&check, i);
      for (int k = 0; k < choice.suggestions.count; k++)
        choice.sentences[k] = repair_sentence (&check, &choice.suggestions.repairs[k], finding);
    }
  return choice;
}

static RepairChoice
choice_for_play (const Shell *shell, const Action *play)
{
  g_autoptr (Record) record = match_copy_with (&shell->match, play);

  return choice_in (record, (int) shell->match.action);
}

static void
append_choice (GString *out, const RepairChoice *choice)
{
  for (int i = 0; i < choice->suggestions.count; i++)
    {
      g_autofree char *sentence = text_safe (choice->sentences[i]);

      g_string_append_printf (out, "\n  repair %d: %s", i + 1, sentence);
    }
}

char *
repair_offer (const Shell *shell, const Action *play)
{
  g_auto (RepairChoice) choice = choice_for_play (shell, play);
  GString *text = g_string_new (NULL);

  append_choice (text, &choice);
  g_string_append_printf (text,
                          "\nThe %d%d stays. Type the play again, or `illegal' if it was "
                          "really made so.",
                          play->dice.high, play->dice.low);
  return g_string_free (text, FALSE);
}

GameVerdict
repair_note_verdict (Shell *shell)
{
  const ReplayedGame *game = replay_game (match_replay (&shell->match), shell->match.game);

  return (GameVerdict){ game->winner, game->points, game->ending };
}

static void
say_new_verdict (Shell *shell, GameVerdict before, bool faulty)
{
  GameVerdict now = repair_note_verdict (shell);
  guint number = shell->match.game + 1;

  if (now.winner == NO_SIDE && before.winner != NO_SIDE)
    console_say (shell, "Game %u is now unfinished.", number);
  else if (now.winner != before.winner || now.points != before.points)
    console_say (shell, "%s now wins %d point%s in game %u, and the score follows.",
                 shell_player_name (shell, now.winner), now.points, text_plural (now.points),
                 number);
  else if (now.ending == ENDING_RESIGNED && before.ending != ENDING_RESIGNED && !faulty)
    console_say (shell, "Game %u now stops before its end, and counts as resigned.", number);
}

/* An illegal play that is marked as such is no slip. */
static bool
is_slip (const Record *record, const Finding *finding)
{
  const Game *game = record_game (record, (guint) finding->game);

  return finding->severity == SEVERITY_ERROR
         && (finding->action == NO_ACTION
             || !game_action (game, (guint) finding->action)->marked_illegal);
}

static int
say_slips (Shell *shell)
{
  const Replay *replay = match_replay (&shell->match);
  int count = 0;

  for (guint i = 0; i < replay->findings->len; i++)
    {
      const Finding *finding = replay_finding (replay, i);

      if (!is_slip (shell_record (shell), finding) || count++ >= MOST_FAULTS_SHOWN)
        continue;
      console_say (shell, "The record breaks a rule in game %d, move %d%s%s:", finding->game + 1,
                   MAX (finding->move, 1), finding->side == NO_SIDE ? "" : ", ",
                   finding->side == NO_SIDE ? "" : shell_player_name (shell, finding->side));
      console_say (shell, "  %s [%s]", finding->message, finding->rule);
    }
  if (count > MOST_FAULTS_SHOWN)
    console_say (shell, "`check' lists %d more.", count - MOST_FAULTS_SHOWN);
  return count;
}

void
repair_report (Shell *shell, GameVerdict before)
{
  int slips = say_slips (shell);
  say_new_verdict (shell, before, slips > 0);
  if (slips > 0)
    console_say (shell, "`goto' and `replace' mend that, `check' suggests how, and `undo' goes "
                        "back.");
  else if (match_has_future (&shell->match))
    console_say (shell, "The rest of the match is kept, and is legal; `goto end' returns there.");
}

static const Repair *
pick (const Shell *shell, Call *call, const RepairChoice *choice, GError **error)
{
  int number = 1;

  if (choice->suggestions.count == 0)
    {
      objection (error, "There is no repair to make; `check' says what is wrong, if anything.");
      return NULL;
    }
  if (call_has_more (call) && !call_int (call, 1, choice->suggestions.count, &number, error))
    return NULL;
  console_say (shell, "Repaired: %s.", choice->sentences[number - 1]);
  return &choice->suggestions.repairs[number - 1];
}

static gboolean
repair_for_play (Shell *shell, Call *call, Action play, GError **error)
{
  g_auto (RepairChoice) choice = choice_for_play (shell, &play);
  const Repair *picked = pick (shell, call, &choice, error);
  Match *match = &shell->match;

  if (!picked)
    return FALSE;

  Repair repair = *picked;
  if (repair.action == (int) match->action)
    {
      play.dice = repair.dice;
      play.steps = repair.steps;
    }
  else
    {
      repair.game = (int) match->game;
      match_repair (match, &repair);
      match_seek (match, match->game, G_MAXUINT, true);
    }
  return match_act (match, play, error) && flow_carry_on (shell, error);
}

gboolean
cmd_repair (Shell *shell, Call *call, GError **error)
{
  if (!require_game (shell, error))
    return FALSE;
  if (typed_refused (shell))
    return repair_for_play (shell, call, *typed_refused (shell), error);

  g_auto (RepairChoice) choice = choice_in (shell_record (shell), NO_ACTION);
  const Repair *repair = pick (shell, call, &choice, error);
  if (!repair)
    return FALSE;
  match_seek (&shell->match, (guint) repair->game, 0, true);

  GameVerdict before = repair_note_verdict (shell);
  match_repair (&shell->match, repair);
  console_show_board (shell);
  repair_report (shell, before);
  return TRUE;
}
