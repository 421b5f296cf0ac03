#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/number.h"

enum
{
  MAX_LINK_HOPS = 40,
};

static const char DATABASE_SIGN[] = "SQLite format 3";

/* A draft is locked for as long as its program lives, which tells it from one that a kill left. */
struct OutputDraft
{
  char *path;      /* as the user named it */
  char *target;    /* with links followed */
  char *temporary; /* NULL once renamed, and for what is written in place */
  int fd;
};

GString *
output_read_head (const char *path, size_t size)
{
  GString *head = g_string_sized_new (size);
  int fd = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? open (path, O_RDONLY | O_CLOEXEC) : -1;

  if (fd >= 0)
    {
      ssize_t length = read (fd, head->str, size);

      g_string_set_size (head, length > 0 ? (gsize) length : 0);
      close (fd);
    }
  return head;
}

static bool
is_database (const char *path)
{
  g_autoptr (GString) head = output_read_head (path, sizeof DATABASE_SIGN);

  return head->len == sizeof DATABASE_SIGN && g_str_equal (head->str, DATABASE_SIGN);
}

static bool
same_file (const struct stat *a, const struct stat *b)
{
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The open file that PATH stands for, as /dev/stdout does; or -1. */
static int
descriptor_named (const char *path)
{
  static const char *const FOLDERS[] = { "/dev/fd/", "/proc/self/fd/" };
  int descriptor = -1;

  if (g_str_equal (path, "/dev/stdout"))
    return STDOUT_FILENO;
  if (g_str_equal (path, "/dev/stderr"))
    return STDERR_FILENO;
  for (size_t i = 0; i < G_N_ELEMENTS (FOLDERS); i++)
    if (g_str_has_prefix (path, FOLDERS[i]))
      number_parse_int (path + strlen (FOLDERS[i]), 0, G_MAXINT, &descriptor, NULL);
  return descriptor;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int hops = 0; hops < MAX_LINK_HOPS && descriptor_named (target) < 0; hops++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (!link)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

static gboolean
check_folder (const char *path, const char *target, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target);

  return access (folder, W_OK) == 0 || error_set_errno (error, errno, path);
}

gboolean
output_check (const char *path, const char *const *inputs, GError **error)
{
  g_autofree char *target = follow_links (path);
  struct stat output;
  struct stat input;

  if (stat (path, &output) != 0)
    return errno == ENOENT && *path ? check_folder (path, target, error)
                                    : error_set_errno (error, errno, path);
  if (S_ISDIR (output.st_mode))
    return error_set_errno (error, EISDIR, path);
  if (access (path, W_OK) != 0)
    return error_set_errno (error, errno, path);
  /* A file is replaced by a draft that is made beside it. */
  if (S_ISREG (output.st_mode) && descriptor_named (target) < 0
      && !check_folder (path, target, error))
    return FALSE;
  for (; inputs && *inputs && S_ISREG (output.st_mode); inputs++)
    if (stat (*inputs, &input) == 0 && same_file (&input, &output))
      return error_set (error, TABLA_ERROR_USAGE,
                        "%s: the output would replace its own input; choose another name", path);
  return !is_database (path)
         || error_set (error, TABLA_ERROR_USAGE,
                       "%s: the output would replace a database; choose another name", path);
}

/* g_mkstemp fills in capitals and digits, so a name such as .tabla-backup is safe. Older releases
   called the draft of an index otherwise. */
static bool
is_draft_name (const char *name)
{
  if (!g_str_has_prefix (name, ".tabla-") && !g_str_has_prefix (name, ".index-"))
    return false;
  const char *rest = strchr (name, '-') + 1;

  return strlen (rest) == strlen ("XXXXXX") && !rest[strspn (rest, G_CSET_A_2_Z G_CSET_DIGITS)];
}

static void
remove_if_abandoned (const char *path)
{
  int fd = open (path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
  struct stat status;

  if (fd < 0)
    return;
  if (fstat (fd, &status) == 0 && S_ISREG (status.st_mode) && flock (fd, LOCK_EX | LOCK_NB) == 0)
    unlink (path);
  close (fd);
}

static void
clear_abandoned_drafts (const char *folder)
{
  /* Listing a folder again for each of its thousands of new files would take quadratic time. */
  static _Thread_local struct stat cleared;
  struct stat status;

  if (stat (folder, &status) != 0 || same_file (&status, &cleared))
    return;
  cleared = status;
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    if (is_draft_name (name))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        remove_if_abandoned (path);
      }
}

/* Tries again if another program clears the file away before it is locked. */
static void
open_temporary (OutputDraft *draft)
{
  g_autofree char *folder = g_path_get_dirname (draft->target);
  struct stat status;

  clear_abandoned_drafts (folder);
  for (;;)
    {
      g_autofree char *temporary = g_build_filename (folder, ".tabla-XXXXXX", NULL);

      draft->fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
      if (draft->fd < 0)
        return;
      (void) flock (draft->fd, LOCK_EX);
      if (stat (temporary, &status) == 0 || errno != ENOENT)
        {
          draft->temporary = g_steal_pointer (&temporary);
          return;
        }
      close (draft->fd);
    }
}

/* g_file_set_contents would replace a link, and name the temporary file in its errors. */
OutputDraft *
output_draft_new (const char *path, GError **error)
{
  g_autoptr (OutputDraft) draft = g_new0 (OutputDraft, 1);
  struct stat old;
  bool exists = stat (path, &old) == 0;

  draft->path = g_strdup (path);
  draft->target = follow_links (path);
  /* Replacing the file behind a redirection would lose what was written to it before. */
  if (descriptor_named (draft->target) >= 0)
    draft->fd = fcntl (descriptor_named (draft->target), F_DUPFD_CLOEXEC, 0);
  else if (exists && !S_ISREG (old.st_mode))
    draft->fd = open (path, O_WRONLY | O_CLOEXEC);
  else
    open_temporary (draft);
  if (draft->fd < 0)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }
  if (exists && draft->temporary)
    (void) fchmod (draft->fd, old.st_mode & 0777);
  return g_steal_pointer (&draft);
}

gboolean
output_draft_append (OutputDraft *draft, const char *data, size_t size, GError **error)
{
  while (size > 0)
    {
      ssize_t written = write (draft->fd, data, size);

      if (written < 0)
        return error_set_errno (error, errno, draft->path);
      data += written;
      size -= (size_t) written;
    }
  return TRUE;
}

gboolean
output_draft_commit (OutputDraft *draft, GError **error)
{
  if (!draft->temporary)
    return TRUE;
  /* Some network file systems cannot sync, which is no reason to refuse them. They report a full
     disk when a descriptor is closed, and closing a copy keeps the lock. */
  if ((fsync (draft->fd) != 0 && errno != EINVAL && errno != ENOTSUP)
      || close (dup (draft->fd)) != 0 || rename (draft->temporary, draft->target) != 0)
    return error_set_errno (error, errno, draft->path);
  g_clear_pointer (&draft->temporary, g_free);
  return TRUE;
}

void
output_draft_free (OutputDraft *draft)
{
  if (draft->temporary)
    unlink (draft->temporary);
  if (draft->fd >= 0)
    close (draft->fd);
  g_free (draft->temporary);
  g_free (draft->target);
  g_free (draft->path);
  g_free (draft);
}

gboolean
output_write (const char *path, const char *data, size_t size, const char *const *inputs,
              GError **error)
{
  g_autoptr (OutputDraft) draft
      = output_check (path, inputs, error) ? output_draft_new (path, error) : NULL;

  return draft && output_draft_append (draft, data, size, error)
         && output_draft_commit (draft, error);
}
