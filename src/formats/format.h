/* The formats of records. */
#pragma once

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
