#include "report/gnubg/statistics.h"

#include <math.h>

#include "base/text.h"

enum
{
  STATISTIC_LABEL_WIDTH = 40,
  CELL_WIDTH = 23,
};

typedef struct
{
  GString *out;
  const GnubgStyle *style;
  const PlayerStatistics *left;
  const PlayerStatistics *right;
  bool money;
  const char *unit;
} StatisticsTable;

static const GnubgFigure UNKNOWN = { "n/a" };

static void
write_row (const StatisticsTable *table, const char *label, const char *left, const char *right)
{
  g_string_append_printf (table->out, "%-*s %-*s %-*s\n", STATISTIC_LABEL_WIDTH, label, CELL_WIDTH,
                          left, CELL_WIDTH, right);
}

static void
write_counts (const StatisticsTable *table, const char *label, int left, int right)
{
  write_row (table, label, figure_format ("%3d", left).text, figure_format ("%3d", right).text);
}

static void
write_ratings (const StatisticsTable *table, const char *label, const char *left, const char *right)
{
  write_row (table, label, left != NULL ? left : UNKNOWN.text,
             right != NULL ? right : UNKNOWN.text);
}

/* Losses are shown as negative, and no loss as "-0.000". */
static Amount
as_loss (Amount amount)
{
  return isnan (amount.emg) ? (Amount){ -0.0, -0.0 } : (Amount){ -amount.emg, -amount.mwc };
}

static GnubgFigure
cost_cell (const StatisticsTable *table, double mwc)
{
  return table->money ? figure_format ("(%+7.3f)", mwc) : figure_format ("(%+7.3f%%)", 100 * mwc);
}

static GnubgFigure
total_cell (const StatisticsTable *table, Amount amount)
{
  int digits = table->style->digits;

  if (isnan (amount.emg))
    return UNKNOWN;
  return figure_format ("%+*.*f %s", digits + 8, digits, amount.emg,
                        cost_cell (table, amount.mwc).text);
}

static GnubgFigure
rate_cell (const StatisticsTable *table, Amount amount, double factor)
{
  int digits = table->style->digits;

  if (isnan (amount.emg))
    return UNKNOWN;
  return figure_format ("%+*.*f   %s", digits + 6, MAX (digits - 2, 0), factor * amount.emg,
                        cost_cell (table, amount.mwc).text);
}

static void
write_total_and_rate (const StatisticsTable *table, const char *subject, const Amount totals[2],
                      const Amount rates[2])
{
  double factor = table->style->error_rate_factor;

  write_row (table, figure_format ("%s total EMG (%s)", subject, table->unit).text,
             total_cell (table, totals[0]).text, total_cell (table, totals[1]).text);
  write_row (table, figure_format ("%s rate mEMG (%s)", subject, table->unit).text,
             rate_cell (table, rates[0], factor).text, rate_cell (table, rates[1], factor).text);
}

static void
write_errors (const StatisticsTable *table, const SkillTotals *left, const SkillTotals *right)
{
  write_total_and_rate (table, "Error", (Amount[]){ as_loss (left->loss), as_loss (right->loss) },
                        (Amount[]){ as_loss (left->error_rate), as_loss (right->error_rate) });
}

static void
write_plays (const StatisticsTable *table)
{
  static const char *const MARKS[SKILL_MARKS]
      = { "Unmarked moves", "Moves marked doubtful", "Moves marked bad", "Moves marked very bad" };
  const SkillTotals *left = &table->left->plays;
  const SkillTotals *right = &table->right->plays;

  g_string_append (table->out, "Chequerplay statistics\n\n");
  write_counts (table, "Total moves", left->total, right->total);
  write_counts (table, "Unforced moves", left->rated, right->rated);
  for (int mark = 0; mark < SKILL_MARKS; mark++)
    write_counts (table, MARKS[mark], left->marks[mark], right->marks[mark]);
  write_errors (table, left, right);
  write_ratings (table, "Chequerplay rating", left->rating, right->rating);
}

static void
write_luck (const StatisticsTable *table)
{
  static const char *const MARKS[LUCK_MARKS]
      = { "Rolls marked very unlucky", "Rolls marked unlucky", "Rolls unmarked",
          "Rolls marked lucky", "Rolls marked very lucky" };
  const LuckTotals *left = &table->left->luck;
  const LuckTotals *right = &table->right->luck;

  g_string_append (table->out, "\n\nLuck statistics\n\n");
  for (int mark = LUCK_MARKS - 1; mark >= 0; mark--)
    write_counts (table, MARKS[mark], left->marks[mark], right->marks[mark]);
  write_total_and_rate (table, "Luck", (Amount[]){ left->total, right->total },
                        (Amount[]){ left->rate, right->rate });
  write_ratings (table, "Luck rating", left->rating, right->rating);
}

int
gnubg_cube_errors (const PlayerStatistics *player, CubeError kind, Amount *loss)
{
  int count = 0;

  *loss = (Amount){ 0, 0 };
  for (int own = 0; own < CUBE_ERRORS; own++)
    if ((own < GNUBG_CUBE_ERRORS ? own : CUBE_ERROR_WRONG_TAKE) == kind)
      {
        count += player->cube_errors[own];
        loss->emg += player->cube_error_loss[own].emg;
        loss->mwc += player->cube_error_loss[own].mwc;
      }
  return count;
}

static GnubgFigure
cube_error_cell (const StatisticsTable *table, const PlayerStatistics *player, CubeError kind)
{
  Amount loss;
  int count = gnubg_cube_errors (player, kind, &loss);

  if (count == 0)
    return figure_format ("%3d", count);
  return figure_format ("%3d (%+.*f %s)", count, table->style->digits, -loss.emg,
                        cost_cell (table, -loss.mwc).text);
}

static void
write_cube (const StatisticsTable *table)
{
  static const char *const ERRORS[GNUBG_CUBE_ERRORS] = { "Missed doubles below CP",
                                                         "Missed doubles above CP",
                                                         "Wrong doubles below DP",
                                                         "Wrong doubles above TG",
                                                         "Wrong takes",
                                                         "Wrong passes" };
  const PlayerStatistics *left = table->left;
  const PlayerStatistics *right = table->right;

  g_string_append (table->out, "\n\nCube statistics\n\n");
  write_counts (table, "Total cube decisions", left->cube.total, right->cube.total);
  write_counts (table, "Close or actual cube decisions", left->cube.rated, right->cube.rated);
  write_counts (table, "Doubles", left->choices[CHOICE_DOUBLE], right->choices[CHOICE_DOUBLE]);
  write_counts (table, "Takes", left->choices[CHOICE_TAKE] + left->choices[CHOICE_BEAVER],
                right->choices[CHOICE_TAKE] + right->choices[CHOICE_BEAVER]);
  write_counts (table, "Passes", left->choices[CHOICE_PASS], right->choices[CHOICE_PASS]);
  for (int kind = 0; kind < GNUBG_CUBE_ERRORS; kind++)
    write_row (table, figure_format ("%s (EMG (%s))", ERRORS[kind], table->unit).text,
               cube_error_cell (table, left, kind).text, cube_error_cell (table, right, kind).text);
  write_errors (table, &left->cube, &right->cube);
  write_ratings (table, "Cube decision rating", left->cube.rating, right->cube.rating);
}

/* FORMAT takes one double. */
#define number_cell(format, value) (isnan (value) ? UNKNOWN : figure_format (format, value))

static void
write_results (const StatisticsTable *table, const char *label, double left, double right)
{
  if (table->money)
    write_row (table, label, number_cell ("%+7.3f", left).text, number_cell ("%+7.3f", right).text);
  else
    write_row (table, label, number_cell ("%+7.2f%%", 100 * left).text,
               number_cell ("%+7.2f%%", 100 * right).text);
}

static GnubgFigure
interval_cell (MeanEstimate estimate)
{
  if (isnan (estimate.margin))
    return UNKNOWN;
  return figure_format ("[%6.3f,%6.3f]", estimate.mean - estimate.margin,
                        estimate.mean + estimate.margin);
}

static void
write_advantage (const StatisticsTable *table, const char *label, MeanEstimate left,
                 MeanEstimate right)
{
  write_row (table, label, number_cell ("%+6.3f", left.mean).text,
             number_cell ("%+6.3f", right.mean).text);
  write_row (table, "95% confidence interval (ppg)", interval_cell (left).text,
             interval_cell (right).text);
}

static void
write_fibs_points (const StatisticsTable *table, const char *label, double left, double right)
{
  write_row (table, label, number_cell ("%6.1f", left).text, number_cell ("%6.1f", right).text);
}

static double
fibs_loss (const SkillTotals *totals)
{
  return totals->rated > 0 ? totals->fibs_loss : NAN;
}

static GnubgFigure
snowie_cell (const StatisticsTable *table, const PlayerStatistics *player)
{
  int moves = table->left->plays.total + table->right->plays.total;
  Amount rate = { player->snowie_error_rate, player->overall.loss.mwc / MAX (moves, 1) };

  return rate_cell (table, as_loss (rate), table->style->error_rate_factor);
}

static void
write_overall (const StatisticsTable *table, int finished_games)
{
  const PlayerStatistics *left = table->left;
  const PlayerStatistics *right = table->right;

  g_string_append (table->out, "\n\nOverall statistics\n\n");
  write_errors (table, &left->overall, &right->overall);
  write_row (table, "Snowie error rate", snowie_cell (table, left).text,
             snowie_cell (table, right).text);
  write_ratings (table, "Overall rating", left->overall.rating, right->overall.rating);
  if (finished_games > 0)
    {
      write_results (table, "Actual result", left->result, right->result);
      write_results (table, "Luck adjusted result", left->luck_adjusted_result,
                     right->luck_adjusted_result);
    }
  if (table->money && finished_games > 1)
    {
      write_advantage (table, "Advantage (actual) in ppg", left->advantage, right->advantage);
      write_advantage (table, "Advantage (luck adjusted) in ppg", left->luck_adjusted_advantage,
                       right->luck_adjusted_advantage);
    }
  if (table->money)
    return;
  if (finished_games > 0)
    write_row (table, "Luck based FIBS rating diff.", number_cell ("%+7.2f", left->fibs_lead).text,
               "");
  write_fibs_points (table, "Error based abs. FIBS rating", left->fibs_rating, right->fibs_rating);
  write_fibs_points (table, "Chequerplay errors rating loss", fibs_loss (&left->plays),
                     fibs_loss (&right->plays));
  write_fibs_points (table, "Cube errors rating loss", fibs_loss (&left->cube),
                     fibs_loss (&right->cube));
}

void
gnubg_write_statistics (GString *out, const GnubgStyle *style, const char *const names[2],
                        const Statistics *statistics)
{
  bool money = statistics->match_length == 0;
  StatisticsTable table = { .out = out,
                            .style = style,
                            .left = &statistics->players[0],
                            .right = &statistics->players[1],
                            .money = money,
                            .unit = money ? "Points" : "MWC" };
  g_autofree char *left = text_safe (names[0]);
  g_autofree char *right = text_safe (names[1]);

  write_row (&table, "Player", left, right);
  g_string_append_c (out, '\n');
  write_plays (&table);
  write_luck (&table);
  write_cube (&table);
  write_overall (&table, statistics->finished_games);
  g_string_append (out, "\n\n\n");
}
