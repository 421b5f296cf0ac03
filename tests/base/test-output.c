#include <criterion/criterion.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output.h"
#include "support/program.h"

static void
expect_shell (const Scratch *folder, const char *command, const char *expected)
{
  g_autoptr (Outcome) outcome = program_run_in (folder, "%s", command);

  cr_expect_str_eq (outcome->out, expected);
}

Test (output, follows_a_link_and_keeps_permissions)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *link = g_build_filename (folder, "link", NULL);

  expect_shell (folder, "echo old >file; chmod 640 file; ln -s file link", "");
  cr_assert (output_write (link, "new\n", 4, NULL, NULL));
  expect_shell (folder, "cat file; ls -A; ls -l file | cut -c1-10",
                "new\nfile\nlink\n-rw-r-----\n");
}

Test (output, follows_a_link_to_a_file_that_is_yet_to_be_made)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  g_autofree char *astray = g_build_filename (folder, "astray", NULL);

  expect_shell (folder, "mkdir in; ln -s in/next link; ln -s file in/next; ln -s no/file astray",
                "");
  cr_assert (output_write (link, "new\n", 4, NULL, NULL));
  expect_shell (folder, "cat in/file; readlink link", "new\nin/next\n");
  cr_expect_not (output_check (astray, NULL, NULL));
}

Test (output, adds_to_a_redirection_and_keeps_what_it_holds)
{
  g_autoptr (Scratch) folder = scratch_new ();

  expect_shell (folder,
                "echo old >all; echo 4HPwATDgc/ABMA >a.id;"
                "tabla convert a.id --to id -o /dev/stdout >>all; head -n 2 all | cut -c1-5",
                "old\nXGID=\n");
  expect_shell (folder,
                "{ echo old >&3; tabla convert a.id --to id -o /dev/fd/3; } 3>other >/dev/null;"
                "head -n 2 other | cut -c1-5",
                "old\nXGID=\n");
}

Test (output, never_replaces_its_input_under_any_name)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *input = g_build_filename (folder, "input", NULL);
  g_autofree char *alias = g_build_filename (folder, "alias", NULL);
  g_autoptr (GError) error = NULL;

  expect_shell (folder, "echo old >input; ln input alias", "");
  cr_assert_not (output_write (alias, "new\n", 4, (const char *[]){ input, NULL }, &error));
  expect_contains (error->message, "its own input");
  expect_shell (folder, "cat input alias", "old\nold\n");
}

Test (output, a_failed_write_leaves_the_old_file_alone)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "file", NULL);
  struct rlimit old;

  expect_shell (folder, "echo old >file", "");
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &old);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, old.rlim_max });

  gboolean written = output_write (path, "far too long\n", 13, NULL, NULL);

  setrlimit (RLIMIT_FSIZE, &old);
  cr_expect_not (written);
  expect_shell (folder, "cat file; ls -A", "old\nfile\n");
}

Test (output, refuses_a_folder_and_a_missing_one_beforehand)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "missing", "file", NULL);

  cr_expect_not (output_check (folder, NULL, NULL));
  cr_expect_not (output_check (path, NULL, NULL));
}

Test (output, refuses_a_file_in_a_locked_folder_beforehand)
{
  g_autoptr (Scratch) folder = scratch_new ();
  uid_t user = getuid ();

  expect_shell (folder,
                "mkdir locked open; touch locked/file open/file; chmod -R 777 .; chmod 555 locked",
                "");
  cr_assert_eq (chdir (folder), 0);
  /* Root may write anywhere. */
  if (user == 0 && setreuid (1, -1) != 0)
    skip_test_aloud ("there is no user but root");
  cr_expect (output_check ("open/file", NULL, NULL));
  cr_expect_not (output_check ("locked/file", NULL, NULL));
  cr_assert_eq (setreuid (user, -1), 0);
  cr_assert_eq (chmod ("locked", S_IRWXU), 0);
}

Test (output, writes_into_a_pipe_without_replacing_it)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "pipe", NULL);
  char text[8] = "";

  cr_assert_eq (mkfifo (path, 0600), 0);

  int reader = open (path, O_RDONLY | O_NONBLOCK);

  cr_assert (output_write (path, "new\n", 4, NULL, NULL));
  cr_expect_eq (read (reader, text, sizeof text - 1), 4);
  cr_expect_str_eq (text, "new\n");
  close (reader);
}

Test (output, clears_the_drafts_of_killed_runs_and_no_other_file)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "page", NULL);
  g_autoptr (OutputDraft) alive = output_draft_new (path, NULL);

  expect_shell (folder,
                "touch .tabla-AB12CD .index-AB12CD .tabla-backup;"
                "tabla convert - -o new.id <<EOF >/dev/null\n4HPwATDgc/ABMA\nEOF\n"
                "ls -A | grep -c '^[.]'",
                "2\n");
  cr_assert (output_draft_append (alive, "new\n", 4, NULL) && output_draft_commit (alive, NULL));
  expect_shell (folder, "cat page; LC_ALL=C ls -A", "new\n.tabla-backup\nnew.id\npage\n");
}
