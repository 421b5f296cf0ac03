/* Which records are one match, and which of two analyses is the better. */
#include <criterion/criterion.h>

#include "analysis/season/kinship.h"
#include "formats/read.h"
#include "formats/write.h"
#include "support/matches.h"

/* Takes RECORD over. */
static Edition *
edition_at (Record *record, const char *file)
{
  g_autoptr (Replay) replay = replay_new (record);
  Edition *edition = edition_new (record, replay);

  edition->file = g_strdup (file);
  record_free (record);
  return edition;
}

static bool
share_a_key (const Edition *offered, const Edition *stored)
{
  g_autoptr (GArray) sought = edition_keys (offered, true);
  g_autoptr (GArray) filed = edition_keys (stored, false);

  for (guint i = 0; i < sought->len; i++)
    for (guint j = 0; j < filed->len; j++)
      if (g_array_index (sought, gint64, i) == g_array_index (filed, gint64, j))
        return true;
  return false;
}

/* Of LATER to EARLIER, from another file, as a database would find it. Takes both over. */
static Kinship
kinship (Record *later, Record *earlier)
{
  g_autoptr (Edition) offered = edition_at (later, "b.mat");
  g_autoptr (Edition) stored = edition_at (earlier, "a.mat");

  return offered->id == stored->id || share_a_key (offered, stored)
             ? kinship_of (offered, stored, KIN_CORRECTED)
             : KIN_NONE;
}

static Record *
match (guint32 seed)
{
  return match_at_random (seed, 1, "Ann", "Bob", NULL);
}

static Record *
cut_at (Record *record, guint actions)
{
  game_truncate (record_game (record, 0), actions);
  return record;
}

static Record *
with_other_dice (Record *record, guint index)
{
  /* Other dice are no fault where nothing moved. */
  while (game_action (record_game (record, 0), index)->steps.length == 0)
    index++;
  Dice *dice = &game_action (record_game (record, 0), index)->dice;

  *dice = dice->high > 3 ? dice_of (2, 1) : dice_of (6, 5);
  return record;
}

Test (kinship, a_match_is_itself_in_any_format_and_from_either_side)
{
  for (guint32 seed = 1; seed <= 20; seed++)
    {
      g_autoptr (Record) record = match_at_random (seed, (int) seed % 4 * 2, "Ann", "Bob", NULL);
      g_autoptr (GBytes) text = records_write ((const Record *const *) &record, 1,
                                               seed % 2 ? &FORMAT_SGF : &FORMAT_MAT, NULL, NULL);
      g_autoptr (Document) document = document_read (text, NULL, NULL);
      Record *swapped = record_copy (document->records->pdata[0]);

      record_swap_sides (swapped);
      g_autoptr (Edition) first = edition_at (record_copy (record), "a");
      g_autoptr (Edition) second = edition_at (swapped, "a");

      cr_expect_eq (first->version, second->version, "seed %u", seed);
      cr_expect_eq (kinship_of (second, first, KIN_CORRECTED), KIN_SAME);
    }
}

Test (kinship, growth_and_corrections_are_seen_wherever_they_are)
{
  for (guint32 seed = 1; seed <= 30; seed++)
    {
      guint slip = seed - 1;

      cr_expect_eq (kinship (match (seed), cut_at (match (seed), 12 + seed % 20)), KIN_GROWN);
      cr_expect_eq (kinship (cut_at (match (seed), 12 + seed % 20), match (seed)), KIN_EARLIER);
      cr_expect_eq (kinship (match (seed), with_other_dice (match (seed), slip)), KIN_CORRECTED,
                    "seed %u", seed);
      cr_expect_eq (kinship (with_other_dice (match (seed), slip), match (seed)), KIN_EARLIER,
                    "seed %u", seed);
      Kinship both = kinship (match (seed), cut_at (with_other_dice (match (seed), slip % 20), 30));

      cr_expect (both == KIN_GROWN || both == KIN_CORRECTED, "seed %u", seed);
    }
}

/* The first ACTIONS of one game, and then another's. */
static Record *
parted_at (guint32 seed, guint actions)
{
  g_autoptr (Record) other = match (seed + 100);
  Record *record = cut_at (match (seed), actions);

  for (guint i = actions; i < record_game (other, 0)->actions->len; i++)
    game_add (record_game (record, 0), action_copy (game_action (record_game (other, 0), i)));
  return record;
}

Test (kinship, matches_that_open_alike_or_have_other_players_stay_two)
{
  for (guint32 seed = 1; seed <= 20; seed++)
    {
      Record *renamed = match (seed);

      record_set_player (renamed, 1, "Cy");
      cr_expect_eq (kinship (match (seed), match (seed + 100)), KIN_NONE);
      cr_expect_eq (kinship (parted_at (seed, 6), match (seed)), KIN_NONE, "seed %u", seed);
      cr_expect_eq (kinship (parted_at (seed, 25), match (seed)), KIN_UNCLEAR, "seed %u", seed);
      cr_expect_eq (kinship (renamed, cut_at (match (seed), 30)), KIN_UNCLEAR);
      cr_expect_eq (kinship (match (seed), cut_at (match (seed), 4)), KIN_UNCLEAR);
    }
}

Test (kinship, the_more_complete_wins_then_the_deeper_then_the_newer_network)
{
  g_autoptr (Engine) engine = engine_new (NULL, NULL);
  Grade rising[] = {
    { .gaps = 50, .rolled_out = true, .trials = 1296, .plies = 4 },
    { .gaps = 1, .plies = 4 },
    { .plies = 0, .engine = "tabla-19649ca2" },
    { .plies = 0 },
    { .plies = 1, .engine = "tabla-19649ca2" },
    { .plies = 4, .engine = IMPORTED_ENGINE },
    { .plies = 2, .rolled_out = true },
    { .plies = 0, .rolled_out = true, .trials = 1296 },
  };
  Grade foreign = { .engine = "tabla-00000000" };

  g_strlcpy (rising[3].engine, engine_name (engine), sizeof rising[3].engine);
  for (size_t a = 0; a < G_N_ELEMENTS (rising); a++)
    for (size_t b = 0; b < G_N_ELEMENTS (rising); b++)
      cr_expect_eq (grade_merit (&rising[a], &rising[b]) != MERIT_NONE, a > b, "%zu, %zu", a, b);
  cr_expect_eq (grade_merit (&rising[3], &rising[2]), MERIT_NEWER_NETWORK);
  cr_expect_eq (grade_merit (&rising[3], &foreign), MERIT_NONE);
  cr_expect_eq (grade_merit (&foreign, &rising[2]), MERIT_NONE);
}

Test (kinship, one_deep_move_does_not_make_an_analysis_deep)
{
  g_autoptr (Reviewed) whole = reviewed_afresh (match (1), 0, 1);
  Record *record = record_copy (whole->record);
  Valuation *value
      = &g_array_index (game_action (record_game (record, 0), 0)->analysis->plays, RankedPlay, 0)
             .value;

  value->plies = 4;
  g_array_index (game_action (record_game (record, 0), 1)->analysis->plays, RankedPlay, 0)
      .value.trials
      = 1296;
  g_autoptr (Reviewed) touched = reviewed_as_stored (record);
  Grade grade = grade_of_review (touched->review, "x");

  cr_expect (grade.plies == 0 && !grade.rolled_out && grade.gaps == 0);
}

static void
mark_plays_rolled_out (const Record *record, int side)
{
  for (guint game = 0; game < record->games->len; game++)
    for (guint i = 0; i < record_game (record, game)->actions->len; i++)
      {
        const Action *action = game_action (record_game (record, game), i);
        GArray *plays = action->analysis ? action->analysis->plays : NULL;

        for (guint play = 0; plays && action->side == side && play < plays->len; play++)
          g_array_index (plays, RankedPlay, play).value.trials = 1296;
      }
}

Test (kinship, rollouts_for_one_player_do_not_make_an_analysis_rolled_out)
{
  g_autoptr (Reviewed) whole = reviewed_afresh (match (1), 0, 1);

  /* One of the two has at least half of the errors. */
  for (int side = 0; side < 2; side++)
    {
      Record *record = record_copy (whole->record);

      mark_plays_rolled_out (record, side);
      g_autoptr (Reviewed) one = reviewed_as_stored (record_copy (record));

      mark_plays_rolled_out (record, !side);
      g_autoptr (Reviewed) both = reviewed_as_stored (record);

      cr_expect_not (grade_of_review (one->review, "x").rolled_out);
      cr_expect (grade_of_review (both->review, "x").rolled_out);
    }
}
