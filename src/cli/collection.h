/* The database and the filters that stats, find, quiz and matches share. */
#pragma once

#include "cli/cli.h"
#include "store/query.h"

/* Starts as zeros. */
typedef struct
{
  char *db_path;
  StoreFilter filter;
  double min_loss;

  /* What the filter points to. */
  GHashTable *typed; /* by an option's name, where its text is */
  char *players[2];
  IsoDate days[2];
  Position like;
} Collection;

void collection_clear (Collection *collection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Collection, collection_clear)

typedef enum
{
  FILTER_MATCHES,
  FILTER_DECISIONS, /* and matches */
} FilterReach;

/* As cli_parse, with --db and the filters before the verb's OWN options. */
bool collection_parse (Cli *cli, Collection *collection, FilterReach reach, const GOptionEntry *own,
                       OptionSets sets);
/* The name of a filter of decisions that was given, or NULL. */
const char *collection_decision_filter (const Collection *collection);
/* The text of an option, or NULL. */
const char *collection_typed (const Collection *collection, const char *name);

Store *collection_open (Cli *cli, const Collection *collection, GError **error);
/* Finds the players whom the filter names, and notes the matches that it cannot place in time. */
gboolean collection_settle (Cli *cli, Collection *collection, Store *store, GError **error);

/* Passes the store's notices on. */
void collection_note (Cli *cli, Store *store);
/* Sets INDEX to the place of TEXT among COUNT NAMES, unless TEXT is NULL. */
gboolean collection_read_choice (const char *text, const char *const *names, int count, int *index,
                                 GError **error);
