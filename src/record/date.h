/* Dates as people write them. */
#pragma once

#include "record/record.h"

typedef struct
{
  char text[sizeof "2023-11-26"]; /* or as much of that as is known; empty for no date */
  int year, month, day;           /* 0 where unknown */
  bool ambiguous;                 /* it could be two days, as 05/03/2024, and so is given as none */
} IsoDate;

/* What settles a date such as 05/03/2024. */
typedef enum
{
  DATES_UNKNOWN,
  DATES_DAY_FIRST,
  DATES_MONTH_FIRST,
} DateOrder;

/* Reads 2024-03-25, 2024.03, 2024, 20240325, 25.03.2024, 03/25/24, 5 March 2024, March 5th, 2024
   and the like. Unless WHOLE, a weekday, a time or other words may stand around it. */
IsoDate date_read (const char *text, bool whole, DateOrder order);

static inline IsoDate
iso_date_parse (const char *text, bool whole)
{
  return date_read (text, whole, DATES_UNKNOWN);
}

/* The tag that gives the day of play: EventDate, or else Date. NULL if there is none. */
const char *record_date_key (const Record *record);
IsoDate record_date (const Record *record);
/* In the form that the EventDate tag has: 2023.11.26. */
void record_set_date (Record *record, IsoDate date);
