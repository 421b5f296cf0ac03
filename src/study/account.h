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
/* As in "wins 5.0% more games. That is worth the 2.0% more gammons that it loses". NULL if the
   chances are no better in anything. */
char *account_phrase (const Account *account);
