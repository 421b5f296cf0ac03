#include "base/number.h"
#include "base/terminal.h"
#include "base/text.h"
#include "report/advice_report.h"
#include "report/rules_report.h"
#include "rules/stakes.h"

enum
{
  LABEL_WIDTH = 16,
};

typedef struct
{
  GString *out;
  const Advice *advice;
  const AdviceStyle *style;
  char roller;
  char opponent;
} Page;

/* One alternative, by the equity of the side on roll. */
typedef struct
{
  const char *label;
  float equity;
  float error;
} Choice;

static void
append_heading (const Page *page, const char *title, const char *columns)
{
  g_string_append_printf (page->out, "%-*s", LABEL_WIDTH, title);
  style_append (page->out, page->style->colour, STYLE_DIM, "%s", columns);
  g_string_append_c (page->out, '\n');
}

static void
append_chances (const Page *page)
{
  const Valuation *value = &page->advice->cube.cube.value;
  g_autofree char *title = value->trials > 0 || page->advice->depth_unstated
                               ? g_strdup ("Chances")
                               : g_strdup_printf ("Chances, %d-ply", value->plies);

  if (value->trials > 0)
    {
      g_string_append_printf (page->out, "Rolled out %d time%s", value->trials,
                              text_plural (value->trials));
      if (value->truncation > 0)
        g_string_append_printf (page->out, ", for %d turn%s each", value->truncation,
                                text_plural (value->truncation));
      g_string_append (page->out, ".\n");
    }
  append_heading (page, title, "     Win  Gammon  Backgammon");
  for (int row = 0; row < 2; row++)
    {
      Chances chances = row == 0 ? value->chances : chances_swapped (value->chances);

      g_string_append_printf (page->out, "  %-*c%7.2f%%%7.2f%%%11.2f%%\n", LABEL_WIDTH - 2,
                              row == 0 ? page->roller : page->opponent, 100 * chances.win,
                              100 * chances.win_gammon, 100 * chances.win_backgammon);
    }
}

/* Seen by SIDE. BEST is the index of the right choice, or -1 where there is nothing to choose. */
static void
append_choices (const Page *page, int side, const Choice *choices, int count, int best)
{
  const Advice *advice = page->advice;
  bool own = side == advice->position.turn;
  bool match = advice->position.stakes.match_length > 0;
  bool rolled_out = advice->cube.cube.value.trials > 0;
  g_autofree char *title = g_strdup_printf ("For %c", "OX"[side]);
  g_autofree char *columns
      = g_strconcat ("  Equity", rolled_out ? "    S.E." : "", match ? "     MWC" : "",
                     best >= 0 ? "   Diff." : "", NULL);

  append_heading (page, title, columns);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (GString) row = g_string_new (NULL);
      float sign = own ? 1 : -1;
      float mwc = advice_mwc (advice, choices[i].equity);

      g_string_printf (row, "  %-*s%+8.3f", LABEL_WIDTH - 2, choices[i].label,
                       number_round (sign * choices[i].equity, 3));
      if (rolled_out && choices[i].error > 0)
        g_string_append_printf (row, "%8.3f", choices[i].error);
      else if (rolled_out)
        g_string_append_printf (row, "%8s", "");
      if (match)
        g_string_append_printf (row, "%7.2f%%", 100 * (own ? mwc : 1 - mwc));
      if (best >= 0 && i != best)
        g_string_append_printf (
            row, "%+8.3f", number_round (sign * (choices[i].equity - choices[best].equity), 3));
      style_append (page->out, page->style->colour, i == best ? STYLE_BOLD : STYLE_PLAIN, "%s",
                    g_strchomp (row->str));
      g_string_append_c (page->out, '\n');
    }
}

static void G_GNUC_PRINTF (2, 3) append_conclusion (const Page *page, const char *format, ...)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  text_append_wrapped (lines, sentence, 0, page->style->width);
  g_string_append_c (page->out, '\n');
  style_append (page->out, page->style->colour, STYLE_GOOD, "%s", g_strchomp (lines->str));
  g_string_append_c (page->out, '\n');
}

static void
append_value (const Page *page)
{
  const Advice *advice = page->advice;
  const Valuation *value = &advice->cube.cube.value;
  const Choice choices[] = {
    { "Cubeless", value->cubeless, value->cubeless_error },
    { "Cubeful", value->equity, value->error },
  };

  append_choices (page, advice->position.turn, choices, advice->cubeful ? 2 : 1, -1);
}

static void
append_take_point (const Page *page, int side, const MarketWindow *window)
{
  const Stakes *stakes = &page->advice->position.stakes;

  if (stakes_double_breaks (stakes, !side) == RULE_NONE && !stakes_cube_is_dead (stakes, !side))
    g_string_append_printf (page->out, "%7.1f%%%5.1f%%", 100 * window->take_dead,
                            100 * window->take_live);
  else
    g_string_append_printf (page->out, "%8s%6s", "-", "-");
}

static void
append_take_points (const Page *page)
{
  const Advice *advice = page->advice;

  append_heading (page, "Take points", "    Gammonless  With gammons  Gammon");
  append_heading (page, "", "    dead  live    dead  live   value");
  for (int row = 0; row < 2; row++)
    {
      int side = advice->position.turn ^ row;

      g_string_append_printf (page->out, "  %-*c", LABEL_WIDTH - 2, "OX"[side]);
      append_take_point (page, side, &advice->gammonless_windows[side]);
      append_take_point (page, side, &advice->windows[side]);
      g_string_append_printf (page->out, "%8.2f\n",
                              number_round (advice->gammon_values[side].gammon, 2));
    }
  g_string_append_c (page->out, '\n');
}

static void
append_no_decision (const Page *page)
{
  const Position *position = &page->advice->position;

  append_value (page);
  switch (stakes_double_breaks (&position->stakes, position->turn))
    {
    case RULE_CRAWFORD:
      append_conclusion (page, "Roll: there is no doubling in the Crawford game.");
      break;
    case RULE_CUBE_OWNER:
      append_conclusion (page, "Roll: %c owns the cube.", page->opponent);
      break;
    case RULE_CUBE_VALUE:
      append_conclusion (page, "Roll: the cube cannot go higher.");
      break;
    default:
      append_conclusion (page, "Roll: at this score %c gains nothing by doubling.", page->roller);
    }
}

static void
append_double (const Page *page)
{
  const Advice *advice = page->advice;
  const CubeValuation *cube = &advice->cube.cube;
  bool again = advice->position.stakes.cube_owner != CUBE_CENTRED;
  const char *verb = again ? "redouble" : "double";
  CubeAction action = cube_action (cube);
  bool doubles = cube_should_double (cube);
  const Choice choices[] = {
    { "No double", cube->no_double, cube->no_double_error },
    { cube->beaver ? "Double, beaver" : "Double, take", cube->double_take,
      cube->double_take_error },
    { "Double, pass", cube->double_pass, 0 },
  };

  append_choices (page, advice->position.turn, choices, 3,
                  doubles ? 1 + !cube_should_take (cube) : 0);
  if (cube_is_optional (cube))
    append_conclusion (page, "%c should %s, which is optional: it costs nothing. %c should %s.",
                       page->roller, verb, page->opponent, cube_response_name (cube));
  else if (doubles)
    append_conclusion (page, "%c should %s, and %c should %s.", page->roller, verb, page->opponent,
                       cube_response_name (cube));
  else
    append_conclusion (page, "%c %s %s; if doubled, %c should %s.", page->roller,
                       action == CUBE_TOO_GOOD ? "is too good to" : "should not", verb,
                       page->opponent, cube_response_name (cube));
}

static void
append_take (const Page *page)
{
  const Advice *advice = page->advice;
  const CubeValuation *cube = &advice->cube.cube;
  const Choice choices[] = {
    { cube->beaver ? "Beaver" : "Take", cube->double_take, cube->double_take_error },
    { "Pass", cube->double_pass, 0 },
  };

  append_choices (page, !advice->position.turn, choices, 2, !cube_should_take (cube));
  append_conclusion (page, "%c has doubled, and %c should %s.", page->roller, page->opponent,
                     cube_response_name (cube));
}

static void
append_resignation (const Page *page)
{
  const Advice *advice = page->advice;
  bool accepts = resignation_should_accept (advice->resignation);
  const Choice choices[] = {
    { "Accept", -advice->resignation.accept, 0 },
    { "Play on", -advice->resignation.play_on, 0 },
  };

  append_choices (page, !advice->position.turn, choices, 2, !accepts);
  append_conclusion (page, "%c should %s the resignation.", page->opponent,
                     accepts ? "accept" : "reject");
}

static void
append_before_roll (const Page *page)
{
  const Advice *advice = page->advice;

  append_chances (page);
  g_string_append_c (page->out, '\n');
  if (advice->position.stakes.match_length > 1)
    append_take_points (page);
  if (advice->kind == ADVICE_VALUE)
    append_value (page);
  else if (advice->position.doubled)
    append_take (page);
  else if (advice->cube.cube.available)
    append_double (page);
  else
    append_no_decision (page);
}

const char *
cube_action_label (const CubeValuation *cube)
{
  static const char *const LABELS[] = {
    [CUBE_NO_DOUBLE] = "no double",          [CUBE_DOUBLE_TAKE] = "double, take",
    [CUBE_DOUBLE_BEAVER] = "double, beaver", [CUBE_DOUBLE_PASS] = "double, pass",
    [CUBE_TOO_GOOD] = "too good to double",
  };

  return cube_is_optional (cube) ? "optional double, take" : LABELS[cube_action (cube)];
}

void
advice_heading_append (GString *out, const Position *position, const AdviceStyle *style)
{
  if (style->board)
    {
      board_text_append (out, position,
                         &(BoardStyle){ .colour = style->colour, .width = style->width });
      g_string_append_c (out, '\n');
    }
  situation_text_append (out, position, style->width);
  g_string_append_c (out, '\n');
}

void
advice_answer_append (GString *out, const Advice *advice, const AdviceStyle *style)
{
  const Position *position = &advice->position;
  const Page page = { out, advice, style, "OX"[position->turn], "XO"[position->turn] };

  if (advice->analyst)
    {
      g_autofree char *analyst = text_safe (advice->analyst);

      g_string_append_printf (out, "The stored analysis, from %s.\n\n", analyst);
    }
  if (advice->kind == ADVICE_PLAYS)
    advice_plays_append (out, advice, style);
  else if (advice->kind == ADVICE_RESIGNATION)
    append_resignation (&page);
  else
    append_before_roll (&page);
}

void
advice_text_append (GString *out, const Advice *advice, const AdviceStyle *style)
{
  advice_heading_append (out, &advice->position, style);
  advice_answer_append (out, advice, style);
}
