/* Between the floats that are fitted and the integers that play. */
#pragma once

#include "train/fit/model.h"

Network *models_to_network (const Model *judge, const Model *ranker);
/* Makes both models. */
void models_from_network (const Network *network, Model *judge, Model *ranker);
