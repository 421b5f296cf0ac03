/* A replay in progress: what the parts of the validator share. */
#pragma once

#include "record/replay.h"
#include "rules/stakes.h"

/* How far the board can be trusted. One mistake gives one finding, so what may follow from an
   earlier fault is not reported. */
typedef enum
{
  BOARD_SOUND,
  BOARD_AS_WRITTEN,   /* after the illegal play at FAULT */
  BOARD_MISSING_TURN, /* after the action out of turn at FAULT */
  BOARD_LOST,
  BOARD_AND_CUBE_LOST, /* after a cell that may have held anything */
} BoardTrust;

typedef struct
{
  guint index;
  const Game *game;
  ReplayedGame *replayed;
  Position now;
  bool turn_known; /* not before the opening roll, nor after some set-ups */
  bool set_up;
  bool score_doubtful;
  bool cube_doubtful;
  bool end_reported;
  bool skipped_turn_reported;
  bool crawford_reported;
  BoardTrust trust;
  guint fault;
  bool fault_is_plain; /* it is wrong whatever the board */
  int odd_row;         /* the first whose number does not follow from the one above, or 0 */
  guint out_of_turn;   /* the last action that was, or 0 */
  int false_dancer;    /* the side whose last play was wrongly empty, or NO_SIDE */
  int beaverer;        /* who has just beavered, or NO_SIDE */
  int resigner;        /* whose offer stands, or NO_SIDE */
  int resignation;
} GameWalk;

typedef struct
{
  const Record *record;
  Replay *replay;
  bool supposes_jacoby; /* where the record does not say */
  bool has_beaver;
  int searches_left; /* for the cause of a second fault; they are slow */
  bool automatic_doubles_seen;
  bool match_end_reported;
  bool last_result_doubtful;
  GameWalk in; /* the current game */
} Walk;

static inline const Action *
walk_action (const Walk *walk, guint index)
{
  return game_action (walk->in.game, index);
}

static inline Turn *
walk_turn (const Walk *walk, guint index)
{
  return &g_array_index (walk->in.replayed->turns, Turn, index);
}

/* The player's name, or which player he is if he has none. */
const char *walk_name (const Walk *walk, int side);

/* A finding about the action at INDEX. An error makes its turn illegal. */
void walk_report (Walk *walk, guint index, Severity severity, const char *rule, const char *format,
                  ...) G_GNUC_PRINTF (5, 6);
/* A finding about the game's score or result. */
void walk_report_at (Walk *walk, Source source, int side, Severity severity, const char *rule,
                     const char *format, ...) G_GNUC_PRINTF (6, 7);

/* From now on, an illegal play may only show that a turn before INDEX is missing. */
void walk_suspect_missing_turn (Walk *walk, guint index);
/* Puts SIDE on roll. */
void walk_face (Walk *walk, int side);
/* Gives the turn to the side that acts at INDEX, and reports it if the turn was not his. */
void walk_claim_turn (Walk *walk, guint index);

/* Each takes the action at INDEX. */
void walk_play (Walk *walk, guint index);
void walk_double (Walk *walk, guint index);
void walk_answer (Walk *walk, guint index);
void walk_resignation (Walk *walk, guint index);
void walk_setup (Walk *walk, guint index);
void walk_unreadable (Walk *walk, guint index);
void walk_after_end (Walk *walk, guint index);
/* Whether the game was over before the action at INDEX. */
bool walk_has_ended (const Walk *walk, guint index);
/* The position now, with the side that offers to resign, if any, on turn. */
Position walk_position (const Walk *walk);
/* Reports a double that the action at INDEX leaves unanswered, and takes it. */
void walk_close_double (Walk *walk, guint index);

/* Gives STAKES the rules of the game with that index, or the record's if there is no such game. */
void walk_take_rules (const Walk *walk, guint game, Stakes *stakes);
/* Settles the game's stakes from those that the last one left and its own score. */
void walk_start_score (Walk *walk);
/* Settles who won and how much, and leaves the stakes for the next game. */
void walk_settle_result (Walk *walk);

/* Whether a fault with the cube or the result could be the consequence of an earlier one. */
static inline bool
walk_cube_unknown (const Walk *walk)
{
  return walk->in.cube_doubtful || walk->in.trust == BOARD_AND_CUBE_LOST;
}
