/* Writing a review into the tables. */
#include <math.h>

#include "analysis/options.h"
#include "formats/write.h"
#include "ids/ids.h"
#include "store/policy.h"

enum
{
  KEPT_PLAYS = 3,
};

typedef struct
{
  const Review *review;
  SqlValue id;
  GBytes *text;
  Offer offer;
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
  const Edition *edition = addition->offer.edition;
  IsoDate date = edition->date;
  g_autofree char *text
      = g_strndup (g_bytes_get_data (addition->text, NULL), g_bytes_get_size (addition->text));

  return sql_query (
             store, "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             SQL_VALUES (addition->id, sql_text (edition->file), sql_integer (edition->number),
                         sql_text (record->format), sql_integer (record->rules.match_length),
                         sql_text (date.text[0] ? date.text : NULL),
                         sql_text (record_tag (record, "Event")),
                         sql_text (record_tag (record, "Round")),
                         sql_text (record_tag (record, "Site")),
                         sql_integer (review->replay->errors == 0), sql_integer (review->omitted),
                         sql_text (edition->grade.engine), sql_integer (review->plies)),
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
insert_decisions (Store *store, const Addition *addition, const char *table,
                  const GArray *decisions, GError **error)
{
  g_autofree char *sql = g_strdup_printf (
      "INSERT INTO %s VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", table);
  g_autoptr (sqlite3_stmt) insert = sql_prepare (store, sql, error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < decisions->len; i++)
    {
      const Decision *decision = &g_array_index (decisions, Decision, i);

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
      store, "INSERT INTO options VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", error);
  gboolean good = insert != NULL;

  for (guint i = 0; good && i < addition->review->decisions->len; i++)
    {
      const Decision *decision = review_decision (addition->review, i);

      if (decision->loss.emg == 0)
        continue;
      OptionList list = decision_options (decision, KEPT_PLAYS);

      for (const Option *option = list.options; good && option < list.options + list.count;
           option++)
        good = sql_run (
            store, insert,
            SQL_VALUES (addition->id, sql_integer (i + 1), sql_integer (option->rank),
                        sql_text (option->text.text), sql_integer (option->played),
                        sql_real (option->equity), sql_integer (option->plies),
                        sql_real (option->chances.win), sql_real (option->chances.win_gammon),
                        sql_real (option->chances.win_backgammon),
                        sql_real (option->chances.lose_gammon),
                        sql_real (option->chances.lose_backgammon), sql_integer (option->trials),
                        sql_real (option->trials > 0 ? option->error : NAN)),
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

/* Most matches bring no new name, and the spellings then stand. */
static gboolean
insert_sides (Store *store, const Addition *addition, GError **error)
{
  char *const *names = addition->review->record->players;
  gint64 known = 0;

  return sql_query_integer (
             store, "SELECT ?1 IN (SELECT name FROM sides) AND ?2 IN (SELECT name FROM sides)",
             SQL_VALUES (sql_text (names[0]), sql_text (names[1])), &known, error)
         && insert_side (store, addition, 0, error) && insert_side (store, addition, 1, error)
         && (known || spellings_write (store, error));
}

static gboolean
insert_all (Store *store, const Addition *addition, GError **error)
{
  const Review *review = addition->review;

  return insert_match (store, addition, error) && insert_sides (store, addition, error)
         && insert_games (store, addition, error)
         && insert_decisions (store, addition, "decisions", review->decisions, error)
         && insert_decisions (store, addition, "resignation_decisions", review->resignations, error)
         && insert_options (store, addition, error) && insert_rolls (store, addition, error)
         && facts_write (store, addition->offer.edition, error)
         && gists_write (store, addition->id.integer, error);
}

/* A match keeps its date when a record without one replaces it. */
static void
settle_date (Store *store, const Addition *addition, const Ruling *ruling)
{
  const Record *record = addition->review->record;
  Edition *edition = addition->offer.edition;

  for (guint i = 0; i < ruling->displaced->len && !edition->date.text[0]; i++)
    if (((const Edition *) ruling->displaced->pdata[i])->date.text[0])
      edition->date = ((const Edition *) ruling->displaced->pdata[i])->date;
  if (edition->date.ambiguous)
    g_ptr_array_add (store->notices,
                     g_strdup_printf ("%s: the date %s is ambiguous, so the match is stored "
                                      "undated; --redo with --dates dmy or mdy settles it",
                                      edition->file,
                                      record_tag (record, record_date_key (record))));
}

static gboolean
add_by_policy (Store *store, void *data, GError **error)
{
  Addition *addition = data;
  g_auto (Ruling) ruling = { 0 };

  if (!policy_rule (store, &addition->offer, &ruling, error)
      || !policy_enforce (store, &addition->offer, &ruling, error))
    return FALSE;
  addition->outcome = ruling.outcome;
  if (ruling.outcome == STORE_KEPT)
    return TRUE;
  settle_date (store, addition, &ruling);
  return insert_all (store, addition, error);
}

/* EDITION gains its place. */
static Offer
offer_of (Edition *edition, const MatchOrigin *origin, bool redo)
{
  edition->file = g_utf8_make_valid (origin->file, -1);
  edition->number = origin->number;
  return (Offer){
    .edition = edition, .redo = redo, .stored_id = origin->stored_id, .edited = origin->edited
  };
}

/* Rollouts for one player count half, so that a run for both is still wanted. */
static Grade
grade_of_origin (const MatchOrigin *origin)
{
  Grade grade = grade_of_search (origin->search, origin->engine);

  if (origin->one_side_rolled_out)
    grade.trials /= 2;
  return grade;
}

gboolean
store_wants_match (Store *store, const Record *record, const Replay *replay,
                   const MatchOrigin *origin, bool redo, bool *wanted, GError **error)
{
  *wanted = true;
  if (!origin->search)
    return TRUE;
  g_autoptr (Edition) edition = edition_new (record, replay);
  Offer offer = offer_of (edition, origin, redo);
  g_auto (Ruling) ruling = { 0 };

  offer.foreseen = true;
  edition->grade = grade_of_origin (origin);
  /* One view of the store, whatever other runs write meanwhile. */
  gboolean ruled
      = sql_script (store, "BEGIN", error) && policy_rule (store, &offer, &ruling, error);

  sql_script (store, "ROLLBACK", NULL);
  *wanted = ruling.outcome != STORE_KEPT;
  return ruled && (*wanted || policy_enforce (store, &offer, &ruling, error));
}

gboolean
store_add_match (Store *store, const Review *review, const MatchOrigin *origin, bool redo,
                 StoreOutcome *outcome, GError **error)
{
  *outcome = STORE_UNPLAYED;
  if (!replay_was_played (review->replay))
    return TRUE;

  g_autoptr (GBytes) text = records_write (&review->record, 1, &FORMAT_MAT, NULL, error);
  g_autoptr (Edition) edition = edition_new (review->record, review->replay);
  Addition addition = { .review = review,
                        .id = sql_integer (edition->id),
                        .text = text,
                        .offer = offer_of (edition, origin, redo) };

  edition->grade
      = origin->search ? grade_of_origin (origin) : grade_of_review (review, origin->engine);
  edition->grade.judged = (int) review->decisions->len;
  if (!text || !sql_transaction (store, add_by_policy, &addition, error))
    return FALSE;
  *outcome = addition.outcome;
  return TRUE;
}
