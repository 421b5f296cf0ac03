#include "cli/verbs/check_fix.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/destination.h"
#include "formats/mat/fix.h"
#include "report/check.h"

void
fixer_clear (Fixer *fixer)
{
  g_free (fixer->output);
  g_clear_pointer (&fixer->folder, output_folder_free);
}

void
fixer_append_totals (GString *out, const Fixer *fixer)
{
  g_autofree char *folder = fixer->folder ? text_safe (fixer->output) : NULL;

  if (folder)
    g_string_append_printf (out, "Wrote %d file%s to %s, %d with repairs.\n", fixer->copies,
                            text_plural (fixer->copies), folder, fixer->repaired_copies);
}

Fix *
fix_new (const Fixer *fixer, const Input *input, const Document *document, GError **error)
{
  const Format *format = document->format;
  bool repairable = document->text && (format == &FORMAT_MAT || format == &FORMAT_GAM);

  if (!repairable && !fixer->folder)
    {
      error_format (error, TABLA_ERROR_UNSUPPORTED,
                    "--fix repairs text matches only; convert this file to .mat first");
      return NULL;
    }

  Fix *fix = g_new (Fix, 1);

  *fix = (Fix){ .input = input,
                .format = format,
                .repairable = repairable,
                .repairs = g_array_new (FALSE, FALSE, sizeof (Repair)) };
  return fix;
}

void
fix_free (Fix *fix)
{
  g_array_unref (fix->repairs);
  g_bytes_unref (fix->copy);
  g_free (fix);
}

gboolean
fix_make_copy (Fix *fix, const Document *document, GError **error)
{
  if (fix->repairs->len == 0)
    {
      fix->copy = g_bytes_ref (fix->input->bytes);
      return TRUE;
    }
  fix->unwrapped = document->text->source != fix->input->bytes;
  fix->copy = mat_repair (document->text, document->records, (const Repair *) fix->repairs->data,
                          fix->repairs->len, error);
  return fix->copy != NULL;
}

gboolean
fix_save (const Fix *fix, Fixer *fixer, Cli *cli, int errors, GString *report, GError **error)
{
  const char *const inputs[] = { cli->arguments[0], NULL };
  gsize size = 0;
  const char *data = g_bytes_get_data (fix->copy, &size);
  g_autofree char *path = fixer->folder ? output_folder_place (fixer->folder, fix->input, 0,
                                                               fix->unwrapped ? "mat" : NULL, error)
                                        : g_strdup (fixer->output);

  if (!path || !destination_write_record (path, fix->format, data, size, inputs, error))
    return FALSE;
  fixer->copies++;
  fixer->repaired_copies += fix->repairs->len > 0;
  /* In a folder, the copies of sound files would bury the repairs. */
  if (report && (!fixer->folder || fix->repairs->len > 0 || errors > 0))
    check_append_saved (report, path, fix->repairs->len, errors);
  if (!fix->repairable && errors > 0)
    cli_note (cli, "%s is an unchanged copy, since --fix repairs text matches only", path);
  return TRUE;
}
