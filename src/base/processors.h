/* How many threads are worth running. */
#pragma once

/* The processors that this process may run on, or fewer if a container's quota allows no more. */
int processors_available (void);

/* The tightest quota on the process's control groups, of version 1 or 2, rounded up to whole
   processors; G_MAXINT if there is none. ROOT is the folder that holds proc and sys. */
int processors_in_quota (const char *root);
