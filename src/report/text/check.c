#include "report/check.h"

#include "base/terminal.h"
#include "base/text.h"
#include "report/text/board.h"

enum
{
  GUTTER = 6,
  /* In bytes. An SGF file may be one line, so only this much is shown around a cell. */
  CONTEXT = 72,
  LONGEST_CELL = 120,
};

static void
append_safe (GString *out, const char *text)
{
  g_autofree char *safe = text_safe (text);

  g_string_append (out, safe);
}

static void
append_file (GString *out, const Check *check, int line, bool colour)
{
  g_autofree char *file = text_safe (check->file);

  if (line > 0)
    style_append (out, colour, STYLE_BOLD, "%s:%d: ", file, line);
  else
    style_append (out, colour, STYLE_BOLD, "%s: ", file);
}

static void
append_place (GString *out, const Check *check, int game, int move, int side)
{
  if (check->match > 0)
    g_string_append_printf (out, "match %d, ", check->match);
  g_string_append_printf (out, "game %d", game + 1);
  if (move > 0)
    g_string_append_printf (out, ", move %d", move);
  if (side != NO_SIDE)
    append_safe (g_string_append (out, ", "), record_player_label (check->record, side));
  g_string_append (out, ": ");
}

/* The text from START to END, which may cut a character at either end. */
static char *
excerpt (const char *start, const char *end)
{
  g_autofree char *text = g_strndup (start, (gsize) (end - start));

  return text_safe (text);
}

static const char *
whole_character (const char *at, const char *limit)
{
  while (at < limit && (*at & 0xc0) == 0x80)
    at++;
  return at;
}

/* How far the line goes on from AT, up to MOST bytes. */
static const char *
along_line (const char *at, const char *limit, gsize most)
{
  const char *end = at;

  while (end < limit && *end != '\n' && (gsize) (end - at) < most)
    end++;
  return whole_character (end, limit);
}

static void
append_source (GString *out, const Record *record, Source source, Style style, bool colour)
{
  gsize size = 0;
  const char *text = record->text ? g_bytes_get_data (record->text, &size) : NULL;

  if (!text || source.length == 0 || source.offset >= size)
    return;

  const char *cell = text + source.offset;
  const char *start = cell;
  const char *cell_end = along_line (cell, text + size, MIN (source.length, LONGEST_CELL));
  const char *end = along_line (cell_end, text + size, CONTEXT);

  while (start > text && start[-1] != '\n' && cell - start < CONTEXT)
    start--;

  const char *cut = start > text && start[-1] != '\n' ? "..." : "";
  g_autofree char *before = excerpt (whole_character (start, cell), cell);
  g_autofree char *marked = excerpt (cell, cell_end);
  g_autofree char *after = g_strchomp (excerpt (cell_end, end));
  g_autofree char *tildes = g_strnfill ((gsize) MAX (text_width (marked) - 1, 0), '~');

  g_string_append_printf (out, "%*d | %s%s", GUTTER, source.line, cut, before);
  style_append (out, colour, style, "%s", marked);
  g_string_append_printf (out, "%s%s\n%*s | %*s", after,
                          end < text + size && *end != '\n' ? "..." : "", GUTTER, "",
                          text_width (cut) + text_width (before), "");
  style_append (out, colour, style, "^%s", tildes);
  g_string_append_c (out, '\n');
}

static void
append_note (GString *out, const char *label, const char *text, bool colour)
{
  style_append (out, colour, STYLE_BOLD, "%*s: ", GUTTER + 1, label);
  append_safe (out, text);
  g_string_append_c (out, '\n');
}

static void
append_explanation (GString *out, const Check *check, guint index, const FindingStyle *style)
{
  bool colour = style->colour;
  const Finding *finding = replay_finding (check->replay, index);
  const Position *position = finding_position (check->replay, finding);
  const Suggestions *suggestions = check_suggestions (check, index);
  const char *rule = finding_rule_text (finding);
  BoardStyle board = { .names = { check->record->players[0], check->record->players[1] },
                       .colour = colour,
                       .ids = true,
                       .flipped = position && position_decider (position) == 0,
                       .width = style->width,
                       .indent = GUTTER + 2 };

  if (position)
    board_text_append (out, position, &board);
  if (rule)
    append_note (out, "rule", rule, colour);
  for (int i = 0; suggestions && i < suggestions->count; i++)
    {
      g_autofree char *sentence = repair_sentence (check, &suggestions->repairs[i], finding);

      append_note (out, i > 0 ? "or" : "repair", sentence, colour);
    }
  g_string_append_c (out, '\n');
}

void
check_append_findings (GString *out, const Check *check, const FindingStyle *style)
{
  for (guint i = 0; i < check->replay->findings->len; i++)
    {
      const Finding *finding = replay_finding (check->replay, i);
      bool is_error = finding->severity == SEVERITY_ERROR;
      Style emphasis = is_error ? STYLE_ERROR : STYLE_WARNING;

      if (style->errors_only && !is_error)
        continue;
      append_file (out, check, finding->source.line, style->colour);
      style_append (out, style->colour, emphasis, "%s: ", is_error ? "error" : "warning");
      append_place (out, check, finding->game, finding->move, finding->side);
      append_safe (out, finding->message);
      g_string_append_printf (out, " [%s]\n", finding->rule);
      if (!style->brief)
        append_source (out, check->record, finding->source, emphasis, style->colour);
      if (!style->brief && is_error)
        append_explanation (out, check, i, style);
    }
}

void
check_append_remarks (GString *out, const Check *check, bool colour)
{
  for (guint i = 0; i < check->record->remarks->len; i++)
    {
      append_file (out, check, 0, colour);
      style_append (out, colour, STYLE_BOLD, "note: ");
      if (check->match > 0)
        g_string_append_printf (out, "match %d: ", check->match);
      append_safe (out, record_remark (check->record, i));
      g_string_append_c (out, '\n');
    }
}

void
check_append_repaired (GString *out, const Check *check, const Repair *repair, bool colour)
{
  append_file (out, check, repair->source.line, colour);
  style_append (out, colour, STYLE_GOOD, "repaired: ");
  append_place (out, check, repair->game, repair->move, repair->side);
  if (*repair->was.text && *repair->now.text)
    g_string_append_printf (out, "%s is now %s\n", repair->was.text, repair->now.text);
  else if (!*repair->was.text && !*repair->now.text)
    g_string_append (out, "no checker moves now\n");
  else
    g_string_append_printf (out, "%s%s is %s\n", repair->was.text, repair->now.text,
                            *repair->now.text ? "added" : "taken out");
}

static void
append_count (GString *out, const char *separator, gint64 count, const char *noun)
{
  g_string_append_printf (out, "%s%" G_GINT64_FORMAT " %s%s", separator, count, noun,
                          text_plural (count));
}

static void
append_finding_counts (GString *out, gint64 errors, gint64 warnings)
{
  if (errors > 0)
    append_count (out, "; ", errors, "error");
  if (warnings > 0)
    append_count (out, errors > 0 ? ", " : "; ", warnings, "warning");
}

void
check_append_saved (GString *out, const char *path, gint64 repairs, gint64 errors)
{
  append_safe (g_string_append (out, "Wrote "), path);
  append_count (out, " with ", repairs, "repair");
  if (errors > repairs)
    {
      append_count (out, "; it keeps ", errors - repairs, "error");
      g_string_append (out, " with no certain repair");
    }
  g_string_append (out, ".\n");
}

void
check_append_verdict (GString *out, const Check *check, bool colour)
{
  const Replay *replay = check->replay;
  int length = check->record->rules.match_length;
  bool valid = check_is_valid (check);

  append_file (out, check, 0, colour);
  style_append (out, colour, valid ? STYLE_GOOD : STYLE_ERROR, "%s: ", valid ? "valid" : "invalid");
  if (check->match > 0)
    g_string_append_printf (out, "match %d, ", check->match);
  for (int side = 0; side < 2; side++)
    {
      append_safe (out, record_player_label (check->record, side));
      g_string_append_printf (out, " %d, ", replay->score[side]);
    }
  if (length > 0)
    g_string_append_printf (out, "%d-point match", length);
  else
    g_string_append (out, "money play");
  append_count (out, ", ", replay->games->len, "game");
  append_finding_counts (out, replay->errors, replay->warnings);
  g_string_append_c (out, '\n');
}

void
check_append_totals (GString *out, const CheckTotals *totals)
{
  append_count (out, "Checked ", totals->valid + totals->invalid, "record");
  append_count (out, " with ", totals->games, "game");
  g_string_append_printf (out, ": %" G_GINT64_FORMAT " valid, %" G_GINT64_FORMAT " invalid",
                          totals->valid, totals->invalid);
  append_finding_counts (out, totals->errors, totals->warnings);
  if (totals->unreadable > 0)
    {
      append_count (out, "; ", totals->unreadable, "file");
      g_string_append (out, " unreadable");
    }
  if (totals->skipped > 0)
    {
      append_count (out, "; ", totals->skipped, "other file");
      g_string_append (out, " skipped");
    }
  g_string_append (out, ".\n");
}
