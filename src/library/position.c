/* Positions, and what the rules alone say of them. */
#include "ids/ids.h"
#include "library/call.h"
#include "report/rules_report.h"
#include "rules/movegen.h"
#include "study/naming.h"

static int
position_keep (TablaPosition *held, const Position *position)
{
  *held = (TablaPosition){ *position, xgid_write (position), gnubg_id_write (position) };
  return 1;
}

TablaPosition *
tabla_position_new (const char *id, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  Position position;

  if (!ids_parse (id, &position, &call.error))
    return NULL;

  TablaPosition *held = g_new (TablaPosition, 1);

  position_keep (held, &position);
  return held;
}

void
tabla_position_free (TablaPosition *position)
{
  g_free (position);
}

int
tabla_position_set_dice (TablaPosition *position, int die, int other_die, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  Position rolled = position->position;

  rolled.dice = dice_of (die, other_die);
  if ((die != 0 || other_die != 0) && (rolled.dice.low < 1 || rolled.dice.high > 6))
    return error_set (&call.error, TABLA_ERROR_INVALID, "%d and %d are not both from 1 to 6", die,
                      other_die);
  if (die != 0 && (rolled.doubled || rolled.resignation))
    return error_set (&call.error, TABLA_ERROR_USAGE, "an offer waits for its answer");
  return position_keep (position, &rolled);
}

static gboolean
check_rolled (const Position *position, GError **error)
{
  return position_check_unfinished (position, error)
         && (position->dice.high > 0
             || error_set (error, TABLA_ERROR_USAGE, "the position has no dice"));
}

int
tabla_position_play (TablaPosition *position, const char *play, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  Position next = position->position;
  Play steps;

  if (!check_rolled (&next, &call.error) || !naming_play (&next, play, &steps, &call.error))
    return 0;
  position_play (&next, &steps);
  return position_keep (position, &next);
}

const char *
tabla_position_xgid (const TablaPosition *position)
{
  return position->xgid.text;
}

const char *
tabla_position_gnubg_id (const TablaPosition *position)
{
  return position->gnubg_id.text;
}

TablaAnswer *
tabla_show (const TablaPosition *position)
{
  g_auto (LibraryCall) call G_GNUC_UNUSED = library_call_begin (NULL);

  return library_answer_new (position_json (&position->position), true);
}

TablaAnswer *
tabla_moves (const TablaPosition *position, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  const Position *asked = &position->position;

  if (!check_rolled (asked, &call.error))
    return NULL;

  TablaAnswer *answer = library_answer_new (moves_json (asked), true);
  g_autofree PlayList *list = g_new (PlayList, 1);

  movegen_list (&asked->board, asked->dice, list);
  for (int i = 0; i < list->count; i++)
    library_answer_add (answer, notation_write (&list->plays[i]).text, 0, NULL);
  return answer;
}

TablaAnswer *
tabla_verify (const TablaPosition *position, const char *play, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  const Position *asked = &position->position;
  WrittenPlay written;

  if (!check_rolled (asked, &call.error) || !notation_parse (play, &written, &call.error))
    return NULL;

  Verdict verdict = verdict_of (&asked->board, asked->dice, &written);

  return library_answer_new (verdict_json (asked, &written, &verdict), verdict.rule == RULE_NONE);
}
