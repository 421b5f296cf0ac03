/* How eXtreme Gammon's depths and intervals are read, in its files and in its text. */
#pragma once

/* Its intervals are those of 95%, which reach this far either way. */
#define XG_STANDARD_ERRORS 1.96F

enum
{
  /* The opening book and XG Roller have no depth; they are about as good as this one. */
  XG_PLIES_OF_SPECIAL_LEVELS = 4,
};
