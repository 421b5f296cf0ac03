#include "cli/collection.h"

#include "base/error.h"
#include "base/interrupt.h"
#include "base/number.h"
#include "cli/arguments.h"
#include "cli/query.h"
#include "store/players.h"

typedef struct
{
  const char *name;
  const char *value;
  const char *help;
} Filter;

static const Filter MATCH_FILTERS[] = {
  { "player", "NAME", "Only this player" },
  { "opponent", "NAME", "Only matches against this player" },
  { "since", "DATE", "Only matches from this year, month or day on" },
  { "until", "DATE", "Only matches up to the end of this one" },
  { "last", "N", "Only the latest N matches" },
  { "event", "TEXT", "Only events with this in their name" },
  { "site", "TEXT", "Only sites with this in their name" },
  { "length", "N", "Only matches of this length; 0 for money" },
  { 0 },
};

static const Filter DECISION_FILTERS[] = {
  { "kind", "KIND", "Only decisions of this kind: play, double, take, cube or resign" },
  { "phase", "KIND", "Only positions of this kind, such as blitz or race" },
  { "away", "A-B", "Only this score in points away, mine first; either may be *" },
  { "cube", "VALUE", "Only with the cube on this value" },
  { "owner", "WHO", "Only with the cube held by: me, opponent or centre" },
  { "dice", "ROLL", "Only this roll, such as 63" },
  { "roll", "ROLL", "The same as --dice ROLL" },
  { "move", "RANGE", "Only these moves of a game, such as 1 or 1..3" },
  { "pips", "RANGE", "Only with this pip count of mine" },
  { "lead", "RANGE", "Only when I lead the race by this; negative if I trail" },
  { "pattern", "TERMS", "Only with these checkers, as in 'me:5>=2 opp:bar>0'" },
  { "cube-error", "KIND", "List only cube errors such as wrong-pass" },
  { "min-loss", "EQUITY", "List only errors of at least this size" },
  { "like", "ID", "List the positions nearest to this one first" },
  { 0 },
};

void
collection_clear (Collection *collection)
{
  g_free (collection->db_path);
  g_free (collection->players[0]);
  g_free (collection->players[1]);
  g_clear_pointer (&collection->typed, g_hash_table_unref);
}

const char *
collection_typed (const Collection *collection, const char *name)
{
  char **text = g_hash_table_lookup (collection->typed, name);

  return text ? *text : NULL;
}

const char *
collection_decision_filter (const Collection *collection)
{
  for (const Filter *filter = DECISION_FILTERS; filter->name; filter++)
    if (collection_typed (collection, filter->name))
      return filter->name;
  return NULL;
}

gboolean
collection_read_choice (const char *text, const char *const *names, int count, int *index,
                        GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; text && i < count; i++)
    {
      if (g_str_equal (text, names[i]))
        {
          *index = i;
          return TRUE;
        }
      g_string_append_printf (list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
  return !text || error_set (error, TABLA_ERROR_USAGE, "'%.40s' is not %s", text, list->str);
}

static gboolean
read_date (const char *text, IsoDate *date, const char **limit, GError **error)
{
  *date = iso_date_parse (text, true);
  *limit = date->text;
  return date->text[0]
         || error_set (error, TABLA_ERROR_USAGE,
                       "'%.40s' is %s such as 2024, 2024-03 or 2024-03-31", text,
                       date->ambiguous ? "ambiguous; write a date" : "not a date");
}

static gboolean
read_match_filter (Collection *collection, const char *name, const char *text, GError **error)
{
  StoreFilter *filter = &collection->filter;

  if (g_str_equal (name, "since"))
    return read_date (text, &collection->days[0], &filter->since, error);
  if (g_str_equal (name, "until"))
    return read_date (text, &collection->days[1], &filter->until, error);
  if (g_str_equal (name, "last"))
    return number_parse_int (text, 1, G_MAXINT, &filter->last, error);
  if (g_str_equal (name, "length"))
    return number_parse_int (text, 0, G_MAXINT, &filter->length, error);
  if (g_str_equal (name, "event"))
    filter->event = text;
  else if (g_str_equal (name, "site"))
    filter->site = text;
  return TRUE;
}

static gboolean
read_kind (const char *text, guint *kinds, GError **error)
{
  static const char *const names[]
      = { "play", "double", "take", "beaver", "resign", "accept", "cube" };
  int kind = 0;

  if (!collection_read_choice (text, names, G_N_ELEMENTS (names), &kind, error))
    return FALSE;
  *kinds = kind <= DECISION_ACCEPT
               ? 1U << kind
               : 1U << DECISION_DOUBLE | 1U << DECISION_TAKE | 1U << DECISION_BEAVER;
  return TRUE;
}

/* A phase, or else a kind of cube error. */
static gboolean
read_class (const char *text, bool phase, guint *set, GError **error)
{
  const char *names[PHASES + CUBE_ERRORS];
  int count = phase ? PHASES : CUBE_ERRORS;
  int chosen = 0;

  for (int i = 0; i < count; i++)
    names[i] = phase ? phase_name (i) : cube_error_name (i);
  if (!collection_read_choice (text, names, count, &chosen, error))
    return FALSE;
  *set = 1U << chosen;
  return TRUE;
}

static gboolean
read_holder (const char *text, CubeHolder *holder, GError **error)
{
  static const char *const names[][6] = {
    [HOLDER_NOBODY] = { "centre", "center", "centred", "centered", "none" },
    [HOLDER_ME] = { "me", "player" },
    [HOLDER_OPPONENT] = { "opponent", "opp", "other" },
  };

  for (*holder = HOLDER_NOBODY; *holder <= HOLDER_OPPONENT; ++*holder)
    if (g_strv_contains (names[*holder], text))
      return TRUE;
  return error_set (error, TABLA_ERROR_USAGE, "'%.40s' is not me, opponent or centre", text);
}

static gboolean
read_cube (const char *text, int *cube, GError **error)
{
  return number_parse_int (text, 1, MAX_CUBE, cube, error)
         && ((*cube & (*cube - 1)) == 0
             || error_set (error, TABLA_ERROR_USAGE, "%d is not a power of two", *cube));
}

static gboolean
read_decision_filter (Cli *cli, Collection *collection, const char *name, const char *text,
                      GError **error)
{
  Selection *selection = &collection->filter.selection;

  if (g_str_equal (name, "kind"))
    return read_kind (text, &selection->kinds, error);
  if (g_str_equal (name, "phase"))
    return read_class (text, true, &selection->phases, error);
  if (g_str_equal (name, "cube-error"))
    return read_class (text, false, &selection->cube_errors, error);
  if (g_str_equal (name, "away"))
    return selection_parse_away (selection, text, error);
  if (g_str_equal (name, "cube"))
    return read_cube (text, &selection->cube, error);
  if (g_str_equal (name, "owner"))
    return read_holder (text, &selection->holder, error);
  if (g_str_equal (name, "dice") || g_str_equal (name, "roll"))
    return notation_parse_dice (text, &selection->dice, error);
  if (g_str_equal (name, "move"))
    return number_range_parse (text, &selection->move, error);
  if (g_str_equal (name, "pips"))
    return number_range_parse (text, &selection->pips, error);
  if (g_str_equal (name, "lead"))
    return number_range_parse (text, &selection->lead, error);
  if (g_str_equal (name, "pattern"))
    return selection_parse_pattern (selection, text, error);
  if (g_str_equal (name, "min-loss"))
    return number_parse_double (text, 0, 100, &collection->min_loss, error);
  collection->filter.like = &collection->like;
  return query_read_position (cli, text, &collection->like, error);
}

static bool
read_filters (Cli *cli, Collection *collection, const Filter *filters)
{
  g_autoptr (GError) error = NULL;

  for (const Filter *filter = filters; filter->name; filter++)
    {
      const char *text = collection_typed (collection, filter->name);

      if (text
          && !(filters == MATCH_FILTERS
                   ? read_match_filter (collection, filter->name, text, &error)
                   : read_decision_filter (cli, collection, filter->name, text, &error)))
        {
          cli_usage_error (cli, "--%s: %s", filter->name, error->message);
          return false;
        }
    }
  return true;
}

static void
free_typed (void *text)
{
  g_free (*(char **) text);
  g_free (text);
}

/* A verb's OWN option of the same name goes first. */
static void
add_filters (GArray *all, Collection *collection, const Filter *filters, const GOptionEntry *own)
{
  for (const Filter *filter = filters; filter->name; filter++)
    {
      char **text = g_new0 (char *, 1);
      GOptionEntry entry[2]
          = { { filter->name, 0, 0, G_OPTION_ARG_STRING, text, filter->help, filter->value } };

      for (const GOptionEntry *other = own; other->long_name; other++)
        if (g_str_equal (other->long_name, filter->name))
          entry[0] = *other;
      g_hash_table_insert (collection->typed, (char *) filter->name, text);
      entries_add (all, entry);
    }
}

bool
collection_parse (Cli *cli, Collection *collection, FilterReach reach, const GOptionEntry *own,
                  OptionSets sets)
{
  g_autoptr (GArray) all = entries_new ();
  const GOptionEntry database[] = {
    { "db", 0, 0, G_OPTION_ARG_FILENAME, &collection->db_path,
      "The database that analyse --db made", "FILE" },
    { 0 },
  };

  collection->filter.length = ANY_LENGTH;
  collection->typed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_typed);
  entries_add (all, database);
  add_filters (all, collection, MATCH_FILTERS, own);
  if (reach == FILTER_DECISIONS)
    add_filters (all, collection, DECISION_FILTERS, own);
  entries_add (all, own);
  if (!cli_parse (cli, (const GOptionEntry *) all->data, sets))
    return false;
  if (!collection->db_path && cli->argument_count == 1 && !cli_given (cli, "remove"))
    {
      cli_usage_error (cli, "name a database with --db, as in --db %s", cli->arguments[0]);
      return false;
    }
  if (!collection->db_path || (cli->argument_count > 0 && !cli_given (cli, "remove")))
    {
      cli_usage_error (cli, "name a database with --db, and nothing else");
      return false;
    }
  return read_filters (cli, collection, MATCH_FILTERS)
         && read_filters (cli, collection, DECISION_FILTERS);
}

void
collection_note (Cli *cli, Store *store)
{
  g_autoptr (GPtrArray) notices = store_take_notices (store);

  for (guint i = 0; i < notices->len; i++)
    cli_note (cli, "%s", (const char *) notices->pdata[i]);
}

Store *
collection_open (Cli *cli, const Collection *collection, GError **error)
{
  Store *store = store_open (collection->db_path, STORE_EXISTING, interrupt_token (), error);

  if (store)
    collection_note (cli, store);
  return store;
}

gboolean
collection_settle (Cli *cli, Collection *collection, Store *store, GError **error)
{
  const char *names[]
      = { collection_typed (collection, "player"), collection_typed (collection, "opponent") };
  gint64 undated = 0;
  gint64 misread = 0;

  for (int i = 0; i < 2; i++)
    {
      collection->players[i] = names[i] ? store_find_player (store, names[i], error) : NULL;
      if (names[i] && !collection->players[i])
        return FALSE;
    }
  collection->filter.player = collection->players[0];
  collection->filter.opponent = collection->players[1];
  if (!store_count_undated (store, &collection->filter, &undated, error)
      || !store_count_misread (store, &misread, error))
    return FALSE;
  if (undated > 0)
    cli_note (cli, "%d undated match%s left out by the filter of dates", (int) undated,
              undated == 1 ? " is" : "es are");
  if (misread > 0)
    cli_note (cli,
              "%d money game%s analysed as match play by an earlier release; `tabla analyse --db "
              "%s --redo` corrects that",
              (int) misread, misread == 1 ? " was" : "s were", collection->db_path);
  return TRUE;
}
