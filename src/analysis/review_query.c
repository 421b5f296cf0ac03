/* Looking things up in a finished review. */
#include "analysis/review.h"

#include <string.h>

const Decision *
review_find (const Review *review, int game, int action, DecisionKind kind)
{
  guint low = 0;
  guint high = review->decisions->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      const RecordPlace *place = &review_decision (review, middle)->place;

      if (place->game < game || (place->game == game && place->action < action))
        low = middle + 1;
      else
        high = middle;
    }
  for (guint i = low; i < MIN (low + 2, review->decisions->len); i++)
    {
      const Decision *decision = review_decision (review, i);

      if (decision->place.game == game && decision->place.action == action
          && decision->kind == kind)
        return decision;
    }
  return NULL;
}

static int
costlier_first (const void *a, const void *b)
{
  double first = (*(const Decision *const *) a)->loss.emg;
  double second = (*(const Decision *const *) b)->loss.emg;

  return (first < second) - (first > second);
}

GPtrArray *
review_errors (const Review *review, int side, double min_loss)
{
  GPtrArray *errors = g_ptr_array_new ();

  for (guint i = 0; i < review->decisions->len; i++)
    {
      Decision *decision = &g_array_index (review->decisions, Decision, i);

      if ((side == NO_SIDE || decision->place.side == side)
          && decision->loss.emg >= MAX (min_loss, LEAST_ERROR))
        g_ptr_array_add (errors, decision);
    }
  g_ptr_array_sort (errors, costlier_first);
  return errors;
}

static int
earlier_first (const void *a, const void *b)
{
  const RecordPlace *first = &(*(const Decision *const *) a)->place;
  const RecordPlace *second = &(*(const Decision *const *) b)->place;

  return first->game != second->game ? first->game - second->game : first->action - second->action;
}

GPtrArray *
review_in_order (const Review *review)
{
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < review->decisions->len; i++)
    g_ptr_array_add (all, &g_array_index (review->decisions, Decision, i));
  for (guint i = 0; i < review->resignations->len; i++)
    g_ptr_array_add (all, &g_array_index (review->resignations, Decision, i));
  g_ptr_array_sort (all, earlier_first);
  return all;
}

static const char *
unless_blank (const char *text)
{
  return text && text[strspn (text, " \t\r\n")] ? text : NULL;
}

static void
add_comment (GArray *comments, RecordPlace place, const char *text)
{
  Comment comment = { place, unless_blank (text) };

  if (comment.text)
    g_array_append_val (comments, comment);
}

GArray *
comments_of (const Record *record, const Replay *replay)
{
  GArray *comments = g_array_new (FALSE, FALSE, sizeof (Comment));

  add_comment (comments, (RecordPlace){ -1, -1, .side = NO_SIDE }, record->comment);
  for (int index = 0; index < (int) record->games->len; index++)
    {
      const Game *game = record_game (record, index);

      add_comment (comments, (RecordPlace){ index, -1, .side = NO_SIDE }, game->comment);
      for (int i = 0; i < (int) game->actions->len; i++)
        {
          const Turn *turn = replay_turn (replay, index, i);

          add_comment (comments, (RecordPlace){ index, i, turn->move, .side = turn->side },
                       game_action (game, i)->comment);
        }
    }
  return comments;
}

const char *
decision_comment (const Record *record, const Decision *decision)
{
  const Game *game = record_game (record, decision->place.game);

  if (decision->place.action >= (int) game->actions->len
      || (decision->kind == DECISION_DOUBLE && decision->chosen == CHOICE_NO_DOUBLE))
    return NULL;
  return unless_blank (game_action (game, decision->place.action)->comment);
}

static const struct
{
  const char *name;
  const char *label;
} OMISSION_WORDS[] = {
  [OMITTED_ILLEGAL] = { "illegal", "against the rules" },
  [OMITTED_UNKNOWN] = { "unknown-position", "a fault in the record hides the position" },
  [OMITTED_MATCH_OVER] = { "match-over", "the match was already won" },
  [OMITTED_DEAD_CUBE] = { "dead-cube", "the doubler needed no more points" },
  [OMITTED_NOT_ANALYSED] = { "not-analysed", "no analysis is stored" },
};

const char *
omission_name (OmissionReason reason)
{
  return OMISSION_WORDS[reason].name;
}

const char *
omission_label (OmissionReason reason)
{
  return OMISSION_WORDS[reason].label;
}

bool
game_is_analysed (const Game *game)
{
  for (guint i = 0; i < game->actions->len; i++)
    if (game_action (game, i)->analysis)
      return true;
  return false;
}

bool
record_is_analysed (const Record *record)
{
  for (guint i = 0; i < record->games->len; i++)
    if (game_is_analysed (record_game (record, i)))
      return true;
  return false;
}
