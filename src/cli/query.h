/* The verbs that take a position: one query from the arguments, or one a line after `-`. */
#pragma once

#include "cli/cli.h"
#include "formats/position/held.h"
#include "formats/read.h"

typedef enum
{
  QUERY_OPTIONAL_DICE = 0,
  QUERY_NEEDS_DICE = 1 << 0,
  QUERY_TAKES_PLAY = 1 << 1,
  /* Likewise, but "6-5" alone is always a roll. */
  QUERY_MAY_TAKE_PLAY = 1 << 2,
} QueryShape;

typedef struct
{
  Position named; /* with the dice and the overrides */
  /* The same with the side that decides as X, at the bottom, where a report draws it. */
  Position position;
  const char *play; /* the rest of the query, perhaps empty */
  /* The file that the position came from, or NULL, and what that held. */
  const Document *document;
  HeldPosition held;
} Query;

/* Appends to OUT a line of JSON or the text, as CLI asks. DATA is the verb's own. */
typedef gboolean (*Answerer) (Cli *cli, const Query *query, GString *out, void *data,
                              GError **error);

/* Answers every query in order. One that fails is reported, and the rest go on. */
Status query_run (Cli *cli, QueryShape shape, Answerer answer, void *data);

/* A position as an option's value: an ID, `start` or a file. The overrides do not apply. */
gboolean query_read_position (Cli *cli, const char *text, Position *position, GError **error);

/* For a verb that the cube and the score mean nothing to. */
void query_warn_of_stakes (Cli *cli);

/* Appends VALUE as a line of JSON, and frees it. */
void query_append_json (GString *out, json_t *value);
