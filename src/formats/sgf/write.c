#include "formats/losses.h"
#include "formats/sgf/notes.h"
#include "formats/sgf/root.h"
#include "formats/sgf/setup.h"
#include "formats/sgf/sgf.h"
#include "formats/stored.h"

typedef struct
{
  GString *out;
  Losses *losses;
  const Record *record;
  const Replay *replay;
  const Met *met;
  guint game;
  guint unreadable;
  guint refused_resignations;
  guint lost_comments;
  guint unfitting_analyses; /* that do not list the play that was made */
} SgfWriter;

/* One action, and what the replay made of it. */
typedef struct
{
  const Action *action;
  const Turn *turn;
  const Position *position; /* NULL if no analysis can be written */
  const Turn *next;         /* the next that counts, or NULL */
  bool is_open;             /* the record stops at this action, with the game unfinished */
} SgfNode;

static const GArray *
stored_plays (const SgfNode *entry)
{
  const StoredAnalysis *analysis = entry->action->analysis;

  return entry->position && analysis && analysis->plays->len > 0 ? analysis->plays : NULL;
}

static void
write_cube_analysis (const SgfWriter *writer, const SgfNode *entry)
{
  if (entry->position && entry->action->analysis)
    sgf_notes_write_cube (writer->out, writer->met, entry->position, entry->action->analysis);
}

static void
write_play_analysis (SgfWriter *writer, const SgfNode *entry)
{
  const GArray *plays = stored_plays (entry);

  /* A lost turn has no list of plays. */
  if (!plays || g_array_index (plays, RankedPlay, 0).play.length == 0)
    return;
  for (guint i = 0; i < plays->len; i++)
    {
      Board after
          = board_after (&entry->position->board, &g_array_index (plays, RankedPlay, i).play);

      if (entry->turn->kind == ACTION_ROLL || entry->turn->status != TURN_LEGAL
          || board_equal (&after, &entry->turn->after))
        {
          sgf_notes_write_plays (writer->out, writer->met, entry->position, entry->action->analysis,
                                 i);
          return;
        }
    }
  writer->unfitting_analyses++;
}

static void
write_move (GString *out, int side, Dice dice, const WrittenPlay *steps)
{
  g_string_append_printf (out, "\n;%c[%d%d", sgf_side_letter (side), dice.high, dice.low);
  sgf_append_steps (out, steps, side);
  g_string_append_c (out, ']');
}

static void
write_dice (GString *out, int side, Dice dice)
{
  g_string_append_printf (out, "\n;PL[%c]DI[%d%d]", sgf_side_letter (side), dice.high, dice.low);
}

static void
write_word (GString *out, int side, const char *word)
{
  g_string_append_printf (out, "\n;%c[%s]", sgf_side_letter (side), word);
}

static void
write_notes (SgfWriter *writer, const SgfNode *entry)
{
  write_cube_analysis (writer, entry);
  write_play_analysis (writer, entry);
  sgf_notes_write_remarks (writer->out, entry->action);
}

static void
write_play (SgfWriter *writer, const SgfNode *entry)
{
  const Action *action = entry->action;
  const Turn *turn = entry->turn;
  WrittenPlay steps = turn->status == TURN_LEGAL ? notation_of_play (&turn->play) : action->steps;

  if (turn->status == TURN_ILLEGAL && turn->has_after)
    {
      write_dice (writer->out, turn->side, action->dice);
      g_string_append (writer->out, "XI[");
      sgf_append_steps (writer->out, &steps, turn->side);
      g_string_append_c (writer->out, ']');
      write_notes (writer, entry);
      sgf_append_board (writer->out, &turn->after, !turn->side);
    }
  else if (steps.length <= MAX_STEPS)
    {
      write_move (writer->out, turn->side, action->dice, &steps);
      write_notes (writer, entry);
    }
  else
    writer->unreadable++;
}

static void
write_roll (SgfWriter *writer, const SgfNode *entry)
{
  const GArray *plays = stored_plays (entry);

  if (entry->action->kind == ACTION_PLAY && entry->action->steps.length > 0)
    losses_add (writer->losses, "the steps of a play that was cut short");
  if (plays && entry->is_open)
    {
      WrittenPlay best = notation_of_play (&g_array_index (plays, RankedPlay, 0).play);

      write_move (writer->out, entry->turn->side, entry->action->dice, &best);
      g_string_append (writer->out, "XU[]");
    }
  else
    write_dice (writer->out, entry->turn->side, entry->action->dice);
  write_notes (writer, entry);
}

static void
write_setup (SgfWriter *writer, const SgfNode *entry)
{
  const Action *action = entry->action;
  int side = action->side;

  if (side == NO_SIDE)
    side = entry->next ? entry->next->side : replay_game (writer->replay, writer->game)->last.turn;
  side = MAX (side, 0);
  if (action->board)
    {
      Board board = MAX (action->side, 0) == side ? *action->board : board_swapped (action->board);

      sgf_append_board (writer->out, &board, side);
    }
  else
    g_string_append_printf (writer->out, "\n;PL[%c]", sgf_side_letter (side));
  if (action->value > 0)
    sgf_append_cube (writer->out, action->value, action->cube_owner);
  sgf_append_text (writer->out, "C", action->comment);
  if (entry->is_open && action->analysis && action->analysis->has_cube)
    {
      write_word (writer->out, side, "double");
      g_string_append (writer->out, "XU[]");
      write_cube_analysis (writer, entry);
    }
}

static void
write_cube_action (SgfWriter *writer, const SgfNode *entry, const char *word)
{
  const Turn *next = entry->next;

  write_word (writer->out, entry->turn->side, word);
  write_notes (writer, entry);
  if (entry->turn->kind == ACTION_BEAVER
      && (!next || (next->kind != ACTION_BEAVER && next->kind != ACTION_PASS)))
    write_word (writer->out, !entry->turn->side, "take");
}

static void
write_entry (SgfWriter *writer, const SgfNode *entry)
{
  switch (entry->turn->kind)
    {
    case ACTION_PLAY:
      write_play (writer, entry);
      break;
    case ACTION_ROLL:
      write_roll (writer, entry);
      break;
    case ACTION_DOUBLE:
    case ACTION_BEAVER:
      write_cube_action (writer, entry, "double");
      break;
    case ACTION_TAKE:
      write_cube_action (writer, entry, "take");
      break;
    case ACTION_PASS:
      write_cube_action (writer, entry, "drop");
      break;
    case ACTION_SETUP:
      write_setup (writer, entry);
      break;
    case ACTION_UNREADABLE:
      writer->unreadable++;
      break;
    case ACTION_RESIGN:
    case ACTION_ACCEPT:
    case ACTION_REJECT:
      /* Only the result tells of a resignation. */
      writer->refused_resignations += entry->turn->kind == ACTION_REJECT || entry->is_open;
      writer->lost_comments += entry->action->comment != NULL;
      break;
    }
}

static guint
next_that_counts (const ReplayedGame *game, guint from)
{
  while (from < game->turns->len && g_array_index (game->turns, Turn, from).status == TURN_IGNORED)
    from++;
  return from;
}

static void
write_game (SgfWriter *writer, int number)
{
  const ReplayedGame *replayed = replay_game (writer->replay, writer->game);
  guint count = replayed->turns->len;

  g_string_append_c (writer->out, '(');
  sgf_root_write (writer->out, writer->record, writer->replay, writer->game, number,
                  writer->losses);
  for (guint i = next_that_counts (replayed, 0), next = 0; i < count; i = next)
    {
      next = next_that_counts (replayed, i + 1);

      SgfNode entry
          = { .action = game_action (record_game (writer->record, writer->game), i),
              .turn = replay_turn (writer->replay, writer->game, i),
              .position = stored_position (writer->replay, writer->game, i),
              .next = next < count ? replay_turn (writer->replay, writer->game, next) : NULL,
              .is_open = next == count && replayed->winner == NO_SIDE };

      write_entry (writer, &entry);
    }
  g_string_append (writer->out, ")\n");
}

static void
write_record (GString *out, const Record *record, const Met *met, Losses *losses)
{
  g_autoptr (Replay) replay = replay_new (record);
  SgfWriter writer
      = { .out = out, .losses = losses, .record = record, .replay = replay, .met = met };

  /* The numbers may skip a game that is missing, but must rise. */
  for (int number = -1; writer.game < record->games->len; writer.game++)
    {
      number = MAX (number + 1, record_game (record, writer.game)->number - 1);
      write_game (&writer, number);
    }
  if (sgf_equities_differ (record))
    losses_add (losses,
                "the exact cube equities for GNU Backgammon (gnubg), whose match equity table "
                "differs from tabla's in a match of over %d points",
                SGF_COMMON_TABLE_LENGTH);
  losses_add_count (losses, writer.unreadable, "unreadable move");
  losses_add_count (losses, writer.refused_resignations, "unaccepted resignation");
  losses_add_count (losses, writer.lost_comments, "resignation comment");
  losses_add_count (losses, writer.unfitting_analyses, "incomplete candidate list");
}

void
sgf_write (GString *out, const Record *const *records, gsize count, Losses *losses)
{
  g_autoptr (Met) met = met_new_default ();

  for (gsize i = 0; i < count; i++)
    write_record (out, records[i], met, losses);
}
