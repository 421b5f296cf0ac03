#include "cli/arguments.h"

#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "ids/ids.h"

static const GOptionEntry *
find_long (const GArray *entries, const char *name, size_t length)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const GOptionEntry *entry = &g_array_index (entries, GOptionEntry, i);

      if (strlen (entry->long_name) == length && strncmp (entry->long_name, name, length) == 0)
        return entry;
    }
  return NULL;
}

static const GOptionEntry *
find_entry (const GArray *entries, const char *argument)
{
  if (g_str_has_prefix (argument, "--"))
    return find_long (entries, argument + 2, strcspn (argument + 2, "="));
  for (guint i = 0; i < entries->len && argument[0] == '-' && strlen (argument) == 2; i++)
    if (g_array_index (entries, GOptionEntry, i).short_name == argument[1])
      return &g_array_index (entries, GOptionEntry, i);
  return NULL;
}

static bool
takes_value (const GOptionEntry *entry)
{
  return entry->arg != G_OPTION_ARG_NONE && !(entry->flags & G_OPTION_FLAG_NO_ARG);
}

GArray *
entries_new (void)
{
  return g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
}

void
entries_add (GArray *all, const GOptionEntry *entries)
{
  for (; entries && entries->long_name; entries++)
    {
      GOptionEntry entry = *entries;

      /* GLib would convert a string from the locale's encoding, and fail under LANG=C. */
      if (entry.arg == G_OPTION_ARG_STRING)
        entry.arg = G_OPTION_ARG_FILENAME;
      else if (entry.arg == G_OPTION_ARG_STRING_ARRAY)
        entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
      else if (entry.arg == G_OPTION_ARG_CALLBACK && takes_value (&entry))
        entry.flags |= G_OPTION_FLAG_FILENAME;
      if (!find_long (all, entry.long_name, strlen (entry.long_name)))
        g_array_append_val (all, entry);
    }
}

int
entries_span (const GArray *entries, const char *argument)
{
  const GOptionEntry *entry = find_entry (entries, argument);

  if (!entry)
    return 0;
  return takes_value (entry) && !strchr (argument, '=') ? 2 : 1;
}

static gboolean
refuse_unknown (const GArray *entries, const char *argument, GError **error)
{
  const char *start = argument + strspn (argument, "-");
  g_autofree char *name = g_strndup (start, strcspn (start, "="));
  g_autofree const char **names = g_new0 (const char *, entries->len + 1);

  for (guint i = 0; i < entries->len; i++)
    names[i] = g_array_index (entries, GOptionEntry, i).long_name;

  const char *nearest = text_nearest (name, names);

  if (nearest)
    return error_set (error, TABLA_ERROR_USAGE, "unknown option %s; did you mean --%s?", argument,
                      nearest);
  return error_set (error, TABLA_ERROR_USAGE, "unknown option %s", argument);
}

static gboolean
check_value (const GArray *entries, const GOptionEntry *entry, char **words, GError **error)
{
  if (entries_span (entries, words[0]) == 2 && !words[1])
    return error_set (error, TABLA_ERROR_USAGE, "%s needs a value, as in %s %s", words[0], words[0],
                      entry->arg_description);
  if (!takes_value (entry) && strchr (words[0], '='))
    return error_set (error, TABLA_ERROR_USAGE, "--%s takes no value", entry->long_name);
  return TRUE;
}

static bool
is_option (const char *word)
{
  return word[0] == '-' && word[1] && (strchr (word, '=') || !ids_resembles (word));
}

static gboolean
apply_options (GPtrArray *words, const GArray *entries, void *data, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  GOptionGroup *group = g_option_group_new ("", "", "", data, NULL);
  char **vector = (char **) words->pdata;
  int count = (int) words->len;

  g_option_group_add_entries (group, &g_array_index (entries, GOptionEntry, 0));
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE);
  return g_option_context_parse (context, &count, &vector, error);
}

static bool
is_number (const GOptionEntry *entry)
{
  return entry->arg == G_OPTION_ARG_INT || entry->arg == G_OPTION_ARG_INT64
         || entry->arg == G_OPTION_ARG_DOUBLE;
}

/* GLib would take 010 for eight. Nobody writes 0x10 by mistake, and released scripts may, as for a
   seed, so that keeps its meaning. */
static gboolean
apply_number (GivenOption option, GError **error)
{
  const GOptionEntry *entry = option.entry;
  gint64 most = entry->arg == G_OPTION_ARG_INT ? G_MAXINT : G_MAXINT64;
  g_autoptr (GError) failure = NULL;
  bool hex = g_ascii_strncasecmp (option.value, "0x", 2) == 0 && g_ascii_isxdigit (option.value[2]);
  gint64 number = 0;

  if (entry->arg == G_OPTION_ARG_DOUBLE)
    return number_parse_double (option.value, -G_MAXDOUBLE, G_MAXDOUBLE, entry->arg_data, NULL)
           || error_set (error, TABLA_ERROR_USAGE, "--%s: '%.40s' is not a number",
                         entry->long_name, option.value);
  if (!g_ascii_string_to_signed (option.value + (hex ? 2 : 0), hex ? 16 : 10, -most - 1, most,
                                 &number, &failure))
    return error_set (error, TABLA_ERROR_USAGE, "--%s: '%.40s' is %s", entry->long_name,
                      option.value,
                      failure->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS ? "out of range"
                                                                           : "not a whole number");
  if (entry->arg == G_OPTION_ARG_INT)
    *(int *) entry->arg_data = (int) number;
  else
    *(gint64 *) entry->arg_data = number;
  return TRUE;
}

/* Applies the option that WORDS start with if it is a number, and else leaves it FOR_GLIB. */
static gboolean
take_option (char **words, const GArray *entries, GPtrArray *for_glib, GArray *given,
             GError **error)
{
  int span = entries_span (entries, words[0]);
  const char *equals = strchr (words[0], '=');
  GivenOption option
      = { .entry = find_entry (entries, words[0]), .value = equals ? equals + 1 : NULL };

  if (!option.entry)
    return refuse_unknown (entries, words[0], error);
  if (!check_value (entries, option.entry, words, error))
    return FALSE;
  if (span == 2)
    option.value = words[1];
  option.swallows
      = span == 2 && g_str_has_prefix (words[1], "--") && find_entry (entries, words[1]);
  g_array_append_val (given, option);
  if (option.value && is_number (option.entry))
    return apply_number (option, error);
  for (int i = 0; i < span; i++)
    g_ptr_array_add (for_glib, words[i]);
  return TRUE;
}

char **
arguments_parse (char **arguments, const GArray *entries, void *data, GArray *given, GError **error)
{
  g_autoptr (GPtrArray) options = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  bool options_ended = false;

  g_ptr_array_add (options, "tabla");
  for (char **word = arguments; *word; word++)
    if (options_ended || !is_option (*word))
      g_strv_builder_add (others, *word);
    else if (g_str_equal (*word, "--"))
      options_ended = true;
    else if (!take_option (word, entries, options, given, error))
      return NULL;
    else
      word += entries_span (entries, *word) - 1;
  return apply_options (options, entries, data, error) ? g_strv_builder_end (others) : NULL;
}
