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
} Transcript;

/* Reads the current line. STATE is what was given to transcript_read. */
typedef gboolean TranscriptReader (Transcript *transcript, void *state, GError **error);

/* Gives each line of TEXT to READER, which starts with an empty record. Records without a game are
   left out, and it is an error if none remains. */
GPtrArray *transcript_read (const Format *format, const char *text, gsize length,
                            TranscriptReader *reader, void *state, GError **error);
/* Whether a line early in TEXT passes FIRST, and a later one passes SECOND, unless that is NULL. */
bool transcript_has_lines (const char *text, gsize length, bool (*first) (const char *line),
                           bool (*second) (const char *line));

/* Goes on in a new record, unless this one has no game yet. */
void transcript_start_match (Transcript *transcript);
/* A NUMBER of 0 is the next. */
Game *transcript_start_game (Transcript *transcript, int number);
/* Whether a game has begun and has no result. */
bool transcript_in_game (const Transcript *transcript);
/* The game's last action; NULL if there is none. */
Action *transcript_last (const Transcript *transcript);
/* The side with that name, or NO_SIDE. */
int transcript_side_named (const Transcript *transcript, const char *name);
/* From START up to END, without outer blanks. */
void transcript_set_player (Transcript *transcript, int side, const char *start, const char *end);
/* If TEXT holds one. */
void transcript_set_date (Transcript *transcript, const char *text);
/* FALSE, for a game that is neither backgammon nor Nackgammon. */
gboolean transcript_refuse_variant (GError **error);

/* The events start a game if none has begun. */

/* Equal dice that open a game were a tie, and the next roll replaces them. */
void transcript_roll (Transcript *transcript, int side, Dice dice);
/* Plays the roll that SIDE has just made. TEXT counts points from SIDE's own home. */
void transcript_play (Transcript *transcript, int side, const char *text);
/* Likewise, but both sides count from one end of the board, and the game's first play tells which.
 */
void transcript_play_on_board (Transcript *transcript, int side, const char *text);
/* A cube action or a resignation. A take or pass that follows a resignation is the answer to that.
 */
Action *transcript_act (Transcript *transcript, ActionKind kind, int side);
void transcript_automatic_double (Transcript *transcript);
/* POINTS is 0 if the log does not say. */
void transcript_win (Transcript *transcript, int side, int points);
/* Notes that the line is not understood. With NO_SIDE it is taken to hide no action. */
void transcript_unreadable (Transcript *transcript, int side);

/* After any blanks, two dice, perhaps parted by a blank or a hyphen. Like those of mat/scan.h. */
const char *scan_dice (const char *text, Dice *dice);
/* After any blanks, the character MARK. */
const char *scan_mark (const char *text, char mark);
/* After any blanks, "3-1". */
const char *scan_score (const char *text, int score[2]);
