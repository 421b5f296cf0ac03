/* Which rule an illegal play breaks; a part of verdict.c. */
#pragma once

#include "rules/verdict.h"

/* Sets the verdict's rule, culprit and point. A legal play has LEGAL_LENGTH steps. */
void breach_find (const Board *board, Dice dice, const WrittenPlay *written, int legal_length,
                  Verdict *verdict);
