#include "report/table.h"

#include <math.h>

#include "base/number.h"
#include "base/text.h"

enum
{
  GAP = 2,
  SHORTEST_NAME = 8,
  LONGEST_CELL_NAME = 60,
};

typedef struct
{
  char *text;
  Style style;
  int column; /* -1 starts a row */
} TableCell;

struct Table
{
  const char *columns;
  GArray *cells;
  int *widths;
  Style row_style;
  int next_column;
};

FigureText
figure_text (double value, int decimals, FigureFlags flags)
{
  FigureText figure = { "-" };
  double shown = number_round (flags & FIGURE_PERCENT ? 100 * value : value, decimals);

  if (isfinite (value))
    g_snprintf (figure.text, sizeof figure.text, "%s%.*f%s",
                flags & FIGURE_SIGNED && shown > 0 ? "+" : "", decimals, shown,
                flags & FIGURE_PERCENT ? "%" : "");
  return figure;
}

static void
cell_clear (void *cell)
{
  g_free (((TableCell *) cell)->text);
}

Table *
table_new (const char *columns)
{
  Table *table = g_new0 (Table, 1);

  table->columns = columns;
  table->cells = g_array_new (FALSE, FALSE, sizeof (TableCell));
  table->widths = g_new0 (int, strlen (columns));
  g_array_set_clear_func (table->cells, cell_clear);
  return table;
}

void
table_free (Table *table)
{
  g_array_unref (table->cells);
  g_free (table->widths);
  g_free (table);
}

void
table_row (Table *table, Style style)
{
  TableCell start = { .column = -1 };

  g_array_append_val (table->cells, start);
  table->row_style = style;
  table->next_column = 0;
}

void
table_headings (Table *table, const char *headings)
{
  g_auto (GStrv) parts = g_strsplit (headings, "|", 0);

  table_row (table, STYLE_DIM);
  for (char **part = parts; *part; part++)
    table_cell (table, "%s", *part);
}

void
table_cell (Table *table, const char *format, ...)
{
  TableCell cell = { .style = table->row_style, .column = table->next_column++ };
  va_list arguments;

  g_assert (cell.column < (int) strlen (table->columns));
  va_start (arguments, format);
  cell.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  int width = text_width (cell.text);

  if (g_ascii_isupper (table->columns[cell.column]))
    width = MIN (width, LONGEST_CELL_NAME);
  table->widths[cell.column] = MAX (table->widths[cell.column], width);
  g_array_append_val (table->cells, cell);
}

void
table_figure (Table *table, double value, int decimals, FigureFlags flags)
{
  table_cell (table, "%s", figure_text (value, decimals, flags).text);
}

void
table_restyle (Table *table, Style style)
{
  g_array_index (table->cells, TableCell, table->cells->len - 1).style = style;
}

/* Takes from the widest column of names until the table fits, or no name can give more. */
static int *
fitted_widths (const Table *table, int room)
{
  int count = (int) strlen (table->columns);
  int *widths = g_memdup2 (table->widths, count * sizeof (int));
  int excess = GAP * (count - 1) - room;

  for (int i = 0; i < count; i++)
    excess += widths[i];
  for (; excess > 0; excess--)
    {
      int *widest = NULL;

      for (int i = 0; i < count; i++)
        if (g_ascii_isupper (table->columns[i]) && widths[i] > (widest ? *widest : SHORTEST_NAME))
          widest = &widths[i];
      if (!widest)
        break;
      --*widest;
    }
  return widths;
}

static void
trim_blanks (GString *text)
{
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
}

void
table_append (GString *out, const Table *table, int indent, const TextLayout *layout)
{
  g_autofree int *widths = fitted_widths (table, layout->width - indent);
  g_autoptr (GString) padded = g_string_new (NULL);

  for (guint i = 0; i < table->cells->len; i++)
    {
      const TableCell *cell = &g_array_index (table->cells, TableCell, i);
      bool ends_row = i + 1 == table->cells->len || (cell + 1)->column < 0;

      if (cell->column >= 0)
        {
          bool left = g_ascii_tolower (table->columns[cell->column]) == 'l';

          text_append_cell (g_string_truncate (padded, 0), cell->text, widths[cell->column],
                            left ? ALIGN_LEFT : ALIGN_RIGHT);
          if (ends_row)
            trim_blanks (padded);
          g_string_append_printf (out, "%*s", cell->column == 0 ? indent : GAP, "");
          style_append (out, layout->colour, cell->style, "%s", padded->str);
        }
      if (ends_row)
        {
          trim_blanks (out);
          g_string_append_c (out, '\n');
        }
    }
}

void
paragraph_append (GString *out, const char *text, int indent, const TextLayout *layout)
{
  enum
  {
    WIDEST_PROSE = 80,
  };
  g_autofree char *safe = text_safe (text);

  g_string_append_printf (out, "%*s", indent, "");
  text_append_wrapped (out, safe, indent, MIN (layout->width, WIDEST_PROSE));
}
