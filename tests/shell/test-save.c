/* What `save` and `export` may replace. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

Test (shell_save, a_record_or_database_is_never_replaced_by_another_kind)
{
  static const char *const WRITERS[]
      = { "export match html",   "export game text", "export position text", "export position svg",
          "export position pos", "save position",    "save match",           "save settings" };
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autoptr (GString) lines = g_string_new ("import mat my match.mat\n");

  for (size_t i = 0; i < G_N_ELEMENTS (WRITERS); i++)
    g_string_append_printf (lines, "%s my match.mat\n%s a.db\n", WRITERS[i], WRITERS[i]);
  scratch_write (folder, "lines", lines->str);

  g_autoptr (Outcome) outcome = program_run_in (
      folder, "tabla analyse --plies 0 --db a.db my*.mat >/dev/null; cksum a.db my*.mat >before; "
              "tabla -c lines && cksum a.db my*.mat | cmp - before");

  cr_expect_eq (outcome->status, 0, "%s%s", outcome->out, outcome->err);
}

Test (shell_save, a_file_of_the_same_kind_is_replaced)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autoptr (Outcome) outcome = program_run_in (
      folder, "for each in 'export match html' 'export match text' 'export match mat' 'save match' "
              "'save settings'; do printf '%%s\\n' \"$each $each\" \"$each $each\"; done "
              "| tabla --strict my*.mat");

  cr_expect_eq (outcome->status, 0, "%s%s", outcome->out, outcome->err);
}

Test (shell_save, no_game_is_exported_if_one_of_the_files_is_a_record)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autoptr (Outcome) outcome = program_run_in (
      folder, "cp my*.mat out_002.txt; echo export match text out.txt | tabla my*.mat; "
              "cmp my*.mat out_002.txt && test ! -e out.txt");

  cr_expect_eq (outcome->status, 0, "%s%s", outcome->out, outcome->err);
}
