#include "shell/edit/undo.h"

#include "record/match/snapshot.h"
#include "shell/commands/commands.h"

enum
{
  MOST_UNDO_STEPS = 2000,
  MOST_UNDO_BYTES = 32 << 20,
  UNDONE_CHARACTERS = 60,
};

/* A state of the match, and the command that led to it. */
typedef struct
{
  MatchSnapshot *snapshot;
  char *command;
  Match as_made;
  Match as_left; /* the cursor may have moved since */
  char *source;
  bool analysed_here;
  int session_games;
} UndoStep;

struct UndoList
{
  GPtrArray *steps; /* of UndoStep, the oldest first */
  guint current;
  gsize bytes;
  guint revision;
  bool undo_used;
};

static void
free_step (gpointer data)
{
  UndoStep *step = data;

  match_snapshot_free (step->snapshot);
  g_free (step->command);
  g_free (step->source);
  g_free (step);
}

UndoList *
undo_list_new (void)
{
  UndoList *list = g_new0 (UndoList, 1);

  list->steps = g_ptr_array_new_with_free_func (free_step);
  return list;
}

void
undo_list_free (UndoList *list)
{
  g_ptr_array_unref (list->steps);
  g_free (list);
}

guint
undo_revision (const UndoList *list)
{
  return list->revision;
}

static UndoStep *
step_at (const UndoList *list, guint index)
{
  return index < list->steps->len ? g_ptr_array_index (list->steps, index) : NULL;
}

static void
drop_step (UndoList *list, guint index)
{
  list->bytes -= match_snapshot_size (step_at (list, index)->snapshot);
  g_ptr_array_remove_index (list->steps, index);
}

void
undo_after_command (Shell *shell, const char *line)
{
  UndoList *list = shell->undo;
  const UndoStep *last = step_at (list, list->current);

  if (!shell->match.changed)
    return;

  UndoStep *step = g_new (UndoStep, 1);
  step->snapshot = match_snapshot (&shell->match, last ? last->snapshot : NULL);
  step->command = g_strstrip (g_utf8_make_valid (line, -1));
  step->as_made = step->as_left = shell->match;
  step->source = g_strdup (shell->source);
  step->analysed_here = shell->analysed_here;
  step->session_games = shell->session_games;

  while (list->steps->len > list->current + 1)
    drop_step (list, list->steps->len - 1);
  g_ptr_array_add (list->steps, step);
  list->bytes += match_snapshot_size (step->snapshot);
  /* The last change can be taken back, however large it is. */
  while (list->steps->len > 2
         && (list->steps->len > MOST_UNDO_STEPS + 1 || list->bytes > MOST_UNDO_BYTES))
    drop_step (list, 0);
  list->current = list->steps->len - 1;
  list->revision++;
}

void
undo_before_command (Shell *shell)
{
  /* The match that the shell starts with, or what a script has changed without a command. */
  undo_after_command (shell, "");
  step_at (shell->undo, shell->undo->current)->as_left = shell->match;
}

static void
go_to_step (Shell *shell, guint index)
{
  UndoList *list = shell->undo;
  const UndoStep *step = step_at (list, index);
  bool back = index < list->current;
  /* What was saved meanwhile is not what the match now becomes. */
  bool unsaved = step_at (list, list->current)->as_made.unsaved;

  match_restore (&shell->match, step->snapshot, back ? &step->as_left : &step->as_made);
  shell->match.unsaved = match_game (&shell->match) && (shell->match.unsaved || unsaved);
  g_free (shell->source);
  shell->source = g_strdup (step->source);
  shell->analysed_here = step->analysed_here;
  shell->session_games = step->session_games;
  list->current = index;
  list->revision++;
}

static void
say_step (const Shell *shell, const char *verb, const UndoStep *step)
{
  glong length = MIN (g_utf8_strlen (step->command, -1), UNDONE_CHARACTERS);
  g_autofree char *command = g_utf8_substring (step->command, 0, length);

  console_say (shell, "%s: %s", verb, *command ? command : "a change to the match");
}

/* DIRECTION is 1 or -1. */
static gboolean
travel (Shell *shell, Call *call, int direction, GError **error)
{
  UndoList *list = shell->undo;
  guint possible = direction < 0 ? list->current : list->steps->len - 1 - list->current;
  int count = 1;

  if (call_has_more (call) && !call_int (call, 1, G_MAXINT, &count, error))
    return FALSE;
  if (possible == 0)
    return objection (error, "There is nothing to %s.", call->command->name);
  for (guint left = MIN ((guint) count, possible); left > 0; left--)
    {
      say_step (shell, direction < 0 ? "Undone" : "Redone",
                step_at (list, list->current + (direction > 0)));
      go_to_step (shell, list->current + (guint) direction);
    }
  if (match_game (&shell->match))
    console_show_board (shell);
  return TRUE;
}

gboolean
cmd_undo (Shell *shell, Call *call, GError **error)
{
  shell->undo->undo_used = true;
  return travel (shell, call, -1, error);
}

gboolean
cmd_redo (Shell *shell, Call *call, GError **error)
{
  /* To a script that knows nothing of `undo`, this is short for `redouble`. */
  if (shell_cube_is_on_offer (shell) && !shell->undo->undo_used)
    return cmd_redouble (shell, call, error);
  return travel (shell, call, 1, error);
}
