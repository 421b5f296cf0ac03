#include "shell/python/match.h"

#include <math.h>

#include "analysis/identity.h"
#include "ids/gnubg_id.h"
#include "report/gnubg/rollout.h"
#include "report/gnubg/value.h"
#include "rules/stakes.h"
#include "shell/python/values.h"

static const char *const SIDES[2] = { "X", "O" };

typedef struct
{
  const Review *review;
  const Met *met;
  MatchParts parts;
} MatchDescriber;

/* Does nothing for a TEXT of NULL. */
static void
set_text (json_t *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_new (object, key, json_text (text));
}

static void
set_skill (json_t *object, const char *key, SkillMark skill)
{
  static const char *const SKILLS[SKILL_MARKS] = { NULL, "doubtful", "bad", "very bad" };

  set_text (object, key, SKILLS[skill]);
}

/* How VALUE was reached, where that is not the match's default. */
static json_t *
valuation (const MatchDescriber *writer, const Valuation *value)
{
  json_t *object = json_pack ("{s:s, s:o}", "type", value->trials > 0 ? "rollout" : "eval", "probs",
                              python_chances (value->chances));

  if (value->trials > 0)
    json_object_set_new (object, "trials", json_integer (value->trials));
  else if (value->plies != writer->review->plies)
    json_object_set_new (object, "eval-context", json_pack ("{s:i}", "plies", value->plies));
  return object;
}

static void
add_cube_analysis (const MatchDescriber *writer, json_t *analysis, const Decision *decision)
{
  const Position *position = &decision->position;
  const CubeValuation *cube = &decision->cube;
  Valuation undoubled = gnubg_undoubled (cube);

  json_object_update_new (analysis, valuation (writer, &cube->value));
  json_object_set_new (analysis, "nd-cubeful-eq",
                       python_cubeful (cube->no_double, position, writer->met));
  json_object_set_new (analysis, "dt-cubeful-eq",
                       python_cubeful (cube_plain_take (cube), position, writer->met));
  if (writer->parts.verbose)
    {
      json_object_set_new (analysis, "nd-match-eq", python_number (cube->value.cubeless));
      json_object_set_new (analysis, "dt-match-eq", python_number (cube->value.cubeless));
    }
  if (cube->value.trials > 0)
    {
      python_add_rollout (analysis, "nd-", &undoubled, position, writer->met);
      json_object_set_new (
          analysis, "dt-cubeful-eq-std",
          python_cubeful_error (cube_plain_take_error (cube), position, writer->met));
    }
  set_skill (analysis, decision->chosen == CHOICE_NO_DOUBLE ? "cube-skill" : "skill",
             decision->skill);
}

static void
add_play_analysis (const MatchDescriber *writer, json_t *analysis, const Decision *decision)
{
  g_autoptr (json_t) moves = json_array ();

  for (int rank = 0; rank < decision->candidate_count; rank++)
    {
      const RankedPlay *candidate = &decision->candidates[rank];
      json_t *move = valuation (writer, &candidate->value);

      json_object_set_new (move, "move", python_steps (&candidate->play));
      json_object_set_new (move, "score", python_number (candidate->value.equity));
      /* gnubg spells it so for a play, and released scripts may use the cube's spelling. */
      if (json_object_get (move, "eval-context"))
        json_object_set (move, "evalcontext", json_object_get (move, "eval-context"));
      if (candidate->value.trials > 0)
        python_add_rollout (move, "", &candidate->value, &decision->position, writer->met);
      json_array_append_new (moves, move);
    }
  if (decision->candidate_count > 0)
    json_object_set (analysis, "moves", moves);
  if (decision->played_rank >= 0)
    json_object_set_new (analysis, "imove", json_integer (decision->played_rank));
  set_skill (analysis, "skill", decision->skill);
}

static void
add_luck (const MatchDescriber *writer, json_t *analysis, const Action *action)
{
  static const char *const LUCK[LUCK_MARKS] = { "verybad", "bad", NULL, "good", "verygood" };
  float luck = action->analysis && action->dice.high ? action->analysis->luck : NAN;

  if (isnan (luck))
    return;
  set_text (analysis, "luck",
            LUCK[luck_mark_of (writer->parts.thresholds, luck) - MARK_VERY_UNLUCKY]);
  json_object_set_new (analysis, "luck-value", python_number (luck));
}

static void
add_analysis (const MatchDescriber *writer, json_t *entry, int game, int action)
{
  const Decision *cube = review_find (writer->review, game, action, DECISION_DOUBLE);
  const Decision *take = review_find (writer->review, game, action, DECISION_TAKE);
  const Decision *play = review_find (writer->review, game, action, DECISION_PLAY);
  g_autoptr (json_t) analysis = json_object ();

  if (cube != NULL)
    add_cube_analysis (writer, analysis, cube);
  if (take != NULL)
    set_skill (analysis, "skill", take->skill);
  if (play != NULL)
    add_play_analysis (writer, analysis, play);
  add_luck (writer, analysis, game_action (record_game (writer->review->record, game), action));
  if (json_object_size (analysis) > 0)
    json_object_set (entry, "analysis", analysis);
}

const char *
python_action_name (const Turn *turn)
{
  static const char *const NAMES[ACTION_UNREADABLE + 1]
      = { [ACTION_PLAY] = "move", [ACTION_ROLL] = "set",  [ACTION_DOUBLE] = "double",
          [ACTION_TAKE] = "take", [ACTION_PASS] = "drop", [ACTION_BEAVER] = "double",
          [ACTION_SETUP] = "set" };

  return turn->status == TURN_IGNORED ? NULL : NAMES[turn->kind];
}

static json_t *
action_entry (const MatchDescriber *writer, const Action *action, const Turn *turn)
{
  ActionKind kind = turn->kind;
  const Board *board = kind == ACTION_SETUP ? action->board : &turn->before.board;
  bool has_board = kind != ACTION_ROLL && kind != ACTION_TAKE && kind != ACTION_PASS;
  json_t *entry;

  if (python_action_name (turn) == NULL)
    return NULL;
  entry = json_pack ("{s:s}", "action", python_action_name (turn));
  if (action->side != NO_SIDE)
    set_text (entry, "player", SIDES[action->side]);
  if (kind == ACTION_PLAY || kind == ACTION_ROLL)
    json_object_set_new (entry, "dice", json_pack ("[i, i]", action->dice.high, action->dice.low));
  if (kind == ACTION_PLAY)
    json_object_set_new (entry, "move",
                         turn->status == TURN_LEGAL
                                 && (action->board || action->steps.length != turn->play.length)
                             ? python_steps (&turn->play)
                             : python_written_steps (&action->steps));
  if (kind == ACTION_SETUP && action->value > 0)
    json_object_update_new (
        entry,
        json_pack ("{s:i, s:s}", "cube", action->value, "cube-owner",
                   action->cube_owner == CUBE_CENTRED ? "centered" : SIDES[action->cube_owner]));
  if (writer->parts.boards && has_board && board != NULL && turn->status != TURN_LOST)
    set_text (entry, "board", position_id_write (board).text);
  set_text (entry, "comment", action->comment);
  return entry;
}

static json_t *
game_actions (const MatchDescriber *writer, int game)
{
  const ReplayedGame *replayed = replay_game (writer->review->replay, game);
  const Game *written = record_game (writer->review->record, game);
  json_t *entries = json_array ();

  for (guint i = 0; i < written->actions->len; i++)
    {
      const Turn *turn = replay_turn (writer->review->replay, game, i);
      json_t *entry = action_entry (writer, game_action (written, i), turn);

      if (entry == NULL)
        continue;
      if (writer->parts.analysis)
        add_analysis (writer, entry, game, (int) i);
      json_array_append_new (entries, entry);
      /* gnubg has the doubler take a beaver, which records leave unsaid. */
      if (turn->kind == ACTION_BEAVER && i + 1 < written->actions->len)
        {
          const Turn *next = replay_turn (writer->review->replay, game, i + 1);

          if (next->kind == ACTION_PLAY || next->status == TURN_IGNORED)
            json_array_append_new (
                entries, json_pack ("{s:s, s:s}", "action", "take", "player", SIDES[!turn->side]));
        }
    }
  if (replayed->ending == ENDING_RESIGNED)
    json_array_append_new (entries,
                           json_pack ("{s:s, s:s, s:i}", "action", "resign", "player",
                                      SIDES[!replayed->winner], "points",
                                      CLAMP (replayed->points / replayed->last.stakes.cube, 1, 3)));
  return entries;
}

static json_t *
game_entry (const MatchDescriber *writer, int game)
{
  const ReplayedGame *replayed = replay_game (writer->review->replay, game);
  const Stakes *stakes = &replayed->stakes;
  bool finished = replayed->winner != NO_SIDE;
  json_t *info = json_pack ("{s:i, s:i, s:s?}", "score-X", stakes->score[0], "score-O",
                            stakes->score[1], "winner", finished ? SIDES[replayed->winner] : NULL);
  json_t *entry;

  if (finished)
    json_object_update_new (info, json_pack ("{s:i, s:b}", "points-won", replayed->points,
                                             "resigned", replayed->ending == ENDING_RESIGNED));
  if (stakes_at_match_point (stakes))
    json_object_set_new (info, "crawford", json_boolean (stakes->crawford_game));
  entry = json_pack ("{s:o, s:o}", "info", info, "game", game_actions (writer, game));
  if (writer->parts.statistics)
    json_object_set_new (entry, "stats",
                         python_statistics (review_game (writer->review, game), false));
  return entry;
}

/* The day, the month and the year, if all are known. */
static void
set_date (json_t *info, IsoDate date)
{
  if (date.day > 0)
    json_object_set_new (info, "date", json_pack ("[i, i, i]", date.day, date.month, date.year));
}

static void
set_rules (json_t *info, const Stakes *stakes)
{
  g_autoptr (json_t) rules = json_array ();

  if (stakes->no_cube)
    json_array_append_new (rules, json_string ("NoCube"));
  if (stakes->match_length > 0 && !stakes->no_crawford_rule)
    json_array_append_new (rules, json_string ("Crawford"));
  if (stakes->jacoby)
    json_array_append_new (rules, json_string ("Jacoby"));
  if (json_array_size (rules) > 0)
    json_object_set (info, "rules", rules);
}

static bool
has_rollout (const Review *review)
{
  for (guint i = 0; i < review->decisions->len; i++)
    {
      const Decision *decision = review_decision (review, i);

      if (decision->candidate_count > 0 ? decision->candidates[0].value.trials > 0
                                        : decision->cube.value.trials > 0)
        return true;
    }
  return false;
}

static json_t *
match_info (const MatchDescriber *writer)
{
  const Record *record = writer->review->record;
  const Replay *replay = writer->review->replay;
  int winner = record->rules.match_length > 0
                   ? replay->match_winner
                   : replay_game (replay, replay->games->len - 1)->winner;
  /* -1 if X has won, and 1 if O has. */
  int result = winner == NO_SIDE ? 0 : 2 * winner - 1;
  json_t *info
      = json_pack ("{s:i, s:i, s:s}", "match-length", record->rules.match_length, "result", result,
                   "variation", record->rules.nackgammon ? "Nackgammon" : "Standard");

  for (int side = 0; side < 2; side++)
    {
      json_t *player = json_object ();

      set_text (player, "name", record->players[side]);
      set_text (player, "rating", record->ratings[side]);
      json_object_set_new (info, SIDES[side], player);
    }
  set_date (info, record_date (record));
  set_text (info, "event", record_tag (record, "Event"));
  set_text (info, "round", record_tag (record, "Round"));
  set_text (info, "place", record_tag (record, "Site"));
  set_text (info, "annotator", gnubg_annotator (record));
  set_text (info, "comment", record->comment);
  set_rules (info, &replay_game (replay, 0)->stakes);
  if (writer->parts.analysis)
    json_object_set_new (info, "default-eval-context",
                         python_evalcontext (writer->review->plies, true, 0, true));
  if (writer->parts.analysis && has_rollout (writer->review))
    json_object_set_new (info, "default-rollout-context",
                         python_rolloutcontext (writer->parts.rollout));
  return info;
}

json_t *
python_match (const Review *review, const Met *met, MatchParts parts)
{
  MatchDescriber writer = { review, met, parts };
  json_t *games = json_array ();
  json_t *match;

  writer.parts.analysis &= record_is_analysed (review->record);
  for (guint game = 0; game < review->record->games->len; game++)
    json_array_append_new (games, game_entry (&writer, (int) game));
  match = json_pack ("{s:o, s:o}", "match-info", match_info (&writer), "games", games);
  if (parts.statistics)
    json_object_set_new (match, "stats", python_statistics (&review->match, true));
  return match;
}
