#include "train/scores.h"

#include "rules/stakes.h"

static const float MONEY_CHANCE = 0.22F;

Stakes
score_stakes (int score)
{
  Stakes stakes = stakes_new (score < 2 ? 0 : LONGEST_TRAINED_MATCH);

  stakes.jacoby = score == 1;
  if (score < 2)
    return stakes;
  stakes.score[0] = LONGEST_TRAINED_MATCH - 1 - (score - 2) / LONGEST_TRAINED_MATCH;
  stakes.score[1] = LONGEST_TRAINED_MATCH - 1 - (score - 2) % LONGEST_TRAINED_MATCH;
  stakes.crawford_game = (stakes_away (&stakes, 0) == 1) != (stakes_away (&stakes, 1) == 1);
  return stakes;
}

void
score_list_init (ScoreList *list)
{
  g_autoptr (Met) met = met_new_default ();

  for (int score = 0; score < TRAINED_SCORES; score++)
    {
      Stakes stakes = score_stakes (score);

      ladder_init (&list->ladders[score], met, &stakes, true);
    }
}

int
score_draw (Random *random, bool with_match_point)
{
  static const int LENGTHS[] = { 3, 4, 5, 5, 5, 7, 7, 7, 9, 11, 15, LONGEST_TRAINED_MATCH };

  if (random_chance (random, MONEY_CHANCE))
    return random_below (random, 2);

  int length = LENGTHS[random_below (random, G_N_ELEMENTS (LENGTHS))];
  int first = random_between (random, 2 - with_match_point, length);
  int second = random_between (random, 2 - with_match_point, length);

  return 2 + (first - 1) * LONGEST_TRAINED_MATCH + second - 1;
}
