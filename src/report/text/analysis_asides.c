/* What a match's report says beside its ratings and errors. */
#include "base/text.h"
#include "ids/ids.h"
#include "report/text/analysis.h"
#include "report/text/decision.h"

enum
{
  ASIDE_INDENT = 2,
  MOST_OMISSIONS_LISTED = 10,
};

void
omissions_text_append (GString *out, const Review *review, const TextLayout *layout)
{
  guint listed = MIN (review->omissions->len, MOST_OMISSIONS_LISTED);

  if (listed == 0)
    return;
  style_append (out, layout->colour, STYLE_WARNING, "Left out of the analysis: %d action%s",
                review->omitted, text_plural (review->omitted));
  for (guint i = 0; i < listed; i++)
    {
      const Omission *omission = &g_array_index (review->omissions, Omission, i);

      g_string_append_printf (out, "\n  game %d, ", omission->first.game + 1);
      if (omission->first.move == omission->last.move)
        g_string_append_printf (out, "move %d", omission->first.move);
      else
        g_string_append_printf (out, "moves %d to %d", omission->first.move, omission->last.move);
      if (omission->count == 1 && omission->first.side != NO_SIDE)
        {
          g_autofree char *name
              = text_safe (record_player_label (review->record, omission->first.side));

          g_string_append_printf (out, ", %s", name);
        }
      g_string_append_printf (out, ": %s", omission_label (omission->reason));
    }
  if (listed < review->omissions->len)
    g_string_append_printf (out, "\n  and in %u more place%s", review->omissions->len - listed,
                            text_plural (review->omissions->len - listed));
  g_string_append_c (out, '\n');
}

static void
add_place (Table *table, const Record *record, const RecordPlace *place)
{
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%d", place->game + 1);
  table_cell (table, "%d", place->move);
  table_cell (table, "%s", record_player_label (record, place->side));
}

static void
add_resignation (Table *table, const Record *record, const Decision *decision)
{
  add_place (table, record, &decision->place);
  table_cell (table, "%s %d point%s", cube_choice_name (decision->chosen), decision->points,
              text_plural (decision->points));
  table_figure (table, decision->chances.win, 1, FIGURE_PERCENT);
  table_figure (table, decision->equity, 3, FIGURE_SIGNED);
  table_figure (table, decision->choice_equity[decision->best_choice], 3, FIGURE_SIGNED);
  table_figure (table, decision->loss.emg, 3, FIGURE_PLAIN);
  table_restyle (table, skill_style (decision->skill));
}

void
resignations_text_append (GString *out, const Review *review, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("rrLlrrrr");
  int offers = 0;
  int costly = 0;

  table_headings (table, "Game|Move|Player|Choice|Wins|Equity|Best|Loss");
  for (guint i = 0; i < review->resignations->len; i++)
    {
      const Decision *decision = &g_array_index (review->resignations, Decision, i);

      offers += decision->kind == DECISION_RESIGN;
      if (decision->loss.emg < LEAST_ERROR)
        continue;
      costly++;
      add_resignation (table, review->record, decision);
    }
  if (offers == 0)
    return;
  g_string_append_printf (out, "\n%d resignation%s, ", offers, text_plural (offers));
  if (costly == 0)
    {
      g_string_append (out, "which cost nothing.\n");
      return;
    }
  g_string_append (out, "kept out of the PR since a lost connection looks like one:\n");
  table_append (out, table, 0, layout);
}

static void
append_comment (GString *out, const Record *record, const Comment *comment,
                const TextLayout *layout)
{
  const RecordPlace *place = &comment->place;
  g_autofree char *text = g_strstrip (g_strdup (comment->text));
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  if (place->game < 0)
    g_string_append (out, "The match");
  else
    g_string_append_printf (out, "Game %d", place->game + 1);
  if (place->action >= 0)
    g_string_append_printf (out, ", move %d", place->move);
  if (place->side != NO_SIDE)
    {
      g_autofree char *name = text_safe (record_player_label (record, place->side));

      g_string_append_printf (out, ", %s", name);
    }
  g_string_append (out, ":\n");
  for (char **line = lines; *line; line++)
    if (**line)
      paragraph_append (out, *line, ASIDE_INDENT, layout);
}

void
comments_text_append (GString *out, const Record *record, const Replay *replay,
                      const TextLayout *layout)
{
  g_autoptr (GArray) comments = comments_of (record, replay);

  if (comments->len == 0)
    return;
  style_append (g_string_append_c (out, '\n'), layout->colour, STYLE_BOLD,
                "Comments in the record");
  g_string_append_c (out, '\n');
  for (guint i = 0; i < comments->len; i++)
    append_comment (out, record, &g_array_index (comments, Comment, i), layout);
}

static void
add_opinion (Table *table, const char *judge, const Decision *decision)
{
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", judge);
  table_cell (table, "lost %.3f", decision->loss.emg);
  table_restyle (table, skill_style (decision->skill));
  table_cell (table, "best is %s", choice_label (decision_best_text (decision).text));
}

static void
append_disagreement (GString *out, const Record *record, const Disagreement *each,
                     const TextLayout *layout)
{
  const Decision *ours = each->ours;
  g_autofree char *name = text_safe (record_player_label (record, ours->place.side));
  g_autoptr (Table) table = table_new ("lll");

  g_string_append_printf (out, "\n%s, game %d, move %d: %s; played %s\n", name,
                          ours->place.game + 1, ours->place.move,
                          question_text (ours->kind, ours->position.dice).text,
                          choice_label (decision_played_text (ours).text));
  add_opinion (table, "The file", each->stored);
  add_opinion (table, "tabla", ours);
  table_append (out, table, ASIDE_INDENT, layout);
  g_string_append_printf (out, "%*s%s\n", ASIDE_INDENT, "", xgid_write (&ours->position).text);
}

void
comparison_text_append (GString *out, const Review *review, const Comparison *comparison,
                        const TextLayout *layout)
{
  const Review *const judges[] = { comparison->stored, review };
  g_autoptr (Table) table = table_new ("lRR");

  style_append (g_string_append_c (out, '\n'), layout->colour, STYLE_BOLD,
                "The file's analysis and ours differ by %.3f or more in %u of %d decisions",
                LEAST_DISAGREEMENT, comparison->disagreements->len, comparison->compared);
  table_headings (table, "PR");
  for (int side = 0; side < 2; side++)
    table_cell (table, "%s", record_player_label (review->record, side));
  for (gsize i = 0; i < G_N_ELEMENTS (judges); i++)
    {
      table_row (table, STYLE_PLAIN);
      table_cell (table, "%s", judges[i] == review ? "tabla" : "The file");
      for (int side = 0; side < 2; side++)
        table_figure (table, judges[i]->match.players[side].overall.pr, 2, FIGURE_PLAIN);
    }
  table_append (g_string_append (out, "\n\n"), table, ASIDE_INDENT, layout);
  for (guint i = 0; i < comparison->disagreements->len; i++)
    append_disagreement (out, review->record,
                         &g_array_index (comparison->disagreements, Disagreement, i), layout);
}
