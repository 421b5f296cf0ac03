/* GNU Backgammon's match equity files: figures row by row, or the parameters of a model. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "engine/met_table.h"

enum
{
  LARGEST_FILE = 1 << 20,
};

typedef struct
{
  bool present;
  bool computed;
  MetModel model;
  int rows;
  int columns; /* of the shortest row */
} Section;

typedef struct
{
  Met *met;
  Section before;
  Section after[2];
  /* The section being read, and the sides that it is for if it is a post-Crawford one. */
  Section current;
  bool for_side[2];
  int column;
  char parameter[32];
  GString *text;
} Reader;

static const char *
attribute (const char **names, const char **values, const char *name, const char *fallback)
{
  for (; *names; names++, values++)
    if (g_str_equal (*names, name))
      return *values;
  return fallback;
}

static void
start_section (Reader *reader, bool post_crawford, const char **names, const char **values,
               GError **error)
{
  const char *type = attribute (names, values, "type", "explicit");
  const char *player = attribute (names, values, "player", "both");
  bool computed = g_str_equal (type, "mec") || g_str_equal (type, "zadeh");

  if (!computed && !g_str_equal (type, "explicit"))
    error_format (error, TABLA_ERROR_UNSUPPORTED,
                  "its type is '%.20s', and not explicit, mec or zadeh", type);
  reader->current = (Section){ true, computed, MET_USUAL_MODEL, 0, G_MAXINT };
  reader->for_side[0] = post_crawford && !g_str_equal (player, "1");
  reader->for_side[1] = post_crawford && !g_str_equal (player, "0");
}

static void
start_element (GMarkupParseContext *context G_GNUC_UNUSED, const char *element, const char **names,
               const char **values, void *data, GError **error)
{
  Reader *reader = data;

  g_string_truncate (reader->text, 0);
  if (g_str_has_suffix (element, "-crawford-table"))
    start_section (reader, g_str_has_prefix (element, "post"), names, values, error);
  else if (g_str_equal (element, "row"))
    {
      reader->current.rows++;
      reader->column = 0;
    }
  else if (g_str_equal (element, "parameter"))
    g_strlcpy (reader->parameter, attribute (names, values, "name", ""), sizeof reader->parameter);
}

static void
read_figure (Reader *reader, const char *text, GError **error)
{
  int row = reader->current.rows;
  int column = ++reader->column;
  double figure;

  if (!number_parse_double (text, 0, 1, &figure, error) || MAX (row, column) > MAX_MATCH_LENGTH)
    return;
  if (!reader->for_side[0] && !reader->for_side[1])
    reader->met->before[row][column] = (float) figure;
  for (int side = 0; side < 2; side++)
    if (reader->for_side[side])
      reader->met->after[side][column] = (float) figure;
}

static void
read_parameter (Reader *reader, const char *text, GError **error)
{
  MetModel *model = &reader->current.model;
  const struct
  {
    const char *name;
    double *value;
  } parameters[] = {
    { "win-rate", &model->win_rate },
    { "gammon-rate", &model->crawford_gammon_rate },
    { "gammon-rate", &model->doubler_gammon_rate },
    { "gammon-rate-leader", &model->crawford_gammon_rate },
    { "gammon-rate-trailer", &model->doubler_gammon_rate },
    { "delta", &model->double_overshoot },
    { "delta-bar", &model->redouble_overshoot },
    { "free-drop-2-away", &model->free_drop_2 },
    { "free-drop-4-away", &model->free_drop_4 },
  };
  bool known = false;

  for (size_t i = 0; i < G_N_ELEMENTS (parameters); i++)
    if (g_str_equal (parameters[i].name, reader->parameter))
      {
        known = true;
        if (!number_parse_double (text, 0, 1, parameters[i].value, error))
          return;
      }
  if (!known)
    error_format (error, TABLA_ERROR_UNSUPPORTED, "the parameter '%s' is unknown",
                  reader->parameter);
}

static void
end_element (GMarkupParseContext *context G_GNUC_UNUSED, const char *element, void *data,
             GError **error)
{
  Reader *reader = data;
  const char *text = g_strstrip (reader->text->str);

  if (g_str_equal (element, "name") && !reader->met->name)
    reader->met->name = g_strdup (text);
  else if (g_str_equal (element, "me"))
    read_figure (reader, text, error);
  else if (g_str_equal (element, "parameter"))
    read_parameter (reader, text, error);
  else if (g_str_equal (element, "row"))
    reader->current.columns = MIN (reader->current.columns, reader->column);
  else if (g_str_equal (element, "pre-crawford-table"))
    reader->before = reader->current;
  else if (g_str_equal (element, "post-crawford-table"))
    for (int side = 0; side < 2; side++)
      if (reader->for_side[side])
        reader->after[side] = reader->current;
  g_string_truncate (reader->text, 0);
}

static void
add_text (GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize length, void *data,
          GError **error G_GNUC_UNUSED)
{
  g_string_append_len (((Reader *) data)->text, text, (gssize) length);
}

static bool
section_is_sound (const Section *section)
{
  return section->present && (section->computed || (section->rows > 0 && section->columns > 0));
}

static gboolean
complete_table (Reader *reader, GError **error)
{
  const Section *before = &reader->before;

  if (!section_is_sound (before) || !section_is_sound (&reader->after[0])
      || !section_is_sound (&reader->after[1]))
    return error_set (error, TABLA_ERROR_INVALID,
                      "it needs a pre-Crawford table, and a post-Crawford one for both players");
  if (!before->computed && before->columns < before->rows)
    return error_set (error, TABLA_ERROR_INVALID, "it has %d rows, but one has only %d figures",
                      before->rows, before->columns);
  for (int side = 0; side < 2; side++)
    {
      const Section *after = &reader->after[side];

      met_extend_after (reader->met, side, after->computed ? 0 : after->columns, &after->model);
    }
  met_extend_before (reader->met, before->computed ? 0 : before->rows, &before->model);
  return TRUE;
}

static gboolean
parse_table (const char *xml, Met *met, GError **error)
{
  static const GMarkupParser PARSER = { start_element, end_element, add_text, NULL, NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  Reader reader = { .met = met, .text = text };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (
      &PARSER, G_MARKUP_PREFIX_ERROR_POSITION | G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);

  return g_markup_parse_context_parse (context, xml, -1, error)
         && g_markup_parse_context_end_parse (context, error) && complete_table (&reader, error);
}

/* As UTF-8, without a byte-order mark. */
static char *
decode (const char *bytes, size_t size)
{
  const char *encoding = g_utf8_validate (bytes, (gssize) size, NULL) ? "UTF-8" : "ISO-8859-1";

  if (g_str_has_prefix (bytes, "\xff\xfe") || g_str_has_prefix (bytes, "\xfe\xff"))
    encoding = "UTF-16";

  g_autofree char *text = g_convert (bytes, (gssize) size, "UTF-8", encoding, NULL, NULL, NULL);

  if (!text)
    return g_strdup ("");
  return g_strdup (g_str_has_prefix (text, "\ufeff") ? text + strlen ("\ufeff") : text);
}

static char *
read_file (const char *path, GError **error)
{
  FILE *file = fopen (path, "rb");

  if (!file)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }

  g_autofree char *bytes = g_malloc0 (LARGEST_FILE + 2);
  size_t size = fread (bytes, 1, LARGEST_FILE + 1, file);
  int cause = ferror (file) ? errno : 0;

  (void) fclose (file);
  if (cause != 0)
    error_format_errno (error, cause, path);
  else if (size > LARGEST_FILE)
    error_format (error, TABLA_ERROR_LIMIT, "%s: a match equity table may have at most 1 MB", path);
  else
    return decode (bytes, size);
  return NULL;
}

Met *
met_load (const char *path, GError **error)
{
  g_autofree char *xml = read_file (path, error);
  g_autoptr (Met) met = met_new_empty ();

  if (!xml)
    return NULL;
  if (!parse_table (xml, met, error))
    {
      g_prefix_error (error, "%s: not a usable match equity table: ", path);
      return NULL;
    }
  if (!met->name)
    met->name = g_path_get_basename (path);
  return g_steal_pointer (&met);
}
