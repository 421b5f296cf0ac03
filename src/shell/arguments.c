#include "shell/arguments.h"

#include <string.h>

#include "base/number.h"
#include "formats/io/decoded.h"
#include "shell/settings/setting.h"

static const char COMMAND_BLANKS[] = " \t\r\n";

bool
word_abbreviates (const char *word, const char *name)
{
  return *word && g_ascii_strncasecmp (word, name, strlen (word)) == 0;
}

int
word_choice (const char *word, const char *const *choices)
{
  for (int i = 0; word && choices[i]; i++)
    if (word_abbreviates (word, choices[i]))
      return i;
  return -1;
}

char *
word_quote (const char *text)
{
  if (*text && !strpbrk (text, " \t\"'\\"))
    return g_strdup (text);

  GString *quoted = g_string_new (text);
  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  g_string_prepend_c (quoted, '"');
  return g_string_free (g_string_append_c (quoted, '"'), FALSE);
}

char *
word_expand_home (const char *path)
{
  return g_str_has_prefix (path, "~/") ? g_strconcat (g_get_home_dir (), path + 1, NULL)
                                       : g_strdup (path);
}

bool
call_has_more (const Call *call)
{
  return call->rest[strspn (call->rest, COMMAND_BLANKS)] != '\0';
}

/* A quote that is never closed, as in O'Brien, is an ordinary character. */
static bool
opens_quote (const char *c)
{
  return (*c == '"' || *c == '\'') && strchr (c + 1, *c);
}

static bool
is_letter (char c)
{
  return g_ascii_isalpha (c) || (guchar) c >= 0x80;
}

/* So is one between letters, as in O'Brien-O'Neil.mat. C is not the first of its word. */
static bool
is_apostrophe (const char *c)
{
  return *c == '\'' && is_letter (c[-1]) && is_letter (c[1]);
}

const char *
call_word (Call *call)
{
  g_autoptr (GString) word = g_string_new (NULL);
  const char *c = call->rest + strspn (call->rest, COMMAND_BLANKS);
  char quote = 0;

  if (!*c)
    return NULL;
  for (; *c && (quote || !strchr (COMMAND_BLANKS, *c)); c++)
    {
      if (*c == '\\' && c[1] && strchr (" \"'\\", c[1]))
        g_string_append_c (word, *++c);
      else if (*c == quote)
        quote = 0;
      else if (!quote && opens_quote (c) && !(word->len && is_apostrophe (c)))
        quote = *c;
      else
        g_string_append_c (word, *c);
    }
  call->rest = c;
  return g_string_chunk_insert (call->pool, word->str);
}

/* All that is left, byte for byte unless it is a single word. */
static const char *
take_rest (Call *call)
{
  const char *start = call->rest;
  const char *word = call_word (call);

  if (!call_has_more (call))
    return word ? word : "";
  call->rest += strlen (call->rest);
  return g_strstrip (g_string_chunk_insert (call->pool, start));
}

const char *
call_text (Call *call)
{
  const char *typed = take_rest (call);
  g_autoptr (GBytes) bytes = g_bytes_new (typed, strlen (typed));
  g_autoptr (Decoded) text
      = g_utf8_validate (typed, -1, NULL) ? NULL : decoded_new (bytes, NULL, NULL);
  g_autofree char *valid = g_utf8_make_valid (text ? text->utf8 : typed, -1);

  return g_string_chunk_insert (call->pool, valid);
}

bool
call_keyword (Call *call, const char *keyword)
{
  Call ahead = *call;
  const char *word = call_word (&ahead);

  if (!word || !word_abbreviates (word, keyword))
    return false;
  *call = ahead;
  return true;
}

gboolean
call_usage (const Call *call, GError **error)
{
  g_autofree char *arguments = setting_arguments (call->command);

  return objection (error, "Usage: %s%s%s", call->path, *arguments ? " " : "", arguments);
}

gboolean
call_end (const Call *call, GError **error)
{
  return !call_has_more (call) || call_usage (call, error);
}

static const char *
need_word (Call *call, GError **error)
{
  const char *word = call_word (call);

  if (!word)
    call_usage (call, error);
  return word;
}

gboolean
call_int (Call *call, int min, int max, int *value, GError **error)
{
  const char *word = need_word (call, error);

  return word && number_parse_int (word, min, max, value, error);
}

gboolean
call_float (Call *call, double min, double max, float *value, GError **error)
{
  const char *word = need_word (call, error);
  double number = 0;

  if (!word || !number_parse_double (word, min, max, &number, error))
    return FALSE;
  *value = (float) number;
  return TRUE;
}

gboolean
call_seed (Call *call, guint32 *value, GError **error)
{
  const char *word = need_word (call, error);

  if (!word)
    return FALSE;
  if (!*word || word[strspn (word, "0123456789")])
    return objection (error, "A seed is a whole number, zero or more.");
  /* Longer numbers wrap around. */
  for (*value = 0; *word; word++)
    *value = *value * 10 + (guint32) (*word - '0');
  return TRUE;
}

gboolean
call_switch (Call *call, bool *value, GError **error)
{
  static const char *const words[] = { "on", "off", "yes", "no", "true", "false", NULL };
  int choice = word_choice (call_word (call), words);

  if (choice < 0)
    return call_usage (call, error);
  *value = choice % 2 == 0;
  return TRUE;
}

gboolean
call_choice (Call *call, int *index, GError **error)
{
  int choice = word_choice (call_word (call), call->command->choices);

  if (choice < 0)
    return call_usage (call, error);
  *index = choice;
  return TRUE;
}

gboolean
call_player (const Shell *shell, Call *call, int *side, GError **error)
{
  const char *word = call_word (call);
  const char *const words[]
      = { "0", "1", shell_player_name (shell, 0), shell_player_name (shell, 1) };

  if (!word)
    return objection (error, "You must name a player: 0, 1 or his name.");
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      {
        *side = (int) i % 2;
        return TRUE;
      }
  *side = BOTH_SIDES;
  return word_abbreviates (word, "both") || objection (error, "Unknown player `%s'.", word);
}

gboolean
call_one_player (const Shell *shell, Call *call, int *side, GError **error)
{
  return call_player (shell, call, side, error)
         && (*side != BOTH_SIDES || objection (error, "That can only be one of the players."));
}

const char *
call_path (Call *call, GError **error)
{
  bool quoted = opens_quote (call->rest + strspn (call->rest, COMMAND_BLANKS));
  const char *path = quoted ? call_word (call) : take_rest (call);

  if (!*path)
    {
      call_usage (call, error);
      return NULL;
    }

  g_autofree char *expanded = word_expand_home (path);
  return g_string_chunk_insert (call->pool, expanded);
}
