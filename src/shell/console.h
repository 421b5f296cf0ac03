/* What the shell says and asks. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "report/text/board.h"
#include "shell/state.h"

/* Errors whose message is whole sentences, printed as it is. As in GNU Backgammon, most go to
   standard output, because programs that wait there for an answer would otherwise hang. */
#define SHELL_ERROR (shell_error_quark ())
GQuark shell_error_quark (void);

typedef enum
{
  SHELL_ERROR_OBJECTION, /* to standard output */
  SHELL_ERROR_UNKNOWN,   /* a word that is no command: to standard error */
} ShellError;

/* FALSE, with an objection in ERROR. */
#define objection(error, ...)                                                                      \
  error_failure ((g_set_error (error, SHELL_ERROR, SHELL_ERROR_OBJECTION, __VA_ARGS__), FALSE))
/* The same, with CAUSE as a second line. HEADLINE is what programs look for. */
gboolean objection_because (GError **error, const char *headline, const char *cause);

/* Whether nothing but errors is printed. */
bool console_is_quiet (const Shell *shell);
/* Prints TEXT as it is. */
void console_write (const Shell *shell, const GString *text);
/* Prints one line, made safe for a terminal. */
void console_say (const Shell *shell, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* WHERE is NULL, or a file and line to put before the message. */
void console_report (const Shell *shell, const GError *error, const char *where);

BoardStyle console_board_style (const Shell *shell);
/* In characters or as a raw board, as `set output rawboard` says. */
void console_show_position (const Shell *shell, const Position *position);
void console_show_board (const Shell *shell);
void console_show_score (const Shell *shell);

#define CANCELLED "Cancelled."

/* Whether a question would wait for somebody's answer. */
bool console_can_ask (const Shell *shell);
/* The answer as console_confirm finds it: 'y', 'n', or one of the letters in OTHERS. */
char console_ask (const Shell *shell, const char *question, const char *others);
/* Asks for yes or no. Without a terminal nothing waits: the answer is yes, unless
   `set confirm default` says no. A no is an objection. */
gboolean console_confirm (const Shell *shell, const char *question, GError **error);
/* Asks before an unsaved match is lost. */
gboolean console_confirm_discard (const Shell *shell, GError **error);
/* The same, and before an unsaved analysis is. Here alone the end of input counts as yes, or a
   terminal that gives no more could never be left. */
gboolean console_confirm_leaving (const Shell *shell, GError **error);
