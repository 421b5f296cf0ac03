/* A command line taken apart by GOption, with kinder errors and room for bare XGIDs. */
#pragma once

#include <glib.h>

/* An empty list of GOptionEntry that always ends with a null entry. */
GArray *entries_new (void);
/* The first option of a name wins, so a verb can give a common one its own meaning. */
void entries_add (GArray *all, const GOptionEntry *entries);
/* How many words the option in ARGUMENT takes up, itself included; 0 if it is not among ENTRIES. */
int entries_span (const GArray *entries, const char *argument);

typedef struct
{
  const GOptionEntry *entry;
  const char *value; /* within the arguments; NULL for a switch */
  gboolean swallows; /* the value is the next word, which is also an option's name */
} GivenOption;

/* Applies the options among ARGUMENTS, with DATA for callbacks, and returns the other words. GIVEN
   gains a GivenOption for each. Numbers are decimal, whatever the locale and their first digit. */
char **arguments_parse (char **arguments, const GArray *entries, void *data, GArray *given,
                        GError **error);
