/* SGF nodes that set the board or the cube. A node may change only a part, so a reader has to know
   how things stand. */
#pragma once

#include "formats/sgf/syntax.h"

typedef struct
{
  Board board; /* seen by side 0 */
  int cube;
  int cube_owner;
} SgfTable;

SgfTable sgf_table_new (bool nackgammon);
/* Does what ACTION says, without judging it. */
void sgf_table_follow (SgfTable *table, const Action *action);

bool sgf_sets_board (const SgfScanner *node);
bool sgf_sets_owner (const SgfScanner *node);
/* Applies NODE to TABLE, and puts the parts that it sets into SETUP, with the board as side 0 sees
   it. False, with nothing changed, if there can be no such board or cube. */
bool sgf_table_set_up (SgfTable *table, const SgfScanner *node, Action *setup);

/* Appends a node for BOARD, which SIDE sees and is to play. */
void sgf_append_board (GString *out, const Board *board, int side);
/* Appends a node for the value and one for the owner, as GNU Backgammon needs them. */
void sgf_append_cube (GString *out, int value, int owner);
