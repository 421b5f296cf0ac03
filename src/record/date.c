#include "record/date.h"

#include <string.h>

enum
{
  FIRST_YEAR = 1900,
  LAST_YEAR = 2199,
  CENTURY_TURN = 70, /* a year of two digits is from 1970 to 2069 */
  SHORTEST_MONTH_NAME = 3,
  DATE_PARTS = 3,
};

/* In English, German, French, Spanish, Italian, Portuguese, Dutch and Danish, without accents. */
static const char *const MONTH_NAMES[] = {
  " january januar janner janvier enero gennaio janeiro januari",
  " february februar fevrier febrero febbraio fevereiro februari",
  " march marz maerz mars marzo marco maart marts mrt",
  " april avril abril aprile",
  " may mai mayo maggio maio mei maj",
  " june juni juin junio giugno junho",
  " july juli juillet julio luglio julho",
  " august aout agosto augustus",
  " september septembre septiembre settembre setembro",
  " october oktober octobre octubre ottobre outubro",
  " november novembre noviembre novembro",
  " december dezember decembre diciembre dicembre dezembro",
};

typedef struct
{
  int value;
  int digits;
} DateNumber;

/* What a text holds, in the order written. */
typedef struct
{
  DateNumber numbers[DATE_PARTS];
  int count;
  int named_month;
  bool names_two_months;
  int later_year; /* of four digits, after the date seemed complete; or 0 */
  bool has_more;  /* than a date */
} DateParts;

/* The one month of which WORD starts a name, or 0. */
static int
month_named (const char *word, gsize length)
{
  g_autofree char *start = g_strdup_printf (" %.*s", (int) length, word);
  int month = 0;

  for (int i = 0; length >= SHORTEST_MONTH_NAME && i < (int) G_N_ELEMENTS (MONTH_NAMES); i++)
    if (strstr (MONTH_NAMES[i], start))
      {
        if (month)
          return 0;
        month = i + 1;
      }
  return month;
}

static bool
is_complete (const DateParts *parts)
{
  return parts->count + (parts->named_month > 0) >= DATE_PARTS;
}

static const char *
take_word (DateParts *parts, const char *text)
{
  static const char *const FILLERS[] = { "st", "nd", "rd", "th", "er", "of", "de", NULL };
  gsize length = strspn (text, "abcdefghijklmnopqrstuvwxyz");
  g_autofree char *word = g_strndup (text, length);
  int month = month_named (word, length);

  parts->names_two_months |= month && parts->named_month && month != parts->named_month;
  /* Of two, the first is a weekday: "mar" is Tuesday in three languages. */
  if (month && !is_complete (parts))
    {
      /* "13-15 March 2024" is a span of days, and starts on the first. */
      if (parts->count == 2 && parts->numbers[0].digits <= 2)
        {
          parts->count--;
          parts->has_more = true;
        }
      parts->named_month = month;
    }
  else if (!g_strv_contains (FILLERS, word))
    parts->has_more = true;
  return text + length;
}

static void
add_number (DateParts *parts, const char *text, int digits)
{
  int value = 0;

  for (int i = 0; i < MIN (digits, 5); i++)
    value = 10 * value + g_ascii_digit_value (text[i]);
  /* As the 15 in "March 13-15, 2024". */
  bool ends_span = parts->named_month && parts->count == 1 && digits <= 2 && text[-1] == '-'
                   && g_ascii_isdigit (text[-2]);

  if (is_complete (parts) && digits == 4 && value >= FIRST_YEAR && value <= LAST_YEAR
      && !parts->later_year)
    parts->later_year = value;
  if (is_complete (parts) || ends_span)
    parts->has_more = true;
  else
    parts->numbers[parts->count++] = (DateNumber){ value, digits };
}

static const char *
take_number (DateParts *parts, const char *text)
{
  int digits = (int) strspn (text, "0123456789");

  if (digits <= 2 && text[digits] == ':')
    {
      parts->has_more = true;
      return text + strspn (text, "0123456789:");
    }
  if (parts->count == 0 && (digits == 8 || digits == 12 || digits == 14))
    {
      /* 20032024 starts like a year, but no month follows. */
      bool year_first = g_str_has_prefix (text, "19") || g_str_has_prefix (text, "20");

      year_first = year_first && strncmp (text + 4, "12", 2) <= 0;
      add_number (parts, text, year_first ? 4 : 2);
      add_number (parts, text + (year_first ? 4 : 2), 2);
      add_number (parts, text + (year_first ? 6 : 4), year_first ? 2 : 4);
      parts->has_more |= digits > 8;
    }
  else
    add_number (parts, text, digits);
  return text + digits;
}

/* In lower case and without accents. */
static char *
simplified (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *apart = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  GString *simple = g_string_new (NULL);

  for (const char *at = apart; *at; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_c (simple, (guchar) *at < 0x80 ? g_ascii_tolower (*at) : ' ');
  return g_string_free (simple, FALSE);
}

static DateParts
split_date (const char *text)
{
  g_autofree char *simple = simplified (text);
  DateParts parts = { 0 };

  for (const char *at = simple; *at;)
    if (g_ascii_isdigit (*at))
      at = take_number (&parts, at);
    else if (g_ascii_isalpha (*at))
      at = take_word (&parts, at);
    else
      parts.has_more |= !strchr (" ./-,'", *at++);
  return parts;
}

/* MONTH and DAY may be 0. No date if there is no such day. */
static IsoDate
date_of (DateNumber written_year, int month, int day)
{
  int year = written_year.value;

  if (written_year.digits == 2)
    year += year < CENTURY_TURN ? 2000 : 1900;
  if (year < FIRST_YEAR || year > LAST_YEAR || month > G_DATE_DECEMBER || day > 31
      || (day > 0 && month == 0) || !g_date_valid_dmy (MAX (day, 1), MAX (month, 1), year))
    return (IsoDate){ 0 };

  IsoDate date = { .year = year, .month = month, .day = day };

  g_snprintf (date.text, sizeof date.text, "%04d-%02d-%02d", year, month, day);
  if (day == 0)
    date.text[strlen (month == 0 ? "2023" : "2023-11")] = '\0';
  return date;
}

/* The one date among two readings. */
static IsoDate
either (IsoDate first, IsoDate second)
{
  if (first.day == 0 || second.day == 0)
    return first.day ? first : second.day ? second : (IsoDate){ 0 };
  return strcmp (first.text, second.text) == 0 ? first : (IsoDate){ .ambiguous = true };
}

static IsoDate
date_of_three (const DateNumber numbers[DATE_PARTS], DateOrder order)
{
  IsoDate day_first = date_of (numbers[2], numbers[1].value, numbers[0].value);
  IsoDate month_first = date_of (numbers[2], numbers[0].value, numbers[1].value);
  IsoDate date = either (day_first, month_first);

  if (order != DATES_UNKNOWN)
    return !date.ambiguous ? date : order == DATES_DAY_FIRST ? day_first : month_first;
  /* 24.03.05 may also have the year first. */
  if (!date.ambiguous && numbers[0].digits == 2 && numbers[2].digits == 2)
    return either (date, date_of (numbers[0], numbers[1].value, numbers[2].value));
  return date;
}

static IsoDate
date_of_parts (const DateParts *parts, DateOrder order)
{
  const DateNumber *numbers = parts->numbers;

  if (numbers[0].digits == 4 && parts->named_month)
    return date_of (numbers[0], parts->named_month, numbers[1].value);
  if (numbers[0].digits == 4)
    return date_of (numbers[0], numbers[1].value, numbers[2].value);
  /* The 15 in "March 13 to 15, 2024" is no year. A span of two months may start the year before. */
  if (parts->named_month && parts->later_year && numbers[1].digits <= 2)
    return parts->names_two_months ? (IsoDate){ 0 }
                                   : date_of ((DateNumber){ parts->later_year, 4 },
                                              parts->named_month, numbers[0].value);
  if (parts->named_month)
    return date_of (numbers[1], parts->named_month, numbers[0].value);
  if (parts->count == 2 && numbers[1].digits == 4)
    return date_of (numbers[1], numbers[0].value, 0);
  return parts->count == DATE_PARTS ? date_of_three (numbers, order) : (IsoDate){ 0 };
}

IsoDate
date_read (const char *text, bool whole, DateOrder order)
{
  DateParts parts = split_date (text);

  return whole && parts.has_more ? (IsoDate){ 0 } : date_of_parts (&parts, order);
}

const char *
record_date_key (const Record *record)
{
  const char *event_date = record_tag (record, "EventDate");

  /* Some programs write "????.??.??" for no date. */
  if (record_tag (record, "Date") && !(event_date && strpbrk (event_date, "123456789")))
    return "Date";
  return event_date ? "EventDate" : NULL;
}

IsoDate
record_date (const Record *record)
{
  const char *key = record_date_key (record);

  return iso_date_parse (key ? record_tag (record, key) : "", false);
}

void
record_set_date (Record *record, IsoDate date)
{
  record_set_tag (record, "EventDate", date.text[0] ? g_strdelimit (date.text, "-", '.') : NULL);
}
