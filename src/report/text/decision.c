#include "report/text/decision.h"

#include "record/trail.h"
#include "report/text/board.h"

const char *
player_label (const char *name)
{
  return *name ? name : "(no name)";
}

const char *
skill_label (SkillMark skill)
{
  static const char *const labels[] = { "", "doubtful", "bad", "very bad" };

  return labels[skill];
}

Style
skill_style (SkillMark skill)
{
  static const Style styles[] = { STYLE_PLAIN, STYLE_PLAIN, STYLE_WARNING, STYLE_ERROR };

  return styles[skill];
}

FigureText
question_text (DecisionKind kind, Dice dice)
{
  FigureText question;

  if (kind == DECISION_PLAY)
    g_snprintf (question.text, sizeof question.text, "%d%d to play", dice.high, dice.low);
  else
    g_strlcpy (question.text, kind == DECISION_DOUBLE ? "cube action" : "take or pass",
               sizeof question.text);
  return question;
}

const char *
choice_label (const char *choice)
{
  return g_str_equal (choice, cube_choice_name (CHOICE_NO_DOUBLE)) ? "no double" : choice;
}

void
decision_board_append (GString *out, const Position *position, const char *const names[2],
                       int indent, const TextLayout *layout)
{
  int decider = position_decider (position);
  Position seen = *position;
  BoardStyle style = { .names = { player_label (names[!decider]), player_label (names[decider]) },
                       .colour = layout->colour,
                       .width = layout->width,
                       .indent = indent };

  if (decider == 0)
    position_swap_sides (&seen);
  board_text_append (out, &seen, &style);
  g_string_append_printf (out, "%*s Pips: X %d, O %d\n", indent, "",
                          side_pips (position_side (&seen, 1)),
                          side_pips (position_side (&seen, 0)));
}

static void
add_chances (Table *table, Chances chances)
{
  const float shown[] = { chances.win,     chances.win_gammon,  chances.win_backgammon,
                          1 - chances.win, chances.lose_gammon, chances.lose_backgammon };

  for (size_t i = 0; i < G_N_ELEMENTS (shown); i++)
    table_figure (table, 100 * shown[i], 1, FIGURE_PLAIN);
}

void
options_text_append (GString *out, DecisionKind kind, const OptionList *options, int indent,
                     const TextLayout *layout)
{
  enum
  {
    WIDTH_FOR_CHANCES = 76,
  };
  g_autoptr (Table) table = table_new ("rlrrrrrrrr");
  bool with_chances = layout->width >= WIDTH_FOR_CHANCES;

  table_headings (table, with_chances ? "||Equity|Loss|Win|G|BG|Lose|G|BG" : "||Equity|Loss");
  for (const Option *option = options->options; option < options->options + options->count;
       option++)
    {
      table_row (table, option->played      ? STYLE_WARNING
                        : option->rank == 1 ? STYLE_GOOD
                                            : STYLE_PLAIN);
      table_cell (table, "%s%2d.", option->played ? "> " : "", option->rank);
      table_cell (table, "%s", choice_label (option->text.text));
      table_figure (table, option->equity, 3, FIGURE_SIGNED);
      table_cell (table, "%s", option->rank == 1 ? "" : figure_text (option->loss, 3, 0).text);
      /* Turning the cube moves no checker, so the chances are the same for every choice. */
      if (with_chances && (kind == DECISION_PLAY || option->rank == 1))
        add_chances (table, option->chances);
    }
  table_append (out, table, indent, layout);
}

WrittenPlay
turn_play_steps (const Turn *turn, const Action *action)
{
  if (turn->status == TURN_LEGAL)
    return notation_joined (&turn->play);
  return turn->status == TURN_LOST ? action->steps : trail_steps (action, &turn->before.board);
}

PlayText
turn_play_text (const Turn *turn, const Action *action)
{
  if (turn->status == TURN_LEGAL)
    return notation_write (&turn->play);
  WrittenPlay steps = turn_play_steps (turn, action);

  return notation_write_steps (&steps, false);
}
