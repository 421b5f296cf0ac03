/* What the fuzzers and the mutation test do with any bytes. Each function aborts if a promise is
   broken, such as that a valid record reads back the same once written. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct
{
  const char *name;
  /* Reads DATA. If THOROUGH, which takes many times longer, it also validates, explains and repairs
   * what it has read, and writes it in every format. */
  void (*run) (const guint8 *data, gsize size, bool thorough);
  /* Adds sound inputs, as GBytes, to start from. */
  void (*add_seeds) (GPtrArray *seeds);
} Exercise;

/* Ends with one that has no name. */
extern const Exercise EXERCISES[];

const Exercise *exercise_find (const char *name);
