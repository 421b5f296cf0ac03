#include "record/galaxy.h"

#include <string.h>

#include "base/number.h"

/* A tag, so that it outlasts a conversion. */
#define STAKE_LIMIT_KEY "StakeLimit"

enum
{
  /* Shorter matches of even length are played too. */
  LOWEST_SURE_LIMIT = 8,
};

static bool
has_shape_of_money_game (const Record *record)
{
  g_autofree char *site = NULL;
  int length = record->rules.match_length;

  if (record->games->len != 1 || length < 2 || (length & (length - 1))
      || record->rules.jacoby != UNSTATED || !record_tag (record, "Site"))
    return false;
  site = g_ascii_strdown (record_tag (record, "Site"), -1);
  return strstr (site, "galaxy") && record_game (record, 0)->score[0] == 0
         && record_game (record, 0)->score[1] == 0;
}

void
galaxy_recognise_money (Record *record)
{
  int length = record->rules.match_length;

  if (!has_shape_of_money_game (record))
    return;
  if (length >= LOWEST_SURE_LIMIT && g_strcmp0 (record->format, "mat") == 0)
    {
      g_autofree char *limit = g_strdup_printf ("%d", length);

      record_set_tag (record, STAKE_LIMIT_KEY, limit);
      record->rules.match_length = 0;
      record->rules.jacoby = STATED_ON;
      record_add_remark (record, REMARK_LENGTH,
                         "Backgammon Galaxy's \"%d point match\" of one game is read as a money "
                         "game under the Jacoby rule; --match %d overrules that",
                         length, length);
    }
  else if (record_game (record, 0)->result.points < length)
    record_add_remark (record, REMARK_LENGTH,
                       "this %d-point match of one game may be a money game, which Backgammon "
                       "Galaxy writes so; if it is, give --match 0 --jacoby",
                       length);
}

int
record_stake_limit (const Record *record)
{
  const char *written = record_tag (record, STAKE_LIMIT_KEY);
  int limit = 0;

  return written && record->rules.match_length == 0
                 && number_parse_int (written, 1, MAX_CUBE, &limit, NULL)
             ? limit
             : 0;
}

void
galaxy_restore_match (Record *record)
{
  int limit = record_stake_limit (record);

  if (limit == 0)
    return;
  record->rules.match_length = limit;
  record->rules.jacoby = UNSTATED;
  record_set_tag (record, STAKE_LIMIT_KEY, NULL);
}
