/* A parallel loop. Unlike a GThreadPool, the caller works too, each task knows its thread, and a
   task may run a loop of its own. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Crew Crew;

/* MEMBER is the running thread's number, from 0 to one less than the crew's size. */
typedef void (*CrewTask) (void *data, int index, int member);

/* Threads start only when there is work for them. */
Crew *crew_new (int size);
void crew_free (Crew *crew);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Crew, crew_free)

/* Runs TASK for each index below COUNT, starting them in order, and waits for them all. MEMBER is
   the caller's own number: 0 outside a task. */
void crew_run (Crew *crew, int member, int count, CrewTask task, void *data);
