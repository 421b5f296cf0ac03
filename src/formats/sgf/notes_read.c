#include <string.h>

#include "formats/sgf/notes.h"
#include "rules/movegen.h"

enum
{
  LONGEST_MARKS = 1000,
};

static void
clear_verbatim (gpointer verbatim)
{
  g_free (((Verbatim *) verbatim)->text);
}

/* MR lists the plays that `cmark` has marked, from 1. */
static bool
is_listed (const char *numbers, guint number)
{
  for (const char *at = sgf_skip_blanks (numbers); *at; at = sgf_next_word (at))
    if (sgf_number (at, G_MAXINT, 0) == (int) number)
      return true;
  return false;
}

/* Most plays were searched as tabla would write it, and need no copy. */
static void
keep_verbatim_play (StoredAnalysis *analysis, const char *text, bool marked)
{
  if (!marked && g_str_has_prefix (text, "E ver 3 ") && g_str_has_suffix (text, SGF_USUAL_SEARCH))
    return;
  if (!analysis->verbatim_plays)
    {
      analysis->verbatim_plays = g_array_new (FALSE, FALSE, sizeof (Verbatim));
      g_array_set_clear_func (analysis->verbatim_plays, clear_verbatim);
    }

  Verbatim verbatim = { g_strdup (text), marked };

  g_array_append_val (analysis->verbatim_plays, verbatim);
}

static void
read_plays (const SgfScanner *node, Action *action)
{
  const SgfProperty *plays = sgf_property (node, "A");
  const char *marks = sgf_value (node, "MR");
  g_autofree char *marked = g_strndup (marks ? marks : "", LONGEST_MARKS);

  for (guint i = 1; plays && i < MIN (plays->count, MAX_PLAYS + 1); i++)
    {
      WrittenPlay written;
      const char *text = sgf_parse_steps (sgf_value_at (node, plays, i), action->side, &written);
      RankedPlay ranked = { .play.length = written.length };

      if (!text || written.length > MAX_STEPS)
        continue;
      for (int s = 0; s < written.length; s++)
        ranked.play.steps[s] = (Step){ written.steps[s].from, written.steps[s].to };
      text = sgf_next_word (text);
      if (!sgf_notes_parse_play (text, &ranked.value))
        continue;
      g_array_append_val (action_ensure_analysis (action)->plays, ranked);
      keep_verbatim_play (action->analysis, text, is_listed (marked, i));
    }
}

static void
read_cube (const SgfScanner *node, const char *text, Action *action)
{
  StoredAnalysis *analysis = action_ensure_analysis (action);

  analysis->has_cube = sgf_notes_parse_cube (text, &analysis->cube);
  analysis->cube_unread
      = !analysis->has_cube && (*text == 'E' || *text == 'X') && !strstr (text, " ver 3 ");
  analysis->verbatim_cube = (Verbatim){ g_strdup (text), sgf_property (node, "CR") != NULL };
}

static bool
is_emphatic (const char *value)
{
  return sgf_number (value, G_MAXINT, 1) >= 2;
}

static SkillMark
read_skill (const SgfScanner *node, const char *doubtful, const char *bad)
{
  const char *value = sgf_value (node, bad);

  if (value)
    return is_emphatic (value) ? MARK_VERY_BAD : MARK_BAD;
  return sgf_property (node, doubtful) ? MARK_DOUBTFUL : MARK_NONE;
}

/* GW and GB say whom the roll was good for. */
static LuckMark
read_luck_mark (const SgfScanner *node, int side)
{
  const char *good = sgf_value (node, side == 0 ? "GW" : "GB");
  const char *bad = sgf_value (node, side == 0 ? "GB" : "GW");

  if (good)
    return is_emphatic (good) ? MARK_VERY_LUCKY : MARK_LUCKY;
  if (bad)
    return is_emphatic (bad) ? MARK_VERY_UNLUCKY : MARK_UNLUCKY;
  return MARK_NO_LUCK;
}

void
sgf_notes_read (const SgfScanner *node, Action *action)
{
  const char *cube = sgf_value (node, "DA");
  const char *luck = sgf_value (node, "LU");

  if (cube)
    read_cube (node, cube, action);
  if (action->kind != ACTION_PLAY && action->kind != ACTION_ROLL)
    {
      action->cube_mark = read_skill (node, "DO", "BM");
      return;
    }
  read_plays (node, action);
  action->play_mark = read_skill (node, "DO", "BM");
  action->cube_mark = read_skill (node, "DC", "BC");
  action->luck_mark = read_luck_mark (node, action->side);
  if (luck)
    action_ensure_analysis (action)->luck = sgf_notes_parse_number (luck);
}
