/* Lines from standard input, however their file was saved. */
#pragma once

#include <glib.h>

/* Start from zeros and LONGEST. */
typedef struct
{
  size_t longest;
  int last_byte; /* none is read past a line's end, so the LF of a CR LF comes with the next */
} LineReader;

/* The next line without its outer blanks, or NULL at the end of the input or at Ctrl-C. Of a line
   that is too long, only so much is kept as shows that. */
char *line_read (LineReader *reader);
