/* Warnings of options that were given and change nothing. */
#include <string.h>

#include "cli/arguments.h"
#include "cli/verbs.h"

bool
cli_given (const Cli *cli, const char *option)
{
  return cli->given && g_hash_table_contains (cli->given, option);
}

void
cli_no_effect (Cli *cli, const char *options, const char *format, ...)
{
  g_auto (GStrv) names = g_strsplit (options, " ", -1);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (char **name = names; *name; name++)
    if (cli_given (cli, *name) && g_hash_table_add (cli->warned, g_strdup (*name)))
      cli_note (cli, "warning: --%s has no effect %s", *name, reason);
}

static void
warn_if_overruled (Cli *cli, const GivenOption *earlier, const GivenOption *later)
{
  const char *name = earlier->entry->long_name;
  const char *other = later->entry->long_name;
  bool gathers = earlier->entry->arg == G_OPTION_ARG_FILENAME_ARRAY;

  if (earlier->entry == later->entry && !gathers && g_strcmp0 (earlier->value, later->value) != 0)
    cli_note (cli, "warning: --%s %s has no effect, since --%s %s follows", name, earlier->value,
              name, later->value);
  else if ((g_str_has_prefix (name, "no-") && g_str_equal (name + strlen ("no-"), other))
           || (g_str_has_prefix (other, "no-") && g_str_equal (other + strlen ("no-"), name)))
    cli_no_effect (cli, name, "when --%s follows", other);
}

void
cli_note_given (Cli *cli, const GArray *given, OptionSets sets)
{
  const GivenOption *options = (const GivenOption *) given->data;

  cli->given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  cli->warned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < given->len; i++)
    g_hash_table_add (cli->given, g_strdup (options[i].entry->long_name));
  for (guint i = 0; i < given->len; i++)
    if (options[i].swallows)
      cli_note (cli, "warning: %s has no effect, since it is taken as the %s of --%s",
                options[i].value, options[i].entry->arg_description, options[i].entry->long_name);
  for (guint i = 0; i < given->len; i++)
    for (guint later = i + 1; later < given->len; later++)
      warn_if_overruled (cli, &options[i], &options[later]);

  if (sets & OPTIONS_SEARCH && cli_given (cli, "plies"))
    cli_no_effect (cli, "level", "with --plies");
  if (!(sets & OPTIONS_SEARCH))
    cli_no_effect (cli, "met", "on '%s', which judges nothing", cli->verb->name);
  if (cli->json && cli->colour)
    cli_no_effect (cli, "colour color", "with --json");
}
