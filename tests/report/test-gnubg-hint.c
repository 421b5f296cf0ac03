/* The expected lines are those that GNU Backgammon 1.07 prints for the same figures. */
#include <criterion/criterion.h>

#include "ids/ids.h"
#include "report/gnubg/hint.h"
#include "report/gnubg/score.h"

#define START "XGID=-b----E-C---eE---c-e----B-:"

static GString *out;
static GnubgStyle style;
static Position position;
static Met *met;
static GnubgView view;

static void
set_up (void)
{
  out = g_string_new (NULL);
  style = gnubg_style_default ();
  met = met_new_default ();
  view = (GnubgView){
    .style = &style, .met = met, .position = &position, .names = { "Ann", "Bob" }
  };
}

static void
tear_down (void)
{
  g_string_free (out, TRUE);
  met_free (met);
}

TestSuite (gnubg_hint, .init = set_up, .fini = tear_down);

static void
place (const char *id)
{
  cr_assert (ids_parse (id, &position, NULL));
  g_string_truncate (out, 0);
}

static void
expect_text (const char *text)
{
  cr_expect (strstr (out->str, text), "no \"%s\" in:\n%s", text, out->str);
}

static const RankedPlay PLAYS[] = {
  { { { { 8, 5 }, { 6, 5 } }, 2, 0 },
    { .chances = { 0.551F, 0.174F, 0.013F, 0.124F, 0.005F }, .equity = 0.2943F, .plies = 2 } },
  { { { { 24, 23 }, { 13, 10 } }, 2, 0 },
    { .chances = { 0.497F, 0.137F, 0.008F, 0.140F, 0.007F }, .equity = 0.0552F } },
};

static CubeValuation
cube_of (float no_double, float double_take)
{
  return (CubeValuation){ .value = { .chances = { 0.525F, 0.149F, 0.007F, 0.125F, 0.005F },
                                     .cubeless = 0.092F,
                                     .equity = no_double,
                                     .plies = 2 },
                          .no_double = no_double,
                          .double_take = double_take,
                          .double_pass = 1,
                          .available = true };
}

Test (gnubg_hint, plays)
{
  place (START "0:0:1:31:1:2:0:7:10");
  gnubg_write_plays (out, &view, PLAYS, 2);
  cr_expect_str_eq (out->str,
                    "    1. Cubeful 2-ply    8/5 6/5                      Eq.: +0.294\n"
                    "       0.551 0.174 0.013 - 0.449 0.124 0.005\n"
                    "        2-ply cubeful prune [world class]\n"
                    "    2. Cubeful 0-ply    24/23 13/10                  Eq.: +0.055 (-0.239)\n"
                    "       0.497 0.137 0.008 - 0.503 0.140 0.007\n"
                    "        0-ply cubeful prune [expert]\n");
}

Test (gnubg_hint, plays_follow_the_output_settings)
{
  place (START "0:0:1:31:1:2:0:7:10");
  style.mwc = style.win_percent = true;
  gnubg_write_plays (out, &view, PLAYS, 2);
  expect_text ("MWC:  43.25% ( -1.71%)\n        49.7  13.7   0.8 -  50.3  14.0   0.7\n");
  style.match_percent = false;
  gnubg_write_plays (out, &view, PLAYS, 1);
  expect_text ("MWC: 0.4496\n");

  place (START "0:0:1:31:0:0:0:0:10");
  style.digits = 4;
  gnubg_write_plays (out, &view, PLAYS, 1);
  expect_text ("Eq.: +0.2943\n        55.10  17.40");
}

Test (gnubg_hint, cube_from_both_sides)
{
  CubeValuation cube = cube_of (0.177F, -0.026F);

  place (START "0:0:1:00:1:2:0:7:10");
  gnubg_write_cube (out, &view, &cube);
  cr_expect_str_eq (out->str, "\nCube analysis\n"
                              "2-ply cubeless equity +0.092 (Money: +0.076)\n"
                              "  0.525 0.149 0.007 - 0.475 0.125 0.005\n"
                              "Cubeful equities:\n"
                              "1. No double           +0.177\n"
                              "2. Double, pass        +1.000  (+0.823)\n"
                              "3. Double, take        -0.026  (-0.203)\n"
                              "Proper cube action: No double, take (19.8%)\n\n");
  place (START "0:0:1:D:1:2:0:7:10");
  gnubg_write_cube (out, &view, &cube);
  expect_text ("-0.092 (Money: -0.076)\n  0.475 0.125 0.005 - 0.525 0.149 0.007\n");
  expect_text ("3. Double, take        +0.026  (+0.203)\n");
}

Test (gnubg_hint, the_right_cube_action_comes_first)
{
  static const struct
  {
    float no_double, double_take;
    const char *pattern;
  } cases[] = {
    { 0.699F, 0.794F, "1. Double, take.*2. Double, pass.*3. No double.*: Redouble, take\n" },
    { 0.966F, 1.781F, "1. Double, pass.*2. Double, take.*3. No double.*: Redouble, pass\n" },
    { 1.146F, 1.802F,
      "1. No double.*2. Double, take.*3. Double, pass.*: Too good to redouble, pass .18.2%.\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CubeValuation cube = cube_of (cases[i].no_double, cases[i].double_take);

      place (START "1:1:1:00:0:0:0:0:10");
      gnubg_write_cube (out, &view, &cube);
      cr_expect (g_regex_match_simple (cases[i].pattern, out->str, G_REGEX_DOTALL, 0), "%s",
                 out->str);
    }
}

Test (gnubg_hint, cube_rollout)
{
  RolloutSettings settings = { .seed = 7, .truncation = 2, .cubeful = true };
  CubeRollout rollout = { .cube = cube_of (0.106F, -0.177F) };

  rollout.cube.no_double_error = 0.005F;
  rollout.cube.value.trials = 36;
  rollout.cube.value.cubeless = 0.076F;
  rollout.cube.value.cubeless_error = 0.003F;
  rollout.cube.value.chance_errors = (Chances){ 0.004F, 0.002F, 0, 0.001F, 0 };
  rollout.taken = rollout.cube.value;
  rollout.taken.equity = -0.177F;
  rollout.taken.error = 0.007F;
  view.rollout = &settings;
  place (START "0:0:1:00:0:0:0:0:10");
  gnubg_write_cube_rollout (out, &view, &rollout);
  expect_text ("\nCurrent Position:\n"
               "  0.525 0.149 0.007 - 0.475 0.125 0.005 CL +0.076 CF +0.106\n");
  expect_text ("Rollout cubeless equity +0.076\n\nCubeful equities:\n");
  expect_text ("\n\nRollout details:\nCentered 1-cube:\n"
               "  0.525 0.149 0.007 - 0.475 0.125 0.005 CL +0.076 CF +0.106\n"
               " [0.004 0.002 0.000 - 0.004 0.001 0.000 CL  0.003 CF  0.005]\n"
               "Ann owns 2-cube:\n"
               "  0.525 0.149 0.007 - 0.475 0.125 0.005 CL +0.152 CF -0.177\n"
               " [0.004 0.002 0.000 - 0.004 0.001 0.000 CL  0.006 CF  0.007]\n"
               "Truncated cubeful rollout (depth 2) without variance reduction\n36 games, ");
}

Test (gnubg_hint, eval)
{
  CubeValuation by_plies[] = { cube_of (0.163F, 0), cube_of (0.175F, 0) };

  place (START "0:0:1:00:1:2:0:7:10");
  gnubg_write_eval (out, &view, by_plies, 1, &by_plies[1]);
  expect_text ("Position ID:\t4HPwATDgc/ABMA\nMatch ID:\tcAngACAACAAE\n\nEvaluator: \tContact\n\n\n"
               "        Win     W(g)    W(bg)   L(g)    L(bg)   Equity    Cubeful  \n"
               "static: 0.525   0.149   0.007   0.125   0.005   +0.092    +0.163    \n"
               " 1 ply: 0.525   0.149   0.007   0.125   0.005   +0.092    +0.175    \n\n\n\n"
               "Cube analysis\n");
}

Test (gnubg_hint, eval_in_a_bearoff)
{
  CubeValuation cube = cube_of (0.777F, 1.162F);

  place ("XGID=-BBA------------------abb-:1:1:1:00:0:0:0:0:10");
  gnubg_write_eval (out, &view, &cube, 0, &cube);
  expect_text ("\tBearoff2\n\n             Player       Opponent\n"
               "Position          232           232\n");
  expect_text ("    2\t 28.936\t 28.936\t\t  0.000\t  0.000\n    3\t 71.064\t 71.064\t\t\nAverage");
  expect_text ("EPC\t 22.137\t 22.137\nWastage\t 13.137\t 13.137\n");
  expect_text ("+0.777    \n");
}

Test (gnubg_hint, a_beaver_shows_the_equity_of_a_take)
{
  CubeValuation cube = cube_of (0.099F, -0.342F);

  cube.beaver = true;
  cube.double_take_error = 0.02F;
  cube.value.trials = 36;
  place (START "0:0:1:00:0:0:2:0:10");
  gnubg_write_cube (out, &view, &cube);
  expect_text ("3. Double, take        -0.171  (-0.270)\n"
               "Proper cube action: No double, beaver (23.1%)\n");
  expect_text ("Ann owns 2-cube:\n  CF -0.171\n [CF  0.010]\n36 games\n");
}

Test (gnubg_hint, a_double_that_costs_nothing_is_optional)
{
  CubeValuation cube = cube_of (0.5F, 0.5F);

  place (START "0:0:1:00:3:6:0:7:10");
  gnubg_write_cube (out, &view, &cube);
  expect_text ("Proper cube action: Optional double, take\n");
}

Test (gnubg_hint, the_score)
{
  place (START "0:0:1:00:1:2:0:7:10");
  view.names[1] = "Bob\033[2J";
  gnubg_write_gammon_values (out, &view);
  gnubg_write_met (out, &view, 3);
  gnubg_write_equity_as_mwc (out, &view, 0.3F);
  gnubg_write_mwc_as_equity (out, &view, 0.4F);
  expect_text ("Ann              0.47868         1.09590\n");
  expect_text ("   2-away   32.2640   50.0000   59.9470 \n");
  expect_text ("   1-away   50.0000   48.8030   32.2640 \n");
  expect_text ("MWC for equity = +0.300:  45.00%\n");
  expect_text ("Equity for MWC =  40.00%: -0.400\n");
  cr_expect_null (strchr (out->str, '\033'));
}
