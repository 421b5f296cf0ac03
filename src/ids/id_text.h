#pragma once

/* Returned by value, so that `xgid_write (&position).text` can be an argument. */
typedef struct
{
  char text[96];
} IdText;
