/* The text of `scores`. */
#include <math.h>

#include "report/study_report.h"

enum
{
  SCORE_LABEL_WIDTH = 6,
  SCORE_CELL_WIDTH = 9,
  MOST_SCORE_COLUMNS = 8,
  LETTERS = 26,
};

/* A row or a column. */
typedef struct
{
  int away;
  bool crawford;
} AwayLine;

typedef struct
{
  const ScoreStudy *study;
  GArray *plays; /* of Play: each that is best somewhere, by its letter */
} ScoreGrid;

static guint
letter_index (const ScoreGrid *grid, const Advice *advice)
{
  const Play *best = &advice_play (advice, 0)->play;
  guint index = 0;

  while (index < grid->plays->len
         && !plays_agree (&advice->position.board, best, &g_array_index (grid->plays, Play, index)))
    index++;
  if (index == grid->plays->len)
    g_array_append_val (grid->plays, *best);
  return index;
}

static char
letter_of (guint index)
{
  return (char) (index < LETTERS ? 'A' + index : '?');
}

/* How far the answer is from being another. */
static float
margin_of (const Advice *advice)
{
  const CubeValuation *cube = &advice->cube.cube;

  if (advice->plays)
    return advice_loss (advice, MAX (advice_played (advice), advice->plays->len > 1));

  float doubling = fabsf (MIN (cube->double_take, cube->double_pass) - cube->no_double);

  return cube_should_double (cube) ? MIN (doubling, fabsf (cube->double_take - cube->double_pass))
                                   : doubling;
}

static FigureText
code_of (const ScoreGrid *grid, const Advice *advice)
{
  static const FigureText CODES[] = {
    [CUBE_NO_DOUBLE] = { "ND" },   [CUBE_DOUBLE_TAKE] = { "DT" }, [CUBE_DOUBLE_BEAVER] = { "DB" },
    [CUBE_DOUBLE_PASS] = { "DP" }, [CUBE_TOO_GOOD] = { "TG" },
  };

  if (advice->plays)
    return (FigureText){ { letter_of (letter_index (grid, advice)) } };
  return advice->cube.cube.available ? CODES[cube_action (&advice->cube.cube)]
                                     : (FigureText){ "-" };
}

static void
add_cell (Table *table, const ScoreGrid *grid, const ScoreAnswer *answer)
{
  FigureText code = answer ? code_of (grid, answer->advice) : (FigureText){ "" };

  if (!g_ascii_isalpha (code.text[0]))
    {
      table_cell (table, "%s", code.text);
      return;
    }

  bool changed = !g_str_equal (code.text, code_of (grid, grid->study->own).text);

  table_cell (table, "%s%s%*.0f", code.text, changed ? "*" : " ", 5 - (int) strlen (code.text) + 1,
              MIN (1000 * margin_of (answer->advice), 9999));
  table_restyle (table, changed ? STYLE_WARNING : STYLE_PLAIN);
}

/* Nobody doubles in the Crawford game, and the leader never after it. */
static int
list_lines (const ScoreStudy *study, bool rows, AwayLine *lines)
{
  int count = 0;

  if (study->own->plays)
    lines[count++] = (AwayLine){ 1, true };
  for (int away = rows && !study->own->plays ? 2 : 1; away <= study->most_away; away++)
    lines[count++] = (AwayLine){ away, false };
  return count;
}

static void
add_label (Table *table, AwayLine line)
{
  table_cell (table, "%da%s", line.away, line.away > 1 ? "" : line.crawford ? " C" : " PC");
}

static void
append_grid (GString *out, const ScoreGrid *grid, const TextLayout *layout)
{
  AwayLine rows[MOST_AWAY + 1];
  AwayLine columns[MOST_AWAY + 1];
  int row_count = list_lines (grid->study, true, rows);
  int column_count = list_lines (grid->study, false, columns);
  int at_once
      = CLAMP ((layout->width - SCORE_LABEL_WIDTH) / SCORE_CELL_WIDTH, 1, MOST_SCORE_COLUMNS);

  for (int first = 0; first < column_count; first += at_once)
    {
      g_autoptr (Table) table = table_new ("lllllllll");
      const AwayLine *end = columns + MIN (first + at_once, column_count);

      table_row (table, STYLE_DIM);
      table_cell (table, "%c \\ %c", "OX"[grid->study->position.turn],
                  "XO"[grid->study->position.turn]);
      for (const AwayLine *column = columns + first; column < end; column++)
        add_label (table, *column);
      for (const AwayLine *row = rows; row < rows + row_count; row++)
        {
          table_row (table, STYLE_DIM);
          add_label (table, *row);
          for (const AwayLine *column = columns + first; column < end; column++)
            add_cell (table, grid,
                      score_study_find (grid->study, row->away, column->away,
                                        row->crawford || column->crawford));
        }
      table_append (out, table, 0, layout);
      g_string_append_c (out, '\n');
    }
}

static void
add_named (Table *table, const ScoreGrid *grid, const char *label, const ScoreAnswer *answer)
{
  if (!answer
      || (!answer->advice->plays && answer->away[0] > 0 && answer->advice != grid->study->own))
    return;
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  add_cell (table, grid, answer);
  table_cell (table, "%s",
              answer->advice->plays ? notation_write (&advice_play (answer->advice, 0)->play).text
                                    : cube_action_label (&answer->advice->cube.cube));
}

static void
append_named (GString *out, const ScoreGrid *grid, const TextLayout *layout)
{
  const ScoreStudy *study = grid->study;
  g_autoptr (Table) table = table_new ("llL");

  if (study->position.stakes.match_length > 0)
    add_named (table, grid, "This score", &(ScoreAnswer){ .advice = study->own });
  add_named (table, grid, "Money", score_study_find (study, 0, 0, false));
  add_named (table, grid, "Double match point", score_study_find (study, 1, 1, false));
  add_named (table, grid, "Gammon-go (2a-1a C)", score_study_find (study, 2, 1, true));
  add_named (table, grid, "Gammon-save (1a-2a C)", score_study_find (study, 1, 2, true));
  table_append (out, table, 0, layout);
  g_string_append_c (out, '\n');
}

static void
append_key (GString *out, const ScoreGrid *grid, const TextLayout *layout)
{
  const char *own = grid->study->position.stakes.match_length > 0 ? "at this score" : "for money";

  for (guint i = 0; i < grid->plays->len; i++)
    study_text_say (out, layout, "%c: %s", letter_of (i),
                    notation_write (&g_array_index (grid->plays, Play, i)).text);
  if (grid->plays->len > 0)
    study_text_say (out, layout,
                    "A is best %s. Beside A is its lead over the next play, and beside a starred "
                    "letter what A loses there, in thousandths. C is the Crawford game, and PC "
                    "after it.",
                    own);
  else
    study_text_say (out, layout,
                    "ND no double, DT double and take, DP double and pass, TG too good, - no use "
                    "for the cube; * another answer than %s. Each number is what the nearest other "
                    "answer loses, in thousandths. PC is after the Crawford game.",
                    own);
}

void
score_study_append (GString *out, const ScoreStudy *study, const AdviceStyle *style)
{
  TextLayout layout = study_text_start (out, &study->position, style);
  g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (Play));
  const ScoreGrid grid = { study, plays };
  const Dice dice = study->position.dice;
  float error = 0;

  if (dice.high)
    {
      letter_index (&grid, study->own);
      study_text_say (out, &layout, "The best play of %d%d, by points away:", dice.high, dice.low);
    }
  else
    study_text_say (out, &layout, "The cube action, by points away:");
  append_grid (out, &grid, &layout);
  append_named (out, &grid, &layout);
  append_key (out, &grid, &layout);
  for (guint i = 0; i < study->answers->len; i++)
    {
      const Advice *advice = g_array_index (study->answers, ScoreAnswer, i).advice;

      error = MAX (error, dice.high ? advice_play (advice, 0)->value.error
                                    : advice->cube.cube.double_take_error);
    }
  if (error > 0)
    study_text_say (out, &layout, "Close answers were rolled out, with an S.E. of up to %.3f.",
                    error);
}
