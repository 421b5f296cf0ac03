/* Where things lie on a drawn board, in the units of its viewBox. */
#pragma once

#include "report/html/board_svg.h"

enum
{
  CHECKER_SIZE = 44,
  TALLEST_STACK = 5, /* more checkers than this are shown by a number */
  TALLEST_ON_BAR = 3,
  POINT_WIDTH = 48,
  QUARTER_WIDTH = HOME_POINTS * POINT_WIDTH,
  BAR_WIDTH = 52,
  WING_WIDTH = 64, /* one holds the cube, and the other the checkers that are off */
  RIM_HEIGHT = 28,
  FIELD_HEIGHT = 2 * TALLEST_STACK * CHECKER_SIZE + 64,
  BOARD_WIDTH = 2 * (WING_WIDTH + QUARTER_WIDTH) + BAR_WIDTH,
  BOARD_HEIGHT = 2 * RIM_HEIGHT + FIELD_HEIGHT,
  MIDDLE_X = BOARD_WIDTH / 2,
  MIDDLE_Y = BOARD_HEIGHT / 2,
  OFF_PITCH = 14, /* checkers that are off lie on edge */
};

typedef struct
{
  int x, y;
} Spot;

/* SPOT is given for the bottom player with the home board on the right. */
static inline Spot
spot_for (Spot spot, int side, const BoardView *view)
{
  return (Spot){ view->clockwise ? BOARD_WIDTH - spot.x : spot.x,
                 side == view->bottom ? spot.y : BOARD_HEIGHT - spot.y };
}

/* How many of COUNT checkers on POINT are drawn. */
static inline int
checkers_drawn (int point, int count)
{
  return MIN (count, point == OFF ? CHECKERS : point == BAR ? TALLEST_ON_BAR : TALLEST_STACK);
}

/* The centre of SIDE's checker number HEIGHT, from 1, on its own POINT. */
static inline Spot
checker_spot (int side, int point, int height, const BoardView *view)
{
  int below = checkers_drawn (point, MAX (height, 1)) - 1;
  int floor = BOARD_HEIGHT - RIM_HEIGHT;

  if (point == OFF)
    return spot_for ((Spot){ BOARD_WIDTH - WING_WIDTH / 2, floor - 10 - below * OFF_PITCH }, side,
                     view);
  if (point == BAR)
    return spot_for ((Spot){ MIDDLE_X, MIDDLE_Y - 56 - below * CHECKER_SIZE }, side, view);

  bool near = point <= 2 * HOME_POINTS;
  int column = near ? 2 * HOME_POINTS - point : point - 2 * HOME_POINTS - 1;
  int x = WING_WIDTH + column * POINT_WIDTH + POINT_WIDTH / 2;
  int y = floor - CHECKER_SIZE / 2 - below * CHECKER_SIZE;

  return spot_for ((Spot){ column < HOME_POINTS ? x : x + BAR_WIDTH, near ? y : BOARD_HEIGHT - y },
                   side, view);
}
