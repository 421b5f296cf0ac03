#include "cli/verbs.h"

#include <string.h>

#include "base/text.h"

enum
{
  TERM_WIDTH = 30,
  NARROW_INDENT = 8,
};

/* On a narrow terminal, or after a long term, the meaning goes on a line of its own. */
static void
append_term (GString *out, const char *term, const char *meaning, int width)
{
  int indent = width >= 2 * TERM_WIDTH ? TERM_WIDTH : NARROW_INDENT;
  int gap = indent - (int) strlen (term) - 2;

  g_string_append_printf (out, "  %s%s%*s", term, gap < 2 ? "\n" : "", gap < 2 ? indent : gap, "");
  text_append_wrapped (out, meaning, indent, width - 1);
}

static void
append_option (GString *out, const GOptionEntry *entry, int width)
{
  g_autoptr (GString) term = g_string_new ("    ");

  if (entry->short_name)
    g_string_printf (term, "-%c, ", entry->short_name);
  g_string_append_printf (term, "--%s", entry->long_name);
  if (entry->arg_description)
    g_string_append_printf (term, "=%s", entry->arg_description);
  append_term (out, term->str, entry->description, width);
}

void
help_append_usage (GString *out, const Verb *verb)
{
  g_string_append_printf (out, "Usage: tabla %s%s%s [OPTION...]\n", verb->name,
                          *verb->arguments ? " " : "", verb->arguments);
}

void
help_append_verb (GString *out, const Verb *verb, const GOptionEntry *entries, int width)
{
  g_autofree char *summary = g_strconcat (verb->summary, ".", NULL);

  help_append_usage (out, verb);
  text_append_wrapped (out, summary, 0, width - 1);
  if (g_str_has_prefix (verb->arguments, "ID"))
    text_append_wrapped (out,
                         "ID is an XGID, or a gnubg Position ID with or without its Match ID. In "
                         "place of the arguments, - reads one query a line.",
                         0, width - 1);
  g_string_append (out, "\nOptions:\n");
  for (const GOptionEntry *entry = entries; entry->long_name; entry++)
    if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
      append_option (out, entry, width);
  g_string_append_printf (out, "\nExample:\n  tabla %s\n", verb->example);
}

static void
append_overview (GString *out, int width)
{
  g_string_append (out, "Usage: tabla VERB [ARGUMENT...] [OPTION...]\n"
                        "       tabla [SHELL-OPTION...] [MATCH]\n");
  text_append_wrapped (out,
                       "Check and analyse backgammon matches and positions. Without a verb, start "
                       "the shell, which speaks GNU Backgammon's commands.",
                       0, width - 1);
  g_string_append (out, "\nVerbs:\n");
  for (const Verb *verb = VERBS; verb->name; verb++)
    {
      g_autofree char *term = g_strchomp (g_strjoin (" ", verb->name, verb->arguments, NULL));

      append_term (out, term, verb->summary, width);
    }
  g_string_append (out, "\nShell options:\n");
  append_term (out, "-c, --commands=FILE", "Run the commands in FILE, then leave", width);
  append_term (out, "-p, --python=FILE", "Run a Python script that uses the gnubg module", width);
  append_term (out, "-r, --no-rc", "Skip the saved settings and the start-up file", width);
  append_term (out, "    --network=FILE", "Use this network instead of the built-in one", width);
  append_term (out, "    --strict", "Leave with status 2 at the first failed command", width);
  append_term (out, "-v, --version", "Show the version", width);
  g_string_append_c (out, '\n');
  text_append_wrapped (out, "'tabla help VERB' lists a verb's options; 'man tabla' has the rest.",
                       0, width - 1);
}

static Status
refuse_verb (Cli *cli, const char *word)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const Verb *verb = VERBS; verb->name; verb++)
    g_ptr_array_add (names, (char *) verb->name);
  g_ptr_array_add (names, NULL);

  const char *nearest = text_nearest (word, (const char *const *) names->pdata);

  if (nearest)
    cli_note (cli, "there is no verb '%s'; did you mean '%s'?", word, nearest);
  else
    cli_note (cli, "there is no verb '%s'; 'tabla help' lists them", word);
  return STATUS_TROUBLE;
}

Status
verb_help (Cli *cli)
{
  const char *name = cli->arguments[0];
  g_autoptr (GString) out = g_string_new (NULL);

  if (name && name[0] != '-')
    {
      char *arguments[] = { "--help", NULL };

      return verb_named (name) ? (Status) cli_run (verb_named (name), arguments)
                               : refuse_verb (cli, name);
    }
  if (!cli_parse (cli, NULL, OPTIONS_BASIC))
    return cli->status;
  append_overview (out, cli->width);
  cli_print (cli, out);
  return STATUS_OK;
}
