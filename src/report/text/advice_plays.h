/* The table of plays; a part of advice_text.c. */
#pragma once

#include "report/advice_report.h"

void advice_plays_append (GString *out, const Advice *advice, const AdviceStyle *style);
