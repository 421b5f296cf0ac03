#include "store/query.h"

#include "ids/ids.h"
#include "store/sql.h"

/* A filter is parameters 1 to 10 of every query, and up to three of the query's own follow. */
#define FILTER_VALUES(filter, ...)                                                                 \
  SQL_VALUES (sql_text ((filter)->player), sql_text ((filter)->opponent),                          \
              sql_text ((filter)->since), sql_text ((filter)->until), sql_text ((filter)->event),  \
              sql_text ((filter)->site), sql_integer ((filter)->length),                           \
              sql_text ((filter)->kind), sql_text ((filter)->phase),                               \
              sql_text ((filter)->cube_error), __VA_ARGS__)
#define NO_MORE sql_text (NULL)

#define MATCH_PASSES                                                                               \
  " (?2 IS NULL OR opponent = ?2) AND (?3 IS NULL OR date >= ?3)"                                  \
  " AND (?4 IS NULL OR substr(date, 1, length(?4)) <= ?4)"                                         \
  " AND (?5 IS NULL OR instr(lower(event), lower(?5)))"                                            \
  " AND (?6 IS NULL OR instr(lower(site), lower(?6))) AND (?7 < 0 OR length = ?7) "
/* Asking for the handles lets SQLite use the index of names. */
#define PLAYERS_MATCH_PASSES                                                                       \
  " handle IN (SELECT ?1 UNION SELECT handle FROM aliases WHERE player = ?1) AND" MATCH_PASSES
#define DECISION_PASSES                                                                            \
  " (?8 IS NULL OR kind = ?8 OR ?8 = 'cube' AND kind <> 'play') AND (?9 IS NULL OR phase = ?9)"    \
  " AND (?10 IS NULL OR cube_error = ?10) "

/* People may edit a database, so a name that is not known stands for the plainest value. */
static DecisionKind
column_kind (sqlite3_stmt *row, int column)
{
  DecisionKind kind = DECISION_PLAY;

  decision_kind_parse (sql_column_text (row, column), &kind);
  return kind;
}

static Phase
column_phase (sqlite3_stmt *row, int column)
{
  Phase phase = PHASE_MIDDLE_GAME;

  phase_parse (sql_column_text (row, column), &phase);
  return phase;
}

static gboolean
take_text (sqlite3_stmt *row, void *texts, GError **error G_GNUC_UNUSED)
{
  g_ptr_array_add (texts, g_strdup (sql_column_text (row, 0)));
  return TRUE;
}

GPtrArray *
store_players (Store *store, const StoreFilter *filter, GError **error)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (g_free);

  if (!sql_query (
          store,
          "SELECT player FROM player_matches WHERE (?1 IS NULL OR player = ?1) AND" MATCH_PASSES
          "GROUP BY player ORDER BY count(*) DESC, player",
          FILTER_VALUES (filter, NO_MORE), take_text, players, error))
    return NULL;
  return g_steal_pointer (&players);
}

typedef struct
{
  Store *store;
  const StoreFilter *filter;
  Profile *profile;
  sqlite3_stmt *decisions;
} ProfileReading;

static gboolean
take_cost (sqlite3_stmt *row, void *profile, GError **error G_GNUC_UNUSED)
{
  DecisionCost cost = { .game = sqlite3_column_int (row, 0),
                        .kind = column_kind (row, 1),
                        .phase = column_phase (row, 2),
                        .cube_error = cube_error_named (sql_column_text (row, 3)),
                        .marked = sqlite3_column_int (row, 4),
                        .counted = sqlite3_column_int (row, 5),
                        .loss = sqlite3_column_double (row, 6) };

  profile_add_decision (profile, &cost);
  return TRUE;
}

static gboolean
take_match (sqlite3_stmt *row, void *data, GError **error)
{
  const ProfileReading *reading = data;

  profile_begin_match (reading->profile, iso_date_parse (sql_column_text (row, 2), false),
                       sql_column_text (row, 3));
  if (sqlite3_column_type (row, 4) != SQLITE_NULL)
    results_add (&reading->profile->match_results, sqlite3_column_int (row, 4),
                 sql_column_real (row, 5));
  return cancel_check (reading->store->cancel, error)
         && sql_run (reading->store, reading->decisions,
                     FILTER_VALUES (reading->filter, sql_integer (sqlite3_column_int64 (row, 0)),
                                    sql_integer (sqlite3_column_int (row, 1))),
                     take_cost, reading->profile, error);
}

static gboolean
take_money_game (sqlite3_stmt *row, void *results, GError **error G_GNUC_UNUSED)
{
  results_add (results, sqlite3_column_int (row, 0), sql_column_real (row, 1));
  return TRUE;
}

Profile *
store_profile (Store *store, const StoreFilter *filter, Period period, GError **error)
{
  static const char handles[] = "SELECT handle FROM aliases WHERE player = ?1 ORDER BY handle";
  static const char matches[] = "SELECT match_id, side, date, opponent, won, net_luck"
                                " FROM player_matches WHERE" PLAYERS_MATCH_PASSES
                                "ORDER BY date, file, number, match_id, side";
  static const char costs[] = "SELECT game, kind, phase, cube_error, skill <> 'ok', counted, loss"
                              " FROM decisions WHERE match_id = ?11 AND side = ?12"
                              " AND (counted OR loss > 0) AND" DECISION_PASSES "ORDER BY number";
  static const char money_games[]
      = "SELECT points * (2 * (winner = side) - 1), left_net_luck * (1 - 2 * side)"
        " FROM player_matches JOIN games USING (match_id) WHERE" PLAYERS_MATCH_PASSES
        "AND length = 0 AND winner IS NOT NULL ORDER BY match_id, side, game";
  g_autoptr (Profile) profile = profile_new (filter->player, period);
  g_autoptr (sqlite3_stmt) decisions = sql_prepare (store, costs, error);
  ProfileReading reading = { store, filter, profile, decisions };
  const SqlValue *values = FILTER_VALUES (filter, NO_MORE);

  if (!decisions || !sql_query (store, handles, values, take_text, profile->handles, error)
      || !sql_query (store, matches, values, take_match, &reading, error)
      || !sql_query (store, money_games, values, take_money_game, &profile->money_results, error))
    return NULL;
  profile_finish (profile);
  return g_steal_pointer (&profile);
}

typedef struct
{
  Store *store;
  DiceTally *tallies[2]; /* the player's, and the opponents' */
} RollReading;

static gboolean
take_roll (sqlite3_stmt *row, void *data, GError **error)
{
  const RollReading *reading = data;
  int dice = sqlite3_column_int (row, 1);
  Roll roll = { .dice = dice_of (dice / 10, dice % 10),
                .opening = sqlite3_column_int (row, 2),
                .closed_points = sqlite3_column_int (row, 3),
                .entered = sqlite3_column_int (row, 4),
                .luck.emg = sql_column_real (row, 5) };

  if (roll.dice.low >= 1 && roll.dice.high <= 6)
    dice_tally_add (reading->tallies[sqlite3_column_int (row, 0) != 0], &roll);
  return cancel_check (reading->store->cancel, error);
}

gboolean
store_dice (Store *store, const StoreFilter *filter, DiceTally *own, DiceTally *opponents,
            GError **error)
{
  RollReading reading = { store, { own, opponents } };

  *own = *opponents = (DiceTally){ 0 };
  if (!sql_query (store,
                  "SELECT rolls.side <> player_matches.side, dice, opening,"
                  " coalesce(closed_points, -1), entered, rolls.luck"
                  " FROM player_matches JOIN rolls USING (match_id) WHERE" PLAYERS_MATCH_PASSES,
                  FILTER_VALUES (filter, NO_MORE), take_roll, &reading, error))
    return FALSE;
  dice_tally_finish (own);
  dice_tally_finish (opponents);
  return TRUE;
}

typedef struct
{
  Store *store;
  sqlite3_stmt *options;
  void (*visit) (const Mistake *mistake, void *data);
  void *data;
} MistakeReading;

static float
column_float (sqlite3_stmt *row, int column)
{
  return (float) sql_column_real (row, column);
}

static gboolean
take_option (sqlite3_stmt *row, void *list, GError **error G_GNUC_UNUSED)
{
  Option option
      = { .rank = sqlite3_column_int (row, 1),
          .played = sqlite3_column_int (row, 2),
          .equity = column_float (row, 3),
          .plies = sqlite3_column_int (row, 4),
          .chances = { column_float (row, 5), column_float (row, 6), column_float (row, 7),
                       column_float (row, 8), column_float (row, 9) } };

  g_strlcpy (option.text.text, sql_column_text (row, 0), sizeof option.text.text);
  /* The name of a cube choice is no play, and has no steps. */
  if (!notation_parse (option.text.text, &option.steps, NULL))
    option.steps.length = 0;
  option_list_add (list, option);
  return TRUE;
}

static gboolean
take_mistake (sqlite3_stmt *row, void *data, GError **error)
{
  const MistakeReading *reading = data;
  Mistake mistake = { .player = sql_column_text (row, 2),
                      .opponent = sql_column_text (row, 3),
                      .file = sql_column_text (row, 4),
                      .date = iso_date_parse (sql_column_text (row, 5), false),
                      .game = sqlite3_column_int (row, 6),
                      .move = sqlite3_column_int (row, 7),
                      .side = sqlite3_column_int (row, 8) != 0,
                      .kind = column_kind (row, 9),
                      .phase = column_phase (row, 10),
                      .cube_error = cube_error_named (sql_column_text (row, 11)),
                      .skill = skill_named (sql_column_text (row, 12)),
                      .played = sql_column_text (row, 14),
                      .best = sql_column_text (row, 15),
                      .loss = sqlite3_column_double (row, 16) };

  if (!xgid_parse (sql_column_text (row, 13), &mistake.position, error))
    {
      g_prefix_error (error, "%s: ", reading->store->path);
      return FALSE;
    }
  if (!sql_run (reading->store, reading->options,
                SQL_VALUES (sql_integer (sqlite3_column_int64 (row, 0)),
                            sql_integer (sqlite3_column_int (row, 1))),
                take_option, &mistake.options, error))
    return FALSE;
  reading->visit (&mistake, reading->data);
  return cancel_check (reading->store->cancel, error);
}

#define WORST(matches_pass)                                                                        \
  "SELECT match_id, decisions.number, player, opponent, file, date, game, move, side, kind,"       \
  " phase, cube_error, skill, xgid, played, best, decisions.loss"                                  \
  " FROM player_matches CROSS JOIN decisions USING (match_id, side) WHERE" matches_pass            \
  "AND decisions.loss > 0 AND decisions.loss >= ?11 AND" DECISION_PASSES                           \
  "ORDER BY decisions.loss DESC, match_id, decisions.number LIMIT ?12"

gboolean
store_worst (Store *store, const StoreFilter *filter, int count, double min_loss,
             void (*visit) (const Mistake *mistake, void *data), void *data, GError **error)
{
  g_autoptr (sqlite3_stmt) options
      = sql_prepare (store,
                     "SELECT choice, rank, played, equity, plies, win, win_gammon, win_backgammon,"
                     " lose_gammon, lose_backgammon FROM options"
                     " WHERE match_id = ?1 AND decision = ?2 ORDER BY rank",
                     error);
  MistakeReading reading = { store, options, visit, data };

  return options
         && sql_query (store, filter->player ? WORST (PLAYERS_MATCH_PASSES) : WORST (MATCH_PASSES),
                       FILTER_VALUES (filter, sql_real (min_loss), sql_integer (count)),
                       take_mistake, &reading, error);
}
