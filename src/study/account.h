/* What the difference between two plays is made of: wins and gammons, as the score prices them. */
#pragma once

#include "engine/payoff.h"
#include "study/motives.h"

typedef enum
{
  PART_WINS,
  PART_GAMMONS,
  PART_BACKGAMMONS,
  PART_GAMMONS_LOST,
  PART_BACKGAMMONS_LOST,
  EQUITY_PARTS,
} Part;

typedef struct
{
  const Position *position;
  const char *opponent;
  Sequel best;
  Sequel played;
  double loss;
  /* By Part: how much better the best play's chance is, and what a unit of it is worth in wins. */
  double edge[EQUITY_PARTS];
  double price[EQUITY_PARTS];
  double gains; /* the equity of the parts in which it is better */
  double cubeless;
} Account;

/* Fills in the parts, from the position and the two plays. */
void account_for_parts (Account *account, const Met *met);
double part_equity (const Account *account, Part part);

/* Both texts are NULL if the best play's chances are no better in anything. */
typedef struct
{
  char *gains; /* as in "wins 5.0% more games" */
  char *whole; /* which goes on, as in ". That outweighs losing 2.0% more gammons" */
  bool priced; /* WHOLE says what the score or the rules make of a gammon */
} AccountWords;

AccountWords account_words (const Account *account);
void account_words_clear (AccountWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AccountWords, account_words_clear)
