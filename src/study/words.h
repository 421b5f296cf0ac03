/* Counts and places as a player says them. */
#pragma once

#include <glib.h>

/* Returned by value, so that they can be arguments. */
typedef struct
{
  char text[48];
} WordsText;

/* "no shot", "1 shot", "11 shots" */
WordsText words_count (int count, const char *noun);
/* "none", "11" */
WordsText words_number (int count);
/* "the 5 point", "the bar point", "the midpoint" */
WordsText words_point (int point);
/* "12 pips ahead", "level", "1 pip behind" */
WordsText words_lead (int lead);
/* "a 4-point board", "a closed board" */
WordsText words_board (int points);
/* "3 points in a row", "a 5-point prime", "a full prime" */
WordsText words_prime (int points);
/* The size of a chance: "15%", or under 10% "2.5%" */
WordsText words_percent (double chance);
/* Parts ITEMS, which are strings, with commas and a last WORD. */
char *words_list (const GPtrArray *items, const char *word);
