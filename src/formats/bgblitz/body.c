#include "formats/bgblitz/body.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/error.h"
#include "formats/bgblitz/smile.h"
#include "formats/limits.h"

enum
{
  LONGEST_FIRST_LINE = 1024,
  GZIP_OR_ZLIB = MAX_WBITS + 32,
  INFLATION_STEP = 16 * 1024,
};

/* Where the first line's object starts: an editor may have left a byte-order mark. */
static gsize
header_start (const guint8 *data, gsize size)
{
  gsize start = size >= 3 && memcmp (data, "\ufeff", 3) == 0 ? 3 : 0;

  while (start < MIN (size, LONGEST_FIRST_LINE) && g_ascii_isspace (data[start]))
    start++;
  return start;
}

/* The length of the first line, without its ending. */
static gsize
header_end (const guint8 *data, gsize size)
{
  gsize end = header_start (data, size);

  while (end < MIN (size, LONGEST_FIRST_LINE) && data[end] != '\n' && data[end] != '\r')
    end++;
  return end;
}

bool
bgf_detect (const guint8 *data, gsize size)
{
  gsize start = header_start (data, size);

  if (start == size || data[start] != '{')
    return false;

  g_autoptr (json_t) header
      = json_loadb ((const char *) data + start, header_end (data, size) - start, 0, NULL);

  return g_strcmp0 (json_string_value (json_object_get (header, "format")), "BGF") == 0;
}

static bool
is_compressed (const guint8 *data, gsize size)
{
  return size >= 2
         && ((data[0] == 0x1f && data[1] == 0x8b)
             || ((data[0] & 0x8f) == Z_DEFLATED && (data[0] << 8 | data[1]) % 31 == 0));
}

static GBytes *
inflate_body (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (GByteArray) plain = g_byte_array_new ();
  z_stream stream = { .next_in = data, .avail_in = (uInt) size };
  int status = inflateInit2 (&stream, GZIP_OR_ZLIB);

  while (status == Z_OK && stream.total_out <= MAX_FILE_BYTES)
    {
      g_byte_array_set_size (plain, (guint) stream.total_out + INFLATION_STEP);
      stream.next_out = plain->data + stream.total_out;
      stream.avail_out = INFLATION_STEP;
      status = inflate (&stream, Z_NO_FLUSH);
    }
  g_byte_array_set_size (plain, (guint) stream.total_out);
  inflateEnd (&stream);
  if (!limit_check (plain->len, MAX_FILE_BYTES, "for its data, once inflated", error))
    return NULL;
  if (status != Z_STREAM_END)
    {
      error_format (error, TABLA_ERROR_INVALID, "its compressed data is damaged or cut short");
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&plain));
}

/* Every value but the first follows one of these marks, so they bound the memory needed. */
static guint64
count_json_values (const guint8 *text, gsize size)
{
  guint64 count = 1;
  bool quoted = false;

  for (gsize i = 0; i < size; i++)
    if (quoted && text[i] == '\\')
      i++;
    else if (text[i] == '"')
      quoted = !quoted;
    else
      count += !quoted && (text[i] == ',' || text[i] == '[' || text[i] == '{');
  return count;
}

static json_t *
decode (const guint8 *data, gsize size, GError **error)
{
  json_error_t failure;

  if (smile_has_header (data, size) || (size > 0 && data[0] >= 0x80))
    return smile_decode (data, size, error);
  if (!limit_check (count_json_values (data, size), MAX_JSON_VALUES, "values in a file", error))
    return NULL;

  json_t *value
      = json_loadb (size ? (const char *) data : "", size,
                    JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &failure);

  if (!value && json_error_code (&failure) == json_error_stack_overflow)
    limit_check (MAX_JSON_DEPTH + 1, MAX_JSON_DEPTH, "levels of nesting", error);
  else if (!value)
    error_format (error, TABLA_ERROR_INVALID, "its data is damaged or cut short near byte %d",
                  failure.position);
  return value;
}

/* The data tells how it is packed, so the first line's word on that is not needed. */
json_t *
bgf_read_body (const guint8 *data, gsize size, GError **error)
{
  gsize start = header_end (data, size);

  while (start < size && (data[start] == '\r' || data[start] == '\n'))
    start++;
  if (!is_compressed (data + start, size - start))
    return decode (data + start, size - start, error);

  g_autoptr (GBytes) plain = inflate_body (data + start, size - start, error);

  return plain ? decode (g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), error) : NULL;
}
