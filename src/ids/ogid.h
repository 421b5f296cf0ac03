/* OpenGammon's position ID. Its White is side 0. */
#pragma once

#include "ids/id_text.h"
#include "rules/position.h"

/* Without "OGID=". It has no place for the Jacoby rule, beavers or the cube's limit. */
IdText ogid_write (const Position *position);
/* Whether TEXT, without a label, starts with two lists of checkers and a cube. */
bool ogid_resembles (const char *text);
/* Without a label. The fields after the cube may be empty or missing. */
gboolean ogid_parse (const char *text, Position *position, GError **error);
