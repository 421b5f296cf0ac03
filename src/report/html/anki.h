/* Errors as flash cards, in the tab-separated text that Anki imports. */
#pragma once

#include "analysis/mistake.h"

void anki_append_header (GString *out);
/* A card is known by its position, so importing it again updates it and keeps its schedule. */
void anki_append_card (GString *out, const Mistake *mistake);
