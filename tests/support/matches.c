#include "support/matches.h"

#include <criterion/criterion.h>

#include "analysis/analyser.h"
#include "formats/mat/mat.h"
#include "formats/write.h"
#include "rules/movegen.h"
#include "rules/stakes.h"
#include "support/boards.h"

Record *
match_of_text (const char *text)
{
  g_autoptr (GPtrArray) records = mat_read (text, strlen (text), NULL);

  cr_assert_not_null (records);
  return g_ptr_array_steal_index (records, 0);
}

/* Returns whether the double, if there was one, was passed. */
static bool
turn_cube_at_random (GRand *random, Game *game, Position *position)
{
  int side = position->turn;

  if (game->actions->len == 0 || stakes_double_breaks (&position->stakes, side) != RULE_NONE
      || stakes_cube_is_dead (&position->stakes, side) || g_rand_int_range (random, 0, 30) > 0)
    return false;
  bool passes = g_rand_boolean (random);

  game_add (game, (Action){ .kind = ACTION_DOUBLE, .side = side });
  game_add (game, (Action){ .kind = passes ? ACTION_PASS : ACTION_TAKE, .side = !side });
  if (!passes)
    stakes_take (&position->stakes, !side);
  return passes;
}

static void
play_game_at_random (GRand *random, Game *game, const Stakes *stakes)
{
  Position position = { .board = board_start (),
                        .stakes = *stakes,
                        .turn = g_rand_boolean (random),
                        .state = GAME_PLAYING };
  g_autofree PlayList *legal = g_new (PlayList, 1);

  while (position.state == GAME_PLAYING && !turn_cube_at_random (random, game, &position))
    {
      Dice dice = dice_at_random (random);
      Play play = { 0 };

      while (game->actions->len == 0 && dice.high == dice.low)
        dice = dice_at_random (random);
      movegen_list (&position.board, dice, legal);
      if (legal->count > 0)
        play = legal->plays[g_rand_int_range (random, 0, legal->count)];
      game_add (game, action_of_play (position.turn, dice, &play));
      position_play (&position, &play);
    }
}

Record *
match_at_random (guint32 seed, int length, const char *left, const char *right, const char *date)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Record *record = record_new (NULL);
  Stakes stakes = stakes_new (length);

  record->rules.match_length = length;
  record_set_player (record, 0, left);
  record_set_player (record, 1, right);
  record_set_tag (record, "EventDate", date);
  while (length > 0 ? stakes_match_winner (&stakes) == NO_SIDE : record->games->len < 2)
    {
      play_game_at_random (random, record_add_game (record), &stakes);
      g_autoptr (Replay) replay = replay_new (record);

      cr_assert_eq (replay->errors, 0);
      stakes = replay->next;
    }
  return record;
}

void
match_save_random (const char *folder, const char *name, guint32 seed, const char *left,
                   const char *right, const char *date)
{
  g_autoptr (Record) record = match_at_random (seed, 1, left, right, date);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  const Record *records[] = { record };

  cr_assert_eq (g_mkdir_with_parents (parent, 0700), 0);
  cr_assert (records_save (records, 1, &FORMAT_MAT, path, NULL, NULL, NULL));
}

Reviewed *
reviewed_as_stored (Record *record)
{
  g_autoptr (Met) met = met_new_default ();
  Reviewed *reviewed = g_new (Reviewed, 1);

  reviewed->record = record;
  reviewed->replay = replay_new (record);
  reviewed->review = review_new (record, reviewed->replay, met, NULL);
  return reviewed;
}

Reviewed *
reviewed_afresh (Record *record, int plies, int threads)
{
  g_autoptr (Analyser) analyser
      = analyser_new (&(AnalyserOptions){ .threads = threads, .cache_mb = 1 }, NULL);
  AnalysisSettings settings = analysis_settings_for (search_pair_for_plies (plies));

  cr_assert (analyser_run (analyser, record, SPAN_MATCH, &settings, NULL, NULL, NULL));
  return reviewed_as_stored (record);
}

void
reviewed_free (Reviewed *reviewed)
{
  review_free (reviewed->review);
  replay_free (reviewed->replay);
  record_free (reviewed->record);
  g_free (reviewed);
}
