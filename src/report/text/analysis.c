#include "report/text/analysis.h"

#include <math.h>

#include "analysis/identity.h"
#include "base/text.h"
#include "report/text/decision.h"

enum
{
  GRAPH_WIDTH = 16,
  WIDTH_FOR_GRAPH = 76,
  MOST_GAMES_LISTED = 30,
  LONGEST_NAME_IN_LINE = 16,
};

static const char *
name_of (const Review *review, int side)
{
  return record_player_label (review->record, side);
}

static void
append_detail (GString *details, const char *label, const char *text)
{
  if (text && *text)
    g_string_append_printf (details, ", %s%s", label, text);
}

void
analysis_heading_append (GString *out, const Review *review, const TextLayout *layout)
{
  const Record *record = review->record;
  const char *round = record_tag (record, "Round");
  g_autofree char *left = text_safe (name_of (review, 0));
  g_autofree char *right = text_safe (name_of (review, 1));
  g_autoptr (GString) details = g_string_new (NULL);
  bool unfinished = record->rules.match_length > 0 && review->replay->match_winner == NO_SIDE;

  style_append (out, layout->colour, STYLE_BOLD, "%s %d - %d %s", left, review->replay->score[0],
                review->replay->score[1], right);
  if (record->rules.match_length > 0)
    g_string_append_printf (details, "%d-point match", record->rules.match_length);
  else
    g_string_append (details, "Money session");
  g_string_append_printf (details, "%s, %u game%s", unfinished ? " (unfinished)" : "",
                          record->games->len, text_plural (record->games->len));
  append_detail (details, "", record_tag (record, "Event"));
  append_detail (details, round && g_ascii_isdigit (*round) ? "round " : "", round);
  append_detail (details, "", record_tag (record, "Site"));
  append_detail (details, "", record_date (record).text);

  g_autofree char *safe = text_safe (details->str);

  text_append_wrapped (g_string_append_c (out, '\n'), safe, 0, layout->width);
}

static void
add_names (Table *table, const Review *review)
{
  table_row (table, STYLE_BOLD);
  table_cell (table, "%s", "");
  table_cell (table, "%s", name_of (review, 0));
  table_cell (table, "%s", name_of (review, 1));
}

static void
add_figures (Table *table, const char *label, double left, double right, int decimals,
             FigureFlags flags)
{
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  table_figure (table, left, decimals, flags);
  table_figure (table, right, decimals, flags);
}

/* A row of the same FIELD of each of two PLAYERS. */
#define ADD_FIELD(table, label, players, field, decimals, flags)                                   \
  add_figures (table, label, (players)[0].field, (players)[1].field, decimals, flags)

static void
add_skill (Table *table, const PlayerStatistics *players)
{
  table_row (table, STYLE_BOLD);
  table_cell (table, "PR");
  for (int side = 0; side < 2; side++)
    table_figure (table, players[side].overall.pr, 2, FIGURE_PLAIN);
  ADD_FIELD (table, "  Checker play", players, plays.pr, 2, FIGURE_PLAIN);
  ADD_FIELD (table, "  Cube", players, cube.pr, 2, FIGURE_PLAIN);
  ADD_FIELD (table, "gnubg error rate (mEMG)", players, overall.error_rate.emg * 1000, 1, 0);
  ADD_FIELD (table, "  Checker play", players, plays.error_rate.emg * 1000, 1, FIGURE_PLAIN);
  ADD_FIELD (table, "  Cube", players, cube.error_rate.emg * 1000, 1, FIGURE_PLAIN);
  table_row (table, STYLE_BOLD);
  table_cell (table, "Rating, on gnubg's scale");
  for (int side = 0; side < 2; side++)
    table_cell (table, "%s", players[side].overall.rating ? players[side].overall.rating : "-");

  table_row (table, STYLE_PLAIN);
  ADD_FIELD (table, "Decisions", players, overall.counted, 0, FIGURE_PLAIN);
  ADD_FIELD (table, "  Very bad", players, overall.marks[MARK_VERY_BAD], 0, FIGURE_PLAIN);
  ADD_FIELD (table, "  Bad", players, overall.marks[MARK_BAD], 0, FIGURE_PLAIN);
  ADD_FIELD (table, "  Doubtful", players, overall.marks[MARK_DOUBTFUL], 0, FIGURE_PLAIN);
}

static void
add_luck (Table *table, const Statistics *match)
{
  const PlayerStatistics *players = match->players;
  bool money = match->match_length == 0;
  FigureFlags unit = money ? FIGURE_PLAIN : FIGURE_PERCENT;
  int decimals = money ? 2 : 1;

  table_row (table, STYLE_PLAIN);
  if (players[0].luck.rolls + players[1].luck.rolls > 0)
    {
      ADD_FIELD (table, "Luck (equity)", players, luck.total.emg, 3, FIGURE_SIGNED);
      ADD_FIELD (table, money ? "  In points" : "  In match chances", players, luck.total.mwc,
                 decimals, unit | FIGURE_SIGNED);
    }
  ADD_FIELD (table, money ? "Points lost by errors" : "Match chances lost by errors", players,
             overall.loss.mwc, decimals, unit);
  if (match->finished_games == 0)
    return;
  ADD_FIELD (table, money ? "Points won" : "Match chances gained", players, result, decimals,
             unit | FIGURE_SIGNED);
  if (!isnan (players[0].luck_adjusted_result))
    ADD_FIELD (table, "  With the luck taken out", players, luck_adjusted_result, decimals,
               unit | FIGURE_SIGNED);
}

static void
add_cube_errors (Table *table, const PlayerStatistics *players)
{
  double unmarked[2] = { players[0].cube.loss.emg, players[1].cube.loss.emg };
  bool has_marked = false;

  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    {
      const char *label = cube_error_label (error);

      if (players[0].marked_cube_errors[error] + players[1].marked_cube_errors[error] == 0)
        continue;
      has_marked = true;
      table_row (table, STYLE_PLAIN);
      table_cell (table, "  %c%s", g_ascii_toupper (*label), label + 1);
      for (int side = 0; side < 2; side++)
        {
          unmarked[side] -= players[side].marked_cube_loss[error];
          if (players[side].marked_cube_errors[error] > 0)
            table_cell (table, "(%d) %.3f", players[side].marked_cube_errors[error],
                        players[side].marked_cube_loss[error]);
          else
            table_cell (table, "-");
        }
    }
  if (has_marked && MAX (unmarked[0], unmarked[1]) >= LEAST_ERROR)
    add_figures (table, "  Less than doubtful", unmarked[0], unmarked[1], 3, FIGURE_PLAIN);
  if (players[0].optional_doubles_not_made + players[1].optional_doubles_not_made > 0)
    ADD_FIELD (table, "Optional doubles not made", players, optional_doubles_not_made, 0, 0);
}

static void
add_losses (Table *table, const Review *review)
{
  const PlayerStatistics *players = review->match.players;

  table_row (table, STYLE_PLAIN);
  ADD_FIELD (table, "Equity lost", players, overall.loss.emg, 3, FIGURE_PLAIN);
  for (Phase phase = 0; phase < PHASES; phase++)
    {
      g_autofree char *label = g_strconcat ("  ", phase_label (phase), NULL);

      label[2] = g_ascii_toupper (label[2]);
      if (players[0].phases[phase].counted + players[1].phases[phase].counted > 0)
        ADD_FIELD (table, label, players, phases[phase].loss.emg, 3, FIGURE_PLAIN);
    }
  ADD_FIELD (table, "Of that, with the cube", players, cube.loss.emg, 3, FIGURE_PLAIN);
  add_cube_errors (table, players);
}

/* The left player's chances through GAME, whose decisions start at *NEXT; moves that past them. */
static char *
game_graph (const Review *review, int game, guint *next)
{
  static const char *const bars[] = { "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" };
  const int levels = G_N_ELEMENTS (bars);
  g_autoptr (GArray) chances = g_array_new (FALSE, FALSE, sizeof (float));
  GString *graph = g_string_new (NULL);

  for (; *next < review->decisions->len && review_decision (review, *next)->place.game == game;
       ++*next)
    {
      const Decision *decision = review_decision (review, *next);
      float chance = decision->place.side == 0 ? decision->chances.win : 1 - decision->chances.win;

      if (chance >= 0 && chance <= 1)
        g_array_append_val (chances, chance);
    }
  guint width = MIN (chances->len, GRAPH_WIDTH);

  for (guint i = 1; i <= width; i++)
    {
      int level
          = (int) (g_array_index (chances, float, i * chances->len / width - 1) * (float) levels);

      g_string_append (graph, bars[MIN (level, levels - 1)]);
    }
  return g_string_free (graph, FALSE);
}

static void
append_games (GString *out, const Review *review, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("rlLrRRL");
  bool with_graph = layout->width >= WIDTH_FOR_GRAPH;
  guint next_decision = 0;

  table_headings (table, "Game|Score|Winner|Points");
  for (int side = 0; side < 2; side++)
    table_cell (table, "PR %s", name_of (review, side));
  if (with_graph)
    table_cell (table, "Game chances of %s", name_of (review, 0));
  for (guint i = 0; i < review->games->len; i++)
    {
      const ReplayedGame *game = replay_game (review->replay, i);
      g_autofree char *graph = game_graph (review, (int) i, &next_decision);

      table_row (table, STYLE_PLAIN);
      table_cell (table, "%u", i + 1);
      table_cell (table, "%d-%d%s", game->stakes.score[0], game->stakes.score[1],
                  game->stakes.crawford_game ? " C" : "");
      table_cell (table, "%s", game->winner == NO_SIDE ? "-" : name_of (review, game->winner));
      table_figure (table, game->winner == NO_SIDE ? NAN : (double) game->points, 0, FIGURE_PLAIN);
      for (int side = 0; side < 2; side++)
        table_figure (table, review_game (review, i)->players[side].overall.pr, 2, FIGURE_PLAIN);
      if (with_graph)
        table_cell (table, "%s", graph);
    }
  table_append (g_string_append_c (out, '\n'), table, 0, layout);
}

void
analysis_summary_append (GString *out, const Review *review, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("LRR");

  add_names (table, review);
  add_skill (table, review->match.players);
  add_losses (table, review);
  add_luck (table, &review->match);
  table_append (out, table, 0, layout);
  if (review->games->len <= MOST_GAMES_LISTED)
    append_games (out, review, layout);
  resignations_text_append (out, review, layout);
  if (review->omitted > 0)
    omissions_text_append (g_string_append_c (out, '\n'), review, layout);
}

void
analysis_line_append (GString *out, const char *file, const Review *review,
                      const TextLayout *layout)
{
  g_autofree char *safe_file = text_safe (file);

  for (int side = 0; side < 2; side++)
    {
      text_append_cell (out, name_of (review, side), LONGEST_NAME_IN_LINE, ALIGN_LEFT);
      g_string_append_printf (out, " %3d  PR ", review->replay->score[side]);
      style_append (out, layout->colour, STYLE_BOLD, "%6s",
                    figure_text (review->match.players[side].overall.pr, 2, FIGURE_PLAIN).text);
      g_string_append (out, "  ");
    }
  if (review->match.match_length > 0)
    g_string_append_printf (out, "to %-2d  ", review->match.match_length);
  else
    g_string_append (out, "money  ");
  g_string_append (out, safe_file);
  if (review->omitted > 0)
    g_string_append_printf (out, " (%d action%s left out)", review->omitted,
                            text_plural (review->omitted));
  g_string_append_c (out, '\n');
}
