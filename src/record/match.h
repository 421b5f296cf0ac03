/* A match that is being played or edited: a record, and a cursor in it. Acting or editing at the
   cursor discards what the record holds after it. */
#pragma once

#include "record/replay.h"

typedef struct
{
  Record *record; /* never NULL, but perhaps without a game */
  guint game;
  guint action; /* the game's actions before this index have happened */
  /* At the cursor. Once a game is over it has the new score. An offer to resign is held here, and
     enters the record only if it is accepted. */
  Position position;
  int winner; /* of a game that is over at the cursor, else NO_SIDE */
  int points;
  int beaver_answerer; /* who has been beavered and has yet to answer, or NO_SIDE */
  int declined;        /* the highest resignation refused on this turn, or 0 */
  bool resigns_out_of_turn;
  bool plays_on[2];    /* a resignation of this side was refused in this game */
  bool dice_ahead;     /* the dice are shown from the record, and count as not yet rolled */
  int forgotten_games; /* played before the record's first */
  bool unsaved;        /* something was played or annotated */
  bool analysis_unsaved;

  /* Since the last snapshot: whether anything changed, and how many games at the start did not. */
  bool changed;
  guint unchanged_games;

  Stakes opening;     /* the score and rules of the cursor's game */
  bool rules_pending; /* WANTED_RULES are for the next game that is played */
  Stakes wanted_rules;
  Replay *replay; /* reached through match_replay */
} Match;

/* A match with no game yet. NAMES may belong to the match that it replaces. */
void match_reset (Match *match, const Stakes *stakes, const char *const names[2], bool nackgammon);
/* Takes over RECORD, which has a game, and puts the cursor at its end. */
void match_load (Match *match, Record *record);
/* The record no longer counts as read from a file. */
void match_forget_file (Match *match);
void match_clear (Match *match);

/* Whoever changes the record by hand says so, which ends its replay: the cursor's game or what is
 * known of the match; */
void match_note_change (Match *match);
/* or the analysis of the games from the one with index FIRST. */
void match_note_analysis (Match *match, guint first);
/* The whole match is in a file, which holds its analysis too if WITH_ANALYSIS. */
void match_note_saved (Match *match, bool with_analysis);

/* Of the whole record. It lasts until the match next changes. */
const Replay *match_replay (Match *match);
/* NULL before the first game. */
Game *match_game (const Match *match);
/* The cursor's game as a record of its own. */
Record *match_copy_game (const Match *match);
/* The action at the cursor; NULL at the end of a game. */
Action *match_next_action (const Match *match);
/* Whether the record has plays, cube actions or games beyond the cursor. */
bool match_has_future (const Match *match);
/* Whether anybody has played or doubled in the cursor's game, before the cursor. */
bool match_game_has_begun (const Match *match);
int match_games_finished (const Match *match);
/* The side that must do something. */
int match_decider (const Match *match);

/* The position without dice that are only shown ahead. An opening roll is never that. */
Position match_position_as_played (const Match *match);

/* Moves the cursor. With ROLLED, the dice of the action there are on the board. */
void match_seek (Match *match, guint game, guint action, bool rolled);

/* Follows a finished game, or replaces an unfinished one. Nobody has rolled yet. */
void match_start_game (Match *match);
/* An automatic double, before the opening roll. */
void match_raise_stakes (Match *match);
/* Sets the checkers, turn, dice and cube of the game in progress. */
void match_place (Match *match, const Position *position);
/* Sets the length, score and rules for the game in progress, or else for the next. A record has
   one length, so another length ends the record of the other games. */
void match_set_stakes (Match *match, const Stakes *stakes);
/* Takes from RULES the Jacoby, beaver and Crawford rules and the use of the cube, for the position
   and for what is played from now on. Finished games keep their own. */
void match_set_rules (Match *match, const Stakes *rules);
/* Drops the games before the cursor's from the record. */
void match_forget_earlier_games (Match *match);
/* Adds a play or a cube action. If the rules forbid it, nothing changes and the error says why. */
gboolean match_act (Match *match, Action action, GError **error);
/* SIDE need not be on turn. RESULT is 1, 2 or 3. */
void match_offer_resignation (Match *match, int side, int result);
void match_accept_resignation (Match *match);
void match_decline_resignation (Match *match);
/* A record of the cursor's game alone, in which ACTION is the last and comes at the cursor. */
Record *match_copy_with (const Match *match, const Action *action);
void match_swap_sides (Match *match);

/* Whether the side on roll is on the bar against six closed points. */
static inline bool
board_is_closed_out (const Board *board)
{
  return board->mover.on[BAR] && (side_points_with (&board->other, 2) & POINTS_HOME) == POINTS_HOME;
}
