/* A match or money session as plain data: what its file says, right or wrong. Readers fill it, the
   shell extends it as a game is played, and record/replay.h says what it amounts to. All text is
   UTF-8, and may hold control characters. */
#pragma once

#include "record/action.h"
#include "rules/position.h"

typedef enum
{
  UNSTATED,
  STATED_ON,
  STATED_OFF,
} Stated;

typedef struct
{
  int match_length; /* 0 for money */
  bool length_unstated;
  bool length_absurd; /* and so taken for money */
  Stated crawford;
  Stated jacoby;
  Stated beavers;
  int cube_limit; /* 0 for none */
  bool no_cube;
  bool nackgammon;
} RecordRules;

/* How the file says that a game ended. */
typedef struct
{
  int winner; /* NO_SIDE if it does not say */
  int points; /* 0 if it does not say */
  bool resigned;
  bool settled; /* the players agreed on the points, which need not fit the cube */
  bool ends_match;
  bool winner_unsure; /* the text has lost the columns that tell */
  Source source;
} StatedResult;

typedef struct
{
  int number; /* as written */
  int score[2];
  bool has_score; /* if not, the game starts at the score that the last one left */
  Stated crawford_game;
  /* Where they differ from the record's. Only crawford, jacoby, beavers and no_cube count. */
  bool has_rules;
  RecordRules rules;
  int automatic_doubles;
  GArray *actions; /* of Action */
  StatedResult result;
  Source source; /* of the score */
  char *comment;
} Game;

/* Keys are those of text matches: Event, Round, Site, EventDate (2023.11.26), EventTime,
   Transcriber, Annotator, Match ID and so on. Rules are not kept as tags. */
typedef struct
{
  char *key;
  char *value;
} Tag;

typedef enum
{
  REMARK_OTHER,
  REMARK_LENGTH,
  REMARK_DATE,
} RemarkTopic;

/* What the user should know of how a file was read. It is no fault of the record. */
typedef struct
{
  RemarkTopic topic;
  char *text; /* like an error's message; it may quote the file */
} Remark;

typedef struct
{
  const char *format; /* static: "mat", "gam", "sgf", "xg"...; NULL if never in a file */
  char *players[2];   /* left and right; never NULL, but perhaps empty */
  char *ratings[2];   /* as written, or NULL */
  RecordRules rules;
  GArray *tags;     /* of Tag */
  GPtrArray *games; /* of Game */
  char *comment;
  int variations_left_out; /* games of which only the main line was read */
  bool may_be_cut;         /* the text stops in the middle of this record's last line */
  GArray *remarks;         /* of Remark; no format keeps them */
  GBytes *text;            /* the decoded file that sources point into, or NULL */
} Record;

Record *record_new (const char *format);
/* One game, set up at POSITION, with its roll, double or offer to resign. */
Record *record_new_at (const char *format, const Position *position);
Record *record_copy (const Record *record);
/* With at most COUNT games, from the one with index FIRST. */
Record *record_copy_games (const Record *record, guint first, guint count);
void record_free (Record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Record, record_free)

void record_set_player (Record *record, int side, const char *name);
/* The player's name, or "the left player" or "the right player" if it is empty. */
const char *record_player_label (const Record *record, int side);
/* Keys are compared without regard to case. Gives NULL if there is no such tag. */
const char *record_tag (const Record *record, const char *key);
/* A VALUE of NULL removes the tag. */
void record_set_tag (Record *record, const char *key, const char *value);

void record_add_remark (Record *record, RemarkTopic topic, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void record_drop_remarks (Record *record, RemarkTopic topic);
bool record_has_analysis (const Record *record);

/* A copy of the text at SOURCE; empty if the record has none. */
char *record_quote (const Record *record, Source source);

/* Appends a game with the next number, and no score, action or result. */
Game *record_add_game (Record *record);
/* Keeps the first COUNT games. */
void record_truncate (Record *record, guint count);
/* Left becomes right. */
void record_swap_sides (Record *record);

/* Takes over what ACTION owns. The pointer is good until the game's actions next change. */
Action *game_add (Game *game, Action action);
/* Appends the actions that lead to POSITION, from whatever came before. The score is the game's. */
void game_set_up (Game *game, const Position *position);
bool game_has (const Game *game, ActionKind kind);
/* Keeps the first COUNT actions, and forgets the result. */
void game_truncate (Game *game, guint count);

static inline Game *
record_game (const Record *record, guint index)
{
  return g_ptr_array_index (record->games, index);
}

static inline const RecordRules *
record_game_rules (const Record *record, const Game *game)
{
  return game->has_rules ? &game->rules : &record->rules;
}

static inline const char *
record_remark (const Record *record, guint index)
{
  return g_array_index (record->remarks, Remark, index).text;
}

static inline Action *
game_action (const Game *game, guint index)
{
  return &g_array_index (game->actions, Action, index);
}
