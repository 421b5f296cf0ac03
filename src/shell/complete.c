#include "shell/complete.h"

#include <string.h>

#include "base/text.h"
#include "rules/movegen.h"
#include "shell/arguments.h"

static void
offer (Completion *completion, const char *line, const char *word)
{
  const char *typed = line + completion->start;

  if (!*typed || word_abbreviates (typed, word))
    g_ptr_array_add (completion->words, text_safe (word));
}

static void
offer_plays (Completion *completion, const char *line, const Position *position)
{
  g_autofree PlayList *legal = g_new (PlayList, 1);

  if (position->state != GAME_PLAYING || !position->dice.high)
    return;
  movegen_list (&position->board, position->dice, legal);
  for (int i = 0; i < legal->count; i++)
    offer (completion, line, notation_write (&legal->plays[i]).text);
}

static void
offer_players (Completion *completion, const char *line, const Shell *shell)
{
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = word_quote (shell_player_name (shell, side));

      offer (completion, line, side ? "1" : "0");
      offer (completion, line, name);
    }
}

static void
offer_children (Completion *completion, const char *line, const Command *parent)
{
  for (const Command *child = parent->children; child->name; child++)
    if (command_is_listed (child))
      offer (completion, line, child->name);
}

static void
offer_values (Completion *completion, const char *line, const Command *command)
{
  ValueKind kind = command->value.kind;

  if (kind == VALUE_SWITCH || kind == VALUE_FLAG || g_strcmp0 (command->arguments, "on|off") == 0)
    {
      offer (completion, line, "on");
      offer (completion, line, "off");
    }
  else if (kind == VALUE_FIXED)
    offer (completion, line, command->value.only);
  for (const char *const *choice = command->choices; choice && *choice; choice++)
    offer (completion, line, *choice);
}

/* Whether the last of WORDS is COMMAND's own name, and not a player after it. */
static bool
ends_with_name (const char *words, const Command *command)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (words));
  const char *blank = strrchr (trimmed, ' ');

  return word_abbreviates (blank ? blank + 1 : trimmed, command->name);
}

/* The command starts at FROM. */
static void
complete_from (Completion *completion, const Shell *shell, const char *line, size_t from)
{
  const char *blank = strrchr (line + from, ' ');
  size_t last_word = blank ? (size_t) (blank + 1 - line) : from;
  g_autofree char *words = g_strndup (line + from, last_word - from);
  const char *rest = NULL;
  const Command *command = command_find (words, NULL, &rest);
  size_t arguments = from + (size_t) (rest - words);
  bool is_play
      = command == command_root ()
        && (g_ascii_isdigit (line[arguments]) || word_abbreviates ("bar", line + arguments));

  /* A play and a file's name may have blanks in them. */
  completion->files = command->operand == OPERAND_FILE;
  completion->start
      = completion->files || is_play || command->operand == OPERAND_PLAY ? arguments : last_word;
  if (command->operand == OPERAND_COMMAND)
    complete_from (completion, shell, line, arguments);
  else if (is_play || command->operand == OPERAND_PLAY)
    offer_plays (completion, line, shell_position (shell));
  else if (*rest || completion->files)
    return;
  else if (command->operand == OPERAND_PLAYER
           || (command_takes_player (command) && ends_with_name (words, command)))
    offer_players (completion, line, shell);
  else if (command->children)
    offer_children (completion, line, command);
  else
    offer_values (completion, line, command);
}

Completion
complete_line (const Shell *shell, const char *line)
{
  Completion completion = { .words = g_ptr_array_new_with_free_func (g_free) };

  /* With dice on the board and nothing typed, the plays are what is wanted. */
  if (!*line)
    offer_plays (&completion, line, shell_position (shell));
  if (completion.words->len == 0)
    complete_from (&completion, shell, line, 0);
  return completion;
}
