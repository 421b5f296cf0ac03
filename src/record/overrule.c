#include "record/overrule.h"

#include "record/galaxy.h"
#include "record/replay.h"

static void
overrule_length (Record *record, int length)
{
  RecordRules *rules = &record->rules;

  record_drop_remarks (record, REMARK_LENGTH);
  rules->length_unstated = rules->length_absurd = false;
  if (length == rules->match_length)
    return;
  /* A stated Jacoby rule keeps a copy of the match from being taken for a money game again. */
  if (record_stake_limit (record) > 0)
    {
      galaxy_restore_match (record);
      rules->jacoby = STATED_OFF;
    }
  rules->match_length = length;
  for (guint i = 0; i < record->games->len; i++)
    {
      record_game (record, i)->crawford_game = UNSTATED;
      record_game (record, i)->result.ends_match = false;
    }
}

static bool
is_lone_position (const Record *record)
{
  return record->games->len == 1 && game_has (record_game (record, 0), ACTION_SETUP)
         && !game_has (record_game (record, 0), ACTION_PLAY);
}

static void
overrule_crawford (Record *record, Stated crawford)
{
  if (is_lone_position (record))
    record_game (record, 0)->crawford_game = crawford;
  if (crawford == STATED_ON || !is_lone_position (record))
    record->rules.crawford = crawford;
}

/* Whether the option was given, and is one for this kind of record. */
static bool
takes_effect (Record *record, Stated given, const char *option, bool for_money)
{
  bool money = record->rules.match_length == 0;

  if (given != UNSTATED && money != for_money)
    record_add_remark (record, REMARK_OTHER, "--%s%s has no effect on %s",
                       given == STATED_OFF ? "no-" : "", option,
                       money ? "money play" : "a match; --match 0 makes it money play");
  return given != UNSTATED && money == for_money;
}

static void
overrule_rules (Record *record, const Overruling *overruling)
{
  if (overruling->has_length)
    overrule_length (record, overruling->match_length);
  if (takes_effect (record, overruling->crawford, "crawford", false))
    overrule_crawford (record, overruling->crawford);
  if (takes_effect (record, overruling->jacoby, "jacoby", true))
    record->rules.jacoby = overruling->jacoby;
  if (takes_effect (record, overruling->beavers, "beavers", true))
    record->rules.beavers = overruling->beavers;
  if (overruling->has_cube_limit)
    record->rules.cube_limit = overruling->cube_limit;
  for (guint i = 0; i < record->games->len; i++)
    {
      RecordRules *own = &record_game (record, i)->rules;

      own->crawford = overruling->crawford != UNSTATED ? record->rules.crawford : own->crawford;
      own->jacoby = overruling->jacoby != UNSTATED ? record->rules.jacoby : own->jacoby;
      own->beavers = overruling->beavers != UNSTATED ? record->rules.beavers : own->beavers;
    }
}

static bool
same_rules (const Replay *before, const Replay *after)
{
  for (guint i = 0; i < before->games->len; i++)
    {
      const Stakes *a = &replay_game (before, i)->stakes;
      const Stakes *b = &replay_game (after, i)->stakes;

      if (a->match_length != b->match_length || a->crawford_game != b->crawford_game
          || a->no_crawford_rule != b->no_crawford_rule || a->jacoby != b->jacoby
          || a->beavers != b->beavers || a->cube_limit != b->cube_limit)
        return false;
    }
  return true;
}

static void
drop_analysis (Record *record)
{
  for (guint g = 0; g < record->games->len; g++)
    for (guint i = 0; i < record_game (record, g)->actions->len; i++)
      action_drop_analysis (game_action (record_game (record, g), i));
  record_add_remark (record, REMARK_OTHER,
                     "the analysis in the file was made under other rules, and is left out");
}

static void
settle_date (Record *record, DateOrder order)
{
  const char *key = record_date_key (record);

  if (order == DATES_UNKNOWN || !record_date (record).ambiguous)
    return;

  IsoDate date = date_read (record_tag (record, key), false, order);

  if (!date.text[0])
    return;
  record_set_tag (record, key, NULL);
  record_set_date (record, date);
  record_drop_remarks (record, REMARK_DATE);
}

void
record_overrule (Record *record, const Overruling *overruling)
{
  settle_date (record, overruling->dates);
  if (!overruling->has_length && !overruling->has_cube_limit && overruling->crawford == UNSTATED
      && overruling->jacoby == UNSTATED && overruling->beavers == UNSTATED)
    return;

  g_autoptr (Replay) before = record_has_analysis (record) ? replay_new (record) : NULL;

  overrule_rules (record, overruling);

  g_autoptr (Replay) after = before ? replay_new (record) : NULL;

  if (before && !same_rules (before, after))
    drop_analysis (record);
}
