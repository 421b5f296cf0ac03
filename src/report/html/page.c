#include "report/html/page.h"

#include "analysis/decision.h"
#include "base/embed.h"
#include "base/text.h"
#include "report/html/page_step.h"
#include "study/quiz.h"

EMBED_FILE (web_page_html, "src/report/html/web/page.html");
EMBED_FILE (web_page_css, "src/report/html/web/page.css");
EMBED_FILE (web_table_css, "src/report/html/web/table.css");
EMBED_FILE (web_page_js, "src/report/html/web/page.js");
EMBED_FILE (web_address_js, "src/report/html/web/address.js");
EMBED_FILE (web_step_css, "src/report/html/web/step.css");
EMBED_FILE (web_step_js, "src/report/html/web/step.js");
EMBED_FILE (web_board_js, "src/report/html/web/board.js");
EMBED_FILE (web_figures_js, "src/report/html/web/figures.js");
EMBED_FILE (web_exercise_js, "src/report/html/web/exercise.js");
EMBED_FILE (web_match_html, "src/report/html/web/match.html");
EMBED_FILE (web_match_css, "src/report/html/web/match.css");
EMBED_FILE (web_match_screens_css, "src/report/html/web/match_screens.css");
EMBED_FILE (web_match_js, "src/report/html/web/match.js");
EMBED_FILE (web_list_js, "src/report/html/web/list.js");
EMBED_FILE (web_graph_js, "src/report/html/web/graph.js");
EMBED_FILE (web_summary_js, "src/report/html/web/summary.js");
EMBED_FILE (web_position_js, "src/report/html/web/position.js");
EMBED_FILE (web_index_html, "src/report/html/web/index.html");
EMBED_FILE (web_index_js, "src/report/html/web/index.js");
EMBED_FILE (web_stats_html, "src/report/html/web/stats.html");
EMBED_FILE (web_stats_js, "src/report/html/web/stats.js");
EMBED_FILE (web_trend_js, "src/report/html/web/trend.js");

#define DATA_SLOT "{{data}}"

/* What a kind of page has beyond what all have. */
typedef struct
{
  const char *body;
  bool has_boards;
  const char *styles[2];
  const char *scripts[5];
} Parts;

static const Parts PAGE_PARTS[] = {
  [PAGE_MATCH] = { web_match_html,
                   true,
                   { web_match_css, web_match_screens_css },
                   { web_graph_js, web_summary_js, web_list_js, web_match_js } },
  [PAGE_POSITION] = { "", true, { NULL }, { web_position_js } },
  [PAGE_INDEX] = { web_index_html, false, { NULL }, { web_index_js } },
  [PAGE_STATS] = { web_stats_html, true, { NULL }, { web_trend_js, web_stats_js } },
};

typedef struct
{
  const char *name;
  const char *text;
} Slot;

/* In one pass, so that no slot's text is searched for slots. Stops at the one for the data. */
static void
append_filled (GString *out, const char *template, const Slot *slots)
{
  while (!g_str_has_prefix (template, DATA_SLOT))
    {
      const Slot *slot = slots;

      while (slot->name && !g_str_has_prefix (template, slot->name))
        slot++;
      if (slot->name)
        g_string_append (out, slot->text);
      else
        g_string_append_c (out, *template);
      template += slot->name ? strlen (slot->name) : 1;
    }
}

static char *
script_of (const Parts *parts)
{
  g_autofree char *own = g_strjoinv (NULL, (char **) parts->scripts);

  if (!parts->has_boards)
    return g_strconcat (web_page_js, web_address_js, own, NULL);
  return g_strconcat (web_page_js, web_address_js, web_board_js, web_figures_js, web_step_js,
                      web_exercise_js, own, NULL);
}

/* The page's policy lets only the script with this hash run. */
static char *
script_hash (const char *script)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) script, -1);
  g_checksum_get_digest (checksum, digest, &size);
  return g_base64_encode (digest, size);
}

static json_t *
numbers_json (int side)
{
  g_autoptr (GString) svg = g_string_new (NULL);

  board_svg_append_numbers (svg, side, &PAGE_VIEW);
  return json_string (svg->str);
}

/* The first line of data: what is the same in every page. */
static json_t *
constants_json (const Parts *parts)
{
  json_t *labels = json_object ();

  for (Phase phase = 0; phase < PHASES; phase++)
    json_object_set_new (labels, phase_name (phase), json_string (phase_label (phase)));
  for (CubeError error = 0; error < CUBE_ERRORS; error++)
    json_object_set_new (labels, cube_error_name (error), json_string (cube_error_label (error)));
  return json_pack ("{so sf so*}", "labels", labels, "tolerance", QUIZ_TOLERANCE, "numbers",
                    parts->has_boards ? json_pack ("[oo]", numbers_json (0), numbers_json (1))
                                      : NULL);
}

void
page_begin (GString *out, PageKind kind, const PageOpening *opening)
{
  const Parts *parts = &PAGE_PARTS[kind];
  bool boards = parts->has_boards;
  g_autofree char *safe_title = text_safe (opening->title);
  g_autofree char *escaped_title = g_markup_escape_text (safe_title, -1);
  g_autofree char *escaped_plain = g_markup_escape_text (opening->plain ? opening->plain : "", -1);
  g_autofree char *style
      = g_strconcat (web_page_css, web_table_css, boards ? board_svg_style : "",
                     boards ? web_step_css : "", parts->styles[0], parts->styles[1], NULL);
  g_autofree char *script = script_of (parts);
  g_autofree char *hash = script_hash (script);
  g_autoptr (GString) shapes = g_string_new (NULL);

  if (boards)
    board_svg_append_shapes (shapes);
  append_filled (out, web_page_html,
                 (const Slot[]){ { "{{title}}", escaped_title },
                                 { "{{plain}}", escaped_plain },
                                 { "{{start}}", opening->exercise ? "exercise=1" : "" },
                                 { "{{style}}", style },
                                 { "{{script}}", script },
                                 { "{{hash}}", hash },
                                 { "{{shapes}}", shapes->str },
                                 { "{{body}}", parts->body },
                                 { "{{version}}", PACKAGE_VERSION },
                                 { 0 } });
  page_add (out, constants_json (parts));
}

void
page_add_line (GString *out, const char *line)
{
  g_autofree char *safe = g_strchomp (text_safe (line));

  /* Only a '<' can end a script element or change how it is read. */
  for (const char *c = safe; *c; c++)
    if (*c == '<')
      g_string_append (out, "\\u003c");
    else
      g_string_append_c (out, *c);
  g_string_append_c (out, '\n');
}

void
page_add (GString *out, json_t *value)
{
  g_autoptr (GString) line = g_string_new (NULL);

  json_append_line (line, value);
  page_add_line (out, line->str);
  json_decref (value);
}

void
page_end (GString *out)
{
  g_string_append (out, strstr (web_page_html, DATA_SLOT) + strlen (DATA_SLOT));
}
