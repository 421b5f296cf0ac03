/* The verbs eval, hint and rollout, on positions whose answers any network must get right. */
#include <criterion/criterion.h>

#include "support/program.h"
#include "support/timeout.h"

#define START "4HPwATDgc/ABMA"
/* X bears off with 27 rolls of 36, and otherwise loses; so O has exactly a borderline take. */
#define LAST_ROLL "XGID=------A-----------------a-"
/* The same with 19 rolls, and with 34. */
#define SLIM_LEAD "XGID=--A--A------------------a-"
#define BIG_LEAD "XGID=----A-------------------a-"
#define MONEY ":0:0:1:00:0:0:0:0:10"

static double
figure (const json_t *object, const char *key)
{
  cr_assert (json_is_number (json_object_get (object, key)), "%s", key);
  return json_number_value (json_object_get (object, key));
}

Test (advice, eval_gives_an_exact_ending)
{
  g_autoptr (Outcome) outcome = program_run ("tabla eval --json " LAST_ROLL MONEY);
  g_autoptr (json_t) answer = outcome_json (outcome, 0);

  cr_expect_eq (figure (answer, "plies"), 2);
  cr_expect_float_eq (figure (answer, "win"), 0.75, 1e-3);
  cr_expect_float_eq (figure (answer, "cubeless_equity"), 0.5, 1e-3);
  cr_expect_float_eq (figure (answer, "cubeful_equity"), 1, 1e-3);
  cr_expect_eq (figure (answer, "lose_gammon"), 0);
}

Test (advice, hint_answers_whatever_the_id_asks)
{
  static const char *const CASES[][2] = {
    { "hint " START " 31", " 1. 8/5 6/5 " },
    { "hint " START " 31 --top 1", "and 15 more plays" },
    { "hint " START " 31 --match 5", "MWC" },
    { "hint XGID=-------------------b-----A:0:0:1:66:0:0:0:0:10", "No checker can move with 66." },
    { START, "X should not double; if doubled, O should take." },
    { "hint " START " --cube 2 --owner opponent", "O owns the cube" },
    { "hint " START " --match 5 --score 2-4 --crawford", "no doubling in the Crawford game" },
    { "hint " START " --match 5 --score 4-2", "X gains nothing by doubling" },
    { "hint " SLIM_LEAD MONEY, "X should double, and O should take." },
    { "hint " BIG_LEAD MONEY " --cube 2 --owner player", "X should redouble, and O should pass." },
    { "hint " BIG_LEAD ":0:0:1:D:0:0:0:0:10", "O has doubled, and X should pass." },
    { "hint " START ":cCEAAAAAAAAE", "X should accept the resignation." },
    { "hint " BIG_LEAD MONEY " --json", "\"action\":\"double-pass\"" },
    { "hint " START ":cCEAAAAAAAAE --json", "\"resignation\":{\"action\":\"accept\"" },
    { "eval " START " --match 5 --score 3-3", "Take points" },
    { "rollout " SLIM_LEAD MONEY " --trials 36", "Rolled out 36 times." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla %s --plies 0", CASES[i][0]);

      cr_expect_eq (outcome->status, 0, "%s: %s", CASES[i][0], outcome->err);
      expect_contains (outcome->out, CASES[i][1]);
    }
}

Test (advice, hint_searches_the_runner_up_as_deeply_as_the_best)
{
  g_autoptr (Outcome) outcome = program_run ("tabla hint --json " START " 31");
  g_autoptr (json_t) answer = outcome_json (outcome, 0);
  const json_t *plays = json_object_get (answer, "plays");
  const json_t *best = json_array_get (plays, 0);
  int deep = 0;

  cr_assert_eq (json_array_size (plays), 16);
  for (size_t i = 0; i < json_array_size (plays); i++)
    {
      const json_t *play = json_array_get (plays, i);

      deep += figure (play, "plies") == 2;
      cr_expect_float_eq (figure (play, "loss"), figure (best, "equity") - figure (play, "equity"),
                          1e-5);
    }
  cr_expect_geq (deep, 2);
}

Test (advice, a_named_play_is_rolled_out_beside_the_best)
{
  const char *command
      = "tabla rollout " START " 31 24/20 --trials 36 --truncate 4 --plies 0 --json";
  g_autoptr (Outcome) alone = program_run ("%s --threads 1", command);
  g_autoptr (Outcome) shared = program_run ("%s --threads 3", command);
  g_autoptr (Outcome) reseeded = program_run ("%s --seed 2", command);
  g_autoptr (json_t) answer = outcome_json (alone, 0);
  const json_t *plays = json_object_get (answer, "plays");

  cr_assert_eq (json_array_size (plays), 2);
  cr_expect_str_eq (json_string_value (json_object_get (json_array_get (plays, 1), "play")),
                    "24/20");
  cr_expect_gt (figure (json_array_get (plays, 0), "standard_error"), 0);
  cr_expect_str_eq (alone->out, shared->out);
  cr_expect_str_neq (alone->out, reseeded->out);
}

Test (advice, an_illegal_play_is_not_rolled_out)
{
  g_autoptr (Outcome) outcome = program_run ("tabla rollout " START " 31 --play 24/18");

  cr_expect_eq (outcome->status, 2);
  expect_contains (outcome->err, "[wrong-distance]");
}

Test (advice, ctrl_c_keeps_a_rollouts_trials, .timeout = TEST_TIMEOUT)
{
  /* The first answer shows that the program is ready; the second would take minutes. */
  g_autoptr (Outcome) outcome = program_run (
      "mkfifo out; (exec <out; read first; sleep 1; kill -INT $$; cat) &"
      "printf '%%s\\n' nonsense " LAST_ROLL MONEY " >queries;"
      "exec tabla rollout - --trials 100000000 --no-early-stop --threads 1 --json <queries >out");
  g_autoptr (json_t) answer = outcome_json (outcome, 0);

  cr_expect_eq (outcome->status, 130);
  cr_expect (figure (answer, "trials") > 0 && figure (answer, "trials") < 100000000);
  cr_expect_float_eq (figure (answer, "win"), 0.75, 0.01);
}

Test (advice, a_clear_cube_stops_early_unless_told_not_to)
{
  const char *command = "tabla rollout " BIG_LEAD MONEY " --trials 2000 --json";
  g_autoptr (Outcome) early = program_run ("%s", command);
  g_autoptr (Outcome) whole = program_run ("%s --no-early-stop", command);
  g_autoptr (json_t) stopped = outcome_json (early, 0);
  g_autoptr (json_t) finished = outcome_json (whole, 0);

  cr_expect_lt (figure (stopped, "trials"), 2000);
  cr_expect_eq (figure (finished, "trials"), 2000);
  expect_contains (early->out, "\"action\":\"double-pass\"");
}
