/* The lines of a text match that hold no moves: tags, the length, and each game's heading. */
#pragma once

#include "record/record.h"

extern const char *const MAT_PLAYER_TAGS[2];
extern const char *const MAT_RATING_TAGS[2];

/* "7 point match"; 0 for "Money session". */
bool mat_parse_length (const char *line, int *length);
void mat_apply_length (RecordRules *rules, int length);
/* "Game 3", and unless ALONE whatever follows it. */
bool mat_parse_game_number (const char *line, bool alone, int *number);

typedef struct
{
  char *names[2];
  char *ratings[2]; /* NULL unless attached to the name, as in "Ann,1650" */
  int score[2];
  gsize colons[2]; /* where they are in the line */
} ScoreLine;

/* "Ann : 3    Bob : 0". Names may hold colons and digits; those that KNOWN has settle a doubt. */
bool mat_parse_score_line (const char *line, const Record *known, ScoreLine *parsed);
/* The two names alone, as a .gam has them. */
bool mat_parse_names (const char *line, ScoreLine *parsed);
/* Whether it has RECORD's left player on the right. */
bool score_line_is_swapped (const ScoreLine *parsed, const Record *record);
void score_line_clear (ScoreLine *parsed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ScoreLine, score_line_clear)

/* [Key "value"] or [key value], at TEXT. */
bool mat_parse_tag (const char *text, char **key, char **value);
/* Sets a rule or keeps the tag. Fails for a game other than backgammon. */
gboolean mat_apply_tag (Record *record, const char *key, const char *value, GError **error);
/* NAME without the colons that mislead other programs in a score line. Its tag has it whole. */
char *mat_column_name (const char *name);
/* Where the Player tags only repeat the names, drops them and keeps their ratings. */
void mat_absorb_player_tags (Record *record);
