#include "formats/position/xg_text.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/payoff.h"
#include "formats/xg/levels.h"
#include "ids/xgid.h"
#include "rules/notation.h"
#include "rules/stakes.h"

enum
{
  STACK_ROWS = 5,
  CUBE_ROWS = 3,
};

/* The last row that a stack has room for gives its height. */
static void
append_stack (GString *out, int count, char checker, int row)
{
  if (row == STACK_ROWS - 1 && count > STACK_ROWS)
    g_string_append_printf (out, "%2d ", count);
  else
    g_string_append_printf (out, " %c ", count > row ? checker : ' ');
}

/* ROW counts from the edge of the board. */
static void
append_row (GString *out, const Position *position, bool top, int row)
{
  static const char *const CUBE_EDGE = " +---+";
  const Board *board = &position->board;
  int owner = top ? !position->turn : position->turn;

  g_string_append (out, " |");
  for (int column = 0; column < 2 * HOME_POINTS; column++)
    {
      int point = top ? 13 + column : 12 - column;
      int own = board->mover.on[point];

      if (column == HOME_POINTS)
        {
          g_string_append_c (out, '|');
          append_stack (out, top ? board->mover.on[BAR] : board->other.on[BAR], top ? 'X' : 'O',
                        STACK_ROWS - 1 - row);
          g_string_append_c (out, '|');
        }
      append_stack (out, own ? own : board->other.on[point_opposite (point)], own ? 'X' : 'O', row);
    }
  g_string_append_c (out, '|');
  if (position->stakes.cube_owner == owner && row == 1)
    g_string_append_printf (out, " |%2d |", position->stakes.cube);
  else if (position->stakes.cube_owner == owner && row < CUBE_ROWS)
    g_string_append (out, CUBE_EDGE);
  g_string_append_c (out, '\n');
}

static void
append_board (GString *out, const Position *position)
{
  g_string_append (out, " +13-14-15-16-17-18------19-20-21-22-23-24-+\n");
  for (int row = 0; row < STACK_ROWS; row++)
    append_row (out, position, true, row);
  g_string_append (out, " |                  |BAR|                  |\n");
  for (int row = STACK_ROWS - 1; row >= 0; row--)
    append_row (out, position, false, row);
  g_string_append (out, " +12-11-10--9--8--7-------6--5--4--3--2--1-+\n");
}

static char *
name_of (const XgText *text, int side)
{
  const char *name = text->names[side];

  return name && *name ? text_safe (name) : g_strdup (side == 1 ? "Player 1" : "Player 2");
}

static void
append_score (GString *out, const Stakes *stakes, int turn)
{
  g_string_append_printf (out, "Score is X:%d O:%d", stakes->score[turn], stakes->score[!turn]);
  if (stakes->match_length > 0)
    g_string_append_printf (out, " %d pt.(s) match.\n", stakes->match_length);
  else
    g_string_append_printf (out, ". Unlimited Game%s%s%s\n",
                            stakes->jacoby || stakes->beavers ? "," : "",
                            stakes->jacoby ? " Jacoby" : "", stakes->beavers ? " Beaver" : "");
}

static void
append_situation (GString *out, const XgText *text)
{
  const Position *position = text->position;
  const Stakes *stakes = &position->stakes;
  int turn = position->turn;
  g_autofree char *x = name_of (text, turn);
  g_autofree char *o = name_of (text, !turn);

  g_string_append_printf (out, "%s\n\nX:%s   O:%s\n", xgid_write (position).text, x, o);
  append_score (out, stakes, turn);
  append_board (out, position);
  g_string_append_printf (out, "Pip count  X: %d  O: %d X-O: %d-%d",
                          side_pips (&position->board.mover), side_pips (&position->board.other),
                          stakes->score[turn], stakes->score[!turn]);
  if (stakes->match_length > 0)
    g_string_append_printf (out, "/%d%s", stakes->match_length,
                            stakes->crawford_game ? " Crawford" : "");
  g_string_append_printf (out, "\nCube: %d", stakes->cube);
  if (stakes->cube_owner != CUBE_CENTRED)
    g_string_append_printf (out, ", %c own cube", stakes->cube_owner == turn ? 'X' : 'O');
  if (position->dice.high)
    g_string_append_printf (out, "\nX to play %d%d\n\n", position->dice.high, position->dice.low);
  else
    g_string_append (out, "\nX on roll, cube action\n\n");
}

static double
shown (double equity)
{
  return number_round (equity, 3);
}

static double
percent (float chance)
{
  return number_round (100.0 * CLAMP (chance, 0, 1), 2);
}

static void
append_chances (GString *out, const char *label, Chances chances)
{
  g_string_append_printf (out, "%s%.2f%% (G:%.2f%% B:%.2f%%)\n", label, percent (chances.win),
                          percent (chances.win_gammon), percent (chances.win_backgammon));
}

static void
append_confidence (GString *out, const char *label, float equity, float error)
{
  double reach = XG_STANDARD_ERRORS * error;

  if (error > 0)
    g_string_append_printf (out, "%s±%.3f (%+.3f..%+.3f)\n", label, reach, shown (equity - reach),
                            shown (equity + reach));
}

static void
append_rollout (GString *out, const char *label, const Valuation *value)
{
  g_string_append_printf (out, "%s  %d Games rolled.\n   Moves: %d-ply\n", label, value->trials,
                          value->plies + 1);
  if (value->truncation > 0)
    g_string_append_printf (out, "   " XG_TEXT_TRUNCATION "%d moves\n", value->truncation);
}

/* The footnote, from 1, for a rollout like VALUE; NOTES has one Valuation for each. */
static guint
footnote_of (GPtrArray *notes, const Valuation *value)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const Valuation *noted = notes->pdata[i];

      if (noted->trials == value->trials && noted->plies == value->plies
          && noted->truncation == value->truncation)
        return i + 1;
    }
  g_ptr_array_add (notes, (gpointer) value);
  return notes->len;
}

static void
append_superscript (GString *out, guint number)
{
  static const char *const DIGITS[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%u", number);

  for (const char *digit = digits; *digit; digit++)
    g_string_append (out, DIGITS[*digit - '0']);
}

/* A stored analysis may have no depth, or one that stands for XG Roller or the opening book. */
static char *
depth_label (const XgText *text, const Valuation *value)
{
  if (text->depth_unstated || (text->analyst && value->plies == XG_PLIES_OF_SPECIAL_LEVELS))
    return g_strdup ("Stored");
  return g_strdup_printf ("%d-ply", value->plies + 1);
}

static void
append_play (GString *out, const XgText *text, guint index, GPtrArray *notes)
{
  const RankedPlay *ranked = &text->plays[index];
  const Valuation *value = &ranked->value;
  g_autofree char *depth = depth_label (text, value);
  g_autoptr (GString) level = g_string_new (value->trials > 0 ? "Rollout" : depth);
  g_autoptr (GString) play = g_string_new (notation_write (&ranked->play).text);

  if (value->trials > 0)
    append_superscript (level, footnote_of (notes, value));
  g_string_replace (play, "bar", "Bar", 0);
  g_string_replace (play, "off", "Off", 0);
  g_string_append_printf (out, "%5u. ", index + 1);
  text_append_cell (out, level->str, 11, ALIGN_LEFT);
  g_string_append_printf (out, " %-28s eq:%+.3f", play->len > 0 ? play->str : "Cannot Move",
                          shown (value->equity));
  if (index > 0)
    g_string_append_printf (out, " (%+.3f)", shown (value->equity - text->plays[0].value.equity));
  append_chances (out, "\n      Player:   ", value->chances);
  append_chances (out, "      Opponent: ", chances_swapped (value->chances));
  if (value->trials > 0)
    append_confidence (out, "      Confidence: ", value->equity, value->error);
  g_string_append_c (out, '\n');
}

static void
append_plays (GString *out, const XgText *text)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();

  for (guint i = 0; i < text->play_count; i++)
    append_play (out, text, i, notes);
  for (guint i = 0; i < notes->len; i++)
    {
      append_superscript (out, i + 1);
      append_rollout (out, "", notes->pdata[i]);
    }
}

/* On the scale of the cube before the double. */
static float
cubeless_after_take (const XgText *text)
{
  const Position *position = text->position;
  Stakes taken = position->stakes;
  int side = position->turn;

  stakes_take (&taken, !side);

  float equity = payoff_cubeless (text->met, &taken, side, text->cube->value.chances);

  return payoff_mwc_to_equity (text->met, &position->stakes, side,
                               payoff_equity_to_mwc (text->met, &taken, side, equity));
}

static void
append_cube_row (GString *out, const char *label, float equity, float best, bool is_best)
{
  g_string_append_printf (out, "       %-16s %+.3f", label, shown (equity));
  if (!is_best)
    g_string_append_printf (out, " (%+.3f)", shown (equity - best));
  g_string_append_c (out, '\n');
}

static void
append_cube_rows (GString *out, const CubeValuation *cube, bool owned)
{
  const char *offer = owned ? "Redouble" : "Double";
  const char *hold = owned ? "No redouble" : "No double";
  const char *take = cube->beaver ? "Beaver" : "Take";
  bool doubles = cube_should_double (cube);
  bool takes = cube_should_take (cube);
  float best = doubles ? MIN (cube->double_take, cube->double_pass) : cube->no_double;
  g_autofree char *hold_row = g_strconcat (hold, ":", NULL);
  g_autofree char *take_row = g_strconcat (offer, "/", take, ":", NULL);
  g_autofree char *pass_row = g_strconcat (offer, "/Pass:", NULL);

  g_string_append (out, "Cubeful Equities:\n");
  append_cube_row (out, hold_row, cube->no_double, best, !doubles);
  if (!cube->available)
    {
      g_string_append_printf (out, "\nBest Cube action: %s\n", hold);
      return;
    }
  append_cube_row (out, take_row, cube->double_take, best, doubles && takes);
  append_cube_row (out, pass_row, cube->double_pass, best, doubles && !takes);
  if (cube_action (cube) == CUBE_TOO_GOOD)
    hold = owned ? "Too good to redouble" : "Too good to double";
  g_string_append_printf (out, "\nBest Cube action: %s / %s\n", doubles ? offer : hold,
                          takes ? take : "Pass");
}

static void
append_cube (GString *out, const XgText *text)
{
  const CubeValuation *cube = text->cube;
  const Valuation *value = &cube->value;
  g_autofree char *depth = depth_label (text, value);

  g_string_append_printf (out, "Analyzed in %s\n", value->trials > 0 ? "Rollout" : depth);
  append_chances (out, "Player Winning Chances:   ", value->chances);
  append_chances (out, "Opponent Winning Chances: ", chances_swapped (value->chances));
  g_string_append_printf (out, "\nCubeless Equities: No Double=%+.3f", shown (value->cubeless));
  if (cube->available)
    g_string_append_printf (out, ", Double=%+.3f", shown (cubeless_after_take (text)));
  g_string_append (out, "\n\n");
  append_cube_rows (out, cube, text->position->stakes.cube_owner != CUBE_CENTRED);
  if (value->trials > 0)
    {
      append_rollout (out, "\nRollout:\n ", value);
      append_confidence (out, "   Confidence No Double: ", cube->no_double, cube->no_double_error);
      if (cube->available)
        append_confidence (out, "   Confidence Double:    ", cube->double_take,
                           cube->double_take_error);
    }
}

void
xg_text_append (GString *out, const XgText *text)
{
  g_autofree char *analyst = text_safe (text->analyst ? text->analyst : "tabla " PACKAGE_VERSION);
  g_autofree char *table = text_safe (met_name (text->met));

  append_situation (out, text);
  if (text->play_count > 0)
    append_plays (out, text);
  else if (text->cube)
    append_cube (out, text);
  /* Other programs look for the start of this line, but the figures are not XG's. */
  g_string_append_printf (out, "\n" XG_TEXT_FOOTER " " XG_TEXT_CREDIT "%s), MET: %s\n", analyst,
                          table);
}
