#include "formats/format.h"

const char *
format_name (Format format)
{
  static const char *const NAMES[] = {
    [FORMAT_NONE] = "none", [FORMAT_MAT] = "mat",       [FORMAT_GAM] = "gam",
    [FORMAT_SGF] = "sgf",   [FORMAT_XG] = "xg",         [FORMAT_XGP] = "xgp",
    [FORMAT_POS] = "pos",   [FORMAT_SNOWIE] = "snowie", [FORMAT_ID] = "id",
  };

  return NAMES[format];
}
