#include "formats/mat/cell.h"

#include <string.h>

#include "base/number.h"
#include "formats/mat/scan.h"
#include "formats/position/position_file.h"

#define RESIGNS "resigns|resign|resigned|concedes|concede|conceded"

enum
{
  /* A word that is no farther than this from a roll belongs to the roll's cell. */
  NEAR = 2,
  LONGEST_OPENER = 4, /* the digits of a row number, or a roll without its colon */
  LONGEST_PLAY = 200,
  /* An "Illegal play (...)" ends with the board, then the next dice. */
  LAST_FIELDS = BOARD_COUNTS + 2,
};

typedef struct
{
  const char *words;
  CellKind kind;
  ActionKind action;
} Keyword;

static const Keyword KEYWORDS[] = {
  { "doubles|double|redoubles|redouble", CELL_ACTION, ACTION_DOUBLE },
  { "takes|take", CELL_ACTION, ACTION_TAKE },
  { "drops|drop|passes|pass", CELL_ACTION, ACTION_PASS },
  { "wins|win|won", CELL_WINS, ACTION_UNREADABLE },
  { "losses|loses|lost", CELL_LOSES, ACTION_UNREADABLE },
  { "beavers|beaver|raccoons|raccoon|racoons|otters", CELL_ACTION, ACTION_BEAVER },
  { RESIGNS, CELL_ACTION, ACTION_RESIGN },
  { "accepts|accept|accepted", CELL_ACTION, ACTION_ACCEPT },
  { "rejects|reject|rejected|declines|refuses", CELL_ACTION, ACTION_REJECT },
  { "illegal", CELL_ACTION, ACTION_PLAY },
};

static const Keyword *
keyword_at (const char *text)
{
  /* Nearly every word in a row is one of these. */
  if (scan_word (text, "off|bar|cannot|move|point|points"))
    return NULL;
  for (size_t i = 0; i < G_N_ELEMENTS (KEYWORDS); i++)
    if (scan_word (text, KEYWORDS[i].words))
      return &KEYWORDS[i];
  return NULL;
}

const char *
scan_row_number (const char *text, int *number)
{
  const char *end = scan_number (text, number);

  return end && *end == ')' ? end + 1 : NULL;
}

/* "65:", or at the start of a token "6-5:" and "65 :". TEXT is a digit. */
static const char *
scan_roll (const char *text, bool starts_token)
{
  const char *c = text + 1 + (starts_token && text[1] == '-');

  if (!g_ascii_isdigit (*c))
    return NULL;
  c += 1 + (starts_token && c[1] == ' ');
  return *c == ':' ? c + 1 : NULL;
}

static bool
starts_cell (const char *c)
{
  bool starts_token = is_blank (c[-1]);
  int number = 0;

  if (g_ascii_isdigit (*c))
    return c[1] != '/'
           && (scan_roll (c, starts_token) || (starts_token && scan_row_number (c, &number)));
  if (g_ascii_isalpha (*c))
    return !g_ascii_isalpha (c[-1]) && keyword_at (c);
  return *c == ';' || (starts_token && strncmp (c, "???", 3) == 0);
}

/* TEXT is past the first character of its cell. */
static const char *
cell_end (const char *text)
{
  for (const char *from = text;;)
    {
      /* No cell starts among steps, but a roll or a row number shows only by what ends it. */
      const char *stop = from + strspn (from, "0123456789 /*");
      bool ends_number = *stop == ':' || *stop == ')' || *stop == '-';

      for (const char *c = stop - (ends_number ? MIN (stop - from, LONGEST_OPENER) : 0); c <= stop;
           c++)
        if (!*c || (*c != ' ' && starts_cell (c)))
          return trim_end (text, c);
      from = stop + 1;
    }
}

/* The board is seen by the side that moves next. */
static bool
parse_bracket_board (const char *start, const char *end, Board *board)
{
  g_autofree char *text = g_strndup (start, (gsize) (end - start));
  g_auto (GStrv) fields = g_strsplit (text, ";", -1);
  guint count = g_strv_length (fields);
  int counts[BOARD_COUNTS];

  if (count > 0 && !*scan_blanks (fields[count - 1]))
    count--;
  if (count < LAST_FIELDS)
    return false;
  for (guint i = 0; i < BOARD_COUNTS; i++)
    if (!number_parse_int (g_strstrip (fields[count - LAST_FIELDS + i]), -CHECKERS, CHECKERS,
                           &counts[i], NULL))
      return false;
  return counts_to_board (counts, board);
}

/* TEXT follows "Illegal". */
static void
read_illegal_play (const char *text, Cell *cell)
{
  const char *noun = scan_word (text, "play|move");
  const char *open = scan_blanks (noun ? noun : text);
  Board board;

  cell->action.marked_illegal = true;
  cell->end = noun ? noun : text;
  if (*open != '(')
    return;

  /* A name in the bracket may hold a bracket of its own. */
  const char *close = strchr (open, ')');

  while (close && close[-1] != ';' && !(g_ascii_isdigit (close[-1]) && close[-2] == ';'))
    close = strchr (close + 1, ')');
  cell->end = close ? close + 1 : open + strlen (open);
  if (close && parse_bracket_board (open + 1, close, &board))
    action_set_board (&cell->action, &board);
  else
    cell->action.kind = ACTION_UNREADABLE;
}

static bool
parse_steps (const char *start, const char *end, WrittenPlay *steps)
{
  char text[LONGEST_PLAY + 1];

  start = MIN (scan_blanks (start), end);
  while (end > start && (is_blank (end[-1]) || end[-1] == '!' || end[-1] == '?'))
    end--;
  if (end - start > LONGEST_PLAY)
    return false;
  memcpy (text, start, (size_t) (end - start));
  text[end - start] = '\0';
  if (notation_parse (text, steps, NULL))
    return true;

  const char *words = text + (*text == '(' || *text == '[');

  *steps = (WrittenPlay){ 0 };
  return text[strspn (text, "-")] == '\0'
         || scan_word (
             words,
             "cannot|can't|can’t|cant|can not|no move|no play|no legal|dance|dances|fan|fans");
}

static bool
is_die (int face)
{
  return face >= 1 && face <= 6;
}

static void
read_roll (const char *colon_end, Cell *cell)
{
  const char *second = cell->start + 1 + (cell->start[1] == '-');
  Dice dice = dice_of (*cell->start - '0', *second - '0');
  bool rolled = is_die (dice.high) && is_die (dice.low);
  const char *next = scan_blanks (colon_end);
  bool near = next - colon_end <= NEAR;
  const char *illegal = scan_word (next, "illegal");

  cell->action = (Action){ .kind = ACTION_PLAY, .dice = rolled ? dice : (Dice){ 0 } };
  cell->resigns = near && scan_word (next, RESIGNS);
  if (illegal)
    read_illegal_play (illegal, cell);
  else if (near && (*next == '?' || cell->resigns))
    {
      cell->kind = rolled || cell->resigns ? CELL_ACTION : CELL_GIVEN_UP;
      cell->action.kind = rolled ? ACTION_ROLL : ACTION_RESIGN;
      cell->resigns &= rolled;
      cell->end = cell_end (next + 1);
    }
  else
    {
      cell->end = cell_end (colon_end);
      if (dice.high == 0 && cell->end == colon_end)
        cell->kind = CELL_GIVEN_UP;
      else if (!parse_steps (colon_end, cell->end, &cell->action.steps) || !rolled)
        cell->action.kind = ACTION_UNREADABLE;
    }
}

static int
first_number (const char *start, const char *end)
{
  int number = 0;

  while (start < end && !g_ascii_isdigit (*start))
    start++;
  if (start < end)
    scan_number (start, &number);
  return number;
}

static int
resigned_value (const char *start, const char *end)
{
  if (has_word (start, end, "backgammon"))
    return 3;
  if (has_word (start, end, "gammon"))
    return 2;
  return has_word (start, end, "normal|single") ? 1 : 0;
}

static void
read_keyword (const Keyword *keyword, Cell *cell)
{
  const char *rest = scan_word (cell->start, keyword->words);

  cell->kind = keyword->kind;
  cell->action.kind = keyword->action;
  if (keyword->action == ACTION_PLAY)
    {
      read_illegal_play (rest, cell);
      return;
    }
  cell->end = cell_end (rest);
  cell->number = first_number (rest, cell->end);
  cell->ends_match = has_word (rest, cell->end, "match");
  if (keyword->action == ACTION_DOUBLE || keyword->action == ACTION_BEAVER)
    cell->action.value = cell->number;
  else if (keyword->action == ACTION_RESIGN)
    cell->action.value = resigned_value (rest, cell->end);
  /* Steps after a word are a play that has lost its roll. */
  if (memchr (rest, '/', (size_t) (cell->end - rest)))
    {
      while (rest < cell->end && !(is_blank (*rest) && is_blank (rest[1]) && is_blank (rest[2])))
        rest++;
      cell->end = rest;
    }
}

bool
mat_cell_read (const char *text, Cell *cell)
{
  const char *start = scan_blanks (text);

  if (*start == '\0' || *start == ';')
    return false;

  const char *colon_end = g_ascii_isdigit (*start) ? scan_roll (start, true) : NULL;
  const Keyword *keyword = g_ascii_isalpha (*start) ? keyword_at (start) : NULL;

  *cell = (Cell){ .kind = CELL_ACTION, .start = start };
  if (colon_end)
    read_roll (colon_end, cell);
  else if (keyword)
    read_keyword (keyword, cell);
  else if ((cell->end = scan_row_number (start, &cell->number)))
    cell->kind = CELL_ROW_NUMBER;
  else
    {
      cell->kind = *start == '?' ? CELL_GIVEN_UP : CELL_TEXT;
      cell->action.kind = ACTION_UNREADABLE;
      cell->end = cell_end (start + 1);
    }
  return true;
}
