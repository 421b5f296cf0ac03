#include "formats/write.h"

#include <string.h>

#include "base/error.h"
#include "base/output.h"
#include "formats/position/jellyfish.h"
#include "formats/losses.h"
#include "formats/mat/mat.h"
#include "formats/sgf/sgf.h"
#include "formats/position/snowie.h"
#include "ids/ids.h"

/* XG exports its matches as .txt, so that ending is a match too. */
static const struct
{
  const char *ending;
  Format format;
} ENDINGS[] = {
  { "mat", FORMAT_MAT }, { "txt", FORMAT_MAT },       { "gam", FORMAT_GAM }, { "sgf", FORMAT_SGF },
  { "pos", FORMAT_POS }, { "snowie", FORMAT_SNOWIE }, { "id", FORMAT_ID },
};

#define WRITTEN_FORMATS "mat, sgf, gam, pos, snowie or id"

static Format
find_format (const char *ending)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ENDINGS); i++)
    if (g_ascii_strcasecmp (ending, ENDINGS[i].ending) == 0)
      return ENDINGS[i].format;
  return FORMAT_NONE;
}

Format
format_for_name (const char *name, GError **error)
{
  Format format = find_format (name);

  if (format == FORMAT_NONE)
    error_format (error, TABLA_ERROR_USAGE, "cannot write the format \"%s\"; use " WRITTEN_FORMATS,
                  name);
  return format;
}

Format
format_for_output (const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');
  Format format = dot ? find_format (dot + 1) : FORMAT_NONE;

  if (format == FORMAT_NONE)
    error_format (error, TABLA_ERROR_USAGE,
                  "%s: the ending names no format that can be written; use " WRITTEN_FORMATS, path);
  return format;
}

static void
append_position (GString *out, const Position *position, const char *const names[2], Format format,
                 GPtrArray *losses)
{
  const Stakes *stakes = &position->stakes;

  if (format == FORMAT_ID)
    {
      g_string_append_printf (out, "%s\n%s\n", xgid_write (position).text,
                              gnubg_id_write (position).text);
      if (*names[0] || *names[1])
        losses_add (losses, "the players' names");
    }
  else if (format == FORMAT_POS)
    jellyfish_write (out, position, names);
  else
    {
      snowie_append (out, position, names);
      g_string_append_c (out, '\n');
    }
  if (position->doubled && format != FORMAT_ID)
    losses_add (losses, "the double that is on offer");
  if (position->resignation)
    losses_add (losses, "the resignation that is on offer");
  if (stakes->no_crawford_rule && stakes->match_length > 0)
    losses_add (losses, "that the Crawford rule is off");
  if (stakes->no_cube && format != FORMAT_POS)
    losses_add (losses, "that there is no cube");
  if (stakes->beavers && format == FORMAT_SNOWIE)
    losses_add (losses, "that beavers are allowed");
}

static gboolean
append_last_position (GString *out, const Record *record, Format format, GPtrArray *losses,
                      GError **error)
{
  g_autoptr (Replay) replay = replay_new (record);
  guint games = record->games->len;
  const ReplayedGame *last = replay_game (replay, games - 1);

  if (last->winner != NO_SIDE)
    return error_set (error, TABLA_ERROR_USAGE,
                      "the format %s holds one position, but the record's last game is over; "
                      "write mat or sgf, or load the record in the shell and export a position",
                      format_name (format));
  if (last->turns->len > 0
      && replay_turn (replay, (int) games - 1, (int) last->turns->len - 1)->status == TURN_LOST)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the last position is unknown, because of an earlier error");
  append_position (out, &last->last, (const char *const *) record->players, format, losses);
  if (games > 1 || last->plays > 0)
    losses_add (losses, "the moves that lead to the last position");
  losses_add_count (losses, record->tags->len, "tag");
  losses_add_annotations (losses, record, 0);
  return TRUE;
}

static gboolean
append_record (GString *out, const Record *record, Format format, GPtrArray *losses, GError **error)
{
  guint games = record->games->len;

  switch (format)
    {
    case FORMAT_MAT:
      mat_write (out, record, losses);
      return TRUE;
    case FORMAT_GAM:
      gam_write (out, record, games - 1, losses);
      losses_add_count (losses, games - 1, "earlier game");
      return TRUE;
    case FORMAT_POS:
    case FORMAT_SNOWIE:
    case FORMAT_ID:
      return append_last_position (out, record, format, losses, error);
    default:
      return error_set (error, TABLA_ERROR_USAGE, "cannot write the format %s",
                        format_name (format));
    }
}

static gboolean
append_records (GString *out, const Record *const *records, gsize count, Format format,
                GPtrArray *losses, GError **error)
{
  gsize first = format == FORMAT_MAT || format == FORMAT_ID || count == 0 ? 0 : count - 1;

  for (gsize i = 0; i < count; i++)
    if (records[i]->games->len == 0)
      return error_set (error, TABLA_ERROR_USAGE, "there is no game to write");
  if (format == FORMAT_SGF)
    {
      sgf_write (out, records, count, losses);
      return TRUE;
    }
  losses_add_count (losses, first, "earlier record");
  for (gsize i = first; i < count; i++)
    if (!append_record (out, records[i], format, losses, error))
      return FALSE;
  return TRUE;
}

GBytes *
records_write (const Record *const *records, gsize count, Format format, GPtrArray *losses,
               GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (!append_records (out, records, count, format, losses, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

gboolean
records_save (const Record *const *records, gsize count, Format format, const char *path,
              const char *input_path, GPtrArray *losses, GError **error)
{
  g_autoptr (GBytes) bytes = records_write (records, count, format, losses, error);

  return bytes
         && output_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                          (const char *const[]){ input_path, NULL }, error);
}

GBytes *
position_write (const Position *position, const char *const names[2], Format format,
                GPtrArray *losses, GError **error)
{
  g_autoptr (Record) record = record_new_at (NULL, position);

  record_set_player (record, 0, names[0]);
  record_set_player (record, 1, names[1]);
  if (format != FORMAT_POS && format != FORMAT_SNOWIE && format != FORMAT_ID)
    return records_write ((const Record *const[]){ record }, 1, format, losses, error);

  /* A position from a game that is over can be written too. */
  GString *out = g_string_new (NULL);

  append_position (out, position, (const char *const *) record->players, format, losses);
  return g_string_free_to_bytes (out);
}

GBytes *
records_write_text (const Record *record, GError **error)
{
  return records_write (&record, 1, FORMAT_MAT, NULL, error);
}
