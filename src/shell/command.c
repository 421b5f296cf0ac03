#include "shell/command.h"

#include <string.h>

#include "base/text.h"
#include "shell/arguments.h"

const Command *
command_child (const Command *parent, const char *word)
{
  const Command *abbreviated = NULL;

  for (const Command *child = parent->children; child && child->name; child++)
    {
      if (g_ascii_strcasecmp (child->name, word) == 0)
        return child;
      if (!abbreviated && word_abbreviates (word, child->name))
        abbreviated = child;
    }
  return abbreviated;
}

const Command *
command_find (const char *path, GString *full_path, const char **rest)
{
  g_autoptr (GStringChunk) pool = g_string_chunk_new (64);
  Call call = { .command = command_root (), .rest = path, .pool = pool };
  bool player_may_follow = false;

  while (call.command->children)
    {
      Call next = call;
      const char *word = call_word (&next);
      const Command *child = word ? command_child (call.command, word) : NULL;

      if (!word || (!child && !player_may_follow))
        break;
      call = next;
      player_may_follow = child && command_takes_player (child);
      if (!child)
        continue;
      call.command = child;
      if (full_path)
        g_string_append_printf (full_path, "%s%s%s", full_path->len ? " " : "", child->name,
                                player_may_follow ? " PLAYER" : "");
    }
  if (rest)
    *rest = call.rest + strspn (call.rest, " \t");
  return call.command;
}

char *
command_suggest (const Command *parent, const char *word)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const Command *child;

  for (child = parent->children; child->name; child++)
    if (child->support != SUPPORT_ALIAS)
      g_ptr_array_add (names, (char *) child->name);
  g_ptr_array_add (names, NULL);

  /* A word was left out, as in "pipcount" for "show pipcount". */
  for (child = parent->children; child->name; child++)
    {
      const Command *below = command_takes_player (child) ? NULL : command_child (child, word);

      if (below && strcmp (below->name, word) == 0 && below->support != SUPPORT_REFUSED)
        return command_path (child->name, word);
    }
  return g_strdup (text_nearest (word, (const char *const *) names->pdata));
}

char *
command_path (const char *path, const char *name)
{
  return g_strconcat (path, *path ? " " : "", name, NULL);
}

static char *
sample_arguments (const Command *command)
{
  const Value *value = &command->value;

  if (command->example || value->only)
    return g_strdup (command->example ? command->example : value->only);
  if (value->kind == VALUE_SWITCH || value->kind == VALUE_FLAG)
    return g_strdup ("on");
  if (value->kind == VALUE_INT)
    return g_strdup_printf ("%d", CLAMP (2, value->min, value->max));
  return g_strdup (command->choices ? command->choices[0] : "");
}

char *
command_example (const Command *command, const char *path)
{
  g_autofree char *arguments = sample_arguments (command);
  GString *example = g_string_new (path);

  g_string_replace (example, "PLAYER", "0", 0);
  if (*arguments)
    g_string_append_printf (example, " %s", arguments);
  return g_string_free (example, FALSE);
}
