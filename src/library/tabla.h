/* libtabla: backgammon positions, legal plays, hints, rollouts, and the check and analysis of
   records. docs/library.md has an example.

   The library prints nothing. A function that can fail returns NULL or 0, and then sets *FAILURE
   unless that is NULL. Strings are UTF-8, and one that is returned lasts until its object is
   changed or freed. Every function that frees takes NULL too. Any number of threads may use an
   object at once, unless one of them changes a position or frees the object. */
/* clang-format off */
#ifndef TABLA_H
#define TABLA_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

typedef struct TablaFailure TablaFailure;
typedef struct TablaPosition TablaPosition;
typedef struct TablaEngine TablaEngine;
typedef struct TablaRecords TablaRecords;
typedef struct TablaAnswer TablaAnswer;

/* As in "0.2.0". */
const char *tabla_version (void);

/* Failures. A later release may add causes. */

typedef enum
{
  TABLA_CAUSE_USAGE = 1,   /* a request that makes no sense, or not in this position */
  TABLA_CAUSE_INVALID,     /* malformed or impossible input */
  TABLA_CAUSE_UNSUPPORTED, /* recognised, but not handled */
  TABLA_CAUSE_LIMIT,       /* input past a stated limit */
  TABLA_CAUSE_IO,
  TABLA_CAUSE_CANCELLED
} TablaCause;

TablaCause tabla_failure_cause (const TablaFailure *failure);
const char *tabla_failure_message (const TablaFailure *failure);
void tabla_failure_free (TablaFailure *failure);

/* Positions: the checkers, dice, cube, score and rules. */

/* ID is an XGID, an OGID, or a Position ID with or without its Match ID. */
TablaPosition *tabla_position_new (const char *id, TablaFailure **failure);
void tabla_position_free (TablaPosition *position);
/* Two zeros stand for before the roll. */
int tabla_position_set_dice (TablaPosition *position, int die, int other_die, TablaFailure **failure);
/* Makes a legal play of the dice, such as "8/5 6/5", and passes the turn. "" is a lost turn. */
int tabla_position_play (TablaPosition *position, const char *play, TablaFailure **failure);
const char *tabla_position_xgid (const TablaPosition *position);
/* The Position ID and the Match ID, with a colon between them. */
const char *tabla_position_gnubg_id (const TablaPosition *position);

/* The answers of the verbs of the same names. */
TablaAnswer *tabla_show (const TablaPosition *position);
TablaAnswer *tabla_moves (const TablaPosition *position, TablaFailure **failure);
/* An illegal play is no failure: see tabla_answer_is_legal. */
TablaAnswer *tabla_verify (const TablaPosition *position, const char *play, TablaFailure **failure);

/* Engines. One answers one question at a time, and other threads wait their turn. */

/* NULL paths choose the built-in network and match equity table, and 0 THREADS all the processors.
   It starts cubeful, at the normal level. */
TablaEngine *tabla_engine_new (const char *network_path, const char *table_path, int threads,
                               TablaFailure **failure);
void tabla_engine_free (TablaEngine *engine);
/* Of its network, as in "tabla-19649ca2". */
const char *tabla_engine_name (const TablaEngine *engine);
/* LEVEL is "quick", "normal" or "deep"; or "0" to "4" for a plain search of so many plies. */
int tabla_engine_set_level (TablaEngine *engine, const char *level, int cubeful, TablaFailure **failure);
/* While CANCELLED is not 0, questions end early with TABLA_CAUSE_CANCELLED; a rollout that has
   trials gives those instead. This never waits, and may be called from a signal handler. */
void tabla_engine_set_cancelled (TablaEngine *engine, int cancelled);

TablaAnswer *tabla_eval (TablaEngine *engine, const TablaPosition *position, TablaFailure **failure);
/* With dice, the plays; without, the cube action. */
TablaAnswer *tabla_hint (TablaEngine *engine, const TablaPosition *position, TablaFailure **failure);
/* Of the four best plays or the cube, with at most TRIALS for each. One seed gives one result. */
TablaAnswer *tabla_rollout (TablaEngine *engine, const TablaPosition *position, int trials,
                            uint64_t seed, TablaFailure **failure);

/* Records: the matches of one file, in any format that tabla reads. ENCODING names the code page of
   text that is not Unicode, or is NULL. */

TablaRecords *tabla_records_read (const void *bytes, size_t size, const char *encoding, TablaFailure **failure);
/* The file may be compressed, too. */
TablaRecords *tabla_records_read_file (const char *path, const char *encoding, TablaFailure **failure);
void tabla_records_free (TablaRecords *records);
/* At least 1. */
int tabla_records_count (const TablaRecords *records);

/* INDEX counts from 0. A record that breaks the rules is no failure: see tabla_answer_is_legal. */
TablaAnswer *tabla_check (const TablaRecords *records, int index, TablaFailure **failure);
TablaAnswer *tabla_analyse (TablaEngine *engine, const TablaRecords *records, int index, TablaFailure **failure);

/* Answers. */

/* All of it, as the one line that the verb gives with --json. */
const char *tabla_answer_json (const TablaAnswer *answer);
/* 0 if the play or the record that was asked about breaks the rules. */
int tabla_answer_is_legal (const TablaAnswer *answer);
/* The choices: plays, best first if they were judged; or "no double", "double, take" and "double,
   pass", with the doubler's equities. A value, or a cube that cannot be turned, has the single
   choice "". */
int tabla_answer_count (const TablaAnswer *answer);
/* NULL past the last. */
const char *tabla_answer_choice (const TablaAnswer *answer, int index);
/* NaN past the last, and where nothing was judged. */
double tabla_answer_equity (const TablaAnswer *answer, int index);
/* Of winning at all, with a gammon and with a backgammon, then of losing with each of the last two.
   Returns 0 where the equity is NaN. */
int tabla_answer_chances (const TablaAnswer *answer, int index, double chances[5]);
void tabla_answer_free (TablaAnswer *answer);

#ifdef __cplusplus
}
#endif

#endif
