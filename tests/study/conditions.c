#include "study/conditions.h"

#include <criterion/criterion.h>
#include <math.h>

#include "rules/stakes.h"
#include "study/race.h"
#include "study/rolls.h"

/* By CubeAction, and then the answers alone. */
static const char *const ACTIONS[] = { "no double",
                                       "a double and a take",
                                       "a double and a beaver",
                                       "a cash",
                                       "too good to double",
                                       "a take",
                                       "a pass",
                                       NULL };

static double
captured (const Reading *reading, int index, double *slack)
{
  g_autofree char *text = g_match_info_fetch (reading->match, index);
  const char *digits = strpbrk (text, "0123456789");
  const char *dot = strchr (text, '.');

  *slack = 0.501 / pow (10, dot ? (double) strlen (dot + 1) : 0);
  for (int i = 0; ACTIONS[i]; i++)
    if (g_str_equal (text, ACTIONS[i]))
      return i;
  if (digits)
    return g_ascii_strtod (digits, NULL) * (strstr (text, "behind") ? -1 : 1);
  if (strstr (text, "closed") || strstr (text, "full") || strstr (text, "bar"))
    return strstr (text, "bar") ? 7 : 6;
  if (strstr (text, "and a pass"))
    return CUBE_DOUBLE_PASS;
  return strstr (text, "mid") ? 13 : strstr (text, "ace") != NULL;
}

CubeValuation
reading_cube_at (const Reading *reading, Position position, Stakes stakes)
{
  const SearchSettings at_once = search_settings_for_plies (0);

  position.stakes = stakes;
  position_set_turn (&position, position.turn);
  return search_cube (reading->views[0].searcher, &position, &at_once);
}

/* Whether the rolls that are named hold over half of the damage, and the reply is the best. */
static bool
replies_hold (const Reading *reading, int example)
{
  g_autofree char *text = g_match_info_fetch (reading->match, 0);
  RankedPlay reply = plain_reply (&reading->views[1], dice_of (example / 10, example % 10));
  g_autofree char *ending = g_strconcat (" plays ", notation_write (&reply.play).text, NULL);
  double sums[2] = { 0, 0 };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const char name[] = { (char) ('0' + ROLLS[roll].high), (char) ('0' + ROLLS[roll].low), 0 };
      double damage = plain_reply (&reading->views[1], ROLLS[roll]).value.equity
                      - plain_reply (&reading->views[0], ROLLS[roll]).value.equity;

      sums[g_strstr_len (text, strchr (text, ':') - text, name) != NULL]
          += dice_ways (ROLLS[roll]) * MAX (damage, 0);
    }
  return sums[1] > sums[0] && g_str_has_suffix (text, ending);
}

/* What a gammon adds to SIDE's win, as a share of the gap between a win and a loss. */
static double
gammon_price (const Reading *reading, int side)
{
  const Stakes *stakes = &reading->position.stakes;
  const Met *met = analyser_met (reading->analyser);
  int cube = stakes_post_crawford (stakes) ? MAX (stakes->cube, 2) : stakes->cube;
  double win = payoff_of_points (met, stakes, side, cube);

  return (payoff_of_points (met, stakes, side, 2 * cube) - win)
         / (win - payoff_of_points (met, stakes, side, -cube));
}

typedef struct
{
  const char *name;
  double value;
} Figure;

static double
figure_named (const Figure *figures, const char *name)
{
  while (figures->name && !IS (figures->name))
    figures++;
  cr_assert (figures->name, "no figure is called %s", name);
  return figures->value;
}

static double
figure_of_plays (const Reading *reading, const char *name, int argument)
{
  const PlainView *own = &reading->views[reading->subject];
  const PlainView *other = &reading->views[!reading->subject];
  const Valuation *a = &reading->views[0].play.value;
  const Valuation *b = &reading->views[1].play.value;
  const Stakes *stakes = &reading->position.stakes;
  const Figure figures[] = {
    { "games", 100 * (a->chances.win - b->chances.win) },
    { "gammons", 100 * (a->chances.win_gammon - b->chances.win_gammon) },
    { "backgammons", 100 * (a->chances.win_backgammon - b->chances.win_backgammon) },
    { "gammons_saved", 100 * (b->chances.lose_gammon - a->chances.lose_gammon) },
    { "backgammons_saved", 100 * (b->chances.lose_backgammon - a->chances.lose_backgammon) },
    { "loss", a->equity - b->equity },
    { "ahead", a->equity >= b->equity },
    { "cubeless", a->cubeless - b->cubeless },
    { "jacoby", stakes->jacoby && stakes->cube_owner == CUBE_CENTRED },
    { "their_match_point", stakes_away (stakes, 0) == 1 },
    { "win_price", gammon_price (reading, 1) },
    { "loss_price", gammon_price (reading, 0) },
    { "win_is_cheap", gammon_price (reading, 1) < 0.05 },
    { "loss_is_cheap", gammon_price (reading, 0) < 0.05 },
    { "more_sent_back", plain_fact (own, "sent_back", 0) - plain_fact (other, "sent_back", 0) },
    { "their_one_back", plain_fact (own, "their_back", 0) == 1 },
    { "holder_back", plain_fact (plain_fact (own, "holds", 13) ? own : other, "back", 0) },
    { "blocks_six", plain_fact (own, "six_ahead_held", argument)
                        ? plain_fact (own, "their_on", argument)
                        : plain_fact (other, "six_ahead_held", argument)
                              * plain_fact (other, "their_on", argument) },
    { 0 },
  };

  return IS ("replies") ? replies_hold (reading, argument) : figure_named (figures, name);
}

/* Whether PERCENT lies between O's take points with a live cube and a dead one. */
static bool
in_window (const Reading *reading, Stakes stakes, Chances chances, double percent, double slack)
{
  MarketWindow window
      = payoff_market_window (analyser_met (reading->analyser), &stakes, 0, chances);

  return percent > 100 * MIN (window.take_live, window.take_dead) - slack
         && percent < 100 * MAX (window.take_live, window.take_dead) + slack;
}

static bool
is_answer_under (const Reading *reading, const char *name, int action)
{
  Stakes stakes = reading->position.stakes;

  stakes = (Stakes){ .cube = stakes.cube,
                     .cube_owner = IS ("centred") ? CUBE_CENTRED : stakes.cube_owner,
                     .beavers = stakes.beavers };

  CubeValuation cube = reading_cube_at (reading, reading->position, stakes);

  if (action > CUBE_TOO_GOOD)
    return cube_should_take (&cube) == g_str_equal (ACTIONS[action], "a take");
  return (int) cube_action (&cube) == action || (cube.beaver && action == CUBE_DOUBLE_TAKE);
}

static double
figure_of_cube (const Reading *reading, const char *name, double argument)
{
  const CubeValuation *cube = &reading->cube;
  const Stakes stakes = reading->position.stakes;
  const Chances theirs = chances_swapped (cube->value.chances);
  double in_money = reading->position.doubled ? argument : 100 - argument;
  const Figure figures[] = {
    { "wins", 100 * cube->value.chances.win },
    { "losses", 100 * theirs.win },
    { "own_gammons", 100 * cube->value.chances.win_gammon },
    { "take", cube->double_take < 1 },
    { "beaver", cube->double_take < 0 && stakes.beavers },
    { "no_double", cube->no_double },
    /* The engine's cube can be a little more or less alive than the two models. */
    { "near_take_point", in_window (reading, stakes, theirs, argument, 4) },
    { "near_cash_point", in_window (reading, stakes, theirs, 100 - argument, 4) },
    { "in_money_window", in_window (reading, stakes_new (0), theirs, in_money, 0.51) },
    { "in_gammonless_window",
      in_window (reading, stakes, (Chances){ .win = 0.5F }, argument, 0.51) },
    { "loss_ends_match", stakes.match_length && stakes_away (&stakes, 0) <= stakes.cube },
    { "doubled", 2 * stakes.cube },
    { "doubled_ends_match", stakes.match_length && stakes_away (&stakes, 1) <= 2 * stakes.cube },
    { "lead_share", 100 * fabs (plain_fact (reading->views, "lead", 0))
                        / plain_fact (reading->views, "pips", 0) },
    { 0 },
  };

  if (IS ("for_money") || IS ("centred") || IS ("without_jacoby"))
    return is_answer_under (reading, name, (int) argument);
  if (!IS ("market") && !IS ("no_doubles"))
    return figure_named (figures, name);

  Market market = market_of (reading->views[0].searcher, &reading->views[0].position);

  return 100.0 * (IS ("market") ? market.losers : market.no_doubles) / SEQUENCES;
}

static double
term (const Reading *reading, const char *text, double *slack)
{
  g_auto (GStrv) parts = g_strsplit_set (text + (*text == '-'), ".@", 0);
  double unused = 0;

  if (g_ascii_isdigit (*text))
    return captured (reading, *text - '0', slack);

  const char *name = parts[1];
  char who = *parts[0];
  double argument = parts[2] ? captured (reading, *parts[2] - '0', &unused) : 0;
  const PlainView *view = &reading->views[who == 's'   ? reading->subject
                                          : who == 'o' ? !reading->subject
                                                       : who == 'b'];
  Position after = view->position;

  position_play (&after, &view->play.play);
  if (who == 'f')
    return (*text == '-' ? -1 : 1)
           * (reading->position.dice.high ? figure_of_plays (reading, name, (int) argument)
                                          : figure_of_cube (reading, name, argument));
  if (IS ("mean_rolls"))
    return race_effective_pips (&view->board.mover) * 6 / 49;
  if (!IS ("action"))
    return plain_fact (view, name, (int) argument);

  CubeValuation cube = reading_cube_at (reading, after, after.stakes);

  return cube_action (&cube);
}

bool
condition_holds (const Reading *reading, const char *condition)
{
  g_auto (GStrv) sides = g_strsplit_set (condition + (*condition == '!'), "=<>", 2);
  double slack = 1e-9;
  double left = term (reading, sides[0], &slack);

  if (!sides[1])
    return (left != 0) != (*condition == '!');

  double right = term (reading, sides[1], &slack);

  if (strchr (condition, '='))
    return fabs (left - right) <= slack + 1e-5;
  return strchr (condition, '<') ? left < right : left > right;
}
