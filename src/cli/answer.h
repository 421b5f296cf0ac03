/* Reading answers from standard input: at a terminal with editing and completion. */
#pragma once

#include <glib.h>

/* The next line without its outer blanks, or NULL at the end of the input or at Ctrl-C. CHOICES
   are strings. The prompt is shown only at a terminal. */
char *answer_read (const char *prompt, const GPtrArray *choices);
