/* Totals for each player. */
#include "store/filter.h"

GPtrArray *
store_players (Store *store, const StoreFilter *filter, GError **error)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (g_free);
  StoreFilter unlimited = *filter;

  /* Each player has his own latest matches. */
  unlimited.last = 0;
  if (!filter_query (store, &unlimited, "SELECT player FROM player_matches",
                     "GROUP BY player ORDER BY count(*) DESC, player", sql_take_text, players,
                     error))
    return NULL;
  return g_steal_pointer (&players);
}

typedef struct
{
  Store *store;
  const StoreFilter *filter;
  Profile *profile;
  sqlite3_stmt *reader;
} ProfileReading;

static void
add_to_profile (const Gist *gist, void *profile)
{
  profile_add_decision (profile, gist);
}

static gboolean
take_match (sqlite3_stmt *row, void *data, GError **error)
{
  const ProfileReading *reading = data;
  Selection selection = reading->filter->selection;
  Grade grade = sql_column_grade (row, 6);

  /* A profile keeps resignations apart by itself. */
  selection.kinds = selection.kinds ? selection.kinds : G_MAXUINT;
  profile_begin_match (reading->profile, iso_date_parse (sql_column_text (row, 2), false),
                       sql_column_text (row, 3), &grade);
  if (sqlite3_column_type (row, 4) != SQLITE_NULL)
    results_add (&reading->profile->match_results, sqlite3_column_int (row, 4),
                 sql_column_real (row, 5));
  return filter_gists (reading->store, reading->reader, sqlite3_column_int64 (row, 0),
                       sqlite3_column_int (row, 1), &selection, add_to_profile, reading->profile,
                       error);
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
  static const char handles[]
      = "SELECT handle FROM aliases WHERE player = ?1"
        " UNION SELECT spelling FROM name_spellings WHERE player = ?1 ORDER BY 1";
  static const char matches[] = "SELECT match_id, side, date, opponent, won, net_luck, " SQL_GRADE
                                " FROM player_matches JOIN match_facts USING (match_id)"
                                " JOIN (SELECT id, engine FROM matches) ON id = match_id";
  static const char money_games[]
      = "SELECT points * (2 * (winner = side) - 1), left_net_luck * (1 - 2 * side)"
        " FROM player_matches JOIN games USING (match_id)";
  g_autoptr (Profile) profile = profile_new (filter->player, period);
  g_autoptr (sqlite3_stmt) reader = filter_prepare_gists (store, error);
  ProfileReading reading = { store, filter, profile, reader };
  gint64 undated = 0;

  if (!reader
      || !sql_query (store, handles, SQL_VALUES (sql_text (filter->player)), sql_take_text,
                     profile->handles, error)
      || !filter_query (store, filter, matches, "ORDER BY date, file, number, match_id, side",
                        take_match, &reading, error)
      || !filter_query (store, filter, money_games,
                        "AND length = 0 AND winner IS NOT NULL ORDER BY match_id, side, game",
                        take_money_game, &profile->money_results, error)
      || !store_count_undated (store, filter, &undated, error))
    return NULL;
  profile->undated_left_out = (int) undated;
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
  if (!filter_query (store, filter,
                     "SELECT rolls.side <> player_matches.side, dice, opening,"
                     " coalesce(closed_points, -1), entered, rolls.luck"
                     " FROM player_matches JOIN rolls USING (match_id)",
                     "", take_roll, &reading, error))
    return FALSE;
  dice_tally_finish (own);
  dice_tally_finish (opponents);
  return TRUE;
}
