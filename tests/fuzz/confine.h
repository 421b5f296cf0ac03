/* A cell for code that is given random commands. It needs Linux with Landlock. */
#pragma once

#include <stdbool.h>

/* From now on this thread, and those that it starts, work in FOLDER, can open, make or remove no
   file outside it, and can neither run a program nor make a socket. Other threads stay free. False
   if the system cannot see to all of that. */
bool confine_thread (const char *folder);
