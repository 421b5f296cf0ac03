#include "formats/mat/fix.h"

#include <string.h>

#include "formats/mat/heading.h"
#include "formats/mat/scan.h"

/* Changes the die that differs, and leaves the other in its place. */
static void
fix_dice (GString *cell, Dice dice)
{
  char *first = cell->str;
  char *second = first + 1 + (first[1] == '-');
  bool low_first = *first - '0' == dice.low || *second - '0' == dice.high;

  *first = (char) ('0' + (low_first ? dice.low : dice.high));
  *second = (char) ('0' + (low_first ? dice.high : dice.low));
}

/* Takes all of PART's steps out of WANTED, or none. */
static bool
take_steps (WrittenPlay *wanted, const WrittenPlay *part)
{
  WrittenPlay rest = *wanted;

  for (int i = 0; i < part->length; i++)
    {
      int at = 0;

      while (
          at < rest.length
          && (rest.steps[at].from != part->steps[i].from || rest.steps[at].to != part->steps[i].to))
        at++;
      if (at == rest.length)
        return false;
      rest.length--;
      memmove (&rest.steps[at], &rest.steps[at + 1],
               (size_t) (rest.length - at) * sizeof *rest.steps);
    }
  *wanted = rest;
  return part->length > 0;
}

/* In the manner of the rest of the file: 25 and 0, or bar and off, with capitals or without. */
static char *
write_steps (const WrittenPlay *steps, const char *file)
{
  bool capitals = strstr (file, "Bar/") || strstr (file, "/Off");
  bool words = capitals || strstr (file, "bar/") || strstr (file, "/off");
  GString *text = g_string_new (notation_write_steps (steps, !words).text);

  if (capitals)
    {
      g_string_replace (text, "bar", "Bar", 0);
      g_string_replace (text, "off", "Off", 0);
    }
  return g_string_free (text, FALSE);
}

/* The steps that stay are left as they were written. */
static void
fix_steps (GString *cell, WrittenPlay wanted, const char *file)
{
  gsize start = strcspn (cell->str, ":") + 1;
  g_auto (GStrv) tokens = g_strsplit_set (cell->str + start, " \t", -1);
  gssize gap = -1;

  g_string_truncate (cell, start);
  for (char **token = tokens; *token; token++)
    {
      WrittenPlay part;

      if (notation_parse (*token, &part, NULL) && take_steps (&wanted, &part))
        g_string_append_printf (cell, " %s", *token);
      else if (**token && gap < 0)
        gap = (gssize) cell->len;
    }
  if (wanted.length > 0)
    {
      g_autofree char *steps = write_steps (&wanted, file);
      g_autofree char *spaced = g_strconcat (" ", steps, NULL);

      g_string_insert (cell, gap, spaced);
    }
}

/* Replaces the first number at or after FROM. */
static void
fix_number (GString *cell, gsize from, int number)
{
  gsize start = from + strcspn (cell->str + from, "0123456789");
  g_autofree char *digits = g_strdup_printf ("%d", number);

  g_string_erase (cell, (gssize) start, (gssize) strspn (cell->str + start, "0123456789"));
  g_string_insert (cell, (gssize) start, digits);
}

static void
fix_score (GString *cell, const Record *record, const Repair *repair)
{
  g_auto (ScoreLine) parsed = { 0 };

  if (!mat_parse_score_line (cell->str, record, &parsed))
    return;

  bool swapped = score_line_is_swapped (&parsed, record);

  fix_number (cell, parsed.colons[1], repair->numbers[!swapped]);
  fix_number (cell, parsed.colons[0], repair->numbers[swapped]);
}

static GString *
fixed_cell (const Record *record, const Repair *repair, const char *file)
{
  g_autofree char *text = record_quote (record, repair->source);
  GString *cell = g_string_new (text);

  if (repair->kind == REPAIR_DICE)
    fix_dice (cell, repair->dice);
  else if (repair->kind == REPAIR_STEPS)
    fix_steps (cell, repair->steps, file);
  else if (repair->kind == REPAIR_SCORE)
    fix_score (cell, record, repair);
  else
    fix_number (cell, 0, repair->numbers[0]);
  return cell;
}

/* The record's text has the file's characters one for one, but not its bytes. */
static void
fix_line (GString *line, const Record *record, const Repair *repair, const char *file)
{
  const char *read = g_bytes_get_data (record->text, NULL);
  const char *cell_start = read + repair->source.offset;
  const char *line_start = cell_start;

  while (line_start > read && line_start[-1] != '\n')
    line_start--;

  g_autoptr (GString) cell = fixed_cell (record, repair, file);
  glong old_width = g_utf8_strlen (cell_start, repair->source.length);
  glong growth = g_utf8_strlen (cell->str, -1) - old_width;
  const char *start
      = g_utf8_offset_to_pointer (line->str, g_utf8_pointer_to_offset (line_start, cell_start));
  const char *end = g_utf8_offset_to_pointer (start, old_width);
  gssize position = start - line->str;

  /* The next cell stays in its column. */
  for (; growth > 0 && end[0] == ' ' && end[1] == ' '; growth--)
    end++;
  for (; growth < 0 && *scan_blanks (end); growth++)
    g_string_append_c (cell, ' ');
  g_string_erase (line, position, end - start);
  g_string_insert (line, position, cell->str);
}

/* Within a line from right to left, so that a change does not move the cells still to be changed.
 */
static int
compare_repairs (gconstpointer first, gconstpointer second)
{
  const Source *a = &((const Repair *) first)->source;
  const Source *b = &((const Repair *) second)->source;

  if (a->line != b->line)
    return a->line - b->line;
  return (a->offset < b->offset) - (a->offset > b->offset);
}

/* The one of MATCHES that LINE is in. The search goes on from *INDEX. */
static const Record *
match_at (const GPtrArray *matches, int line, guint *index)
{
  while (*index + 1 < matches->len
         && record_game (matches->pdata[*index + 1], 0)->source.line <= line)
    ++*index;
  return matches->pdata[*index];
}

GBytes *
mat_repair (const Decoded *text, const GPtrArray *matches, const Repair *repairs, gsize count,
            GError **error)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (Repair));
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (LineEdit));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  const char *start = text->utf8;
  guint match = 0;
  int number = 1;

  g_array_append_vals (sorted, repairs, (guint) count);
  g_array_sort (sorted, compare_repairs);
  for (guint i = 0; i < count;)
    {
      for (; number < g_array_index (sorted, Repair, i).source.line; number++)
        start = strchr (start, '\n') + 1;

      GString *line = g_string_new_len (start, (gssize) strcspn (start, "\n"));

      for (; i < count && g_array_index (sorted, Repair, i).source.line == number; i++)
        fix_line (line, match_at (matches, number, &match), &g_array_index (sorted, Repair, i),
                  text->utf8);

      LineEdit edit = { number, line->str };

      g_array_append_val (edits, edit);
      g_ptr_array_add (lines, g_string_free (line, FALSE));
    }
  return decoded_replace_lines (text, (const LineEdit *) edits->data, edits->len, error);
}
