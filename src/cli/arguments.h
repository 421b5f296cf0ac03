/* A command line taken apart by GOption, with kinder errors and room for bare XGIDs. */
#pragma once

#include <glib.h>

/* An empty list of GOptionEntry that always ends with a null entry. */
GArray *entries_new (void);
/* The first option of a name wins, so a verb can give a common one its own meaning. */
void entries_add (GArray *all, const GOptionEntry *entries);
/* How many words the option in ARGUMENT takes up, itself included; 0 if it is not among ENTRIES. */
int entries_span (const GArray *entries, const char *argument);

/* Applies the options among ARGUMENTS, with DATA for callbacks, and returns the other words. */
char **arguments_parse (char **arguments, const GArray *entries, void *data, GError **error);
