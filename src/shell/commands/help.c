/* Help, what the program says of itself, and leaving it. */
#include <string.h>

#include "base/terminal.h"
#include "base/text.h"
#include "shell/commands/commands.h"
#include "shell/settings/setting.h"

enum
{
  NAME_COLUMN = 24,
};

static void
append_summary (GString *out, const Command *command, int indent)
{
  static const char *const prefixes[] = {
    [SUPPORT_IGNORED] = "No effect: ",
    [SUPPORT_REFUSED] = "Not in tabla: ",
    [SUPPORT_ALIAS] = NULL,
  };
  const char *prefix = prefixes[command->support];
  g_autofree char *text = g_strconcat (prefix ? prefix : "", command->summary, NULL);

  text_append_wrapped (out, text, indent, terminal_width (stdout));
}

static void
append_others (GString *out, const Command *parent, Support support, const char *heading)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const Command *child = parent->children; child->name; child++)
    if (child->support == support)
      g_string_append_printf (names, "%s%s", names->len ? ", " : heading, child->name);
  if (names->len)
    text_append_wrapped (g_string_append_c (out, '\n'), names->str, 2, terminal_width (stdout));
}

static void
append_children (GString *out, const Command *parent, bool colour)
{
  for (const Command *child = parent->children; child->name; child++)
    if (command_is_listed (child))
      {
        g_string_append_printf (out, "  %-*s ", NAME_COLUMN - 3, child->name);
        append_summary (out, child, NAME_COLUMN);
      }
  append_others (out, parent, SUPPORT_IGNORED, "Accepted, with no effect: ");
  append_others (out, parent, SUPPORT_REFUSED, "Not in tabla: ");
  if (parent != command_root ())
    return;
  g_string_append_c (out, '\n');
  style_append (out, colour, STYLE_BOLD, "To begin: ");
  text_append_wrapped (out,
                       "`new match 5', or `import auto FILE', or paste an ID; then `hint'. Type a "
                       "play as it is: 8/5 6/5. `help COMMAND' says more, and Tab completes.",
                       2, terminal_width (stdout));
}

static void
append_usage (GString *out, const Command *command, const char *path)
{
  g_autofree char *arguments = setting_arguments (command);
  g_autofree char *example = command_example (command, path);

  g_string_append_printf (out, "\nUsage:   %s%s%s\n", path, *arguments ? " " : "", arguments);
  g_string_append_printf (out, "Example: %s\n", example);
}

gboolean
cmd_help (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *rest = NULL;
  const Command *command = command_find (call->rest, path, &rest);

  /* Programs ask for help on a made-up word, and wait for that word as the end of a reply. */
  if (command->children && *rest)
    {
      g_autofree char *word = g_strndup (rest, strcspn (rest, " \t"));
      g_autofree char *meant = shell->terminal ? command_suggest (command, word) : NULL;

      return objection (error, "No help available for topic `%s'%s%s%s", word,
                        meant ? "\nDid you mean `" : "", meant ? meant : "", meant ? "'?" : "");
    }
  if (path->len)
    {
      g_string_append_printf (text, "%s - ", path->str);
      append_summary (text, command, 2);
    }
  if (command->children)
    append_children (g_string_append (text, path->len ? "\n" : ""), command, shell->colour);
  else if (command->support != SUPPORT_IGNORED && command->support != SUPPORT_REFUSED)
    append_usage (text, command, path->str);
  console_write (shell, text);
  return TRUE;
}

static void
list_commands (const Shell *shell, const Command *parent, const char *path)
{
  for (const Command *child = parent->children; child->name; child++)
    {
      g_autofree char *named = command_path (path, child->name);
      g_autofree char *full = command_takes_player (child) ? command_path (named, "PLAYER") : NULL;

      if (command_is_listed (child) && child->children)
        list_commands (shell, child, full ? full : named);
      else if (command_is_listed (child))
        console_say (shell, "%s", named);
    }
}

gboolean
cmd_show_commands (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  list_commands (shell, command_root (), "");
  return TRUE;
}

gboolean
cmd_show_version (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  console_say (shell, VERSION_LINE);
  return TRUE;
}

gboolean
cmd_show_licence (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  console_say (shell, "tabla is free software under the GNU General Public License, version 3 or");
  console_say (shell, "later, and comes with no warranty. The file COPYING has the terms.");
  return TRUE;
}

gboolean
cmd_quit (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  shell->leaving = !shell->terminal || console_confirm_leaving (shell, error);
  shell->match_given_up = shell->leaving && shell->terminal && shell->open_files == 0;
  return shell->leaving;
}
