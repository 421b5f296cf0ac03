/* The plain text of the Rich Text in which eXtreme Gammon keeps comments. */
#pragma once

/* In UTF-8, without blanks at either end. What does not start as Rich Text is taken as it is. */
char *rtf_to_text (const char *rtf);
