#include "formats/xg/notes.h"

#include <math.h>

#include "formats/io/binary.h"
#include "formats/io/rtf.h"
#include "formats/xg/layout.h"
#include "formats/xg/levels.h"

/* XG marks a figure that it has not worked out with -1000. */
#define LARGEST_FIGURE 999.0

enum
{
  NO_CUBE_DECISION = -2,
  /* Levels up to this one are plies as GNU Backgammon counts them, one fewer than XG shows. */
  LEVEL_DEEPEST_SEARCH = 6,
  LEVEL_REDUCED_3_PLY = 12,
  LEVEL_ROLLOUT = 100,
};

struct XgNotes
{
  GBytes *rollouts;
  char *text;
  GPtrArray *comments; /* into TEXT; NULL once given out */
};

XgNotes *
xg_notes_new (const XgMembers *members)
{
  XgNotes *notes = g_new (XgNotes, 1);
  gsize size = 0;
  const char *comments = g_bytes_get_data (members->comments, &size);
  gsize most = g_bytes_get_size (members->records) / XG_RECORD_BYTES * 2 + G_MAXUINT16;

  *notes
      = (XgNotes){ members->rollouts, g_strndup (size ? comments : "", size), g_ptr_array_new () };
  for (char *line = notes->text; *line && notes->comments->len < most;)
    {
      g_ptr_array_add (notes->comments, line);
      line += strcspn (line, "\n");
      if (*line)
        *line++ = '\0';
    }
  return notes;
}

void
xg_notes_free (XgNotes *notes)
{
  g_free (notes->text);
  g_ptr_array_unref (notes->comments);
  g_free (notes);
}

void
xg_notes_add_comment (XgNotes *notes, const guint8 *field, char **comment)
{
  guint32 number = binary_u32 (field);

  if (number >= notes->comments->len || !notes->comments->pdata[number])
    return;

  /* The bytes 1 and 2 stand for a line ending within a comment. */
  char *rtf = g_steal_pointer (&notes->comments->pdata[number]);
  g_autofree char *text = rtf_to_text (g_strdelimit (g_strdelimit (rtf, "\1", '\r'), "\2", '\n'));

  if (!*text)
    return;

  g_autofree char *earlier = *comment;

  *comment = earlier ? g_strconcat (earlier, "\n", text, NULL) : g_steal_pointer (&text);
}

static float
read_figure (const guint8 *field)
{
  double figure = binary_f64 (field);

  return fabs (figure) < LARGEST_FIGURE ? (float) figure : NAN;
}

static int
plies_of_level (int level)
{
  if (level == LEVEL_REDUCED_3_PLY)
    return 2;
  return level >= 0 && level <= LEVEL_DEEPEST_SEARCH ? level : XG_PLIES_OF_SPECIAL_LEVELS;
}

static Valuation
read_evaluation (const XgNotes *notes, const guint8 *floats, int level, guint32 rollout_number)
{
  Valuation value = { .chances = { .lose_backgammon = binary_f32 (floats),
                                   .lose_gammon = binary_f32 (floats + 4),
                                   .win = binary_f32 (floats + 12),
                                   .win_gammon = binary_f32 (floats + 16),
                                   .win_backgammon = binary_f32 (floats + 20) },
                      .cubeless = NAN,
                      .equity = binary_f32 (floats + 24),
                      .plies = plies_of_level (level) };
  gsize size = 0;
  const guint8 *rollouts = g_bytes_get_data (notes->rollouts, &size);

  if (level == LEVEL_ROLLOUT && rollout_number < size / XG_ROLLOUT_BYTES)
    {
      const guint8 *rollout = rollouts + (gsize) rollout_number * XG_ROLLOUT_BYTES;

      value.plies = plies_of_level (binary_i32 (rollout + XG_ROLLOUT_LEVEL));
      value.trials = MAX (binary_i32 (rollout + XG_ROLLOUT_TRIALS), 0);
      value.error = binary_f32 (rollout + XG_ROLLOUT_INTERVAL) / XG_STANDARD_ERRORS;
    }
  return value;
}

void
xg_notes_add_cube (const XgNotes *notes, const guint8 *cube, Action *action)
{
  int level = binary_i32 (cube + XG_CUBE_LEVEL);
  bool is_answer
      = action->kind == ACTION_TAKE || action->kind == ACTION_PASS || action->kind == ACTION_BEAVER;

  if (binary_i32 (cube + XG_CUBE_DOUBLED) == NO_CUBE_DECISION || level < 0
      || binary_f32 (cube + XG_CUBE_DOUBLE_PASS) == 0)
    return;

  StoredAnalysis *analysis = action_ensure_analysis (action);

  analysis->has_cube = true;
  analysis->cube = (CubeValuation){
    .value = read_evaluation (notes, cube + XG_CUBE_EVALUATION, level,
                              binary_u32 (cube + XG_CUBE_ROLLOUT)),
    .no_double = binary_f32 (cube + XG_CUBE_NO_DOUBLE),
    .double_take = binary_f32 (cube + XG_CUBE_DOUBLE_TAKE),
  };
  analysis->cube.no_double_error = analysis->cube.value.error;
  analysis->cube_loss
      = fabsf (read_figure (cube + (is_answer ? XG_CUBE_TAKE_ERROR : XG_CUBE_DOUBLE_ERROR)));
}

bool
xg_parse_steps (const int points[2 * MAX_STEPS], Play *play)
{
  *play = (Play){ 0 };
  for (const int *pair = points; play->length < MAX_STEPS && pair[0] >= 0; pair += 2)
    {
      if (pair[0] >= BAR || pair[1] >= BAR)
        return false;
      play->steps[play->length++] = (Step){ pair[0] + 1, pair[1] < 0 ? OFF : pair[1] + 1 };
    }
  return true;
}

static void
add_candidate (const XgNotes *notes, const guint8 *play, gsize index, Action *action)
{
  const gint8 *steps = (const gint8 *) play + XG_PLAY_CANDIDATE_STEPS + index * 2 * MAX_STEPS;
  int level = binary_i16 (play + XG_PLAY_CANDIDATE_LEVELS + 4 * index);
  int points[2 * MAX_STEPS];
  RankedPlay ranked = {
    .value
    = read_evaluation (notes, play + XG_PLAY_CANDIDATE_EVALUATIONS + index * XG_EVALUATION_BYTES,
                       level, binary_u32 (play + XG_PLAY_CANDIDATE_ROLLOUTS + 4 * index)),
  };

  for (int i = 0; i < 2 * MAX_STEPS; i++)
    points[i] = (int) steps[i];
  if (level >= 0 && xg_parse_steps (points, &ranked.play) && ranked.play.length > 0)
    g_array_append_val (action_ensure_analysis (action)->plays, ranked);
}

void
xg_notes_add_plays (const XgNotes *notes, const guint8 *play, Action *action)
{
  int count = binary_i32 (play + XG_PLAY_CANDIDATE_COUNT);
  float error = read_figure (play + XG_PLAY_ERROR);

  if (count <= 0)
    return;
  for (int i = 0; i < MIN (count, XG_MOST_CANDIDATES); i++)
    add_candidate (notes, play, i, action);
  action_ensure_analysis (action)->luck = read_figure (play + XG_PLAY_LUCK);
  action->analysis->play_loss = fabsf (error);
  action->analysis->play_counting = play[XG_PLAY_IS_NO_DECISION] ? COUNT_EXCLUDED : COUNT_INCLUDED;
}
