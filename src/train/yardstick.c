#include "train/yardstick.h"

#include <math.h>

#include "base/error.h"
#include "engine/bearoff.h"
#include "ids/gnubg_id.h"
#include "rules/stakes.h"
#include "search/rollout.h"

enum
{
  PLAYS_A_DECISION = 2,
  FIELDS = 5,
};

/* Half the decisions are from ordinary games, and the rest of each other kind alike. */
static StartKind
kind_of_decision (int number)
{
  int place = number % (2 * (START_KINDS - 1));

  return place < START_KINDS ? (StartKind) place : START_OPENING;
}

static SearchSettings
cubeless (int plies)
{
  SearchSettings settings = search_settings_for_plies (plies);

  settings.cubeful = false;
  return settings;
}

static Position
draw_position (Searcher *searcher, StartKind kind, Random *random)
{
  SearchSettings settings = cubeless (0);
  Position position = { .board = start_draw (kind, random), .stakes = stakes_new (0) };
  int turns = random_between (random, 2, kind <= START_NACKGAMMON ? 40 : 12);

  for (position.dice = random_dice (random); turns > 0 && !board_result (&position.board); turns--)
    {
      Play play = search_best_play (searcher, &position, &settings);

      position.board = board_after (&position.board, &play);
      position.dice = random_dice (random);
    }
  return position;
}

/* NULL unless there is a choice that matters. */
static GArray *
rival_plays (Searcher *searcher, const Position *position)
{
  SearchSettings settings = cubeless (1);

  if (board_result (&position->board) || bearoff_covers (&position->board))
    return NULL;

  g_autoptr (GArray) plays = search_plays (searcher, position, &settings, NULL);

  if (plays->len < 2
      || g_array_index (plays, RankedPlay, 0).value.equity
                 - g_array_index (plays, RankedPlay, plays->len - 1).value.equity
             < 0.005F)
    return NULL;
  return g_array_set_size (g_array_ref (plays), MIN (plays->len, PLAYS_A_DECISION));
}

void
yardstick_append_decision (GString *text, Searcher *searcher, uint64_t seed, int number, int trials)
{
  Random random = random_stream (~seed, number);
  StartKind kind = kind_of_decision (number);
  RolloutSettings settings = rollout_settings_default ();
  g_autoptr (GArray) plays = NULL;
  Position position;

  while (!plays)
    {
      position = draw_position (searcher, kind, &random);
      plays = rival_plays (searcher, &position);
    }
  settings.trials = trials;
  settings.seed = random_next (&random);
  settings.cubeful = false;
  settings.stop_margin = 0;
  rollout_plays (searcher, &position, &settings, &g_array_index (plays, RankedPlay, 0),
                 (int) plays->len);
  for (guint i = 0; i < plays->len; i++)
    {
      const RankedPlay *play = &g_array_index (plays, RankedPlay, i);
      Board after = board_after (&position.board, &play->play);

      g_string_append_printf (text, "%s\t%d\t%s\t%.4f\t%.4f\n", start_name (kind), number,
                              position_id_write (&after).text, -play->value.equity,
                              play->value.error);
    }
}

typedef struct
{
  StartKind kind;
  int decision;
  double truth;
  double error;
  double guess;
} YardstickLine;

static gboolean
judge_line (char **fields, Searcher *searcher, int plies, YardstickLine *line, GError **error)
{
  Position position = { .stakes = stakes_new (0) };
  SearchSettings settings = cubeless (plies);

  if (!position_id_parse (fields[2], &position.board, error))
    return FALSE;
  *line = (YardstickLine){ .decision = (int) g_ascii_strtoll (fields[1], NULL, 10),
                           .truth = g_ascii_strtod (fields[3], NULL),
                           .error = g_ascii_strtod (fields[4], NULL),
                           .guess = search_cube (searcher, &position, &settings).value.cubeless };
  for (; line->kind < START_KINDS; line->kind++)
    if (g_str_equal (fields[0], start_name (line->kind)))
      return TRUE;
  return error_set (error, TABLA_ERROR_INVALID, "no such kind of position");
}

/* Over the lines of KIND, or all for START_KINDS. */
static Accuracy
accuracy_of (const YardstickLine *lines, int count, StartKind kind)
{
  Accuracy accuracy = { 0 };
  double squares = 0;
  int decisions = 0;

  for (int first = 0, end = 0; first < count; first = end)
    {
      const YardstickLine *chosen = &lines[first];
      double least = chosen->truth;
      bool counts = kind == START_KINDS || chosen->kind == kind;

      for (; end < count && lines[end].decision == lines[first].decision; end++)
        {
          const YardstickLine *line = &lines[end];

          chosen = line->guess < chosen->guess ? line : chosen;
          least = MIN (least, line->truth);
          squares += counts * (pow (line->guess - line->truth, 2) - pow (line->error, 2));
        }
      accuracy.positions += counts * (end - first);
      accuracy.play_loss += counts * (chosen->truth - least);
      decisions += counts;
    }
  accuracy.rms = sqrt (MAX (squares, 0) / MAX (accuracy.positions, 1));
  accuracy.play_loss /= MAX (decisions, 1);
  return accuracy;
}

GPtrArray *
yardstick_read_rows (const char *path, int fields, GError **error)
{
  g_autofree char *contents = NULL;

  if (!g_file_get_contents (path, &contents, NULL, error))
    return NULL;

  g_auto (GStrv) texts = g_strsplit (contents, "\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (int i = 0; texts[i]; i++)
    {
      if (!*texts[i] || *texts[i] == '#')
        continue;
      g_ptr_array_add (rows, g_strsplit (texts[i], "\t", -1));
      if ((int) g_strv_length (rows->pdata[rows->len - 1]) != fields)
        {
          error_format (error, TABLA_ERROR_INVALID, "%s:%d: expected %d fields", path, i + 1,
                        fields);
          return NULL;
        }
    }
  return g_steal_pointer (&rows);
}

gboolean
yardstick_measure (const char *path, Searcher *searcher, int plies, Measurement *measurement,
                   GError **error)
{
  g_autoptr (GPtrArray) rows = yardstick_read_rows (path, FIELDS, error);

  if (!rows)
    return FALSE;

  int count = (int) rows->len;
  g_autofree YardstickLine *lines = g_new0 (YardstickLine, count + 1);

  for (int i = 0; i < count; i++)
    if (!judge_line (rows->pdata[i], searcher, plies, &lines[i], error))
      {
        g_prefix_error (error, "%s: row %d: ", path, i + 1);
        return FALSE;
      }
  for (StartKind kind = 0; kind < START_KINDS; kind++)
    measurement->kinds[kind] = accuracy_of (lines, count, kind);
  measurement->all = accuracy_of (lines, count, START_KINDS);
  return TRUE;
}
