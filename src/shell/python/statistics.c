#include "shell/python/match.h"

#include <math.h>

#include "report/gnubg/statistics.h"
#include "shell/python/values.h"

static void
set_number (json_t *object, const char *key, double value)
{
  json_object_set_new (object, key, python_number (value));
}

static void
set_loss (json_t *object, const char *prefix, Amount loss)
{
  set_number (object, figure_format ("%s-skill", prefix).text, loss.emg);
  set_number (object, figure_format ("%s-cost", prefix).text, loss.mwc);
}

static json_t *
play_statistics (const SkillTotals *plays)
{
  json_t *object
      = json_pack ("{s:i, s:i, s:{s:i, s:i, s:i, s:i}}", "unforced-moves", plays->rated,
                   "total-moves", plays->total, "marked", "very bad", plays->marks[MARK_VERY_BAD],
                   "bad", plays->marks[MARK_BAD], "doubtful", plays->marks[MARK_DOUBTFUL],
                   "unmarked", plays->marks[MARK_NONE]);

  set_loss (object, "error", plays->loss);
  return object;
}

static json_t *
cube_statistics (const PlayerStatistics *player)
{
  static const char *const ERRORS[GNUBG_CUBE_ERRORS] = { "missed-double-below-cp",
                                                         "missed-double-above-cp",
                                                         "wrong-double-below-dp",
                                                         "wrong-double-above-tg",
                                                         "wrong-take",
                                                         "wrong-drop" };
  const int *choices = player->choices;
  json_t *object
      = json_pack ("{s:i, s:i, s:i, s:i, s:i}", "total-cube", player->cube.total, "close-cube",
                   player->cube.rated, "n-doubles", choices[CHOICE_DOUBLE], "n-takes",
                   choices[CHOICE_TAKE] + choices[CHOICE_BEAVER], "n-drops", choices[CHOICE_PASS]);

  for (int kind = 0; kind < GNUBG_CUBE_ERRORS; kind++)
    {
      Amount loss;

      json_object_set_new (object, ERRORS[kind],
                           json_integer (gnubg_cube_errors (player, kind, &loss)));
      set_loss (object, figure_format ("err-%s", ERRORS[kind]).text, loss);
    }
  /* Here, and not for plays, gnubg gives the loss of each decision. */
  set_loss (object, "error", player->cube.rated > 0 ? player->cube.error_rate : (Amount){ 0, 0 });
  return object;
}

static json_t *
dice_statistics (const PlayerStatistics *player, bool match)
{
  const int *marks = player->luck.marks - MARK_VERY_UNLUCKY;
  json_t *object = json_pack ("{s:{s:i, s:i, s:i, s:i, s:i}}", "marked-rolls", "verybad",
                              marks[MARK_VERY_UNLUCKY], "bad", marks[MARK_UNLUCKY], "unmarked",
                              marks[MARK_NO_LUCK], "good", marks[MARK_LUCKY], "verygood",
                              marks[MARK_VERY_LUCKY]);

  set_number (object, "luck", player->luck.total.emg);
  set_number (object, "luck-cost", player->luck.total.mwc);
  set_number (object, "actual-result", player->result);
  set_number (object, "luck-adjusted-result", player->luck_adjusted_result);
  if (match && !isnan (player->fibs_lead))
    set_number (object, "fibs-rating-difference", player->fibs_lead);
  return object;
}

static json_t *
player_statistics (const PlayerStatistics *player, bool match, bool session)
{
  json_t *object = json_pack ("{s:o, s:o, s:o}", "moves", play_statistics (&player->plays), "cube",
                              cube_statistics (player), "dice", dice_statistics (player, match));

  if (match && !isnan (player->fibs_rating))
    json_object_set_new (object, "error-based-fibs-rating",
                         json_pack ("{s:o, s:o, s:o}", "total", python_number (player->fibs_rating),
                                    "chequer", python_number (player->plays.fibs_loss), "cube",
                                    python_number (player->cube.fibs_loss)));
  if (session)
    json_object_set_new (
        object, "ppg-advantage",
        json_pack ("{s:o, s:o, s:o, s:o}", "actual", python_number (player->advantage.mean),
                   "actual-ci", python_number (player->advantage.margin), "luck-adjusted",
                   python_number (player->luck_adjusted_advantage.mean), "luck-adjusted-ci",
                   python_number (player->luck_adjusted_advantage.margin)));
  return object;
}

json_t *
python_statistics (const Statistics *statistics, bool match)
{
  bool session = match && statistics->match_length == 0 && statistics->finished_games > 1;

  return json_pack ("{s:o, s:o}", "X", player_statistics (&statistics->players[0], match, session),
                    "O", player_statistics (&statistics->players[1], match, session));
}
