/* Plays a record through under the rules: the one validator, for every format. A replay's games and
   turns have the same indices as the record's games and actions. */
#pragma once

#include "record/finding.h"
#include "record/record.h"

typedef enum
{
  TURN_LEGAL,
  TURN_ILLEGAL, /* BEFORE is known, but the rules forbid the action */
  TURN_LOST,    /* an earlier fault leaves the position unknown */
  TURN_IGNORED, /* changes nothing: a phantom last move, or a take that confirms a beaver */
} TurnStatus;

/* What one action came to. Only a legal turn can be judged. */
typedef struct
{
  TurnStatus status;
  /* The action's, but ACTION_ROLL for a last play that was given up, empty or half made. */
  ActionKind kind;
  int side;
  int move;     /* the row of a text match, from 1 */
  bool opening; /* the roll that starts a game */
  /* With the action's dice. The answer to a double or resignation has the offering side on turn.
     At a raccoon no double is on offer, and the cube is that of the beaver. */
  Position before;
  Play play; /* of a legal ACTION_PLAY */
  /* ACTION_PLAY and ACTION_SETUP: the board that the game goes on from, if HAS_AFTER. A play's is
     as board_after gives it, and a set-up's is seen by the side then on roll. */
  Board after;
  bool has_after;
} Turn;

typedef enum
{
  ENDING_NONE, /* unfinished */
  ENDING_BORNE_OFF,
  ENDING_PASSED,
  ENDING_RESIGNED,
  ENDING_UNKNOWN, /* the winner is known, but a fault hides how he won */
} Ending;

typedef struct
{
  GArray *turns; /* of Turn */
  Stakes stakes; /* as the game starts */
  /* After the last action, with the score as the game started. In a game that has not begun, the
     state is GAME_PLAYING and the turn is side 0's. */
  Position last;
  Ending ending;
  int winner; /* or NO_SIDE */
  int points;
  bool match_resigned; /* after the game's own end, for more points than that was worth */
  int plays;           /* turns on which a checker moved */
} ReplayedGame;

typedef struct
{
  GArray *games;    /* of ReplayedGame */
  GArray *findings; /* of Finding, in file order */
  int errors;
  int warnings;
  int score[2];     /* at the end, not capped at the match length */
  int match_winner; /* or NO_SIDE */
  Stakes next;      /* for a game after the last */
} Replay;

/* Never fails, and keeps no pointer into RECORD. Takes microseconds a game, so a record that
   changes can simply be replayed again. */
Replay *replay_new (const Record *record);
void replay_free (Replay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Replay, replay_free)

/* The points that a copy of RECORD states for GAME, so that it is judged as RECORD is. */
int replay_points_to_write (const Replay *replay, const Record *record, guint game);

static inline const ReplayedGame *
replay_game (const Replay *replay, guint game)
{
  return &g_array_index (replay->games, ReplayedGame, game);
}

static inline const Turn *
replay_turn (const Replay *replay, guint game, guint action)
{
  return &g_array_index (replay_game (replay, game)->turns, Turn, action);
}

static inline const Finding *
replay_finding (const Replay *replay, guint index)
{
  return &g_array_index (replay->findings, Finding, index);
}
