#include "shell/walk.h"

#include "shell/commands/commands.h"

static void
row_clear (void *row)
{
  g_free (((Row *) row)->path);
}

static const char *
earlier_branch (const GArray *rows, const Command *command, const char *path)
{
  /* The rollout's settings are spelt out under their usual name, though it is not the first. */
  if (command->children == SET_ROLLOUT_COMMANDS)
    return g_str_equal (path, "set") ? NULL : "set rollout";
  for (guint i = 0; command->children && i < rows->len; i++)
    if (walk_row (rows, i)->command->children == command->children)
      return walk_row (rows, i)->path;
  return NULL;
}

static void
add_children (GArray *rows, const Command *parent, const char *path, bool with_repeats)
{
  for (const Command *child = parent->children; child && child->name; child++)
    {
      if (child->support == SUPPORT_ALIAS)
        continue;

      g_autofree char *named = command_path (path, child->name);
      Row row = { child,
                  command_takes_player (child) ? command_path (named, "PLAYER") : g_strdup (named),
                  earlier_branch (rows, child, path) };

      g_array_append_val (rows, row);
      if (with_repeats || !row.same_as)
        add_children (rows, child, row.path, with_repeats);
    }
}

GArray *
walk_table (bool with_repeats)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, row_clear);
  add_children (rows, command_root (), "", with_repeats);
  return rows;
}
