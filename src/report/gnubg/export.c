#include "report/gnubg/export.h"

#include <string.h>

#include "analysis/identity.h"
#include "base/text.h"
#include "report/gnubg/statistics.h"
#include "report/gnubg/turn.h"
#include "rules/stakes.h"

GnubgExportOptions
gnubg_export_options_default (void)
{
  unsigned marks = EXPORT_UNMARKED | EXPORT_DOUBTFUL | EXPORT_BAD | EXPORT_VERY_BAD;
  ExportDetail moves = { .probabilities = true, .rollout_parameters = true, .display = marks };
  ExportDetail cube = moves;

  cube.display |= EXPORT_ACTUAL | EXPORT_MISSED | EXPORT_CLOSE;
  return (GnubgExportOptions){ .annotations = true,
                               .analysis = true,
                               .statistics = true,
                               .match_information = true,
                               .board_every = 1,
                               .sides = { true, true },
                               .plays = 5,
                               .moves = moves,
                               .cube = cube };
}

char *
gnubg_export_path (const char *path, int game)
{
  const char *slash = strrchr (path, '/');
  const char *dot = strrchr (slash != NULL ? slash : path, '.');
  const char *ending = dot != NULL ? dot : path + strlen (path);

  if (game == 0)
    return g_strdup (path);
  return g_strdup_printf ("%.*s_%03d%s", (int) (ending - path), path, game + 1, ending);
}

static void
write_score (GString *out, const Record *record, int game, const Stakes *stakes)
{
  g_autofree char *left = text_safe (record->players[0]);
  g_autofree char *right = text_safe (record->players[1]);

  g_string_append_printf (out, "The score (after %d game%s) is: %s %d, %s %d", game,
                          text_plural (game), left, stakes->score[0], right, stakes->score[1]);
  if (stakes->match_length > 0)
    g_string_append_printf (out, " (match to %d point%s)", stakes->match_length,
                            text_plural (stakes->match_length));
  if (stakes->crawford_game)
    g_string_append (out, ", Crawford game");
  else if (stakes->match_length > 1 && stakes_post_crawford (stakes))
    g_string_append (out, ", post-Crawford play");
  g_string_append (out, "\n\n");
}

static void
write_fact (GString *out, const char *label, const char *value)
{
  g_autofree char *safe_label = text_safe (label);
  g_autofree char *safe_value = text_safe (value);

  if (value != NULL && *value != '\0')
    g_string_append_printf (out, "%s: %s\n", safe_label, safe_value);
}

/* Month, day and year. gnubg always has a line for it, and programs count lines. */
static GnubgFigure
date_figure (IsoDate date)
{
  if (strlen (date.text) + 1 == sizeof date.text)
    return figure_format ("%.2s/%.2s/%.2s", date.text + strlen ("2023-"),
                          date.text + strlen ("2023-11-"), date.text + strlen ("20"));
  return figure_format ("%s", date.text[0] != '\0' ? date.text : "unknown");
}

const char *
gnubg_annotator (const Record *record)
{
  const char *annotator = record_tag (record, "Annotator");

  return annotator ? annotator : record_tag (record, "Transcriber");
}

static void
write_match_information (GString *out, const Record *record)
{
  g_string_append (out, "Match Information:\n");
  write_fact (out, "Date", date_figure (record_date (record)).text);
  write_fact (out, "Event", record_tag (record, "Event"));
  write_fact (out, "Round", record_tag (record, "Round"));
  write_fact (out, "Place", record_tag (record, "Site"));
  write_fact (out, "Annotator", gnubg_annotator (record));
  write_fact (out, "Comments", record->comment);
  /* gnubg reads no ratings from a text match, so programs expect the date on the first line. */
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *label = g_strconcat (record->players[side], "'s rating", NULL);

      write_fact (out, label, record->ratings[side]);
    }
}

static void
write_header (GString *out, const GnubgExport *export, int game, const Stakes *stakes)
{
  write_score (out, export->review->record, game, stakes);
  if (export->options->match_information)
    write_match_information (out, export->review->record);
}

static void
write_footer (GString *out)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%a %b %d %H:%M:%S %Y");

  g_string_append_printf (
      out, "Output generated %s\n by tabla " PACKAGE_VERSION " (Text Export)\n\n", time);
}

static void
write_statistics (GString *out, const GnubgExport *export, const char *title,
                  const Statistics *statistics)
{
  const Record *record = export->review->record;

  g_string_append_printf (out, "%s\n\n", title);
  gnubg_write_statistics (out, export->style,
                          (const char *[]){ record->players[0], record->players[1] }, statistics);
  g_string_append_c (out, '\n');
}

void
gnubg_export_game (GString *out, const GnubgExport *export, int game)
{
  const Review *review = export->review;
  const ReplayedGame *replayed = replay_game (review->replay, game);
  int number = 0;

  write_header (out, export, game, &replayed->stakes);
  if (export->options->match_information)
    g_string_append_c (out, '\n');
  for (guint action = 0; action < replayed->turns->len; action++)
    {
      const Turn *turn = replay_turn (review->replay, game, action);

      if (!gnubg_turn_is_shown (turn))
        continue;
      number++;
      if (export->options->sides[turn->side])
        gnubg_write_turn (out, export, game, (int) action, number);
    }
  if (replayed->winner != NO_SIDE)
    {
      g_autofree char *winner = text_safe (review->record->players[replayed->winner]);

      g_string_append_printf (out, "%s wins %d point%s", winner, replayed->points,
                              text_plural (replayed->points));
    }
  g_string_append (out, "\n\n");

  if (export->options->statistics)
    write_statistics (out, export, figure_format ("Game statistics for game %d", game + 1).text,
                      review_game (review, game));
  if (export->options->statistics && game + 1 == (int) review->record->games->len)
    write_statistics (out, export,
                      review->match.match_length > 0 ? "Match statistics" : "Session statistics",
                      &review->match);
  write_footer (out);
}

/* The number of the entry at ACTION, which may be one past the last. */
static int
entry_number (const Replay *replay, int game, guint action)
{
  int number = 1;

  for (guint earlier = 0; earlier < action; earlier++)
    number += gnubg_turn_is_shown (replay_turn (replay, game, earlier));
  return number;
}

void
gnubg_export_action (GString *out, const GnubgExport *export, int game, int action)
{
  const Replay *replay = export->review->replay;
  const Turn *turn = replay_turn (replay, game, action);
  int number = entry_number (replay, game, action);

  write_header (out, export, game, &turn->before.stakes);
  if (gnubg_turn_is_shown (turn))
    gnubg_write_turn (out, export, game, action, number);
  else
    gnubg_write_open_turn (out, export, &turn->before, NULL, number);
  write_footer (out);
}

void
gnubg_export_position (GString *out, const GnubgExport *export, int game, const Position *position,
                       const StoredAnalysis *hint)
{
  const Replay *replay = export->review->replay;

  write_header (out, export, game, &position->stakes);
  gnubg_write_open_turn (out, export, position, hint,
                         entry_number (replay, game, replay_game (replay, game)->turns->len));
  write_footer (out);
}
