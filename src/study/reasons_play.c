/* The reasons for a play: its weightiest motives, and what its equity is made of. */
#include <math.h>

#include "rules/stakes.h"
#include "study/wording.h"

enum
{
  MOST_MOTIVES = 3,
  MOST_NAMED_REPLIES = 4,
  SUMMARY_LENGTH = 160,
};

/* A motive is named if it weighs this share of the loss, and of the weightiest. */
static const double SHARE_OF_LOSS = 0.2;
static const double SHARE_OF_FIRST = 0.35;
static const double ALWAYS_WEIGHTY = 0.035;
/* Plays that are nearer than this are within the engine's own error, and no fact is why. */
static const double TOSS_UP = 0.005;

typedef enum
{
  PART_WINS,
  PART_GAMMONS,
  PART_BACKGAMMONS,
  PART_GAMMONS_LOST,
  PART_BACKGAMMONS_LOST,
  PARTS,
} Part;

typedef struct
{
  const Position *position;
  const char *opponent;
  Sequel best;
  Sequel played;
  double loss;
  /* By Part: how much better the best play's chance is, and what a unit of it is worth in wins. */
  double edge[PARTS];
  double price[PARTS];
  double gains; /* the equity of the parts in which it is better */
  double cubeless;
} Account;

static double
part_equity (const Account *account, Part part)
{
  return 2 * account->price[part] * account->edge[part];
}

static void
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
  const double edge[PARTS]
      = { a->win - b->win, a->win_gammon - b->win_gammon, a->win_backgammon - b->win_backgammon,
          b->lose_gammon - a->lose_gammon, b->lose_backgammon - a->lose_backgammon };
  const double price[PARTS] = { 1, own.gammon, own.backgammon, other.gammon, other.backgammon };

  for (Part part = 0; part < PARTS; part++)
    {
      account->edge[part] = edge[part];
      account->price[part] = price[part];
      account->gains += MAX (part_equity (account, part), 0);
      account->cubeless += part_equity (account, part);
    }
}

/* A motive cannot be why the play is better in a part of the equity that it does not serve, nor
   weigh more than the replies leave for it. */
static void
weigh_motives (Contrast *contrast, const Account *account)
{
  static const Serves SERVED_BY[PARTS]
      = { SERVES_WINS, SERVES_GAMMONS, SERVES_GAMMONS, SERVES_SAVING, SERVES_SAVING };
  double unseen = MAX (account->loss - contrast->gain, 0);
  double calm = MAX (contrast->gain - contrast->risk + unseen, 0);

  for (guint i = 0; i < contrast->motives->len; i++)
    {
      Motive *motive = &g_array_index (contrast->motives, Motive, i);
      double served = 0;

      for (Part part = 0; part < PARTS; part++)
        served += motive->serves & SERVED_BY[part] ? MAX (part_equity (account, part), 0) : 0;
      if (!(motive->serves & SERVES_MEASURED))
        motive->weight = MIN (
            motive->weight, calm + (motive->serves & SERVES_SAFETY ? MAX (contrast->risk, 0) : 0));
      if (account->gains > 0 && served < account->gains / 2)
        motive->weight *= 2 * served / account->gains;
    }
  contrast_sort (contrast);
}

static guint
count_weighty (const Contrast *contrast, double loss)
{
  const Motive *motives = (const Motive *) contrast->motives->data;
  guint count = 0;

  while (count < MIN (contrast->motives->len, MOST_MOTIVES)
         && motives[count].weight > MIN (SHARE_OF_LOSS * loss, ALWAYS_WEIGHTY)
         && motives[count].weight >= SHARE_OF_FIRST * motives[0].weight)
    count++;
  return count;
}

/* The main thing that can be said for the worse play, unless the reasons have weighed it. */
static void
add_concession (Reasons *reasons, const Account *account)
{
  static const char *const TEMPTATIONS[]
      = { "hit", "shots", "return-shots", "point", "prime", "anchor", "escape", "bear-off", NULL };
  g_auto (Contrast) against = { 0 };

  contrast_init (&against, &account->position->board, &account->played, &account->best,
                 account->opponent);
  for (guint i = 0; i < against.motives->len; i++)
    {
      const Motive *motive = &g_array_index (against.motives, Motive, i);
      bool weighed = false;

      for (int j = 0; j < reasons->count; j++)
        weighed |= g_str_equal (reasons->each[j].kind, motive->kind);
      if (!weighed && motive->weight >= 0.05 && g_strv_contains (TEMPTATIONS, motive->kind))
        {
          reasons_add (reasons, "price", false, "It matters less that %s %s.",
                       motive->subject->text.text, motive->phrase->str);
          return;
        }
    }
}

static const char *const PART_NOUNS[PARTS]
    = { "games", "gammons", "backgammons", "gammons", "backgammons" };

/* What the score does to the worth of PART, if that is why it counts for so much or so little. */
static bool
append_price (GString *text, const Account *account, Part part, bool gained)
{
  const Stakes *stakes = &account->position->stakes;
  bool own = part == PART_GAMMONS;
  double price = account->price[part];

  if (part != PART_GAMMONS && part != PART_GAMMONS_LOST)
    return false;
  if (!gained && stakes_points (stakes, 2) == stakes->cube)
    g_string_append (text, ": under the Jacoby rule, gammons count only once the cube is turned");
  else if (!gained && price < 0.005 && !own && stakes_away (stakes, !account->position->turn) == 1)
    g_string_append_printf (text, ": with %s at match point, a gammon costs nothing extra",
                            account->opponent);
  else if (!gained && price < 0.005)
    g_string_append_printf (text, ": at this score a gammon %s nothing extra",
                            own ? "gains" : "costs");
  else if (gained ? price >= 0.7 : price <= 0.3)
    g_string_append_printf (
        text, ": at this score a gammon %s counts for %.2f of a game, against 0.5 for money",
        own ? "won" : "lost", price);
  else
    return false;
  return true;
}

/* As in "wins 5.0% more games. That is worth the 2.0% more gammons that it loses". NULL if the
   chances are no better in anything. */
static char *
figures_phrase (const Account *account)
{
  g_autoptr (GPtrArray) gains = g_ptr_array_new_with_free_func (g_free);
  Part most = PART_WINS;
  Part cost = PARTS;
  const char *verb = "";

  for (Part part = 0; part < PARTS; part++)
    {
      const char *own_verb = part < PART_GAMMONS_LOST ? "wins " : "loses ";

      most = part_equity (account, part) > part_equity (account, most) ? part : most;
      if (account->edge[part] >= 0.0005 && part_equity (account, part) > account->gains / 6)
        {
          g_ptr_array_add (gains, g_strdup_printf ("%s%s %s %s",
                                                   g_str_equal (verb, own_verb) ? "" : own_verb,
                                                   words_percent (account->edge[part]).text,
                                                   part < PART_GAMMONS_LOST ? "more" : "fewer",
                                                   PART_NOUNS[part]));
          verb = own_verb;
        }
      if (-account->edge[part] >= MAX (account->gains / 8, 0.003)
          && (cost == PARTS
              || account->edge[part] * (part ? 1 : 2) < account->edge[cost] * (cost ? 1 : 2)))
        cost = part;
    }
  if (gains->len == 0)
    return NULL;

  g_autofree char *list = words_list (gains, "and");
  GString *text = g_string_new (list);

  if (cost < PARTS)
    g_string_append_printf (
        text, "%s the %s %s %s that it %s", account->cubeless > 0 ? ". That is worth" : ", for",
        words_percent (account->edge[cost]).text, cost < PART_GAMMONS_LOST ? "fewer" : "more",
        PART_NOUNS[cost], cost < PART_GAMMONS_LOST ? "wins" : "loses");
  if (cost == PARTS || !append_price (text, account, cost, false))
    append_price (text, account, most, true);
  return g_string_free (text, FALSE);
}

/* Where the chances do not account for the loss, the cube does. */
static void
add_cube_reason (Reasons *reasons, const Account *account, Searcher *searcher,
                 const Play *const plays[2])
{
  static const char *const ACTIONS[] = { "no double", "a double and a take",
                                         "a double and a beaver", "a cash", "too good to double" };
  const Stakes *stakes = &account->position->stakes;
  const SearchSettings search = reasons_search (&account->best.value);
  CubeAction actions[2];

  if (account->loss < 0.02 || account->cubeless > 0.4 * account->loss
      || stakes_at_match_point (stakes) || stakes->no_cube)
    return;
  for (int i = 0; i < 2; i++)
    {
      Position after = *account->position;

      position_play (&after, plays[i]);

      CubeValuation cube = search_cube (searcher, &after, &search);

      actions[i] = cube_action (&cube);
    }
  if (actions[1] > actions[0] && actions[1] != CUBE_TOO_GOOD)
    reasons_add (reasons, "cube", false, "The cube matters: %s has %s after %s, and %s after %s.",
                 account->opponent, ACTIONS[actions[1]], account->played.text.text,
                 ACTIONS[actions[0]], account->best.text.text);
  else
    reasons_add (reasons, "cube", false,
                 "Most of the difference is in the later use of the cube: without one, %s would "
                 "lead by only %.3f.",
                 (account->cubeless >= 0 ? &account->best : &account->played)->text.text,
                 fabs (account->cubeless));
}

static int
compare_replies (const void *a, const void *b, void *contrast)
{
  double difference = contrast_gain_at (contrast, *(const int *) b)
                      - contrast_gain_at (contrast, *(const int *) a);

  return (difference > 0) - (difference < 0);
}

/* Only where a few rolls hold most of a difference that one ply already sees. */
static void
add_replies (Reasons *reasons, const Account *account, Contrast *contrast)
{
  g_autoptr (GPtrArray) rolls = g_ptr_array_new_with_free_func (g_free);
  int order[DISTINCT_ROLLS];
  double sum = 0;
  double all = 0;

  if (account->loss < 0.02 || contrast->gain < account->loss / 2
      || contrast->gain > 2 * account->loss)
    return;
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      order[roll] = roll;
      all += dice_ways (ROLLS[roll]) * MAX (contrast_gain_at (contrast, roll), 0);
    }
  g_qsort_with_data (order, DISTINCT_ROLLS, sizeof *order, compare_replies, contrast);
  for (int i = 0; i < MOST_NAMED_REPLIES && sum < 0.6 * all; i++)
    {
      sum += dice_ways (ROLLS[order[i]]) * contrast_gain_at (contrast, order[i]);
      g_ptr_array_add (rolls, g_strdup_printf ("%d%d", ROLLS[order[i]].high, ROLLS[order[i]].low));
    }

  g_autofree char *list = words_list (rolls, "or");
  const Play *reply = &account->played.replies[order[0]].play;

  if (sum >= 0.6 * all && reply->length > 0)
    reasons_add (reasons, "replies", false,
                 "Most of the damage comes when %s rolls %s: after %s, %s plays %s.",
                 account->opponent, list, account->played.text.text, (char *) rolls->pdata[0],
                 notation_write (reply).text);
}

/* A sentence on SUBJECT that follows one on *LAST. */
static char *
sentence_on (const Sequel *subject, const Sequel **last, const char *again, const char *phrase)
{
  bool same = subject == *last;

  *last = subject;
  return g_strdup_printf ("%s %s.", same ? again : subject->text.text, phrase);
}

/* The first motive and the figures; and the second motive too, if there is room. */
static char *
summary_of (const Account *account, const Motive *motives, guint count, const char *figures,
            const char *cube)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  const Sequel *last = NULL;
  size_t length = strlen (account->best.text.text) + (figures ? strlen (figures) : 0);

  for (guint i = 0; i < MIN (count, 2); i++)
    {
      length += motives[i].phrase->len;
      if (i > 0 && length > SUMMARY_LENGTH && motives[i].weight < 0.8 * motives[0].weight)
        break;

      g_autofree char *sentence
          = sentence_on (motives[i].subject, &last, "It also", motives[i].phrase->str);

      g_strv_builder_add (sentences, sentence);
    }

  g_autofree char *ending = figures ? sentence_on (&account->best, &last, "It", figures) : NULL;

  if (ending)
    g_strv_builder_add (sentences, ending);
  if (cube && (count == 0 || !figures))
    g_strv_builder_add (sentences, cube);

  g_auto (GStrv) parts = g_strv_builder_end (sentences);

  return g_strjoinv (" ", parts);
}

static Reasons *
reasons_of_account (const Account *account, Searcher *searcher, const Play *const plays[2])
{
  Reasons *reasons = g_new0 (Reasons, 1);
  g_auto (Contrast) contrast = { 0 };
  g_autofree char *figures = figures_phrase (account);
  const Sequel *last = NULL;

  contrast_init (&contrast, &account->position->board, &account->best, &account->played,
                 account->opponent);
  weigh_motives (&contrast, account);

  const Motive *motives = (const Motive *) contrast.motives->data;
  guint count = account->loss >= TOSS_UP ? count_weighty (&contrast, account->loss) : 0;

  for (guint i = 0; i < count; i++)
    reasons->each[reasons->count++]
        = (Reason){ motives[i].kind, true,
                    sentence_on (motives[i].subject, &last, "It also", motives[i].phrase->str) };
  if (count > 0)
    add_concession (reasons, account);
  if (figures)
    reasons_add (reasons, "figures", false, "%s%s %s.", count > 0 ? "In all, " : "",
                 account->best.text.text, figures);

  int before_cube = reasons->count;

  add_cube_reason (reasons, account, searcher, plays);
  if (account->loss < TOSS_UP || reasons->count == 0)
    reasons_add (reasons, "figures", false, "The two plays are %s %.3f apart.",
                 account->loss < TOSS_UP ? "only" : "alike in their chances, and", account->loss);
  reasons->summary
      = summary_of (account, motives, count, figures,
                    reasons->count > before_cube ? reasons->each[before_cube].text : NULL);
  add_replies (reasons, account, &contrast);
  return reasons;
}

Reasons *
reasons_for_play (Analyser *analyser, const Position *position, const RankedPlay *best,
                  const RankedPlay *played, const char *const names[2])
{
  Searcher *searcher = analyser_searcher (analyser, position, NULL);
  Account account = { .position = position,
                      .opponent = reasons_name (names, !position->turn),
                      .loss = MAX (best->value.equity - played->value.equity, 0) };

  if (!searcher || plays_agree (&position->board, &best->play, &played->play)
      || !isfinite (best->value.equity + played->value.equity + chances_equity (best->value.chances)
                    + chances_equity (played->value.chances)))
    return NULL;
  sequel_init (&account.best, searcher, position, best);
  sequel_init (&account.played, searcher, position, played);
  account_for_parts (&account, analyser_met (analyser));

  g_autoptr (Reasons) reasons
      = reasons_of_account (&account, searcher, (const Play *[]){ &best->play, &played->play });

  return cancel_pending (analyser_token (analyser)) ? NULL : g_steal_pointer (&reasons);
}
