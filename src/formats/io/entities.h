/* HTML's character references, as "&gt;" and "&#233;". */
#pragma once

#include <stdbool.h>

/* What is no known reference stays as it is. */
char *entities_decode (const char *text);
/* Whether TEXT, which has no tags, was escaped as a whole, and not merely has such a name in it. */
bool entities_are_escapes (const char *text);
