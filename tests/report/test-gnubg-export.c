/* The expected lines are those that GNU Backgammon 1.07 writes for the same figures. */
#include <criterion/criterion.h>

#include "formats/mat/mat.h"
#include "report/gnubg/export.h"

static const char MATCH[] = " 3 point match\n\n"
                            " Game 1\n"
                            " Ann : 0                        Bob : 0\n"
                            "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
                            "  2)  Doubles => 2                Drops\n"
                            "      Wins 1 point\n\n"
                            " Game 2\n"
                            " Ann : 1                        Bob : 0\n"
                            "  1)                             31: 8/5 6/4\n";

static GPtrArray *records;
static GnubgExportOptions options;

static Action *
action_at (guint index)
{
  return game_action (record_game (g_ptr_array_index (records, 0), 0), index);
}

/* Ann's 3-1 is made the third best play, and both cube actions wrong. */
static void
invent_analysis (void)
{
  StoredAnalysis *first = action_ensure_analysis (action_at (0));
  Valuation value = { .chances = { 0.573F, 0.146F, 0.008F, 0.124F, 0.004F }, .cubeless = 0.188F };
  RankedPlay ranked[] = { { { { { 24, 23 }, { 13, 10 } }, 2, 0 }, value },
                          { { { { 24, 21 }, { 21, 20 } }, 2, 0 }, value },
                          { { { { 8, 5 }, { 6, 5 } }, 2, 0 }, value } };

  ranked[1].value.equity = -0.05F;
  ranked[2].value.equity = -0.119F;
  g_array_append_vals (first->plays, ranked, G_N_ELEMENTS (ranked));
  first->luck = 0.312F;
  for (guint i = 2; i <= 3; i++)
    {
      StoredAnalysis *analysis = action_ensure_analysis (action_at (i));

      analysis->cube = (CubeValuation){ value, 0.292F, 0.085F, 1, true, false, 0, 0 };
      analysis->has_cube = true;
    }
}

static void
set_up (void)
{
  records = mat_read (MATCH, strlen (MATCH), NULL);
  cr_assert_not_null (records);
  options = gnubg_export_options_default ();
}

static void
tear_down (void)
{
  g_ptr_array_unref (records);
}

TestSuite (gnubg_export, .init = set_up, .fini = tear_down);

/* The whole game if ACTION is negative. */
static char *
exported (int game, int action)
{
  const Record *record = g_ptr_array_index (records, 0);
  g_autoptr (Met) met = met_new_default ();
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (Review) review = review_new (record, replay, met, NULL);
  GnubgStyle style = gnubg_style_default ();
  GnubgExport export = { &style, &options, met, review };
  GString *out = g_string_new (NULL);

  if (action < 0)
    gnubg_export_game (out, &export, game);
  else
    gnubg_export_action (out, &export, game, action);
  return g_string_free (out, FALSE);
}

static void
expect_in_order (const char *text, const char *const *parts)
{
  for (const char *rest = text; *parts != NULL; parts++)
    {
      rest = strstr (rest, *parts);
      cr_assert_not_null (rest, "no \"%s\" in:\n%s", *parts, text);
    }
}

#define EXPECT_IN_ORDER(text, ...)                                                                 \
  expect_in_order (text, (const char *const[]){ __VA_ARGS__, NULL })

Test (gnubg_export, names_a_file_for_each_game)
{
  static const char *const cases[][2]
      = { { "out.txt", "out_002.txt" }, { "a.b/out", "a.b/out_002" }, { "a.b.c", "a.b_002.c" } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *first = gnubg_export_path (cases[i][0], 0);
      g_autofree char *second = gnubg_export_path (cases[i][0], 1);

      cr_expect_str_eq (first, cases[i][0]);
      cr_expect_str_eq (second, cases[i][1]);
    }
}

Test (gnubg_export, an_analysed_game)
{
  static const char first_play[]
      = "X: Bob\nPip counts: O 167, X 167\n\n* Ann moves 8/5 6/5\n"
        "Alert: bad move ( -0.119)\nAlert: lucky roll! ( +0.312)\n\nRolled 31 (+0.312):\n"
        "     1. Cubeful 0-ply    24/23 13/10                  Eq.: +0.000\n"
        "       0.573 0.146 0.008 - 0.427 0.124 0.004\n"
        "*   ??  Cubeful 0-ply    8/5 6/5                      Eq.: -0.119 (-0.119)\n";

  invent_analysis ();
  options.plays = 1;
  g_autofree char *text = exported (0, -1);

  EXPECT_IN_ORDER (
      text,
      "The score (after 0 games) is: Ann 0, Bob 0 (match to 3 points)\n\nMatch Information:\n",
      "\n\nMove number 1:  Ann to play 31\n\n GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n",
      "                 Match ID   : MIBlAAAAAAAE\n +12-11-", first_play,
      "* Bob moves 8/4 6/4\n\nRolled 42:\n*    8/4 6/4\n\n\nMove number 3:  Ann on roll, cube dec",
      "* Ann doubles\n\nAlert: wrong double (-0.207)!\n [very bad]\nCube analysis\n",
      "(22.6%)\nMove number 4:  Ann doubles to 2\n",
      "* Bob rejects\n\nAlert: wrong pass (-0.915)!\n", "1. No double           -0.292\n",
      "Ann wins 1 point\n\nGame statistics for game 1\n\nPlayer",
      "Player                                   Ann                     Bob                    \n",
      "Moves marked bad                           1                       0                    \n",
      "Wrong passes (EMG (MWC))                   0                       1 (-0.915 ( -9.10",
      "Error rate mEMG (MWC)                       -207.0   ( -2.059%)     -915.0   ( -9.10",
      "Actual result                              +9.95%                  -9.95%               \n",
      "\n\n\n\n\nOutput generated ");
  cr_expect_null (strstr (text, "Match statistics"));
  cr_expect_null (strstr (text, "nan"));
}

Test (gnubg_export, the_last_game_has_the_totals_and_an_illegal_play_is_marked)
{
  g_autofree char *text = exported (1, -1);

  EXPECT_IN_ORDER (text, "The score (after 1 game) is: Ann 1, Bob 0",
                   "* Bob moves 8/5 6/4\nAlert: against the rules", "Game statistics for game 2",
                   "Match statistics");
}

Test (gnubg_export, options_leave_things_out)
{
  invent_analysis ();
  options.sides[1] = options.statistics = options.match_information = false;
  options.board_every = 0;
  options.moves.display = options.cube.display = EXPORT_DOUBTFUL;
  g_autofree char *text = exported (0, -1);

  EXPECT_IN_ORDER (text, "Move number 1:", "Move number 3:");
  cr_expect_not (
      g_regex_match_simple ("Bob (moves|rejects)|stat|Information|ID|Cube|Rolled", text, 0, 0),
      "%s", text);
}

Test (gnubg_export, one_action_with_its_comment)
{
  record_set_tag (g_ptr_array_index (records, 0), "EventDate", "2024.03.09");
  action_at (1)->comment = g_strdup ("Of course.\n\033[2J");
  g_autofree char *text = exported (0, 1);

  EXPECT_IN_ORDER (text, "Date: 03/09/24\nMove number 2:  Bob to play 42",
                   "Annotation:\nOf course.\n");
  cr_expect_null (strstr (text, "Move number 1"));
  cr_expect_null (strchr (text, '\033'));
}
