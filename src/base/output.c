#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

gboolean
output_check (const char *path, const char *const *inputs, GError **error)
{
  struct stat output;
  struct stat input;

  if (stat (path, &output) != 0)
    {
      int cause = errno;
      g_autofree char *folder = g_path_get_dirname (path);

      if (cause != ENOENT || !*path)
        return error_set_errno (error, cause, path);
      return access (folder, W_OK) == 0 || error_set_errno (error, errno, path);
    }
  if (S_ISDIR (output.st_mode))
    return error_set_errno (error, EISDIR, path);
  if (access (path, W_OK) != 0)
    return error_set_errno (error, errno, path);
  for (; inputs && *inputs && S_ISREG (output.st_mode); inputs++)
    if (stat (*inputs, &input) == 0 && input.st_dev == output.st_dev
        && input.st_ino == output.st_ino)
      return error_set (error, TABLA_ERROR_USAGE,
                        "%s: the output would replace its own input; choose another name", path);
  return TRUE;
}

/* Closes FD. Returns 0 or an errno value. */
static int
write_and_close (int fd, const char *data, size_t size, gboolean durable)
{
  int cause = 0;

  while (size > 0 && cause == 0)
    {
      ssize_t written = write (fd, data, size);

      if (written < 0)
        {
          cause = errno;
          continue;
        }
      data += written;
      size -= (size_t) written;
    }
  /* Some network file systems cannot sync, which is no reason to refuse them. */
  if (cause == 0 && durable && fsync (fd) != 0 && errno != EINVAL && errno != ENOTSUP)
    cause = errno;
  if (close (fd) != 0 && cause == 0)
    cause = errno;
  return cause;
}

static int
write_in_place (const char *path, const char *data, size_t size)
{
  int fd = open (path, O_WRONLY | O_CLOEXEC);

  return fd < 0 ? errno : write_and_close (fd, data, size, FALSE);
}

/* g_file_set_contents would replace a link, and name the temporary file in its errors. */
static int
write_by_renaming (const char *path, const struct stat *old, const char *data, size_t size)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (folder, ".tabla-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);

  if (fd < 0)
    return errno;
  if (old)
    (void) fchmod (fd, old->st_mode & 0777);

  int cause = write_and_close (fd, data, size, TRUE);

  if (cause == 0 && rename (temporary, target) != 0)
    cause = errno;
  if (cause != 0)
    unlink (temporary);
  return cause;
}

gboolean
output_write (const char *path, const char *data, size_t size, const char *const *inputs,
              GError **error)
{
  struct stat old;

  if (!output_check (path, inputs, error))
    return FALSE;

  gboolean exists = stat (path, &old) == 0;
  int cause = exists && !S_ISREG (old.st_mode)
                  ? write_in_place (path, data, size)
                  : write_by_renaming (path, exists ? &old : NULL, data, size);

  return cause == 0 || error_set_errno (error, cause, path);
}
