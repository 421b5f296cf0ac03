/* A step is one board in a page, with what is said of it. web/step.js shows it. */
#pragma once

#include "analysis/advice.h"
#include "analysis/mistake.h"
#include "base/json.h"
#include "report/html/board_svg.h"
#include "study/reasons.h"

/* How pages' boards are drawn. Their style sheet turns them round. */
extern const BoardView PAGE_VIEW;

/* With nothing said. POSITION is NULL if it is unknown. */
json_t *step_of_position (const Position *position);
/* REASONS may be NULL, here and for a mistake. */
json_t *step_of_decision (const Decision *decision, const Reasons *reasons);
/* An action that was not judged. */
json_t *step_of_turn (const Turn *turn, const Action *action);
json_t *step_of_advice (const Advice *advice);
json_t *step_of_mistake (const Mistake *mistake, const Reasons *reasons);

/* Adds the equities of doubling and of not doubling. */
void step_add_cube (json_t *step, const CubeValuation *cube);
