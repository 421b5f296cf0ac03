#include "shell/settings/settings_file.h"

#include <stdlib.h>
#include <string.h>

#include "shell/arguments.h"
#include "shell/run.h"
#include "shell/settings/setting.h"

#define SAVED_NAME "settings"
#define HEADING "# tabla settings, format "

enum
{
  FORMAT_VERSION = 2,
};

char *
settings_file_path (const Shell *shell)
{
  return g_build_filename (shell->folder, SAVED_NAME, NULL);
}

static const char *
exported_players (const bool sides[2])
{
  if (sides[0] == sides[1])
    return "both";
  return sides[0] ? "0" : "1";
}

GString *
settings_file_text (const Shell *shell)
{
  const Settings *settings = &shell->settings;
  g_autofree char *left = word_quote (settings->default_names[0]);
  g_autofree char *right = word_quote (settings->default_names[1]);
  g_autofree char *pair = g_strconcat ("SQLite-database=", settings->database, NULL);
  g_autofree char *database = word_quote (pair);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   HEADING "%d\n# `save settings' replaces this file. Commands of your own belong "
                           "in tablarc, beside it.\n",
                   FORMAT_VERSION);
  setting_append_all (text, settings, "set");
  g_string_append_printf (text, "relational setup %s\n", database);
  g_string_append_printf (text, "set defaultnames %s %s\n", left, right);
  g_string_append_printf (text, "set export show player %s\n",
                          exported_players (settings->export.sides));
  for (int side = 0; side < 2; side++)
    g_string_append_printf (text, "set player %d %s\n", side,
                            settings->players[side].kind == PLAYER_HUMAN ? "human" : "gnubg");
  return text;
}

static gboolean
check_version (const char *path, GError **error)
{
  g_autofree char *text = lines_read_whole (path, error);

  if (text && g_str_has_prefix (text, HEADING)
      && strtol (text + strlen (HEADING), NULL, 10) > FORMAT_VERSION)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "%s: saved by a later release of tabla, and not used", path);
  return text != NULL;
}

void
settings_file_run_all (Shell *shell)
{
  static const char *const names[] = { "gnubgautorc", "gnubgrc", SAVED_NAME, "tablarc" };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (shell->folder, names[i], NULL);
      g_autoptr (GError) error = NULL;

      shell->silent = true;
      if (g_file_test (path, G_FILE_TEST_IS_REGULAR)
          && !(check_version (path, &error) && shell_run_file (shell, path, &error)))
        shell_fail (shell, error, NULL);
    }
  shell->silent = false;
}
