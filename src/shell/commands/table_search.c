/* The settings of searches and rollouts. */
#include <string.h>

#include "shell/commands/table.h"

/* For a switch on which no result can depend where it stands. */
static gboolean
take_either (Shell *shell, Call *call, GError **error)
{
  bool on = false;

  if (!call_switch (call, &on, error))
    return FALSE;
  console_say (shell, "`%s' is the same on or off.", strchr (call->path, ' ') + 1);
  return TRUE;
}

#define EITHER(word, text) COMMAND (word, text, take_either), TAKES ("on|off", "on")
#define PRUNE IGNORED ("prune", "there are no pruning networks to choose")
#define CUBEFUL SETTING ("cubeful", "Take the cube into account")
#define NOISE_SIZE SETTING ("noise", "Weaken the judgement by errors of this standard deviation")
#define PLIES SETTING ("plies", "How many turns to look ahead")
#define NOISELESS                                                                                  \
  { EITHER ("deterministic", "Either will do, since there is no noise") },                         \
  {                                                                                                \
    NOISE_SIZE, FIXED ("0")                                                                        \
  }

static const Command LOOKAHEAD[] = {
  { CUBEFUL, SWITCH (Lookahead, cubeful) },
  { SETTING ("deterministic", "Give a position the same noise each time"),
    SWITCH (Lookahead, deterministic) },
  { NOISE_SIZE, FLOAT (Lookahead, noise, 0, 10), .example = "0.05" },
  { PLIES, INT (Lookahead, plies, 0, MAX_PLIES) },
  { PRUNE },
  { 0 },
};

static const Command LUCK_LOOKAHEAD[] = {
  { CUBEFUL, FIXED ("on") },
  NOISELESS,
  { PLIES, INT (AnalysisOptions, luck_plies, 0, MAX_PLIES - 1) },
  { PRUNE },
  { 0 },
};

static const Command ROLLOUT_PLAY[] = {
  { CUBEFUL, SWITCH (RolloutPlayer, cubeful_play) },
  NOISELESS,
  { PLIES, INT (RolloutPlayer, play_plies, 0, MAX_PLIES) },
  { PRUNE },
  { 0 },
};

/* Its field is the number of plies itself. */
static const Command ROLLOUT_VALUE[] = {
  { EITHER ("cubeful", "Either will do: the rollout's own `cubeful' decides") },
  NOISELESS,
  { PLIES, .value = { .kind = VALUE_INT, .max = MAX_PLIES } },
  { PRUNE },
  { 0 },
};

static const char *const METHODS[]
    = { [METHOD_EVALUATION] = "evaluation", [METHOD_ROLLOUT] = "rollout", NULL };

const Command SET_METHOD_COMMANDS[] = {
  { SETTING ("type", "Whether to look ahead, or to roll out after that"),
    CHOICE (Lookahead, method, METHODS) },
  { BRANCH ("evaluation", "How to look ahead", LOOKAHEAD) },
  { BRANCH ("rollout", "How to roll out, if not as `set rollout' says", SET_ROLLOUT_COMMANDS),
    IN (Lookahead, rollout) },
  { 0 },
};

#define FOR_PLAYS(below) BRANCH ("chequerplay", "For checker plays", below)
#define FOR_CUBE(below) BRANCH ("cubedecision", "For cube decisions", below)

const Command SET_EVALUATION_COMMANDS[] = {
  { FOR_PLAYS (SET_METHOD_COMMANDS), IN (Settings, evaluation.play) },
  { FOR_CUBE (SET_METHOD_COMMANDS), IN (Settings, evaluation.cube) },
  { MOVE_FILTER, IN (Settings, evaluation.filters) },
  { SETTING ("sameasanalysis", "Use the settings of `set analysis' instead"),
    SWITCH (Settings, evaluation_as_analysis) },
  { SEARCH_LEVEL, IN (Settings, evaluation) },
  { 0 },
};

static const Command ANALYSED_PLAYER[] = {
  { SETTING ("analyse", "Judge this player"), .value.kind = VALUE_SWITCH },
  { 0 },
};

#define THRESHOLD(word, text, member, sample)                                                      \
  SETTING (word, text), FLOAT (Thresholds, member, 0, 10), .example = (sample)

static const Command THRESHOLDS[] = {
  { THRESHOLD ("bad", "The loss above which a decision is bad", bad, "0.08") },
  { THRESHOLD ("doubtful", "The loss above which a decision is doubtful", doubtful, "0.02") },
  { THRESHOLD ("lucky", "The gain above which a roll is lucky", lucky, "0.25") },
  { THRESHOLD ("unlucky", "The loss above which a roll is unlucky", unlucky, "0.25") },
  { THRESHOLD ("verybad", "The loss above which a decision is very bad", very_bad, "0.16") },
  { THRESHOLD ("verylucky", "The gain above which a roll is very lucky", very_lucky, "0.5") },
  { THRESHOLD ("veryunlucky", "The loss above which a roll is very unlucky", very_unlucky, "0.5") },
  { 0 },
};

const Command SET_ANALYSIS_COMMANDS[] = {
  { FOR_PLAYS (SET_METHOD_COMMANDS), IN (AnalysisOptions, search.play) },
  { SETTING ("cube", "Judge the cube decisions"), SWITCH (AnalysisOptions, cube) },
  { FOR_CUBE (SET_METHOD_COMMANDS), IN (AnalysisOptions, search.cube) },
  { SETTING ("luck", "Judge the rolls"), SWITCH (AnalysisOptions, luck) },
  { BRANCH ("luckanalysis", "For luck", LUCK_LOOKAHEAD) },
  { MOVE_FILTER, IN (AnalysisOptions, search.filters) },
  { SETTING ("moves", "Judge the checker plays"), SWITCH (AnalysisOptions, plays) },
  { BRANCH ("player", "Whom to judge", ANALYSED_PLAYER), IN (AnalysisOptions, sides),
    .stride = sizeof (bool) },
  { BRANCH ("threshold", "Where the marks begin", THRESHOLDS), IN (AnalysisOptions, thresholds) },
  { IGNORED ("window", FOR_WINDOW) },
  { SEARCH_LEVEL, IN (AnalysisOptions, search) },
  { 0 },
};

static const Command BEAROFF_TRUNCATION[] = {
  { SETTING ("exact", "End a cubeful trial where the result is known exactly"),
    SWITCH (RolloutOptions, stop_at_exact_bearoff) },
  { SETTING ("onesided", "End a cubeless trial in the bear-off"),
    SWITCH (RolloutOptions, stop_at_any_bearoff) },
  { 0 },
};

#define MINIMUM_GAMES                                                                              \
  SETTING ("minimumgames", "Trials before anything stops"),                                        \
      INT (EarlyStop, min_trials, 1, G_MAXINT), .example = "324"

static const Command STOP_BEHIND[] = {
  { SETTING ("limit", "How many standard errors behind the best a play stops"),
    FLOAT (EarlyStop, limit, 0, 100), .example = "2.33" },
  { MINIMUM_GAMES },
  { SETTING ("stop", "Stop rolling out plays that are clearly behind"), SWITCH (EarlyStop, on) },
  { 0 },
};

static const Command STOP_PRECISE[] = {
  { SETTING ("enable", "Stop at a small enough standard error"), SWITCH (EarlyStop, on) },
  { MINIMUM_GAMES },
  { SETTING ("maxerror", "The standard error of each equity that is small enough"),
    FLOAT (EarlyStop, limit, 0, 100), .example = "0.01" },
  { 0 },
};

static const Command ROLLOUT_PLAYER[] = {
  { FOR_PLAYS (ROLLOUT_PLAY) },
  { FOR_CUBE (ROLLOUT_VALUE), IN (RolloutPlayer, cube_plies) },
  { MOVE_FILTER, IN (RolloutPlayer, filters) },
  { 0 },
};

#define FOR_BOTH(member)                                                                           \
  IN (RolloutOptions, member), .stride = sizeof (RolloutPlayer), .for_both = true
#define FOR_ONE(member)                                                                            \
  BRANCH ("player", "For one player; both must end up the same", ROLLOUT_PLAYER),                  \
      IN (RolloutOptions, member), .stride = sizeof (RolloutPlayer)

static const Command LATER[] = {
  { FOR_PLAYS (ROLLOUT_PLAY), FOR_BOTH (later_players) },
  { FOR_CUBE (ROLLOUT_VALUE), FOR_BOTH (later_players[0].cube_plies) },
  { SETTING ("enable", "Play later turns differently"), SWITCH (RolloutOptions, later) },
  { SETTING ("plies", "After how many turns"), INT (RolloutOptions, later_turn, 0, 1000),
    .example = "5" },
  { MOVE_FILTER, FOR_BOTH (later_players[0].filters) },
  { FOR_ONE (later_players) },
  { 0 },
};

static const Command TRUNCATION[] = {
  { BRANCH ("chequerplay", "The last value of a cubeless trial", ROLLOUT_VALUE),
    IN (RolloutOptions, cubeless_truncation_plies) },
  { BRANCH ("cubedecision", "The last value of a cubeful trial", ROLLOUT_VALUE),
    IN (RolloutOptions, cubeful_truncation_plies) },
  { SETTING ("enable", "End each trial early, with the network's value"),
    SWITCH (RolloutOptions, truncate) },
  { SETTING ("plies", "After how many turns"), INT (RolloutOptions, truncation, 0, 1000),
    .example = "10" },
  { 0 },
};

#define DIALOGUE "it concerns the window's dialogue"
#define STRATIFIED(word)                                                                           \
  SETTING (word, "Spread the first rolls evenly"), SWITCH (RolloutOptions, stratified)

const Command SET_ROLLOUT_COMMANDS[] = {
  { BRANCH ("bearofftruncation", "Ending trials in the bear-off", BEAROFF_TRUNCATION) },
  { FOR_PLAYS (ROLLOUT_PLAY), FOR_BOTH (players) },
  { FOR_CUBE (ROLLOUT_VALUE), FOR_BOTH (players[0].cube_plies) },
  { IGNORED ("cube-equal-chequer", DIALOGUE) },
  { SETTING ("cubeful", "Use the cube in the trials"), SWITCH (RolloutOptions, cubeful) },
  { SETTING ("initial", "Start as a game does: no cube action, and no doublet"),
    SWITCH (RolloutOptions, opening) },
  { BRANCH ("jsd", "Stopping early", STOP_BEHIND), IN (RolloutOptions, behind) },
  { BRANCH ("later", "Other settings for later turns", LATER) },
  { BRANCH ("limit", "Stopping at a precision", STOP_PRECISE), IN (RolloutOptions, precise) },
  { SETTING ("log", "Write each trial to a file"), FIXED ("off") },
  { IGNORED ("logfile", "`log' is always off") },
  { MOVE_FILTER, FOR_BOTH (players[0].filters) },
  { FOR_ONE (players) },
  { IGNORED ("players-are-same", DIALOGUE) },
  { STRATIFIED ("quasirandom") },
  { IGNORED ("rng", "the seed alone decides a rollout's dice") },
  { STRATIFIED ("rotate"), ALIAS },
  { SETTING ("seed", "The seed of the trials' dice"), IN (RolloutOptions, seed),
    .value.kind = VALUE_SEED, .example = "7" },
  { SETTING ("trials", "How many games to play"), INT (RolloutOptions, trials, 1, G_MAXINT),
    .example = "1296" },
  { BRANCH ("truncation", "Ending trials after some turns", TRUNCATION) },
  { IGNORED ("truncate-equal-player0", DIALOGUE) },
  { SETTING ("varredn", "Cancel out the luck of the trials"),
    SWITCH (RolloutOptions, variance_reduction) },
  { 0 },
};
