#include "report/html/match_page.h"

#include "analysis/identity.h"
#include "report/html/page.h"
#include "report/html/page_step.h"
#include "report/json/analysis.h"
#include "report/json/value.h"
#include "report/text/analysis.h"
#include "rules/rule.h"
#include "rules/stakes.h"

/* A match's steps being written, in order. */
typedef struct
{
  GString *out;
  const Review *review;
  const ReviewReasons *reasons;
  int game;
  guint decision; /* the next of each that has not been passed */
  guint resignation;
  guint omission;
} Steps;

enum
{
  PLAIN_WIDTH = 72,
};

static json_t *
names_json (const Record *record)
{
  return json_pack ("[oo]", json_text (record_player_label (record, 0)),
                    json_text (record_player_label (record, 1)));
}

static char *
title_of (const Record *record)
{
  return g_strdup_printf ("%s – %s", record_player_label (record, 0),
                          record_player_label (record, 1));
}

/* Takes STEP over. */
static void
add_step (Steps *steps, json_t *step, int action, const char *comment)
{
  json_object_set_new (step, "game", json_integer (steps->game + 1));
  json_object_set_new (step, "action", json_integer (action));
  if (comment)
    json_object_set_new (step, "comment", json_text (comment));
  page_add (steps->out, step);
}

static const Decision *
take_decision (Steps *steps, int action)
{
  if (steps->decision == steps->review->decisions->len)
    return NULL;
  const Decision *decision = review_decision (steps->review, steps->decision);
  bool here = decision->place.game == steps->game && decision->place.action == action;

  steps->decision += here;
  return here ? decision : NULL;
}

/* The next resignation or answer to one, if it came no later than ACTION. */
static const Decision *
take_resignation (Steps *steps, int action)
{
  const GArray *all = steps->review->resignations;
  const Decision *next
      = steps->resignation < all->len ? &g_array_index (all, Decision, steps->resignation) : NULL;

  if (!next || next->place.game != steps->game || next->place.action > action)
    return NULL;
  steps->resignation++;
  return next;
}

static json_t *
judged_step (const Steps *steps, const Decision *decision)
{
  return step_of_decision (decision, review_reasons_find (steps->reasons, decision));
}

/* Why ACTION was not judged, or NULL. */
static const char *
take_omission (Steps *steps, int action)
{
  const GArray *omissions = steps->review->omissions;
  const Omission *omission = steps->omission < omissions->len
                                 ? &g_array_index (omissions, Omission, steps->omission)
                                 : NULL;

  if (!omission || omission->first.game != steps->game || omission->first.action > action)
    return NULL;
  steps->omission += omission->last.action == action;
  return omission_label (omission->reason);
}

/* A set-up is shown by what it leads to. */
static Turn
shown_turn (const ReplayedGame *game, guint index)
{
  const Turn *turn = &g_array_index (game->turns, Turn, index);
  Turn shown = *turn;

  if (turn->kind == ACTION_SETUP)
    shown.before = index + 1 < game->turns->len ? turn[1].before : game->last;
  return shown;
}

/* Rolling on when a double is out of the question gets no board of its own, but shares the
   play's. */
static void
add_action (Steps *steps, int index)
{
  const Action *action = game_action (record_game (steps->review->record, steps->game), index);
  Turn turn = shown_turn (replay_game (steps->review->replay, steps->game), (guint) index);
  const Decision *decision = take_decision (steps, index);
  const Decision *rolled_on = NULL;
  const char *omitted = take_omission (steps, index);

  if (decision && decision->kind == DECISION_DOUBLE && decision->chosen == CHOICE_NO_DOUBLE)
    {
      rolled_on = decision;
      decision = take_decision (steps, index);
    }
  if (turn.kind == ACTION_RESIGN || turn.kind == ACTION_ACCEPT || turn.kind == ACTION_REJECT)
    decision = take_resignation (steps, index);
  if (rolled_on && (rolled_on->rated || rolled_on->loss.emg > 0))
    add_step (steps, judged_step (steps, g_steal_pointer (&rolled_on)), index, NULL);
  json_t *step = decision ? judged_step (steps, decision) : step_of_turn (&turn, action);

  if (rolled_on)
    step_add_cube (step, &rolled_on->cube);
  if (omitted)
    json_object_set_new (step, "omitted", json_string (omitted));
  add_step (steps, step, index, action->comment);
}

/* These need no steps: the first board shows what they came to. */
static guint
count_opening_setups (const Game *game)
{
  guint count = 0;

  while (count < game->actions->len && game_action (game, count)->kind == ACTION_SETUP
         && !game_action (game, count)->comment)
    count++;
  return count;
}

static void
add_game (Steps *steps)
{
  const Replay *replay = steps->review->replay;
  const Game *game = record_game (steps->review->record, steps->game);
  const ReplayedGame *replayed = replay_game (replay, steps->game);
  guint count = game->actions->len;
  const Action *last = count > 0 ? game_action (game, count - 1) : NULL;
  bool lost = last && replay_turn (replay, steps->game, count - 1)->status == TURN_LOST;
  json_t *end = step_of_position (lost ? NULL : &replayed->last);

  for (guint i = count_opening_setups (game); i < count; i++)
    add_action (steps, (int) i);
  /* Often only the result tells of a resignation. */
  for (const Decision *next = NULL; (next = take_resignation (steps, G_MAXINT));)
    add_step (steps, judged_step (steps, next), next->place.action, NULL);
  if (last && last->kind == ACTION_SETUP && last->analysis && last->analysis->has_cube)
    step_add_cube (end, &last->analysis->cube);
  json_object_update_new (end, json_pack ("{ss si}", "kind", "end", "side", NO_SIDE));
  add_step (steps, end, NO_ACTION, game->comment);
}

static void
complete_games (json_t *games, const Check *check)
{
  const Record *record = check->record;

  for (guint i = 0; i < record->games->len; i++)
    {
      const Stakes *stakes = &replay_game (check->replay, i)->stakes;
      int number = record->games->len == 1 ? MAX (record_game (record, 0)->number, 1) : (int) i + 1;

      json_object_update_new (json_array_get (games, i),
                              json_pack ("{si s[ii] sb}", "number", number, "score",
                                         stakes->score[0], stakes->score[1], "crawford",
                                         stakes->crawford_game));
    }
}

/* A game that was cut from its match starts late, and leaves the match unfinished. */
static bool
comes_of_cutting (const Finding *finding, const Replay *replay)
{
  if (finding->severity != SEVERITY_WARNING)
    return false;
  if (g_str_equal (finding->rule, RULE_NAME_UNFINISHED))
    return replay_game (replay, (guint) finding->game)->winner != NO_SIDE;
  return g_str_equal (finding->rule, rule_name (RULE_SCORE));
}

static void
complete_findings (json_t *findings, const Replay *replay, bool excerpt)
{
  for (guint i = replay->findings->len; i-- > 0;)
    {
      const Finding *finding = replay_finding (replay, i);

      if (excerpt && comes_of_cutting (finding, replay))
        json_array_remove (findings, i);
      else
        json_object_update_new (json_array_get (findings, i),
                                json_pack ("{si so}", "action", finding->action, "rule_text",
                                           json_text (finding_rule_text (finding))));
    }
}

/* What check says of the record, and what a reader needs besides. */
static json_t *
heading_json (const MatchPage *page)
{
  const Record *record = page->check->record;
  json_t *heading = check_json (page->check);

  json_object_del (heading, "file");
  json_object_update_new (
      heading,
      json_pack ("{so so si si sb sb ss so so so so}", "names", names_json (record), "engine",
                 json_text (page->engine), "plies", page->review->plies, "rolled_out",
                 page->review->rolled_out, "analysed", record_is_analysed (record), "excerpt",
                 page->excerpt, "date", record_date (record).text, "event",
                 json_text (record_tag (record, "Event")), "round",
                 json_text (record_tag (record, "Round")), "site",
                 json_text (record_tag (record, "Site")), "comment", json_text (record->comment)));
  complete_games (json_object_get (heading, "games"), page->check);
  complete_findings (json_object_get (heading, "findings"), page->check->replay, page->excerpt);
  return heading;
}

static GString *
plain_report (const Review *review, bool exercise)
{
  const TextLayout layout = { .width = PLAIN_WIDTH };
  const ErrorSelection errors = error_selection_default ();
  GString *text = g_string_new (NULL);

  analysis_heading_append (text, review, &layout);
  if (exercise || review->decisions->len == 0)
    return text;
  analysis_summary_append (text, review, &layout);
  analysis_errors_append (g_string_append_c (text, '\n'), review, &errors, &layout);
  return text;
}

void
page_append_match (GString *out, const MatchPage *page)
{
  const Review *review = page->review;
  g_autofree char *title = title_of (review->record);
  g_autoptr (GString) plain = plain_report (review, page->exercise);
  g_autoptr (json_t) heading = heading_json (page);
  g_autoptr (GString) summary = g_string_new (NULL);
  Steps steps = { .out = out, .review = review, .reasons = page->reasons };

  page_begin (out, PAGE_MATCH, &(PageOpening){ title, plain->str, page->exercise });
  analysis_json_append (summary, heading, review, NULL, NO_SIDE, G_MAXDOUBLE);
  page_add_line (out, summary->str);
  for (; steps.game < (int) review->record->games->len; steps.game++)
    add_game (&steps);
  page_end (out);
}

void
page_append_position (GString *out, const PositionPage *page)
{
  const Review *review = page->review;
  const Position *position = page->position;
  RecordPlace place = page->place;
  g_autofree char *title = title_of (review->record);
  DecisionKind kind = position->doubled     ? DECISION_TAKE
                      : position->dice.high ? DECISION_PLAY
                                            : DECISION_DOUBLE;
  const Decision *decision = review_find (review, place.game, place.action, kind);

  if (!decision && kind == DECISION_DOUBLE)
    decision = review_find (review, place.game, place.action, DECISION_PLAY);
  json_t *step = page->advice ? step_of_advice (page->advice)
                 : decision
                     ? step_of_decision (decision, review_reasons_find (page->reasons, decision))
                     : step_of_position (position);

  if (position->resignation && !decision)
    json_object_update_new (
        step, json_pack ("{ss si sn}", "kind", decision_kind_name (DECISION_ACCEPT), "points",
                         stakes_points (&position->stakes, position->resignation), "dice"));
  json_object_set_new (step, "names", names_json (review->record));
  page_begin (out, PAGE_POSITION,
              &(PageOpening){ title, .plain = json_string_value (json_object_get (step, "xgid")) });
  page_add (out, step);
  page_end (out);
}

void
index_page_add_match (GString *out, const char *file, const char *page, const Review *review)
{
  const Record *record = review->record;
  const Replay *replay = review->replay;
  const PlayerStatistics *players = review->match.players;

  page_add (out,
            json_pack ("{so ss so ss so si s[ii] s[oo] s{si si}}", "file", json_text (file), "page",
                       page, "names", names_json (record), "date", record_date (record).text,
                       "event", json_text (record_tag (record, "Event")), "length",
                       record->rules.match_length, "score", replay->score[0], replay->score[1],
                       "pr", json_figure (players[0].overall.pr, RATE_DECIMALS),
                       json_figure (players[1].overall.pr, RATE_DECIMALS), "findings", "error",
                       replay->errors, "warning", replay->warnings));
}

void
index_page_add_failure (GString *out, const char *file, const char *message, bool skipped)
{
  page_add (out, json_pack ("{so so sb}", "file", json_text (file), "failure", json_text (message),
                            "skipped", skipped));
}
