/* What the verbs that judge a position share. */
#pragma once

#include "cli/query.h"
#include "report/advice_report.h"

typedef struct
{
  gboolean no_board;
  gboolean cubeless;
  int top;      /* 0 unless given */
  char **plays; /* of --play */
} AdviceOptions;

#define ADVICE_NO_BOARD_ENTRY(options)                                                             \
  {                                                                                                \
    "no-board", 0, 0, G_OPTION_ARG_NONE, &(options).no_board, "Leave out the board", NULL          \
  }
#define ADVICE_CUBELESS_ENTRY(options)                                                             \
  {                                                                                                \
    "cubeless", 0, 0, G_OPTION_ARG_NONE, &(options).cubeless,                                      \
        "Judge as if the cube is never turned", NULL                                               \
  }

/* Loads the engine first, so that a bad network or table is reported once and not for each query.
 */
Status advise_run (Cli *cli, QueryShape shape, Answerer answer, void *data);
/* The query's play and those of --play, as Play. A cube choice in the query names none. */
GArray *advise_named_plays (const Query *query, const AdviceOptions *options, GError **error);
AdviceStyle advise_style (const Cli *cli, const AdviceOptions *options);
/* Appends ADVICE as text or JSON, and frees it. FALSE if ADVICE is NULL. */
gboolean advise_append (Cli *cli, Advice *advice, const AdviceOptions *options, GString *out);
