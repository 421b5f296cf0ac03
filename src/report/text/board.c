#include "report/text/board.h"

#include "base/terminal.h"
#include "base/text.h"
#include "ids/gnubg_id.h"

enum
{
  SHOWN_CHECKERS = 5,
  TRAY_COLUMNS = CHECKERS / SHOWN_CHECKERS,
  HALF_POINTS = 12,
  FULL_WIDTH = 74,
};

typedef struct
{
  GString *out;
  const Position *position;
  const BoardStyle *style;
  /* The notes, from the top line down, if there is no room for them beside the board. */
  GPtrArray *notes;
} Drawing;

static Style
side_style (int side)
{
  return side ? STYLE_SIDE_1 : STYLE_SIDE_0;
}

/* The place at HEIGHT, from 0, in a stack of COUNT; the last place shows a taller stack's size. */
static void
draw_place (const Drawing *drawing, int side, int count, int height)
{
  char mark = "OX"[side];

  if (height == SHOWN_CHECKERS - 1 && count > SHOWN_CHECKERS)
    mark = "0123456789ABCDEF"[MIN (count, CHECKERS)];
  if (count > height)
    style_append (drawing->out, drawing->style->colour, side_style (side), "%c", mark);
  else
    g_string_append_c (drawing->out, ' ');
}

/* The point in COLUMN of the half that is HOME's home, as side 1 counts. */
static int
point_at (const Drawing *drawing, int home, int column)
{
  int from_home = drawing->style->clockwise ? column + 1 : HALF_POINTS - column;

  return home == 1 ? from_home : point_opposite (from_home);
}

static void
draw_tray (const Drawing *drawing, int side, int height)
{
  int off = position_side (drawing->position, side)->on[OFF];

  for (int i = 0; i < TRAY_COLUMNS; i++)
    {
      int column = drawing->style->clockwise ? TRAY_COLUMNS - 1 - i : i;

      draw_place (drawing, side, MIN (off - column * SHOWN_CHECKERS, SHOWN_CHECKERS), height);
    }
}

static void
start_line (const Drawing *drawing, const char *margin)
{
  g_string_append_printf (drawing->out, "%*s%s", drawing->style->indent, "", margin);
}

/* gnubg leaves blanks at the ends of lines, which only its own layout, with the IDs, repeats. */
static void
end_line (const Drawing *drawing, const char *gap, const char *note)
{
  GString *out = drawing->out;

  if (drawing->notes)
    g_ptr_array_add (drawing->notes, g_strdup (note));
  else if (!drawing->style->bare)
    g_string_append_printf (out, "%s%s", gap, note);
  while (!drawing->style->ids && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

static void
draw_points (const Drawing *drawing, int home, int height)
{
  const Position *position = drawing->position;

  g_string_append_c (drawing->out, '|');
  for (int column = 0; column < HALF_POINTS; column++)
    {
      int point = point_at (drawing, home, column);
      int x = position_side (position, 1)->on[point];
      int o = position_side (position, 0)->on[point_opposite (point)];

      if (column == HALF_POINTS / 2)
        {
          g_string_append (drawing->out, "| ");
          draw_place (drawing, home, position_side (position, home)->on[BAR], height);
          g_string_append (drawing->out, " |");
        }
      g_string_append_c (drawing->out, ' ');
      draw_place (drawing, x > 0, x + o, height);
      g_string_append_c (drawing->out, ' ');
    }
  g_string_append_c (drawing->out, '|');
}

static void
append_turn_note (GString *note, const Position *position, int side)
{
  static const char *const RESULTS[] = { "", "single game", "gammon", "backgammon" };

  if (position->doubled)
    {
      if (side != position->turn)
        g_string_append_printf (note, "Cube offered at %d", 2 * position->stakes.cube);
      return;
    }
  if (side != position->turn || board_result (&position->board) != 0)
    return;
  if (position->dice.high)
    g_string_append_printf (note, "Rolled %d%d", position->dice.high, position->dice.low);
  else
    g_string_append (note, "On roll");
  if (position->resignation)
    g_string_append_printf (note, ", resigns %s", RESULTS[position->resignation]);
}

static void
draw_row (const Drawing *drawing, int home, int height)
{
  g_autoptr (GString) note = g_string_new (NULL);
  int score = drawing->position->stakes.score[home];

  if (height == 0)
    g_string_append_printf (note, "%d point%s", score, text_plural (score));
  else if (height == 1)
    append_turn_note (note, drawing->position, home);

  start_line (drawing, "");
  if (drawing->style->clockwise)
    draw_tray (drawing, home, height);
  g_string_append_c (drawing->out, ' ');
  draw_points (drawing, home, height);
  g_string_append_c (drawing->out, ' ');
  if (!drawing->style->clockwise)
    draw_tray (drawing, home, height);
  end_line (drawing, height == SHOWN_CHECKERS - 1 && !drawing->style->clockwise ? "" : " ",
            note->str);
}

/* The points' numbers, as the side on roll counts them, and HOME's name. */
static void
draw_edge (const Drawing *drawing, int home)
{
  static const char *const EDGES[2][2] = {
    { "+13-14-15-16-17-18------19-20-21-22-23-24-+",
      "+12-11-10--9--8--7-------6--5--4--3--2--1-+" },
    { "+24-23-22-21-20-19------18-17-16-15-14-13-+",
      "+-1--2--3--4--5--6-------7--8--9-10-11-12-+" },
  };
  const BoardStyle *style = drawing->style;
  const Position *position = drawing->position;
  g_autoptr (GString) note = g_string_new (NULL);
  g_autofree char *name = text_safe (style->names[home]);

  style_append (note, style->colour, side_style (home), "%c", "OX"[home]);
  if (style->names[home])
    g_string_append_printf (note, ": %s", name);
  if (position->stakes.cube_owner == home && !position->doubled)
    g_string_append_printf (note, " (Cube: %d)", position->stakes.cube);
  start_line (drawing, style->clockwise ? "    " : " ");
  g_string_append (drawing->out, EDGES[style->clockwise][home == position->turn]);
  end_line (drawing, style->clockwise ? "  " : "     ", note->str);
}

static void
append_stakes_note (GString *note, const Stakes *stakes)
{
  const char *gap = stakes->match_length > 0 ? " " : "";

  if (stakes->match_length > 0)
    g_string_append_printf (note, "%d point%s match", stakes->match_length,
                            text_plural (stakes->match_length));
  if (stakes->match_length == 1)
    return;
  if (stakes->crawford_game)
    g_string_append_printf (note, "%s(Crawford game)", gap);
  else if (stakes->cube_owner == CUBE_CENTRED)
    g_string_append_printf (note, "%s(Cube: %d)", gap, stakes->cube);
}

static void
draw_middle (const Drawing *drawing)
{
  static const char BAND[] = "|                  |BAR|                  |";
  const char *arrow = drawing->position->turn != drawing->style->flipped ? "v" : "^";
  bool clockwise = drawing->style->clockwise;
  g_autoptr (GString) note = g_string_new (NULL);

  if (!drawing->position->doubled)
    append_stakes_note (note, &drawing->position->stakes);
  start_line (drawing, clockwise ? "    " : arrow);
  g_string_append_printf (drawing->out, "%s%s", BAND, clockwise ? arrow : "");
  end_line (drawing, clockwise ? " " : "     ", note->str);
}

static void
draw_ids (const Drawing *drawing)
{
  const char *margin = drawing->style->clockwise ? "    " : " ";

  start_line (drawing, margin);
  g_string_append_printf (drawing->out, "GNU Backgammon  Position ID: %s\n",
                          position_id_write (&drawing->position->board).text);
  start_line (drawing, margin);
  g_string_append_printf (drawing->out, "                Match ID   : %s\n",
                          match_id_write (drawing->position).text);
}

/* Joins COUNT notes on a line of their own. */
static void
draw_notes (const Drawing *drawing, int first, int step, int count)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      const char *note = drawing->notes->pdata[first + i * step];

      if (*note)
        g_string_append_printf (line, "%s%s", line->len > 0 ? ", " : "", note);
    }
  if (line->len > 0)
    g_string_append_printf (drawing->out, "%*s %s\n", drawing->style->indent, "", line->str);
}

void
board_text_append (GString *out, const Position *position, const BoardStyle *style)
{
  bool narrow = style->width > 0 && style->width < style->indent + FULL_WIDTH && !style->bare;
  g_autoptr (GPtrArray) notes = narrow ? g_ptr_array_new_with_free_func (g_free) : NULL;
  const Drawing drawing = { out, position, style, notes };
  int top = style->flipped;

  if (style->ids)
    draw_ids (&drawing);
  draw_edge (&drawing, top);
  for (int height = 0; height < SHOWN_CHECKERS; height++)
    draw_row (&drawing, top, height);
  draw_middle (&drawing);
  for (int height = SHOWN_CHECKERS - 1; height >= 0; height--)
    draw_row (&drawing, !top, height);
  draw_edge (&drawing, !top);
  if (narrow)
    {
      draw_notes (&drawing, 0, 1, SHOWN_CHECKERS);
      draw_notes (&drawing, (int) notes->len - 1, -1, SHOWN_CHECKERS);
      draw_notes (&drawing, SHOWN_CHECKERS + 1, 1, 1);
    }
}
