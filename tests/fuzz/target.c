/* The libFuzzer targets, one for each exercise. FUZZ_TARGET in the environment chooses. */
#include <sanitizer/common_interface_defs.h>
#include <stdint.h>
#include <stdlib.h>
#include <zlib.h>

#include "fuzz/shell_exercise.h"

enum
{
  USUAL_ODDS = 128,
};

static const Exercise *exercise;
/* One input in so many is exercised thoroughly. Its content decides, so that a failure repeats. */
static guint64 thorough_odds = USUAL_ODDS;

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int __wrap_fsync (int fd);

/* What the shell saves here need not wait for the disk. */
int
__wrap_fsync (G_GNUC_UNUSED int fd)
{
  return 0;
}

/* GLib's own way to die is a signal at which libFuzzer does not save the input. */
static void
abort_on_message (G_GNUC_UNUSED const char *domain, GLogLevelFlags level, const char *message,
                  G_GNUC_UNUSED void *data)
{
  if (!(level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)))
    return;
  g_printerr ("ERROR: %s\n", message);
  abort ();
}

/* The shell works in shell/scratch beside PROGRAM. */
static const Exercise *
start_shell (const char *program)
{
  g_autofree char *beside = g_path_get_dirname (program);
  g_autofree char *folder = g_build_filename (beside, "shell", "scratch", NULL);
  char name[64];

  /* A confined thread could not start the program that names the functions in a report. */
  __sanitizer_symbolize_pc (__builtin_return_address (0), "%f", name, sizeof name);
  if (!shell_exercise_start (folder))
    g_error ("the shell cannot be kept in %s; that needs Linux with Landlock", folder);
  return &SHELL_EXERCISE;
}

/* With FUZZ_SEEDS naming a folder, the seeds are written there first. */
int
LLVMFuzzerInitialize (G_GNUC_UNUSED int *argc, char ***argv)
{
  const char *target = g_getenv ("FUZZ_TARGET");
  const char *folder = g_getenv ("FUZZ_SEEDS");
  const char *odds = g_getenv ("FUZZ_THOROUGH");
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_log_set_default_handler (abort_on_message, NULL);
  exercise = g_strcmp0 (target, SHELL_EXERCISE.name) == 0 ? start_shell (**argv)
                                                          : exercise_find (target);
  if (!exercise)
    g_error ("set FUZZ_TARGET to one of the targets in scripts/fuzz");
  if (odds && !g_ascii_string_to_unsigned (odds, 10, 1, G_MAXUINT, &thorough_odds, NULL))
    g_error ("FUZZ_THOROUGH must be a number from 1 up");
  if (folder)
    exercise->add_seeds (seeds);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      gsize size = 0;
      const char *data = g_bytes_get_data (g_ptr_array_index (seeds, i), &size);

      if (!g_file_set_contents (path, data, (gssize) size, NULL))
        g_error ("cannot write %s", path);
    }
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  exercise->run (data, size, crc32 (0, data, (uInt) size) % thorough_odds == 0);
  return 0;
}
