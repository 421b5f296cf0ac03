/* The results of quizzes. They belong to positions, so no change to a match touches them. */
#pragma once

#include "analysis/mistake.h"
#include "analysis/season/schedule.h"
#include "store/store.h"

/* ANSWER is NULL if the player gave up. Sets SCHEDULE to the position's new one. */
gboolean store_add_answer (Store *store, const Mistake *mistake, const char *answer, double loss,
                           bool right, Schedule *schedule, GError **error);

/* The Schedule of each Question that was ever answered. */
GHashTable *store_schedules (Store *store, GError **error);
