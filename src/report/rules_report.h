/* The answers that need no evaluator, as text and as JSON. */
#pragma once

#include "base/json.h"
#include "report/text/board.h"
#include "rules/verdict.h"

/* A sentence on the race, the score and the rules in force, broken to fit WIDTH. */
void situation_text_append (GString *out, const Position *position, int width);

/* The keys that other answers start with: `position_id` and `dice`; `play` and `position_id`. */
json_t *roll_json (const Position *position);
json_t *play_json (const Board *board, const Play *play);

/* Every ID. */
void ids_text_append (GString *out, const Position *position);
/* The board, the pip counts and every ID. */
void position_text_append (GString *out, const Position *position, const BoardStyle *style);
json_t *position_json (const Position *position);

/* The legal plays of the position's dice. */
void moves_text_append (GString *out, const Position *position);
json_t *moves_json (const Position *position);

/* VERDICT is that on WRITTEN with the position's dice. */
void verdict_text_append (GString *out, const Position *position, const WrittenPlay *written,
                          const Verdict *verdict, bool colour);
json_t *verdict_json (const Position *position, const WrittenPlay *written, const Verdict *verdict);
