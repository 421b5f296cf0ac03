#include "report/json/stats.h"

#include "ids/ids.h"
#include "report/json/analysis.h"
#include "report/json/value.h"

static json_t *
date_json (IsoDate date)
{
  return json_text (date.text[0] ? date.text : NULL);
}

static json_t *
standing_json (const Standing *standing)
{
  return json_pack ("{si so so so si so}", "decisions", standing->decisions, "pr",
                    json_figure (standing->pr.mean, RATE_DECIMALS), "pr_margin",
                    json_figure (standing->pr.margin, RATE_DECIMALS), "equity_lost",
                    json_figure (standing->loss, EQUITY_DECIMALS), "errors", standing->errors,
                    "share", json_figure (standing->share, EQUITY_DECIMALS));
}

/* The standing of some matches, which NAME says the KEY of. */
static json_t *
group_json (const char *key, const char *name, const Standing *standing)
{
  json_t *object = json_pack ("{so si}", key, json_text (name), "matches", standing->matches);

  json_object_update_new (object, standing_json (standing));
  return object;
}

static json_t *
groups_json (const char *key, const GPtrArray *standings)
{
  json_t *array = json_array ();

  for (guint i = 0; i < standings->len; i++)
    {
      const Standing *standing = standings->pdata[i];

      json_array_append_new (array, group_json (key, standing->name, standing));
    }
  return array;
}

static json_t *
results_json (const Results *results)
{
  return json_pack ("{si so so so so so}", "played", results->played, "total",
                    json_integer ((json_int_t) results->total), "actual",
                    json_figure (results->actual.mean, EQUITY_DECIMALS), "actual_margin",
                    json_figure (results->actual.margin, EQUITY_DECIMALS), "luck_adjusted",
                    json_figure (results->luck_adjusted.mean, EQUITY_DECIMALS),
                    "luck_adjusted_margin",
                    json_figure (results->luck_adjusted.margin, EQUITY_DECIMALS));
}

static json_t *
trend_json (const GArray *trend)
{
  json_t *array = json_array ();

  for (guint i = 0; i < trend->len; i++)
    {
      const TrendPoint *point = &g_array_index (trend, TrendPoint, i);

      json_array_append_new (array, json_pack ("{so so si so so}", "date", date_json (point->date),
                                               "opponent", json_text (point->opponent), "decisions",
                                               point->decisions, "pr",
                                               json_figure (point->pr, RATE_DECIMALS), "recent_pr",
                                               json_figure (point->recent_pr, RATE_DECIMALS)));
    }
  return array;
}

static json_t *
scores_json (const GPtrArray *scores)
{
  json_t *array = json_array ();

  for (guint i = 0; i < scores->len; i++)
    {
      const ScoreStanding *score = scores->pdata[i];
      json_t *away
          = score->away[0] ? json_pack ("[ii]", score->away[0], score->away[1]) : json_null ();
      json_t *object = json_pack ("{so sb si}", "away", away, "crawford", score->crawford, "games",
                                  score->standing.games.cases);

      json_object_update_new (object, standing_json (&score->standing));
      json_array_append_new (array, object);
    }
  return array;
}

static json_t *
analyses_json (const GArray *analyses)
{
  json_t *array = json_array ();

  for (guint i = 0; i < analyses->len; i++)
    {
      const AnalysisTotal *total = &g_array_index (analyses, AnalysisTotal, i);

      json_array_append_new (array, json_pack ("{so si sb si}", "engine", json_text (total->engine),
                                               "plies", total->plies, "rolled_out",
                                               total->rolled_out, "matches", total->matches));
    }
  return array;
}

const char *const PROFILE_COLUMNS[] = {
  "player",
  "matches",
  "decisions",
  "pr",
  "pr_margin",
  "checker.pr",
  "cube.pr",
  "equity_lost",
  "errors",
  "pr_change",
  "pr_change_margin",
  "match_results.played",
  "match_results.actual",
  "match_results.luck_adjusted",
  "money_results.played",
  "money_results.actual",
  "money_results.luck_adjusted",
  NULL,
};

json_t *
profile_json (const Profile *profile)
{
  json_t *object = group_json ("player", profile->player, &profile->overall);
  json_t *handles = json_array ();
  json_t *phases = json_object ();
  json_t *cube_errors = json_object ();

  for (guint i = 0; i < profile->handles->len; i++)
    json_array_append_new (handles, json_text (profile->handles->pdata[i]));
  for (Phase phase = 0; phase < PHASES; phase++)
    json_object_set_new (phases, phase_name (phase), standing_json (&profile->phases[phase]));
  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    json_object_set_new (
        cube_errors, cube_error_name (error),
        cube_error_json (profile->cube_errors[error].count, profile->cube_errors[error].loss));
  json_object_del (object, "share");
  json_object_update_new (
      object, json_pack ("{so so so so so so so so so so so so}", "handles", handles, "pr_change",
                         json_figure (profile->change.mean, RATE_DECIMALS), "pr_change_margin",
                         json_figure (profile->change.margin, RATE_DECIMALS), "checker",
                         standing_json (&profile->plays), "cube", standing_json (&profile->cube),
                         "cube_errors", cube_errors, "phases", phases, "match_results",
                         results_json (&profile->match_results), "money_results",
                         results_json (&profile->money_results), "periods",
                         groups_json ("period", profile->periods), "opponents",
                         groups_json ("opponent", profile->opponents), "trend",
                         trend_json (profile->trend)));
  json_object_update_new (
      object, json_pack ("{so so so si}", "scores", scores_json (profile->scores), "analyses",
                         analyses_json (profile->analyses), "resignations",
                         cube_error_json (profile->resignations.count, profile->resignations.loss),
                         "undated_left_out", profile->undated_left_out));
  return object;
}

json_t *
profile_brief_json (const Profile *profile)
{
  const Standing *overall = &profile->overall;

  return json_pack ("{so si si so so s{so} s{so}}", "player", json_text (profile->player),
                    "matches", overall->matches, "decisions", overall->decisions, "pr",
                    json_figure (overall->pr.mean, RATE_DECIMALS), "pr_margin",
                    json_figure (overall->pr.margin, RATE_DECIMALS), "checker", "pr",
                    json_figure (profile->plays.pr.mean, RATE_DECIMALS), "cube", "pr",
                    json_figure (profile->cube.pr.mean, RATE_DECIMALS));
}

static json_t *
count_json (const DiceCount *count)
{
  return json_pack ("{si so so so}", "cases", count->cases, "observed",
                    json_figure (count->observed, RATE_DECIMALS), "expected",
                    json_figure (count->expected, RATE_DECIMALS), "p_value",
                    json_figure (count->p_value, EQUITY_DECIMALS));
}

static json_t *
tally_json (const DiceTally *tally)
{
  json_t *each_roll = json_object ();
  json_t *entries = json_array ();

  for (int i = 0; i < DISTINCT_ROLLS; i++)
    {
      g_autofree char *roll = g_strdup_printf ("%d%d", ROLLS[i].high, ROLLS[i].low);

      json_object_set_new (each_roll, roll, count_json (&tally->each_roll[i]));
    }
  for (int closed = 1; closed < HOME_POINTS; closed++)
    json_array_append_new (entries, count_json (&tally->entries_against[closed]));
  return json_pack ("{si ss so so so so so so so}", "rolls", tally->rolls, "verdict",
                    dice_verdict_name (tally->verdict), "doubles", count_json (&tally->doubles),
                    "pips", count_json (&tally->pips), "luck", count_json (&tally->luck), "entries",
                    count_json (&tally->entries), "entries_by_closed_points", entries, "each_roll",
                    each_roll, "spread_p_value",
                    json_figure (tally->spread_p_value, EQUITY_DECIMALS));
}

const char *const DICE_COLUMNS[] = {
  "player",
  "rolls",
  "verdict",
  "doubles.observed",
  "doubles.expected",
  "doubles.p_value",
  "pips.observed",
  "pips.expected",
  "pips.p_value",
  "entries.cases",
  "entries.observed",
  "entries.expected",
  "entries.p_value",
  "luck.observed",
  "luck.p_value",
  "spread_p_value",
  NULL,
};

json_t *
dice_tally_json (const char *player, const DiceTally *own, const DiceTally *opponents)
{
  json_t *object = json_pack ("{so}", "player", json_text (player));

  json_object_update_new (object, tally_json (own));
  json_object_set_new (object, "opponents", tally_json (opponents));
  return object;
}

/* Not a number, which many readers of JSON would round. */
static json_t *
id_json (gint64 id)
{
  return json_sprintf ("%" G_GINT64_FORMAT, id);
}

const char *const LISTED_MATCH_COLUMNS[] = {
  "id",       "date",   "left.name",  "right.name", "left.score", "right.score", "left.pr",
  "right.pr", "length", "event",      "site",       "file",       "number",      "valid",
  "engine",   "plies",  "rolled_out", "complete",   NULL,
};

json_t *
listed_match_json (const ListedMatch *match)
{
  json_t *object = json_pack (
      "{so so s[oo] s[ii] si so so so si sb so si sb sb}", "id", id_json (match->id), "date",
      date_json (match->date), "players", json_text (match->players[0]),
      json_text (match->players[1]), "score", match->score[0], match->score[1], "length",
      match->length, "event", json_text (match->event), "site", json_text (match->site), "file",
      json_text (match->file), "number", match->number, "valid", match->valid, "engine",
      json_text (match->grade.engine), "plies", match->grade.plies, "rolled_out",
      match->grade.rolled_out, "complete", match->grade.gaps == 0);

  for (int side = 0; side < 2; side++)
    json_object_set_new (object, side ? "right" : "left",
                         json_pack ("{so si so}", "name", json_text (match->players[side]), "score",
                                    match->score[side], "pr",
                                    json_figure (match->pr[side], RATE_DECIMALS)));
  return object;
}

const char *const MISTAKE_COLUMNS[] = {
  "loss", "player", "opponent",   "date",   "file", "game", "move",
  "kind", "phase",  "cube_error", "played", "best", "xgid", NULL,
};

json_t *
mistake_json (const Mistake *mistake)
{
  return json_pack (
      "{so so so so si si si ss ss so ss ss so so so so ss so so}", "player",
      json_text (mistake->player), "opponent", json_text (mistake->opponent), "date",
      date_json (mistake->date), "file", json_text (mistake->file), "game", mistake->game, "move",
      mistake->move, "side", mistake->side, "kind", decision_kind_name (mistake->kind), "phase",
      phase_name (mistake->phase), "cube_error", json_text (cube_error_name (mistake->cube_error)),
      "gnubg_id", gnubg_id_write (&mistake->position).text, "xgid",
      xgid_write (&mistake->position).text, "dice", dice_json (mistake->position.dice), "played",
      json_text (mistake->played), "best", json_text (mistake->best), "loss",
      json_figure (mistake->loss, EQUITY_DECIMALS), "skill", skill_name (mistake->skill), "options",
      options_json (&mistake->options), "match_id", id_json (mistake->match_id));
}
