#include "shell/settings/setting.h"

#include <string.h>

#include "base/number.h"
#include "rules/movegen.h"
#include "shell/commands/commands.h"

static gboolean
store_flag (Call *call, GError **error)
{
  unsigned *set = call->field;
  bool on = false;

  if (!call_switch (call, &on, error))
    return FALSE;
  *set = on ? *set | call->command->value.flag : *set & ~call->command->value.flag;
  return TRUE;
}

static gboolean
store_text (Call *call, GError **error)
{
  size_t size = (size_t) call->command->value.max;
  const char *text = call_text (call);

  if (!*text)
    return call_usage (call, error);
  if (strlen (text) >= size)
    return objection (error, "That is longer than the %zu bytes allowed.", size - 1);
  g_strlcpy (call->field, text, size);
  return TRUE;
}

static gboolean
store_filter (Call *call, GError **error)
{
  FilterTable *table = call->field;
  MoveFilter filter = { 0 };
  int plies = 0, level = 0;

  if (!call_int (call, 1, MAX_PLIES, &plies, error) || !call_int (call, 0, plies - 1, &level, error)
      || !call_int (call, -1, MAX_PLAYS, &filter.accept, error))
    return FALSE;
  if (filter.accept >= 0
      && (!call_int (call, 0, MAX_PLAYS, &filter.extra, error)
          || !call_float (call, 0, 100, &filter.threshold, error)))
    return FALSE;
  table->of_depth[plies - 1][level] = filter;
  return TRUE;
}

static gboolean
store_level (Call *call, GError **error)
{
  int level = LEVEL_NORMAL;

  if (!call_choice (call, &level, error))
    return FALSE;
  search_options_set_level (call->field, (Level) level);
  return TRUE;
}

static bool
means (Call *call, const char *only)
{
  double wanted = 0;
  float number = 0;
  bool on = false;

  if (strcmp (only, "on") == 0 || strcmp (only, "off") == 0)
    return call_switch (call, &on, NULL) && on == (strcmp (only, "on") == 0);
  if (number_parse_double (only, 0, G_MAXINT, &wanted, NULL))
    return call_float (call, wanted, wanted, &number, NULL);
  return word_abbreviates (call_text (call), only);
}

gboolean
setting_store (Call *call, GError **error)
{
  const Value *value = &call->command->value;

  switch (value->kind)
    {
    case VALUE_SWITCH:
      return call_switch (call, call->field, error);
    case VALUE_FLAG:
      return store_flag (call, error);
    case VALUE_INT:
      return call_int (call, value->min, value->max, call->field, error);
    case VALUE_SEED:
      return call_seed (call, call->field, error);
    case VALUE_FLOAT:
      return call_float (call, value->min, value->max, call->field, error);
    case VALUE_CHOICE:
      return call_choice (call, call->field, error);
    case VALUE_TEXT:
      return store_text (call, error);
    case VALUE_FILTERS:
      return store_filter (call, error);
    case VALUE_LEVEL:
      return store_level (call, error);
    default:
      return means (call, value->only)
             || error_set (error, TABLA_ERROR_UNSUPPORTED, "`%s' can only be %s in tabla.",
                           call->path, value->only);
    }
}

static char *
value_text (const Command *command, const void *field)
{
  switch (command->value.kind)
    {
    case VALUE_SWITCH:
      return g_strdup (*(const bool *) field ? "on" : "off");
    case VALUE_FLAG:
      return g_strdup (*(const unsigned *) field & command->value.flag ? "on" : "off");
    case VALUE_INT:
      return g_strdup_printf ("%d", *(const int *) field);
    case VALUE_SEED:
      return g_strdup_printf ("%" G_GUINT32_FORMAT, *(const guint32 *) field);
    case VALUE_FLOAT:
      return g_strdup_printf ("%g", *(const float *) field);
    case VALUE_CHOICE:
      return g_strdup (command->choices[*(const int *) field]);
    case VALUE_TEXT:
      return word_quote (field);
    case VALUE_LEVEL:
      return g_strdup (command->choices[((const SearchOptions *) field)->level]);
    default:
      return g_strdup (command->value.only);
    }
}

void
setting_confirm (const Shell *shell, const Call *call)
{
  /* GNU Backgammon sets a filter without a word, and programs count its lines. */
  if (call->command->value.kind == VALUE_FILTERS)
    return;

  g_autofree char *value = value_text (call->command, call->field);
  console_say (shell, "`%s' is now %s.", strchr (call->path, ' ') + 1, value);
}

gboolean
setting_apply (Shell *shell, Call *call, GError **error)
{
  if (!setting_store (call, error))
    return FALSE;
  settings_settle (&shell->settings, call->field);
  setting_confirm (shell, call);
  return TRUE;
}

char *
setting_arguments (const Command *command)
{
  const Value *value = &command->value;

  if (command->arguments)
    return g_strdup (command->arguments);
  if (command->choices)
    return g_strjoinv ("|", (char **) command->choices);
  switch (value->kind)
    {
    case VALUE_SWITCH:
    case VALUE_FLAG:
      return g_strdup ("on|off");
    case VALUE_INT:
    case VALUE_FLOAT:
      return value->max == G_MAXINT ? g_strdup ("N")
                                    : g_strdup_printf ("%d..%d", value->min, value->max);
    case VALUE_SEED:
      return g_strdup ("N");
    case VALUE_FIXED:
      return g_strdup (value->only);
    default:
      return g_strdup (command->operand == OPERAND_FILE ? "FILE" : "");
    }
}

static void
append_filters (GString *out, const char *path, const FilterTable *table)
{
  for (int plies = 1; plies <= MAX_PLIES; plies++)
    for (int level = 0; level < plies; level++)
      {
        const MoveFilter *filter = &table->of_depth[plies - 1][level];

        g_string_append_printf (out, "%s %d %d %d %d %g\n", path, plies, level, filter->accept,
                                filter->extra, filter->threshold);
      }
}

static void
append_value (GString *out, const Command *command, const char *path, const void *field)
{
  ValueKind kind = command->value.kind;

  if (kind == VALUE_FILTERS)
    append_filters (out, path, field);
  else if (kind != VALUE_NONE && kind != VALUE_FIXED)
    {
      g_autofree char *value = value_text (command, field);

      g_string_append_printf (out, "%s %s\n", path, value);
    }
}

/* WANTED is a path without players. Its rest is passed down until it is empty. */
static void
append_children (GString *out, const Command *parent, const char *path, const char *scope,
                 const char *wanted)
{
  size_t word = strcspn (wanted, " ");
  gsize start = out->len;

  for (const Command *child = parent->children; child && child->name; child++)
    {
      if (child->support == SUPPORT_ALIAS || child->for_both
          || (word && (strlen (child->name) != word || strncmp (child->name, wanted, word) != 0)))
        continue;
      for (size_t side = 0; side < (child->stride ? 2 : 1); side++)
        {
          g_autofree char *named = command_path (path, child->name);
          g_autofree char *full
              = child->stride ? command_path (named, side ? "1" : "0") : g_strdup (named);
          const char *field = scope + child->offset + side * child->stride;
          g_autoptr (GString) own = g_string_new (NULL);

          if (child->children == SET_ROLLOUT_COMMANDS && !((const RolloutOptions *) field)->own)
            continue;
          /* A level comes before the values that it sets, or reading it back would undo them. */
          append_value (own, child, full, field);
          g_string_insert (out, (gssize) (child->value.kind == VALUE_LEVEL ? start : out->len),
                           own->str);
          append_children (out, child, full, field, wanted + word + (wanted[word] == ' '));
        }
    }
}

void
setting_append_all (GString *out, const Settings *settings, const char *path)
{
  append_children (out, command_root (), "", (const char *) settings, path);
}
