/* The settings of searches and rollouts. */
#include "shell/commands/table.h"

#define PRUNE IGNORED ("prune", "there are no pruning networks to choose")
#define DETERMINISTIC                                                                              \
  SETTING ("deterministic", "Give a position the same noise each time"), FIXED ("on")
#define CUBEFUL SETTING ("cubeful", "Take the cube into account")
#define NOISE SETTING ("noise", "Weaken the judgement by errors of this standard deviation")
#define PLIES SETTING ("plies", "How many turns to look ahead")

static const Command LOOKAHEAD[] = {
  { CUBEFUL, SWITCH (Lookahead, cubeful) },
  { DETERMINISTIC },
  { NOISE, FLOAT (Lookahead, noise, 0, 10), .example = "0.05" },
  { PLIES, INT (Lookahead, plies, 0, MAX_PLIES) },
  { PRUNE },
  { 0 },
};

/* Luck is defined by the raw network, with the cube. */
static const Command LUCK_LOOKAHEAD[] = {
  { CUBEFUL, FIXED ("on") }, { DETERMINISTIC }, { NOISE, FIXED ("0") },
  { PLIES, FIXED ("0") },    { PRUNE },         { 0 },
};

/* Its field is the number of plies itself. */
static const Command ROLLOUT_LOOKAHEAD[] = {
  { CUBEFUL, FIXED ("on") },
  { DETERMINISTIC },
  { NOISE, FIXED ("0") },
  { PLIES, .value = { .kind = VALUE_INT, .max = MAX_PLIES } },
  { PRUNE },
  { 0 },
};

const Command SET_METHOD_COMMANDS[] = {
  { SETTING ("type", "Whether to look ahead or to roll out"), FIXED ("evaluation") },
  { BRANCH ("evaluation", "How to look ahead", LOOKAHEAD) },
  { IGNORED ("rollout", "the type is always `evaluation'") },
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
  { SETTING ("exact", "End a trial where the result is known exactly"), FIXED ("on") },
  { SETTING ("onesided", "End a cubeless trial in the bear-off"), FIXED ("on") },
  { 0 },
};

static const Command EARLY_STOP[] = {
  { SETTING ("limit", "How many standard errors behind the best a play stops"),
    FLOAT (RolloutOptions, stop_margin, 0, 100), .example = "2.33" },
  { SETTING ("minimumgames", "Trials before any play stops"),
    INT (RolloutOptions, min_trials, 1, G_MAXINT), .example = "324" },
  { SETTING ("stop", "Stop rolling out plays that are clearly behind"),
    SWITCH (RolloutOptions, stop_early) },
  { 0 },
};

#define NEVER_ENABLED "`enable' is always off"

static const Command LATER[] = {
  { IGNORED ("chequerplay", NEVER_ENABLED) },
  { IGNORED ("cubedecision", NEVER_ENABLED) },
  { SETTING ("enable", "Play later turns differently"), FIXED ("off") },
  { IGNORED ("plies", NEVER_ENABLED) },
  { IGNORED ("movefilter", NEVER_ENABLED) },
  { IGNORED ("player", NEVER_ENABLED) },
  { 0 },
};

static const Command LIMIT[] = {
  { SETTING ("enable", "Stop at a small enough standard error"), FIXED ("off") },
  { IGNORED ("minimumgames", NEVER_ENABLED) },
  { IGNORED ("maxerror", NEVER_ENABLED) },
  { 0 },
};

static const Command ROLLOUT_PLAYER[] = {
  { FOR_PLAYS (ROLLOUT_LOOKAHEAD), IN (RolloutPlayer, play_plies) },
  { FOR_CUBE (ROLLOUT_LOOKAHEAD), IN (RolloutPlayer, cube_plies) },
  { MOVE_FILTER, IN (RolloutPlayer, filters) },
  { 0 },
};

static const Command TRUNCATION[] = {
  { BRANCH ("chequerplay", "The last value of a cubeless trial", ROLLOUT_LOOKAHEAD),
    IN (RolloutOptions, cubeless_truncation_plies) },
  { BRANCH ("cubedecision", "The last value of a cubeful trial", ROLLOUT_LOOKAHEAD),
    IN (RolloutOptions, cubeful_truncation_plies) },
  { SETTING ("enable", "End each trial early, with the network's value"),
    SWITCH (RolloutOptions, truncate) },
  { SETTING ("plies", "After how many turns"), INT (RolloutOptions, truncation, 0, 1000),
    .example = "10" },
  { 0 },
};

#define DIALOGUE "it concerns the window's dialogue"
#define FOR_BOTH(member)                                                                           \
  IN (RolloutOptions, players[0].member), .stride = sizeof (RolloutPlayer), .for_both = true
#define STRATIFIED(word)                                                                           \
  SETTING (word, "Spread the first rolls evenly"), SWITCH (RolloutOptions, stratified)

const Command SET_ROLLOUT_COMMANDS[] = {
  { BRANCH ("bearofftruncation", "Ending trials in the bear-off", BEAROFF_TRUNCATION) },
  { FOR_PLAYS (ROLLOUT_LOOKAHEAD), FOR_BOTH (play_plies) },
  { FOR_CUBE (ROLLOUT_LOOKAHEAD), FOR_BOTH (cube_plies) },
  { IGNORED ("cube-equal-chequer", DIALOGUE) },
  { SETTING ("cubeful", "Use the cube in the trials"), SWITCH (RolloutOptions, cubeful) },
  { SETTING ("initial", "Allow no double on the first roll"), FIXED ("off") },
  { BRANCH ("jsd", "Stopping early", EARLY_STOP) },
  { BRANCH ("later", "Other settings for later turns", LATER) },
  { BRANCH ("limit", "Stopping at a precision", LIMIT) },
  { SETTING ("log", "Write each trial to a file"), FIXED ("off") },
  { IGNORED ("logfile", "`log' is always off") },
  { MOVE_FILTER, FOR_BOTH (filters) },
  { BRANCH ("player", "For one player; both must end up the same", ROLLOUT_PLAYER),
    IN (RolloutOptions, players), .stride = sizeof (RolloutPlayer) },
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
