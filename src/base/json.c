#include "base/json.h"

#include <math.h>

#include "base/number.h"

json_t *
json_figure (double value, int decimals)
{
  return isfinite (value) ? json_real (number_round (value, decimals)) : json_null ();
}

json_t *
json_text (const char *text)
{
  if (!text)
    return json_null ();

  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return json_string (valid);
}

/* Jansson leaves DEL and the C1 controls raw, and a terminal would obey them. It never splits a
   character between two calls. */
static int
append_escaped (const char *text, size_t size, void *out)
{
  const guchar *bytes = (const guchar *) text;

  for (size_t i = 0; i < size; i++)
    {
      gboolean c1 = bytes[i] == 0xc2 && i + 1 < size && bytes[i + 1] < 0xa0;

      i += c1;
      if (c1 || bytes[i] == 0x7f)
        g_string_append_printf (out, "\\u%04X", bytes[i]);
      else
        g_string_append_c ((GString *) out, text[i]);
    }
  return 0;
}

void
json_append_line (GString *out, const json_t *value)
{
  json_dump_callback (value, append_escaped, out,
                      JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION (15));
  g_string_append_c (out, '\n');
}
