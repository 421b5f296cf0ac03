/* The files behind a list of paths, one at a time: folders are searched in the byte order of their
   names, archives are read in memory, and "-" is standard input. */
#pragma once

#include <stdbool.h>

#include "formats/read.h"

typedef struct
{
  char *name; /* as given, FOLDER/FILE or ARCHIVE/MEMBER; not always UTF-8 */
  /* For a copy in another folder: the name below the path that was given, which never leads
     upwards. An archive is a folder there, and a compressed file has lost its ending. */
  char *place;
  bool named;    /* by the user, rather than found in a folder or an archive */
  bool on_disk;  /* NAME is a path, and BYTES are that file's own */
  GBytes *bytes; /* NULL if there is an ERROR */
  GError *error;
} Input;

void input_free (Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Input, input_free)

/* document_read, or else the input's own error. Safe on any thread. */
Document *input_read (const Input *input, const char *encoding, GError **error);
/* Whether ERROR, from input_read, only means that a file that was found is no record. */
bool input_is_skipped (const Input *input, const GError *error);

/* Memory does not grow with the number of files. For one thread at a time. */
typedef struct InputWalker InputWalker;

/* PATHS ends with NULL. */
InputWalker *input_walker_new (const char *const *paths);
/* Keeps to part SHARD, from 1, of SHARDS. Each input is in exactly one part. */
void input_walker_set_shard (InputWalker *walker, int shard, int shards);
/* The code page of the names in archives that are not in UTF-8, as --encoding gives it. */
void input_walker_set_encoding (InputWalker *walker, const char *encoding);
/* Keeps out of the folder at PATH, where the output goes. */
void input_walker_avoid (InputWalker *walker, const char *path);
/* Whether there is more than one input; false if a pipe would have to be read to tell. */
bool input_walker_has_several (const InputWalker *walker);
/* How many inputs there are in all, for a progress bar; 0 if that cannot be told quickly. */
gint64 input_walker_count (const InputWalker *walker);
/* NULL after the last. */
Input *input_walker_next (InputWalker *walker);
void input_walker_free (InputWalker *walker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (InputWalker, input_walker_free)
