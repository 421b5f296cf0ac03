#include "report/rules_report.h"

#include <stdlib.h>

#include "base/terminal.h"
#include "base/text.h"
#include "ids/ids.h"
#include "rules/movegen.h"
#include "rules/stakes.h"

static void
append_match_score (GString *out, const Stakes *stakes, int side)
{
  g_string_append_printf (out, "%d-%d in a match to %d", stakes->score[side], stakes->score[!side],
                          stakes->match_length);
  if (stakes_match_winner (stakes) < 0 && stakes->match_length > 1)
    g_string_append_printf (out, " (%d-away, %d-away)", stakes_away (stakes, side),
                            stakes_away (stakes, !side));
  if (stakes->crawford_game)
    g_string_append (out, ", Crawford game");
  else if (stakes_post_crawford (stakes) && stakes->match_length > 1)
    g_string_append (out, ", post-Crawford");
}

void
situation_text_append (GString *out, const Position *position, int width)
{
  const Stakes *stakes = &position->stakes;
  int side = position->turn;
  int pips = side_pips (&position->board.mover);
  int other_pips = side_pips (&position->board.other);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_append_printf (line, "%c is on roll with %d pip%s to %d, ", "OX"[side], pips,
                          text_plural (pips), other_pips);
  if (stakes->match_length > 0)
    append_match_score (line, stakes, side);
  else
    g_string_append_printf (line, "for money%s%s", stakes->jacoby ? ", Jacoby rule" : "",
                            stakes->beavers ? ", beavers" : "");
  g_string_append_c (line, '.');
  text_append_wrapped (out, line->str, 0, width);
}

void
ids_text_append (GString *out, const Position *position)
{
  g_string_append_printf (out, "GNUbg ID %s\n%s\nOGID %s\n", gnubg_id_write (position).text,
                          xgid_write (position).text, ogid_write (position).text);
}

void
position_text_append (GString *out, const Position *position, const BoardStyle *style)
{
  board_text_append (out, position, style);
  g_string_append_c (out, '\n');
  situation_text_append (out, position, style->width ? style->width : G_MAXINT);
  ids_text_append (out, position);
}

json_t *
position_json (const Position *position)
{
  return json_pack ("{ss ss ss ss s[ii]}", "position_id", position_id_write (&position->board).text,
                    "match_id", match_id_write (position).text, "xgid", xgid_write (position).text,
                    "ogid", ogid_write (position).text, "pips", side_pips (&position->board.mover),
                    side_pips (&position->board.other));
}

json_t *
play_json (const Board *board, const Play *play)
{
  Board after = board_after (board, play);

  return json_pack ("{ss ss}", "play", notation_write (play).text, "position_id",
                    position_id_write (&after).text);
}

json_t *
roll_json (const Position *position)
{
  return json_pack ("{ss s[ii]}", "position_id", position_id_write (&position->board).text, "dice",
                    position->dice.high, position->dice.low);
}

/* Higher for plays of the rearmost checkers, which players expect first. */
static int
play_rank (const Play *play)
{
  int rank = 0;

  for (int i = 0; i < play->length; i++)
    rank += 1 << play->steps[i].from;
  return rank;
}

static int
compare_plays (const void *a, const void *b)
{
  int order = play_rank (b) - play_rank (a);

  return order ? order : g_strcmp0 (notation_write (a).text, notation_write (b).text);
}

static void
list_in_order (const Position *position, PlayList *list)
{
  movegen_list (&position->board, position->dice, list);
  qsort (list->plays, (size_t) list->count, sizeof (Play), compare_plays);
}

void
moves_text_append (GString *out, const Position *position)
{
  PlayList list;

  list_in_order (position, &list);
  if (list.count == 0)
    g_string_append_printf (out, "No checker can move with %d%d.\n", position->dice.high,
                            position->dice.low);
  for (int i = 0; i < list.count; i++)
    g_string_append_printf (out, "%s\n", notation_write (&list.plays[i]).text);
}

json_t *
moves_json (const Position *position)
{
  json_t *answer = roll_json (position);
  json_t *plays = json_array ();
  PlayList list;

  list_in_order (position, &list);
  for (int i = 0; i < list.count; i++)
    json_array_append_new (plays, play_json (&position->board, &list.plays[i]));
  json_object_set_new (answer, "plays", plays);
  return answer;
}

void
verdict_text_append (GString *out, const Position *position, const WrittenPlay *written,
                     const Verdict *verdict, bool colour)
{
  if (verdict->rule != RULE_NONE)
    {
      g_autofree char *message
          = verdict_explain (verdict, &position->board, position->dice, written);

      style_append (out, colour, STYLE_ERROR, "illegal");
      g_string_append_printf (out, ": %s [%s]\n", message, rule_name (verdict->rule));
      return;
    }
  style_append (out, colour, STYLE_GOOD, "legal");
  g_string_append_printf (out, ": %s",
                          verdict->play.length ? notation_write (&verdict->play).text
                                               : "no checker can move");
  for (int i = 0; i < verdict->other_reading_count; i++)
    g_string_append_printf (out, " (not %s)", notation_write (&verdict->other_readings[i]).text);
  g_string_append_c (out, '\n');
}

json_t *
verdict_json (const Position *position, const WrittenPlay *written, const Verdict *verdict)
{
  json_t *answer = json_pack ("{sb}", "legal", verdict->rule == RULE_NONE);

  if (verdict->rule == RULE_NONE)
    {
      json_object_update_new (answer, play_json (&position->board, &verdict->play));
      return answer;
    }

  g_autofree char *message = verdict_explain (verdict, &position->board, position->dice, written);

  json_object_set_new (answer, "rule", json_string (rule_name (verdict->rule)));
  json_object_set_new (answer, "message", json_string (message));
  return answer;
}
