#include "formats/bgblitz/smile.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/json.h"
#include "formats/limits.h"

#define SMILE_SIGNATURE ":)\n"

enum
{
  SMILE_HEADER_BYTES = 4,
  SHARES_NAMES = 1 << 0,
  SHARES_STRINGS = 1 << 1,
  SMILE_VERSION_SHIFT = 4,
  /* A table that is full starts again. */
  MOST_SHARED = 1024,
  LONGEST_SHARED_STRING = 64,
  LONGEST_VARIABLE_INTEGER = 10,
};

/* The first byte of each range of tokens. */
enum
{
  TOKEN_SHORT_REFERENCE = 0x01,
  TOKEN_EMPTY = 0x20,
  TOKEN_NULL,
  TOKEN_FALSE,
  TOKEN_TRUE,
  TOKEN_INT32,
  TOKEN_INT64,
  TOKEN_BIG_INTEGER,
  TOKEN_FLOAT = 0x28,
  TOKEN_DOUBLE,
  TOKEN_BIG_DECIMAL,
  TOKEN_ASCII = 0x40,
  TOKEN_UNICODE = 0x80,
  TOKEN_SMALL_INTEGER = 0xc0,
  TOKEN_LONG_ASCII = 0xe0,
  TOKEN_LONG_UNICODE = 0xe4,
  TOKEN_BINARY = 0xe8,
  TOKEN_LONG_REFERENCE = 0xec,
  TOKEN_ARRAY = 0xf8,
  END_OF_ARRAY,
  TOKEN_OBJECT,
  END_OF_OBJECT,
  END_OF_STRING,
  TOKEN_RAW_BINARY,

  KEY_EMPTY = 0x20,
  KEY_LONG_REFERENCE = 0x30,
  KEY_LONG = 0x34,
  KEY_SHORT_REFERENCE = 0x40,
  KEY_ASCII = 0x80,
  KEY_UNICODE = 0xc0,
};

typedef struct
{
  const guint8 *at;
  const guint8 *end;
  bool damaged; /* after which nothing more is read */
  /* Of strings, or NULL if the file does not share them. */
  json_t *names;
  json_t *strings;
  guint64 values;
  guint64 name_bytes; /* a reference of one byte copies a whole name */
  int depth;
  GError *over_limit;
} SmileReader;

static json_t *
fail (SmileReader *reader)
{
  reader->damaged = true;
  return NULL;
}

static const guint8 *
take (SmileReader *reader, guint64 count)
{
  const guint8 *taken = reader->at;

  reader->damaged |= count > (guint64) (reader->end - reader->at);
  if (reader->damaged)
    return NULL;
  reader->at += count;
  return taken;
}

static int
take_byte (SmileReader *reader)
{
  const guint8 *byte = take (reader, 1);

  return byte ? *byte : 0;
}

/* Seven bits a byte, but six in the last, which has its top bit set. */
static guint64
take_unsigned (SmileReader *reader)
{
  guint64 value = 0;

  for (int i = 0; i < LONGEST_VARIABLE_INTEGER; i++)
    {
      guint64 byte = take_byte (reader);

      if (byte & 0x80)
        return value << 6 | (byte & 0x3f);
      value = value << 7 | byte;
    }
  fail (reader);
  return 0;
}

static json_t *
zigzag_integer (guint64 value)
{
  return json_integer ((json_int_t) (value >> 1) ^ -(json_int_t) (value & 1));
}

static json_t *
take_real (SmileReader *reader, bool wide)
{
  guint64 bits = 0;
  double value;
  float narrow;

  for (int i = 0; i < (wide ? 10 : 5); i++)
    bits = bits << 7 | (take_byte (reader) & 0x7f);
  memcpy (&value, &bits, sizeof value);
  memcpy (&narrow, &(guint32){ (guint32) bits }, sizeof narrow);
  value = wide ? value : narrow;
  return isfinite (value) ? json_real (value) : json_null ();
}

/* A length, and that many bytes, perhaps spread over seven bits each. */
static json_t *
skip_binary (SmileReader *reader, bool raw)
{
  guint64 length = take_unsigned (reader);

  if (take (reader, length) && !raw)
    take (reader, (length + 6) / 7);
  return json_null ();
}

/* Adds the string to TABLE, unless that is NULL. */
static json_t *
take_string (SmileReader *reader, gsize length, json_t *table)
{
  const guint8 *bytes = take (reader, length);

  if (!bytes)
    return NULL;

  g_autofree char *text = g_utf8_make_valid ((const char *) bytes, (gssize) length);
  json_t *string = json_string_nocheck (text);

  if (json_array_size (table) == MOST_SHARED)
    json_array_clear (table);
  if (table)
    json_array_append (table, string);
  return string;
}

static json_t *
take_long_string (SmileReader *reader, json_t *table)
{
  const guint8 *end = memchr (reader->at, END_OF_STRING, (size_t) (reader->end - reader->at));
  json_t *string = end ? take_string (reader, (gsize) (end - reader->at), table) : fail (reader);

  take (reader, 1);
  return string;
}

static json_t *
shared (SmileReader *reader, const json_t *table, int index)
{
  json_t *string = json_array_get (table, (size_t) index);

  return string ? json_incref (string) : fail (reader);
}

static json_t *
take_key (SmileReader *reader, int token)
{
  if (token == KEY_EMPTY)
    return json_string ("");
  if (token >= KEY_LONG_REFERENCE && token < KEY_LONG)
    return shared (reader, reader->names, (token & 3) << 8 | take_byte (reader));
  if (token == KEY_LONG)
    return take_long_string (reader, reader->names);
  if (token < KEY_SHORT_REFERENCE || token >= TOKEN_ARRAY)
    return fail (reader);
  if (token < KEY_ASCII)
    return shared (reader, reader->names, token - KEY_SHORT_REFERENCE);
  return take_string (reader, token < KEY_UNICODE ? token - KEY_ASCII + 1 : token - KEY_UNICODE + 2,
                      reader->names);
}

static json_t *
take_scalar (SmileReader *reader, int token)
{
  if (token >= TOKEN_SHORT_REFERENCE && token < TOKEN_EMPTY)
    return shared (reader, reader->strings, token - TOKEN_SHORT_REFERENCE);
  if ((token & ~3) == TOKEN_LONG_REFERENCE)
    return shared (reader, reader->strings, (token & 3) << 8 | take_byte (reader));
  if (token >= TOKEN_SMALL_INTEGER && token < TOKEN_LONG_ASCII)
    return zigzag_integer (token - TOKEN_SMALL_INTEGER);
  if (token >= TOKEN_ASCII && token < TOKEN_SMALL_INTEGER)
    {
      gsize length = token < TOKEN_UNICODE ? token - TOKEN_ASCII + 1 : token - TOKEN_UNICODE + 2;

      return take_string (reader, length, length <= LONGEST_SHARED_STRING ? reader->strings : NULL);
    }
  switch (token)
    {
    case TOKEN_EMPTY:
      return json_string ("");
    case TOKEN_NULL:
      return json_null ();
    case TOKEN_FALSE:
    case TOKEN_TRUE:
      return json_boolean (token == TOKEN_TRUE);
    case TOKEN_INT32:
    case TOKEN_INT64:
      return zigzag_integer (take_unsigned (reader));
    case TOKEN_FLOAT:
    case TOKEN_DOUBLE:
      return take_real (reader, token == TOKEN_DOUBLE);
    case TOKEN_BIG_DECIMAL:
      take_unsigned (reader); /* the scale */
      return skip_binary (reader, false);
    case TOKEN_BIG_INTEGER:
    case TOKEN_BINARY:
    case TOKEN_RAW_BINARY:
      return skip_binary (reader, token == TOKEN_RAW_BINARY);
    case TOKEN_LONG_ASCII:
    case TOKEN_LONG_UNICODE:
      return take_long_string (reader, NULL);
    default:
      return fail (reader);
    }
}

static bool
is_within_limits (SmileReader *reader)
{
  GError **error = &reader->over_limit;

  return !reader->damaged
         && limit_check (reader->values, MAX_JSON_VALUES, "values in a file", error)
         && limit_check (reader->depth, MAX_JSON_DEPTH, "levels of nesting", error)
         && limit_check (reader->name_bytes, MAX_FILE_BYTES, "for the names of its values", error);
}

static json_t *take_value (SmileReader *reader, int token);

static void
take_member (SmileReader *reader, json_t *object, int token)
{
  g_autoptr (json_t) key = take_key (reader, token);

  reader->name_bytes += json_string_length (key);
  json_object_set_new_nocheck (object, json_string_value (key),
                               take_value (reader, take_byte (reader)));
}

/* Whatever has been read before a failure is given all the same. */
static json_t *
take_value (SmileReader *reader, int token)
{
  bool is_array = token == TOKEN_ARRAY;

  reader->values++;
  if (!is_within_limits (reader))
    return fail (reader);
  if (!is_array && token != TOKEN_OBJECT)
    return take_scalar (reader, token);

  json_t *container = is_array ? json_array () : json_object ();

  reader->depth++;
  while ((token = take_byte (reader)) != (is_array ? END_OF_ARRAY : END_OF_OBJECT)
         && !reader->damaged)
    if (is_array)
      json_array_append_new (container, take_value (reader, token));
    else
      take_member (reader, container, token);
  reader->depth--;
  return container;
}

bool
smile_has_header (const guint8 *data, gsize size)
{
  return size >= SMILE_HEADER_BYTES
         && memcmp (data, SMILE_SIGNATURE, strlen (SMILE_SIGNATURE)) == 0;
}

json_t *
smile_decode (const guint8 *data, gsize size, GError **error)
{
  bool has_header = smile_has_header (data, size);
  int flags = has_header ? data[SMILE_HEADER_BYTES - 1] : SHARES_NAMES;
  g_autoptr (json_t) names = flags & SHARES_NAMES ? json_array () : NULL;
  g_autoptr (json_t) strings = flags & SHARES_STRINGS ? json_array () : NULL;
  SmileReader reader = { .at = data, .end = data + size, .names = names, .strings = strings };

  if (flags >> SMILE_VERSION_SHIFT != 0)
    {
      error_format (error, TABLA_ERROR_UNSUPPORTED,
                    "its data is in version %d of Smile, and only version 0 is known",
                    flags >> SMILE_VERSION_SHIFT);
      return NULL;
    }
  take (&reader, has_header ? SMILE_HEADER_BYTES : 0);

  g_autoptr (json_t) value = take_value (&reader, take_byte (&reader));

  if (reader.over_limit)
    g_propagate_error (error, reader.over_limit);
  else if (reader.damaged)
    error_format (error, TABLA_ERROR_INVALID, "its data is damaged or cut short near byte %td",
                  reader.at - data);
  return reader.damaged ? NULL : g_steal_pointer (&value);
}
