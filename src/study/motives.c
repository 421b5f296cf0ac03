#include "study/motives.h"

enum
{
  /* With fewer rolls than this that hit after neither play, their mean says little. */
  FEWEST_CALM_ROLLS = 6,
};

void
sequel_init (Sequel *sequel, Searcher *searcher, const Position *position, const RankedPlay *play)
{
  const SearchSettings at_once = search_settings_for_plies (0);
  Position after = *position;

  *sequel = (Sequel){ .text = notation_write (&play->play),
                      .value = play->value,
                      .facts = play_facts (&position->board, &play->play) };
  position_play (&after, &play->play);
  if (board_result (&after.board))
    {
      for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
        sequel->replies[roll].value.equity = -play->value.equity;
      return;
    }
  sequel->outlook = outlook_of (&sequel->facts.board);
  search_rolls (searcher, &after, &at_once, sequel->replies);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Play *reply = &sequel->replies[roll].play;
      Board next = board_after (&after.board, reply);
      int ways = dice_ways (ROLLS[roll]);

      sequel->hit_by += reply->hits ? ways : 0;
      sequel->pointed_on += play_hit_points (reply) & points_held (&next.other) ? ways : 0;
      sequel->next_shots += ways * shots_at (&next, POINTS_BOARD & ~POINTS_HOME);
    }
}

/* The rolls that hit after neither play show what the plays are worth apart from their blots. */
static void
measure_risk (Contrast *contrast)
{
  double sums[2] = { 0, 0 };
  int ways[2] = { 0, 0 };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      bool hit_a = contrast->a->replies[roll].play.hits;
      bool hit_b = contrast->b->replies[roll].play.hits;
      double gain = dice_ways (ROLLS[roll]) * contrast_gain_at (contrast, roll);

      contrast->gain += gain / ALL_ROLLS;
      if (hit_a == hit_b)
        {
          sums[hit_a] += gain;
          ways[hit_a] += dice_ways (ROLLS[roll]);
        }
    }
  if (ways[false] >= FEWEST_CALM_ROLLS)
    contrast->risk = contrast->gain - sums[false] / ways[false];
  else
    contrast->risk = contrast->gain - (sums[0] + sums[1]) / MAX (ways[0] + ways[1], 1);
  /* Where nearly every roll hits after one play alone, the few others are no guide. */
  if (ways[0] + ways[1] < 2 * FEWEST_CALM_ROLLS
      && contrast->b->hit_by > contrast->a->hit_by + ALL_ROLLS / 2)
    contrast->risk = MAX (contrast->risk, 0.75 * contrast->gain);
}

static void
motive_clear (void *motive)
{
  g_string_free (((Motive *) motive)->phrase, TRUE);
}

static int
compare_motives (const void *a, const void *b)
{
  double difference = ((const Motive *) b)->weight - ((const Motive *) a)->weight;

  return (difference > 0) - (difference < 0);
}

void
contrast_sort (Contrast *contrast)
{
  g_array_sort (contrast->motives, compare_motives);
}

void
contrast_init (Contrast *contrast, const Board *before, const Sequel *a, const Sequel *b,
               const char *opponent)
{
  *contrast
      = (Contrast){ before, a, b, opponent, 0, 0, g_array_new (FALSE, FALSE, sizeof (Motive)) };
  g_array_set_clear_func (contrast->motives, motive_clear);
  measure_risk (contrast);
  motives_of_hitting (contrast);
  motives_of_back_checkers (contrast);
  if (a->facts.contact && b->facts.contact)
    motives_of_building (contrast);
  motives_of_coming_home (contrast);
  contrast_sort (contrast);
}

void
contrast_clear (Contrast *contrast)
{
  g_clear_pointer (&contrast->motives, g_array_unref);
}

GString *
motive_add (Contrast *contrast, const char *kind, double weight, Serves serves,
            const Sequel *subject, const char *format, ...)
{
  Motive motive = { kind, weight, serves, subject, g_string_new (NULL), 0 };
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (motive.phrase, format, arguments);
  va_end (arguments);
  g_array_append_val (contrast->motives, motive);
  return motive.phrase;
}

void
motive_is_about (Contrast *contrast, PointSet points)
{
  g_array_index (contrast->motives, Motive, contrast->motives->len - 1).about = points;
}
