/* Makes records of a server's log: a line for each event, in the order of play. */
#pragma once

#include "formats/format.h"
#include "formats/mat/scan.h"

typedef struct
{
  const Format *format;
  MatLines lines;
  const char *line; /* the current one */
  GPtrArray *records;
  Record *record; /* the last of RECORDS */
  Game *game;     /* RECORD's last, or NULL */
  int cube;
  int ascending; /* the side whose numbers rise in this game; NO_SIDE until a play tells */
  guint games;   /* in the file */
  guint actions;
} Logbook;

/* Reads the current line. STATE is what was given to logbook_read. */
typedef gboolean LogbookReader (Logbook *book, void *state, GError **error);

/* Gives each line of TEXT to READER, which starts with an empty record. Records without a game are
   left out, and it is an error if none remains. */
GPtrArray *logbook_read (const Format *format, const char *text, gsize length,
                         LogbookReader *reader, void *state, GError **error);
/* Whether a line early in TEXT passes FIRST, and a later one passes SECOND, unless that is NULL. */
bool logbook_has_lines (const char *text, gsize length, bool (*first) (const char *line),
                        bool (*second) (const char *line));

/* Goes on in a new record, unless this one has no game yet. */
void logbook_start_match (Logbook *book);
/* A NUMBER of 0 is the next. */
Game *logbook_start_game (Logbook *book, int number);
/* Whether a game has begun and has no result. */
bool logbook_in_game (const Logbook *book);
/* The game's last action; NULL if there is none. */
Action *logbook_last (const Logbook *book);
/* The side with that name, or NO_SIDE. */
int logbook_side_named (const Logbook *book, const char *name);
/* From START up to END, without outer blanks. */
void logbook_set_player (Logbook *book, int side, const char *start, const char *end);
/* If TEXT holds one. */
void logbook_set_date (Logbook *book, const char *text);
/* FALSE, for a game that is neither backgammon nor Nackgammon. */
gboolean logbook_refuse_variant (GError **error);

/* The events start a game if none has begun. */

/* Equal dice that open a game were a tie, and the next roll replaces them. */
void logbook_roll (Logbook *book, int side, Dice dice);
/* Plays the roll that SIDE has just made. TEXT counts points from SIDE's own home. */
void logbook_play (Logbook *book, int side, const char *text);
/* Likewise, but both sides count from one end of the board, and the game's first play tells which.
 */
void logbook_play_on_board (Logbook *book, int side, const char *text);
/* A cube action or a resignation. A take or pass that follows a resignation is the answer to that.
 */
Action *logbook_act (Logbook *book, ActionKind kind, int side);
void logbook_automatic_double (Logbook *book);
/* POINTS is 0 if the log does not say. */
void logbook_win (Logbook *book, int side, int points);
/* Notes that the line is not understood. With NO_SIDE it is taken to hide no action. */
void logbook_unreadable (Logbook *book, int side);

/* After any blanks, two dice, perhaps parted by a blank or a hyphen. Like those of mat/scan.h. */
const char *scan_dice (const char *text, Dice *dice);
/* After any blanks, the character MARK. */
const char *scan_mark (const char *text, char mark);
/* After any blanks, "3-1". */
const char *scan_score (const char *text, int score[2]);
