/* The handlers and branches that the tables name, by the file that has them. */
#pragma once

#include "formats/format.h"
#include "shell/arguments.h"

/* play.c */
Handler cmd_new_game, cmd_new_match, cmd_new_session, cmd_new_transcript, cmd_end_game, cmd_play,
    cmd_roll, cmd_move;
/* offer.c */
Handler cmd_double, cmd_take, cmd_drop, cmd_redouble, cmd_resign, cmd_agree, cmd_decline,
    cmd_accept, cmd_reject;
/* position.c */
Handler cmd_set_board, cmd_set_gnubgid, cmd_set_matchid, cmd_set_xgid, cmd_set_dice, cmd_set_turn,
    cmd_clear_turn, cmd_swap_players;
/* naming.c */
#define POSITION_DETAILS "[2a-4a [crawford]] [DICE] [after TURNS]"
/* With a variant, cmd_set_position starts from the opening position. */
Handler cmd_shift, cmd_set_position;
/* What an ID is read into. */
Position position_to_update (const Shell *shell);
/* Starts a match of its own at POSITION. */
gboolean start_match_at (Shell *shell, Position position, GError **error);
extern const Command SET_CUBE_COMMANDS[];
/* stakes.c */
Handler cmd_set_score, cmd_set_crawford, cmd_set_postcrawford, cmd_set_jacoby, cmd_set_beavers,
    cmd_set_cube_use, cmd_set_automatic_crawford, cmd_set_met;
/* player.c */
Handler cmd_set_default_names, cmd_show_player, cmd_external;
/* Two players' names, each one word or quoted. */
gboolean call_names (Call *call, const char *names[2], GError **error);
extern const Command SET_PLAYER_COMMANDS[];
/* dice.c */
Handler cmd_set_seed, cmd_show_seed, cmd_show_rng, cmd_dice_rolls;
extern const Command SET_RNG_COMMANDS[];

/* hint.c */
Handler cmd_hint, cmd_eval, cmd_eq2mwc, cmd_mwc2eq, cmd_show_market_window, cmd_show_gammon_values,
    cmd_show_met, cmd_clear_hint, cmd_clear_cache;
/* rollout.c */
Handler cmd_rollout;
extern const Command CMARK_COMMANDS[], ANALYSE_ROLLOUT_COMMANDS[];
/* analyse.c */
extern const Command ANALYSE_COMMANDS[], SHOW_STATISTICS_COMMANDS[];
/* rules.c */
Handler cmd_moves, cmd_verify, cmd_check;
/* Prints the findings of the match: IN_FULL, or a line for each error. */
gboolean shell_check_match (Shell *shell, bool in_full, GError **error);
/* show.c */
Handler cmd_show_board, cmd_show_ids, cmd_show_pip_count, cmd_show_fact, cmd_show_settings,
    cmd_show_engine;
/* race.c */
Handler cmd_show_race;

/* load.c */
gboolean load_match (Shell *shell, const char *path, GError **error);
extern const Command LOAD_COMMANDS[];
Handler cmd_import;
/* save.c */
extern const Command SAVE_COMMANDS[];
/* Their variant is an Extent. */
Handler cmd_export_record, cmd_export_text, cmd_export_html, cmd_export_svg;
/* table_formats.c */
extern Command IMPORT_COMMANDS[];
extern const Command EXPORT_COMMANDS[];
/* Completes those two from the table of formats. For command_root, which calls it once. */
void command_add_formats (void);
/* relational.c */
extern const Command RELATIONAL_COMMANDS[];
/* browse.c */
Handler cmd_next, cmd_previous, cmd_goto;
/* One line for the action at INDEX of the cursor's game, which has a side. */
void browse_say_turn (Shell *shell, guint index);
extern const Command FIRST_COMMANDS[];
extern const char *const BROWSE_STEPS[];
/* list.c */
Handler cmd_list_match;
/* What was done, as in "31: 8/5 6/5" or "Doubles to 2". */
char *turn_description (const Turn *turn, const Action *action);
extern const Command LIST_COMMANDS[];
/* annotate.c */
Handler cmd_show_match_info;
extern const Command ANNOTATE_COMMANDS[], SET_MATCH_INFO_COMMANDS[];

/* help.c */
#define VERSION_LINE "tabla " PACKAGE_VERSION " (compatible with GNU Backgammon 1.07)"
Handler cmd_help, cmd_show_commands, cmd_show_version, cmd_show_licence, cmd_quit;
/* ../prompt.c */
Handler cmd_history;
/* ../edit/ */
Handler cmd_replace, cmd_insert, cmd_delete, cmd_illegal, cmd_repair, cmd_undo, cmd_redo,
    cmd_recover;

/* table_search.c */
extern const Command SET_ANALYSIS_COMMANDS[], SET_EVALUATION_COMMANDS[], SET_ROLLOUT_COMMANDS[],
    SET_METHOD_COMMANDS[];
/* table_output.c */
extern const Command SET_OUTPUT_COMMANDS[], SET_EXPORT_COMMANDS[];
/* table_set.c, table_show.c */
extern const Command SET_COMMANDS[], SHOW_COMMANDS[];

/* The variants of cmd_show_race. */
enum
{
  COUNT_KEITH,
  COUNT_THORP,
  COUNT_ISIGHT,
  COUNT_8_9_12,
  COUNT_KLEINMAN,
};

/* The variants of cmd_show_fact. */
enum
{
  FACT_SCORE,
  FACT_DICE,
  FACT_CUBE,
  FACT_TURN,
  FACT_CRAWFORD,
  FACT_POSTCRAWFORD,
  FACT_JACOBY,
};
