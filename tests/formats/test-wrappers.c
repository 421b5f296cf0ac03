#include "formats/expect.h"

#define HEADING " 3 point match\n\n Game 1\n René : 0                       Bob : 0\n"
#define MOVES                                                                                      \
  "  1) 31: 8/5 6/5                 42: 8/4 6/4\n  2)  Doubles => 2                Takes\n"
/* Only its column tells who won. */
#define RESULT "                                  Wins 2 points\n"
#define CLEAN "; [Event \"Club night\"]\n" HEADING MOVES RESULT
#define MIME "From: Ann <ann@example.org>\nMIME-Version: 1.0\nContent-Type: "

/* CLEAN between BEFORE and AFTER. CHANGES are pairs of an old and a new text, and end with NULL. */
static char *
wrapped (const char *before, const char *const *changes, const char *after)
{
  g_autoptr (GString) body = g_string_new (CLEAN);

  for (; *changes; changes += 2)
    g_string_replace (body, changes[0], changes[1], 0);
  return g_strconcat (before, body->str, after, NULL);
}

static void
expect_clean (const char *text)
{
  g_autoptr (Document) clean = expect_read_text (CLEAN);
  g_autoptr (Document) read = expect_read_text (text);
  const Record *record = sample_first (read);
  g_autoptr (Replay) replay = replay_new (record);

  cr_expect_eq (read->records->len, 1, "%s", text);
  expect_same_games (record, sample_first (clean));
  cr_expect_str_eq (record->players[0], "René", "%s", text);
  cr_expect_str_eq (record->players[1], "Bob", "%s", text);
  cr_expect_eq (g_strcmp0 (record_tag (record, "Event"), "Club night"), 0, "%s", text);
  cr_expect_eq (record->rules.match_length, 3, "%s", text);
  cr_expect_eq (replay->findings->len, 1, "only that it is unfinished: %s", text);
}

Test (wrappers, a_pasted_match_reads_as_the_clean_one)
{
  static const struct
  {
    const char *before;
    const char *changes[11];
    const char *after;
  } CASES[] = {
    { "[code]", { NULL }, "[/code]" },
    { "[b]Look[/b]\n[QUOTE=\"Ann\"][font=Courier New]",
      { "points\n", "points" },
      "[/font][/QUOTE]" },
    { "Here:\n```text\n", { NULL }, "```\nThanks" },
    { "```", { "points\n", "points" }, "```" },
    { "", { ">", "&gt;", "\"", "&quot;", "é", "&eacute;" }, "" },
    { "", { ">", "&amp;gt;", "é", "&amp;#233;" }, "" },
    { "", { " ", "&nbsp;", "é", "&#xE9;", "\n", "<br />\n" }, "" },
    { "", { "\n", "<BR>" }, "" },
    { "<!DOCTYPE html><html><head><title>5 point match</title><script>a<b\n 1) 21: 6/3</script>"
      "</head><body><!-- 7 point match --><pre class=\"x\">",
      { ">", "&gt;", "Bob", "<a href=\"/bob\">Bob</a>" },
      "</pre><p>Home</p></body></html>" },
    { "<div>", { "\n", "</div><div>", "  ", "&nbsp; " }, "</div>" },
    { "<?xml version=\"1.0\"?>\n<w:body><w:p><w:t>",
      { ">", "&gt;", "\n", "</w:t></w:p><w:p><w:t>" },
      "</w:t></w:p></w:body>" },
    { "{\\rtf1\\ansi{\\fonttbl{\\f0 Courier;}}\\pard ", { "\n", "\\par\r\n", "é", "\\'e9" }, "}" },
    { "{\\rtf1\\ansi\\cocoartf2{\\*\\expandedcolortbl;;}\\f0 ",
      { "\n", "\\\n", "é", "\\u233?" },
      "}" },
    { MIME "text/plain; charset=\"utf-8\"\nContent-Transfer-Encoding: Quoted-Printable\n\n",
      { "=", "=3D", "é", "=C3=A9", "8/4", "8=\r\n/4" },
      "" },
    { MIME "text/plain;\n charset=macintosh\n\n", { "é", "\x8e" }, "" },
    { "", { "=", "=3D", "é", "=E9" }, "" },
    { MIME "multipart/alternative; boundary=b\n\n--b\n\n",
      { NULL },
      "--b\nContent-Type: text/html\n\n<pre>" CLEAN "</pre>\n--b--\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *text = wrapped (CASES[i].before, CASES[i].changes, CASES[i].after);

      expect_clean (text);
    }
}

Test (wrappers, every_match_that_is_attached_to_a_mail_is_read)
{
  g_autofree char *base64 = g_base64_encode ((const guchar *) CLEAN, strlen (CLEAN));
  g_autofree char *part
      = g_strconcat ("--b\nContent-Transfer-Encoding: base64\n\n", base64, "\n", NULL);
  const char *head
      = MIME "multipart/mixed; boundary=\"b\"\n\n--b\n\nSee 4HPwATDgc/ABMA:cAkAAAAAAAAA\n";
  g_autofree char *one = g_strconcat (head, part, "--b--\n", NULL);
  g_autofree char *two = g_strconcat (head, part, part, "--b--\n", NULL);
  g_autofree char *mailbox = g_strconcat ("From ann\n", one, "\nFrom ann\n", two, NULL);
  g_autoptr (Document) all = expect_read_text (mailbox);

  expect_clean (one);
  cr_expect_eq (all->records->len, 3);
  expect_refusal (sample_bytes (MIME "text/plain\n\nSee you"), TABLA_ERROR_NOT_A_RECORD, "mail");
}

Test (wrappers, an_inner_boundary_may_start_with_the_outer_one)
{
  expect_clean (MIME "multipart/mixed; boundary=b\n\n--b\n"
                     "Content-Type: multipart/alternative; boundary=b.ALT\n\n--b.ALT\n\n" CLEAN
                     "--b.ALT\nContent-Type: text/html\n\n<pre>" CLEAN
                     "</pre>\n--b.ALT--\n--b--\n");
}

Test (wrappers, markup_in_a_name_stays_text)
{
  static const char *const NAMES[]
      = { "<pre>x</pre>", "<br>", "A&amp;B", "[code]x[/code]", "a=3D" };
  static const Format *const WRITTEN[] = { &FORMAT_MAT, &FORMAT_SGF };

  for (gsize i = 0; i < G_N_ELEMENTS (NAMES); i++)
    for (gsize format = 0; format < G_N_ELEMENTS (WRITTEN); format++)
      {
        g_autoptr (Record) record = sample_match (1, 1);

        record_set_player (record, 0, NAMES[i]);

        g_autoptr (Document) read = expect_read (sample_write (record, WRITTEN[format]));

        cr_expect_str_eq (sample_first (read)->players[0], NAMES[i]);
      }
}

Test (wrappers, sgf_in_a_forum_keeps_its_values)
{
  g_autoptr (Document) read = expect_read_text ("[code](;GM[6];AE[a:y]AW[b]AB[i]PL[W])[/code]");
  g_autoptr (Document) clean = expect_read_text ("(;GM[6];AE[a:y]AW[b]AB[i]PL[W])");

  expect_same_games (sample_first (read), sample_first (clean));
}

Test (wrappers, sgf_and_ids_are_unwrapped_too)
{
  g_autoptr (Document) sgf
      = expect_read_text ("(;GM[6]PW[Ann&nbsp;Lee]<br>;W[31hefe]<br>;B[42qusu]<br>;W[double])");
  g_autoptr (Document) id
      = expect_read_text ("XGID=3D-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:=\n10");

  cr_expect_str_eq (sample_first (sgf)->players[0], "Ann Lee");
  expect_position (sample_first (id), "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10");
}

static Document *
read_as (const char *name, const char *code_page, const char *encoding)
{
  g_autofree char *text = wrapped ("", (const char *const[]){ "René", name, NULL }, "");
  g_autofree char *saved = g_convert (text, -1, code_page, "UTF-8", NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = sample_bytes (saved);

  return document_read (bytes, encoding, NULL);
}

Test (encodings, the_option_leaves_unicode_alone)
{
  g_autoptr (Document) unicode = read_as ("Олег", "UTF-8", "CP1251");
  g_autoptr (Document) legacy = read_as ("Иван", "CP1251", "CP1251");

  cr_expect_str_eq (sample_first (unicode)->players[0], "Олег");
  cr_expect_str_eq (sample_first (legacy)->players[0], "Иван");
  cr_expect_eq (sample_first (legacy)->remarks->len, 0);
}

Test (encodings, another_code_page_draws_a_hint_and_western_names_do_not)
{
  static const char *const CASES[][2] = {
    { "Иван", "CP1251" },           { "Ян", "KOI8-R" },        { "Νίκος", "CP1253" },
    { "Łukasz", "CP1250" },         { "Jiří", "CP1250" },      { "Işık", "CP1254" },
    { "山田", "SHIFT_JIS" },        { "李", "GBK" },           { "דוד", "CP1255" },
    { "René", "CP1252" },           { "Conceição", "CP1252" }, { "Søren Häämäki", "CP1252" },
    { "O’Neill “Élan”", "CP1252" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Document) read = read_as (CASES[i][0], CASES[i][1], NULL);
      const Record *record = sample_first (read);
      bool hints = record->remarks->len > 0 && strstr (record_remark (record, 0), "--encoding");

      cr_expect_eq (hints, strcmp (CASES[i][1], "CP1252") != 0, "%s", CASES[i][0]);
    }
}

Test (encodings, a_zero_that_pads_a_name_is_a_blank)
{
  static const char TEXT[] = " 3 point match\n Game 1\n René\0 : 0      Bob : 0\n" MOVES;
  g_autoptr (Document) read = expect_read (g_bytes_new_static (TEXT, sizeof TEXT - 1));

  cr_expect_str_eq (sample_first (read)->players[0], "René");
}
