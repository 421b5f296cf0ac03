/* A progress bar with the time left. For one thread at a time; every function accepts NULL. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct Progress Progress;

/* NULL unless STREAM is a terminal. UNIT is a plural, such as "files". */
Progress *progress_new (FILE *stream, const char *unit);
/* Also erases the bar. */
void progress_free (Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Progress, progress_free)

/* Cheap: it draws at most ten times a second, and not for a job that ends in a blink. DONE may have
   a fraction. TOTAL may change, and is 0 while unknown. */
void progress_update (Progress *progress, double done, double total);
/* Makes room for other output, until the next update. */
void progress_erase (Progress *progress);
