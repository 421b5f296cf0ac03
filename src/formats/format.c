#include "formats/format.h"

#include <string.h>

#include "base/error.h"

const Format *const FORMATS[] = {
#define FORMAT(format) &(format),
#include "formats/formats.def"
#undef FORMAT
  NULL,
};

const Format *
format_named (const char *name)
{
  for (const Format *const *format = FORMATS; *format; format++)
    if (g_str_equal (name, (*format)->name) || g_strcmp0 (name, (*format)->gnubg_name) == 0)
      return *format;
  return NULL;
}

const Format *
format_for_export (const char *word, Extent extent)
{
  for (const Format *const *format = FORMATS; *format; format++)
    if (g_strcmp0 (word, (*format)->gnubg_name) == 0
        && ((*format)->extent == EXTENT_POSITION) == (extent == EXTENT_POSITION))
      return *format;
  return format_named (word);
}

const Format *
format_of_bytes (const guint8 *data, gsize size)
{
  for (const Format *const *format = FORMATS; *format; format++)
    if ((*format)->detect_bytes && (*format)->detect_bytes (data, size))
      return *format;
  return NULL;
}

static const Format *
find_written (const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  for (const Format *const *format = FORMATS; *format; format++)
    if (format_is_written (*format)
        && (g_str_equal (lower, (*format)->name) || g_strv_contains ((*format)->endings, lower)))
      return *format;
  return NULL;
}

const Format *
format_for_name (const char *name, GError **error)
{
  const Format *format = find_written (name);
  g_autofree char *choices = format ? NULL : format_list_written ();

  if (!format)
    error_format (error, TABLA_ERROR_USAGE, "cannot write the format \"%s\"; use %s", name,
                  choices);
  return format;
}

const Format *
format_for_output (const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');
  const Format *format = dot ? find_written (dot + 1) : NULL;
  g_autofree char *choices = format ? NULL : format_list_written ();

  if (!format)
    error_format (error, TABLA_ERROR_USAGE,
                  "%s: the ending names no format that can be written; use %s", path, choices);
  return format;
}

char *
format_list_written (void)
{
  GString *list = g_string_new (NULL);
  const char *last = NULL;

  for (const Format *const *format = FORMATS; *format; format++)
    if (format_is_written (*format))
      {
        if (last)
          g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", last);
        last = (*format)->name;
      }
  g_string_append_printf (list, " or %s", last);
  return g_string_free (list, FALSE);
}

GPtrArray *
records_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);
}

GPtrArray *
records_of_one (Record *record)
{
  if (!record)
    return NULL;

  GPtrArray *records = records_new ();

  g_ptr_array_add (records, record);
  return records;
}
