/* Writing a review into the tables of schema.sql. */
#include <math.h>

#include "analysis/identity.h"
#include "analysis/options.h"
#include "formats/write.h"
#include "ids/ids.h"
#include "store/sql.h"

enum
{
  KEPT_PLAYS = 3,
};

typedef struct
{
  const Review *review;
  const MatchOrigin *origin;
  SqlValue id;
  GBytes *text;
  bool redo;
  StoreOutcome outcome;
} Addition;

static SqlValue
sql_dice (Dice dice)
{
  return sql_integer_if (dice.high > 0, 10 * dice.high + dice.low);
}

static gboolean
insert_match (Store *store, const Addition *addition, GError **error)
{
  const Review *review = addition->review;
  const Record *record = review->record;
  const MatchOrigin *origin = addition->origin;
  IsoDate date = record_date (record);
  g_autofree char *text
      = g_strndup (g_bytes_get_data (addition->text, NULL), g_bytes_get_size (addition->text));

  return sql_query (store, "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    SQL_VALUES (addition->id, sql_text (origin->file), sql_integer (origin->number),
                                sql_text (record->format), sql_integer (record->rules.match_length),
                                sql_text (date.text[0] ? date.text : NULL),
                                sql_text (record_tag (record, "Event")),
                                sql_text (record_tag (record, "Round")),
                                sql_text (record_tag (record, "Site")),
                                sql_integer (review->replay->errors == 0),
                                sql_integer (review->omitted),
                                sql_text (origin->engine ? origin->engine : "stored"),
                                sql_integer (review->plies)),
                    NULL, NULL, error)
         && sql_query (store, "INSERT INTO records VALUES (?, ?)",
                       SQL_VALUES (addition->id, sql_text (text ? text : "")), NULL, NULL, error);
}

static gboolean
insert_side (Store *store, const Addition *addition, int side, GError **error)
{
  const Replay *replay = addition->review->replay;
  const PlayerStatistics *player = &addition->review->match.players[side];

  return sql_query (
      store, "INSERT INTO sides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      SQL_VALUES (addition->id, sql_integer (side),
                  sql_text (addition->review->record->players[side]),
                  sql_integer (replay->score[side]),
                  sql_integer_if (replay->match_winner != NO_SIDE, replay->match_winner == side),
                  sql_integer (player->plays.counted), sql_real (player->plays.loss.emg),
                  sql_integer (player->cube.counted), sql_real (player->cube.loss.emg),
                  sql_real (player->luck.rolls > 0 ? player->luck.total.emg : NAN),
                  sql_real (player->net_luck)),
      NULL, NULL, error);
}

static gboolean
insert_games (Store *store, const Addition *addition, GError **error)
{
  const Review *review = addition->review;
  g_autoptr (sqlite3_stmt) insert
      = sql_prepare (store, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < review->games->len; i++)
    {
      const ReplayedGame *game = replay_game (review->replay, i);

      good = sql_run (store, insert,
                      SQL_VALUES (addition->id, sql_integer (i + 1),
                                  sql_integer (game->stakes.score[0]),
                                  sql_integer (game->stakes.score[1]),
                                  sql_integer_if (game->winner != NO_SIDE, game->winner),
                                  sql_integer (game->points),
                                  sql_real (review_game (review, i)->players[0].net_luck)),
                      NULL, NULL, error);
    }
  return good;
}

static gboolean
insert_decisions (Store *store, const Addition *addition, GError **error)
{
  g_autoptr (sqlite3_stmt) insert = sql_prepare (
      store,
      "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < addition->review->decisions->len; i++)
    {
      const Decision *decision = review_decision (addition->review, i);

      good = sql_run (
          store, insert,
          SQL_VALUES (addition->id, sql_integer (i + 1), sql_integer (decision->place.game + 1),
                      sql_integer (decision->place.move), sql_integer (decision->place.side),
                      sql_text (decision_kind_name (decision->kind)),
                      sql_text (phase_name (decision->phase)),
                      sql_text (xgid_write (&decision->position).text),
                      sql_text (gnubg_id_write (&decision->position).text),
                      sql_dice (decision->position.dice),
                      sql_text (decision_played_text (decision).text),
                      sql_text (decision_best_text (decision).text), sql_real (decision->equity),
                      sql_real (decision->loss.emg), sql_real (decision->loss.mwc),
                      sql_text (skill_name (decision->skill)),
                      sql_text (cube_error_name (decision->cube_error)),
                      sql_integer (decision->counted), sql_real (decision->luck.emg)),
          NULL, NULL, error);
    }
  return good;
}

static gboolean
insert_options (Store *store, const Addition *addition, GError **error)
{
  g_autoptr (sqlite3_stmt) insert = sql_prepare (
      store, "INSERT INTO options VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < addition->review->decisions->len; i++)
    {
      const Decision *decision = review_decision (addition->review, i);

      if (decision->loss.emg == 0)
        continue;
      OptionList list = decision_options (decision, KEPT_PLAYS);

      for (const Option *option = list.options; good && option < list.options + list.count;
           option++)
        good = sql_run (store, insert,
                        SQL_VALUES (addition->id, sql_integer (i + 1), sql_integer (option->rank),
                                    sql_text (option->text.text), sql_integer (option->played),
                                    sql_real (option->equity), sql_integer (option->plies),
                                    sql_real (option->chances.win),
                                    sql_real (option->chances.win_gammon),
                                    sql_real (option->chances.win_backgammon),
                                    sql_real (option->chances.lose_gammon),
                                    sql_real (option->chances.lose_backgammon)),
                        NULL, NULL, error);
    }
  return good;
}

static gboolean
insert_rolls (Store *store, const Addition *addition, GError **error)
{
  g_autoptr (sqlite3_stmt) insert
      = sql_prepare (store, "INSERT INTO rolls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < addition->review->rolls->len; i++)
    {
      const Roll *roll = &g_array_index (addition->review->rolls, Roll, i);
      bool on_bar = roll->closed_points >= 0;

      good = sql_run (
          store, insert,
          SQL_VALUES (addition->id, sql_integer (i + 1), sql_integer (roll->place.game + 1),
                      sql_integer (roll->place.side), sql_dice (roll->dice),
                      sql_integer (roll->opening), sql_integer_if (on_bar, roll->closed_points),
                      sql_integer_if (on_bar, roll->entered), sql_real (roll->luck.emg)),
          NULL, NULL, error);
    }
  return good;
}

gboolean
store_has_match (Store *store, gint64 identity, bool *known, GError **error)
{
  gint64 count = 0;
  gboolean asked = sql_query_integer (store, "SELECT count(*) FROM matches WHERE id = ?1",
                                      SQL_VALUES (sql_integer (identity)), &count, error);

  *known = count > 0;
  return asked;
}

gboolean
store_wants_match (Store *store, const Record *record, const Replay *replay,
                   const MatchOrigin *origin G_GNUC_UNUSED, bool redo, bool *wanted, GError **error)
{
  bool known = false;
  gboolean asked = store_has_match (store, record_identity (record, replay), &known, error);

  *wanted = redo || !known;
  return asked;
}

/* The policy: what becomes of a match that is offered. */
static gboolean
choose_outcome (Store *store, Addition *addition, GError **error)
{
  bool known = false;

  if (!store_has_match (store, addition->id.integer, &known, error))
    return FALSE;
  if (!known)
    addition->outcome = STORE_ADDED;
  else
    addition->outcome = addition->redo ? STORE_REPLACED : STORE_KEPT;
  return TRUE;
}

static gboolean
add_by_policy (Store *store, void *data, GError **error)
{
  Addition *addition = data;

  if (!choose_outcome (store, addition, error))
    return FALSE;
  if (addition->outcome == STORE_KEPT)
    return TRUE;
  if (addition->outcome == STORE_REPLACED
      && !sql_query (store, "DELETE FROM matches WHERE id = ?1", SQL_VALUES (addition->id), NULL,
                     NULL, error))
    return FALSE;
  return insert_match (store, addition, error) && insert_side (store, addition, 0, error)
         && insert_side (store, addition, 1, error) && insert_games (store, addition, error)
         && insert_decisions (store, addition, error) && insert_options (store, addition, error)
         && insert_rolls (store, addition, error);
}

gboolean
store_add_match (Store *store, const Review *review, const MatchOrigin *origin, bool redo,
                 StoreOutcome *outcome, GError **error)
{
  *outcome = STORE_UNPLAYED;
  if (!replay_was_played (review->replay))
    return TRUE;

  g_autoptr (GBytes) text = records_write (&review->record, 1, &FORMAT_MAT, NULL, error);
  Addition addition = { .review = review,
                        .origin = origin,
                        .id = sql_integer (record_identity (review->record, review->replay)),
                        .text = text,
                        .redo = redo };

  if (!text || !sql_transaction (store, add_by_policy, &addition, error))
    return FALSE;
  *outcome = addition.outcome;
  return TRUE;
}
