#include "report/html/page_step.h"

#include <math.h>

#include "ids/ids.h"
#include "report/json/analysis.h"
#include "report/json/value.h"
#include "report/text/decision.h"

enum
{
  PLAYS_IN_PAGE = 5,
  DECIMALS = 3, /* as they are shown, so that nothing is rounded twice */
};

const BoardView PAGE_VIEW = { .bottom = 0 };

/* Takes VALUES over. */
static json_t *
with (json_t *step, json_t *values)
{
  json_object_update_new (step, values);
  return step;
}

static json_t *
arrows_json (const Position *position, WrittenPlay play)
{
  g_autoptr (GString) svg = g_string_new (NULL);

  if (position->dice.high)
    board_svg_append_arrows (svg, position, &play, &PAGE_VIEW);
  return json_string (svg->str);
}

static json_t *
chances_json (Chances chances)
{
  const float shown[] = { chances.win,     chances.win_gammon,  chances.win_backgammon,
                          1 - chances.win, chances.lose_gammon, chances.lose_backgammon };
  json_t *array = json_array ();

  for (size_t i = 0; i < G_N_ELEMENTS (shown); i++)
    json_array_append_new (array, json_figure (shown[i], DECIMALS));
  return array;
}

/* Null unless it was rolled out, and for what is certain, such as a pass. */
static json_t *
error_json (int trials, float error)
{
  return json_figure (trials > 0 && error > 0 ? error : NAN, DECIMALS);
}

static json_t *
option_json (const Position *position, const Option *option)
{
  return json_pack ("{ss si sb si si so so so so so}", "choice", choice_label (option->text.text),
                    "rank", option->rank, "played", option->played, "plies", option->plies,
                    "trials", option->trials, "error", error_json (option->trials, option->error),
                    "equity", json_figure (option->equity, DECIMALS), "loss",
                    json_figure (option->loss, DECIMALS), "chances", chances_json (option->chances),
                    "arrows", arrows_json (position, option->steps));
}

static void
add_options (json_t *step, const Position *position, const OptionList *list)
{
  json_t *array = json_array ();

  for (const Option *option = list->options; option < list->options + list->count; option++)
    json_array_append_new (array, option_json (position, option));
  json_object_set_new (step, "options", array);
}

json_t *
step_of_position (const Position *position)
{
  g_autoptr (GString) svg = g_string_new (NULL);

  board_svg_append_position (svg, position, &PAGE_VIEW);
  json_t *step = json_pack ("{ss}", "board", svg->str);

  if (!position)
    return step;
  const Stakes *stakes = &position->stakes;

  return with (step, json_pack ("{ss si si so s[ii] s[ii] si sb sb sb}", "xgid",
                                xgid_write (position).text, "turn", position->turn, "side",
                                position_decider (position), "dice", dice_json (position->dice),
                                "pips", side_pips (position_side (position, 0)),
                                side_pips (position_side (position, 1)), "score", stakes->score[0],
                                stakes->score[1], "length", stakes->match_length, "crawford",
                                stakes->crawford_game, "jacoby", stakes->jacoby, "doubled",
                                position->doubled));
}

/* RESPONSE is NULL for no double. */
static void
add_outcome (json_t *outcomes, const char *response, float equity, int trials, float error)
{
  json_array_append_new (outcomes, json_pack ("{ss? so so}", "response", response, "equity",
                                              json_figure (equity, DECIMALS), "error",
                                              error_json (trials, error)));
}

static json_t *
outcomes_json (const CubeValuation *cube)
{
  json_t *outcomes = json_array ();
  int trials = cube->value.trials;

  add_outcome (outcomes, NULL, cube->no_double, trials, cube->no_double_error);
  add_outcome (outcomes, "take", cube_plain_take (cube), trials, cube_plain_take_error (cube));
  if (cube->beaver)
    add_outcome (outcomes, "beaver", cube->double_take, trials, cube->double_take_error);
  add_outcome (outcomes, "pass", cube->double_pass, 0, 0);
  return outcomes;
}

void
step_add_cube (json_t *step, const CubeValuation *cube)
{
  json_t *more = json_pack ("{so so sb si si}", "outcomes", outcomes_json (cube), "chances",
                            chances_json (cube->value.chances), "optional", cube_is_optional (cube),
                            "plies", cube->value.plies, "trials", cube->value.trials);

  json_object_set_new (step, "cube", with (cube_valuation_json (cube), more));
}

static void
add_reasons (json_t *step, const Reasons *reasons)
{
  if (!reasons)
    return;
  json_t *each = json_array ();

  for (int i = 0; i < reasons->count; i++)
    json_array_append_new (each, json_text (reasons->each[i].text));
  json_object_set_new (
      step, "reasons",
      json_pack ("{so so}", "summary", json_text (reasons->summary), "each", each));
}

static json_t *
choices_json (DecisionKind kind, const char *played, const char *best, double loss, SkillMark skill)
{
  return json_pack ("{ss so so so ss}", "kind", decision_kind_name (kind), "played",
                    json_text (choice_label (played)), "best", json_text (choice_label (best)),
                    "loss", json_figure (loss, DECIMALS), "skill", skill_name (skill));
}

static json_t *
kinds_json (Phase phase, CubeError cube_error)
{
  return json_pack ("{ss ss*}", "phase", phase_name (phase), "cube_error",
                    cube_error_name (cube_error));
}

/* A player may resign on either turn, and after a roll: the position does not tell who decides. */
static json_t *
decider_json (DecisionKind kind, int side, Dice dice)
{
  return json_pack ("{si so}", "side", side, "dice",
                    kind == DECISION_PLAY ? dice_json (dice) : json_null ());
}

json_t *
step_of_decision (const Decision *decision, const Reasons *reasons)
{
  const Position *position = &decision->position;
  OptionList options = decision_options (decision, PLAYS_IN_PAGE);
  PlayText played = decision_played_text (decision);
  json_t *step = step_of_position (position);

  with (step, choices_json (decision->kind, played.text, decision_best_text (decision).text,
                            decision->loss.emg, decision->skill));
  with (step, kinds_json (decision->phase, decision->cube_error));
  with (step, decider_json (decision->kind, decision->place.side, position->dice));
  with (step, json_pack ("{si so so}", "move", decision->place.move, "cost",
                         json_figure (decision->loss.mwc, DECIMALS + 1), "chance",
                         json_figure (decision->left_chance, DECIMALS)));
  add_options (step, position, &options);
  add_reasons (step, reasons);
  if (decision->kind == DECISION_DOUBLE)
    step_add_cube (step, &decision->cube);
  if (decision->kind != DECISION_PLAY)
    return with (step, json_pack ("{si}", "points", decision->points));
  return with (step, json_pack ("{so sb so ss}", "arrows",
                                arrows_json (position, notation_joined (&decision->played)),
                                "forced", decision->legal_plays <= 1, "luck",
                                json_figure (decision->luck.emg, DECIMALS), "luck_mark",
                                luck_mark_name (decision->luck_mark)));
}

/* PLAYS are of RankedPlay, the best first. */
static void
add_plays (json_t *step, const Position *position, const GArray *plays)
{
  OptionList list = { 0 };

  for (int i = 0; i < MIN ((int) plays->len, MAX_OPTIONS); i++)
    option_list_add (&list, option_of_play (&g_array_index (plays, RankedPlay, i), i + 1));
  add_options (step, position, &list);
}

json_t *
step_of_turn (const Turn *turn, const Action *action)
{
  static const char *const deeds[] = {
    [ACTION_DOUBLE] = "double",
    [ACTION_TAKE] = "take",
    [ACTION_PASS] = "pass",
    [ACTION_BEAVER] = "beaver",
    [ACTION_RESIGN] = "resign",
    [ACTION_ACCEPT] = "accept",
    [ACTION_REJECT] = "reject",
    [ACTION_SETUP] = "position set up",
    [ACTION_UNREADABLE] = "unreadable",
  };
  const Position *position = turn->status == TURN_LOST ? NULL : &turn->before;
  json_t *step = with (step_of_position (position),
                       json_pack ("{si si so ss*}", "move", turn->move, "side", turn->side, "dice",
                                  dice_json (action->dice), "played", deeds[turn->kind]));

  if (position && turn->kind == ACTION_ROLL && action->analysis)
    add_plays (step, position, action->analysis->plays);
  if (turn->kind != ACTION_PLAY)
    return step;
  PlayText play = turn_play_text (turn, action);

  json_object_set_new (step, "played", json_string (play.text));
  if (position && turn->side == position->turn)
    json_object_set_new (step, "arrows", arrows_json (position, turn_play_steps (turn, action)));
  return step;
}

json_t *
step_of_advice (const Advice *advice)
{
  json_t *step = step_of_position (&advice->position);

  if (advice->kind == ADVICE_CUBE)
    step_add_cube (step, &advice->cube.cube);
  if (advice->kind == ADVICE_PLAYS)
    add_plays (step, &advice->position, advice->plays);
  return step;
}

json_t *
step_of_mistake (const Mistake *mistake, const Reasons *reasons)
{
  json_t *step = step_of_position (&mistake->position);

  with (step, choices_json (mistake->kind, mistake->played, mistake->best, mistake->loss,
                            mistake->skill));
  with (step, kinds_json (mistake->phase, mistake->cube_error));
  with (step, decider_json (mistake->kind, mistake->side, mistake->position.dice));
  add_options (step, &mistake->position, &mistake->options);
  add_reasons (step, reasons);
  return with (step, json_pack ("{so s[oo] si si ss}", "player", json_text (mistake->player),
                                "names", json_text (player_label (mistake_name (mistake, 0))),
                                json_text (player_label (mistake_name (mistake, 1))), "game",
                                mistake->game, "move", mistake->move, "date", mistake->date.text));
}
