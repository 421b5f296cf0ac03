#include "formats/xg/header.h"

#include "base/error.h"
#include "formats/io/binary.h"
#include "formats/io/charset.h"
#include "formats/xg/layout.h"

enum
{
  MONEY_LENGTH = 99999,
  VARIANT_NACKGAMMON = 1,
  VERSION_WITH_UTF16 = 24,
  VERSION_WITH_TRANSCRIBER = 30,
  XG_NAME_BYTES = 40,
  TEXT_UNITS = 128,
  HIGHEST_RATING = 10000,
  LATEST_DAY = 200000,
};

/* The text at WIDE if the file has one there, else that at NARROW, unless that is 0. */
static char *
read_text (const guint8 *header, int wide, int narrow, int narrow_bytes)
{
  GString *text = g_string_new (NULL);
  gunichar2 units[TEXT_UNITS];

  for (gsize i = 0; i < TEXT_UNITS; i++)
    units[i] = binary_u16 (header + wide + 2 * i);
  if (binary_i32 (header + XG_MATCH_VERSION) >= VERSION_WITH_UTF16)
    {
      g_autofree char *utf8 = g_utf16_to_utf8 (units, TEXT_UNITS, NULL, NULL, NULL);

      g_string_append (text, utf8 ? utf8 : "");
    }
  if (text->len == 0 && narrow > 0)
    charset_append_western (text, (const char *) header + narrow + 1,
                            MIN (header[narrow], narrow_bytes));
  return g_strstrip (g_string_free (text, FALSE));
}

static void
read_tag (const guint8 *header, Record *record, const char *key, int wide, int narrow)
{
  g_autofree char *value = read_text (header, wide, narrow, TEXT_UNITS);

  if (*value)
    record_set_tag (record, key, value);
}

/* Days since 30 December 1899, with the time of day as the fraction. */
static void
read_date (const guint8 *header, Record *record)
{
  double days = binary_f64 (header + XG_MATCH_DATE);

  if (!(days >= 1 && days < LATEST_DAY))
    return;

  g_autoptr (GDateTime) epoch = g_date_time_new_utc (1899, 12, 30, 0, 0, 0.5);
  g_autoptr (GDateTime) moment = g_date_time_add (epoch, (GTimeSpan) (days * G_TIME_SPAN_DAY));
  g_autofree char *date = g_date_time_format (moment, "%Y.%m.%d");
  g_autofree char *time = g_date_time_format (moment, "%H.%M");

  record_set_tag (record, "EventDate", date);
  record_set_tag (record, "EventTime", time);
}

static void
read_player (const guint8 *header, Record *record, int side)
{
  g_autofree char *name
      = side == 1 ? read_text (header, XG_MATCH_WIDE_PLAYER_1, XG_MATCH_PLAYER_1, XG_NAME_BYTES)
                  : read_text (header, XG_MATCH_WIDE_PLAYER_2, XG_MATCH_PLAYER_2, XG_NAME_BYTES);
  double rating = binary_f64 (header + (side == 1 ? XG_MATCH_RATING_1 : XG_MATCH_RATING_2));

  record_set_player (record, side, name);
  if (rating > 0 && rating < HIGHEST_RATING)
    record->ratings[side] = g_strdup_printf ("%.2f", rating);
}

static Stated
read_rule (const guint8 *header, int offset)
{
  return header[offset] ? STATED_ON : STATED_OFF;
}

static gboolean
read_rules (const guint8 *header, RecordRules *rules, GError **error)
{
  int length = binary_i32 (header + XG_MATCH_LENGTH);
  guint32 variant = binary_u32 (header + XG_MATCH_VARIANT);
  int limit = binary_i32 (header + XG_MATCH_CUBE_LIMIT);

  if (length < 0 || length > MONEY_LENGTH)
    return error_set (error, TABLA_ERROR_INVALID, "no match is %d points long", length);
  if (variant > VARIANT_NACKGAMMON)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "this is a variant, and tabla knows only backgammon and Nackgammon");
  rules->match_length = length == MONEY_LENGTH ? 0 : length;
  rules->nackgammon = variant == VARIANT_NACKGAMMON;
  if (rules->match_length > 0)
    rules->crawford = read_rule (header, XG_MATCH_CRAWFORD);
  else
    {
      rules->jacoby = read_rule (header, XG_MATCH_JACOBY);
      rules->beavers = read_rule (header, XG_MATCH_BEAVERS);
    }
  if (limit > 0 && limit <= MAX_CUBE_POWER)
    rules->cube_limit = 1 << limit;
  return TRUE;
}

gboolean
xg_header_read (const guint8 *header, Record *record, GError **error)
{
  read_player (header, record, 0);
  read_player (header, record, 1);
  read_tag (header, record, "Site", XG_MATCH_WIDE_PLACE, XG_MATCH_PLACE);
  read_tag (header, record, "Event", XG_MATCH_WIDE_EVENT, XG_MATCH_EVENT);
  read_tag (header, record, "Round", XG_MATCH_WIDE_ROUND, XG_MATCH_ROUND);
  read_date (header, record);
  if (binary_i32 (header + XG_MATCH_VERSION) >= VERSION_WITH_TRANSCRIBER)
    read_tag (header, record, "Transcriber", XG_MATCH_WIDE_TRANSCRIBER, 0);
  return read_rules (header, &record->rules, error);
}
