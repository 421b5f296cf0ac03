/* A scratch folder as the working directory. Use the first two as a suite's .init and .fini. */
#pragma once

#include "support/program.h"

void workdir_enter (void);
void workdir_leave (void);

/* Takes BYTES over, and makes the folders that PATH needs. */
void workdir_put (const char *path, GBytes *bytes);
/* Runs a shell command there, which must end with STATUS. Gives its output and then its errors. */
char *workdir_run (const char *command, int status);
