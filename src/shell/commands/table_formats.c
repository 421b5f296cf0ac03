/* The words after `import` and `export`. GNU Backgammon's stand here, since their order decides
   what an abbreviation means. A format then takes the place of its word, or follows them. */
#include "shell/commands/table.h"

enum
{
  MOST_FORMAT_WORDS = 48,
};

#define NO_READER "that format is not read; GNU Backgammon can convert it to SGF"

Command IMPORT_COMMANDS[MOST_FORMAT_WORDS] = {
  { COMMAND ("auto", "Read a match or position in any known format", cmd_import),
    TAKES_FILE ("final.xg") },
  { .name = "mat" },
  { .name = "gam" },
  { .name = "oldmoves" },
  { REFUSED ("empire", NO_READER) },
  { REFUSED ("party", NO_READER) },
  { REFUSED ("bgroom", NO_READER) },
  { .name = "pos" },
  { .name = "sgg" },
  { .name = "snowietxt" },
  { .name = "tmg" },
  { 0 },
};

#define USE_REPORT "`export match html' writes a page that a browser can print"

static Command EXPORT_GAME[MOST_FORMAT_WORDS] = {
  { .name = "gam" },
  { WRITES ("snowietxt", "As a text match without tags, for Snowie", cmd_export_record, EXTENT_GAME,
            "game.txt") },
  { WRITES ("html", "As a web page to step through", cmd_export_html, EXTENT_GAME, "game.html") },
  { REFUSED ("latex", USE_REPORT) },
  { REFUSED ("pdf", USE_REPORT) },
  { REFUSED ("ps", USE_REPORT) },
  { WRITES ("text", "With its boards and analysis", cmd_export_text, EXTENT_GAME, "game.txt") },
  { 0 },
};

static Command EXPORT_MATCH[MOST_FORMAT_WORDS] = {
  { .name = "mat" },
  { .name = "snowietxt" },
  { WRITES ("html", "As a web page to step through", cmd_export_html, EXTENT_MATCH, "final.html") },
  { REFUSED ("latex", USE_REPORT) },
  { WRITES ("text", "With its boards and analysis, a file for each game", cmd_export_text,
            EXTENT_MATCH, "final.txt") },
  { REFUSED ("pdf", USE_REPORT) },
  { REFUSED ("ps", USE_REPORT) },
  { 0 },
};

#define USE_PICTURE "`export position svg' writes a picture"
#define USE_TEXT "`export position text' writes the board and its analysis"

static Command EXPORT_POSITION[MOST_FORMAT_WORDS] = {
  { REFUSED ("bgo2clipboard", USE_TEXT) },
  { REFUSED ("bgonline", USE_TEXT) },
  { REFUSED ("ps", USE_PICTURE) },
  { REFUSED ("pdf", USE_PICTURE) },
  { WRITES ("svg", "As a picture", cmd_export_svg, EXTENT_POSITION, "problem.svg") },
  { WRITES ("html", "As a web page, with the last hint or its analysis", cmd_export_html,
            EXTENT_POSITION, "problem.html") },
  { REFUSED ("png", USE_PICTURE) },
  { .name = "pos" },
  { .name = "snowietxt" },
  { WRITES ("text", "With its analysis or the last hint", cmd_export_text, EXTENT_POSITION,
            "problem.txt") },
  { 0 },
};

const Command EXPORT_COMMANDS[] = {
  { BRANCH ("game", "Write this game", EXPORT_GAME) },
  { REFUSED ("htmlimages", "its pages need no image files") },
  { BRANCH ("match", "Write the match", EXPORT_MATCH) },
  { BRANCH ("position", "Write the position", EXPORT_POSITION) },
  { BRANCH ("session", "Write the session", EXPORT_MATCH) },
  { 0 },
};

static void
add_word (Command *rows, const Format *format, const char *verb, Handler *run)
{
  static const char *const STEMS[]
      = { [EXTENT_MATCH] = "final", [EXTENT_GAME] = "game", [EXTENT_POSITION] = "problem" };
  const char *word = format->gnubg_name ? format->gnubg_name : format->name;
  g_autofree char *summary = g_strjoin (" ", verb, format->title, NULL);
  g_autofree char *example = g_strjoin (".", STEMS[format->extent], format->endings[0], NULL);
  Command *row = rows;

  while (row->name && !g_str_equal (row->name, word))
    row++;
  g_assert (row - rows < MOST_FORMAT_WORDS - 1);
  *row = (Command){ WRITES (word, g_intern_string (summary), run, format->extent,
                            g_intern_string (example)),
                    .support = row->name ? SUPPORT_SAME : SUPPORT_OURS };
}

void
command_add_formats (void)
{
  Command *const exports[] = {
    [EXTENT_MATCH] = EXPORT_MATCH, [EXTENT_GAME] = EXPORT_GAME, [EXTENT_POSITION] = EXPORT_POSITION
  };

  for (const Format *const *format = FORMATS; *format; format++)
    {
      /* Where two formats share a word, `import' has it for the first. */
      if (!(*format)->gnubg_name || format_named ((*format)->gnubg_name) == *format)
        add_word (IMPORT_COMMANDS, *format, "Read", cmd_import);
      if (format_is_written (*format))
        add_word (exports[(*format)->extent], *format, "As", cmd_export_record);
    }
}
