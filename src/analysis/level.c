#include "analysis/level.h"

#include "base/error.h"

const char *const LEVEL_NAMES[]
    = { [LEVEL_QUICK] = "quick", [LEVEL_NORMAL] = "normal", [LEVEL_DEEP] = "deep", NULL };

gboolean
level_parse (const char *name, Level *level, GError **error)
{
  for (Level each = LEVEL_QUICK; LEVEL_NAMES[each]; each++)
    if (g_ascii_strcasecmp (name, LEVEL_NAMES[each]) == 0)
      {
        *level = each;
        return TRUE;
      }
  return error_set (error, TABLA_ERROR_USAGE, "'%s' is not quick, normal or deep", name);
}

SearchPair
search_pair_for_level (Level level)
{
  return (SearchPair){ search_settings_for_level (level), search_settings_for_level (level) };
}

SearchPair
search_pair_for_plies (int plies)
{
  return (SearchPair){ search_settings_for_plies (plies), search_settings_for_plies (plies) };
}

void
search_pair_set_cubeful (SearchPair *search, bool cubeful)
{
  search->play.cubeful = search->cube.cubeful = cubeful;
}

void
search_pair_keep_runner_up (SearchPair *search)
{
  for (MoveFilter *filter = search->play.filters; filter < search->play.filters + MAX_PLIES;
       filter++)
    if (filter->accept >= 0)
      filter->accept = MAX (filter->accept, 2);
}
