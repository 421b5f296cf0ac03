/* An archive may hold one match or many, so the first page waits until that is known. The index
   grows in a file, so that memory does not. */
#include "cli/verbs/analyse_pages.h"

#include <errno.h>

#include "base/error.h"
#include "base/output.h"
#include "formats/destination.h"
#include "report/html/page.h"

enum
{
  LONGEST_NAME_PART = 20,
};

struct Pages
{
  const char *path;
  const char *const *inputs;
  int count;
  GString *waiting; /* a page that is not yet written, perhaps empty */
  char *waiting_name;
  GString *rows; /* of the index, likewise */
  gsize rows_before_waiting;
  OutputDraft *index; /* NULL until PATH is known to be a folder */
  char *front;
};

static gboolean
open_folder (Pages *pages, GError **error)
{
  g_autofree char *index = g_build_filename (pages->path, "index.html", NULL);

  if (!g_file_test (pages->path, G_FILE_TEST_IS_DIR))
    {
      if (g_file_test (pages->path, G_FILE_TEST_EXISTS))
        return error_set (error, TABLA_ERROR_USAGE,
                          "%s is a file, but the pages of several matches need a folder",
                          pages->path);
      if (g_mkdir_with_parents (pages->path, 0777) != 0)
        return error_set_errno (error, errno, pages->path);
    }
  if (destination_check (index, PRODUCT_PAGE, pages->inputs, error))
    pages->index = output_draft_new (index, error);
  return pages->index != NULL;
}

static gboolean
write_waiting (Pages *pages, const char *path, GError **error)
{
  gboolean written = destination_write (path, PRODUCT_PAGE, pages->waiting->str,
                                        pages->waiting->len, pages->inputs, error);

  g_string_truncate (pages->waiting, 0);
  return written;
}

static gboolean
flush (Pages *pages, GError **error)
{
  if (!pages->index)
    return TRUE;
  g_autofree char *path = g_build_filename (pages->path, pages->waiting_name, NULL);

  if (pages->waiting->len > 0 && !write_waiting (pages, path, error))
    {
      /* The index must not point to it. */
      g_string_truncate (pages->rows, pages->rows_before_waiting);
      return FALSE;
    }
  if (!output_draft_append (pages->index, pages->rows->str, pages->rows->len, error))
    return FALSE;
  g_string_truncate (pages->rows, 0);
  return TRUE;
}

Pages *
pages_new (const char *path, char **inputs, bool many, GError **error)
{
  g_autoptr (Pages) pages = g_new (Pages, 1);
  bool folder = g_str_has_suffix (path, "/") || g_file_test (path, G_FILE_TEST_IS_DIR)
                || (many && !g_str_has_suffix (path, ".html"));

  *pages = (Pages){ path, (const char *const *) inputs, .waiting = g_string_new (NULL),
                    .rows = g_string_new (NULL) };
  page_begin (pages->rows, PAGE_INDEX, &(PageOpening){ .title = "Matches" });
  if (folder ? !open_folder (pages, error)
             : !destination_check (path, PRODUCT_PAGE, pages->inputs, error))
    return NULL;
  return g_steal_pointer (&pages);
}

void
pages_free (Pages *pages)
{
  g_clear_pointer (&pages->index, output_draft_free);
  g_string_free (pages->waiting, TRUE);
  g_string_free (pages->rows, TRUE);
  g_strfreev ((char **) pages->inputs);
  g_free (pages->waiting_name);
  g_free (pages->front);
  g_free (pages);
}

/* As in "0007-ann-bob.html": a number, and then nothing but letters, digits and dashes. The name
   of the input has no part in it. */
static char *
page_name (int number, const Record *record)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, "%04d", number);
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *ascii = g_str_to_ascii (record->players[side], "C");
      int length = 0;

      for (const char *c = ascii; *c && length < LONGEST_NAME_PART; c++)
        if (g_ascii_isalnum (*c))
          g_string_append_printf (name, "%s%c", length++ ? "" : "-", g_ascii_tolower (*c));
    }
  return g_string_free (g_string_append (name, ".html"), FALSE);
}

gboolean
pages_add (Pages *pages, const MatchPage *page, GError **error)
{
  if (pages->count > 0 && !pages->index && !(open_folder (pages, error) && flush (pages, error)))
    {
      g_string_truncate (pages->waiting, 0);
      return FALSE;
    }
  g_free (pages->waiting_name);
  pages->waiting_name = page_name (++pages->count, page->review->record);
  pages->rows_before_waiting = pages->rows->len;
  page_append_match (pages->waiting, page);
  index_page_add_match (pages->rows, page->check->file, pages->waiting_name, page->review);
  return flush (pages, error);
}

gboolean
pages_add_failure (Pages *pages, const char *file, const char *message, GError **error)
{
  index_page_add_failure (pages->rows, file, message, false);
  return flush (pages, error);
}

gboolean
pages_add_skipped (Pages *pages, const char *file, const char *message, GError **error)
{
  /* The pages themselves may lie among the records. */
  if (g_str_has_suffix (file, ".html"))
    return TRUE;
  index_page_add_failure (pages->rows, file, message, true);
  return flush (pages, error);
}

gboolean
pages_finish (Pages *pages, GError **error)
{
  if (!pages->index && pages->waiting->len == 0)
    return TRUE;
  if (!pages->index)
    {
      pages->front = g_strdup (pages->path);
      return write_waiting (pages, pages->front, error);
    }
  pages->front = g_build_filename (pages->path, "index.html", NULL);
  page_end (pages->rows);
  return flush (pages, error) && output_draft_commit (pages->index, error);
}

const char *
pages_front (const Pages *pages)
{
  return pages->front;
}
