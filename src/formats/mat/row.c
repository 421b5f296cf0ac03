#include "formats/mat/row.h"

#include <string.h>

#include "formats/mat/cell.h"
#include "ids/xgid.h"
#include "rules/verdict.h"

enum
{
  /* No producer starts a left cell after this column, or a right cell before it. */
  MIDDLE_COLUMN = 20,
};

/* One line, as far as it has been read. */
typedef struct
{
  const MatLines *lines;
  const char *origin; /* where the row starts: Galaxy may put a second one on the line */
  int number;
  int column; /* of the row's last cell, or NO_SIDE */
} Row;

static const char *
current_line (const MatLines *lines)
{
  return lines->seen->str + lines->offset;
}

static Action *
last_action (const Game *game)
{
  return game->actions->len ? game_action (game, game->actions->len - 1) : NULL;
}

bool
mat_row_is_play (const char *line)
{
  int number = 0;
  const char *text = scan_row_number (line, &number);

  for (Cell cell; text && mat_cell_read (text, &cell); text = cell.end)
    {
      action_clear (&cell.action);
      if (cell.action.dice.high)
        return true;
    }
  return false;
}

/* "Takes" is a cell, and "Take care" is not. */
static bool
reads_as_prose (const Cell *cell)
{
  const char *rest = cell->start;

  while (g_ascii_isalpha (*rest))
    rest++;
  rest = scan_blanks (rest);
  return rest > cell->start && rest < cell->end && g_ascii_isalpha (*rest)
         && !scan_word (rest, "the|match|game|gammon|backgammon|normal|single|play|to|a");
}

bool
mat_row_starts (const char *line)
{
  int number = 0;
  Cell cell;

  if (scan_row_number (line, &number))
    return true;
  if (!mat_cell_read (line, &cell))
    return false;
  action_clear (&cell.action);
  return cell.kind != CELL_TEXT && !reads_as_prose (&cell);
}

RowLayout
mat_layout (const char *text)
{
  /* Editors for the web keep a run of blanks by making all of them no-break, or every other. */
  static const char *const blanks[] = { "    ", "\u00a0\u00a0\u00a0", "\u00a0 \u00a0 " };

  for (size_t i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (strstr (text, blanks[i]))
      return LAYOUT_COLUMNS;
  if (!strstr (text, "\t\t"))
    return LAYOUT_SQUEEZED;
  return strchr (text, ' ') ? LAYOUT_COLUMNS : LAYOUT_NARROW_TABS;
}

static int
column_by_place (const MatRows *rows, const char *origin, const char *start)
{
  /* No character is wider than four bytes. */
  if (rows->layout == LAYOUT_NARROW_TABS || start - origin > (ptrdiff_t) 4 * MIDDLE_COLUMN)
    return start - origin > MIDDLE_COLUMN;
  if (start - origin >= 2 && start[-1] == '\t' && start[-2] == '\t')
    return 1;
  return column_of (origin, start) > MIDDLE_COLUMN;
}

/* A row's first cell may be its only one, and then only its place or the turn tells whose it is. */
static int
first_column (MatRows *rows, const Row *row, const Cell *cell)
{
  const Action *last = last_action (rows->game);
  Cell next;

  if (rows->layout != LAYOUT_SQUEEZED)
    return column_by_place (rows, row->origin, cell->start);
  if (mat_cell_read (cell->end, &next))
    {
      action_clear (&next.action);
      return 0;
    }
  if (!last || last->side == NO_SIDE)
    rows->first_side_unsure = true;
  return last && last->side == (int) rows->sides_swapped && cell->kind == CELL_ACTION;
}

static void
add_result (MatRows *rows, const Row *row, const Cell *cell, int side, bool alone)
{
  StatedResult *result = &rows->game->result;

  result->ends_match |= cell->ends_match;
  result->resigned |= cell->kind == CELL_LOSES;
  if (rows->has_wins || (cell->kind == CELL_LOSES && result->winner != NO_SIDE))
    return;
  rows->has_wins = cell->kind == CELL_WINS;
  result->winner = rows->has_wins ? side : !side;
  result->winner_unsure = alone && (rows->layout == LAYOUT_SQUEEZED || cell->start == row->origin);
  result->points = cell->number;
  result->source = mat_lines_source (row->lines, row->number, cell->start, cell->end);
}

/* DailyGammon starts Nackgammon with an "Illegal play" that reaches its first or second board. */
static bool
starts_nackgammon (const Action *action, bool *is_play)
{
  Board start = board_nackgammon ();
  Play play;

  *is_play = action->dice.high && verdict_find_play (&start, action->dice, action->board, &play);
  return *is_play || board_equal (action->board, &start);
}

/* Settles what depends on the actions before. False if ACTION is not to be kept. */
static bool
place_action (MatRows *rows, Action *action)
{
  Game *game = rows->game;
  Action *last = last_action (game);
  bool after_resignation = last && last->kind == ACTION_RESIGN;
  bool is_play = false;

  if (rows->first_side_unsure && last && last->side == action->side)
    last->side = !last->side;
  rows->first_side_unsure &= !last || last->side == NO_SIDE;
  if (action->kind == ACTION_ACCEPT && !after_resignation)
    action->kind = ACTION_TAKE;
  if (action->kind == ACTION_REJECT && !after_resignation)
    action->kind = ACTION_PASS;
  if (action->board && !last && starts_nackgammon (action, &is_play))
    {
      rows->record->rules.nackgammon = true;
      action->marked_illegal = false;
      return is_play;
    }
  if (action->board && !action->dice.high)
    {
      action->kind = ACTION_SETUP;
      action->side = !action->side;
    }
  if (action->kind == ACTION_PLAY && !action->dice.high)
    action->kind = ACTION_UNREADABLE;
  game->result.resigned |= action->kind == ACTION_RESIGN && game->result.winner != NO_SIDE;
  return action->kind != ACTION_RESIGN || game->result.winner == NO_SIDE;
}

/* Whether text that starts like no cell could still be a damaged one. */
static bool
may_hide_action (const MatRows *rows, const Cell *cell)
{
  const char *name = rows->record->players[rows->sides_swapped];
  g_autofree char *text = copy_trimmed (cell->start, cell->end);

  /* Some editors leave the left half of the score line in the first row's empty cell. */
  return rows->game->actions->len > 0 || !*name || !g_str_has_prefix (text, name)
         || strchr (text + strlen (name), '/');
}

static void
add_cell (MatRows *rows, Row *row, Cell *cell)
{
  bool is_result = cell->kind == CELL_WINS || cell->kind == CELL_LOSES;
  bool first = row->column == NO_SIDE;

  if (first)
    row->column = first_column (rows, row, cell);
  else
    row->column = is_result ? 1 : !row->column;

  int side = row->column ^ rows->sides_swapped;
  Action action = cell->action;

  action.side = cell->kind != CELL_TEXT || may_hide_action (rows, cell) ? side : NO_SIDE;
  action.source = mat_lines_source (row->lines, row->number, cell->start, cell->end);
  if (is_result)
    add_result (rows, row, cell, side, first && !*scan_blanks (cell->end));
  else if (cell->kind == CELL_GIVEN_UP)
    rows->game->result.resigned = true;
  else if (place_action (rows, &action))
    game_add (rows->game, action);
  else
    action_clear (&action);
  if (cell->resigns)
    game_add (rows->game, (Action){ .kind = ACTION_RESIGN, .side = side, .source = action.source });
  rows->game->result.ends_match |= cell->ends_match && action.kind == ACTION_RESIGN;
}

void
mat_row_read (MatRows *rows, const MatLines *lines)
{
  const char *text = current_line (lines);
  Row row = { .lines = lines, .origin = text, .column = NO_SIDE };

  for (Cell cell; mat_cell_read (text, &cell); text = cell.end)
    if (cell.kind != CELL_ROW_NUMBER)
      add_cell (rows, &row, &cell);
    else
      row = (Row){ .lines = lines,
                   .origin = text == row.origin ? text : cell.start,
                   .number = cell.number,
                   .column = NO_SIDE };
}

static bool
holds_step (const char *text)
{
  for (const char *slash = strchr (text, '/'); slash; slash = strchr (slash + 1, '/'))
    if (slash > text && g_ascii_isdigit (slash[-1])
        && (g_ascii_isdigit (slash[1]) || scan_word (slash + 1, "off")))
      return true;
  return false;
}

void
mat_row_add_stray (MatRows *rows, const MatLines *lines)
{
  const char *line = current_line (lines);
  const char *start = scan_blanks (line);
  const char *end = trim_end (start, strchr (start, '\0'));
  const Action *last = last_action (rows->game);
  /* Prose that mentions a play starts with a word, and a damaged row does not. */
  bool damaged_row = !g_ascii_isalpha (*start)
                     && (holds_step (start) || has_word (start, end, "doubles|takes|drops|wins"));

  if (!damaged_row && last && last->kind == ACTION_UNREADABLE)
    return;
  game_add (rows->game, (Action){ .kind = ACTION_UNREADABLE,
                                  .side = damaged_row ? column_by_place (rows, line, start)
                                                            ^ rows->sides_swapped
                                                      : NO_SIDE,
                                  .source = mat_lines_source (lines, 0, start, end) });
}

/* The capitals are the left player's, and the cube is a power of two that is negative if his. */
static bool
parse_setup (const char *text, bool sides_swapped, Action *setup)
{
  g_autofree char *field = copy_trimmed (text, text + strcspn (text, "/"));
  const char *slash = strchr (text, '/');
  const char *cube = slash ? scan_blanks (slash + 1) : "0";
  bool left_owns = *cube == '-';
  int power = 0;
  Board board;

  if (!xgid_parse_board (field, &board, NULL) || !scan_number (cube + left_owns, &power)
      || power > MAX_CUBE_POWER)
    return false;
  if (sides_swapped)
    board = board_swapped (&board);
  action_set_board (setup, &board);
  setup->value = 1 << power;
  setup->cube_owner = power == 0 ? CUBE_CENTRED : left_owns == sides_swapped;
  return true;
}

bool
mat_row_read_setup (MatRows *rows, const MatLines *lines, const char *text)
{
  const char *start = scan_blanks (text);
  const char *equals = scan_blanks (scan_word (scan_word (start, "set"), "pos"));

  if (!equals || *equals != '=')
    return false;

  Action setup
      = { .kind = ACTION_SETUP,
          .side = NO_SIDE,
          .source = mat_lines_source (lines, 0, start, trim_end (start, strchr (start, '\0'))) };

  if (!parse_setup (equals + 1, rows->sides_swapped, &setup))
    {
      setup.kind = ACTION_UNREADABLE;
      setup.side = 0;
    }
  game_add (rows->game, setup);
  return true;
}

void
mat_row_drop_closing_text (MatRows *rows)
{
  const Action *last = last_action (rows->game);

  if (last && last->kind == ACTION_UNREADABLE && last->side == NO_SIDE)
    g_array_set_size (rows->game->actions, rows->game->actions->len - 1);
}
