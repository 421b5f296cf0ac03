#include "report/json/analysis.h"

#include <math.h>

#include "analysis/identity.h"
#include "report/csv.h"
#include "report/json/value.h"

static json_t *
skill_json (const SkillTotals *totals)
{
  return json_pack ("{so so so so si si si si si si so}", "pr",
                    json_figure (totals->pr, RATE_DECIMALS), "error_rate_memg",
                    json_figure (1000 * totals->error_rate.emg, RATE_DECIMALS), "equity_lost",
                    json_figure (totals->loss.emg, EQUITY_DECIMALS), "mwc_lost",
                    json_figure (totals->loss.mwc, EQUITY_DECIMALS), "decisions", totals->counted,
                    "rated_decisions", totals->rated, "all_decisions", totals->total, "doubtful",
                    totals->marks[MARK_DOUBTFUL], "bad", totals->marks[MARK_BAD], "very_bad",
                    totals->marks[MARK_VERY_BAD], "rating", json_text (totals->rating));
}

static void
put_luck (json_t *object, const LuckTotals *luck)
{
  json_t *marks = json_object ();

  for (LuckMark mark = MARK_VERY_UNLUCKY; mark <= MARK_VERY_LUCKY; mark++)
    json_put (marks, luck_mark_name (mark), json_integer (luck->marks[mark - MARK_VERY_UNLUCKY]));
  json_put_equity (object, "luck", luck->rolls > 0 ? luck->total.emg : NAN);
  json_put_equity (object, "luck_mwc", luck->rolls > 0 ? luck->total.mwc : NAN);
  json_put (object, "luck_rating", json_text (luck->rating));
  json_put (object, "rolls", marks);
}

json_t *
cube_error_json (int count, double loss)
{
  return json_pack ("{si so}", "count", count, "equity_lost", json_figure (loss, EQUITY_DECIMALS));
}

static void
put_breakdowns (json_t *object, const PlayerStatistics *player)
{
  json_t *choices = json_object ();
  json_t *errors = json_object ();
  json_t *phases = json_object ();

  for (CubeChoice choice = 0; choice < CUBE_CHOICES; choice++)
    json_put (choices, cube_choice_name (choice), json_integer (player->choices[choice]));
  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    json_put (errors, cube_error_name (error),
              cube_error_json (player->marked_cube_errors[error], player->marked_cube_loss[error]));
  for (Phase phase = 0; phase < PHASES; phase++)
    json_put (phases, phase_name (phase), skill_json (&player->phases[phase]));
  json_put (object, "cube_choices", choices);
  json_put (object, "cube_errors", errors);
  json_put (object, "optional_doubles_not_made", json_integer (player->optional_doubles_not_made));
  json_put (object, "phases", phases);
}

static json_t *
player_json (const Review *review, const Statistics *statistics, int side)
{
  const PlayerStatistics *player = &statistics->players[side];
  json_t *object
      = json_pack ("{so si}", "player", json_text (review->record->players[side]), "side", side);

  json_object_update_new (object, skill_json (&player->overall));
  json_put (object, "snowie_error_rate",
            json_figure (1000 * player->snowie_error_rate, RATE_DECIMALS));
  put_luck (object, &player->luck);
  json_put_equity (object, "result", player->result);
  json_put_equity (object, "luck_adjusted_result", player->luck_adjusted_result);
  json_put (object, "checker", skill_json (&player->plays));
  json_put (object, "cube", skill_json (&player->cube));
  if (statistics == &review->match)
    {
      json_put (object, "fibs_rating", json_figure (player->fibs_rating, 1));
      put_breakdowns (object, player);
    }
  return object;
}

static json_t *
statistics_json (const Review *review, const Statistics *statistics)
{
  return json_pack ("[oo]", player_json (review, statistics, 0),
                    player_json (review, statistics, 1));
}

static json_t *
omissions_json (const Review *review)
{
  json_t *array = json_array ();

  for (guint i = 0; i < review->omissions->len; i++)
    {
      const Omission *omission = &g_array_index (review->omissions, Omission, i);

      json_array_append_new (array, json_pack ("{si si si si ss}", "game", omission->first.game + 1,
                                               "move", omission->first.move, "last_move",
                                               omission->last.move, "actions", omission->count,
                                               "reason", omission_name (omission->reason)));
    }
  return array;
}

static json_t *
comments_json (const Review *review)
{
  g_autoptr (GArray) comments = comments_of (review->record, review->replay);
  json_t *array = json_array ();

  for (guint i = 0; i < comments->len; i++)
    {
      const Comment *comment = &g_array_index (comments, Comment, i);
      const RecordPlace *place = &comment->place;

      json_array_append_new (
          array,
          json_pack (
              "{so so so so}", "game",
              place->game >= 0 ? json_integer (place->game + 1) : json_null (), "move",
              place->action >= 0 ? json_integer (place->move) : json_null (), "player",
              json_text (place->side != NO_SIDE ? review->record->players[place->side] : NULL),
              "text", json_text (comment->text)));
    }
  return array;
}

json_t *
comparison_json (const Comparison *comparison)
{
  const Review *stored = comparison->stored;
  json_t *array = json_array ();

  for (guint i = 0; i < comparison->disagreements->len; i++)
    json_array_append_new (
        array, disagreement_json (stored->record,
                                  &g_array_index (comparison->disagreements, Disagreement, i)));
  return json_pack ("{si si so so}", "plies", stored->plies, "compared", comparison->compared,
                    "statistics", statistics_json (stored, &stored->match), "disagreements", array);
}

/* Appends VALUE without its line break, and with LESS bytes fewer still. */
static void
append_open (GString *out, const json_t *value, size_t less)
{
  json_append_line (out, value);
  g_string_truncate (out, out->len - 1 - less);
}

void
analysis_json_append (GString *out, json_t *object, const Review *review,
                      const ReviewReasons *reasons, int side, double min_loss)
{
  json_t *games = json_object_get (object, "games");
  g_autoptr (GPtrArray) decisions = review_in_order (review);
  const char *comma = "";

  for (guint i = 0; i < review->games->len; i++)
    json_put (json_array_get (games, i), "statistics",
              statistics_json (review, review_game (review, i)));
  json_put (object, "rolled_out", json_integer (review->rolled_out));
  json_put (object, "statistics", statistics_json (review, &review->match));
  json_put (object, "omitted", omissions_json (review));
  json_put (object, "comments", comments_json (review));

  /* Decisions are written one by one: as a tree, a long session's take ten times the memory. */
  json_put (object, "decisions", json_array ());
  append_open (out, object, strlen ("]}"));
  for (guint i = 0; i < decisions->len; i++)
    {
      const Decision *decision = decisions->pdata[i];

      if ((side != NO_SIDE && decision->place.side != side) || decision->loss.emg < min_loss)
        continue;
      g_autoptr (json_t) value
          = decision_json (review, decision, review_reasons_find (reasons, decision));

      append_open (g_string_append (out, comma), value, 0);
      comma = ",";
    }
  g_string_append (out, "]}\n");
}

static const char *const COLUMNS[] = {
  "file",
  "match",
  "date",
  "event",
  "length",
  "status",
  "side",
  "player",
  "opponent",
  "score",
  "opponent_score",
  "won",
  "pr",
  "checker.pr",
  "cube.pr",
  "error_rate_memg",
  "snowie_error_rate",
  "rating",
  "decisions",
  "equity_lost",
  "doubtful",
  "bad",
  "very_bad",
  "luck",
  "result",
  "luck_adjusted_result",
  "omitted",
  NULL,
};

void
analysis_csv_append_header (GString *out)
{
  csv_append_header (out, COLUMNS);
}

void
analysis_csv_append (GString *out, const char *file, int number, const Review *review)
{
  const Record *record = review->record;
  const Replay *replay = review->replay;

  for (int side = 0; side < 2; side++)
    {
      g_autoptr (json_t) row = player_json (review, &review->match, side);

      json_put (row, "file", json_text (file));
      json_put (row, "match", json_integer (number));
      json_put (row, "date", json_string (record_date (record).text));
      json_put (row, "event", json_text (record_tag (record, "Event")));
      json_put (row, "length", json_integer (record->rules.match_length));
      json_put (row, "status", json_string (replay->errors > 0 ? "invalid" : "valid"));
      json_put (row, "opponent", json_text (record->players[!side]));
      json_put (row, "score", json_integer (replay->score[side]));
      json_put (row, "opponent_score", json_integer (replay->score[!side]));
      if (replay->match_winner != NO_SIDE)
        json_put (row, "won", json_boolean (replay->match_winner == side));
      json_put (row, "omitted", json_integer (review->omitted));
      csv_append_row (out, COLUMNS, row);
    }
}
