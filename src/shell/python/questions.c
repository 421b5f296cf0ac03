#include "shell/python/questions.h"

#include "base/error.h"
#include "engine/payoff.h"
#include "ids/gnubg_id.h"
#include "report/gnubg/rollout.h"
#include "report/gnubg/value.h"
#include "rules/stakes.h"
#include "shell/python/arguments.h"
#include "shell/python/values.h"

typedef struct
{
  Position position;
  SearchOptions options;
  SearchPair search;
  Analyser *analyser;
} PythonQuery;

/* What the request leaves out is as on the board, and as `hint` searches for plays. */
static gboolean
read_query (Shell *shell, const json_t *request, PythonQuery *query, GError **error)
{
  SearchOptions *options = &query->options;

  *options = *shell_hint_options (shell);
  query->position = *shell_position (shell);
  if (query->position.state == GAME_NONE && json_object_get (request, "board") == NULL)
    return error_set (error, TABLA_ERROR_USAGE, "there is no game, so a board must be given");
  if (!python_read_position (request, &query->position, error)
      || !python_read_search (request, &options->play, error))
    return FALSE;
  query->position.state = GAME_PLAYING;
  /* A depth that is asked for by number is a plain search. */
  if (json_object_get (json_object_get (request, "evalcontext"), "plies") != NULL)
    {
      options->level = LEVEL_NORMAL;
      options->play.method = options->cube.method = METHOD_EVALUATION;
    }
  options->cube.plies = options->play.plies;
  options->cube.cubeful = options->play.cubeful;
  options->cube.noise = options->play.noise;
  options->cube.deterministic = options->play.deterministic;
  if (!search_options_pair (options, &query->search, error))
    return FALSE;
  query->search.play.for_hint = query->search.cube.for_hint = true;
  query->analyser = shell_analyser (shell, error);
  return query->analyser != NULL && search_accepts (&query->position, error);
}

/* The number by which GNU Backgammon's module knows the right cube action. */
static int
action_number (const Position *position, const CubeValuation *cube)
{
  /* By whether it is a redouble, and then by the answer: take, pass or beaver. */
  static const int DOUBLE[2][3] = { { 0, 1, 5 }, { 7, 8, 5 } };
  static const int NO_DOUBLE[2][3] = { { 2, 2, 6 }, { 9, 9, 12 } };
  static const int TOO_GOOD[2][3] = { { 3, 4, 3 }, { 10, 11, 10 } };
  static const int DEAD_CUBE[2] = { 13, 14 };
  static const int NOT_AVAILABLE = 15;
  static const int OPTIONAL[2] = { 16, 17 };
  bool redouble = position->stakes.cube_owner != CUBE_CENTRED;
  int answer = !cube_should_take (cube) ? 1 : 2 * cube->beaver;

  if (!cube->available)
    return position->stakes.cube_owner == !position->turn ? NOT_AVAILABLE : DEAD_CUBE[redouble];
  if (cube_is_optional (cube))
    return OPTIONAL[redouble];
  if (cube_should_double (cube))
    return DOUBLE[redouble][answer];
  return (cube_action (cube) == CUBE_TOO_GOOD ? TOO_GOOD : NO_DOUBLE)[redouble][answer];
}

json_t *
python_call_evaluate (Shell *shell, const json_t *request, GError **error)
{
  PythonQuery query;
  CubeValuation cube;

  if (!read_query (shell, request, &query, error))
    return NULL;
  query.position.doubled = false;
  if (!analyser_cube (query.analyser, &query.position, &query.search, &cube, error))
    return NULL;
  return json_pack (
      "{s:o, s:o, s:o, s:o, s:o, s:o, s:i, s:i, s:o, s:o, s:o, s:o, s:o}", "probs",
      python_chances (cube.value.chances), "cubeless", python_number (cube.value.cubeless),
      "equity", python_number (cube.value.equity), "no_double", python_number (cube.no_double),
      "double_take", python_number (cube_plain_take (&cube)), "double_pass",
      python_number (cube.double_pass), "action", action_number (&query.position, &cube), "trials",
      cube.value.trials, "probs_std", python_chances (cube.value.chance_errors), "cubeless_std",
      python_number (cube.value.cubeless_error), "equity_std", python_number (cube.value.error),
      "no_double_std", python_number (gnubg_undoubled (&cube).error), "double_take_std",
      python_number (cube_plain_take_error (&cube)));
}

static gboolean
read_play_query (Shell *shell, const json_t *request, PythonQuery *query, GError **error)
{
  if (!read_query (shell, request, query, error))
    return FALSE;
  if (query->position.dice.high == 0)
    return error_set (error, TABLA_ERROR_USAGE,
                      "the dice have not been rolled; cfevaluate judges the cube");
  if (board_result (&query->position.board) != 0)
    return error_set (error, TABLA_ERROR_USAGE, "the game is over");
  return TRUE;
}

json_t *
python_call_best_play (Shell *shell, const json_t *request, GError **error)
{
  PythonQuery query;
  Deed deed;

  if (!read_play_query (shell, request, &query, error))
    return NULL;
  query.position.doubled = false;
  query.position.resignation = 0;
  return analyser_decide (query.analyser, &query.position, &query.search, &deed, error)
             ? python_steps (&deed.play)
             : NULL;
}

static json_t *
hinted_play (const GArray *plays, int rank, const PythonQuery *query)
{
  const RankedPlay *ranked = &g_array_index (plays, RankedPlay, rank);
  const Valuation *value = &ranked->value;
  const Lookahead *depth = &query->options.play;
  float best = g_array_index (plays, RankedPlay, 0).value.equity;
  json_t *details = json_pack ("{s:o, s:o}", "probs", python_chances (value->chances), "score",
                               python_number (value->equity));

  if (value->trials > 0)
    {
      python_add_rollout (details, "", value, &query->position, analyser_met (query->analyser));
      json_object_set_new (details, "score-std", python_number (value->error));
    }
  return json_pack ("{s:i, s:s, s:s, s:o, s:o, s:o, s:o}", "movenum", rank + 1, "type",
                    value->trials > 0 ? "rollout" : "eval", "move",
                    notation_write (&ranked->play).text, "equity", python_number (value->equity),
                    "eqdiff", python_number (value->equity - best), "context",
                    python_evalcontext (value->plies, query->search.play.cubeful, depth->noise,
                                        depth->deterministic),
                    "details", details);
}

json_t *
python_call_hint (Shell *shell, const json_t *request, GError **error)
{
  g_autoptr (GArray) plays = NULL;
  int count = -1;
  PythonQuery query;
  json_t *list;

  if (!python_read_int (json_object_get (request, "count"), "the count", -1, G_MAXINT, &count,
                        error)
      || !read_play_query (shell, request, &query, error))
    return NULL;
  plays = analyser_plays (query.analyser, &query.position, &query.search, NULL, error);
  if (plays == NULL)
    return NULL;
  list = json_array ();
  for (int rank = 0; rank < (int) plays->len && rank != count; rank++)
    json_array_append_new (list, hinted_play (plays, rank, &query));
  return json_pack ("{s:s, s:s, s:o}", "hinttype", "chequer", "gnubgid",
                    gnubg_id_write (&query.position).text, "hint", list);
}

/* The match equity table, and POSITION as the request changes it. */
static const Met *
read_score (Shell *shell, const json_t *request, Position *position, GError **error)
{
  const Analyser *analyser = shell_analyser (shell, error);

  *position = *shell_position (shell);
  return analyser != NULL && python_read_position (request, position, error)
             ? analyser_met (analyser)
             : NULL;
}

json_t *
python_call_cubeinfo (Shell *shell, const json_t *request, GError **error)
{
  Position position;
  const Met *met = read_score (shell, request, &position, error);

  return met != NULL ? python_cubeinfo (&position, shell_record (shell)->rules.nackgammon, met)
                     : NULL;
}

json_t *
python_call_outcomes (Shell *shell, const json_t *request, GError **error)
{
  Position position;
  const Met *met = read_score (shell, request, &position, error);

  if (met == NULL || !search_accepts (&position, error))
    return NULL;
  return json_pack ("[o, o]",
                    python_number (payoff_equity_to_mwc (met, &position.stakes, position.turn, -1)),
                    python_number (payoff_equity_to_mwc (met, &position.stakes, position.turn, 1)));
}

json_t *
python_call_met (Shell *shell, const json_t *request, GError **error)
{
  const Analyser *analyser = shell_analyser (shell, error);
  int length = shell_position (shell)->stakes.match_length;
  int size = length > 0 ? MIN (length, MAX_MATCH_LENGTH) : MAX_MATCH_LENGTH;
  json_t *table;
  json_t *trailer;

  if (analyser == NULL
      || !python_read_int (json_object_get (request, "size"), "the size", 0, MAX_MATCH_LENGTH,
                           &size, error))
    return NULL;
  table = json_array ();
  trailer = json_array ();
  for (int away = 1; away <= size; away++)
    {
      const Met *met = analyser_met (analyser);
      json_t *row = json_array ();

      for (int other = 1; other <= size; other++)
        json_array_append_new (row, python_number (met_chance (met, away, other, false)));
      json_array_append_new (table, row);
      json_array_append_new (trailer, python_number (met_chance (met, away, 1, true)));
    }
  return json_pack ("[o, o]", table, trailer);
}

static json_t *
filter_rows (const FilterTable *table)
{
  json_t *rows = json_array ();

  for (int plies = 1; plies <= MAX_PLIES; plies++)
    for (int level = 0; level < plies; level++)
      {
        const MoveFilter *filter = &table->of_depth[plies - 1][level];

        json_array_append_new (rows, json_pack ("[i, i, i, i, o]", plies, level, filter->accept,
                                                filter->extra, python_number (filter->threshold)));
      }
  return rows;
}

json_t *
python_call_settings (Shell *shell, const json_t *request G_GNUC_UNUSED,
                      GError **error G_GNUC_UNUSED)
{
  const SearchOptions *options = shell_hint_options (shell);
  const Lookahead *depth = &options->play;

  return json_pack (
      "{s:o, s:o, s:o}", "evalcontext",
      python_evalcontext (depth->plies, depth->cubeful, depth->noise, depth->deterministic),
      "filters", filter_rows (&options->filters), "rolloutcontext",
      python_rolloutcontext (&shell->settings.rollout));
}
