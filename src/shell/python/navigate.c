#include "shell/python/navigate.h"

#include "shell/python/arguments.h"
#include "shell/python/match.h"

enum
{
  FARTHEST = G_MAXINT / 2,
};

/* The next action from INDEX on at which the cursor stops, or the game's end. */
static guint
skip_unlisted (const ReplayedGame *game, guint index)
{
  for (; index < game->turns->len; index++)
    {
      const Turn *turn = &g_array_index (game->turns, Turn, index);

      if (python_action_name (turn) && turn->kind != ACTION_SETUP)
        break;
    }
  return index;
}

json_t *
python_call_navigate (Shell *shell, const json_t *request, GError **error)
{
  const json_t *next = json_object_get (request, "next");
  const json_t *by_games = json_object_get (request, "game");
  Match *match = &shell->match;
  int actions = 0, games = 0;

  if (!python_read_int (next, "next", 0, G_MAXINT, &actions, error)
      || !python_read_int (by_games, "game", -FARTHEST, FARTHEST, &games, error))
    return NULL;
  if (match->record->games->len == 0)
    return json_pack ("[i, i]", 0, 0);

  bool to_start = !next && !by_games;
  int wanted = to_start ? 0 : (int) match->game + games;
  int game = CLAMP (wanted, 0, (int) match->record->games->len - 1);
  /* gnubg counts a game before the first twice. */
  int gone = to_start ? 0 : ABS (game - (int) match->game) + 2 * MAX (-wanted, 0);
  const ReplayedGame *replayed = replay_game (match_replay (match), (guint) game);
  guint action = skip_unlisted (replayed, to_start || games != 0 ? 0 : match->action);

  for (; actions > 0 && action < replayed->turns->len; actions--)
    action = skip_unlisted (replayed, action + 1);
  match_seek (match, (guint) game, action, !to_start);
  return json_pack ("[i, i]", actions, gone);
}
