#include "formats/expect.h"

static GBytes *
saved_as (const char *text, const char *encoding, const char *mark, const char *ending)
{
  g_autoptr (GString) lines = g_string_new (text);
  gsize size = 0;

  g_string_replace (lines, "\n", ending, 0);
  g_string_prepend (lines, mark);

  char *bytes = g_convert (lines->str, -1, encoding, "UTF-8", NULL, &size, NULL);

  cr_assert_not_null (bytes, "%s", encoding);
  return g_bytes_new_take (bytes, size);
}

static const struct
{
  const char *encoding;
  const char *mark;
} SAVINGS[] = {
  { "UTF-8", "" },    { "UTF-8", "\ufeff" },    { "UTF-16LE", "" },       { "UTF-16LE", "\ufeff" },
  { "UTF-16BE", "" }, { "UTF-16BE", "\ufeff" }, { "UTF-32LE", "\ufeff" }, { "CP1252", "" },
};
static const char *const ENDINGS[] = { "\n", "\r\n", "\r", "\r\r\n" };

Test (text, a_record_reads_the_same_however_it_was_saved)
{
  g_autoptr (Record) record = sample_match (1, 1);

  record_set_player (record, 1, "Šárka “€”");
  for (int sgf = 0; sgf < 2; sgf++)
    {
      const Format *format = sgf ? &FORMAT_SGF : &FORMAT_MAT;
      g_autoptr (Document) clean = expect_read (sample_write (record, format));

      for (gsize s = 0; s < G_N_ELEMENTS (SAVINGS); s++)
        for (gsize e = 0; e < G_N_ELEMENTS (ENDINGS); e++)
          {
            g_autoptr (Document) document = expect_read (
                saved_as (clean->text->utf8, SAVINGS[s].encoding, SAVINGS[s].mark, ENDINGS[e]));

            cr_expect_str_eq (document->text->utf8, clean->text->utf8);
            cr_expect_str_eq (sample_first (document)->players[1], "Šárka “€”");
            cr_expect_eq (document->format, format);
          }
    }
}

Test (text, a_replaced_line_changes_no_other_byte)
{
  const LineEdit edits[] = { { 2, "Zoë 64" }, { 4, "last" } };

  for (gsize s = 0; s < G_N_ELEMENTS (SAVINGS); s++)
    for (gsize e = 0; e < G_N_ELEMENTS (ENDINGS); e++)
      {
        g_autoptr (GBytes) before
            = saved_as ("é \t\nZoë 65\n\nend", SAVINGS[s].encoding, SAVINGS[s].mark, ENDINGS[e]);
        g_autoptr (GBytes) after
            = saved_as ("é \t\nZoë 64\n\nlast", SAVINGS[s].encoding, SAVINGS[s].mark, ENDINGS[e]);
        g_autoptr (Decoded) text = decoded_new (before, NULL, NULL);
        g_autoptr (GBytes) changed = decoded_replace_lines (text, edits, 2, NULL);

        cr_expect (g_bytes_equal (changed, after), "%s", SAVINGS[s].encoding);
      }
}

Test (text, each_line_may_have_its_own_encoding_and_ending)
{
  g_autoptr (GBytes) mixed = sample_bytes ("Zo\xeb \x81\r\n\ufeffZoë\nx\r\x1a");
  g_autoptr (GBytes) expected = sample_bytes ("Zo\xeb \x81!\r\n\ufeffZoë\nx\r\x1a");
  g_autoptr (Decoded) text = decoded_new (mixed, NULL, NULL);
  g_autoptr (GBytes) changed
      = decoded_replace_lines (text, &(LineEdit){ 1, "Zoë \xc2\x81!" }, 1, NULL);

  cr_expect_str_eq (text->utf8, "Zoë \xc2\x81\nZoë\nx\n");
  cr_expect (g_bytes_equal (changed, expected));
  cr_expect_null (decoded_replace_lines (text, &(LineEdit){ 9, "" }, 1, NULL));
}

Test (text, colour_codes_and_no_break_spaces_change_nothing)
{
  g_autoptr (Document) document
      = expect_read_text ("(;GM[6]PW[Ann\u00a0Lee]\n;W[\033[1;31m31hefe\033[0m]C[Oui\u00a0!]"
                          "A[0][hefe\u00a0E\u00a0ver\u00a03\t0.5 0.1 0 0.1 0 0.1 2C])");
  const Action *play = game_action (record_game (sample_first (document), 0), 0);

  cr_expect_str_eq (sample_first (document)->players[0], "Ann Lee");
  cr_expect_str_eq (play->comment, "Oui\u00a0!");
  cr_expect_eq (play->analysis->plays->len, 1);
}

#define SGF_OF(charset, name) "(;GM[6]" charset "PW[" name "]\n;W[31hefe])"

Test (text, a_named_code_page_is_used_unless_a_mark_overrules_it)
{
  static const char *const CASES[][3] = { { "CP1251", "", "CP1251" },
                                          { "SHIFT_JIS", "", "SHIFT_JIS" },
                                          { "UTF-8", "\ufeff", "CP1251" },
                                          { "UTF-16LE", "", "CP1251" } };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GBytes) bytes = saved_as (SGF_OF ("", "Иван"), CASES[i][0], CASES[i][1], "\n");
      g_autoptr (Document) document = document_read (bytes, CASES[i][2], NULL);

      cr_expect_str_eq (sample_first (document)->players[0], "Иван");
    }
}

Test (text, sgf_may_name_its_own_encoding)
{
  g_autoptr (Document) document
      = expect_read (saved_as (SGF_OF ("CA[KOI8-R]", "Иван"), "KOI8-R", "", "\n"));

  cr_expect_str_eq (sample_first (document)->players[0], "Иван");
}

Test (text, a_wrong_or_unknown_encoding_is_an_error)
{
  g_autoptr (GBytes) bytes = sample_bytes ("\n" SGF_OF ("", "Zo\xeb"));
  g_autoptr (GError) wrong = NULL;
  g_autoptr (GError) unknown = NULL;

  cr_assert_null (document_read (bytes, "UTF-8", &wrong));
  cr_expect_str_eq (wrong->message, "line 2 is not in the encoding UTF-8");
  cr_assert_null (document_read (bytes, "Klingon", &unknown));
  cr_expect (strstr (unknown->message, "\"Klingon\" is not a known encoding"));
}
