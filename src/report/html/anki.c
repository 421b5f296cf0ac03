#include "report/html/anki.h"

#include "base/text.h"
#include "ids/ids.h"
#include "report/html/board_svg.h"
#include "report/text/decision.h"

static const TextLayout CARD = { .width = 100 };

void
anki_append_header (GString *out)
{
  /* Anki makes a deck that a column names, but not one that the header does. */
  g_string_append (out, "#separator:tab\n#html:true\n#notetype:Basic\n"
                        "#guid column:1\n#tags column:4\n#deck column:5\n");
}

/* Escaping leaves no quote, and no tab or line break that would end the field. */
static void
append_preformatted (GString *out, const GString *text)
{
  g_autofree char *escaped = g_markup_escape_text (text->str, -1);
  g_autoptr (GString) html = g_string_new (escaped);

  g_string_replace (html, "\n", "<br>", 0);
  g_string_append_printf (out,
                          "<pre style='display:inline-block;max-width:100%%;overflow-x:auto;"
                          "text-align:left;font-size:12px'>%s</pre>",
                          html->str);
}

static void
append_front (GString *out, const Mistake *mistake)
{
  g_autoptr (GString) picture = g_string_new (NULL);
  BoardView view
      = { { mistake_name (mistake, 0), mistake_name (mistake, 1) }, .bottom = mistake->side };

  board_svg_append (picture, &mistake->position, &view);
  g_string_append_printf (out, "<div>%s</div><p>%s?</p>", g_strdelimit (picture->str, "\n", ' '),
                          question_text (mistake->kind, mistake->position.dice).text);
}

static void
append_paragraph (GString *out, const char *style, const char *text)
{
  g_autofree char *safe = text_safe (text);
  g_autofree char *escaped = g_markup_escape_text (safe, -1);

  g_string_append_printf (out, "<p style='%s'>%s</p>", style, escaped);
}

static void
append_back (GString *out, const Mistake *mistake, const Reasons *reasons)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *file = text_safe (mistake->file);

  append_paragraph (out, "font-weight:bold", choice_label (mistake->best));
  if (reasons)
    append_paragraph (out, "max-width:36em;margin:1em auto;font-size:16px", reasons->summary);
  options_text_append (text, mistake->kind, &mistake->options, 0, &CARD);
  g_string_append_printf (text, "\n%s\n%s, game %d, move %d", xgid_write (&mistake->position).text,
                          file, mistake->game, mistake->move);
  append_preformatted (out, text);
}

void
anki_append_mistake (GString *out, const Mistake *mistake, const Reasons *reasons)
{
  g_autoptr (GString) fields = g_string_new (NULL);

  append_front (fields, mistake);
  append_back (g_string_append_c (fields, '\t'), mistake, reasons);
  /* Anki obeys "[sound:...]" and "[latex]" wherever they stand, even in a player's name. */
  g_string_replace (fields, "[", "&#91;", 0);
  g_string_append_printf (out, "%s\t%s\ttabla %s %s\tBackgammon\n",
                          xgid_write (&mistake->position).text, fields->str,
                          decision_kind_name (mistake->kind), phase_name (mistake->phase));
}
