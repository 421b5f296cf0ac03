/* What every verb is given: its arguments, the common options, the analyser and the output. */
#pragma once

#include "analysis/analyser.h"
#include "base/json.h"
#include "base/progress.h"

/* In rising order of gravity, so that MAX combines them. */
typedef enum
{
  STATUS_OK,
  STATUS_ILLEGAL, /* an illegal play or an invalid record */
  STATUS_TROUBLE, /* bad usage, an unreadable input or an unwritable output */
} Status;

/* The common options that a verb takes besides --threads, --json, --colour and --help. */
typedef enum
{
  OPTIONS_BASIC = 0,
  OPTIONS_SEARCH = 1 << 0,   /* --plies, --level, --network, --kernel, --met, --cache */
  OPTIONS_POSITION = 1 << 1, /* --match, --score and the others that override an ID */
} OptionSets;

typedef struct Verb Verb;
typedef struct Overrides Overrides;

typedef struct
{
  const Verb *verb;
  /* After cli_parse, only those that are not options. They end with NULL. */
  char **arguments;
  int argument_count;

  bool json;
  bool colour;
  int width; /* of standard output */
  int threads;
  SearchPair search;
  bool depth_given; /* by --plies or --level */
  int cache_mb;
  /* The gravest so far. The program exits with this or the verb's result, whichever is graver. */
  Status status;

  /* The rest is reached through functions. */
  Overrides *overrides;
  GHashTable *given;  /* the names of options */
  GHashTable *warned; /* those of them that are said to have no effect */
  char *network_path;
  char *met_path;
  char *kernel_name;
  Analyser *analyser;
  Progress *progress;
  int write_errno;
} Cli;

/* Parses the common options and the verb's own ENTRIES, which may be NULL. Strings arrive as typed,
   whatever the locale. False after --help or a mistake, which it has reported: the verb then
   returns cli->status. */
bool cli_parse (Cli *cli, const GOptionEntry *entries, OptionSets sets);
/* How many arguments a common option takes up, itself included; 0 if ARGUMENT is no such option. */
int cli_common_option_span (const char *argument);
/* Numbers in a verb's own options, which GLib would read by the locale. Each leaves VALUE alone if
   TEXT is NULL, and names FLAG in its error. */
gboolean cli_option_int (const char *flag, const char *text, int min, int max, int *value,
                         GError **error);
/* A loss of normalised equity. */
gboolean cli_option_loss (const char *flag, const char *text, double *value, GError **error);

/* Whether the command line has OPTION, which is a long name without its dashes. */
bool cli_given (const Cli *cli, const char *option);
/* Warns once of each of OPTIONS, such names parted by blanks, that was given. The format ends the
   sentence "--NAME has no effect", as "without --match" does. */
void cli_no_effect (Cli *cli, const char *options, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* For cli_parse: keeps GIVEN, of GivenOption, and warns of what has no effect in any verb. */
void cli_note_given (Cli *cli, const GArray *given, OptionSets sets);

/* Made at the first call, as the options say, and owned by CLI. It stops at Ctrl-C. */
Analyser *cli_analyser (Cli *cli, GError **error);
/* A bar on standard error for progress_update, owned by CLI and erased before any other output;
   NULL off a terminal. It replaces the one before. */
Progress *cli_progress (Cli *cli, const char *unit);

/* Writes TEXT to standard output, flushes it, and empties TEXT. False once the output is closed or
   full: the verb should then stop, and need not report it. */
bool cli_print (Cli *cli, GString *text);
/* Likewise for one line of JSON. */
bool cli_print_json (Cli *cli, const json_t *value);

/* Writes "tabla: MESSAGE" to standard error, made safe for a terminal. */
void cli_note (Cli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Notes ERROR, unless it is an interruption, and returns STATUS_TROUBLE. */
Status cli_fail (Cli *cli, const GError *error);
/* Notes a mistake in the arguments, shows the verb's usage, and returns STATUS_TROUBLE. */
Status cli_usage_error (Cli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Runs VERB on the arguments that follow its name, and returns the exit status. Ctrl-C is caught:
   a verb watches base/interrupt.h, and the program dies of the signal once the verb returns. */
int cli_run (const Verb *verb, char **arguments);
