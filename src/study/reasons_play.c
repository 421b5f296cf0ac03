/* The reasons for a play: its weightiest motives, and what its equity is made of. */
#include <math.h>

#include "rules/stakes.h"
#include "study/account.h"
#include "study/wording.h"

enum
{
  MOST_MOTIVES = 3,
  MOST_NAMED_REPLIES = 4,
  FEWEST_TELLING_SHOTS = 6,
};

/* What it takes to be named in each place: a share of the weightiest motive, and either a share of
   the loss or a weight that always matters. */
static const struct
{
  double of_first, of_loss, weight;
} LEAST_NAMED[MOST_MOTIVES] = { { 0, 0.2, 0.0175 }, { 0.4, 0.3, 0.05 }, { 0.65, 0.4, 0.06 } };
/* Plays that are nearer than this are within the engine's own error, and no fact is why. */
static const double TOSS_UP = 0.005;

/* A motive cannot be why the play is better in a part of the equity that it does not serve, nor
   weigh more than the replies leave for it. */
static void
weigh_motives (Contrast *contrast, const Account *account)
{
  static const Serves SERVED_BY[EQUITY_PARTS]
      = { SERVES_WINS, SERVES_GAMMONS, SERVES_GAMMONS, SERVES_SAVING, SERVES_SAVING };
  double unseen = MAX (account->loss - contrast->gain, 0);
  double calm = MAX (contrast->gain - contrast->risk + unseen, 0);

  for (guint i = 0; i < contrast->motives->len; i++)
    {
      Motive *motive = &g_array_index (contrast->motives, Motive, i);
      double served = 0;

      for (Part part = 0; part < EQUITY_PARTS; part++)
        served += motive->serves & SERVED_BY[part] ? MAX (part_equity (account, part), 0) : 0;
      if (!(motive->serves & SERVES_MEASURED))
        motive->weight = MIN (
            motive->weight, calm + (motive->serves & SERVES_SAFETY ? MAX (contrast->risk, 0) : 0));
      if (account->gains > 0 && served < account->gains / 2)
        motive->weight *= 2 * served / account->gains;
    }
  contrast_sort (contrast);
}

/* One checker on the ace point is the wrong point, a checker out of play and a blot in the board,
   but it is one reason. */
static void
drop_restatements (GArray *motives)
{
  PointSet told = 0;

  for (guint i = 0; i < motives->len;)
    {
      PointSet about = g_array_index (motives, Motive, i).about;

      if (about & told)
        g_array_remove_index (motives, i);
      else
        {
          told |= about;
          i++;
        }
    }
}

/* Two motives may end with the same remark on the opponent's board. */
static void
drop_repeated_remarks (const Motive *motives, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      const char *remark = g_strrstr (motives[i].phrase->str, ", and ");

      for (guint j = 0; remark && *remark && j < i; j++)
        if (g_str_has_suffix (motives[j].phrase->str, remark))
          g_string_truncate (motives[i].phrase, remark - motives[i].phrase->str);
    }
}

static guint
count_weighty (const Contrast *contrast, double loss)
{
  const Motive *motives = (const Motive *) contrast->motives->data;
  guint count = 0;

  while (count < MIN (contrast->motives->len, MOST_MOTIVES)
         && motives[count].weight
                > MIN (LEAST_NAMED[count].of_loss * loss, LEAST_NAMED[count].weight)
         && motives[count].weight >= LEAST_NAMED[count].of_first * motives[0].weight)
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
      bool weighed
          = motive->serves & SERVES_MEASURED
            && account->best.facts.shots < account->played.facts.shots + FEWEST_TELLING_SHOTS;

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

/* Where the chances do not account for the loss, the cube does. */
static void
add_cube_reason (Reasons *reasons, const Account *account, Searcher *searcher,
                 const Play *const plays[2])
{
  static const char *const ACTIONS[] = { "no double", "a double and a take",
                                         "a double and a beaver", "a cash", "too good to double" };
  const Stakes *stakes = &account->position->stakes;
  const SearchSettings search = reasons_search (&account->best.value);
  bool threatened = account->played.value.chances.win < 0.4F
                    && stakes_double_breaks (stakes, !account->position->turn) == RULE_NONE;
  CubeAction actions[2] = { CUBE_NO_DOUBLE, CUBE_NO_DOUBLE };

  if (account->loss < 0.02 || account->cubeless > (threatened ? 0.6 : 0.3) * account->loss
      || stakes_at_match_point (stakes) || stakes->no_cube)
    return;
  for (int i = 0; i < 2 && threatened; i++)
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
  else if (account->cubeless <= 0.3 * account->loss)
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

  if (sum >= 0.6 * all && reply->length > 0 && account->played.facts.board.other.on[OFF] == 0)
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

/* The first COUNT motives, and then FIGURES unless that is NULL. */
static char *
summary_with (const Account *account, const Motive *motives, guint count, const char *figures)
{
  const Sequel *last = NULL;
  g_autofree char *first
      = count > 0 ? sentence_on (motives[0].subject, &last, "", motives[0].phrase->str) : NULL;
  g_autofree char *second
      = count > 1 ? sentence_on (motives[1].subject, &last, "It also", motives[1].phrase->str)
                  : NULL;
  g_autofree char *ending = figures ? sentence_on (&account->best, &last, "It", figures) : NULL;

  return summary_join (first, second, ending);
}

/* The fullest form that fits. What the score makes of a gammon is kept whatever its length, since
   the figures beside the summary do not show it. COUNT is at least 1. */
static char *
summary_of (const Account *account, const Motive *motives, guint count, const AccountWords *words)
{
  const char *least = words->priced || account->cubeless <= 0 ? words->whole : words->gains;
  const struct
  {
    guint count;
    const char *figures;
  } forms[] = { { count, words->whole }, { count, least }, { 1, words->whole }, { 1, least } };

  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *summary = summary_with (account, motives, forms[i].count, forms[i].figures);

      if (summary_fits (summary))
        return g_steal_pointer (&summary);
    }
  return summary_with (account, motives, 1, words->priced ? words->whole : NULL);
}

static Reasons *
reasons_of_account (const Account *account, Searcher *searcher, const Play *const plays[2])
{
  Reasons *reasons = g_new0 (Reasons, 1);
  g_auto (Contrast) contrast = { 0 };
  g_auto (AccountWords) words = account_words (account);
  const Sequel *last = NULL;

  contrast_init (&contrast, &account->position->board, &account->best, &account->played,
                 account->opponent);
  weigh_motives (&contrast, account);
  drop_restatements (contrast.motives);

  const Motive *motives = (const Motive *) contrast.motives->data;
  guint count = account->loss >= TOSS_UP ? count_weighty (&contrast, account->loss) : 0;

  drop_repeated_remarks (motives, count);
  for (guint i = 0; i < count; i++)
    reasons->each[reasons->count++]
        = (Reason){ motives[i].kind, true,
                    sentence_on (motives[i].subject, &last, "It also", motives[i].phrase->str) };
  if (count > 0)
    add_concession (reasons, account);
  if (words.whole)
    reasons_add (reasons, "figures", false, "%s%s %s.", count > 0 ? "In all, " : "",
                 account->best.text.text, words.whole);

  int before_cube = reasons->count;

  add_cube_reason (reasons, account, searcher, plays);
  if (account->loss < TOSS_UP || reasons->count == 0)
    reasons_add (reasons, "figures", false, "The two plays are %s %.3f apart.",
                 account->loss < TOSS_UP ? "only" : "alike in their chances, and", account->loss);
  /* Where the board or the chances say nothing, the summary is the two sentences that there are. */
  if (count > 0 && (words.whole || reasons->count == before_cube))
    reasons->summary = summary_of (account, motives, count, &words);
  else
    reasons->summary = summary_join (
        reasons->each[0].text,
        before_cube > 0 && reasons->count > before_cube ? reasons->each[before_cube].text : NULL,
        NULL);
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
