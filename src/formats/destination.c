#include "formats/destination.h"

#include <string.h>

#include "base/output.h"
#include "formats/io/input.h"

enum
{
  PRODUCT_HEAD_BYTES = 4096,
};

/* Most products quote IDs, and so read as positions. Their signs tell them from a user's list. */
static const struct
{
  const char *name;
  const char *signs[3];
} PRODUCTS[] = {
  [PRODUCT_PAGE] = { "a web page", { "<html" } },
  [PRODUCT_PICTURE] = { "a picture", { "<svg" } },
  [PRODUCT_CARDS] = { "flash cards", { "#separator:" } },
  [PRODUCT_TEXT] = { "a text export", { "The score (after ", "GNU Backgammon  Position ID:" } },
  [PRODUCT_SETTINGS] = { "settings", { "# tabla settings" } },
};

/* What a file holds now. */
typedef struct
{
  bool is_record;       /* perhaps a damaged one, or one that is not read */
  const Format *format; /* of the first that can be read, or NULL */
  bool is_match;        /* or a game */
  bool packed;          /* in an archive, or compressed */
} Occupant;

static Occupant
occupant_of (const char *path)
{
  /* To the walker, "-" would be standard input. */
  g_autofree char *name = g_strconcat (g_path_is_absolute (path) ? "" : "./", path, NULL);
  g_autoptr (GString) head = output_read_head (path, 1);
  g_autoptr (InputWalker) walker = input_walker_new ((const char *const[]){ name, NULL });
  Occupant occupant = { 0 };

  while (head->len > 0 && !occupant.is_record)
    {
      g_autoptr (Input) input = input_walker_next (walker);
      g_autoptr (GError) failure = NULL;

      if (!input)
        break;
      g_autoptr (Document) document = input_read (input, NULL, &failure);

      occupant.is_record = !g_error_matches (failure, TABLA_ERROR, TABLA_ERROR_NOT_A_RECORD);
      occupant.format = document ? document->format : NULL;
      occupant.is_match = document && document->format->extent != EXTENT_POSITION;
      occupant.packed = !input->on_disk;
    }
  return occupant;
}

static gboolean
refuse (const char *path, const Occupant *occupant, const char *replacement, GError **error)
{
  return error_set (error, TABLA_ERROR_USAGE,
                    "%s: %s would replace %s; choose another name, or remove that file first", path,
                    replacement,
                    !occupant->format    ? "what may be a record"
                    : occupant->packed   ? "an archive of records"
                    : occupant->is_match ? "the record of a match"
                                         : "the record of a position");
}

static bool
has_sign (const char *path, Product product)
{
  g_autoptr (GString) head = output_read_head (path, PRODUCT_HEAD_BYTES);

  for (const char *const *sign = PRODUCTS[product].signs; *sign; sign++)
    if (strstr (head->str, *sign))
      return true;
  return false;
}

gboolean
destination_check (const char *path, Product product, const char *const *inputs, GError **error)
{
  if (!output_check (path, inputs, error))
    return FALSE;
  Occupant occupant = occupant_of (path);

  return !occupant.is_record || (!occupant.is_match && has_sign (path, product))
         || refuse (path, &occupant, PRODUCTS[product].name, error);
}

gboolean
destination_write (const char *path, Product product, const char *data, size_t size,
                   const char *const *inputs, GError **error)
{
  return destination_check (path, product, inputs, error)
         && output_write (path, data, size, inputs, error);
}

/* A text match of one game reads as either. */
static bool
are_alike (const Format *a, const Format *b)
{
  return a == b
         || (a && (a == &FORMAT_MAT || a == &FORMAT_GAM) && (b == &FORMAT_MAT || b == &FORMAT_GAM));
}

gboolean
destination_check_record (const char *path, const Format *format, const char *const *inputs,
                          GError **error)
{
  if (!output_check (path, inputs, error))
    return FALSE;
  Occupant occupant = occupant_of (path);
  g_autofree char *replacement = g_strdup_printf ("a file in the format %s", format->name);
  bool same_kind = (are_alike (occupant.format, format) && !occupant.packed)
                   || are_alike (format_for_output (path, NULL), format);

  return !occupant.is_record
         || (same_kind && !(occupant.is_match && format->extent == EXTENT_POSITION))
         || refuse (path, &occupant, replacement, error);
}

gboolean
destination_write_record (const char *path, const Format *format, const char *data, size_t size,
                          const char *const *inputs, GError **error)
{
  return destination_check_record (path, format, inputs, error)
         && output_write (path, data, size, inputs, error);
}
