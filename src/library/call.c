/* What a call hands back: a failure or an answer. */
#include "library/call.h"

#include <math.h>

struct TablaFailure
{
  TablaCause cause;
  char *message;
};

typedef struct
{
  PlayText name;
  double equity;
  Chances chances;
} AnswerChoice;

struct TablaAnswer
{
  char *json;
  bool legal;
  GArray *choices;
};

const char *
tabla_version (void)
{
  return PACKAGE_VERSION;
}

static TablaCause
cause_of (const GError *error)
{
  static const TablaCause CAUSES[] = {
    [TABLA_ERROR_USAGE] = TABLA_CAUSE_USAGE,
    [TABLA_ERROR_INVALID] = TABLA_CAUSE_INVALID,
    [TABLA_ERROR_UNSUPPORTED] = TABLA_CAUSE_UNSUPPORTED,
    [TABLA_ERROR_NOT_A_RECORD] = TABLA_CAUSE_INVALID,
    [TABLA_ERROR_LIMIT] = TABLA_CAUSE_LIMIT,
    [TABLA_ERROR_IO] = TABLA_CAUSE_IO,
    [TABLA_ERROR_INTERRUPTED] = TABLA_CAUSE_CANCELLED,
  };

  if (error->domain == TABLA_ERROR && error->code < (int) G_N_ELEMENTS (CAUSES))
    return CAUSES[error->code];
  return error->domain == G_FILE_ERROR ? TABLA_CAUSE_IO : TABLA_CAUSE_INVALID;
}

LibraryCall
library_call_begin (TablaFailure **failure)
{
  locale_t own = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);

  if (!own)
    own = newlocale (LC_ALL_MASK, "C", (locale_t) 0);
  return (LibraryCall){ NULL, failure, own, uselocale (own) };
}

void
library_call_end (LibraryCall *call)
{
  if (call->error && call->failure)
    {
      *call->failure = g_new (TablaFailure, 1);
      **call->failure
          = (TablaFailure){ cause_of (call->error), g_utf8_make_valid (call->error->message, -1) };
    }
  g_clear_error (&call->error);
  uselocale (call->hosts);
  if (call->own)
    freelocale (call->own);
}

TablaCause
tabla_failure_cause (const TablaFailure *failure)
{
  return failure->cause;
}

const char *
tabla_failure_message (const TablaFailure *failure)
{
  return failure->message;
}

void
tabla_failure_free (TablaFailure *failure)
{
  if (failure)
    g_free (failure->message);
  g_free (failure);
}

TablaAnswer *
library_answer_of_line (GString *json, bool legal)
{
  TablaAnswer *answer = g_new (TablaAnswer, 1);

  *answer = (TablaAnswer){ g_strchomp (g_string_free (json, FALSE)), legal,
                           g_array_new (FALSE, FALSE, sizeof (AnswerChoice)) };
  return answer;
}

TablaAnswer *
library_answer_new (json_t *object, bool legal)
{
  GString *line = g_string_new (NULL);

  json_append_line (line, object);
  json_decref (object);
  return library_answer_of_line (line, legal);
}

void
library_answer_add (TablaAnswer *answer, const char *choice, double equity, const Chances *chances)
{
  AnswerChoice added
      = { .equity = chances ? equity : NAN, .chances = chances ? *chances : (Chances){ 0 } };

  g_strlcpy (added.name.text, choice, sizeof added.name.text);
  g_array_append_val (answer->choices, added);
}

const char *
tabla_answer_json (const TablaAnswer *answer)
{
  return answer->json;
}

int
tabla_answer_is_legal (const TablaAnswer *answer)
{
  return answer->legal;
}

int
tabla_answer_count (const TablaAnswer *answer)
{
  return (int) answer->choices->len;
}

static const AnswerChoice *
choice_at (const TablaAnswer *answer, int index)
{
  return (guint) index < answer->choices->len
             ? &g_array_index (answer->choices, AnswerChoice, index)
             : NULL;
}

const char *
tabla_answer_choice (const TablaAnswer *answer, int index)
{
  const AnswerChoice *choice = choice_at (answer, index);

  return choice ? choice->name.text : NULL;
}

double
tabla_answer_equity (const TablaAnswer *answer, int index)
{
  const AnswerChoice *choice = choice_at (answer, index);

  return choice ? choice->equity : NAN;
}

int
tabla_answer_chances (const TablaAnswer *answer, int index, double chances[5])
{
  const AnswerChoice *choice = choice_at (answer, index);

  if (!choice || isnan (choice->equity))
    return 0;
  chances[0] = choice->chances.win;
  chances[1] = choice->chances.win_gammon;
  chances[2] = choice->chances.win_backgammon;
  chances[3] = choice->chances.lose_gammon;
  chances[4] = choice->chances.lose_backgammon;
  return 1;
}

void
tabla_answer_free (TablaAnswer *answer)
{
  if (!answer)
    return;
  g_array_unref (answer->choices);
  g_free (answer->json);
  g_free (answer);
}
