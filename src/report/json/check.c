#include "report/check.h"

#include "ids/ids.h"
#include "report/csv.h"

static json_t *
count_or_null (int number)
{
  return number > 0 ? json_integer (number) : json_null ();
}

static json_t *
player_json (const Record *record, int side)
{
  return side == NO_SIDE ? json_null () : json_text (record->players[side]);
}

static json_t *
side_json (int side)
{
  return side == NO_SIDE ? json_null () : json_integer (side);
}

static void
put_place (json_t *object, const Record *record, Source source, int game, int move, int side)
{
  json_object_set_new (object, "line", count_or_null (source.line));
  json_object_set_new (object, "game", json_integer (game + 1));
  json_object_set_new (object, "move", count_or_null (move));
  json_object_set_new (object, "player", player_json (record, side));
  json_object_set_new (object, "side", side_json (side));
}

json_t *
repair_json (const Check *check, const Repair *repair)
{
  static const char *const kinds[] = { "dice", "play", "turn", "cube", "points", "score" };
  json_t *object = json_pack ("{s:s}", "kind", kinds[repair->kind]);

  put_place (object, check->record, repair->source, repair->game, repair->move, repair->side);
  json_object_set_new (object, "was", json_string (repair->was.text));
  json_object_set_new (object, "now", json_string (repair->now.text));
  json_object_set_new (object, "complete", json_boolean (repair->next_fault == 0));
  return object;
}

static json_t *
repairs_json (const Check *check, const Suggestions *suggestions, const Finding *finding)
{
  json_t *repairs = json_array ();

  for (int i = 0; suggestions && i < suggestions->count; i++)
    {
      json_t *object = repair_json (check, &suggestions->repairs[i]);
      g_autofree char *sentence = repair_sentence (check, &suggestions->repairs[i], finding);

      json_object_set_new (object, "certain", json_boolean (i == 0 && suggestions->certain));
      json_object_set_new (object, "message", json_text (sentence));
      json_array_append_new (repairs, object);
    }
  return repairs;
}

static json_t *
finding_json (const Check *check, guint index)
{
  const Finding *finding = replay_finding (check->replay, index);
  const Position *position = finding_position (check->replay, finding);
  json_t *object = json_pack ("{s:s, s:s}", "severity",
                              finding->severity == SEVERITY_ERROR ? "error" : "warning", "rule",
                              finding->rule);

  put_place (object, check->record, finding->source, finding->game, finding->move, finding->side);
  json_object_set_new (object, "message", json_text (finding->message));
  json_object_set_new (object, "gnubg_id",
                       position ? json_string (gnubg_id_write (position).text) : json_null ());
  json_object_set_new (object, "repairs",
                       repairs_json (check, check_suggestions (check, index), finding));
  return object;
}

static json_t *
game_json (const Record *record, const ReplayedGame *game)
{
  static const char *const endings[]
      = { "unfinished", "borne-off", "passed", "resigned", "unknown" };

  return json_pack ("{s:o, s:i, s:i, s:o, s:s}", "winner", player_json (record, game->winner),
                    "points", game->points, "plays", game->plays, "side", side_json (game->winner),
                    "ending", endings[game->ending]);
}

static json_t *
heading_json (const Check *check)
{
  json_t *object = json_pack ("{s:o}", "file", json_text (check->file));

  if (check->match > 0)
    json_object_set_new (object, "match", json_integer (check->match));
  json_object_set_new (object, "status",
                       json_string (check_is_valid (check) ? "valid" : "invalid"));
  json_object_set_new (object, "format", json_text (check->record->format));
  return object;
}

json_t *
remarks_json (const Record *record)
{
  json_t *remarks = json_array ();

  for (guint i = 0; i < record->remarks->len; i++)
    json_array_append_new (remarks, json_text (record_remark (record, i)));
  return remarks;
}

json_t *
check_json (const Check *check)
{
  const Record *record = check->record;
  const Replay *replay = check->replay;
  json_t *object = heading_json (check);
  json_t *games = json_array ();
  json_t *findings = json_array ();

  for (guint i = 0; i < replay->games->len; i++)
    json_array_append_new (games, game_json (record, replay_game (replay, i)));
  for (guint i = 0; i < replay->findings->len; i++)
    json_array_append_new (findings, finding_json (check, i));
  json_object_update_new (
      object, json_pack ("{s:[o, o], s:i, s:[i, i], s:o, s:o}", "players", player_json (record, 0),
                         player_json (record, 1), "length", record->rules.match_length, "score",
                         replay->score[0], replay->score[1], "games", games, "findings", findings));
  if (record->remarks->len > 0)
    json_object_set_new (object, "notes", remarks_json (record));
  return object;
}

json_t *
check_unreadable_json (const char *file, const char *message)
{
  return json_pack ("{s:o, s:s, s:o, s:[], s:[]}", "file", json_text (file), "status", "unreadable",
                    "error", json_text (message), "games", "findings");
}

static const char *const COLUMNS[] = {
  "file",  "match",          "status", "format", "player", "side",     "opponent", "length",
  "score", "opponent_score", "won",    "games",  "errors", "warnings", "error",    NULL,
};

void
check_append_csv_header (GString *out)
{
  csv_append_header (out, COLUMNS);
}

void
check_append_csv (GString *out, const Check *check)
{
  const Replay *replay = check->replay;

  for (int side = 0; side < 2; side++)
    {
      g_autoptr (json_t) row = heading_json (check);

      json_object_update_new (
          row, json_pack ("{s:o, s:i, s:o, s:i, s:i, s:i, s:i, s:i, s:i}", "player",
                          player_json (check->record, side), "side", side, "opponent",
                          player_json (check->record, !side), "length",
                          check->record->rules.match_length, "score", replay->score[side],
                          "opponent_score", replay->score[!side], "games", (int) replay->games->len,
                          "errors", replay->errors, "warnings", replay->warnings));
      if (replay->match_winner != NO_SIDE)
        json_object_set_new (row, "won", json_boolean (replay->match_winner == side));
      csv_append_row (out, COLUMNS, row);
    }
}

void
check_append_unreadable_csv (GString *out, const char *file, const char *message)
{
  g_autoptr (json_t) row = json_pack ("{s:o, s:s, s:o}", "file", json_text (file), "status",
                                      "unreadable", "error", json_text (message));

  csv_append_row (out, COLUMNS, row);
}
