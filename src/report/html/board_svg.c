#include "base/embed.h"
#include "base/text.h"
#include "ids/ids.h"
#include "report/html/board_layout.h"

EMBED_FILE (board_svg_style, "src/report/html/web/board.css");

enum
{
  DIE_SIZE = 42,
  CUBE_SIZE = 44,
  CAPTION_HEIGHT = 36,
  LONGEST_NAME = 24,
};

static const char *const COLOURS[] = { "light", "dark" };

static void
append_use (GString *out, const char *shape, int side, int number, Spot at)
{
  g_string_append_printf (out, "<use href='#%s%c%d' x='%d' y='%d'/>", shape, *COLOURS[side], number,
                          at.x, at.y);
}

static void
append_box (GString *out, const char *class, Spot centre, int width, int height, int radius)
{
  g_string_append_printf (out, "<rect class='%s' x='%d' y='%d' width='%d' height='%d' rx='%d'/>",
                          class, centre.x - width / 2, centre.y - height / 2, width, height,
                          radius);
}

/* Centred by hand, since not every viewer knows dominant-baseline. */
static void
append_number (GString *out, const char *class, Spot centre, int number)
{
  g_string_append_printf (out, "<text class='%s' x='%d' y='%d' dy='.35em'>%d</text>", class,
                          centre.x, centre.y, number);
}

static void
define_table (GString *out)
{
  const BoardView view = { 0 };

  g_string_append (out, "<g id='table'>");
  append_box (out, "frame", (Spot){ MIDDLE_X, MIDDLE_Y }, BOARD_WIDTH, BOARD_HEIGHT, 12);
  for (int way = -1; way <= 1; way += 2)
    append_box (out, "field", (Spot){ MIDDLE_X + way * (BAR_WIDTH + QUARTER_WIDTH) / 2, MIDDLE_Y },
                QUARTER_WIDTH, FIELD_HEIGHT, 2);
  for (int point = 1; point < BAR; point++)
    {
      Spot first = checker_spot (0, point, 1, &view);
      int way = first.y > MIDDLE_Y ? -1 : 1;

      g_string_append_printf (out, "<path class='%s' d='M%d %dl%d %d %d %dz'/>",
                              point % 2 ? "odd" : "even", first.x - POINT_WIDTH / 2 + 1,
                              first.y - way * CHECKER_SIZE / 2, POINT_WIDTH / 2 - 1,
                              way * (TALLEST_STACK * CHECKER_SIZE - 8), POINT_WIDTH / 2 - 1,
                              -way * (TALLEST_STACK * CHECKER_SIZE - 8));
    }
  g_string_append (out, "</g>");
}

/* Stacks, trays and dice are centred on their origins, so that they serve either way up. */
static void
define_checkers (GString *out, int side)
{
  for (int count = 1; count <= TALLEST_STACK; count++)
    {
      g_string_append_printf (out, "<g id='s%c%d' class='%s'>", *COLOURS[side], count,
                              COLOURS[side]);
      for (int i = 0; i < count; i++)
        {
          int y = (2 * i + 1 - count) * CHECKER_SIZE / 2;

          g_string_append_printf (out, "<circle cy='%d' r='%d'/>", y, CHECKER_SIZE / 2 - 1);
          g_string_append_printf (out, "<circle class='ring' cy='%d' r='14'/>", y);
        }
      g_string_append (out, "</g>");
    }
  g_string_append_printf (out, "<g id='o%c1' class='%s'>", *COLOURS[side], COLOURS[side]);
  append_box (out, "edge", (Spot){ 0, 0 }, CHECKER_SIZE - 4, OFF_PITCH - 2, 3);
  g_string_append (out, "</g>");
}

static void
define_dice (GString *out, int side)
{
  /* Bit N is a pip in cell N of three rows of three. */
  static const int faces[] = { 0020, 0104, 0124, 0505, 0525, 0555 };

  for (int face = 0; face < (int) G_N_ELEMENTS (faces); face++)
    {
      g_string_append_printf (out, "<g id='d%c%d' class='%s'>", *COLOURS[side], face + 1,
                              COLOURS[side]);
      append_box (out, "die", (Spot){ 0, 0 }, DIE_SIZE, DIE_SIZE, 8);
      for (int cell = 0; cell < 9; cell++)
        if (faces[face] >> cell & 1)
          g_string_append_printf (out, "<circle class='pip on-%s' cx='%d' cy='%d' r='4'/>",
                                  COLOURS[side], 11 * (cell % 3 - 1), 11 * (cell / 3 - 1));
      g_string_append (out, "</g>");
    }
}

static void
append_definitions (GString *out)
{
  g_string_append (out, "<defs>");
  define_table (out);
  for (int side = 0; side < 2; side++)
    {
      define_checkers (out, side);
      define_dice (out, side);
    }
  g_string_append (out, "</defs>");
}

void
board_svg_append_shapes (GString *out)
{
  static const char *const arrows[] = { "best", "played", "other" };

  g_string_append_printf (out, "<svg id='shapes' viewBox='0 0 %d %d' aria-hidden='true'>",
                          BOARD_WIDTH, BOARD_HEIGHT);
  append_definitions (out);
  for (size_t i = 0; i < G_N_ELEMENTS (arrows); i++)
    g_string_append_printf (out,
                            "<marker id='%s-head' orient='auto' markerUnits='userSpaceOnUse' "
                            "overflow='visible'><path d='M-5-12 18 0-5 12z'/></marker>",
                            arrows[i]);
  g_string_append (out, "</svg>");
}

void
board_svg_append_numbers (GString *out, int side, const BoardView *view)
{
  for (int point = 1; point < BAR; point++)
    {
      Spot spot = checker_spot (side, point, 1, view);

      spot.y = spot.y > MIDDLE_Y ? BOARD_HEIGHT - RIM_HEIGHT / 2 : RIM_HEIGHT / 2;
      append_number (out, "number", spot, point);
    }
}

static void
append_stack (GString *out, int side, int point, int count, const BoardView *view)
{
  Spot first = checker_spot (side, point, 1, view);
  Spot last = checker_spot (side, point, count, view);
  int drawn = checkers_drawn (point, count);

  append_use (out, "s", side, drawn, (Spot){ first.x, (first.y + last.y) / 2 });
  if (count > drawn)
    append_number (out, side == 0 ? "count on-light" : "count on-dark", last, count);
}

static void
append_tray (GString *out, int side, int count, const BoardView *view)
{
  Spot middle = checker_spot (side, OFF, (CHECKERS + 1) / 2, view);

  append_box (out, "tray", middle, CHECKER_SIZE + 2, CHECKERS * OFF_PITCH + 6, 4);
  for (int height = 1; height <= count; height++)
    append_use (out, "o", side, 1, checker_spot (side, OFF, height, view));
  if (count > 0)
    append_number (out, "number", spot_for ((Spot){ middle.x, MIDDLE_Y + 20 }, side, view), count);
}

static void
append_cube (GString *out, const Position *position, const BoardView *view)
{
  const Stakes *stakes = &position->stakes;
  int value = position->doubled ? 2 * stakes->cube : stakes->cube;
  Spot spot = { WING_WIDTH / 2, MIDDLE_Y };

  if (position->doubled)
    spot.x = WING_WIDTH + QUARTER_WIDTH / 2;
  else if (stakes->no_cube || stakes->crawford_game)
    return;
  else if (stakes->cube_owner != CUBE_CENTRED)
    spot.y = BOARD_HEIGHT - RIM_HEIGHT - CUBE_SIZE / 2;
  spot = spot_for (spot, stakes->cube_owner, view);
  append_box (out, position->doubled ? "cube offered" : "cube", spot, CUBE_SIZE, CUBE_SIZE, 7);
  append_number (out, value < 100 ? "value" : "value long", spot, value);
}

static void
append_dice (GString *out, const Position *position, const BoardView *view)
{
  int way = position->turn == view->bottom ? 1 : -1;
  int x = MIDDLE_X + way * (BAR_WIDTH + QUARTER_WIDTH) / 2;

  g_string_append (out, "<g class='dice'>");
  append_use (out, "d", position->turn, position->dice.high, (Spot){ x - 27, MIDDLE_Y });
  append_use (out, "d", position->turn, position->dice.low, (Spot){ x + 27, MIDDLE_Y });
  g_string_append (out, "</g>");
}

void
board_svg_append_position (GString *out, const Position *position, const BoardView *view)
{
  g_string_append (out, "<use href='#table'/>");
  if (!position)
    return;
  for (int side = 0; side < 2; side++)
    {
      const Side *checkers = position_side (position, side);

      append_tray (out, side, checkers->on[OFF], view);
      for (int point = 1; point <= BAR; point++)
        if (checkers->on[point] > 0)
          append_stack (out, side, point, checkers->on[point], view);
    }
  append_cube (out, position, view);
  if (position->dice.high)
    append_dice (out, position, view);
}

static char *
caption_name (const BoardView *view, int side)
{
  const char *name = view->names[side];
  GString *cell = g_string_new (NULL);

  text_append_cell (cell,
                    name && *name ? name
                    : side == 0   ? "White"
                                  : "Blue",
                    LONGEST_NAME, ALIGN_LEFT);
  /* Valid in UTF-8, but not in XML. */
  g_string_replace (cell, "\xef\xbf\xbe", "\xef\xbf\xbd", 0);
  g_string_replace (cell, "\xef\xbf\xbf", "\xef\xbf\xbd", 0);
  return g_strchomp (g_string_free (cell, FALSE));
}

static const char *
caption_task (const Position *position, int side)
{
  if (position->state != GAME_PLAYING || side != position_decider (position))
    return "";
  if (position->resignation)
    return "to answer a resignation";
  return position->doubled ? "to take or pass" : position->dice.high ? "to play" : "on roll";
}

static void
append_caption (GString *out, const Position *position, int side, const BoardView *view)
{
  const Stakes *stakes = &position->stakes;
  int y = side == view->bottom ? BOARD_HEIGHT + CAPTION_HEIGHT / 2 - 2 : 2 - CAPTION_HEIGHT / 2;
  g_autofree char *name = caption_name (view, side);
  g_autofree char *escaped = g_markup_escape_text (name, -1);

  g_string_append_printf (out, "<circle class='%s' cx='%d' cy='%d' r='9'/>", COLOURS[side],
                          WING_WIDTH + 10, y);
  g_string_append_printf (out,
                          "<text class='name' x='%d' y='%d' dy='.35em'>%s <tspan class='task'>%s"
                          "</tspan></text><text class='facts' x='%d' y='%d' dy='.35em'>",
                          WING_WIDTH + 28, y, escaped, caption_task (position, side),
                          BOARD_WIDTH - WING_WIDTH, y);
  if (stakes->match_length > 0)
    g_string_append_printf (out, "%d of %d%s", stakes->score[side], stakes->match_length,
                            stakes->crawford_game ? ", Crawford" : "");
  else
    g_string_append (out, stakes->jacoby ? "money, Jacoby" : "money");
  g_string_append_printf (out, " · %d pips</text>", side_pips (position_side (position, side)));
}

void
board_svg_append (GString *out, const Position *position, const BoardView *view)
{
  int height = BOARD_HEIGHT + 2 * CAPTION_HEIGHT;

  g_string_append_printf (out,
                          "<svg xmlns='http://www.w3.org/2000/svg' class='board' role='img' "
                          "width='%d' height='%d' viewBox='0 %d %d %d'><title>%s</title>"
                          "<style>%s</style>",
                          BOARD_WIDTH, height, -CAPTION_HEIGHT, BOARD_WIDTH, height,
                          xgid_write (position).text, board_svg_style);
  append_definitions (out);
  append_box (out, "frame", (Spot){ MIDDLE_X, MIDDLE_Y }, BOARD_WIDTH, height, 12);
  board_svg_append_position (out, position, view);
  board_svg_append_numbers (out, position->turn, view);
  for (int side = 0; side < 2; side++)
    append_caption (out, position, side, view);
  g_string_append (out, "</svg>\n");
}
