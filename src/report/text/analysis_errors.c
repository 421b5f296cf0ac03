/* The list of errors that follows a match's summary. */
#include <math.h>

#include "base/text.h"
#include "ids/ids.h"
#include "report/advice_report.h"
#include "report/text/analysis.h"
#include "report/text/decision.h"

enum
{
  INDENT = 3,
  INDENT_UNDER_LINE = 7,
  PLAYS_UNDER_ERROR = 3,
};

ErrorSelection
error_selection_default (void)
{
  return (ErrorSelection){ NO_SIDE, thresholds_default ().doubtful, .boards = 5, .lines = 15 };
}

static void
append_cost (GString *out, const Decision *error, const TextLayout *layout)
{
  g_string_append_printf (out, "%*s", INDENT, "");
  style_append (out, layout->colour, skill_style (error->skill), "Lost %.3f", error->loss.emg);
  if (decision_trials (error) > 0)
    g_string_append_printf (out, " ± %.3f by rollout", decision_loss_error (error));
  if (error->skill != MARK_NONE)
    g_string_append_printf (out, ", %s", skill_label (error->skill));
  if (error->cube_error != CUBE_ERROR_NONE)
    g_string_append_printf (out, " (%s)", cube_error_label (error->cube_error));
  if (error->position.stakes.match_length > 0 && isfinite (error->loss.mwc))
    g_string_append_printf (out, ": %.2f%% of the match", 100 * error->loss.mwc);
  g_string_append_printf (out, "\n%*sPlayed %s; best is ", INDENT, "",
                          choice_label (decision_played_text (error).text));
  style_append (out, layout->colour, STYLE_GOOD, "%s",
                choice_label (decision_best_text (error).text));
  if (error->kind == DECISION_DOUBLE)
    g_string_append_printf (out, ", %s", cube_response_name (&error->cube));
  g_string_append_c (out, '\n');
}

static void
append_reasons (GString *out, const ErrorSelection *selection, const Decision *error, int indent,
                const TextLayout *layout)
{
  const Reasons *reasons = review_reasons_find (selection->reasons, error);

  if (reasons)
    paragraph_append (out, reasons->summary, indent, layout);
}

static void
append_in_full (GString *out, const Review *review, const Decision *error, guint number,
                const ErrorSelection *selection, const TextLayout *layout)
{
  const char *names[]
      = { record_player_label (review->record, 0), record_player_label (review->record, 1) };
  g_autofree char *name = text_safe (names[error->place.side]);
  OptionList options = decision_options (error, PLAYS_UNDER_ERROR);

  g_string_append_c (out, '\n');
  style_append (out, layout->colour, STYLE_BOLD, "%u. %s, game %d, move %d: %s", number, name,
                error->place.game + 1, error->place.move,
                question_text (error->kind, error->position.dice).text);
  g_string_append_printf (out, " (%s)\n", phase_label (error->phase));
  append_cost (out, error, layout);
  append_reasons (out, selection, error, INDENT, layout);
  decision_board_append (g_string_append_c (out, '\n'), &error->position, error->place.side, names,
                         INDENT - 1, layout);
  options_text_append (g_string_append_c (out, '\n'), error->kind, &options, 1, layout);
  g_string_append_printf (out, "\n%*s%s\n%*sgnubg ID: %s\n", INDENT, "",
                          xgid_write (&error->position).text, INDENT, "",
                          gnubg_id_write (&error->position).text);
}

static void
add_line (Table *table, const Review *review, const Decision *error, guint number, bool rolled_out)
{
  Dice dice = error->position.dice;

  table_row (table, STYLE_PLAIN);
  table_cell (table, "%u.", number);
  table_figure (table, error->loss.emg, 3, FIGURE_PLAIN);
  table_restyle (table, skill_style (error->skill));
  if (rolled_out)
    table_figure (table, decision_loss_error (error), 3, FIGURE_PLAIN);
  table_cell (table, "%s", record_player_label (review->record, error->place.side));
  table_cell (table, "%d", error->place.game + 1);
  table_cell (table, "%d", error->place.move);
  if (error->kind == DECISION_PLAY)
    table_cell (table, "%d%d: %s", dice.high, dice.low, decision_played_text (error).text);
  else
    table_cell (table, "%s", choice_label (decision_played_text (error).text));
  table_cell (table, "%s", choice_label (decision_best_text (error).text));
}

/* The errors from FIRST to before END: a row for each, with its reasons under it. */
static void
append_lines (GString *out, const Review *review, const GPtrArray *errors, guint first, guint end,
              const ErrorSelection *selection, const TextLayout *layout)
{
  bool rolled_out = review->rolled_out > 0;
  g_autoptr (Table) table = table_new (rolled_out ? "rrrLrrll" : "rrLrrll");
  g_autoptr (GString) text = g_string_new (NULL);

  table_headings (table, rolled_out ? "|Loss|SE|Player|Game|Move|Played|Best"
                                    : "|Loss|Player|Game|Move|Played|Best");
  for (guint i = first; i < end; i++)
    add_line (table, review, errors->pdata[i], i + 1, rolled_out);
  table_append (text, table, 0, layout);
  g_auto (GStrv) rows = g_strsplit (text->str, "\n", -1);

  g_string_append_printf (out, "\n%s\n", rows[0]);
  for (guint i = first; i < end; i++)
    {
      g_string_append_printf (out, "%s\n", rows[1 + i - first]);
      append_reasons (out, selection, errors->pdata[i], INDENT_UNDER_LINE, layout);
    }
}

static void
append_title (GString *out, const Review *review, const ErrorSelection *selection, guint count,
              const TextLayout *layout)
{
  g_autofree char *name = selection->side == NO_SIDE
                              ? NULL
                              : text_safe (record_player_label (review->record, selection->side));
  g_autoptr (GString) title = g_string_new (NULL);

  if (count == 0)
    g_string_append (title, "No errors");
  else
    g_string_append_printf (title, "%u error%s", count, text_plural (count));
  if (name)
    g_string_append_printf (title, " by %s", name);
  if (selection->min_loss > 0)
    g_string_append_printf (title, " of %.3f or more", selection->min_loss);
  style_append (out, layout->colour, STYLE_BOLD, "%s%s", title->str,
                count > 1 ? ", the worst first" : "");
  g_string_append_c (out, '\n');
}

void
analysis_errors_append (GString *out, const Review *review, const ErrorSelection *selection,
                        const TextLayout *layout)
{
  g_autoptr (GPtrArray) errors = review_errors (review, selection->side, selection->min_loss);
  guint in_full = MIN (errors->len, (guint) selection->boards);
  guint listed = in_full + MIN (errors->len - in_full, (guint) selection->lines);

  append_title (out, review, selection, errors->len, layout);
  for (guint i = 0; i < in_full; i++)
    append_in_full (out, review, errors->pdata[i], i + 1, selection, layout);
  if (listed > in_full)
    append_lines (out, review, errors, in_full, listed, selection, layout);
  if (errors->len == listed)
    return;
  g_string_append_printf (out, "\nand %u smaller", errors->len - listed);
  if (selection->lines > 0)
    g_string_append_printf (out, ", which --min-loss %g lists", selection->min_loss);
  g_string_append_c (out, '\n');
}
