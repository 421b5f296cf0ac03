/* Following a game's checker plays from a supposed board, to see how far they fit it. */
#pragma once

#include "record/replay.h"
#include "rules/verdict.h"

typedef struct
{
  guint reach;    /* the index of the first play that does not fit */
  bool complete;  /* there is none, as far as the trail was followed */
  bool borne_off; /* it ends with a side's last checker */
  int false_hits; /* hits marked that are none */
  int unmarked_hits;
} Trail;

/* Another legal play for the dice of an action, and how the game goes on from it. */
typedef struct
{
  guint action;
  Play play;
  Trail trail;
} Detour;

/* The steps of ACTION, which is a play on BOARD: as written, or else as its board implies. */
WrittenPlay trail_steps (const Action *action, const Board *board);
/* The verdict on the play at INDEX. Where it may or may not hit, the following plays decide. */
Verdict trail_verdict (const Game *game, guint index, const Board *board);
/* Follows the game on as if the action at INDEX were PLAY, made on BOARD. */
Trail trail_follow (const Game *game, guint index, const Play *play, const Board *board);
/* Likewise, as if the other side had made PLAY just before the action at INDEX. */
Trail trail_follow_inserted (const Game *game, guint index, const Play *play, const Board *board);
/* Every Detour, at the action FAULT or before it, whose trail gets past FAULT. */
GArray *trail_detours (const Game *game, const GArray *turns, guint fault);

/* Whether nothing but a resignation follows the action at INDEX. */
bool trail_is_last_turn (const Game *game, guint index);
/* Whether the play at INDEX, which breaks BROKEN, was only left unfinished at the game's end. */
bool trail_is_cut_short (const Game *game, guint index, Rule broken);
/* Whether the action at INDEX is the cell in which a text match breaks off. */
bool trail_may_be_cut (const Record *record, const Game *game, guint index);
/* Whether ACTION is a roll with no play written. */
bool trail_is_bare_roll (const Action *action);
/* Whether the game's last play is at INDEX and only repeats the one before in the other column. */
bool trail_is_phantom (const Game *game, guint index);
