/* One decision in a player's words: what analyse and stats both show of an error. */
#pragma once

#include "analysis/mistake.h"
#include "report/table.h"

/* NAME, or "(no name)". */
const char *player_label (const char *name);
/* "doubtful", "bad" or "very bad"; empty for no mark. */
const char *skill_label (SkillMark skill);
Style skill_style (SkillMark skill);

/* "64 to play", "cube action", "take or pass" and so on. */
FigureText question_text (DecisionKind kind, Dice dice);
/* CHOICE as decision_played_text gives it, with a blank in "no double" and "play on". */
const char *choice_label (const char *choice);

/* The name of SIDE in MISTAKE's match. */
static inline const char *
mistake_name (const Mistake *mistake, int side)
{
  return side == mistake->side ? mistake->player : mistake->opponent;
}

/* The position with DECIDER at the bottom, and all of its stakes. NAMES are by side. */
void decision_board_append (GString *out, const Position *position, int decider,
                            const char *const names[2], int indent, const TextLayout *layout);
/* The choices with their equities, the one that was made pointed out, the chances, and the
   standard errors of those that were rolled out. */
void options_text_append (GString *out, DecisionKind kind, const OptionList *options, int indent,
                          const TextLayout *layout);

/* The play as it was made, also if it is illegal and the record has only the board after it. */
PlayText turn_play_text (const Turn *turn, const Action *action);
/* The steps that it shows. */
WrittenPlay turn_play_steps (const Turn *turn, const Action *action);
