/* Any bytes as lines for a new shell, which runs on a confined thread. */
#pragma once

#include "formats/exercise.h"

/* Once, before the exercise is run. FOLDER is made if it is missing, and is emptied before each
   input. Standard input and output become /dev/null. False if the thread cannot be confined. */
bool shell_exercise_start (const char *folder);

/* A command that takes long gets a Ctrl-C; if the run is thorough, a later one. */
extern const Exercise SHELL_EXERCISE;
