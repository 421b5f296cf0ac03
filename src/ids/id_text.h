#pragma once

enum
{
  HIGHEST_ID_SCORE = 32767,
};

/* Returned by value, so that `xgid_write (&position).text` can be an argument. */
typedef struct
{
  char text[96];
} IdText;
