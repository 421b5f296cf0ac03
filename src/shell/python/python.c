#include "shell/python/python.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/embed.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "shell/python/calls.h"
#include "shell/run.h"

EMBED_FILE (python_module, "src/python/gnubg.py");
EMBED_FILE (python_runner, "src/python/run_script.py");

enum
{
  /* High, to stay clear of descriptors that a script's caller has opened for it. */
  SCRIPT_CHANNEL = 63,
  MAX_REQUEST_BYTES = 1 << 20,
};

/* False once the other end has gone. */
static bool
send_line (int channel, const json_t *value)
{
  g_autoptr (GString) line = g_string_new (NULL);
  size_t sent = 0;

  json_append_line (line, value);
  while (sent < line->len)
    {
      ssize_t count = send (channel, line->str + sent, line->len - sent, MSG_NOSIGNAL);

      if (count < 0 && errno != EINTR)
        return false;
      sent += MAX (count, 0);
    }
  return true;
}

/* Keeps no more of a line than shows that it is too long. */
static bool
receive_line (FILE *requests, GString *line)
{
  g_string_truncate (line, 0);
  for (int c = getc (requests); c != '\n'; c = getc (requests))
    {
      if (c == EOF && (feof (requests) || errno != EINTR))
        return false;
      if (c == EOF)
        clearerr (requests);
      else if (line->len <= MAX_REQUEST_BYTES)
        g_string_append_c (line, (char) c);
    }
  return true;
}

static json_t *
reply_to (Shell *shell, const GString *line)
{
  json_error_t problem;
  g_autoptr (json_t) request = json_loadb (line->str, line->len, 0, &problem);
  g_autoptr (GError) error = NULL;
  json_t *id = json_object_get (request, "id");
  json_t *result = NULL;

  /* Ctrl-C reaches the script too, and what follows from it is for the script to say. */
  interrupt_clear ();
  if (line->len > MAX_REQUEST_BYTES)
    error_format (&error, TABLA_ERROR_LIMIT, "a call may have at most %d bytes", MAX_REQUEST_BYTES);
  else if (request == NULL)
    error_format (&error, TABLA_ERROR_INVALID, "%s", problem.text);
  else
    result = python_call (shell, request, &error);
  if (result != NULL)
    return json_pack ("{s:O?, s:o}", "id", id, "result", result);
  return json_pack ("{s:O?, s:o}", "id", id, "error", json_text (error->message));
}

gboolean
python_serve (Shell *shell, int descriptor, GError **error)
{
  FILE *requests = fdopen (descriptor, "r");
  g_autoptr (GString) line = g_string_new (NULL);
  bool connected = true;

  if (requests == NULL)
    return error_set_errno (error, errno, "the connection to Python");
  while (connected && !shell->leaving && receive_line (requests, line))
    {
      g_autoptr (json_t) reply = reply_to (shell, line);

      connected = send_line (descriptor, reply);
    }
  (void) fclose (requests);
  return TRUE;
}

static gboolean
start_script (const char *path, const char *network, int channel, GPid *script, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%d", SCRIPT_CHANNEL);
  const char *arguments[]
      = { "python3", "-c", python_runner, number, path, network ? network : "", NULL };
  g_autoptr (GError) failure = NULL;

  (void) fflush (stdout);
  if (!g_spawn_async_with_pipes_and_fds (NULL, arguments, NULL,
                                         G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                             | G_SPAWN_CHILD_INHERITS_STDIN
                                             | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                         NULL, NULL, -1, -1, -1, &channel, &(int){ SCRIPT_CHANNEL },
                                         1, script, NULL, NULL, NULL, &failure))
    return error_set (error, TABLA_ERROR_IO, "%s: scripts need python3: %s", path,
                      failure->message);
  return TRUE;
}

static bool
script_succeeded (GPid script)
{
  int status = 0;

  while (waitpid (script, &status, 0) < 0)
    if (errno != EINTR)
      return false;
  return WIFEXITED (status) && WEXITSTATUS (status) == 0;
}

gboolean
python_run_file (Shell *shell, const char *path, GError **error)
{
  g_autoptr (json_t) module = json_string (python_module);
  int ends[2];
  GPid script;
  gboolean served;

  if (shell->open_scripts == MAX_NESTING)
    return error_set (error, TABLA_ERROR_IO, "%s: scripts load each other over %d deep", path,
                      MAX_NESTING);
  if (access (path, R_OK) != 0 || socketpair (AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return error_set_errno (error, errno, path);
  fcntl (ends[0], F_SETFD, FD_CLOEXEC);
  fcntl (ends[1], F_SETFD, FD_CLOEXEC);
  served = start_script (path, shell->network_path, ends[1], &script, error);
  close (ends[1]);
  if (!served)
    {
      close (ends[0]);
      return FALSE;
    }

  send_line (ends[0], module);
  shell->open_scripts++;
  served = python_serve (shell, ends[0], error);
  shell->open_scripts--;
  if (!script_succeeded (script) && served && !shell->leaving)
    return error_set (error, TABLA_ERROR_IO, "%s: the script failed", path);
  return served;
}
