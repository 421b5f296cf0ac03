/* What Tab offers. */
#pragma once

#include "shell/state.h"

typedef struct
{
  size_t start;     /* of the text that a candidate replaces */
  bool files;       /* a file's name starts there, and CANDIDATES is empty */
  GPtrArray *words; /* the candidates that begin with that text */
} Completion;

/* For the end of LINE. The caller frees its words. */
Completion complete_line (const Shell *shell, const char *line);
