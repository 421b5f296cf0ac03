/* The plain text of Rich Text, which word processors save and eXtreme Gammon keeps comments in. */
#pragma once

/* In UTF-8, without blanks at either end. What does not start as Rich Text is taken as it is. */
char *rtf_to_text (const char *rtf);
