/* The bodies and attachments of a saved mail. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct
{
  /* Decoded. Blank lines stand for what is above a text, so lines keep their numbers. */
  GBytes *bytes;
  char *charset; /* or NULL */
  /* Parts that share a number other than 0 say the same, as plain text and HTML do. */
  int alternative;
} MailPart;

/* Of MailPart; it stops once there are more than MAX_MAIL_PARTS. NULL unless DATA starts with a
   MIME header or is quoted-printable throughout. */
GArray *mail_parts (const char *data, gsize size);
