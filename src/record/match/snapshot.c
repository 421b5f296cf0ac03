#include "record/match/snapshot.h"

/* A link in a chain of games, from the last to the first. */
typedef struct KeptGame KeptGame;
struct KeptGame
{
  grefcount holders;
  guint index;
  Record *alone;
  KeptGame *before;
};

struct MatchSnapshot
{
  Record *head; /* without games */
  KeptGame *last;
  gsize size;
};

static gsize
game_size (const Game *game)
{
  gsize size = game->actions->len * sizeof (Action);

  for (guint i = 0; i < game->actions->len; i++)
    {
      const StoredAnalysis *analysis = game_action (game, i)->analysis;

      if (analysis)
        size += sizeof *analysis + analysis->plays->len * sizeof (RankedPlay);
    }
  return size;
}

MatchSnapshot *
match_snapshot (Match *match, const MatchSnapshot *previous)
{
  const Record *record = match->record;
  MatchSnapshot *snapshot = g_new0 (MatchSnapshot, 1);
  KeptGame *last = previous ? previous->last : NULL;

  while (last && last->index >= MIN (match->unchanged_games, record->games->len))
    last = last->before;
  if (last)
    g_ref_count_inc (&last->holders);
  for (guint i = last ? last->index + 1 : 0; i < record->games->len; i++)
    {
      KeptGame *kept = g_new (KeptGame, 1);

      *kept = (KeptGame){ .index = i, .alone = record_copy_games (record, i, 1), .before = last };
      g_ref_count_init (&kept->holders);
      snapshot->size += game_size (record_game (record, i));
      last = kept;
    }
  snapshot->head = record_copy_games (record, 0, 0);
  snapshot->last = last;
  match->changed = false;
  match->unchanged_games = record->games->len;
  return snapshot;
}

void
match_snapshot_free (MatchSnapshot *snapshot)
{
  KeptGame *kept = snapshot->last;

  while (kept && g_ref_count_dec (&kept->holders))
    {
      KeptGame *before = kept->before;

      record_free (kept->alone);
      g_free (kept);
      kept = before;
    }
  record_free (snapshot->head);
  g_free (snapshot);
}

gsize
match_snapshot_size (const MatchSnapshot *snapshot)
{
  return snapshot->size;
}

void
match_restore (Match *match, const MatchSnapshot *snapshot, const Match *state)
{
  Record *record = record_copy (snapshot->head);

  g_ptr_array_set_size (record->games, snapshot->last ? (int) snapshot->last->index + 1 : 0);
  for (const KeptGame *kept = snapshot->last; kept; kept = kept->before)
    {
      g_autoptr (Record) copy = record_copy (kept->alone);

      record->games->pdata[kept->index] = g_ptr_array_steal_index (copy->games, 0);
    }
  match_clear (match);
  *match = *state;
  match->record = record;
  match->replay = NULL;
  match->changed = false;
  match->unchanged_games = record->games->len;
}
