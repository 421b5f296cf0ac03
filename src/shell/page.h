/* The shell's match as a web page or a picture. */
#pragma once

#include "shell/commands/commands.h"
#include "shell/state.h"

gboolean page_of_extent (Shell *shell, Extent extent, GString *out, GError **error);
/* The position on the board, as SVG. */
void page_picture (const Shell *shell, GString *out);
