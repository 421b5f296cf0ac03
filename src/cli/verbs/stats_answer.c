#include "base/text.h"
#include "cli/verbs/stats.h"
#include "formats/destination.h"
#include "ids/ids.h"
#include "report/csv.h"
#include "report/html/anki.h"
#include "report/json/stats.h"
#include "report/text/stats.h"

enum
{
  MOST_PLAYERS_LISTED = 10,
};

typedef struct
{
  Cli *cli;
  Store *store;
  const StatsRequest *request;
  TextLayout layout;
  Analyser *analyser; /* for the reasons on cards */
  GString *out;
  int listed;
} Answer;

static bool
is_for_programs (const Answer *answer)
{
  return answer->cli->json || answer->request->csv;
}

/* Takes OBJECT over. */
static void
append_object (Answer *answer, const char *const *columns, json_t *object)
{
  if (answer->request->csv)
    csv_append_row (answer->out, columns, object);
  else
    json_append_line (answer->out, object);
  json_decref (object);
}

/* Writes the filter's player as an object, or else as a row of TABLE and, unless that is NULL, in
   full to DETAILS. */
typedef gboolean (*PlayerAnswer) (Answer *answer, const StoreFilter *filter, Table *table,
                                  GString *details, GError **error);

static gboolean
answer_skill (Answer *answer, const StoreFilter *filter, Table *table, GString *details,
              GError **error)
{
  g_autoptr (Profile) profile
      = store_profile (answer->store, filter, answer->request->period, error);

  if (!profile)
    return FALSE;
  if (is_for_programs (answer))
    append_object (answer, PROFILE_COLUMNS, profile_json (profile));
  else
    players_table_add (table, profile);
  if (details)
    profile_text_append (details, profile, &answer->layout);
  return TRUE;
}

static gboolean
answer_dice (Answer *answer, const StoreFilter *filter, Table *table, GString *details,
             GError **error)
{
  DiceTally own;
  DiceTally opponents;

  if (!store_dice (answer->store, filter, &own, &opponents, error))
    return FALSE;
  if (is_for_programs (answer))
    append_object (answer, DICE_COLUMNS, dice_tally_json (filter->player, &own, &opponents));
  else
    dice_table_add (table, filter->player, &own);
  if (details)
    dice_text_append (details, filter->player, &own, &opponents, &answer->layout);
  return TRUE;
}

/* As text: the one with the most matches, who most likely asked, and then a table of the next. */
static gboolean
answer_players (Answer *answer, PlayerAnswer answer_player, Table *table, GError **error)
{
  StoreFilter filter = answer->request->filter;
  g_autoptr (GPtrArray) players = store_players (answer->store, &filter, error);
  g_autoptr (GString) details = g_string_new (NULL);

  if (!players)
    return FALSE;
  if (players->len == 0)
    cli_note (answer->cli, "no match in %s passes the filters", answer->request->db_path);
  guint count = is_for_programs (answer) ? players->len : MIN (players->len, MOST_PLAYERS_LISTED);

  for (guint i = 0; i < count && cli_print (answer->cli, answer->out); i++)
    {
      filter.player = players->pdata[i];
      if (!answer_player (answer, &filter, table,
                          i == 0 && !is_for_programs (answer) ? details : NULL, error))
        return FALSE;
    }
  g_string_append (answer->out, details->str);
  if (details->len == 0 || players->len == 1)
    return TRUE;
  g_string_append_c (answer->out, '\n');
  table_append (answer->out, table, 0, &answer->layout);
  if (count < players->len)
    g_string_append_printf (answer->out, "and %u more, whom --csv lists\n", players->len - count);
  g_string_append (answer->out, "--player NAME shows all this for another player.\n");
  return TRUE;
}

static void
append_mistake (const Mistake *mistake, void *data)
{
  Answer *answer = data;
  g_autoptr (Reasons) reasons
      = answer->analyser ? reasons_for_mistake (answer->analyser, mistake) : NULL;

  answer->listed++;
  if (answer->request->anki_path)
    anki_append_mistake (answer->out, mistake, reasons);
  else if (answer->request->ids)
    g_string_append_printf (answer->out, "%s\n", xgid_write (&mistake->position).text);
  else if (is_for_programs (answer))
    append_object (answer, MISTAKE_COLUMNS, mistake_json (mistake));
  else
    mistake_text_append (answer->out, mistake, answer->listed, &answer->layout);
}

static gboolean
answer_worst (Answer *answer, GError **error)
{
  const StatsRequest *request = answer->request;
  const char *inputs[] = { request->db_path, NULL };

  if (request->anki_path)
    {
      if (!destination_check (request->anki_path, PRODUCT_CARDS, inputs, error))
        return FALSE;
      answer->analyser = cli_analyser (answer->cli, error);
      if (!answer->analyser)
        return FALSE;
      anki_append_header (answer->out);
    }
  if (!store_worst (answer->store, &request->filter, request->worst, request->min_loss,
                    append_mistake, answer, error))
    return FALSE;
  if (answer->listed == 0)
    cli_note (answer->cli, "no error in %s passes the filters", request->db_path);
  if (!request->anki_path)
    return TRUE;
  if (!destination_write (request->anki_path, PRODUCT_CARDS, answer->out->str, answer->out->len,
                          inputs, error))
    return FALSE;
  g_autofree char *path = text_safe (request->anki_path);

  g_string_printf (answer->out, "%d card%s in %s; open it in Anki with File > Import.\n",
                   answer->listed, text_plural (answer->listed), path);
  return TRUE;
}

gboolean
stats_answer (Cli *cli, Store *store, const StatsRequest *request, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (Table) table = request->dice ? dice_table_new () : players_table_new ();
  Answer answer = { cli, store, request, { cli->colour, cli->width }, .out = out };

  if (request->excel)
    csv_append_excel_mark (out);
  if (request->csv)
    csv_append_header (out, request->worst  ? MISTAKE_COLUMNS
                            : request->dice ? DICE_COLUMNS
                                            : PROFILE_COLUMNS);
  gboolean answered
      = request->worst
            ? answer_worst (&answer, error)
            : answer_players (&answer, request->dice ? answer_dice : answer_skill, table, error);

  if (answered)
    cli_print (cli, out);
  return answered;
}
