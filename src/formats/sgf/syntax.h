/* SGF's trees, nodes and values, and how backgammon spells points and plays in them. */
#pragma once

#include "record/action.h"

typedef struct
{
  char name[3];
  guint first; /* among the node's values */
  guint count;
  Source source;
} SgfProperty;

/* Holds one node at a time, so that nesting costs neither stack nor memory. */
typedef struct
{
  const char *text;
  const char *at;
  int line;
  int depth;
  bool cut_short;     /* the current tree has no end */
  bool has_variation; /* the current tree has a node outside its main line */
  Source source;      /* of the node */
  GArray *properties;
  GArray *offsets; /* of the values in VALUES */
  GString *values;
} SgfScanner;

SgfScanner *sgf_scanner_new (const char *text);
void sgf_scanner_free (SgfScanner *scanner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgfScanner, sgf_scanner_free)

/* Moves to the next tree, past any text outside of trees. */
bool sgf_next_tree (SgfScanner *scanner);
/* Reads the next node of the tree's main line. False at the tree's end, or on an error. */
bool sgf_next_node (SgfScanner *scanner, GError **error);

/* The node's first property of that name, or NULL. */
const SgfProperty *sgf_property (const SgfScanner *scanner, const char *name);
const char *sgf_value_at (const SgfScanner *scanner, const SgfProperty *property, guint index);
/* The property's first value, or NULL. */
const char *sgf_value (const SgfScanner *scanner, const char *name);
/* What follows "KEY:" in one of the property's values, or NULL. */
const char *sgf_keyed_value (const SgfScanner *scanner, const char *name, const char *key);
/* The number that TEXT starts with, or FALLBACK if TEXT is NULL or has none from 0 to MOST. */
int sgf_number (const char *text, int most, int fallback);

static inline bool
sgf_is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\n';
}

static inline const char *
sgf_skip_blanks (const char *text)
{
  while (sgf_is_blank (*text))
    text++;
  return text;
}

/* Past the word at TEXT and the blanks after it. */
static inline const char *
sgf_next_word (const char *text)
{
  while (*text && !sgf_is_blank (*text))
    text++;
  return sgf_skip_blanks (text);
}

/* W is side 0, and B side 1. NO_SIDE for anything else. */
int sgf_side (const char *value);
/* A point as SIDE counts it, or -1. */
int sgf_point (char letter, int side);
/* Reads pairs of letters, up to the first character that is not one; NULL if they are no play. */
const char *sgf_parse_steps (const char *text, int side, WrittenPlay *steps);

static inline char
sgf_side_letter (int side)
{
  return side == 0 ? 'W' : 'B';
}

char sgf_letter (int point, int side);
void sgf_append_steps (GString *out, const WrittenPlay *steps, int side);
/* Appends NAME[TEXT], unless TEXT is NULL. Control characters become blanks. */
void sgf_append_text (GString *out, const char *name, const char *text);
