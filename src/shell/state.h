/* What the shell holds between commands. */
#pragma once

#include "analysis/analyser.h"
#include "external/player.h"
#include "record/match.h"
#include "shell/play/dice.h"
#include "shell/settings/settings.h"

/* See shell/hint.h. */
typedef struct
{
  Position position;
  Advice *advice; /* or NULL */
  bool rolled_out;
  RolloutSettings rollout;
} Hint;

/* What `cmark` has marked. */
typedef struct
{
  guint game;
  Position position;
  Play play; /* without steps for the cube */
} RolloutMark;

/* See shell/edit/typed.h. */
typedef struct
{
  Position position;
  Action action; /* it owns nothing, and has no dice if there is none */
} RefusedPlay;

/* A forced play that was made for a transcriber, who may type it all the same. */
typedef struct
{
  Position before;
  Position after;
} ForcedPlay;

typedef struct UndoList UndoList;
typedef struct Journal Journal;
typedef struct Shell Shell;

struct Shell
{
  Settings settings;
  Match match;
  DiceSource dice;
  Hint hint;
  ExternalPlayer *externals[2];
  int session_games;     /* after which a money session stops, or 0 */
  bool wants_dice;       /* the last command asked for a roll by hand */
  bool asked_to_roll;    /* and that command was `roll` */
  GArray *rollout_marks; /* of RolloutMark */

  RefusedPlay refused;
  ForcedPlay forced;
  UndoList *undo;
  Journal *journal; /* or NULL */
  bool journal_failed;

  char *source;       /* the file that the match came from, or NULL */
  bool analysed_here; /* and not by the program that wrote that file */
  char *folder;       /* of the settings, the history and the database */
  char *data_folder;  /* where match equity tables are also looked for, or NULL */
  bool terminal;      /* somebody is there to answer questions */
  bool few_boards;    /* a person gets one board for each of his decisions */
  bool board_due;     /* and that one has yet to be shown */
  bool colour;
  bool strict;
  bool silent;          /* nothing but errors is printed, while the shell works for itself */
  bool output_off;      /* the same, because the user has asked for it */
  int open_files;       /* command files being run, one inside another */
  int open_scripts;     /* likewise, Python scripts */
  bool files_abandoned; /* the open files were too deep, and run no further */
  bool leaving;         /* after `quit`, or a failed command under --strict */
  bool match_given_up;  /* by the person who leaves, and not by a script */
  int status;           /* to exit with */
  char *failure;        /* why a command last failed, or NULL */

  char *network_path; /* or NULL for the built-in network */
  Analyser *analyser; /* reached through shell_analyser */
};

/* FOLDER is NULL for the user's own. */
Shell *shell_new (const char *folder);
void shell_free (Shell *shell);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shell, shell_free)

/* A copy of PATH, which may be NULL, that still holds after a script changes the working folder. */
char *shell_anchor_path (const char *path);
gboolean shell_make_folder (const Shell *shell, GError **error);

/* The position on the board. Its state is GAME_NONE before the first game. */
const Position *shell_position (const Shell *shell);
const Record *shell_record (const Shell *shell);
const char *shell_player_name (const Shell *shell, int side);
/* Of the variation that is set. */
Board shell_starting_board (const Shell *shell);
bool shell_is_human (const Shell *shell, int side);
/* Whether anybody has played or doubled, wherever the cursor is. */
bool shell_has_play (const Shell *shell);
/* A double or a beaver waits for its answer. */
bool shell_cube_is_on_offer (const Shell *shell);
/* Takes over EXTERNAL, which is NULL for the other kinds. */
void shell_set_player (Shell *shell, int side, PlayerKind kind, ExternalPlayer *external);
/* Starts again without a game. With KEEP_NAMES false, the players get their default names. */
void shell_reset_match (Shell *shell, const Stakes *stakes, bool keep_names);

/* Made on first use, as the settings say. It stops at Ctrl-C. */
Analyser *shell_analyser (Shell *shell, GError **error);
/* Empties its cache, and gives it the threads that the settings now ask for. */
void shell_reset_analyser (Shell *shell);
/* PATH may be BUILT_IN_MET. On failure the old table stays. */
gboolean shell_use_met (Shell *shell, const char *path, GError **error);
/* What `hint` and `eval` use. */
const SearchOptions *shell_hint_options (const Shell *shell);
gboolean shell_hint_search (const Shell *shell, SearchPair *search, GError **error);

/* How POSITION's figures are shown. Fails if the engine cannot be loaded. */
gboolean shell_view (Shell *shell, const Position *position, GnubgView *view, GError **error);
/* What the match's stored analysis amounts to. The caller frees it, before the match changes. */
Review *shell_review (Shell *shell, GError **error);

void shell_forget_hint (Shell *shell);
