#include "formats/sgf/setup.h"

#include "rules/position.h"

static const char *const ADD_CHECKERS[2] = { "AW", "AB" };

SgfTable
sgf_table_new (bool nackgammon)
{
  return (SgfTable){ nackgammon ? board_nackgammon () : board_start (), 1, CUBE_CENTRED };
}

static Side *
side_of (Board *board, int side)
{
  return side == 0 ? &board->mover : &board->other;
}

static void
follow_step (Side *own, Side *other, WrittenStep step)
{
  if (own->on[step.from] == 0)
    return;
  own->on[step.from]--;
  own->on[step.to]++;
  if (step.to != OFF && step.to != BAR && other->on[point_opposite (step.to)] == 1)
    {
      other->on[point_opposite (step.to)]--;
      other->on[BAR]++;
    }
}

void
sgf_table_follow (SgfTable *table, const Action *action)
{
  int side = action->side;

  for (int i = 0; action->kind == ACTION_PLAY && i < action->steps.length; i++)
    follow_step (side_of (&table->board, side), side_of (&table->board, !side),
                 action->steps.steps[i]);
  /* The cube goes to the side that is doubled first, and a beaver leaves it there. */
  if (action->kind == ACTION_DOUBLE)
    table->cube_owner = !side;
  if (action->kind == ACTION_DOUBLE || action->kind == ACTION_BEAVER)
    table->cube = MIN (2 * table->cube, MAX_CUBE);
}

bool
sgf_sets_board (const SgfScanner *node)
{
  return sgf_property (node, "AE") || sgf_property (node, "AW") || sgf_property (node, "AB");
}

bool
sgf_sets_owner (const SgfScanner *node)
{
  return sgf_property (node, "CO") || sgf_property (node, "CP");
}

/* Each value is a letter, or a range such as "a:x". */
static bool
empty_points (Board *board, const SgfScanner *node)
{
  const SgfProperty *points = sgf_property (node, "AE");

  for (guint i = 0; points && i < points->count; i++)
    {
      const char *value = sgf_value_at (node, points, i);
      int first = sgf_point (value[0], 0);
      int last = first >= 0 && value[1] == ':' ? sgf_point (value[2], 0) : first;

      if (first < 0 || last < 0)
        return false;
      for (int point = MAX (first, 1); point <= (last == OFF ? BAR : last); point++)
        board->mover.on[point] = board->other.on[point == BAR ? BAR : point_opposite (point)] = 0;
    }
  return true;
}

/* Each value is one checker. */
static bool
add_checkers (Board *board, const SgfScanner *node, int side)
{
  const SgfProperty *checkers = sgf_property (node, ADD_CHECKERS[side]);
  Side *own = side_of (board, side);

  side_count_off (own);
  for (guint i = 0; checkers && i < checkers->count; i++)
    {
      int point = sgf_point (*sgf_value_at (node, checkers, i), side);

      if (point < 0 || own->on[OFF] == 0)
        return false;
      own->on[OFF]--;
      own->on[point]++;
    }
  return true;
}

static bool
set_board (Board *board, const SgfScanner *node)
{
  if (!empty_points (board, node) || !add_checkers (board, node, 0)
      || !add_checkers (board, node, 1))
    return false;
  return (side_occupied (&board->mover) & points_opposite (side_occupied (&board->other))
          & POINTS_BOARD)
         == 0;
}

bool
sgf_table_set_up (SgfTable *table, const SgfScanner *node, Action *setup)
{
  const char *value = sgf_value (node, "CV");
  SgfTable changed = *table;

  if (sgf_sets_board (node) && !set_board (&changed.board, node))
    return false;
  if (value)
    changed.cube = sgf_number (value, MAX_CUBE, 0);
  if (changed.cube == 0 || (changed.cube & (changed.cube - 1)) != 0)
    return false;
  if (sgf_sets_owner (node))
    {
      int owner = sgf_side (sgf_value (node, sgf_property (node, "CP") ? "CP" : "CO"));

      changed.cube_owner = owner == NO_SIDE ? CUBE_CENTRED : owner;
    }

  *table = changed;
  if (sgf_sets_board (node))
    action_set_board (setup, &table->board);
  if (value || sgf_sets_owner (node))
    {
      setup->value = table->cube;
      setup->cube_owner = table->cube_owner;
    }
  return true;
}

void
sgf_append_board (GString *out, const Board *board, int side)
{
  g_string_append_printf (out, "\n;PL[%c]AE[a:y]", sgf_side_letter (side));
  for (int owner = 0; owner < 2; owner++)
    {
      const Side *checkers = owner == side ? &board->mover : &board->other;

      if (checkers->on[OFF] < CHECKERS)
        g_string_append (out, ADD_CHECKERS[owner]);
      for (int point = 1; point <= BAR; point++)
        for (int i = 0; i < checkers->on[point]; i++)
          g_string_append_printf (out, "[%c]", sgf_letter (point, owner));
    }
}

void
sgf_append_cube (GString *out, int value, int owner)
{
  g_string_append_printf (out, "\n;CV[%d]\n;CP[%c]", value,
                          owner == CUBE_CENTRED ? 'c' : g_ascii_tolower (sgf_side_letter (owner)));
}
