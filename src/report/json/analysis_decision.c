/* One decision of an analysed match. */
#include "ids/ids.h"
#include "report/json/analysis.h"
#include "report/json/value.h"

enum
{
  PLAYS_IN_JSON = 5,
};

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
          json_put (object, "trials", json_integer (option->trials));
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

  json_put (object, "line", place->line > 0 ? json_integer (place->line) : json_null ());
  json_put (object, "gnubg_id", json_string (gnubg_id_write (&decision->position).text));
  json_put (object, "xgid", json_string (xgid_write (&decision->position).text));
  json_put (object, "phase", json_string (phase_name (decision->phase)));
  json_put (object, "dice", dice_json (decision->position.dice));
  json_put (object, "played", json_string (decision_played_text (decision).text));
  return object;
}

json_t *
decision_json (const Review *review, const Decision *decision, const Reasons *reasons)
{
  OptionList options = decision_options (decision, PLAYS_IN_JSON);
  json_t *object = situation_json (review->record, decision);
  const char *comment = decision_comment (review->record, decision);

  json_put (object, "best", json_string (decision_best_text (decision).text));
  json_put_equity (object, "equity", decision->equity);
  json_put_equity (object, "loss", decision->loss.emg);
  json_put_equity (object, "loss_mwc", decision->loss.mwc);
  json_put (object, "skill", json_string (skill_name (decision->skill)));
  json_put_equity (object, "luck", decision->luck.emg);
  json_put (object, "counted", json_boolean (decision->counted));
  json_put_equity (object, "left_chance", decision->left_chance);
  if (decision->kind == DECISION_PLAY)
    json_put (object, "legal_plays", json_integer (decision->legal_plays));
  else if (decision->kind >= DECISION_RESIGN)
    json_put (object, "points", json_integer (decision->points));
  else
    {
      json_put (object, "cube_error", json_text (cube_error_name (decision->cube_error)));
      json_put (object, "cube", cube_valuation_json (&decision->cube));
    }
  if (decision->kind == DECISION_DOUBLE)
    json_put (object, "optional", json_boolean (decision->optional));
  if (decision_trials (decision) > 0)
    {
      json_put (object, "trials", json_integer (decision_trials (decision)));
      json_put_equity (object, "loss_standard_error", decision_loss_error (decision));
    }
  json_put (object, "options", options_json (&options));
  if (reasons)
    json_put (object, "reasons", reasons_json (reasons));
  if (comment)
    json_put (object, "comment", json_text (comment));
  return object;
}

static json_t *
opinion_json (const Decision *decision)
{
  return json_pack ("{ss so ss}", "best", decision_best_text (decision).text, "loss",
                    json_figure (decision->loss.emg, EQUITY_DECIMALS), "skill",
                    skill_name (decision->skill));
}

json_t *
disagreement_json (const Record *record, const Disagreement *disagreement)
{
  json_t *object = situation_json (record, disagreement->ours);

  json_put_equity (object, "size", disagreement->size);
  json_put (object, "ours", opinion_json (disagreement->ours));
  json_put (object, "stored", opinion_json (disagreement->stored));
  return object;
}
