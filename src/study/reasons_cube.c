/* The reasons for a cube action: the window, the market and the score. */
#include <math.h>

#include "engine/ladder.h"
#include "rules/stakes.h"
#include "study/rolls.h"
#include "study/wording.h"

/* The taker's least winning chances. */
typedef struct
{
  double actual;
  double gammonless;
  double for_money; /* with the gammons */
} TakePoints;

/* After a take, the taker's equity runs in a straight line from a sure loss through its value here.
   Where that meets a pass is the take point, which so never contradicts the verdict. The other two
   assume that the cube is as live. */
static TakePoints
take_points (const CubeCase *c)
{
  int taker = !c->position.turn;
  Chances chances = chances_swapped (c->cube->value.chances);
  const Stakes money = stakes_new (0);
  const MarketWindow windows[] = {
    payoff_market_window (c->met, &c->position.stakes, taker, chances),
    payoff_market_window (c->met, &c->position.stakes, taker, (Chances){ .win = 0.5F }),
    payoff_market_window (c->met, &money, taker, chances),
  };
  Ladder ladder;

  ladder_init (&ladder, c->met, &c->position.stakes, true);

  double losses = MAX (1 - chances.win, 1e-6);
  double sure_loss = -ladder_cubeless (
      &ladder, 1, taker,
      (Chances){ .lose_gammon = (float) (chances.lose_gammon / losses),
                 .lose_backgammon = (float) (chances.lose_backgammon / losses) });
  double rise = sure_loss - c->cube->double_take / (c->cube->beaver ? 2 : 1);
  double actual = chances.win > 0.03 && rise > 0.01 ? MIN (chances.win * (sure_loss - 1) / rise, 1)
                                                    : windows[0].take_live;
  double span = windows[0].take_dead - windows[0].take_live;
  double deadness = span > 0.002 ? CLAMP ((actual - windows[0].take_live) / span, 0, 1) : 0.3;

  return (TakePoints){
    actual, windows[1].take_live + deadness * (windows[1].take_dead - windows[1].take_live),
    windows[2].take_live + deadness * (windows[2].take_dead - windows[2].take_live)
  };
}

static void
add_window (const CubeCase *c)
{
  const Chances *chances = &c->cube->value.chances;
  TakePoints points = take_points (c);
  double wins = 1 - chances->win;
  int decimals = fabs (wins - points.actual) < 0.015;
  bool borderline = fabs (wins - points.actual) < 0.001;
  bool by_score
      = c->position.stakes.match_length > 0 && fabs (points.actual - points.for_money) >= 0.025;
  g_autoptr (GString) text = g_string_new (NULL);

  if (c->answering)
    g_string_printf (text, "%s wins %.*f%%, %s the %.*f%% needed to take", c->taker, decimals,
                     100 * wins,
                     borderline                   ? "right at"
                     : cube_should_take (c->cube) ? "more than"
                                                  : "short of",
                     decimals, 100 * points.actual);
  else
    g_string_printf (text, "%s wins %.*f%%, %s the %.*f%% at which %s should pass", c->doubler,
                     decimals, 100 * chances->win,
                     borderline                   ? "right at"
                     : cube_should_take (c->cube) ? "short of"
                                                  : "past",
                     decimals, 100 * (1 - points.actual), c->taker);
  if (by_score)
    g_string_append_printf (text, " at this score (%.0f%% for money)",
                            100 * (c->answering ? points.for_money : 1 - points.for_money));
  reasons_add (c->reasons, "take-point", false, "%s.", text->str);
  if (points.actual - points.gammonless >= 0.025 && chances->win_gammon >= 0.05)
    reasons_add (c->reasons, "gammons", false,
                 "%s's %s gammons raise %s's take point from %.0f%% to %.0f%%.", c->doubler,
                 words_percent (chances->win_gammon).text, c->taker, 100 * points.gammonless,
                 100 * points.actual);
}

static void
add_market (const CubeCase *c)
{
  Market market = market_of (c->searcher, &c->position);
  WordsText losers = words_percent ((double) market.losers / SEQUENCES);

  if (cube_should_double (c->cube) && market.losers > 0)
    reasons_add (c->reasons, "market", false,
                 "Waiting loses the market: %s would pass next turn after %s of the sequences.",
                 c->taker, losers.text);
  else if (cube_should_double (c->cube))
    return;
  else if (market.losers == 0)
    reasons_add (c->reasons, "market", false,
                 "Waiting costs little: no sequence loses the market.");
  else if (market.losers < SEQUENCES / 6)
    reasons_add (c->reasons, "market", false,
                 "Waiting costs little: only %s of the sequences lose the market.", losers.text);
  else
    reasons_add (c->reasons, "market", false,
                 "Although %s of the sequences lose the market, after %s there would be no double.",
                 losers.text, words_percent ((double) market.no_doubles / SEQUENCES).text);
}

static void
add_playing_on (const CubeCase *c)
{
  const Chances *chances = &c->cube->value.chances;

  if (cube_action (c->cube) == CUBE_TOO_GOOD)
    reasons_add (c->reasons, "playing-on", false,
                 "With %s gammons against %s losses, playing on is worth %.3f, and cashing only 1.",
                 words_percent (chances->win_gammon).text, words_percent (1 - chances->win).text,
                 c->cube->no_double);
  else if (chances->win_gammon >= 0.1F)
    reasons_add (c->reasons, "playing-on", false,
                 "Even with %s gammons, playing on is worth only %.3f, and cashing 1.",
                 words_percent (chances->win_gammon).text, c->cube->no_double);
  else
    reasons_add (
        c->reasons, "playing-on", false,
        "Waiting only gives %s a free chance to come back: it is worth %.3f, and cashing 1.",
        c->taker, c->cube->no_double);
}

/* What changes at this score once the cube is turned. */
static void
add_match_end (const CubeCase *c)
{
  const Stakes *stakes = &c->position.stakes;
  int doubled = 2 * stakes->cube;
  int side = c->position.turn;

  if (stakes->match_length == 0 || stakes_away (stakes, side) > doubled
      || stakes_away (stakes, !side) <= doubled || !cube_should_take (c->cube)
      || (!c->answering && cube_should_double (c->cube)))
    return;
  reasons_add (c->reasons, "score", false,
               "With the cube on %d, %s's gammons gain nothing, and %s can redouble at no risk.",
               doubled, c->doubler, c->taker);
}

/* Whether two valuations give the same answer to the question that was asked. */
static bool
agree (const CubeCase *c, const CubeValuation *a, const CubeValuation *b)
{
  return c->answering ? cube_should_take (a) == cube_should_take (b)
                      : cube_should_double (a) == cube_should_double (b);
}

static const char *
answer_words (const CubeCase *c, const CubeValuation *cube)
{
  if (c->answering)
    return cube_should_take (cube) ? "a take" : "a pass";
  if (cube_action (cube) == CUBE_TOO_GOOD)
    return "too good to double";
  if (!cube_should_double (cube))
    return "no double";
  return cube_should_take (cube) ? "a double and a take" : "a double and a pass";
}

/* Names other STAKES under which the answer changes. A stored or rolled-out verdict may differ from
   a plain search's for other reasons, so that must agree with it first. */
static void
add_other_stakes (const CubeCase *c, Stakes stakes, const char *kind, const char *where)
{
  const SearchSettings search = reasons_search (&c->cube->value);
  Position there = c->position;

  there.stakes = stakes;

  CubeValuation other = search_cube (c->searcher, &there, &search);

  if (agree (c, &other, c->cube))
    return;

  CubeValuation here = search_cube (c->searcher, &c->position, &search);

  if (agree (c, &here, c->cube))
    reasons_add (c->reasons, kind, false, "%s it would be %s.", where, answer_words (c, &other));
}

static void
add_other_answers (const CubeCase *c)
{
  const Stakes *own = &c->position.stakes;
  Stakes other = *own;

  if (own->match_length > 0)
    {
      other = stakes_new (0);
      other.cube = own->cube;
      other.cube_owner = own->cube_owner;
      add_other_stakes (c, other, "money", "For money");
    }
  else if (own->cube_owner != CUBE_CENTRED && !c->answering
           && cube_action (c->cube) == CUBE_NO_DOUBLE)
    {
      other.cube_owner = CUBE_CENTRED;
      other.jacoby = false;
      add_other_stakes (c, other, "ownership", "With the cube in the middle");
    }
  else if (stakes_points (own, 2) == own->cube && !c->answering && cube_should_double (c->cube))
    {
      other.jacoby = false;
      add_other_stakes (c, other, "jacoby", "Without the Jacoby rule");
    }
}

static void
add_reasons (const CubeCase *c)
{
  const Stakes *stakes = &c->position.stakes;
  CubeAction action = cube_action (c->cube);
  bool takes = cube_should_take (c->cube);

  if (!c->answering && stakes->match_length > 0
      && stakes_away (stakes, !c->position.turn) <= stakes->cube && action != CUBE_TOO_GOOD
      && action != CUBE_NO_DOUBLE)
    {
      reasons_add (c->reasons, "score", false,
                   "A loss ends the match whatever the cube shows, so %s risks nothing by "
                   "doubling, and a win then counts twice.",
                   c->doubler);
      return;
    }
  if (c->answering && c->cube->beaver)
    reasons_add (c->reasons, "beaver", false,
                 "With %s wins and the cube, %s is the favourite, and a beaver doubles that.",
                 words_percent (1 - c->cube->value.chances.win).text, c->taker);
  else if (c->answering || action != CUBE_TOO_GOOD)
    add_window (c);
  if (!c->answering && (!takes || action == CUBE_TOO_GOOD))
    add_playing_on (c);
  else if (!c->answering)
    add_market (c);
  reasons_add_board (c, c->answering ? !takes : action != CUBE_NO_DOUBLE);
  add_match_end (c);
  add_other_answers (c);
}

/* The first reason after the opening one that is of one of KINDS, or NULL. */
static const char *
later_reason (const Reasons *reasons, const char *const *kinds)
{
  for (int i = 1; i < reasons->count; i++)
    if (g_strv_contains (kinds, reasons->each[i].kind))
      return reasons->each[i].text;
  return NULL;
}

/* The first reason, its chief support, and any change of the answer. Without room for all, a take
   rests on the take point, and a double on what waiting would do. */
static char *
summary_of (const CubeCase *c)
{
  static const char *const OF_DOUBLE[] = { "market", "playing-on", NULL };
  static const char *const OF_BOARD[] = { "gammons", "defence", "threats", "race", NULL };
  static const char *const OF_STAKES[] = { "money", "ownership", "jacoby", NULL };
  const char *first = c->reasons->each[0].text;
  const char *waiting = later_reason (c->reasons, OF_DOUBLE);
  const char *change = later_reason (c->reasons, OF_STAKES);
  g_autofree char *whole
      = summary_join (first, waiting ? waiting : later_reason (c->reasons, OF_BOARD), change);

  if (summary_fits (whole))
    return g_steal_pointer (&whole);
  if (!waiting)
    return summary_join (first, NULL, change);

  g_autofree char *wins = g_strdup_printf ("%s wins %s.", c->doubler,
                                           words_percent (c->cube->value.chances.win).text);

  return summary_join (wins, waiting, change);
}

Reasons *
reasons_for_cube (Analyser *analyser, const Position *position, const CubeValuation *cube,
                  const char *const names[2])
{
  g_autoptr (Reasons) reasons = g_new0 (Reasons, 1);
  CubeCase c = { .reasons = reasons,
                 .searcher = analyser_searcher (analyser, position, NULL),
                 .met = analyser_met (analyser),
                 .position = *position,
                 .cube = cube,
                 .answering = position->doubled,
                 .doubler = reasons_name (names, position->turn),
                 .taker = reasons_name (names, !position->turn) };

  if (!c.searcher || !cube->available
      || stakes_double_breaks (&position->stakes, position->turn) != RULE_NONE
      || stakes_cube_is_dead (&position->stakes, position->turn)
      || !isfinite (cube->double_take + chances_equity (cube->value.chances)))
    return NULL;
  position_set_turn (&c.position, position->turn);
  add_reasons (&c);
  reasons->summary = summary_of (&c);
  return cancel_pending (analyser_token (analyser)) ? NULL : g_steal_pointer (&reasons);
}
