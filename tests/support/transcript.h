/* Text matches for tests. In each, "|" stands for the blanks up to the right-hand column. */
#pragma once

#include "record/replay.h"

/* The heading of a game. After MATCH or MONEY and the first, the first row is on line 4. */
#define GAME(number, left, right) " Game " #number "\n Ann : " #left "|Bob : " #right "\n"
#define MATCH(length) " " #length " point match\n" GAME (1, 0, 0)
#define MONEY MATCH (0)
#define OPENING "  1) 31: 8/5 6/5|42: 8/4 6/4\n"
/* Ann wins 1 point in three lines. */
#define PASSED OPENING "  2)  Doubles => 2| Drops\n      Wins 1 point\n"
/* Two lines in which Ann bears off her last checker, for a gammon or for a single game. */
#define GAMMON "; Set Pos=-A-----------------o------/0\n  1) 21: 1/0\n"
#define SINGLE "; Set Pos=-A-----------------n------/0\n  1) 21: 1/0\n"

char *transcript_text (const char *sketch);
GPtrArray *transcript_read_all (const char *sketch);
/* It must hold one match. */
Record *transcript_read (const char *sketch);

/* A sketch, and its final score and findings as in "1-0, error blocked 6, warning result 9". That
   a game or match is unfinished is left out. A valid one must also stay valid, with that score, in
   the formats that are written. */
typedef struct
{
  const char *sketch;
  const char *outline;
} TranscriptCase;

void transcript_expect (const TranscriptCase *cases, size_t count);
