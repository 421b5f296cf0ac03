/* The markup that a pasted record picks up from a forum, a web page or a word processor. */
#pragma once

/* The plain text, line for line where that can be; NULL if TEXT has no such markup. What only a
   name, a tag or a comment holds is no markup. */
char *markup_remove (const char *text);

/* The encoding that a web page names for itself, or NULL. */
char *markup_declared_encoding (const char *text);
