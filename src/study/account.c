#include "study/account.h"

#include "rules/stakes.h"

double
part_equity (const Account *account, Part part)
{
  return 2 * account->price[part] * account->edge[part];
}

void
account_for_parts (Account *account, const Met *met)
{
  const Chances *a = &account->best.value.chances;
  const Chances *b = &account->played.value.chances;
  Stakes stakes = account->position->stakes;
  int side = account->position->turn;

  /* After the Crawford game the cube is as good as turned. */
  if (stakes_post_crawford (&stakes) && stakes.cube == 1 && !stakes.no_cube)
    stakes.cube = 2;

  GammonValues own = payoff_gammon_values (met, &stakes, side);
  GammonValues other = payoff_gammon_values (met, &stakes, !side);
  const double edge[EQUITY_PARTS]
      = { a->win - b->win, a->win_gammon - b->win_gammon, a->win_backgammon - b->win_backgammon,
          b->lose_gammon - a->lose_gammon, b->lose_backgammon - a->lose_backgammon };
  const double price[EQUITY_PARTS]
      = { 1, own.gammon, own.backgammon, other.gammon, other.backgammon };

  for (Part part = 0; part < EQUITY_PARTS; part++)
    {
      account->edge[part] = edge[part];
      account->price[part] = price[part];
      account->gains += MAX (part_equity (account, part), 0);
      account->cubeless += part_equity (account, part);
    }
}

static const char *const PART_NOUNS[EQUITY_PARTS]
    = { "games", "gammons", "backgammons", "gammons", "backgammons" };

static Part
chief_gain (const Account *account)
{
  Part most = PART_WINS;

  for (Part part = 0; part < EQUITY_PARTS; part++)
    most = part_equity (account, part) > part_equity (account, most) ? part : most;
  return most;
}

/* Most games see the cube turned, so the rule is a reason only where the best play buys wins with
   gammons, at a rate that would not otherwise be so good. */
static bool
jacoby_decides (const Account *account)
{
  const Stakes *stakes = &account->position->stakes;

  return stakes_points (stakes, 2) == stakes->cube && chief_gain (account) == PART_WINS
         && account->cubeless < account->loss / 2;
}

/* What the score does to the worth of PART, if that is why it counts for so much or so little. */
static bool
append_price (GString *text, const Account *account, Part part, bool gained)
{
  const Stakes *stakes = &account->position->stakes;
  bool own = part == PART_GAMMONS;
  double price = account->price[part];

  if (part != PART_GAMMONS && part != PART_GAMMONS_LOST)
    return false;
  if (!gained && jacoby_decides (account))
    g_string_append (text, ": under the Jacoby rule, gammons count only once the cube is turned");
  else if (!gained && price < 0.005 && !own && stakes_away (stakes, !account->position->turn) == 1)
    g_string_append_printf (text, ": with %s at match point, a gammon costs nothing extra",
                            account->opponent);
  else if (!gained && price < 0.005)
    g_string_append_printf (text, ": at this score a gammon %s nothing extra",
                            own ? "gains" : "costs");
  else if (!gained && price < 0.05)
    g_string_append_printf (text, ": at this score a gammon %s next to nothing extra",
                            own ? "gains" : "costs");
  else if (gained ? price >= 0.7 : price <= 0.3)
    g_string_append_printf (
        text, ": at this score a gammon %s counts for %.2f of a game, against 0.5 for money",
        own ? "won" : "lost", price);
  else
    return false;
  return true;
}

/* The parts from FIRST to LAST in which the best play gains enough to tell, or NULL. */
static char *
list_gains (const Account *account, Part first, Part last)
{
  g_autoptr (GPtrArray) gains = g_ptr_array_new_with_free_func (g_free);

  for (Part part = first; part <= last; part++)
    if (account->edge[part] >= 0.0005 && part_equity (account, part) > account->gains / 6)
      g_ptr_array_add (gains, g_strdup_printf ("%s %s %s", words_percent (account->edge[part]).text,
                                               part < PART_GAMMONS_LOST ? "more" : "fewer",
                                               PART_NOUNS[part]));
  return gains->len > 0 ? words_list (gains, "and") : NULL;
}

/* What would count most against the best play for money, if anything does; else EQUITY_PARTS. */
static Part
chief_cost (const Account *account)
{
  Part cost = EQUITY_PARTS;
  double most = MAX (account->gains / 8, 0.003);

  for (Part part = 0; part < EQUITY_PARTS; part++)
    if (-account->edge[part] * (part == PART_WINS ? 2 : 1) > most)
      {
        most = -account->edge[part] * (part == PART_WINS ? 2 : 1);
        cost = part;
      }
  return cost;
}

/* NULL if there are none. */
static char *
gains_phrase (const Account *account)
{
  g_autofree char *won = list_gains (account, PART_WINS, PART_BACKGAMMONS);
  g_autofree char *lost = list_gains (account, PART_GAMMONS_LOST, PART_BACKGAMMONS_LOST);

  if (won && lost)
    return g_strdup_printf ("wins %s%s and loses %s", won, strstr (won, " and ") ? "," : "", lost);
  if (won)
    return g_strconcat ("wins ", won, NULL);
  return lost ? g_strconcat ("loses ", lost, NULL) : NULL;
}

static void
append_cost (GString *text, const Account *account, Part cost)
{
  static const char *const LINKS[2][2]
      = { { ", though it wins", ", though it loses" },
          { ". That outweighs winning", ". That outweighs losing" } };
  bool lost = cost >= PART_GAMMONS_LOST;

  g_string_append_printf (text, "%s %s %s %s", LINKS[account->cubeless > 0][lost],
                          words_percent (account->edge[cost]).text, lost ? "more" : "fewer",
                          PART_NOUNS[cost]);
}

AccountWords
account_words (const Account *account)
{
  AccountWords words = { .gains = gains_phrase (account) };
  Part cost = chief_cost (account);

  if (!words.gains)
    return words;

  GString *text = g_string_new (words.gains);

  if (cost < EQUITY_PARTS)
    append_cost (text, account, cost);
  words.priced = (cost < EQUITY_PARTS && append_price (text, account, cost, false))
                 || append_price (text, account, chief_gain (account), true);
  words.whole = g_string_free (text, FALSE);
  return words;
}

void
account_words_clear (AccountWords *words)
{
  g_free (words->gains);
  g_free (words->whole);
}
