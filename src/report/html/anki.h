/* Errors as flash cards, in the tab-separated text that Anki imports. */
#pragma once

#include "analysis/mistake.h"
#include "study/reasons.h"

void anki_append_header (GString *out);
/* A card is known by its position, so importing it again updates it and keeps its schedule.
   REASONS may be NULL. */
void anki_append_mistake (GString *out, const Mistake *mistake, const Reasons *reasons);
