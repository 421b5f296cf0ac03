#include "record/stated.h"

static Stated
stated (bool on)
{
  return on ? STATED_ON : STATED_OFF;
}

void
rules_from_stakes (RecordRules *rules, const Stakes *stakes)
{
  bool money = stakes->match_length == 0;

  rules->match_length = stakes->match_length;
  rules->cube_limit = stakes->cube_limit;
  rules->no_cube = stakes->no_cube;
  rules->crawford = money ? UNSTATED : stated (!stakes->no_crawford_rule);
  rules->jacoby = money ? stated (stakes->jacoby) : UNSTATED;
  rules->beavers = money ? stated (stakes->beavers) : UNSTATED;
}

void
game_state_score (Game *game, const Stakes *stakes)
{
  game->has_score = true;
  game->score[0] = stakes->score[0];
  game->score[1] = stakes->score[1];
  game->crawford_game = stakes->match_length ? stated (stakes->crawford_game) : UNSTATED;
}
