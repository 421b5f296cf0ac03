#include "report/gnubg/turn.h"

#include <math.h>

#include "base/text.h"
#include "ids/gnubg_id.h"
#include "report/gnubg/rollout.h"
#include "report/gnubg/value.h"
#include "report/text/board.h"
#include "report/text/decision.h"

typedef struct
{
  GString *out;
  const GnubgExportOptions *options;
  GnubgView view;
} TurnExport;

static TurnExport
entry_at (GString *out, const GnubgExport *export, const Position *position)
{
  const Record *record = export->review->record;

  return (TurnExport){ out,
                       export->options,
                       { .style = export->style,
                         .met = export->met,
                         .position = position,
                         .names = { record->players[0], record->players[1] } } };
}

bool
gnubg_turn_is_shown (const Turn *turn)
{
  if (turn->status != TURN_LEGAL && turn->status != TURN_ILLEGAL)
    return false;
  return turn->kind == ACTION_PLAY || turn->kind == ACTION_DOUBLE || turn->kind == ACTION_TAKE
         || turn->kind == ACTION_PASS || turn->kind == ACTION_BEAVER;
}

static void
write_heading (const TurnExport *entry, int number)
{
  const Position *position = entry->view.position;
  g_autofree char *name = gnubg_name (&entry->view, position->turn);

  g_string_append_printf (entry->out, "Move number %d:  %s ", number, name);
  if (position->doubled)
    g_string_append_printf (entry->out, "doubles to %d\n\n", 2 * position->stakes.cube);
  else if (position->dice.high > 0)
    g_string_append_printf (entry->out, "to play %d%d\n\n", position->dice.high,
                            position->dice.low);
  else
    g_string_append (entry->out, "on roll, cube decision?\n\n");
}

static void
write_board (const TurnExport *entry, int number, bool opening)
{
  const Position *position = entry->view.position;
  BoardStyle style = { .names = { entry->view.names[0], entry->view.names[1] } };
  Position identified = *position;
  int every = entry->options->board_every;
  int pips[2];

  if (every == 0 || (number - 1) % every != 0)
    return;
  /* In gnubg's export, a game is not under way until its first play has been made. */
  if (opening)
    identified.state = GAME_NONE;
  g_string_append_printf (
      entry->out, " GNU Backgammon  Position ID: %s\n                 Match ID   : %s\n",
      position_id_write (&position->board).text, match_id_write (&identified).text);
  board_text_append (entry->out, position, &style);
  pips[position->turn] = side_pips (&position->board.mover);
  pips[!position->turn] = side_pips (&position->board.other);
  g_string_append_printf (entry->out, "Pip counts: O %d, X %d\n\n", pips[0], pips[1]);
}

/* A loss or a roll's luck. Where it is an equity, it takes at least WIDTH columns. */
static GnubgFigure
amount_figure (const TurnExport *entry, double equity, int width)
{
  const GnubgView *view = &entry->view;
  int digits = view->style->digits;

  if (gnubg_shows_mwc (view))
    return figure_format ("%+.*f%%", digits,
                          100 * equity * gnubg_mwc_per_equity (view, view->position->turn));
  return figure_format ("%+*.*f", width, digits, equity);
}

static bool
cube_is_shown (const ExportDetail *detail, const Decision *decision)
{
  unsigned kinds = (unsigned) EXPORT_UNMARKED << decision->skill;

  if (decision->chosen != CHOICE_NO_DOUBLE)
    kinds |= EXPORT_ACTUAL;
  else if (decision->cube_error != CUBE_ERROR_NONE)
    kinds |= EXPORT_MISSED;
  if (decision->rated)
    kinds |= EXPORT_CLOSE;
  return (detail->display & kinds) != 0;
}

static void
write_cube_figures (const TurnExport *entry, const CubeValuation *cube)
{
  gnubg_write_cube_analysis (entry->out, &entry->view, &entry->options->cube, cube);
  if (cube->value.trials > 0)
    gnubg_write_cube_rollout_details (entry->out, &entry->view, cube, NULL);
}

static void
write_cube (const TurnExport *entry, const Decision *decision)
{
  static const char *const ERRORS[CUBE_ERRORS]
      = { "missed double", "missed double", "wrong double", "wrong double",
          "wrong take",    "wrong pass",    "wrong take",   "wrong take" };

  if (decision == NULL || !cube_is_shown (&entry->options->cube, decision))
    return;
  if (decision->cube_error != CUBE_ERROR_NONE)
    {
      g_string_append_printf (entry->out, "Alert: %s (%s)!\n", ERRORS[decision->cube_error],
                              amount_figure (entry, -decision->loss.emg, 0).text);
      if (decision->skill != MARK_NONE)
        g_string_append_printf (entry->out, " [%s]", skill_label (decision->skill));
    }
  if (!isnan (decision->cube.no_double) && !isnan (decision->cube.double_take))
    write_cube_figures (entry, &decision->cube);
}

static void
write_play_alerts (const TurnExport *entry, const Decision *decision)
{
  static const char *const LUCK[LUCK_MARKS]
      = { "very unlucky", "unlucky", "", "lucky", "very lucky" };

  if (decision->skill != MARK_NONE)
    g_string_append_printf (entry->out, "Alert: %s move (%s)\n", skill_label (decision->skill),
                            amount_figure (entry, -decision->loss.emg, 7).text);
  if (decision->luck_mark != MARK_NO_LUCK)
    g_string_append_printf (entry->out, "Alert: %s roll! (%s)\n",
                            LUCK[decision->luck_mark - MARK_VERY_UNLUCKY],
                            amount_figure (entry, decision->luck.emg, 7).text);
}

static void
write_roll (const TurnExport *entry, double luck)
{
  Dice dice = entry->view.position->dice;

  g_string_append_printf (entry->out, "\nRolled %d%d", dice.high, dice.low);
  if (!isnan (luck))
    g_string_append_printf (entry->out, " (%s)", amount_figure (entry, luck, 0).text);
  g_string_append (entry->out, ":\n");
}

/* The best few, and the one of rank PLAYED with a star. A file that keeps only some of the LEGAL
   plays puts that one last, whatever its rank. */
static void
write_candidates (const TurnExport *entry, const RankedPlay *plays, int count, int played,
                  int legal)
{
  for (int rank = 0; rank < count; rank++)
    if (rank < entry->options->plays || rank == played)
      {
        g_string_append_c (entry->out, rank == played ? '*' : ' ');
        gnubg_write_ranked_play (entry->out, &entry->view, &entry->options->moves, plays, rank,
                                 rank < MAX (entry->options->plays, count - 1) || count >= legal);
      }
}

static void
write_play_analysis (const TurnExport *entry, const Decision *decision, const char *played)
{
  SkillMark skill = decision != NULL ? decision->skill : MARK_NONE;

  if (!(entry->options->moves.display & ((unsigned) EXPORT_UNMARKED << skill)))
    {
      g_string_append_c (entry->out, '\n');
      return;
    }
  if (decision != NULL)
    write_play_alerts (entry, decision);
  write_roll (entry, decision != NULL ? decision->luck.emg : NAN);
  if (decision != NULL && decision->candidate_count > 0)
    write_candidates (entry, decision->candidates, decision->candidate_count, decision->played_rank,
                      decision->legal_plays);
  if (decision == NULL || decision->played_rank < 0)
    g_string_append_printf (entry->out, "*    %s\n", *played != '\0' ? played : "Cannot move");
  g_string_append (entry->out, "\n\n");
}

static void
write_action (const TurnExport *entry, const Turn *turn, const char *played)
{
  g_autofree char *name = gnubg_name (&entry->view, turn->side);

  g_string_append_printf (entry->out, "* %s ", name);
  if (turn->kind == ACTION_PLAY && *played != '\0')
    g_string_append_printf (entry->out, "moves %s\n", played);
  else if (turn->kind == ACTION_PLAY)
    g_string_append (entry->out, "cannot move\n");
  else if (turn->kind == ACTION_TAKE)
    g_string_append (entry->out, "accepts\n\n");
  else if (turn->kind == ACTION_PASS)
    g_string_append (entry->out, "rejects\n\n");
  else
    g_string_append (entry->out, "doubles\n\n");
  if (turn->status == TURN_ILLEGAL)
    g_string_append (entry->out, "Alert: against the rules, and so not judged\n");
}

static void
write_annotation (const TurnExport *entry, const char *comment)
{
  g_auto (GStrv) lines = NULL;

  if (comment == NULL || !entry->options->annotations)
    return;
  lines = g_strsplit (comment, "\n", -1);
  g_string_append (entry->out, "Annotation:\n");
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *safe = text_safe (*line);

      g_string_append_printf (entry->out, "%s\n", safe);
    }
  g_string_append_c (entry->out, '\n');
}

void
gnubg_write_turn (GString *out, const GnubgExport *export, int game, int action, int number)
{
  const Review *review = export->review;
  const Turn *turn = replay_turn (review->replay, game, action);
  const Action *written = game_action (record_game (review->record, game), action);
  TurnExport entry = entry_at (out, export, &turn->before);
  PlayText played = turn_play_text (turn, written);

  write_heading (&entry, number);
  write_board (&entry, number, turn->opening);
  write_action (&entry, turn, played.text);
  if (export->options->analysis)
    write_cube (&entry, review_find (review, game, action,
                                     turn->before.doubled ? DECISION_TAKE : DECISION_DOUBLE));
  if (turn->kind == ACTION_PLAY && export->options->analysis)
    write_play_analysis (&entry, review_find (review, game, action, DECISION_PLAY), played.text);
  else if (turn->kind == ACTION_PLAY)
    g_string_append_c (out, '\n');
  write_annotation (&entry, written->comment);
}

void
gnubg_write_open_turn (GString *out, const GnubgExport *export, const Position *position,
                       const StoredAnalysis *hint, int number)
{
  TurnExport entry = entry_at (out, export, position);

  write_heading (&entry, number);
  write_board (&entry, 1, false);
  g_string_append_c (out, '\n');
  if (hint == NULL || !export->options->analysis)
    return;
  if (hint->has_cube && hint->cube.available)
    write_cube_figures (&entry, &hint->cube);
  if (hint->plays != NULL && hint->plays->len > 0)
    {
      write_roll (&entry, hint->luck);
      write_candidates (&entry, &g_array_index (hint->plays, RankedPlay, 0), (int) hint->plays->len,
                        -1, 0);
      g_string_append (out, "\n\n");
    }
}
