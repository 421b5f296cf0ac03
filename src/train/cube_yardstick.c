#include "train/cube_yardstick.h"

#include <math.h>

#include "base/error.h"
#include "engine/bearoff.h"
#include "ids/xgid.h"
#include "rules/stakes.h"
#include "search/rollout.h"
#include "train/scores.h"
#include "train/yardstick.h"

enum
{
  CUBE_FIELDS = 5,
};

static const float NEAR_ENOUGH = 0.12F;
static const float REDOUBLE_CHANCE = 0.2F;
/* Of each close decision, so that slow games have their share. */
static const float PICKING_CHANCE = 0.15F;

/* Returns whether a game from the start came to a decision that was picked. */
static bool
play_to_decision (Searcher *searcher, Random *random, Position *position)
{
  SearchSettings settings = search_settings_for_plies (0);

  *position = position_new (score_stakes (score_draw (random, false)), 0);
  if (random_chance (random, REDOUBLE_CHANCE))
    stakes_take (&position->stakes, random_below (random, 2));
  while (position->state == GAME_PLAYING && !bearoff_covers (&position->board))
    {
      CubeValuation cube = search_cube (searcher, position, &settings);

      if (cube_is_close (&cube, NEAR_ENOUGH) && cube.double_take < 1.4F
          && cube.value.chances.win > 0.55F && random_chance (random, PICKING_CHANCE))
        return true;
      position->dice = random_dice (random);

      Play play = search_best_play (searcher, position, &settings);

      position_play (position, &play);
    }
  return false;
}

void
cube_yardstick_append (GString *text, Searcher *searcher, uint64_t seed, int number, int trials)
{
  Random random = random_stream (~seed, ~(uint64_t) number);
  RolloutSettings settings = rollout_settings_default ();
  Position position;

  while (!play_to_decision (searcher, &random, &position))
    ;
  settings.trials = trials;
  settings.seed = random_next (&random);
  settings.stop_margin = 0;

  CubeValuation cube = rollout_cube (searcher, &position, &settings).cube;

  g_string_append_printf (text, "%s\t%.4f\t%.4f\t%.4f\t%.4f\n", xgid_write (&position).text,
                          cube.no_double, cube.double_take, cube.no_double_error,
                          cube.double_take_error);
}

gboolean
cube_yardstick_measure (const char *path, Searcher *searcher, int plies, CubeAccuracy *accuracy,
                        GError **error)
{
  g_autoptr (GPtrArray) rows = yardstick_read_rows (path, CUBE_FIELDS, error);
  SearchSettings settings = search_settings_for_plies (plies);
  double squares = 0;

  for (guint i = 0; rows && i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      Position position;

      if (!xgid_parse (fields[0], &position, error) || !search_accepts (&position, error))
        return FALSE;

      CubeValuation cube = search_cube (searcher, &position, &settings);
      const float guesses[] = { cube.no_double, cube.double_take };

      for (int k = 0; k < 2; k++)
        squares += pow (guesses[k] - g_ascii_strtod (fields[1 + k], NULL), 2)
                   - pow (g_ascii_strtod (fields[3 + k], NULL), 2);
    }
  if (rows)
    *accuracy = (CubeAccuracy){ (int) rows->len, sqrt (MAX (squares, 0) / MAX (2 * rows->len, 1)) };
  return rows != NULL;
}
