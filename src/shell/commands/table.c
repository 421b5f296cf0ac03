/* The top of the command table. Everywhere in it, GNU Backgammon's commands come in its order and
   tabla's own after them, because an abbreviation means the first command that fits. */
#include "shell/commands/table.h"
#include "shell/commands/study.h"

static const Command CLEAR_COMMANDS[] = {
  { COMMAND ("cache", "Empty the cache of evaluations", cmd_clear_cache) },
  { COMMAND ("hint", "Forget the last hint and rollout", cmd_clear_hint) },
  { COMMAND ("turn", "Take back the roll", cmd_clear_turn) },
  { 0 },
};

static const Command END_COMMANDS[] = {
  { COMMAND ("game", "Let tabla play out both sides, quickly", cmd_end_game) },
  { 0 },
};

static const Command NEW_COMMANDS[] = {
  { COMMAND ("game", "Start the next game, or this one again", cmd_new_game) },
  { COMMAND ("match", "Start a match", cmd_new_match), TAKES ("[LENGTH]", "5") },
  { COMMAND ("session", "Start playing for money", cmd_new_session), TAKES ("[GAMES]", "10") },
  { COMMAND ("transcript", "Start to write down a match of two people, with its dice",
             cmd_new_transcript),
    TAKES ("LENGTH NAME NAME", "7 Ann \"Bob Lee\""), OURS },
  { 0 },
};

static const Command SWAP_COMMANDS[] = {
  { COMMAND ("players", "Show the match from the other side", cmd_swap_players) },
  { 0 },
};

/* In rounds of single game, gammon and backgammon. */
static const char *const RESIGNATIONS[]
    = { "normal", "gammon", "backgammon", "1", "2", "3", "single", NULL };

#define ANALYSE(word) BRANCH (word, "Judge the plays, cube decisions and luck", ANALYSE_COMMANDS)
#define BROWSE(word, text, handler)                                                                \
  COMMAND (word, text, handler), TAKES ("[game|roll|rolled|marked] [COUNT]", "marked"),            \
      .choices = BROWSE_STEPS
#define NEXT(word) BROWSE (word, "Go on by a move, a game or to a marked error", cmd_next)
#define PREVIOUS(word) BROWSE (word, "Go back by a move, a game or to a marked error", cmd_previous)
#define HELP(word)                                                                                 \
  COMMAND (word, "Explain a command", cmd_help), TAKES ("[COMMAND]", "set board"),                 \
      .operand = OPERAND_COMMAND

static const Command TOP_COMMANDS[] = {
  { COMMAND ("accept", "Take a double, or accept a resignation", cmd_accept) },
  { COMMAND ("agree", "Accept a resignation", cmd_agree) },
  { ANALYSE ("analyse") },
  { ANALYSE ("analysis"), ALIAS },
  { ANALYSE ("analyze"), ALIAS },
  { BRANCH ("annotate", "Mark or comment on this move", ANNOTATE_COMMANDS) },
  { BRANCH ("end", "Finish the game", END_COMMANDS) },
  { COMMAND ("beaver", "Take a double and redouble at once", cmd_redouble) },
  { REFUSED ("calibrate", "`tabla bench' measures the speed") },
  { BRANCH ("clear", "Forget or take back", CLEAR_COMMANDS) },
  { BRANCH ("cmark", "Choose what to roll out", CMARK_COMMANDS) },
  { REFUSED ("copy", "there is no clipboard; `show ids' prints the position") },
  { COMMAND ("decline", "Refuse a resignation", cmd_decline) },
  { COMMAND ("dicerolls", "Print rolls of the dice", cmd_dice_rolls), TAKES ("COUNT", "3") },
  { COMMAND ("double", "Offer the cube", cmd_double) },
  { COMMAND ("drop", "Pass a double", cmd_drop) },
  { COMMAND ("eq2mwc", "Turn an equity into a match winning chance", cmd_eq2mwc),
    TAKES ("[EQUITY]", "0.25") },
  { COMMAND ("eval", "Evaluate the position before the roll, ply by ply", cmd_eval),
    TAKES ("[BOARD]", "4HPwATDgc/ABMA") },
  { COMMAND ("exit", "Leave tabla", cmd_quit) },
  { BRANCH ("export", "Write for people or other programs", EXPORT_COMMANDS) },
  { COMMAND ("external", "Play and evaluate for programs that connect", cmd_external),
    TAKES ("HOST:PORT", "localhost:4321") },
  { BRANCH ("first", "Go back to a start", FIRST_COMMANDS) },
  { HELP ("help") },
  { COMMAND ("hint", "Rank the plays, or give the cube action", cmd_hint), TAKES ("[COUNT]", "3") },
  { COMMAND ("history", "List the commands typed so far", cmd_history) },
  { REFUSED ("invert", "both sides use the same match equity table") },
  { BRANCH ("import", "Read a match or position", IMPORT_COMMANDS) },
  { BRANCH ("list", "List moves or games", LIST_COMMANDS) },
  { BRANCH ("load", "Read a saved match, or run a script", LOAD_COMMANDS) },
  { COMMAND ("move", "Make a play; the word `move' may be left out", cmd_move),
    TAKES ("[PLAY | DICE: PLAY | =N]", "8/5 6/5"), .operand = OPERAND_PLAY },
  { COMMAND ("mwc2eq", "Turn a match winning chance into an equity", cmd_mwc2eq),
    TAKES ("[CHANCE]", "0.55") },
  { NEXT ("n"), ALIAS },
  { BRANCH ("new", "Start a game, match or session", NEW_COMMANDS) },
  { NEXT ("next") },
  { PREVIOUS ("p"), ALIAS },
  { COMMAND ("pass", "Pass a double", cmd_drop) },
  { COMMAND ("play", "Let the computer take its turn", cmd_play) },
  { PREVIOUS ("previous") },
  { COMMAND ("quit", "Leave tabla", cmd_quit) },
  { COMMAND ("r", "Roll the dice", cmd_roll), ALIAS },
  { COMMAND ("redouble", "Take a double and redouble at once", cmd_redouble) },
  { COMMAND ("reject", "Pass a double, or refuse a resignation", cmd_reject) },
  { BRANCH ("relational", "The database of analysed matches", RELATIONAL_COMMANDS) },
  { COMMAND ("resign", "Offer to give up the game", cmd_resign),
    TAKES ("[normal|gammon|backgammon [PLAYER]]", "gammon"), .choices = RESIGNATIONS },
  { COMMAND ("roll", "Roll the dice", cmd_roll) },
  { COMMAND ("rollout", "Roll out the cube, the best plays, or those named from the last hint",
             cmd_rollout),
    TAKES ("[N...]", "1 2") },
  { BRANCH ("save", "Save a match or the settings", SAVE_COMMANDS) },
  { BRANCH ("set", "Change the position or a setting", SET_COMMANDS) },
  { BRANCH ("show", "Show the position or a setting", SHOW_COMMANDS) },
  { BRANCH ("swap", "Change sides", SWAP_COMMANDS) },
  { COMMAND ("take", "Take a double", cmd_take) },
  { HELP ("?"), ALIAS },
  { COMMAND ("check", "Check the match against the rules", cmd_check), OURS },
  { COMMAND ("moves", "List the legal plays", cmd_moves), TAKES ("[DICE]", "31"), OURS },
  { COMMAND ("verify", "Say whether a play is legal, without making it", cmd_verify),
    TAKES ("[DICE:] PLAY", "31: 8/5 6/5"), .operand = OPERAND_PLAY, OURS },
  { COMMAND ("goto", "Go to a move by its number, or to the end of the match", cmd_goto),
    TAKES ("[game N] [MOVE [PLAYER]] | end", "game 1"), OURS },
  { COMMAND ("replace", "Change the turn at the cursor, or the last, and keep what follows",
             cmd_replace),
    TAKES ("[illegal] [DICE:] PLAY", "31: 8/5 6/5"), .operand = OPERAND_PLAY, OURS },
  { COMMAND ("insert", "Add a turn, or a double and take, before the cursor", cmd_insert),
    TAKES ("[illegal] DICE: PLAY | double", "31: 8/5 6/5"), OURS },
  { COMMAND ("delete", "Remove the turn at the cursor, or the last, and keep what follows",
             cmd_delete),
    OURS },
  { COMMAND ("illegal", "Record an illegal play that was really made, or the one just refused",
             cmd_illegal),
    TAKES ("[[DICE:] PLAY]", "42: 8/4 6/3"), OURS },
  { COMMAND ("repair", "Make a repair that a refused play or `check' has suggested", cmd_repair),
    TAKES ("[N]", "1"), OURS },
  { COMMAND ("undo", "Take back the last change to the match", cmd_undo), TAKES ("[COUNT]", "2"),
    OURS },
  { COMMAND ("redo", "Make a change again that was taken back", cmd_redo), TAKES ("[COUNT]", "2"),
    OURS },
  { COMMAND ("recover", "Go on with a match that a crash or a closed terminal left unsaved",
             cmd_recover),
    TAKES ("[discard] [N]", "1"), OURS },
  { COMMAND ("shift", "Put a checker elsewhere, whatever the dice and the rules", cmd_shift),
    TAKES ("[PLAYER | opponent] FROM/TO...", "opponent 24/20"), OURS },
  { COMMAND ("start", "Set up the opening position", cmd_set_position),
    TAKES (POSITION_DETAILS, "2a-4a 62 after 31: 8/5 6/5"), .variant = 1, OURS },
  { COMMAND ("explain", "Say why the best choice beats this play, or the second best", cmd_explain),
    TAKES ("[DICE:] [PLAY]", "31: 13/10 6/5"), .operand = OPERAND_PLAY, OURS },
  { COMMAND ("race", "Effective pips, and each race count beside the true answer", cmd_race),
    OURS },
  { COMMAND ("rolls", "The best play of each roll, or the replies to two plays", cmd_rolls),
    TAKES ("[DICE:] [PLAY or PLAY]", "43: 24/20 13/10 or 13/9 13/10"), .operand = OPERAND_PLAY,
    OURS },
  { COMMAND ("scores", "The cube action or the best play at every score", cmd_scores),
    TAKES ("[AWAY]", "3"), OURS },
  { 0 },
};

const Command *
command_root (void)
{
  static const Command root = { .children = TOP_COMMANDS };
  static gsize completed;

  if (g_once_init_enter (&completed))
    {
      command_add_formats ();
      g_once_init_leave (&completed, 1);
    }
  return &root;
}
