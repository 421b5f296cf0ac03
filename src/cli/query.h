/* The verbs that take a position: one query from the arguments, or one a line after `-`. */
#pragma once

#include "cli/cli.h"

typedef enum
{
  QUERY_OPTIONAL_DICE = 0,
  QUERY_NEEDS_DICE = 1 << 0,
  QUERY_TAKES_PLAY = 1 << 1,
} QueryShape;

typedef struct
{
  Position position; /* with the dice and the overrides */
  const char *play;  /* the rest of the query, perhaps empty */
} Query;

/* Appends to OUT a line of JSON or the text, as CLI asks. DATA is the verb's own. */
typedef gboolean (*Answerer) (Cli *cli, const Query *query, GString *out, void *data,
                              GError **error);

/* Answers every query in order. One that fails is reported, and the rest go on. */
Status query_run (Cli *cli, QueryShape shape, Answerer answer, void *data);

/* Appends VALUE as a line of JSON, and frees it. */
void query_append_json (GString *out, json_t *value);
