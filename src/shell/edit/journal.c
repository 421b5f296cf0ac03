/* Each shell has two files in the folder `unsaved`: NAME.sgf, the match, and NAME.session, which
   says how it was being played. It locks the second, so a pair without a lock was left behind. */
#include "shell/edit/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output.h"
#include "formats/read.h"
#include "formats/write.h"
#include "shell/commands/commands.h"
#include "shell/edit/undo.h"

#define SESSION ".session"
#define GROUP "session"

enum
{
  MOST_OFFERED = 5,
};

struct Journal
{
  char *session_path;
  char *match_path;
  int lock;
  time_t written;
  guint revision; /* of the match in the file */
};

static const char *const HUMAN_KEYS[2] = { "player0-human", "player1-human" };

void
journal_free (Journal *journal)
{
  if (!journal)
    return;
  close (journal->lock);
  g_free (journal->session_path);
  g_free (journal->match_path);
  g_free (journal);
}

static Journal *
journal_new (const char *session_path, int lock)
{
  Journal *journal = g_new0 (Journal, 1);

  journal->session_path = g_strdup (session_path);
  journal->match_path = g_strdup_printf (
      "%.*s.sgf", (int) (strlen (session_path) - strlen (SESSION)), session_path);
  journal->lock = lock;
  return journal;
}

static void
remove_files (const Journal *journal)
{
  unlink (journal->match_path);
  unlink (journal->session_path);
}

void
journal_discard (Shell *shell)
{
  if (shell->journal)
    remove_files (shell->journal);
  g_clear_pointer (&shell->journal, journal_free);
}

static char *
journal_folder (const Shell *shell)
{
  return g_build_filename (shell->folder, "unsaved", NULL);
}

static gboolean
open_journal (Shell *shell, GError **error)
{
  g_autofree char *folder = journal_folder (shell);
  g_autofree char *path = g_build_filename (folder, "XXXXXX" SESSION, NULL);
  int lock = g_mkdir_with_parents (folder, 0700) == 0
                 ? g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600)
                 : -1;

  if (lock < 0)
    return error_set_errno (error, errno, folder);
  (void) flock (lock, LOCK_EX | LOCK_NB);
  shell->journal = journal_new (path, lock);
  return TRUE;
}

/* In place, since a new file would not have the lock. */
static gboolean
write_session (const Shell *shell, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gsize size = 0;

  for (int side = 0; side < 2; side++)
    g_key_file_set_boolean (keys, GROUP, HUMAN_KEYS[side],
                            shell->settings.players[side].kind == PLAYER_HUMAN);
  g_key_file_set_boolean (keys, GROUP, "manual-dice", shell->dice.manual);

  g_autofree char *text = g_key_file_to_data (keys, &size, NULL);
  return (pwrite (shell->journal->lock, text, size, 0) == (ssize_t) size
          && ftruncate (shell->journal->lock, (off_t) size) == 0)
         || error_set_errno (error, errno, shell->journal->session_path);
}

static gboolean
write_match (Shell *shell, GError **error)
{
  const Record *record = shell_record (shell);
  g_autoptr (GBytes) bytes = records_write (&record, 1, &FORMAT_SGF, NULL, error);

  return bytes && (shell->journal || open_journal (shell, error)) && write_session (shell, error)
         && output_write (shell->journal->match_path, g_bytes_get_data (bytes, NULL),
                          g_bytes_get_size (bytes), NULL, error);
}

void
journal_update (Shell *shell)
{
  g_autoptr (GError) error = NULL;
  guint revision = undo_revision (shell->undo);

  if (!shell->match.unsaved || !match_game (&shell->match) || !shell->settings.keep_unsaved)
    journal_discard (shell);
  else if (shell->journal && shell->journal->revision == revision)
    return;
  else if (write_match (shell, &error))
    shell->journal->revision = revision;
  else if (!shell->journal_failed)
    console_say (shell, "This match will not survive a crash unless you save it: %s",
                 error->message);
  shell->journal_failed = error != NULL;
}

static int
newest_first (gconstpointer first, gconstpointer second)
{
  const Journal *a = *(Journal *const *) first;
  const Journal *b = *(Journal *const *) second;

  return a->written == b->written ? strcmp (a->match_path, b->match_path)
                                  : (a->written < b->written) - (a->written > b->written);
}

/* NULL if a running shell has it. */
static Journal *
claim (const char *session_path)
{
  int lock = open (session_path, O_RDWR | O_CLOEXEC);
  struct stat match;

  if (lock < 0)
    return NULL;

  Journal *journal = journal_new (session_path, lock);
  if ((flock (lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
      || stat (journal->match_path, &match) != 0)
    g_clear_pointer (&journal, journal_free);
  else
    journal->written = match.st_mtime;
  return journal;
}

/* Of Journal, the newest first, and locked while the array lasts. */
static GPtrArray *
find_left_behind (const Shell *shell)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) journal_free);
  g_autofree char *folder = journal_folder (shell);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries && (name = g_dir_read_name (entries));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      Journal *journal = g_str_has_suffix (name, SESSION) ? claim (path) : NULL;

      if (journal)
        g_ptr_array_add (found, journal);
    }
  g_ptr_array_sort (found, newest_first);
  return found;
}

static Record *
read_match (const Journal *journal, GError **error)
{
  g_autoptr (Document) document = document_read_path (journal->match_path, NULL, error);

  if (document)
    return g_ptr_array_steal_index (document->records, 0);
  g_prefix_error (error, "%s: ", journal->match_path);
  return NULL;
}

static void
say_match (const Shell *shell, guint number, const Journal *journal)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Record) record = read_match (journal, &error);
  g_autoptr (Replay) replay = record ? replay_new (record) : NULL;
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (journal->written);
  g_autofree char *when = time ? g_date_time_format (time, "%F %R") : g_strdup ("");

  if (record)
    console_say (shell, "%3u. %s  %s %d, %s %d, in game %u", number, when, record->players[0],
                 replay->score[0], record->players[1], replay->score[1], record->games->len);
  else
    console_say (shell, "%3u. %s  %s", number, when, error->message);
}

void
journal_offer (const Shell *shell)
{
  g_autoptr (GPtrArray) found = find_left_behind (shell);

  if (found->len == 0)
    return;
  console_say (shell, "%u match%s left unsaved:", found->len, found->len == 1 ? " was" : "es were");
  for (guint i = 0; i < MIN (found->len, MOST_OFFERED); i++)
    say_match (shell, i + 1, found->pdata[i]);
  console_say (shell, "%s",
               found->len == 1
                   ? "`recover' goes on with it, and `recover discard' deletes it."
                   : "`recover N' goes on with one, and `recover discard [N]' deletes it or all.");
}

static void
restore_session (Shell *shell, const Journal *journal)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (!g_key_file_load_from_file (keys, journal->session_path, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (keys, GROUP))
    return;
  for (int side = 0; side < 2; side++)
    shell_set_player (shell, side,
                      g_key_file_get_boolean (keys, GROUP, HUMAN_KEYS[side], NULL)
                          ? PLAYER_HUMAN
                          : PLAYER_COMPUTER,
                      NULL);
  dice_source_use_generator (&shell->dice);
  shell->dice.manual = g_key_file_get_boolean (keys, GROUP, "manual-dice", NULL);
}

static gboolean
recover (Shell *shell, GPtrArray *found, guint index, GError **error)
{
  Stakes money = settings_stakes (&shell->settings, 0);
  Record *record
      = console_confirm_discard (shell, error) ? read_match (found->pdata[index], error) : NULL;

  if (!record)
    return FALSE;
  journal_discard (shell);
  shell->journal = g_ptr_array_steal_index (found, index);
  shell_reset_match (shell, &money, false);
  match_load (&shell->match, record);
  match_forget_file (&shell->match);
  shell->match.unsaved = true;
  restore_session (shell, shell->journal);
  console_show_board (shell);
  console_show_score (shell);
  return TRUE;
}

gboolean
cmd_recover (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GPtrArray) found = find_left_behind (shell);
  Call ahead = *call;
  const char *word = call_word (&ahead);
  /* It is spelt out, since it cannot be undone. */
  bool discards = word && g_ascii_strcasecmp (word, "discard") == 0;
  int number = 0;

  if (found->len == 0)
    return objection (error, "No match was left unsaved.");
  if (discards)
    *call = ahead;
  if ((call_has_more (call) && !call_int (call, 1, (int) found->len, &number, error))
      || !call_end (call, error))
    return FALSE;
  if (!discards)
    return recover (shell, found, (guint) MAX (number - 1, 0), error);

  guint count = number ? 1 : found->len;
  for (guint i = 0; i < count; i++)
    remove_files (found->pdata[number ? (guint) number - 1 : i]);
  console_say (shell, "Deleted %u unsaved match%s.", count, count == 1 ? "" : "es");
  return TRUE;
}
