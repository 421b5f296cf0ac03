#include "formats/write.h"

#include "base/error.h"
#include "formats/destination.h"
#include "record/replay.h"

static void
append_position (GString *out, const Position *position, const char *const names[2],
                 const Format *format, Losses *losses)
{
  const Stakes *stakes = &position->stakes;

  format->write_position (out, position, names, losses);
  if ((*names[0] || *names[1]) && !(format->keeps & KEEPS_NAMES))
    losses_add (losses, "the players' names");
  if (position->doubled && !(format->keeps & KEEPS_DOUBLE))
    losses_add (losses, "the double that is on offer");
  if (position->resignation)
    losses_add (losses, "the resignation that is on offer");
  if (stakes->no_crawford_rule && stakes->match_length > 0)
    losses_add (losses, "that the Crawford rule is off");
  if (stakes->no_cube && !(format->keeps & KEEPS_NO_CUBE))
    losses_add (losses, "that there is no cube");
  if (!(format->keeps & KEEPS_CUBE_LIMIT))
    losses_add_cube_limit (losses, stakes->cube_limit);
  if (stakes->beavers && !(format->keeps & KEEPS_BEAVERS))
    losses_add (losses, "that beavers are allowed");
}

static gboolean
append_last_position (GString *out, const Record *record, const Format *format, Losses *losses,
                      GError **error)
{
  g_autoptr (Replay) replay = replay_new (record);
  guint games = record->games->len;
  const ReplayedGame *last = replay_game (replay, games - 1);

  if (last->winner != NO_SIDE)
    return error_set (error, TABLA_ERROR_USAGE,
                      "the format %s holds one position, but the record's last game is over; "
                      "write mat or sgf, or load the record in the shell and export a position",
                      format->name);
  if (last->turns->len > 0
      && replay_turn (replay, (int) games - 1, (int) last->turns->len - 1)->status == TURN_LOST)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the last position is unknown, because of an earlier error");
  append_position (out, &last->last, (const char *const *) record->players, format, losses);
  if (games > 1 || last->plays > 0)
    losses_add (losses, "the moves that lead to the last position");
  return TRUE;
}

static void
add_record_losses (const Record *record, const Format *format, Losses *losses)
{
  guint first_game = format->extent == EXTENT_GAME ? record->games->len - 1 : 0;

  if (!(format->keeps & KEEPS_TAGS))
    losses_add_count (losses, record->tags->len, "tag");
  if (!(format->keeps & KEEPS_ANALYSIS))
    losses_add_annotations (losses, record, first_game);
  losses_add_count (losses, first_game, "earlier game");
  losses_add_variations (losses, record);
}

static gboolean
append_records (GString *out, const Record *const *records, gsize count, const Format *format,
                Losses *losses, GError **error)
{
  gsize first = format->keeps & KEEPS_SEVERAL || count == 0 ? 0 : count - 1;

  if (!format_is_written (format))
    return error_set (error, TABLA_ERROR_USAGE, "cannot write the format %s", format->name);
  for (gsize i = 0; i < count; i++)
    if (records[i]->games->len == 0)
      return error_set (error, TABLA_ERROR_USAGE, "there is no game to write");
  losses_add_count (losses, first, "earlier record");
  if (format->write && count > 0)
    format->write (out, records + first, count - first, losses);
  for (gsize i = first; i < count; i++)
    {
      if (!format->write && !append_last_position (out, records[i], format, losses, error))
        return FALSE;
      add_record_losses (records[i], format, losses);
    }
  return TRUE;
}

GBytes *
records_write (const Record *const *records, gsize count, const Format *format, Losses *losses,
               GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (!append_records (out, records, count, format, losses, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

gboolean
records_save (const Record *const *records, gsize count, const Format *format, const char *path,
              const char *input_path, Losses *losses, GError **error)
{
  g_autoptr (GBytes) bytes = records_write (records, count, format, losses, error);

  return bytes
         && destination_write_record (path, format, g_bytes_get_data (bytes, NULL),
                                      g_bytes_get_size (bytes),
                                      (const char *const[]){ input_path, NULL }, error);
}

GBytes *
position_write (const Position *position, const char *const names[2], const Format *format,
                Losses *losses, GError **error)
{
  g_autoptr (Record) record = record_new_at (NULL, position);

  record_set_player (record, 0, names[0]);
  record_set_player (record, 1, names[1]);
  if (!format->write_position)
    return records_write ((const Record *const[]){ record }, 1, format, losses, error);

  /* A position from a game that is over can be written too. */
  GString *out = g_string_new (NULL);

  append_position (out, position, (const char *const *) record->players, format, losses);
  return g_string_free_to_bytes (out);
}
