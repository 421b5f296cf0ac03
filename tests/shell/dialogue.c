#include "shell/dialogue.h"

#include <criterion/criterion.h>

#define MARK "help END-OF-REPLY\n"
#define MARK_REPLY "No help available for topic `END-OF-REPLY'\n"

void
scratch_write (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  cr_assert (g_file_set_contents (path, text, -1, NULL));
}

Scratch *
scratch_with_match (void)
{
  Scratch *folder = scratch_new ();
  g_autofree char *text = NULL;

  cr_assert (g_file_get_contents (SAMPLE_MATCH, &text, NULL, NULL));
  scratch_write (folder, "my match.mat", text);
  return folder;
}

GStrv
dialogue_run (const char *folder, const char *program, const char *const *commands)
{
  static const char *const judges[] = { "evaluation", "analysis", "player 0", "player 1" };
  g_autoptr (Scratch) scratch = folder ? NULL : scratch_new ();
  g_autoptr (GString) script = g_string_new ("set threads 1\n");

  for (size_t i = 0; i < G_N_ELEMENTS (judges); i++)
    g_string_append_printf (script,
                            "set %s chequerplay evaluation plies 0\n"
                            "set %s cubedecision evaluation plies 0\n",
                            judges[i], judges[i]);
  g_string_append (script, MARK);
  for (const char *const *command = commands; *command; command++)
    g_string_append_printf (script, "%s\n" MARK, *command);
  scratch_write (folder ? folder : scratch, "dialogue", script->str);

  g_autoptr (Outcome) outcome
      = program_run_in (folder ? folder : scratch, "LC_ALL=C %s -t -q -r <dialogue 2>&1", program);
  const char *first = strstr (outcome->out, MARK_REPLY);
  cr_assert (outcome->status == 0 && first, "status %d after:\n%s", outcome->status, outcome->out);

  GStrv replies = g_strsplit (first + strlen (MARK_REPLY), MARK_REPLY, -1);
  cr_assert_eq (g_strv_length (replies), g_strv_length ((GStrv) commands) + 1, "%s", outcome->out);
  return replies;
}

void
dialogue_expect (const char *folder, const Exchange *exchanges)
{
  g_autoptr (GPtrArray) commands = g_ptr_array_new ();

  for (const Exchange *exchange = exchanges; exchange->command; exchange++)
    g_ptr_array_add (commands, (char *) exchange->command);
  g_ptr_array_add (commands, NULL);

  g_auto (GStrv) replies = dialogue_run (folder, "tabla", (const char *const *) commands->pdata);
  for (size_t i = 0; exchanges[i].command; i++)
    {
      const char *part = exchanges[i].reply;
      bool wanted = *part != '!';

      cr_expect_eq (strstr (replies[i], part + !wanted) != NULL, wanted,
                    "expected '%s' of command %zu, '%s', but got:\n%s", part, i + 1,
                    exchanges[i].command, replies[i]);
    }
}
