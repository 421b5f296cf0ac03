#include "report/text/stats.h"

#include <math.h>

#include "base/text.h"
#include "report/text/decision.h"

enum
{
  MOST_OPPONENTS_LISTED = 15,
  MOST_SCORES_LISTED = 15,
  CHART_WIDTH = 20,
};

static void
add_estimate (Table *table, MeanEstimate estimate, int decimals, FigureFlags flags)
{
  table_figure (table, estimate.mean, decimals, flags);
  if (isfinite (estimate.margin))
    table_cell (table, "± %s",
                figure_text (estimate.margin, decimals, flags & FIGURE_PERCENT).text);
  else
    table_cell (table, "%s", "");
}

Table *
players_table_new (void)
{
  Table *table = table_new ("Lrrrrlrr");

  table_headings (table, "Player|Matches|Won|Decisions|PR|95%|Checker|Cube");
  return table;
}

void
players_table_add (Table *table, const Profile *profile)
{
  const Results *results = &profile->match_results;

  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", player_label (profile->player));
  table_cell (table, "%d", profile->overall.matches);
  table_figure (table, results->played > 0 ? results->total : NAN, 0, FIGURE_PLAIN);
  table_cell (table, "%d", profile->overall.decisions);
  add_estimate (table, profile->overall.pr, 2, FIGURE_PLAIN);
  table_figure (table, profile->plays.pr.mean, 2, FIGURE_PLAIN);
  table_figure (table, profile->cube.pr.mean, 2, FIGURE_PLAIN);
}

static void
add_section (Table *table, const char *title, const char *headings)
{
  g_autofree char *row = g_strconcat (title, headings, NULL);

  table_row (table, STYLE_PLAIN);
  table_headings (table, row);
}

/* A row that says how much of all the equity lost went here. */
static void
add_share (Table *table, const char *label, const Standing *standing)
{
  g_autoptr (GString) bar = g_string_new (NULL);

  if (standing->decisions == 0)
    return;
  for (long i = lround (standing->share * CHART_WIDTH); i > 0; i--)
    g_string_append (bar, "█");
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%c%s", g_ascii_toupper (*label), label + 1);
  table_cell (table, "%d", standing->decisions);
  table_cell (table, "%d", standing->errors);
  add_estimate (table, standing->pr, 2, FIGURE_PLAIN);
  table_figure (table, standing->loss, 2, FIGURE_PLAIN);
  table_figure (table, standing->share, 0, FIGURE_PERCENT);
  table_cell (table, "%s", bar->str);
}

static void
add_score (Table *table, const ScoreStanding *score)
{
  bool after_crawford = !score->crawford && (score->away[0] == 1) != (score->away[1] == 1);
  g_autofree char *label = g_strdup_printf ("%da-%da%s", score->away[0], score->away[1],
                                            score->crawford  ? " Crawford"
                                            : after_crawford ? " post-Crawford"
                                                             : "");

  add_share (table, score->away[0] ? label : "money", &score->standing);
}

/* The scores with the most decisions, in their own order. Returns how many are left out. */
static guint
add_scores (Table *table, const GPtrArray *scores)
{
  ScoreStanding *const *each = (ScoreStanding *const *) scores->pdata;

  for (guint i = 0; i < scores->len; i++)
    {
      int commoner = 0;

      for (guint other = 0; other < scores->len; other++)
        commoner += each[other]->standing.decisions + (other < i) > each[i]->standing.decisions;
      if (commoner < MOST_SCORES_LISTED)
        add_score (table, each[i]);
    }
  return scores->len - MIN (scores->len, MOST_SCORES_LISTED);
}

static void
append_shares (GString *out, const Profile *profile, const TextLayout *layout)
{
  static const char headings[] = "|Decisions|Errors|PR|95%|Lost|Share";
  g_autoptr (Table) table = table_new ("lrrrlrrL");

  if (profile->overall.decisions == 0)
    return;
  add_section (table, "Kind of decision", headings);
  add_share (table, "checker play", &profile->plays);
  add_share (table, "cube", &profile->cube);
  add_section (table, "Kind of position", headings);
  for (Phase phase = 0; phase < PHASES; phase++)
    add_share (table, phase_label (phase), &profile->phases[phase]);
  add_section (table, "Points away, own first", headings);
  guint rare = add_scores (table, profile->scores);

  table_append (out, table, 0, layout);
  if (rare > 0)
    g_string_append_printf (out, "and %u rarer score%s, which --away shows\n", rare,
                            text_plural (rare));
}

static void
append_cube_errors (GString *out, const Profile *profile, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrr");

  if (profile->cube.errors == 0)
    return;
  add_section (table, "Kind of cube error", "|Errors|Lost");
  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    {
      const char *label = cube_error_label (error);

      if (profile->cube_errors[error].count == 0)
        continue;
      table_row (table, STYLE_PLAIN);
      table_cell (table, "%c%s", g_ascii_toupper (*label), label + 1);
      table_cell (table, "%d", profile->cube_errors[error].count);
      table_figure (table, profile->cube_errors[error].loss, 2, FIGURE_PLAIN);
    }
  table_append (out, table, 0, layout);
}

static void
append_standings (GString *out, const char *title, const GPtrArray *standings, guint most,
                  const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("Lrrrl");

  if (standings->len == 0)
    return;
  add_section (table, title, "|Matches|Decisions|PR|95%");
  for (guint i = 0; i < MIN (standings->len, most); i++)
    {
      const Standing *standing = standings->pdata[i];

      table_row (table, STYLE_PLAIN);
      table_cell (table, "%s", player_label (standing->name));
      table_cell (table, "%d", standing->matches);
      table_cell (table, "%d", standing->decisions);
      add_estimate (table, standing->pr, 2, FIGURE_PLAIN);
    }
  table_append (out, table, 0, layout);
  if (standings->len > most)
    g_string_append_printf (out, "and %u more\n", standings->len - most);
}

static void
append_periods (GString *out, const Profile *profile, const TextLayout *layout)
{
  int undated = profile->overall.matches;

  for (guint i = 0; i < profile->periods->len; i++)
    undated -= ((const Standing *) profile->periods->pdata[i])->matches;
  append_standings (out, "Over time", profile->periods, G_MAXUINT, layout);
  if (profile->periods->len > 0 && undated > 0)
    g_string_append_printf (out, "and %d match%s with no date\n", undated,
                            undated == 1 ? "" : "es");
}

static void
append_change (GString *out, MeanEstimate change, const TextLayout *layout)
{
  if (!isfinite (change.margin))
    return;
  const char *verdict = fabs (change.mean) <= change.margin ? "No clear change"
                        : change.mean < 0                   ? "Getting better"
                                                            : "Getting worse";
  g_autofree char *sentence
      = g_strdup_printf ("%s: PR %+.2f ± %.2f from the earlier half of the matches to the later.",
                         verdict, change.mean, change.margin);

  text_append_wrapped (out, sentence, 0, layout->width);
}

static void
add_results (Table *table, const char *label, const Results *results, int decimals,
             FigureFlags flags)
{
  if (results->played == 0)
    return;
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  table_cell (table, "%d", results->played);
  add_estimate (table, results->actual, decimals, flags);
  add_estimate (table, results->luck_adjusted, decimals, flags);
}

static void
append_results (GString *out, const Profile *profile, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrrlrl");

  if (profile->match_results.played + profile->money_results.played == 0)
    return;
  add_section (table, "Results", "|Played|Actual|95%|Without luck|95%");
  add_results (table, "Matches won", &profile->match_results, 1, FIGURE_PERCENT);
  add_results (table, "Points a money game", &profile->money_results, 3, FIGURE_SIGNED);
  table_append (out, table, 0, layout);
}

static void
append_analyses (GString *out, const GArray *analyses, const TextLayout *layout)
{
  g_autoptr (GString) sentence = g_string_new (
      analyses->len > 1 ? "These figures pool several analyses, which judge differently: "
                        : "Analysis: ");

  for (guint i = 0; i < analyses->len; i++)
    {
      const AnalysisTotal *total = &g_array_index (analyses, AnalysisTotal, i);
      g_autofree char *words = grade_words (total->engine, total->plies, total->rolled_out);
      g_autofree char *safe = text_safe (words);

      g_string_append_printf (sentence, "%s%s", i > 0 ? "; " : "", safe);
      if (analyses->len > 1)
        g_string_append_printf (sentence, " (%d match%s)", total->matches,
                                total->matches == 1 ? "" : "es");
    }
  g_string_append_c (sentence, '.');
  if (analyses->len > 0)
    text_append_wrapped (out, sentence->str, 0, layout->width);
}

void
profile_text_append (GString *out, const Profile *profile, const TextLayout *layout)
{
  const Standing *overall = &profile->overall;
  g_autofree char *name = text_safe (player_label (profile->player));

  style_append (out, layout->colour, STYLE_BOLD, "%s: PR %s", name,
                figure_text (overall->pr.mean, 2, FIGURE_PLAIN).text);
  if (isfinite (overall->pr.margin))
    g_string_append_printf (out, " ± %.2f", overall->pr.margin);
  g_string_append_printf (out, " over %d match%s and %d decision%s\n", overall->matches,
                          overall->matches == 1 ? "" : "es", overall->decisions,
                          text_plural (overall->decisions));
  for (guint i = 0; i < profile->handles->len; i++)
    {
      g_autofree char *handle = text_safe (player_label (profile->handles->pdata[i]));

      g_string_append_printf (out, "%s%s%s", i == 0 ? "Also plays as " : ", ", handle,
                              i + 1 == profile->handles->len ? "\n" : "");
    }
  append_analyses (out, profile->analyses, layout);
  append_periods (out, profile, layout);
  append_change (out, profile->change, layout);
  append_shares (out, profile, layout);
  append_cube_errors (out, profile, layout);
  if (profile->resignations.count > 0)
    g_string_append_printf (
        out, "\nOutside the PR, %d wrong resignation%s or answer%s lost %.2f.\n",
        profile->resignations.count, text_plural (profile->resignations.count),
        profile->resignations.count == 1 ? " to one" : "s to one", profile->resignations.loss);
  append_standings (out, "Opponent", profile->opponents, MOST_OPPONENTS_LISTED, layout);
  append_results (out, profile, layout);
}
