/* `set`. */
#include "shell/commands/table.h"
#include "shell/settings/setting.h"

static gboolean
set_threads (Shell *shell, Call *call, GError **error)
{
  if (!setting_store (call, error))
    return FALSE;
  shell_reset_analyser (shell);
  setting_confirm (shell, call);
  return TRUE;
}

static gboolean
set_variation (Shell *shell, Call *call, GError **error)
{
  Call ahead = *call;
  const char *word = call_word (&ahead);

  if (word && g_ascii_isdigit (*word))
    return error_set (error, TABLA_ERROR_UNSUPPORTED, "tabla does not play hypergammon.");
  if (!setting_store (call, error))
    return FALSE;
  console_say (shell, "New matches and sessions will be %s.",
               shell->settings.variation == VARIATION_STANDARD ? "standard backgammon"
                                                               : "nackgammon");
  return TRUE;
}

static const Command AUTOMATIC[] = {
  { SETTING ("bearoff", "In a race, bear off a checker with each die where that can be done"),
    SWITCH (Settings, automatic.bearoff) },
  { COMMAND ("crawford", "Play matches with the Crawford rule", cmd_set_automatic_crawford),
    SWITCH (Settings, automatic.crawford) },
  { SETTING ("doubles", "For money, how often a tied opening roll may turn the cube"),
    INT (Settings, automatic.doubles, 0, 12) },
  { SETTING ("game", "Start the next game when one ends"), SWITCH (Settings, automatic.game) },
  { SETTING ("move", "Make forced plays"), SWITCH (Settings, automatic.move) },
  { SETTING ("roll", "Roll when there can be no double"), SWITCH (Settings, automatic.roll) },
  { SETTING ("resign", "Let tabla resign a race that it has lost"),
    SWITCH (Settings, automatic.resign), OURS },
  { 0 },
};

#define ALWAYS_KEPT "an unsaved match is kept after each change"

static const Command AUTOSAVE[] = {
  { SETTING ("rollout", "Save during rollouts"), FIXED ("off") },
  { SETTING ("analysis", "Save during an analysis"), FIXED ("off") },
  { IGNORED ("confirm", ALWAYS_KEPT) },
  { IGNORED ("time", ALWAYS_KEPT) },
  { SETTING ("match", "At a terminal, keep an unsaved match for `recover'"),
    SWITCH (Settings, keep_unsaved), OURS },
  { 0 },
};

static const Command CHEAT[] = {
  { SETTING ("enable", "Choose rolls in a player's favour"), FIXED ("off") },
  { IGNORED ("player", "the dice are always fair") },
  { 0 },
};

static const char *const ANSWERS[] = { "yes", "no", "ask", NULL };

static const Command CONFIRM[] = {
  { SETTING ("default", "The answer to every question"),
    CHOICE (Settings, default_answer, ANSWERS) },
  { SETTING ("new", "Ask before a game or an unsaved match is discarded"),
    SWITCH (Settings, confirm_new) },
  { SETTING ("save", "Ask before a file is replaced"), SWITCH (Settings, confirm_save) },
  { 0 },
};

static const Command INVERT[] = {
  { SETTING ("matchequitytable", "Turn the match equity table round"), FIXED ("off") },
  { SETTING ("met", "Turn the match equity table round"), FIXED ("off"), ALIAS },
  { 0 },
};

static const char *const SKILLS[] = { "doubtful", "bad", "verybad", NULL };

static const Command TUTOR[] = {
  { SETTING ("mode", "Warn before a mistake"), SWITCH (Tutor, on) },
  { SETTING ("cube", "Warn of cube mistakes"), SWITCH (Tutor, cube) },
  { SETTING ("chequer", "Warn of checker mistakes"), SWITCH (Tutor, plays) },
  { SETTING ("skill", "The least mistake to warn of"), CHOICE (Tutor, skill, SKILLS) },
  { SETTING ("explain", "Show the better choice and its reasons unasked"), SWITCH (Tutor, explain),
    OURS },
  { 0 },
};

static const char *const VARIATIONS[] = { "nackgammon", "standard", NULL };

#define SET_MET(word)                                                                              \
  COMMAND (word, "Use one of GNU Backgammon's XML match equity tables", cmd_set_met),              \
      TEXT (Settings, met_path, PATH_BYTES), .arguments = "FILE|" BUILT_IN_MET,                    \
                                             TAKES_FILE (BUILT_IN_MET)

const Command SET_COMMANDS[] = {
  { BRANCH ("analysis", "How `analyse' judges", SET_ANALYSIS_COMMANDS), IN (Settings, analysis) },
  { IGNORED ("annotation", FOR_WINDOW) },
  { IGNORED ("appearance", FOR_WINDOW) },
  { BRANCH ("automatic", "What happens without a command", AUTOMATIC) },
  { COMMAND ("beavers", "How many immediate redoubles money play allows", cmd_set_beavers),
    INT (Settings, beavers, 0, 12) },
  { COMMAND ("board", "Place the checkers, as the side on roll sees them", cmd_set_board),
    TAKES ("ID | start | simple 26-NUMBERS | =N", "4HPwATDgc/ABMA") },
  { IGNORED ("browser", FOR_WINDOW) },
  { IGNORED ("cache", "the cache has a fixed size, and no result depends on it") },
  { IGNORED ("calibration", "times are measured as the work goes") },
  { BRANCH ("cheat", "Unfair dice", CHEAT) },
  { SETTING ("clockwise", "Draw the home boards on the left"), SWITCH (Settings, clockwise) },
  { IGNORED ("colours", FOR_WINDOW) },
  { IGNORED ("commandwindow", FOR_WINDOW) },
  { BRANCH ("confirm", "Which questions are asked on a terminal", CONFIRM) },
  { COMMAND ("crawford", "Whether this is the Crawford game", cmd_set_crawford),
    TAKES ("on|off", "on") },
  { BRANCH ("cube", "The cube", SET_CUBE_COMMANDS) },
  { REFUSED ("cubeefficiency", "its cube model has no such figures") },
  { IGNORED ("delay", FOR_WINDOW) },
  { COMMAND ("dice", "Give the side on turn a roll", cmd_set_dice), TAKES ("DICE", "3 1") },
  { SETTING ("display", "Show the computer's turns"), SWITCH (Settings, display) },
  { IGNORED ("dockpanels", FOR_WINDOW) },
  { BRANCH ("evaluation", "How `hint', `eval' and the tutor judge", SET_EVALUATION_COMMANDS) },
  { BRANCH ("export", "What the text export holds", SET_EXPORT_COMMANDS), IN (Settings, export) },
  { IGNORED ("fullscreen", FOR_WINDOW) },
  { IGNORED ("gamelist", FOR_WINDOW) },
  { IGNORED ("geometry", FOR_WINDOW) },
  { SETTING ("gotofirstgame", "Open a match at its start, not its end"),
    SWITCH (Settings, start_at_first_game) },
  { IGNORED ("gui", FOR_WINDOW) },
  { IGNORED ("import", WORKING_FOLDER) },
  { IGNORED ("sgf", WORKING_FOLDER) },
  { BRANCH ("invert", "Unequal match equity tables", INVERT) },
  { COMMAND ("jacoby", "For money, count gammons only once the cube is turned", cmd_set_jacoby),
    SWITCH (Settings, jacoby) },
  { COMMAND ("defaultnames", "The players of a new match", cmd_set_default_names),
    TAKES ("NAME NAME", "tabla \"Ann Lee\"") },
  { IGNORED ("aliases", "the players stay on the sides that the file gives them") },
  { IGNORED ("lang", "tabla speaks English") },
  { SET_MET ("matchequitytable") },
  { COMMAND ("matchid", "Set the turn, dice, cube and score from a Match ID", cmd_set_matchid),
    TAKES ("ID", "cAngACAACAAE") },
  { COMMAND ("gnubgid", "Set up any ID; pasting one at the prompt does the same", cmd_set_gnubgid),
    TAKES ("ID", "4HPwATDgc/ABMA:cAngACAACAAE") },
  { COMMAND ("xgid", "Set up an eXtreme Gammon ID", cmd_set_xgid),
    TAKES ("XGID", "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10") },
  { BRANCH ("matchinfo", "What is known of the match", SET_MATCH_INFO_COMMANDS) },
  { SETTING ("matchlength", "The length of a `new match'"),
    INT (Settings, match_length, 1, MAX_MATCH_LENGTH), .example = "5" },
  { IGNORED ("message", FOR_WINDOW) },
  { SET_MET ("met"), ALIAS },
  { BRANCH ("output", "How figures and boards are shown", SET_OUTPUT_COMMANDS) },
  { IGNORED ("panels", FOR_WINDOW) },
  { IGNORED ("panelwidth", FOR_WINDOW) },
  { BRANCH ("player", "Who plays a side, and how well", SET_PLAYER_COMMANDS),
    IN (Settings, players), .stride = sizeof (PlayerSettings) },
  { COMMAND ("postcrawford", "Whether the Crawford game is past", cmd_set_postcrawford),
    TAKES ("on|off", "on") },
  { IGNORED ("priority", "`nice' sets a program's priority") },
  { SETTING ("prompt", "The prompt: \\p is the player, \\s the score and \\c the cube"),
    TEXT (Settings, prompt, NAME_BYTES), TAKES ("TEXT", "\"\\s \\p> \"") },
  { SETTING ("ratingoffset", "The FIBS rating of faultless play"), FIXED ("2050") },
  { SETTING ("record", "Keep a session's earlier games"), SWITCH (Settings, record_games) },
  { BRANCH ("rng", "Where the dice come from", SET_RNG_COMMANDS) },
  { BRANCH ("rollout", "How `rollout' plays", SET_ROLLOUT_COMMANDS), IN (Settings, rollout) },
  { COMMAND ("score",
             "Set player 0's and player 1's points; -N is N away, and N* the Crawford game",
             cmd_set_score),
    TAKES ("POINTS POINTS [LENGTH] | 2a-4a [LENGTH]", "2 4 7") },
  { COMMAND ("seed", "Make the dice repeatable", cmd_set_seed), TAKES ("[N]", "7") },
  { IGNORED ("sound", "tabla makes no sound") },
  { IGNORED ("styledgamelist", FOR_WINDOW) },
  { IGNORED ("theorywindow", FOR_WINDOW) },
  { COMMAND ("threads", "How many threads work; 0 is one for each core", set_threads),
    INT (Settings, threads, 0, MAX_THREADS) },
  { IGNORED ("toolbar", FOR_WINDOW) },
  { COMMAND ("turn", "Put a player on roll", cmd_set_turn), TAKES ("PLAYER", "1"),
    .operand = OPERAND_PLAYER },
  { BRANCH ("tutor", "Warnings before your mistakes", TUTOR), IN (Settings, tutor) },
  { COMMAND ("variation", "The starting position of new matches", set_variation),
    CHOICE (Settings, variation, VARIATIONS) },
  { IGNORED ("vsync3d", FOR_WINDOW) },
  { IGNORED ("warning", FOR_WINDOW) },
  { BRANCH ("autosave", "Saving unasked", AUTOSAVE) },
  { COMMAND ("position", "Set up a position, or this one with other details", cmd_set_position),
    TAKES ("[start | ID] " POSITION_DETAILS, "start 2a-4a 62 after 31: 8/5 6/5"), OURS },
  { 0 },
};
