/* Command lines from a file or a pipe. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct Lines Lines;

/* A regular file is decoded whole, however it was saved; anything else is read as it comes. */
Lines *lines_open (const char *path, GError **error);
/* STREAM is not closed. */
Lines *lines_new (FILE *stream);
void lines_free (Lines *lines);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lines, lines_free)

/* The next line without its ending, good until the next call. NULL at the end, and with an error
   for a line that is too long, after which nothing more is read. */
const char *lines_next (Lines *lines, GError **error);

/* A regular text file as UTF-8. */
char *lines_read_whole (const char *path, GError **error);
