#include "train/checkpoint.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

struct Checkpoint
{
  FILE *file;
  bool saving;
  bool failed;
};

void
checkpoint_transfer (Checkpoint *checkpoint, void *data, size_t size)
{
  if (!checkpoint->failed)
    checkpoint->failed = (checkpoint->saving ? fwrite (data, 1, size, checkpoint->file)
                                             : fread (data, 1, size, checkpoint->file))
                         != size;
}

void
checkpoint_expect (Checkpoint *checkpoint, const void *data, size_t size)
{
  g_autofree void *stored = g_memdup2 (data, size);

  checkpoint_transfer (checkpoint, stored, size);
  checkpoint->failed |= memcmp (stored, data, size) != 0;
}

gboolean
checkpoint_save (const char *path, CheckpointLister list, void *state, GError **error)
{
  g_autofree char *partial = g_strconcat (path, ".partial", NULL);
  Checkpoint checkpoint = { .file = fopen (partial, "wb"), .saving = true };

  if (!checkpoint.file)
    return error_set_errno (error, errno, partial);
  list (&checkpoint, state);
  if (fclose (checkpoint.file) == 0 && !checkpoint.failed && rename (partial, path) == 0)
    return TRUE;
  error_format_errno (error, errno, path);
  (void) remove (partial);
  return FALSE;
}

gboolean
checkpoint_load (const char *path, CheckpointLister list, void *state, GError **error)
{
  Checkpoint checkpoint = { .file = fopen (path, "rb") };

  if (!checkpoint.file)
    return error_set_errno (error, errno, path);
  list (&checkpoint, state);
  checkpoint.failed |= fgetc (checkpoint.file) != EOF;
  (void) fclose (checkpoint.file);
  if (checkpoint.failed)
    return error_set (error, TABLA_ERROR_INVALID,
                      "%s: not a whole checkpoint of a run with this seed and shape", path);
  return TRUE;
}
