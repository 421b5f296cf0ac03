#include <string.h>
#include <sys/stat.h>

#include "formats/detect.h"
#include "formats/io/charset.h"
#include "formats/io/folder.h"
#include "formats/io/input.h"
#include "formats/io/place.h"
#include "formats/io/unpack.h"
#include "formats/limits.h"

enum
{
  FOLDER_BATCH = 8192,
  LONGEST_COUNT = 2 * G_USEC_PER_SEC, /* a progress bar is not worth a longer wait */
};

/* A folder or an archive that is being gone through. */
typedef struct
{
  char *name;
  char *place;
  bool named;
  Folder *folder;
  dev_t device;
  ino_t inode;
  Unpacker *unpacker;
  bool compressed; /* it holds one nameless file */
  int depth;       /* in archives */
  bool has_files;
  bool has_record; /* or what may be one; known only for an archive that was named */
} Container;

struct InputWalker
{
  char **paths;
  guint next_path;
  GSList *open; /* of Container, the innermost first */
  int shard;
  int shards;
  char *encoding;
  struct stat avoided;
  bool counting; /* files are given without their bytes */
};

static Container *
innermost (const InputWalker *walker)
{
  return walker->open ? walker->open->data : NULL;
}

static void
close_innermost (InputWalker *walker)
{
  Container *container = innermost (walker);

  walker->open = g_slist_remove (walker->open, container);
  g_free (container->name);
  g_free (container->place);
  g_clear_pointer (&container->folder, folder_free);
  g_clear_pointer (&container->unpacker, unpacker_free);
  g_free (container);
}

static void
open_container (InputWalker *walker, Container container)
{
  walker->open = g_slist_prepend (walker->open, g_memdup2 (&container, sizeof container));
}

InputWalker *
input_walker_new (const char *const *paths)
{
  InputWalker *walker = g_new0 (InputWalker, 1);

  walker->paths = g_strdupv ((char **) paths);
  input_walker_set_shard (walker, 1, 1);
  return walker;
}

void
input_walker_free (InputWalker *walker)
{
  /* An inner archive reads from the one around it. */
  while (innermost (walker))
    close_innermost (walker);
  g_strfreev (walker->paths);
  g_free (walker->encoding);
  g_free (walker);
}

void
input_walker_set_shard (InputWalker *walker, int shard, int shards)
{
  walker->shard = shard;
  walker->shards = shards;
}

void
input_walker_set_encoding (InputWalker *walker, const char *encoding)
{
  g_free (walker->encoding);
  walker->encoding = g_strdup (encoding);
}

void
input_walker_avoid (InputWalker *walker, const char *path)
{
  if (stat (path, &walker->avoided) != 0)
    walker->avoided = (struct stat){ 0 };
}

/* Goes by the name below the path that was given, so that neither new files nor another mount point
   move a file to another shard. */
static bool
is_in_shard (const InputWalker *walker, const Input *input)
{
  if (walker->shards == 1)
    return true;

  const char *key = input->name;

  if (!input->named)
    key += strlen (walker->paths[walker->next_path - 1]);
  key += strspn (key, "/");

  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  digest[2 * sizeof (guint32)] = '\0';
  return (int) (g_ascii_strtoull (digest, NULL, 16) % walker->shards) == walker->shard - 1;
}

/* The only path on the command line adds nothing to the places of what it holds. */
static const char *
place_of_container (const InputWalker *walker, const Container *container)
{
  return container->named && !walker->paths[1] ? "" : container->place;
}

/* Takes NAME and PLACE over. */
static Input *
input_new (char *name, char *place, bool named)
{
  Input *input = g_new0 (Input, 1);

  input->name = name;
  input->place = place;
  input->named = named;
  return input;
}

/* Each visit_ function fills INPUT's bytes or error, or leaves both unset if there is nothing to
   give yet: it has opened a container, or the file belongs to another shard. */

static void
visit_archive (InputWalker *walker, Input *input, Stream *source, bool compressed)
{
  g_autoptr (Stream) stream = source;
  const Container *outer = innermost (walker);
  /* A tar and its compression count as one. */
  bool is_deeper = !outer || !outer->compressed || compressed;
  Container archive = { .named = input->named,
                        .compressed = compressed,
                        .depth = (outer ? outer->depth : 0) + is_deeper };

  if (!limit_check (archive.depth, MAX_ARCHIVE_DEPTH, "archives within each other", &input->error)
      || (compressed && !walker->counting && stream_file (stream) >= 0
          && !unpacker_verify (input->name, &input->error)))
    return;
  archive.unpacker
      = unpacker_new (g_steal_pointer (&stream), outer ? outer->unpacker : NULL, &input->error);
  if (!archive.unpacker)
    return;
  archive.name = g_strdup (input->name);
  archive.place = g_strndup (input->place, place_ending (input->place) - input->place);
  open_container (walker, archive);
}

/* A long text that is no record is not read to its end, nor inflated. */
static bool
may_be_record (Stream *stream, const GByteArray *head, GError **error)
{
  if (!detect_head (head->data, head->len, error))
    return false;
  head = stream_peek (stream, MAX_PREAMBLE_BYTES + 1, error);
  if (!head || head->len <= MAX_PREAMBLE_BYTES)
    return head != NULL;

  gsize telling = document_telling_size (head->data, head->len);

  head = stream_peek (stream, telling + 1, error);
  return head && (head->len <= telling || document_may_start (head->data, telling, error));
}

/* Takes SOURCE over. */
static void
visit_stream (InputWalker *walker, Input *input, Stream *source)
{
  g_autoptr (Stream) stream = source;
  const GByteArray *head = stream_head (stream, &input->error);

  if (!head)
    return;
  if (unpacker_recognises (head))
    visit_archive (walker, input, g_steal_pointer (&stream), unpacker_is_compression (head));
  else if (walker->counting)
    input->bytes = is_in_shard (walker, input) ? g_bytes_new (NULL, 0) : NULL;
  else if (is_in_shard (walker, input) && may_be_record (stream, head, &input->error))
    {
      input->on_disk = stream_file (stream) >= 0;
      input->bytes = stream_read_all (stream, &input->error);
    }
}

static void
visit_folder (InputWalker *walker, const Input *input, const struct stat *status)
{
  if (walker->avoided.st_dev == status->st_dev && walker->avoided.st_ino == status->st_ino)
    return;
  for (const GSList *link = walker->open; link; link = link->next)
    {
      const Container *around = link->data;

      /* A link back to a folder above would never end. */
      if (around && around->device == status->st_dev && around->inode == status->st_ino)
        return;
    }

  Container folder = { .name = g_strdup (input->name),
                       .place = g_strdup (input->place),
                       .named = input->named,
                       .folder = folder_new (input->name, FOLDER_BATCH),
                       .device = status->st_dev,
                       .inode = status->st_ino };

  open_container (walker, folder);
}

static void
visit_path (InputWalker *walker, Input *input)
{
  struct stat status;
  bool exists = strcmp (input->name, "-") != 0 && stat (input->name, &status) == 0;

  if (exists && S_ISDIR (status.st_mode))
    visit_folder (walker, input, &status);
  /* To open a pipe that was only found could wait for ever. */
  else if (exists && !S_ISREG (status.st_mode) && !input->named)
    error_format (&input->error, TABLA_ERROR_NOT_A_RECORD, "not a regular file");
  else
    {
      Stream *stream = stream_open (input->name, &input->error);

      if (stream)
        visit_stream (walker, input, stream);
    }
}

/* A file that is named must hold a record. A shard cannot tell, since it reads only a share. */
static bool
seeks_record (const InputWalker *walker, const Container *container)
{
  return container->named && container->unpacker && !container->compressed && !container->has_record
         && !walker->counting && walker->shards == 1;
}

/* Reads the members up to the first record, which alone is read again by its user. */
static void
note_record (const InputWalker *walker, Input *input)
{
  for (const GSList *link = walker->open; link; link = link->next)
    if (seeks_record (walker, link->data))
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (Document) document = input_read (input, walker->encoding, &error);

        ((Container *) link->data)->has_record = document || !input_is_skipped (input, error);
        if (input->bytes && input_is_skipped (input, error))
          {
            g_clear_pointer (&input->bytes, g_bytes_unref);
            input->error = g_steal_pointer (&error);
          }
      }
}

/* The input that stands for the innermost container's end, with ERROR if it failed. */
static Input *
finish_container (InputWalker *walker, GError *error)
{
  Container *container = innermost (walker);
  Input *input = input_new (g_steal_pointer (&container->name), g_steal_pointer (&container->place),
                            container->named);

  input->error = error;
  if (!error && container->unpacker && !container->has_files)
    error_format (&input->error, TABLA_ERROR_NOT_A_RECORD, "the archive is empty");
  else if (!error && seeks_record (walker, container))
    error_format (&input->error, TABLA_ERROR_NOT_A_RECORD,
                  "not a backgammon record, nor an archive that holds one");
  close_innermost (walker);
  return input;
}

static Input *
step_in_folder (InputWalker *walker, const Container *container)
{
  GError *error = NULL;
  const char *name = folder_next (container->folder, &error);

  if (!name)
    return finish_container (walker, error);

  Input *input = input_new (
      g_strconcat (container->name, g_str_has_suffix (container->name, "/") ? "" : "/", name, NULL),
      place_below (place_of_container (walker, container), name), false);

  visit_path (walker, input);
  return input;
}

static Input *
step_in_archive (InputWalker *walker, Container *container)
{
  GError *error = NULL;
  g_autofree char *written = NULL;
  Stream *stream = unpacker_next (container->unpacker, &written, &error);
  g_autofree char *name = written ? charset_decode_name (written, walker->encoding) : NULL;

  if (!stream)
    return finish_container (walker, error);

  Input *input
      = name
            ? input_new (g_strconcat (container->name, "/", name, NULL),
                         place_below (place_of_container (walker, container), name), false)
            : input_new (g_strdup (container->name), g_strdup (container->place), container->named);

  container->has_files = true;
  visit_stream (walker, input, stream);
  return input;
}

Input *
input_walker_next (InputWalker *walker)
{
  while (innermost (walker) || walker->paths[walker->next_path])
    {
      Container *container = innermost (walker);
      g_autoptr (Input) input = NULL;

      if (!container)
        {
          const char *path = walker->paths[walker->next_path++];

          input = input_new (g_strdup (path), place_of_path (path), true);
          visit_path (walker, input);
        }
      else if (container->folder)
        input = step_in_folder (walker, container);
      else
        input = step_in_archive (walker, container);
      if (input->bytes || (input->error && is_in_shard (walker, input)))
        {
          note_record (walker, input);
          return g_steal_pointer (&input);
        }
    }
  return NULL;
}

/* Up to MOST; 0 if that cannot be told quickly. */
static gint64
count_inputs (const InputWalker *walker, int shard, int shards, gint64 most)
{
  g_autoptr (InputWalker) counter = input_walker_new ((const char *const *) walker->paths);
  gint64 count = 0;

  /* What comes from a pipe can be read only once. */
  for (char **path = walker->paths; *path; path++)
    if (strcmp (*path, "-") == 0
        || (g_file_test (*path, G_FILE_TEST_EXISTS)
            && !g_file_test (*path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)))
      return 0;
  input_walker_set_shard (counter, shard, shards);
  counter->counting = true;

  gint64 deadline = g_get_monotonic_time () + LONGEST_COUNT;

  for (Input *input = NULL; count < most && (input = input_walker_next (counter)); count++)
    {
      input_free (input);
      if (g_get_monotonic_time () > deadline)
        return 0;
    }
  return count;
}

bool
input_walker_has_several (const InputWalker *walker)
{
  return count_inputs (walker, 1, 1, 2) == 2;
}

gint64
input_walker_count (const InputWalker *walker)
{
  return count_inputs (walker, walker->shard, walker->shards, G_MAXINT64);
}
