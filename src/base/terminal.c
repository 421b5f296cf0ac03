#include "base/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/number.h"

enum
{
  NARROWEST = 20,
  WIDEST = 1000,
  USUAL_WIDTH = 80,
  FILE_WIDTH = 100,
};

bool
terminal_is_capable (FILE *stream)
{
  return isatty (fileno (stream)) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

bool
terminal_has_colour (FILE *stream)
{
  const char *no_colour = g_getenv ("NO_COLOR");

  return terminal_is_capable (stream) && !(no_colour && *no_colour);
}

int
terminal_width (FILE *stream)
{
  const char *columns = g_getenv ("COLUMNS");
  struct winsize size;
  int width = USUAL_WIDTH;

  if (!isatty (fileno (stream)))
    return FILE_WIDTH;
  if (columns && number_parse_int (columns, NARROWEST, WIDEST, &width, NULL))
    return width;
  if (ioctl (fileno (stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    return CLAMP (size.ws_col, NARROWEST, WIDEST);
  return width;
}

void
style_append (GString *out, bool colour, Style style, const char *format, ...)
{
  static const char *const CODES[] = {
    [STYLE_BOLD] = "1",      [STYLE_DIM] = "2",      [STYLE_GOOD] = "32",
    [STYLE_WARNING] = "33",  [STYLE_ERROR] = "1;31", [STYLE_SIDE_0] = "1;31",
    [STYLE_SIDE_1] = "1;36",
  };
  bool styled = colour && style != STYLE_PLAIN;
  va_list arguments;

  if (styled)
    g_string_append_printf (out, "\033[%sm", CODES[style]);
  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  if (styled)
    g_string_append (out, "\033[0m");
}
