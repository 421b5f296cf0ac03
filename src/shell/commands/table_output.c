/* The settings of what is printed and exported. */
#include <string.h>

#include "shell/commands/table.h"

static gboolean
set_output_shown (Shell *shell, Call *call, GError **error)
{
  bool shown = true;

  if (!call_switch (call, &shown, error))
    return FALSE;
  shell->output_off = !shown;
  return TRUE;
}

const Command SET_OUTPUT_COMMANDS[] = {
  { COMMAND ("output", "Print anything but errors", set_output_shown), TAKES ("on|off", "on") },
  { SETTING ("matchpc", "Match winning chances as percentages"),
    SWITCH (Settings, style.match_percent) },
  { SETTING ("mwc", "Match winning chances in place of equities"), SWITCH (Settings, style.mwc) },
  { SETTING ("rawboard", "Boards as one line, in the manner of FIBS"),
    SWITCH (Settings, raw_board) },
  { SETTING ("winpc", "Game winning chances as percentages"),
    SWITCH (Settings, style.win_percent) },
  { SETTING ("digits", "Decimals of chances and equities"),
    INT (Settings, style.digits, 0, GNUBG_MAX_DIGITS), .example = "4" },
  { SETTING ("errorratefactor", "What error rates are multiplied by"),
    FLOAT (Settings, style.error_rate_factor, 0, 1000000), .example = "500" },
  { 0 },
};

static gboolean
set_exported_player (Shell *shell, Call *call, GError **error)
{
  int chosen = BOTH_SIDES;

  /* GNU Backgammon saves "both" as a negative number. */
  if (call->rest[strspn (call->rest, " \t")] != '-' && !call_player (shell, call, &chosen, error))
    return FALSE;
  shell->settings.export.sides[0] = chosen != 1;
  shell->settings.export.sides[1] = chosen != 0;
  console_say (shell, "Exports will show %s.",
               chosen == BOTH_SIDES ? "both players" : shell_player_name (shell, chosen));
  return TRUE;
}

static const Command INCLUDE[] = {
  { SETTING ("annotations", "Comments"), SWITCH (GnubgExportOptions, annotations) },
  { SETTING ("analysis", "The analysis of each move"), SWITCH (GnubgExportOptions, analysis) },
  { SETTING ("statistics", "The statistics"), SWITCH (GnubgExportOptions, statistics) },
  { SETTING ("matchinfo", "The event, date and so on"),
    SWITCH (GnubgExportOptions, match_information) },
  { 0 },
};

static const Command SHOW[] = {
  { SETTING ("board", "Draw the board at every Nth move; 0 is never"),
    INT (GnubgExportOptions, board_every, 0, G_MAXINT) },
  { COMMAND ("player", "Whose moves are shown in full", set_exported_player),
    TAKES ("PLAYER|both", "both"), .operand = OPERAND_PLAYER },
  { 0 },
};

static const Command PARAMETERS[] = {
  { SETTING ("evaluation", "Of searches"), SWITCH (ExportDetail, evaluation_parameters) },
  { SETTING ("rollout", "Of rollouts"), SWITCH (ExportDetail, rollout_parameters) },
  { 0 },
};

#define IF_BAD SETTING ("bad", "If it is bad"), FLAG (EXPORT_BAD)
#define IF_DOUBTFUL SETTING ("doubtful", "If it is doubtful"), FLAG (EXPORT_DOUBTFUL)
#define IF_UNMARKED SETTING ("unmarked", "If it is no error"), FLAG (EXPORT_UNMARKED)
#define IF_VERY_BAD SETTING ("verybad", "If it is very bad"), FLAG (EXPORT_VERY_BAD)

static const Command SHOWN_PLAYS[]
    = { { IF_VERY_BAD }, { IF_BAD }, { IF_DOUBTFUL }, { IF_UNMARKED }, { 0 } };

static const Command SHOWN_CUBES[] = {
  { SETTING ("actual", "If the cube was turned"), FLAG (EXPORT_ACTUAL) },
  { IF_BAD },
  { SETTING ("close", "If it is close"), FLAG (EXPORT_CLOSE) },
  { IF_DOUBTFUL },
  { SETTING ("missed", "If a double was missed"), FLAG (EXPORT_MISSED) },
  { IF_UNMARKED },
  { IF_VERY_BAD },
  { 0 },
};

#define CHANCES SETTING ("probabilities", "Show the chances")
#define WITH_PARAMETERS BRANCH ("parameters", "Show the settings behind a figure", PARAMETERS)
#define WHEN(below) BRANCH ("display", "When a decision's analysis is shown", below)

static const Command MOVES[] = {
  { SETTING ("number", "How many plays to list"), INT (GnubgExportOptions, plays, 0, G_MAXINT) },
  { CHANCES, SWITCH (GnubgExportOptions, moves.probabilities) },
  { WITH_PARAMETERS, IN (GnubgExportOptions, moves) },
  { WHEN (SHOWN_PLAYS), IN (GnubgExportOptions, moves.display) },
  { 0 },
};

static const Command CUBE[] = {
  { CHANCES, SWITCH (GnubgExportOptions, cube.probabilities) },
  { WITH_PARAMETERS, IN (GnubgExportOptions, cube) },
  { WHEN (SHOWN_CUBES), IN (GnubgExportOptions, cube.display) },
  { 0 },
};

const Command SET_EXPORT_COMMANDS[] = {
  { IGNORED ("folder", WORKING_FOLDER) },
  { IGNORED ("html", "a page is one file, with its own style and boards") },
  { BRANCH ("include", "Which parts are included", INCLUDE) },
  { IGNORED ("png", "there is no PNG export") },
  { BRANCH ("show", "Which boards and players are shown", SHOW) },
  { BRANCH ("moves", "For checker plays", MOVES) },
  { BRANCH ("cube", "For cube decisions", CUBE) },
  { 0 },
};
