/* Saves or restores the trainer's state. One function lists each part's memory for both, so they
   cannot disagree. A checkpoint serves only the build that wrote it. */
#pragma once

#include <glib.h>

typedef struct Checkpoint Checkpoint;
typedef void (*CheckpointLister) (Checkpoint *checkpoint, void *state);

/* Writes the bytes at DATA or reads them. */
void checkpoint_transfer (Checkpoint *checkpoint, void *data, size_t size);
/* Writes the bytes at DATA, or fails the reading if they are not the same. */
void checkpoint_expect (Checkpoint *checkpoint, const void *data, size_t size);

/* Replaces PATH whole or not at all. */
gboolean checkpoint_save (const char *path, CheckpointLister list, void *state, GError **error);
gboolean checkpoint_load (const char *path, CheckpointLister list, void *state, GError **error);
