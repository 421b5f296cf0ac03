#include <criterion/criterion.h>
#include <math.h>

#include "base/json.h"
#include "base/number.h"
#include "base/text.h"

Test (text, nothing_that_a_terminal_obeys_survives)
{
  g_autofree char *safe = text_safe ("a\033[2J\xc2\x9b\xff\tb\xe2\x80\xae"
                                     "é");

  cr_expect_str_eq (safe, "a�[2J�� b�é");
}

Test (text, cells_are_measured_in_columns)
{
  g_autoptr (GString) out = g_string_new (NULL);

  text_append_cell (out, "望月", 5, ALIGN_RIGHT);
  text_append_cell (out, "e\u0301", 2, ALIGN_LEFT);
  text_append_cell (out, "望月正行", 4, ALIGN_LEFT);
  cr_expect_str_eq (out->str, " 望月e\u0301 望… ");
  cr_expect_eq (text_width (out->str), 11);
}

Test (text, wraps_at_blanks)
{
  g_autoptr (GString) out = g_string_new ("> ");

  text_append_wrapped (out, "one two three four", 2, 10);
  cr_expect_str_eq (out->str, "> one two\n  three\n  four\n");
}

Test (text, guesses_only_near_words)
{
  const char *const words[] = { "plies", "threads", "json", NULL };

  cr_expect_str_eq (text_nearest ("plise", words), "plies");
  cr_expect_str_eq (text_nearest ("thr", words), "threads");
  cr_expect_null (text_nearest ("banana", words));
}

Test (number, takes_only_a_whole_plain_number)
{
  static const char *const BAD[] = { "", "1x", " 1", "0x1", "1,5", "nan", "inf", "11", "1e99" };
  double real;
  int whole;

  cr_expect (number_parse_int ("-3", -5, 10, &whole, NULL) && whole == -3);
  cr_expect (number_parse_double ("0.25", 0, 10, &real, NULL) && real == 0.25);
  for (size_t i = 0; i < G_N_ELEMENTS (BAD); i++)
    cr_expect (!number_parse_int (BAD[i], 0, 10, &whole, NULL)
                   && !number_parse_double (BAD[i], 0, 10, &real, NULL),
               "%s", BAD[i]);
}

Test (json, lines_have_tidy_numbers_and_safe_text)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (json_t) value
      = json_pack ("[ooooo]", json_figure (0.123F, 6), json_figure (-1e-9, 6), json_figure (NAN, 6),
                   json_text ("\033\x7f\xc2\x9b\xff"), json_text (NULL));

  json_append_line (out, value);
  cr_expect_str_eq (out->str, "[0.123,0.0,null,\"\\u001B\\u007F\\u009B�\",null]\n");
}
