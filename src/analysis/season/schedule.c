#include "analysis/season/schedule.h"

static const int DAYS[] = { 0, 1, 3, 7, 16, 35, 80, 180, 365 };
/* So that "tomorrow" need not mean the same hour or later. */
static const gint64 GRACE = 6 * G_TIME_SPAN_HOUR;

int
schedule_days (const Schedule *schedule)
{
  return DAYS[MIN (schedule->streak, (int) G_N_ELEMENTS (DAYS) - 1)];
}

void
schedule_answer (Schedule *schedule, gint64 time, bool right)
{
  if (right && time < schedule->due)
    return;
  schedule->streak = right ? schedule->streak + 1 : 0;
  schedule->due = right ? time + schedule_days (schedule) * G_TIME_SPAN_DAY - GRACE : 0;
}
