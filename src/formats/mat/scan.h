/* The lines and tokens of a text match. A scanning function gives the end of what it finds at TEXT,
   or NULL, and passes a NULL on, so that they can be chained. */
#pragma once

#include "record/action.h"

/* Lines in which every kind of space but the tab has become a blank, character for character. */
typedef struct
{
  const char *start; /* of the current line, as it was given */
  const char *rest;
  const char *end;
  GString *seen; /* the lines so far, ending with the current one */
  gsize offset;  /* of the current line in SEEN */
  int number;
} MatLines;

MatLines mat_lines_start (const char *text, gsize length);
/* Good until the next call; NULL after the last. */
const char *mat_lines_next (MatLines *lines);
/* Of a part of the current line. */
Source mat_lines_source (const MatLines *lines, int row, const char *start, const char *end);
void mat_lines_clear (MatLines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MatLines, mat_lines_clear)

static inline bool
is_blank (char c)
{
  return c == ' ' || c == '\t';
}

static inline const char *
scan_blanks (const char *text)
{
  while (text && is_blank (*text))
    text++;
  return text;
}

/* END, less the blanks before it. */
static inline const char *
trim_end (const char *start, const char *end)
{
  while (end > start && is_blank (end[-1]))
    end--;
  return end;
}

/* After any blanks, one of the lower-case WORDS, which are parted by "|", whole and in any case. */
const char *scan_word (const char *text, const char *words);
/* After any blanks, digits. VALUE stops growing where sums of such numbers could overflow. */
const char *scan_number (const char *text, int *value);
/* Like scan_word, but anywhere from START up to END. */
bool has_word (const char *start, const char *end, const char *words);

/* The column of POSITION on a line that begins at START, with tab stops every eight. */
int column_of (const char *start, const char *position);
/* A trimmed copy in which tabs are blanks. */
char *copy_trimmed (const char *start, const char *end);
