/* The formats of records, and the ways in which reading or writing one fails. */
#pragma once

#include <glib.h>

typedef enum
{
  FORMAT_NONE,
  FORMAT_MAT,    /* a text match, in any dialect */
  FORMAT_GAM,    /* one game of a text match, as Jellyfish writes it */
  FORMAT_SGF,    /* GNU Backgammon's */
  FORMAT_XG,     /* eXtreme Gammon's match */
  FORMAT_XGP,    /* eXtreme Gammon's position */
  FORMAT_POS,    /* Jellyfish's position */
  FORMAT_SNOWIE, /* Snowie's position text */
  FORMAT_ID,     /* any text that holds an XGID or a GNU Backgammon ID */
} Format;

/* "mat", "gam", "sgf", "xg", "xgp", "pos", "snowie" or "id". */
const char *format_name (Format format);

#define FORMAT_ERROR (format_error_quark ())
GQuark format_error_quark (void);

/* The messages do not name the file; the caller does. */
typedef enum
{
  FORMAT_ERROR_NOT_A_RECORD,
  FORMAT_ERROR_UNSUPPORTED, /* recognised, and the message says what to do instead */
  FORMAT_ERROR_DAMAGED,
  FORMAT_ERROR_ENCODING,
  FORMAT_ERROR_LIMIT,
  FORMAT_ERROR_OUTPUT, /* the record cannot be written so, or there */
} FormatError;
