#include "support/transcript.h"

#include <criterion/criterion.h>

#include "formats/expect.h"
#include "formats/mat/mat.h"

enum
{
  RIGHT_COLUMN = 33,
};

char *
transcript_text (const char *sketch)
{
  GString *text = g_string_new (NULL);
  gsize line_start = 0;

  for (const char *c = sketch; *c; c++)
    {
      if (*c == '|')
        g_string_append_printf (text, "%*s", MAX (RIGHT_COLUMN - (int) (text->len - line_start), 1),
                                "");
      else
        g_string_append_c (text, *c);
      if (*c == '\n')
        line_start = text->len;
    }
  return g_string_free (text, FALSE);
}

GPtrArray *
transcript_read_all (const char *sketch)
{
  g_autofree char *text = transcript_text (sketch);
  GPtrArray *records = mat_read (text, strlen (text), NULL);

  cr_assert (mat_detect (text, strlen (text)), "not detected:\n%s", text);
  cr_assert_not_null (records, "not read:\n%s", text);
  return records;
}

Record *
transcript_read (const char *sketch)
{
  g_autoptr (GPtrArray) records = transcript_read_all (sketch);

  cr_assert_eq (records->len, 1, "%u matches in:\n%s", records->len, sketch);
  return g_ptr_array_steal_index (records, 0);
}

static char *
outline_of (const Replay *replay)
{
  GString *outline = g_string_new (NULL);

  g_string_printf (outline, "%d-%d", replay->score[0], replay->score[1]);
  for (guint i = 0; i < replay->findings->len; i++)
    {
      const Finding *finding = replay_finding (replay, i);

      if (strcmp (finding->rule, RULE_NAME_UNFINISHED) != 0)
        g_string_append_printf (outline, ", %s %s %d",
                                finding->severity == SEVERITY_ERROR ? "error" : "warning",
                                finding->rule, finding->source.line);
    }
  return g_string_free (outline, FALSE);
}

static void
expect_valid_copy (const Record *record, const Replay *replay, const Format *format,
                   const char *sketch)
{
  g_autoptr (Document) copy = expect_read (sample_write (record, format));
  g_autoptr (Replay) again = replay_new (sample_first (copy));

  cr_expect (again->errors == 0 && memcmp (again->score, replay->score, sizeof again->score) == 0,
             "as %s it has %d errors, and ends %d-%d:\n%s", format->name, again->errors,
             again->score[0], again->score[1], sketch);
}

void
transcript_expect (const TranscriptCase *cases, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      g_autoptr (Record) record = transcript_read (cases[i].sketch);
      g_autoptr (Replay) replay = replay_new (record);
      g_autofree char *outline = outline_of (replay);

      cr_expect_str_eq (outline, cases[i].outline, "\"%s\" and not \"%s\" for:\n%s", outline,
                        cases[i].outline, cases[i].sketch);
      if (replay->errors == 0)
        {
          expect_valid_copy (record, replay, &FORMAT_MAT, cases[i].sketch);
          expect_valid_copy (record, replay, &FORMAT_SGF, cases[i].sketch);
        }
    }
}
