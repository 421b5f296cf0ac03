#include "fuzz/shell_exercise.h"

#include <ftw.h>
#include <string.h>

#include "base/interrupt.h"
#include "fuzz/confine.h"
#include "shell/command.h"
#include "shell/complete.h"
#include "shell/run.h"

#define IN_A_GAME "new match 3\nset dice 3 1\n8/5 6/5\n"

enum
{
  MOST_LINES = 8,
  USUAL_PATIENCE = 3 * G_TIME_SPAN_MILLISECOND,
  THOROUGH_PATIENCE = 30 * G_TIME_SPAN_MILLISECOND,
  OPEN_FOLDERS = 8,
};

/* To the confined thread, and back once it has been run. */
static GAsyncQueue *inputs;
static GAsyncQueue *answers;
static bool confined;

/* Making these for each input would take most of the time. */
static Settings quick_settings;
static Analyser *spare_analyser;

static void
make_quick_settings (void)
{
  Settings *settings = &quick_settings;
  SearchOptions *searches[] = { &settings->evaluation, &settings->analysis.search,
                                &settings->players[0].search, &settings->players[1].search };

  settings_init (settings);
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    searches[i]->play.plies = searches[i]->cube.plies = 0;
  settings->players[0].kind = PLAYER_HUMAN;
  settings->threads = 1;
}

static Analyser *
take_analyser (void)
{
  const AnalyserOptions options = { .threads = 1, .cache_mb = 1, .cancel = interrupt_token () };

  return spare_analyser ? g_steal_pointer (&spare_analyser) : analyser_new (&options, NULL);
}

static void
run_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", MOST_LINES + 1);
  g_autoptr (Shell) shell = shell_new (".");
  const Analyser *lent = shell->analyser = take_analyser ();

  shell->settings = quick_settings;
  dice_source_seed (&shell->dice, 1);
  for (int i = 0; i < MOST_LINES && lines[i] && !shell->leaving; i++)
    {
      if (!lines[i + 1])
        g_ptr_array_unref (complete_line (shell, lines[i]).words);
      shell_run_line (shell, lines[i]);
    }
  if (shell->analyser == lent && analyser_threads (lent) == 1
      && strcmp (shell->settings.met_path, BUILT_IN_MET) == 0)
    spare_analyser = g_steal_pointer (&shell->analyser);
}

static int
remove_below (const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
              struct FTW *place)
{
  return place->level > 0 ? remove (path) : 0;
}

static gpointer
serve (gpointer folder)
{
  bool is_confined = confined = confine_thread (folder);

  g_async_queue_push (answers, folder);
  if (!is_confined)
    return NULL;
  for (;;)
    {
      char *text = g_async_queue_pop (inputs);

      nftw (".", remove_below, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
      run_lines (text);
      g_async_queue_push (answers, text);
    }
}

bool
shell_exercise_start (const char *folder)
{
  if (g_mkdir_with_parents (folder, 0700) != 0 || !freopen ("/dev/null", "r", stdin)
      || !freopen ("/dev/null", "w", stdout))
    return false;
  make_quick_settings ();
  inputs = g_async_queue_new ();
  answers = g_async_queue_new ();
  g_thread_unref (g_thread_new ("shell", serve, (gpointer) folder));
  g_async_queue_pop (answers);
  return confined;
}

static void
run_shell (const guint8 *data, gsize size, bool thorough)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  interrupt_clear ();
  g_async_queue_push (inputs, text);
  if (g_async_queue_timeout_pop (answers, thorough ? THOROUGH_PATIENCE : USUAL_PATIENCE))
    return;
  cancel_set (interrupt_token (), true);
  g_async_queue_pop (answers);
}

static void
add_seed (GPtrArray *seeds, const char *before, const char *line)
{
  char *text = g_strconcat (before, line, NULL);

  g_ptr_array_add (seeds, g_bytes_new_take (text, strlen (text)));
}

/* A table that several commands share is in SEEN after the first. What needs a socket is left out.
 */
static void
add_examples (GPtrArray *seeds, const Command *command, const char *path, GHashTable *seen)
{
  if (!command->children)
    {
      g_autofree char *example = command_example (command, path);

      if (!strstr (example, "external"))
        add_seed (seeds, command->run && command->value.kind == VALUE_NONE ? IN_A_GAME : "",
                  example);
    }
  else if (g_hash_table_add (seen, (gpointer) command->children))
    for (const Command *child = command->children; child->name; child++)
      {
        g_autofree char *named = command_path (path, child->name);
        g_autofree char *whole
            = g_strconcat (named, command_takes_player (child) ? " 0" : "", NULL);

        add_examples (seeds, child, whole, seen);
      }
}

static void
add_shell_seeds (GPtrArray *seeds)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  add_examples (seeds, command_root (), "", seen);
  add_seed (seeds, IN_A_GAME, "double\ntake\nundo\nredo");
  add_seed (seeds, IN_A_GAME, "analyse match\nsave match a\nload match a\nshow statistics match");
  add_seed (seeds, "XGID=-A----A------------b----aA:1:-1:1:53:2:4:0:7:10\n", "hint\n=1");
  add_seed (seeds, "set rng manual\nset player 0 gnubg\nnew game\n", "31\n42");
}

const Exercise SHELL_EXERCISE = { "shell", run_shell, add_shell_seeds };
