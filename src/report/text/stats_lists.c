/* Lists of a database's matches and decisions. */
#include "base/text.h"
#include "ids/ids.h"
#include "report/text/decision.h"
#include "report/text/stats.h"

enum
{
  ENTRY_INDENT = 5,
};

Table *
matches_table_new (void)
{
  Table *table = table_new ("rlLrLrrlL");

  table_headings (table, "Id|Date|Left|PR|Right|PR|Score|Depth|File");
  return table;
}

void
matches_table_add (Table *table, const ListedMatch *match)
{
  const Grade *grade = &match->grade;
  g_autofree char *file = g_path_get_basename (match->file);

  table_row (table, STYLE_PLAIN);
  table_cell (table, "%" G_GINT64_FORMAT, match->id);
  table_cell (table, "%s", match->date.text);
  for (int side = 0; side < 2; side++)
    {
      table_cell (table, "%s", player_label (match->players[side]));
      table_figure (table, match->pr[side], 1, FIGURE_PLAIN);
    }
  if (match->length > 0)
    table_cell (table, "%d-%d/%d", match->score[0], match->score[1], match->length);
  else
    table_cell (table, "%d-%d/$", match->score[0], match->score[1]);
  table_cell (table, "%d-ply%s%s%s", grade->plies, grade->rolled_out ? " rolled" : "",
              g_str_equal (grade->engine, IMPORTED_ENGINE) ? " imported" : "",
              grade->gaps > 0 ? " part" : "");
  table_cell (table, "%s", match->file[0] ? file : "");
}

void
mistake_text_append (GString *out, const Mistake *mistake, int number, const TextLayout *layout)
{
  bool lost = mistake->loss >= LEAST_ERROR;
  g_autofree char *story = g_strdup_printf (
      "%s against %s, %s: played %s%s%s", player_label (mistake->player),
      player_label (mistake->opponent), question_text (mistake->kind, mistake->position.dice).text,
      *mistake->played ? choice_label (mistake->played) : "nothing", lost ? "; best is " : "",
      lost ? choice_label (mistake->best) : "");
  g_autofree char *safe_story = text_safe (story);
  g_autofree char *file = text_safe (mistake->file);

  g_string_append_printf (out, "%3d. ", number);
  style_append (out, layout->colour, skill_style (mistake->skill), "%.3f", mistake->loss);
  g_string_append_printf (out, "  %s\n     %s\n     ", xgid_write (&mistake->position).text,
                          safe_story);
  style_append (out, layout->colour, STYLE_DIM, "%s, game %d, move %d (%s%s%s)", file,
                mistake->game, mistake->move, phase_label (mistake->phase),
                mistake->date.text[0] ? ", " : "", mistake->date.text);
  g_string_append_c (out, '\n');
}

void
mistake_board_append (GString *out, const Mistake *mistake, int indent, const TextLayout *layout)
{
  const char *names[] = { mistake_name (mistake, 0), mistake_name (mistake, 1) };

  decision_board_append (out, &mistake->position, mistake->side, names, indent, layout);
}

void
mistake_in_full_append (GString *out, const Mistake *mistake, int number, const TextLayout *layout)
{
  if (number > 1)
    g_string_append_c (out, '\n');
  mistake_text_append (out, mistake, number, layout);
  mistake_board_append (out, mistake, ENTRY_INDENT - 1, layout);
  if (mistake->options.count > 0)
    options_text_append (out, mistake->kind, &mistake->options, ENTRY_INDENT, layout);
}
