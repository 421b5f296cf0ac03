#include "report/json/analysis.h"

#include <math.h>

#include "analysis/identity.h"
#include "ids/ids.h"
#include "report/csv.h"
#include "report/json/value.h"

enum
{
  PLAYS_IN_JSON = 5,
};

static void
put (json_t *object, const char *key, json_t *value)
{
  json_object_set_new_nocheck (object, key, value);
}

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
    put (marks, luck_mark_name (mark), json_integer (luck->marks[mark - MARK_VERY_UNLUCKY]));
  json_put_equity (object, "luck", luck->rolls > 0 ? luck->total.emg : NAN);
  json_put_equity (object, "luck_mwc", luck->rolls > 0 ? luck->total.mwc : NAN);
  put (object, "luck_rating", json_text (luck->rating));
  put (object, "rolls", marks);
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
    put (choices, cube_choice_name (choice), json_integer (player->choices[choice]));
  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    put (errors, cube_error_name (error),
         cube_error_json (player->marked_cube_errors[error], player->marked_cube_loss[error]));
  for (Phase phase = 0; phase < PHASES; phase++)
    put (phases, phase_name (phase), skill_json (&player->phases[phase]));
  put (object, "cube_choices", choices);
  put (object, "cube_errors", errors);
  put (object, "optional_doubles_not_made", json_integer (player->optional_doubles_not_made));
  put (object, "phases", phases);
}

static json_t *
player_json (const Review *review, const Statistics *statistics, int side)
{
  const PlayerStatistics *player = &statistics->players[side];
  json_t *object
      = json_pack ("{so si}", "player", json_text (review->record->players[side]), "side", side);

  json_object_update_new (object, skill_json (&player->overall));
  put (object, "snowie_error_rate", json_figure (1000 * player->snowie_error_rate, RATE_DECIMALS));
  put_luck (object, &player->luck);
  json_put_equity (object, "result", player->result);
  json_put_equity (object, "luck_adjusted_result", player->luck_adjusted_result);
  put (object, "checker", skill_json (&player->plays));
  put (object, "cube", skill_json (&player->cube));
  if (statistics == &review->match)
    {
      put (object, "fibs_rating", json_figure (player->fibs_rating, 1));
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

json_t *
options_json (const OptionList *options)
{
  json_t *array = json_array ();

  for (const Option *option = options->options; option < options->options + options->count;
       option++)
    {
      json_t *object = json_pack ("{ss si sb si so so}", "choice", option->text.text, "rank",
                                  option->rank, "played", option->played, "plies", option->plies,
                                  "equity", json_figure (option->equity, EQUITY_DECIMALS), "loss",
                                  json_figure (option->loss, EQUITY_DECIMALS));

      chances_json_add (object, option->chances);
      if (option->trials > 0)
        {
          put (object, "trials", json_integer (option->trials));
          json_put_equity (object, "standard_error", option->error);
        }
      json_array_append_new (array, object);
    }
  return array;
}

json_t *
dice_json (Dice dice)
{
  return dice.high ? json_pack ("[ii]", dice.high, dice.low) : json_null ();
}

/* Where it was, and what was done. */
static json_t *
situation_json (const Record *record, const Decision *decision)
{
  const RecordPlace *place = &decision->place;
  json_t *object = json_pack ("{si si so si ss}", "game", place->game + 1, "move", place->move,
                              "player", json_text (record->players[place->side]), "side",
                              place->side, "kind", decision_kind_name (decision->kind));

  put (object, "line", place->line > 0 ? json_integer (place->line) : json_null ());
  put (object, "gnubg_id", json_string (gnubg_id_write (&decision->position).text));
  put (object, "xgid", json_string (xgid_write (&decision->position).text));
  put (object, "phase", json_string (phase_name (decision->phase)));
  put (object, "dice", dice_json (decision->position.dice));
  put (object, "played", json_string (decision_played_text (decision).text));
  return object;
}

static json_t *
decision_json (const Review *review, const Decision *decision, const Reasons *reasons)
{
  OptionList options = decision_options (decision, PLAYS_IN_JSON);
  json_t *object = situation_json (review->record, decision);
  const char *comment = decision_comment (review->record, decision);

  put (object, "best", json_string (decision_best_text (decision).text));
  json_put_equity (object, "equity", decision->equity);
  json_put_equity (object, "loss", decision->loss.emg);
  json_put_equity (object, "loss_mwc", decision->loss.mwc);
  put (object, "skill", json_string (skill_name (decision->skill)));
  json_put_equity (object, "luck", decision->luck.emg);
  put (object, "counted", json_boolean (decision->counted));
  json_put_equity (object, "left_chance", decision->left_chance);
  if (decision->kind == DECISION_PLAY)
    put (object, "legal_plays", json_integer (decision->legal_plays));
  else if (decision->kind >= DECISION_RESIGN)
    put (object, "points", json_integer (decision->points));
  else
    {
      put (object, "cube_error", json_text (cube_error_name (decision->cube_error)));
      put (object, "cube", cube_valuation_json (&decision->cube));
    }
  if (decision->kind == DECISION_DOUBLE)
    put (object, "optional", json_boolean (decision->optional));
  if (decision_trials (decision) > 0)
    {
      put (object, "trials", json_integer (decision_trials (decision)));
      json_put_equity (object, "loss_standard_error", decision_loss_error (decision));
    }
  put (object, "options", options_json (&options));
  if (reasons)
    put (object, "reasons", reasons_json (reasons));
  if (comment)
    put (object, "comment", json_text (comment));
  return object;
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

static json_t *
verdict_json (const Decision *decision)
{
  return json_pack ("{ss so ss}", "best", decision_best_text (decision).text, "loss",
                    json_figure (decision->loss.emg, EQUITY_DECIMALS), "skill",
                    skill_name (decision->skill));
}

json_t *
comparison_json (const Comparison *comparison)
{
  const Review *stored = comparison->stored;
  json_t *array = json_array ();

  for (guint i = 0; i < comparison->disagreements->len; i++)
    {
      const Disagreement *each = &g_array_index (comparison->disagreements, Disagreement, i);
      json_t *object = situation_json (stored->record, each->ours);

      json_put_equity (object, "size", each->size);
      put (object, "ours", verdict_json (each->ours));
      put (object, "stored", verdict_json (each->stored));
      json_array_append_new (array, object);
    }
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
analysis_json_append (GString *out, json_t *object, const Review *review, int side, double min_loss)
{
  analysis_json_append_explained (out, object, review, NULL, side, min_loss);
}

void
analysis_json_append_explained (GString *out, json_t *object, const Review *review,
                                const ReviewReasons *reasons, int side, double min_loss)
{
  json_t *games = json_object_get (object, "games");
  g_autoptr (GPtrArray) decisions = review_in_order (review);
  const char *comma = "";

  for (guint i = 0; i < review->games->len; i++)
    put (json_array_get (games, i), "statistics",
         statistics_json (review, review_game (review, i)));
  put (object, "rolled_out", json_integer (review->rolled_out));
  put (object, "statistics", statistics_json (review, &review->match));
  put (object, "omitted", omissions_json (review));
  put (object, "comments", comments_json (review));

  /* Decisions are written one by one: as a tree, a long session's take ten times the memory. */
  put (object, "decisions", json_array ());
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

      put (row, "file", json_text (file));
      put (row, "match", json_integer (number));
      put (row, "date", json_string (record_date (record).text));
      put (row, "event", json_text (record_tag (record, "Event")));
      put (row, "length", json_integer (record->rules.match_length));
      put (row, "status", json_string (replay->errors > 0 ? "invalid" : "valid"));
      put (row, "opponent", json_text (record->players[!side]));
      put (row, "score", json_integer (replay->score[side]));
      put (row, "opponent_score", json_integer (replay->score[!side]));
      if (replay->match_winner != NO_SIDE)
        put (row, "won", json_boolean (replay->match_winner == side));
      put (row, "omitted", json_integer (review->omitted));
      csv_append_row (out, COLUMNS, row);
    }
}
