#include "formats/io/input.h"

void
input_free (Input *input)
{
  if (!input)
    return;
  g_free (input->name);
  g_free (input->place);
  g_bytes_unref (input->bytes);
  g_clear_error (&input->error);
  g_free (input);
}

Document *
input_read (const Input *input, const char *encoding, GError **error)
{
  if (!input->error)
    return document_read (input->bytes, encoding, error);
  g_propagate_error (error, g_error_copy (input->error));
  return NULL;
}

bool
input_is_skipped (const Input *input, const GError *error)
{
  return !input->named && g_error_matches (error, TABLA_ERROR, TABLA_ERROR_NOT_A_RECORD);
}

Document *
document_read_path (const char *path, const char *encoding, GError **error)
{
  g_autoptr (InputWalker) walker = input_walker_new ((const char *const[]){ path, NULL });
  g_autoptr (Document) found = NULL;

  input_walker_set_encoding (walker, encoding);
  for (Input *next = NULL; (next = input_walker_next (walker));)
    {
      g_autoptr (Input) input = next;
      g_autoptr (GError) failure = NULL;
      g_autoptr (Document) document = input_read (input, encoding, &failure);

      if (!document && input_is_skipped (input, failure))
        continue;
      if (!document)
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      if (found)
        {
          error_format (error, TABLA_ERROR_USAGE, "holds more than one record file; name just one");
          return NULL;
        }
      found = g_steal_pointer (&document);
    }
  if (!found)
    error_format (error, TABLA_ERROR_NOT_A_RECORD, "holds no backgammon record");
  return g_steal_pointer (&found);
}
