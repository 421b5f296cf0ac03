/* When a quiz asks a position again: at once after a miss, and else at growing intervals. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts as zeros. Times are in microseconds since 1970. */
typedef struct
{
  int streak; /* right answers since the last miss */
  gint64 due;
} Schedule;

/* Answers come in the order of their times. A right one before it was due changes nothing. */
void schedule_answer (Schedule *schedule, gint64 time, bool right);
/* The days from the last answer that counted to the next question; 0 after a miss. */
int schedule_days (const Schedule *schedule);
