#include "report/text/decision.h"

#include "record/trail.h"
#include "report/text/board.h"
#include "rules/stakes.h"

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
  static const char *const questions[] = {
    [DECISION_DOUBLE] = "cube action",        [DECISION_TAKE] = "take or pass",
    [DECISION_BEAVER] = "answer to a beaver", [DECISION_RESIGN] = "resign or play on",
    [DECISION_ACCEPT] = "accept or reject",
  };
  FigureText question;

  if (kind == DECISION_PLAY)
    g_snprintf (question.text, sizeof question.text, "%d%d to play", dice.high, dice.low);
  else
    g_strlcpy (question.text, questions[kind], sizeof question.text);
  return question;
}

const char *
choice_label (const char *choice)
{
  if (g_str_equal (choice, cube_choice_name (CHOICE_PLAY_ON)))
    return "play on";
  return g_str_equal (choice, cube_choice_name (CHOICE_NO_DOUBLE)) ? "no double" : choice;
}

/* The board never names the rules of money play, nor the match's length while a double waits. */
static void
append_stakes (GString *out, const Stakes *stakes)
{
  if (stakes->match_length > 0)
    g_string_append_printf (out, "; X %d-away, O %d-away", stakes_away (stakes, 1),
                            stakes_away (stakes, 0));
  else
    g_string_append_printf (out, "; money%s%s", stakes->jacoby ? ", Jacoby" : "",
                            stakes->beavers ? ", beavers" : "");
}

void
decision_board_append (GString *out, const Position *position, int decider,
                       const char *const names[2], int indent, const TextLayout *layout)
{
  Position seen = *position;
  BoardStyle style = { .names = { player_label (names[!decider]), player_label (names[decider]) },
                       .colour = layout->colour,
                       .width = layout->width,
                       .indent = indent };

  if (decider == 0)
    position_swap_sides (&seen);
  board_text_append (out, &seen, &style);
  g_string_append_printf (out, "%*s Pips: X %d, O %d", indent, "",
                          side_pips (position_side (&seen, 1)),
                          side_pips (position_side (&seen, 0)));
  append_stakes (out, &seen.stakes);
  g_string_append_c (out, '\n');
}

enum
{
  WIDTH_FOR_CHANCES = 76,
  WIDTH_FOR_ALL_OF_A_ROLLOUT = 92,
};

static void
add_chances (Table *table, Chances chances, bool with_backgammons)
{
  const float shown[] = { chances.win,     chances.win_gammon,  chances.win_backgammon,
                          1 - chances.win, chances.lose_gammon, chances.lose_backgammon };

  for (size_t i = 0; i < G_N_ELEMENTS (shown); i++)
    if (with_backgammons || i % 3 != 2)
      table_figure (table, 100 * shown[i], 1, FIGURE_PLAIN);
}

/* In a list that was partly rolled out, how each figure came about. */
static void
add_method (Table *table, const Option *option)
{
  if (option->trials == 0)
    {
      table_cell (table, "%s", "");
      table_cell (table, "%d-ply", option->plies);
      return;
    }
  table_cell (table, "±%.3f", option->error);
  table_cell (table, "%d", option->trials);
}

void
options_text_append (GString *out, DecisionKind kind, const OptionList *options, int indent,
                     const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("rlrrrrrrrrrr");
  bool rolled_out = false;

  for (int i = 0; i < options->count; i++)
    rolled_out |= options->options[i].trials > 0;
  bool with_chances = layout->width >= WIDTH_FOR_CHANCES;
  bool with_backgammons = !rolled_out || layout->width >= WIDTH_FOR_ALL_OF_A_ROLLOUT;
  g_autofree char *headings = g_strconcat (rolled_out ? "||Equity|SE|Trials|Loss" : "||Equity|Loss",
                                           !with_chances      ? ""
                                           : with_backgammons ? "|Win|G|BG|Lose|G|BG"
                                                              : "|Win|G|Lose|G",
                                           NULL);

  table_headings (table, headings);
  for (const Option *option = options->options; option < options->options + options->count;
       option++)
    {
      table_row (table, option->played      ? STYLE_WARNING
                        : option->rank == 1 ? STYLE_GOOD
                                            : STYLE_PLAIN);
      table_cell (table, "%s%2d.", option->played ? "> " : "", option->rank);
      table_cell (table, "%s", choice_label (option->text.text));
      table_figure (table, option->equity, 3, FIGURE_SIGNED);
      if (rolled_out)
        add_method (table, option);
      table_cell (table, "%s", option->rank == 1 ? "" : figure_text (option->loss, 3, 0).text);
      /* Turning the cube moves no checker, so the chances are the same for every choice. */
      if (with_chances && (kind == DECISION_PLAY || option->rank == 1))
        add_chances (table, option->chances, with_backgammons);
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
