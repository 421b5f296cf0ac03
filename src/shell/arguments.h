/* Taking a command's arguments, one by one. Words last as long as the call. */
#pragma once

#include "shell/command.h"

enum
{
  BOTH_SIDES = 2,
};

/* Whether WORD is not empty and starts NAME, in any case. */
bool word_abbreviates (const char *word, const char *name);
/* The index of the first of CHOICES, which end with NULL, that WORD abbreviates; or -1. */
int word_choice (const char *word, const char *const *choices);
/* TEXT in quotes if it needs them to be read back as one word. */
char *word_quote (const char *text);
/* PATH with the home folder in place of a leading "~/". */
char *word_expand_home (const char *path);

bool call_has_more (const Call *call);
/* The next word, without its quotes and backslashes; NULL if there is none. */
const char *call_word (Call *call);
/* Takes the next word if it abbreviates KEYWORD. */
bool call_keyword (Call *call, const char *keyword);
/* All that is left, as UTF-8, and without its quotes if it is one quoted word. */
const char *call_text (Call *call);

/* FALSE, with an objection that shows how the command is used. */
gboolean call_usage (const Call *call, GError **error);
/* Fails so if a word is left. GNU Backgammon's commands pass over such words, but in tabla's own
   one would be taken to have been obeyed. */
gboolean call_end (const Call *call, GError **error);

gboolean call_int (Call *call, int min, int max, int *value, GError **error);
gboolean call_float (Call *call, double min, double max, float *value, GError **error);
gboolean call_seed (Call *call, guint32 *value, GError **error);
/* On, off, yes, no, true or false. */
gboolean call_switch (Call *call, bool *value, GError **error);
/* One of the command's choices. */
gboolean call_choice (Call *call, int *index, GError **error);
/* 0, 1 or a name; or "both", which gives BOTH_SIDES. */
gboolean call_player (const Shell *shell, Call *call, int *side, GError **error);
gboolean call_one_player (const Shell *shell, Call *call, int *side, GError **error);
/* A file's name, which may be quoted or have blanks in it, and may start with "~/". */
const char *call_path (Call *call, GError **error);
