/* What the shell holds between commands. */
#pragma once

#include "analysis/advice.h"
#include "analysis/review.h"
#include "external/player.h"
#include "shell/dice.h"
#include "shell/match.h"
#include "shell/settings/settings.h"

/* See shell/hint.h. */
typedef struct
{
  Position position;
  Advice *advice; /* or NULL */
  bool rolled_out;
  RolloutSettings rollout;
  GArray *marked;   /* of Play: those to roll out */
  bool cube_marked; /* likewise */
} Hint;

typedef struct Shell Shell;

struct Shell
{
  Settings settings;
  Match match;
  DiceSource dice;
  Hint hint;
  ExternalPlayer *externals[2];
  int session_games; /* after which a money session stops, or 0 */
  bool wants_dice;   /* the last command asked for a roll by hand */

  char *source;       /* the file that the match came from, or NULL */
  bool analysed_here; /* and not by the program that wrote that file */
  char *folder;       /* of the settings, the history and the database */
  char *data_folder;  /* where match equity tables are also looked for, or NULL */
  bool terminal;      /* somebody is there to answer questions */
  bool colour;
  bool strict;
  bool silent;    /* nothing but errors is printed */
  int open_files; /* command files being run, one inside another */
  bool leaving;
  int status; /* to exit with */

  /* Reached through functions. */
  Engine *engine;
  Searcher *searcher;
};

/* FOLDER is NULL for the user's own. */
Shell *shell_new (const char *folder);
void shell_free (Shell *shell);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shell, shell_free)

gboolean shell_make_folder (const Shell *shell, GError **error);

/* The position on the board. Its state is GAME_NONE before the first game. */
const Position *shell_position (const Shell *shell);
const Record *shell_record (const Shell *shell);
const char *shell_player_name (const Shell *shell, int side);
/* Starts again without a game. With KEEP_NAMES false, the players get their default names. */
void shell_reset_match (Shell *shell, const Stakes *stakes, bool keep_names);

const Engine *shell_engine (Shell *shell, GError **error);
/* Made on first use, and again after the threads or the match equity table change. */
Searcher *shell_searcher (Shell *shell, GError **error);
/* The same, but fails unless POSITION can be searched. */
Searcher *shell_searcher_for (Shell *shell, const Position *position, GError **error);
/* Drops the searcher, and its cache with it. */
void shell_forget_searcher (Shell *shell);
/* PATH may be BUILT_IN_MET. On failure the old table stays. */
gboolean shell_use_met (Shell *shell, const char *path, GError **error);
/* What `hint` and `eval` use for checker plays, and for cube decisions. */
const Judgement *shell_hint_judgement (const Shell *shell);
SearchSettings shell_play_search (const Shell *shell);
SearchSettings shell_cube_search (const Shell *shell);

/* How POSITION's figures are shown. Fails if the engine cannot be loaded. */
gboolean shell_view (Shell *shell, const Position *position, GnubgView *view, GError **error);
/* What the match's stored analysis amounts to. The caller frees it, before the match changes. */
Review *shell_review (Shell *shell, GError **error);

void shell_forget_hint (Shell *shell);

/* After `quit`, or a failed command under --strict. */
bool shell_is_leaving (const Shell *shell);
