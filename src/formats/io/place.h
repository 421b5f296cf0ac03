/* The place of an input: the relative name that a copy of it gets in another folder. */
#pragma once

/* NAME below the place OUTER. An archive may name a member anything, such as "../x", but a place
   never leads upwards. */
char *place_below (const char *outer, const char *name);
/* Of a path on the command line. */
char *place_of_path (const char *path);
/* Where the ending of NAME's last part starts, with its dot; else NAME's end. */
const char *place_ending (const char *name);
