/* The shell that speaks GNU Backgammon's commands. */
#pragma once

/* Reads the shell's flags from ARGV, runs it, and returns the exit status. */
int shell_main (int argc, char **argv);
