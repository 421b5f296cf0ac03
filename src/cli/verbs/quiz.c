#include "study/quiz.h"

#include <math.h>

#include "base/error.h"

#include "cli/answer.h"
#include "cli/collection.h"
#include "cli/verbs.h"
#include "ids/ids.h"
#include "report/json/stats.h"
#include "report/json/value.h"
#include "report/text/decision.h"
#include "report/text/quiz.h"
#include "store/answers.h"

enum
{
  USUAL_QUESTIONS = 10,
};

typedef struct
{
  Cli *cli;
  Store *store;
  Analyser *analyser;
  GString *out;
  bool ended;
  int answered; /* at the first asking; so are the next */
  int right;
  double loss;
} Quiz;

typedef enum
{
  REPLY_NONE,
  REPLY_GAVE_UP,
  REPLY_MARKED,
} QuizReply;

static bool
is_word (const char *line, const char *word)
{
  return g_ascii_strcasecmp (line, word) == 0
         || (g_ascii_tolower (line[0]) == word[0] && line[1] == '\0');
}

/* Asks until the answer is a legal one. */
static gboolean
get_reply (Quiz *quiz, const Mistake *mistake, QuizReply *reply, Marking *marking, GError **error)
{
  g_autoptr (GPtrArray) choices = quiz_choices (mistake);
  g_autofree char *prompt
      = g_strdup_printf ("%s> ", question_text (mistake->kind, mistake->position.dice).text);
  const SearchPair *search = quiz->cli->depth_given ? &quiz->cli->search : NULL;

  for (*reply = REPLY_NONE; *reply == REPLY_NONE;)
    {
      g_autofree char *line = answer_read (prompt, choices);
      g_autoptr (GError) failure = NULL;

      quiz->ended = !line || is_word (line, "quit");
      if (quiz->ended || is_word (line, "skip"))
        break;
      if (g_str_equal (line, "?"))
        *reply = REPLY_GAVE_UP;
      else if (!*line)
        continue;
      else if (quiz_mark (quiz->analyser, mistake, line, search, marking, &failure))
        *reply = REPLY_MARKED;
      else if (failure->code == TABLA_ERROR_INVALID)
        cli_note (quiz->cli, "%s", failure->message);
      else
        return error_set (error, failure->code, "%s", failure->message);
    }
  return TRUE;
}

/* After a right answer, what is worth explaining is the error that was made in the match. */
static Reasons *
explain (const Quiz *quiz, const Mistake *mistake, const Marking *marking)
{
  Mistake answered = *mistake;

  if (marking && !marking->right)
    {
      answered.options = marking->options;
      answered.played = marking->text.text;
      answered.loss = marking->loss;
    }
  return reasons_for_mistake (quiz->analyser, &answered);
}

static void
append_json (Quiz *quiz, const Mistake *mistake, const Marking *marking, const Reasons *reasons,
             const Schedule *schedule)
{
  g_autoptr (json_t) object = mistake_json (mistake);

  json_object_update_new (
      object,
      json_pack ("{so sb so si si so}", "answer", json_text (marking ? marking->text.text : NULL),
                 "right", marking && marking->right, "answer_loss",
                 marking ? json_figure (marking->loss, EQUITY_DECIMALS) : json_null (), "streak",
                 schedule->streak, "due_in_days", schedule_days (schedule), "reasons",
                 reasons ? reasons_json (reasons) : json_array ()));
  json_append_line (quiz->out, object);
}

/* MARKING is NULL if the player gave up. */
static gboolean
take_answer (Quiz *quiz, const Mistake *mistake, const Marking *marking, GError **error)
{
  Cli *cli = quiz->cli;
  Schedule schedule;

  if (!store_add_answer (quiz->store, mistake, marking ? marking->text.text : NULL,
                         marking ? marking->loss : NAN, marking && marking->right, &schedule,
                         error))
    return FALSE;
  g_autoptr (Reasons) reasons = explain (quiz, mistake, marking);

  if (cli->json)
    append_json (quiz, mistake, marking, reasons, &schedule);
  else
    quiz_verdict_append (quiz->out, mistake, marking, reasons, &schedule,
                         &(TextLayout){ cli->colour, cli->width });
  quiz->ended = !cli_print (cli, quiz->out);
  return TRUE;
}

/* MISSED gains the question if it is missed; it is NULL when such a one is asked again. */
static gboolean
ask (Quiz *quiz, const Found *found, const char *heading, GArray *missed, GError **error)
{
  Cli *cli = quiz->cli;
  g_autoptr (Mistake) mistake = store_read_found (quiz->store, found, error);
  QuizReply reply = REPLY_NONE;
  Marking marking = { 0 };

  if (!mistake)
    return FALSE;
  if (cli->json)
    cli_note (cli, "%s: %s, %s", heading, xgid_write (&mistake->position).text,
              question_text (mistake->kind, mistake->position.dice).text);
  else
    quiz_question_append (quiz->out, mistake, heading, &(TextLayout){ cli->colour, cli->width });
  quiz->ended = !cli_print (cli, quiz->out);
  if (!quiz->ended && !get_reply (quiz, mistake, &reply, &marking, error))
    return FALSE;
  if (reply == REPLY_NONE)
    return TRUE;
  if (missed)
    {
      quiz->answered++;
      quiz->right += marking.right;
      quiz->loss += marking.loss;
      if (!marking.right)
        g_array_append_val (missed, *found);
    }
  return take_answer (quiz, mistake, reply == REPLY_MARKED ? &marking : NULL, error);
}

static gboolean
ask_all (Quiz *quiz, const GArray *questions, GArray *missed, GError **error)
{
  for (guint i = 0; i < questions->len && !quiz->ended; i++)
    {
      g_autofree char *heading = g_strdup_printf ("%s %u of %u", missed ? "Question" : "Once more,",
                                                  i + 1, questions->len);

      if (!ask (quiz, &g_array_index (questions, Found, i), heading, missed, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
run_quiz (Quiz *quiz, const GArray *questions, GError **error)
{
  g_autoptr (GArray) missed = g_array_new (FALSE, FALSE, sizeof (Found));

  if (quiz->cli->json)
    return ask_all (quiz, questions, missed, error);
  g_string_append (
      quiz->out, "You are X. Tab lists the choices; ? shows the answer; or type skip or quit.\n\n");
  if (!ask_all (quiz, questions, missed, error) || !ask_all (quiz, missed, NULL, error))
    return FALSE;
  if (quiz->answered > 0)
    g_string_append_printf (quiz->out, "%d of %d right at the first try; your answers lost %.3f.\n",
                            quiz->right, quiz->answered, quiz->loss);
  cli_print (quiz->cli, quiz->out);
  return TRUE;
}

static void
note_nothing_to_ask (Cli *cli, const Wish *wish, const Finds *finds)
{
  g_autoptr (GDateTime) due = g_date_time_new_from_unix_local (finds->next_due / G_USEC_PER_SEC);
  g_autofree char *when = due ? g_date_time_format (due, "%F at %R") : g_strdup ("a later day");

  if (finds->resting > 0)
    cli_note (cli, "you know all of these; the next is due on %s", when);
  else
    cli_note (cli, "no error of %g or more passes the filters", wish->min_loss);
}

Status
verb_quiz (Cli *cli)
{
  g_auto (Collection) collection = { .min_loss = QUIZ_TOLERANCE };
  g_autofree char *limit = NULL;
  const GOptionEntry entries[] = {
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit, "Ask N positions instead of 10", "N" },
    { 0 },
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Finds) finds = { 0 };

  if (!collection_parse (cli, &collection, FILTER_DECISIONS, entries, OPTIONS_SEARCH))
    return cli->status;
  Wish wish = { USUAL_QUESTIONS, MAX (collection.min_loss, LEAST_ERROR), .due_only = true };

  if (!cli_option_int ("--limit", limit, 1, G_MAXINT, &wish.limit, &error))
    return cli_usage_error (cli, "%s", error->message);
  if (collection.filter.selection.kinds >> DECISION_RESIGN)
    return cli_usage_error (cli, "a quiz asks plays and cube decisions, not resignations");
  g_autoptr (Store) store = collection_open (cli, &collection, &error);
  Quiz quiz = { .cli = cli, .store = store, .out = out };

  if (!store || !collection_settle (cli, &collection, store, &error)
      || !store_find (store, &collection.filter, &wish, &finds, &error))
    return cli_fail (cli, error);
  if (finds.found->len == 0)
    {
      note_nothing_to_ask (cli, &wish, &finds);
      return STATUS_OK;
    }
  quiz.analyser = cli_analyser (cli, &error);
  return quiz.analyser && run_quiz (&quiz, finds.found, &error) ? STATUS_OK : cli_fail (cli, error);
}
