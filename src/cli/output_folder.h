/* A folder that gets one file for each input, as `convert`, `check --fix` and `analyse -o` write
   it. For one thread at a time. */
#pragma once

#include "cli/paths.h"

typedef struct OutputFolder OutputFolder;

/* After paths_open: whether OUTPUT, the value of -o, means a folder. It does if it is one or ends
   in a slash, or if it has no format's ending and the paths are several, a folder or an archive of
   several files. */
bool output_folder_is_meant (const Paths *paths, const Cli *cli, const char *output);

/* Makes the folder if it is missing, and keeps the walk of PATHS out of it. Refuses a folder that
   is itself an input. */
OutputFolder *output_folder_new (const char *path, Paths *paths, const Cli *cli, GError **error);
void output_folder_free (OutputFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OutputFolder, output_folder_free)

/* Where to write for INPUT, with the sub-folders made: its place among the inputs, with ENDING
   ("sgf") for its own unless that is NULL. NUMBER is that of one record of several in INPUT, or 0.
   No path is given twice, none leaves the folder, and none is an input's. */
char *output_folder_place (OutputFolder *folder, const Input *input, int number, const char *ending,
                           GError **error);
