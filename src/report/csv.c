#include "report/csv.h"

#include "base/text.h"

void
csv_append_excel_mark (GString *out)
{
  g_string_append (out, "\xef\xbb\xbf");
}

void
csv_keep_from_dates (json_t *object, const char *key)
{
  const char *text = json_string_value (json_object_get (object, key));

  if (text && *text && !text[strspn (text, "0123456789/")])
    json_object_set_new (object, key, json_sprintf ("'%s", text));
}

void
csv_append_header (GString *out, const char *const *columns)
{
  for (; *columns; columns++)
    {
      g_autofree char *name = g_strdelimit (g_strdup (*columns), ".", '_');

      g_string_append_printf (out, "%s%c", name, columns[1] ? ',' : '\n');
    }
}

static const json_t *
value_at (const json_t *object, const char *column)
{
  const char *dot = strchr (column, '.');

  return dot ? json_object_get (json_object_getn (object, column, dot - column), dot + 1)
             : json_object_get (object, column);
}

static bool
starts_formula (const char *text)
{
  char first = text[strspn (text, " ")];

  return first && strchr ("=+-@", first);
}

/* A semicolon is quoted too, because it parts the cells in many countries. */
static void
append_text (GString *out, const char *text)
{
  g_autofree char *safe = text_safe (text);
  const char *quote = strpbrk (safe, ",;\"") ? "\"" : "";
  g_autoptr (GString) cell = g_string_new (safe);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (out, "%s%s%s%s", quote, starts_formula (safe) ? "'" : "", cell->str,
                          quote);
}

void
csv_append_row (GString *out, const char *const *columns, const json_t *object)
{
  for (; *columns; columns++)
    {
      const json_t *value = value_at (object, *columns);

      if (json_is_string (value))
        append_text (out, json_string_value (value));
      else if (json_is_number (value))
        g_string_append_printf (out, "%.15g", json_number_value (value));
      else if (json_is_boolean (value))
        g_string_append_c (out, json_is_true (value) ? '1' : '0');
      g_string_append_c (out, columns[1] ? ',' : '\n');
    }
}
