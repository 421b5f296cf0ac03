#include <criterion/criterion.h>

#include "engine/evaluator.h"
#include "engine/network/file.h"
#include "support/program.h"
#include "train/options.h"
#include "train/targets.h"
#include "train/yardstick.h"

static const Recipe TINY = { .seed = 5, .shape = { 128, 32, 32, 1, 128 }, .games = 4, .window = 1 };
static const RunPace PACE = { 0.002F, 0.002F, 0.7F, 1 };

Test (run, threads_and_a_resumption_change_nothing)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "checkpoint", NULL);
  Recipe reseeded = TINY;
  g_autoptr (Run) first = run_new (&TINY, NULL, 1);
  g_autoptr (Run) second = run_new (&TINY, NULL, 3);
  g_autoptr (Network) untrained = run_network (first);

  run_round (first, PACE);
  run_round (first, PACE);
  cr_assert (run_save (first, path, NULL));
  cr_assert (run_load (second, path, NULL));
  run_round (first, PACE);
  run_round (second, PACE);

  g_autoptr (Network) straight = run_network (first);
  g_autoptr (Network) resumed = run_network (second);

  cr_assert (g_bytes_equal (straight->weights, resumed->weights));
  cr_assert_not (g_bytes_equal (straight->weights, untrained->weights));
  reseeded.seed++;

  g_autoptr (Run) stranger = run_new (&reseeded, NULL, 1);

  cr_assert_not (run_load (stranger, path, NULL));
}

Test (run, every_start_is_a_possible_board)
{
  Random random = { 1 };

  for (int i = 0; i < 9000; i++)
    {
      Board board = start_draw (i % START_KINDS, &random);
      Board counted = board;

      side_count_off (&counted.mover);
      side_count_off (&counted.other);
      cr_assert (board_equal (&board, &counted));
      cr_assert_eq (board_result (&board), 0);
      cr_assert_eq (side_occupied (&board.mover) & points_opposite (side_occupied (&board.other)),
                    0);
    }
}

Test (run, a_new_yardstick_can_be_measured_against)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "yardstick", NULL);
  g_autoptr (Engine) engine = engine_new (NULL, NULL);
  g_autoptr (Searcher) searcher = searcher_new (engine, 1, 1 << 20);
  g_autoptr (GString) text = g_string_new (NULL);
  Measurement measurement;

  yardstick_append_decision (text, searcher, 1, START_GAMMON_RACE, 8);
  cr_assert (g_file_set_contents (path, text->str, -1, NULL));
  cr_assert (yardstick_measure (path, searcher, 1, &measurement, NULL));
  cr_assert_geq (measurement.kinds[START_GAMMON_RACE].positions, 2);
  cr_assert_eq (measurement.kinds[START_OPENING].positions, 0);
  cr_assert_lt (measurement.all.rms, 0.1);
}

Test (run, goes_on_from_a_network_alone_and_widening_changes_no_value)
{
  g_autoptr (Network) first = network_load (TOP_SRCDIR "/tests/data/engine/version-1.net", NULL);
  Recipe recipe
      = { .shape = { 256, 64, 64, JUDGED_STAGES, MAX_RANKER_WIDTH }, .games = 1, .window = 1 };
  g_autoptr (Run) run = run_new (&recipe, first, 1);
  g_autoptr (Network) wider = run_network (run);
  Random random = { 1 };
  EscapeTable escapes;

  escape_table_init (&escapes);

  g_autoptr (Evaluator) before = evaluator_new (first, &KERNEL_PORTABLE, &escapes, 0);
  g_autoptr (Evaluator) after = evaluator_new (wider, &KERNEL_PORTABLE, &escapes, 0);

  cr_assert_gt (wider->shape.width, first->shape.width);
  for (int i = 0; i < 200; i++)
    {
      Board board = start_draw (i % START_KINDS, &random);
      Chances chances[] = { evaluator_estimate (before, &board).chances,
                            evaluator_estimate (after, &board).chances };

      cr_assert_arr_eq (&chances[0], &chances[1], sizeof (Chances));
    }
}

Test (run, a_trained_network_is_not_traded_for_its_first_few_targets)
{
  g_autoptr (Network) first = network_load (TOP_SRCDIR "/tests/data/engine/version-1.net", NULL);
  g_autoptr (Run) run
      = run_new (&(Recipe){ .shape = first->shape, .games = 4, .window = 1 }, first, 1);
  Board board = board_start ();
  EscapeTable escapes;

  escape_table_init (&escapes);
  for (int round = 0; round < 4; round++)
    run_round (run, (RunPace){ 1, 1, 0.7F, 10 });

  g_autoptr (Network) fitted = run_network (run);
  g_autoptr (Evaluator) before = evaluator_new (first, &KERNEL_PORTABLE, &escapes, 0);
  g_autoptr (Evaluator) after = evaluator_new (fitted, &KERNEL_PORTABLE, &escapes, 0);

  cr_expect_float_eq (evaluator_estimate (after, &board).chances.win,
                      evaluator_estimate (before, &board).chances.win, 0.002);
}

Test (run, options_are_decimal_and_within_their_limits)
{
  char **sound = (char *[]){ "tabla-train", "--rounds", "010", "train", NULL };
  char **unsound = (char *[]){ "tabla-train", "--window", "0", "--steps", "1", NULL };
  g_auto (TrainerOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  cr_assert (trainer_options_parse (&options, &(int){ 4 }, &sound, NULL));
  cr_expect_eq (options.rounds, 10);
  cr_assert_not (trainer_options_parse (&options, &(int){ 5 }, &unsound, &error));
  expect_contains (error->message, "--window");
}

Test (run, a_cube_target_cannot_run_away)
{
  g_autofree ScoreList *scores = g_new (ScoreList, 1);
  Node even = { .chances.win = 0.5F, .cube.states = CUBE_STATE (TRAINED_STATES) - 1 };
  TrainingTurn turn = { .board = board_start (), .estimate = even, .deeper = even, .carry = 1 };
  TrainingTurn turns[2] = { turn, turn };
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));

  score_list_init (scores);
  /* Not the opening position, whose targets are thinned out. */
  turns[0].board.mover.on[6]--;
  turns[0].board.mover.on[5]++;
  turns[1].carry = 0;
  turns[1].deeper.cube.no_double[0] = 100;
  targets_gather (turns, 2, scores, 0, &(Random){ 1 }, &(Harvest){ .targets = targets });
  cr_assert_eq (targets->len, 2);
  cr_expect_eq (g_array_index (targets, Target, 1).no_double[0], -6);
}
