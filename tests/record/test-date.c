#include <criterion/criterion.h>

#include "record/date.h"

Test (date, is_read_as_people_write_it)
{
  static const char *const CASES[][2] = {
    { "2024.03.25", "2024-03-25" },
    { "2024-3-5", "2024-03-05" },
    { "2024/03", "2024-03" },
    { "2024", "2024" },
    { "2024.??.??", "2024" },
    { "2024.00.00", "2024" },
    { "20240305", "2024-03-05" },
    { "25032024", "2024-03-25" },
    { "20032024", "2024-03-20" },
    { "25.03.2024", "2024-03-25" },
    { "03/25/2024", "2024-03-25" },
    { "3/25/24", "2024-03-25" },
    { "04.04.2024", "2024-04-04" },
    { "03/2024", "2024-03" },
    { "5 March 2024", "2024-03-05" },
    { "March 5th, 2024", "2024-03-05" },
    { "05-Mar-24", "2024-03-05" },
    { "Sept 2024", "2024-09" },
    { "5. März 2024", "2024-03-05" },
    { "1er août 1999", "1999-08-01" },
    { "mar, 5 de febrero de 2024", "2024-02-05" },
    { "Tue Mar  5 14:30:00 2024", "2024-03-05" },
    { "2024-03-05T14:30:00Z", "2024-03-05" },
    { "2024年3月5日", "2024-03-05" },
    { "2023-02-29", "" },
    { "31.31.2024", "" },
    { "5 March", "" },
    { "13-15 March 2024", "2024-03-13" },
    { "March 13-15, 2024", "2024-03-13" },
    { "March 13–15, 2024", "2024-03-13" },
    { "March 13 to 15, 2024", "2024-03-13" },
    { "13 March - 15 March 2024", "2024-03-13" },
    { "March 28 - April 15, 2024", "" },
    { "28 December - 10 January 2024", "" },
    { "5 Mar 24 10:30 +0100", "2024-03-05" },
    { "yesterday", "" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      IsoDate date = iso_date_parse (CASES[i][0], false);

      cr_expect_str_eq (date.text, CASES[i][1], "%s gave %s", CASES[i][0], date.text);
      cr_expect_not (date.ambiguous, "%s", CASES[i][0]);
    }
}

Test (date, one_that_could_be_two_days_is_not_guessed)
{
  static const char *const CASES[]
      = { "05/03/2024", "5.3.2024", "05-03-24", "05032024", "24.03.05" };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      IsoDate date = iso_date_parse (CASES[i], true);

      cr_expect (date.ambiguous && !date.text[0], "%s gave %s", CASES[i], date.text);
    }

  IsoDate day_first = date_read ("05/03/2024", true, DATES_DAY_FIRST);
  IsoDate month_first = date_read ("05/03/2024", true, DATES_MONTH_FIRST);

  cr_expect_str_eq (day_first.text, "2024-03-05");
  cr_expect_str_eq (month_first.text, "2024-05-03");
}

Test (date, a_whole_one_has_nothing_around_it)
{
  cr_expect_eq (iso_date_parse ("5th of March 2024", true).day, 5);
  cr_expect_eq (iso_date_parse ("2024-03-05 or so", true).year, 0);
  cr_expect_eq (iso_date_parse ("2024-03-05-06", true).year, 0);
}

Test (date, the_date_tag_stands_in_for_an_empty_event_date)
{
  g_autoptr (Record) record = record_new (NULL);

  record_set_tag (record, "date", "25.03.2024");
  cr_expect_eq (record_date (record).day, 25);
  record_set_tag (record, "EventDate", "????.??.??");
  cr_expect_eq (record_date (record).day, 25);
  record_set_tag (record, "EventDate", "2024.03.01");
  cr_expect_eq (record_date (record).day, 1);
}
