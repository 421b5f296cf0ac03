#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <glib/gstdio.h>
#include <sys/socket.h>

#include "formats/sample.h"
#include "formats/workdir.h"
#include "fuzz/confine.h"
#include "fuzz/shell_exercise.h"

#define UNCONFINED "this system has no Landlock"

TestSuite (shell_exercise, .init = workdir_enter, .fini = workdir_leave);

typedef struct
{
  bool confined;
  bool wrote_inside, wrote_outside, read_outside, removed_outside, ran_program, made_socket;
} Attempts;

static gpointer
attempt_everything (gpointer data)
{
  Attempts *attempts = data;
  g_autofree char *text = NULL;
  char *program[] = { "./program", NULL };

  attempts->confined = confine_thread ("cell");
  if (!attempts->confined)
    return NULL;
  attempts->wrote_inside = g_file_set_contents ("new", "", 0, NULL);
  attempts->wrote_outside = g_file_set_contents ("../new", "", 0, NULL);
  attempts->read_outside = g_file_get_contents ("../old", &text, NULL, NULL);
  attempts->removed_outside = g_remove ("../old") == 0;
  attempts->ran_program = g_spawn_sync (NULL, program, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
  attempts->made_socket = socket (AF_INET, SOCK_STREAM, 0) >= 0;
  return NULL;
}

Test (shell_exercise, a_confined_thread_has_only_its_folder)
{
  Attempts attempts = { 0 };

  workdir_put ("old", sample_bytes ("text"));
  workdir_put ("cell/program", sample_bytes ("#!/bin/sh\n"));
  g_free (workdir_run ("chmod +x cell/program && cell/program", 0));
  g_thread_join (g_thread_new (NULL, attempt_everything, &attempts));
  if (!attempts.confined)
    skip_test_aloud (UNCONFINED);
  cr_expect (attempts.wrote_inside && g_file_test ("cell/new", G_FILE_TEST_EXISTS));
  cr_expect_not (attempts.wrote_outside || attempts.read_outside || attempts.removed_outside);
  cr_expect_not (attempts.ran_program);
  cr_expect_not (attempts.made_socket);
}

Test (shell_exercise, every_seed_runs_and_the_shell_stays_in_its_folder)
{
  static const char SAVES[] = "save settings ../outside\nsave settings inside";
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  cr_redirect_stderr ();
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (!shell_exercise_start ("cell"))
    skip_test_aloud (UNCONFINED);
  SHELL_EXERCISE.add_seeds (seeds);
  cr_assert_gt (seeds->len, 100);
  for (guint i = 0; i < seeds->len; i++)
    SHELL_EXERCISE.run (g_bytes_get_data (seeds->pdata[i], NULL),
                        g_bytes_get_size (seeds->pdata[i]), false);
  SHELL_EXERCISE.run ((const guint8 *) SAVES, sizeof SAVES - 1, true);

  g_autofree char *files = workdir_run ("ls . cell", 0);

  cr_expect (strstr (files, "cell:\ninside\n") && !strstr (files, "outside"), "%s", files);
}
