/* Marks and comments on moves, and what is known of the match. */
#include <string.h>

#include "analysis/identity.h"
#include "shell/commands/table.h"
#include "shell/require.h"

static Action *
action_to_change (Shell *shell, GError **error)
{
  int index = 0;

  if (!require_action (shell, &index, error))
    return NULL;
  shell->match.unsaved = true;
  match_note_change (&shell->match);
  return game_action (match_game (&shell->match), (guint) index);
}

static void
replace_text (char **text, const char *with)
{
  g_free (*text);
  *text = *with ? g_strdup (with) : NULL;
}

static gboolean
set_comment (Shell *shell, Call *call, GError **error)
{
  Action *action = action_to_change (shell, error);

  if (!action)
    return FALSE;
  replace_text (&action->comment, call_text (call));
  console_say (shell, action->comment ? "The move has its comment." : "The move has no comment.");
  return TRUE;
}

static gboolean
mark_skill (Shell *shell, Call *call, GError **error)
{
  Action *action = action_to_change (shell, error);
  SkillMark mark = (SkillMark) call->command->variant;
  bool of_play = g_str_has_prefix (call->path, "annotate move");
  bool of_both = g_str_has_prefix (call->path, "annotate clear");

  if (!action)
    return FALSE;
  if (of_both || (of_play && action->kind == ACTION_PLAY))
    action->play_mark = mark;
  if (!of_play || action->kind != ACTION_PLAY)
    action->cube_mark = mark;
  console_say (shell, "The move is marked as %s.", skill_name (mark));
  return TRUE;
}

static gboolean
mark_luck (Shell *shell, Call *call, GError **error)
{
  Action *action = action_to_change (shell, error);

  if (!action)
    return FALSE;
  if (!action->dice.high)
    return objection (error, "This move has no roll to mark.");
  action->luck_mark = (LuckMark) call->command->variant;
  console_say (shell, "The roll's luck is marked as %s.", luck_mark_name (action->luck_mark));
  return TRUE;
}

static const Command SKILL_COMMANDS[] = {
  { COMMAND ("comment", "Comment on it", set_comment), TAKES ("TEXT", "Too loose.") },
  { COMMAND ("bad", "Mark it as bad", mark_skill), .variant = MARK_BAD },
  { COMMAND ("clear", "Remove its mark", mark_skill) },
  { COMMAND ("doubtful", "Mark it as doubtful", mark_skill), .variant = MARK_DOUBTFUL },
  { COMMAND ("verybad", "Mark it as very bad", mark_skill), .variant = MARK_VERY_BAD },
  { 0 },
};

static const Command LUCK_COMMANDS[] = {
  { COMMAND ("clear", "Remove its mark", mark_luck) },
  { COMMAND ("lucky", "Mark it as lucky", mark_luck), .variant = MARK_LUCKY },
  { COMMAND ("unlucky", "Mark it as unlucky", mark_luck), .variant = MARK_UNLUCKY },
  { COMMAND ("verylucky", "Mark it as very lucky", mark_luck), .variant = MARK_VERY_LUCKY },
  { COMMAND ("veryunlucky", "Mark it as very unlucky", mark_luck), .variant = MARK_VERY_UNLUCKY },
  { 0 },
};

static const Command CLEAR_COMMANDS[] = {
  { COMMAND ("comment", "Remove the comment", set_comment) },
  { COMMAND ("luck", "Remove the mark for luck", mark_luck) },
  { COMMAND ("skill", "Remove the marks for skill", mark_skill) },
  { 0 },
};

const Command ANNOTATE_COMMANDS[] = {
  { BRANCH ("clear", "Remove a mark or comment", CLEAR_COMMANDS) },
  { BRANCH ("move", "The play", SKILL_COMMANDS) },
  { BRANCH ("roll", "The roll", LUCK_COMMANDS) },
  { BRANCH ("cube", "The cube decision", SKILL_COMMANDS) },
  { BRANCH ("double", "The double", SKILL_COMMANDS) },
  { BRANCH ("accept", "The acceptance", SKILL_COMMANDS) },
  { BRANCH ("drop", "The pass", SKILL_COMMANDS) },
  { BRANCH ("pass", "The pass", SKILL_COMMANDS) },
  { BRANCH ("reject", "The refusal", SKILL_COMMANDS) },
  { BRANCH ("resign", "The resignation", SKILL_COMMANDS) },
  { BRANCH ("take", "The take", SKILL_COMMANDS) },
  { 0 },
};

enum
{
  TAG_ANNOTATOR,
  TAG_DATE,
  TAG_EVENT,
  TAG_PLACE,
  TAG_ROUND,
};

static const char *const TAG_KEYS[] = { "Annotator", "EventDate", "Event", "Site", "Round" };

static gboolean
confirm_information (Shell *shell, const Call *call, const char *text)
{
  shell->match.unsaved |= shell_has_play (shell);
  match_note_change (&shell->match);
  console_say (shell, "The match's %s is now %s.", call->command->name, *text ? text : "unknown");
  return TRUE;
}

static gboolean
set_tag (Shell *shell, Call *call, GError **error)
{
  const char *text = call_text (call);
  IsoDate date = iso_date_parse (text, true);

  if (call->command->variant == TAG_DATE && *text)
    {
      if (date.ambiguous)
        return objection (error, "Either number could be the month; write it as in 2023-11-26.");
      if (!*date.text)
        return objection (error, "A date is written as in 2023-11-26.");
      text = g_strdelimit (date.text, "-", '.');
    }
  record_set_tag (shell->match.record, TAG_KEYS[call->command->variant], *text ? text : NULL);
  return confirm_information (shell, call, text);
}

static gboolean
set_match_comment (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  const char *text = call_text (call);

  replace_text (&shell->match.record->comment, text);
  return confirm_information (shell, call, text);
}

static gboolean
set_rating (Shell *shell, Call *call, GError **error)
{
  int chosen = 0;

  if (!call_player (shell, call, &chosen, error))
    return FALSE;

  const char *text = call_text (call);
  for (int side = 0; side < 2; side++)
    if (chosen != !side)
      replace_text (&shell->match.record->ratings[side], text);
  return confirm_information (shell, call, text);
}

gboolean
cmd_show_match_info (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  const Record *record = shell_record (shell);
  char *const *ratings = record->ratings;

  console_say (shell, "%s (%s) vs. %s (%s)", shell_player_name (shell, 0),
               ratings[0] ? ratings[0] : "unknown rating", shell_player_name (shell, 1),
               ratings[1] ? ratings[1] : "unknown rating");
  for (guint i = 0; i < record->tags->len; i++)
    {
      const Tag *tag = &g_array_index (record->tags, Tag, i);

      console_say (shell, "%s: %s", tag->key, tag->value);
    }
  if (record->comment)
    console_say (shell, "%s", record->comment);
  return TRUE;
}

#define TAG(word, text, tag, sample)                                                               \
  COMMAND (word, text, set_tag), .variant = (tag), TAKES ("[TEXT]", sample)

const Command SET_MATCH_INFO_COMMANDS[] = {
  { TAG ("annotator", "Who annotated it", TAG_ANNOTATOR, "Ann Lee") },
  { COMMAND ("comment", "A remark on the whole match", set_match_comment),
    TAKES ("[TEXT]", "Played with a clock.") },
  { TAG ("date", "When it was played", TAG_DATE, "2023-11-26") },
  { TAG ("event", "The tournament", TAG_EVENT, "Club championship") },
  { TAG ("place", "Where it was played", TAG_PLACE, "Izmir") },
  { COMMAND ("rating", "A player's rating", set_rating), TAKES ("PLAYER [TEXT]", "0 1650") },
  { TAG ("round", "The round", TAG_ROUND, "Final") },
  { 0 },
};
