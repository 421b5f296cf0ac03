/* The parts of the manual that are made from the tables of commands and formats. With UPDATE_DOCS
   set, these tests rewrite them. */
#include <criterion/criterion.h>

#include "formats/format.h"
#include "shell/settings/setting.h"
#include "shell/walk.h"

#define GENERATED "<!-- The rest of this page is made from the command table. -->\n"

#define FORMATS_BEGIN "<!-- This table is made from the table of formats. -->\n"
#define FORMATS_END "<!-- End of the table. -->\n"

/* The part of PAGE after BEGIN, as far as END or, if that is NULL, the page's end. */
static void
expect_current (const char *page, const char *begin, const char *end, const GString *generated)
{
  g_autofree char *path = g_build_filename (TOP_SRCDIR, "docs", page, NULL);
  g_autofree char *text = NULL;

  cr_assert (g_file_get_contents (path, &text, NULL, NULL), "%s", path);

  const char *mark = strstr (text, begin);
  const char *rest = end ? strstr (text, end) : "";
  cr_assert (mark && rest);

  g_autofree char *wanted
      = g_strdup_printf ("%.*s%s%s%s", (int) (mark - text), text, begin, generated->str, rest);
  if (g_getenv ("UPDATE_DOCS"))
    cr_assert (g_file_set_contents (path, wanted, -1, NULL));
  else
    cr_expect (g_str_equal (text, wanted), "%s is stale: run scripts/regenerate", path);
}

/* Help quotes as `this', and Markdown as `this`. */
static void
append_cell (GString *out, const char *text, bool code)
{
  bool quoted = false;

  g_string_append (out, code && *text ? "| `" : "| ");
  for (const char *c = text; *c; c++)
    {
      if (*c == '|' || (!code && (*c == '\\' || *c == '*')))
        g_string_append_c (out, '\\');
      g_string_append_c (out, quoted && *c == '\'' ? '`' : *c);
      quoted = *c == '`' || (quoted && *c != '\'');
    }
  g_string_append (out, code && *text ? "` " : " ");
}

static void
append_command (GString *out, const Row *row)
{
  const Command *command = row->command;
  g_autofree char *arguments = row->same_as ? g_strdup ("...") : setting_arguments (command);
  g_autofree char *usage = g_strchomp (command_path (row->path, arguments));
  g_autofree char *shared
      = row->same_as ? g_strdup_printf ("%s; goes on as `%s' does", command->summary, row->same_as)
                     : NULL;

  append_cell (out, usage, true);
  append_cell (out, shared ? shared : command->summary, false);
  append_cell (out, command->example ? command->example : "", true);
  g_string_append (out, "|\n");
}

static void
append_section (GString *out, const GArray *rows, const char *heading, const char *prefix)
{
  g_string_append_printf (out, "\n## %s\n\n| Command | Does | Sample arguments |\n|---|---|---|\n",
                          heading);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = walk_row (rows, i);
      bool has_section
          = g_str_has_prefix (row->path, "set ") || g_str_has_prefix (row->path, "show ");

      if ((prefix ? g_str_has_prefix (row->path, prefix) : !has_section)
          && row->command->support <= SUPPORT_OURS && (!row->command->children || row->same_as))
        append_command (out, row);
    }
}

Test (shell_reference, the_command_reference_is_current)
{
  g_autoptr (GArray) rows = walk_table (false);
  g_autoptr (GString) text = g_string_new (NULL);

  append_section (text, rows, "Playing, judging and files", NULL);
  append_section (text, rows, "set", "set ");
  append_section (text, rows, "show", "show ");
  expect_current ("commands.md", GENERATED, NULL, text);
}

static char *
note_of (const Command *command, Support support)
{
  if (support == SUPPORT_REFUSED && command->value.kind == VALUE_FIXED)
    return g_strdup_printf ("any value but `%s'", command->value.only);
  return command->support == support ? g_strdup (command->summary) : NULL;
}

/* A row for each note, with all the commands that have it. */
static void
append_notes (GString *out, const GArray *rows, const char *heading, Support support)
{
  g_autoptr (GHashTable) done = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_string_append_printf (out, "\n## %s\n\n| Commands | Note |\n|---|---|\n", heading);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *note = note_of (walk_row (rows, i)->command, support);

      if (!note || !g_hash_table_add (done, g_strdup (note)))
        continue;
      for (guint k = i; k < rows->len; k++)
        {
          g_autofree char *other = note_of (walk_row (rows, k)->command, support);

          if (g_strcmp0 (note, other) == 0)
            g_string_append_printf (out, "%s`%s`", k == i ? "| " : ", ", walk_row (rows, k)->path);
        }
      append_cell (g_string_append_c (out, ' '), note, false);
      g_string_append (out, "|\n");
    }
}

static void
append_ours (GString *out, const GArray *rows)
{
  const char *separator = "\n## Only in tabla\n\n";

  for (guint i = 0; i < rows->len; i++)
    if (walk_row (rows, i)->command->support == SUPPORT_OURS)
      {
        g_string_append_printf (out, "%s`%s`", separator, walk_row (rows, i)->path);
        separator = ", ";
      }
  g_string_append (out, ".\n");
}

Test (shell_reference, the_comparison_with_gnubg_is_current)
{
  g_autoptr (GArray) rows = walk_table (false);
  g_autoptr (GString) text = g_string_new (NULL);

  append_notes (text, rows, "Accepted, with no effect", SUPPORT_IGNORED);
  append_notes (text, rows, "Refused", SUPPORT_REFUSED);
  append_ours (text, rows);
  expect_current ("gnubg.md", GENERATED, NULL, text);
}

static void
append_format (GString *out, const Format *format)
{
  static const char *const extents[] = { [EXTENT_MATCH] = "a match or session",
                                         [EXTENT_GAME] = "a game",
                                         [EXTENT_POSITION] = "a position" };
  g_autofree char *endings = g_strjoinv (", .", (char **) format->endings);

  g_string_append_printf (
      out, "| `%s` | %s | .%s | %s | %s%s%s%s%s |\n", format->name, format->title, endings,
      format_is_written (format) ? "yes" : "no", extents[format->extent],
      format->keeps & KEEPS_SEVERAL ? ", or several" : "",
      format->keeps & KEEPS_NAMES ? "; names" : "", format->keeps & KEEPS_TAGS ? ", tags" : "",
      format->keeps & KEEPS_ANALYSIS ? ", analysis, comments" : "");
}

Test (shell_reference, the_table_of_formats_is_current)
{
  g_autoptr (GString) text
      = g_string_new ("\n| Name | Reads | Endings | Written | Holds |\n|---|---|---|---|---|\n");

  for (const Format *const *format = FORMATS; *format; format++)
    append_format (text, *format);
  expect_current ("formats.md", FORMATS_BEGIN, FORMATS_END, g_string_append_c (text, '\n'));
}
