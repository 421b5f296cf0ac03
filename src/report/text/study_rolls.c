/* The text of `rolls`. */
#include <math.h>

#include "report/study_report.h"

enum
{
  FACES = 6,
  ROLL_CELL_WIDTH = 11,
  MOST_NAMED_ROLLS = 8,
};

/* How far from the mean a roll is marked once, and twice. */
static const float NOTABLE_ROLL = 0.1F;
static const float DECISIVE_ROLL = 0.3F;

static const char *
mark_of (float gain)
{
  if (fabsf (gain) < NOTABLE_ROLL)
    return "";
  if (gain > 0)
    return gain < DECISIVE_ROLL ? " +" : " ++";
  return gain > -DECISIVE_ROLL ? " -" : " --";
}

static Style
style_of (float gain)
{
  if (gain > -NOTABLE_ROLL)
    return gain < NOTABLE_ROLL ? STYLE_PLAIN : STYLE_GOOD;
  return gain > -DECISIVE_ROLL ? STYLE_WARNING : STYLE_ERROR;
}

static PlayText
roll_play_text (const Play *play)
{
  return play->length ? notation_write (play) : (PlayText){ "no move" };
}

/* Takes off *REST as much as fits a cell, up to a blank or else a hit. */
static void
add_play_line (Table *table, const char **rest)
{
  size_t length = strlen (*rest);

  if (length > ROLL_CELL_WIDTH)
    {
      const char *blank = g_strrstr_len (*rest, ROLL_CELL_WIDTH + 1, " ");
      const char *hit = g_strrstr_len (*rest, ROLL_CELL_WIDTH, "*");

      length = blank ? (size_t) (blank - *rest) : hit ? (size_t) (hit + 1 - *rest) : length;
    }
  table_cell (table, "%.*s", (int) length, *rest);
  *rest += length + ((*rest)[length] == ' ');
}

static void
add_grid_row (Table *table, const RollTable *rolls, int die, int first, int last)
{
  PlayText plays[FACES + 1];
  const char *rests[FACES + 1];
  bool more = true;

  table_row (table, STYLE_DIM);
  table_cell (table, "%d", die);
  for (int other = first; other <= last; other++)
    {
      const RankedPlay *best = &rolls->rolls[dice_index (dice_of (die, other))];
      float gain = best->value.equity - rolls->mean;

      table_cell (table, "%s%s", figure_text (best->value.equity, 3, FIGURE_SIGNED).text,
                  mark_of (gain));
      table_restyle (table, style_of (gain));
      plays[other] = roll_play_text (&best->play);
      rests[other] = plays[other].text;
    }
  while (more)
    {
      more = false;
      table_row (table, STYLE_PLAIN);
      table_cell (table, "%s", "");
      for (int other = first; other <= last; other++)
        {
          add_play_line (table, &rests[other]);
          more |= *rests[other] != '\0';
        }
    }
}

/* A narrow terminal gets the columns in several parts. */
static void
append_grid (GString *out, const RollTable *rolls, const TextLayout *layout)
{
  int columns = CLAMP ((layout->width - 1) / (ROLL_CELL_WIDTH + 2), 1, FACES);

  for (int first = 1; first <= FACES; first += columns)
    {
      g_autoptr (Table) table = table_new ("lllllll");
      int last = MIN (first + columns - 1, FACES);

      table_row (table, STYLE_DIM);
      table_cell (table, "%s", "");
      for (int other = first; other <= last; other++)
        table_cell (table, "%-*d", ROLL_CELL_WIDTH, other);
      for (int die = 1; die <= FACES; die++)
        {
          add_grid_row (table, rolls, die, first, last);
          table_row (table, STYLE_PLAIN);
        }
      table_append (out, table, 0, layout);
    }
}

static void
append_market (GString *out, const RollStudy *study, const TextLayout *layout)
{
  const Market *market = &study->market;
  g_autoptr (GString) rolls = g_string_new (NULL);
  int count = 0;

  for (int roll = DISTINCT_ROLLS - 1; roll >= 0; roll--)
    if (2 * market->losers_by_roll[roll] > dice_ways (ROLLS[roll]) * ALL_ROLLS)
      g_string_append_printf (rolls, "%s%d%d",
                              count++ ? ", " : " Most replies leave it lost after ",
                              ROLLS[roll].high, ROLLS[roll].low);
  study_text_say (
      out, layout,
      "Market losers: %c would pass next turn after %d of the 1,296 sequences (%.1f%%).%s",
      "XO"[study->position.turn], market -> losers, 100.0 * market -> losers / SEQUENCES,
      count > 0 && count <= MOST_NAMED_ROLLS ? g_string_append_c (rolls, '.') -> str : "");
}

/* As in "at 2-ply". */
static FigureText
depth_text (const RollTable *rolls)
{
  FigureText depth;
  float error = 0;
  int plies = 0;

  for (const RankedPlay *roll = rolls->rolls; roll < rolls->rolls + DISTINCT_ROLLS; roll++)
    {
      error = MAX (error, roll->value.error);
      plies = MAX (plies, roll->value.plies);
    }
  if (error > 0)
    g_snprintf (depth.text, sizeof depth.text, "rolled out where close (S.E. up to %.3f)", error);
  else
    g_snprintf (depth.text, sizeof depth.text, "at %d-ply", plies);
  return depth;
}

static void
append_rolls (GString *out, const RollStudy *study, const TextLayout *layout)
{
  const RollTable *rolls = &study->tables[0];

  study_text_say (out, layout, "%c's best play of each roll, %s:", "OX"[study->position.turn],
                  depth_text (rolls).text);
  append_grid (out, rolls, layout);
  study_text_say (out, layout, "The mean is %s. + and - are %.1f from it, ++ and -- %.1f.",
                  figure_text (rolls->mean, 3, FIGURE_SIGNED).text, NOTABLE_ROLL, DECISIVE_ROLL);
  if (study->has_market)
    append_market (out, study, layout);
}

/* What the first play gains over the second against ROLL. */
static float
gain_at (const RollStudy *study, int roll)
{
  return study->tables[study->play_count - 1].rolls[roll].value.equity
         - study->tables[0].rolls[roll].value.equity;
}

static int
compare_gains (const void *a, const void *b, void *study)
{
  float difference = gain_at (study, *(const int *) b) - gain_at (study, *(const int *) a);

  return (difference > 0) - (difference < 0);
}

/* ROLL is DISTINCT_ROLLS for the mean. */
static void
add_reply_row (Table *table, const RollStudy *study, int roll)
{
  bool mean = roll == DISTINCT_ROLLS;
  float gain = mean ? study->tables[1].mean - study->tables[0].mean : gain_at (study, roll);

  table_row (table, mean ? STYLE_BOLD : STYLE_PLAIN);
  if (mean)
    table_cell (table, "Mean");
  else
    table_cell (table, "%d%d", ROLLS[roll].high, ROLLS[roll].low);
  for (const RollTable *rolls = study->tables; rolls < study->tables + study->play_count; rolls++)
    {
      table_cell (table, "%s", mean ? "" : roll_play_text (&rolls->rolls[roll].play).text);
      table_figure (table, mean ? rolls->mean : rolls->rolls[roll].value.equity, 3, FIGURE_SIGNED);
    }
  if (study->play_count < COMPARED_PLAYS)
    return;
  table_figure (table, gain, 3, FIGURE_SIGNED);
  if (!mean)
    table_restyle (table, style_of (gain));
}

static void
append_replies (GString *out, const RollStudy *study, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lLrLrr");
  char replier = "XO"[study->position.turn];
  int order[DISTINCT_ROLLS];

  for (int i = 0; i < study->play_count; i++)
    study_text_say (out, layout, "%c: %s, worth %s to %c", 'A' + i,
                    notation_write (&study->plays[i].play).text,
                    figure_text (study->plays[i].value.equity, 3, FIGURE_SIGNED).text,
                    "OX"[study->position.turn]);
  study_text_say (g_string_append_c (out, '\n'), layout,
                  "%c's best replies and %c's equities, %s:", replier, replier,
                  depth_text (&study->tables[0]).text);
  table_headings (table, study->play_count < COMPARED_PLAYS
                             ? "Roll|After A|Equity"
                             : "Roll|After A|Equity|After B|Equity|A gains");
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    order[roll] = roll;
  g_qsort_with_data (order, DISTINCT_ROLLS, sizeof *order, compare_gains, (void *) study);
  for (int i = 0; i <= DISTINCT_ROLLS; i++)
    add_reply_row (table, study, i < DISTINCT_ROLLS ? order[i] : i);
  table_append (out, table, 0, layout);
}

void
roll_study_append (GString *out, const RollStudy *study, const AdviceStyle *style)
{
  TextLayout layout = study_text_start (out, &study->position, style);

  if (study->play_count > 0)
    append_replies (out, study, &layout);
  else
    append_rolls (out, study, &layout);
}
