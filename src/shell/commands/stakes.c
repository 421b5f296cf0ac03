/* Setting the score and the rules in force. */
#include <stdlib.h>
#include <string.h>

#include "rules/stakes.h"
#include "shell/commands/commands.h"
#include "shell/rollout.h"
#include "shell/settings/setting.h"
#include "study/naming.h"

/* One side's score as it was typed: "3"; "-2" for the points that it needs; "6*" or "crawford" for
   match point in the Crawford game, and "postcrawford" for that after it. */
typedef struct
{
  int number;
  bool away;
  bool starred;
  bool past_crawford;
} TypedScore;

static bool
read_score (const char *word, TypedScore *score)
{
  if (word_abbreviates (word, "crawford") || word_abbreviates (word, "postcrawford"))
    {
      *score
          = (TypedScore){ 1, true, g_ascii_tolower (*word) == 'c', g_ascii_tolower (*word) == 'p' };
      return true;
    }

  char *end = NULL;
  long number = strtol (word, &end, 10);
  if (end == word || number < -G_MAXINT16 || number > G_MAXINT16)
    return false;
  *score = (TypedScore){ abs ((int) number), number < 0, *end == '*', false };
  return !end[score->starred];
}

/* For a game in progress in which there can be no double. */
static void
take_cube_away (Shell *shell)
{
  Position position = *shell_position (shell);

  if (position.state != GAME_PLAYING
      || (position.stakes.cube == 1 && position.stakes.cube_owner == CUBE_CENTRED
          && !position.doubled))
    return;
  position.stakes.cube = 1;
  position.stakes.cube_owner = CUBE_CENTRED;
  match_place (&shell->match, &position);
}

/* CRAWFORD counts only where exactly one side is at match point. */
static void
set_stakes (Shell *shell, Stakes stakes, bool crawford)
{
  stakes.crawford_game
      = crawford && stakes_at_match_point (&stakes) && stakes.score[0] != stakes.score[1];
  stakes.no_crawford_rule = stakes.no_crawford_rule && !stakes.crawford_game;
  if (stakes.match_length != shell_record (shell)->rules.match_length
      && (shell_record (shell)->games->len > 1 || shell->match.winner != NO_SIDE))
    {
      console_say (shell, "A record has one match length, so the other games leave it; `undo' "
                          "keeps them.");
      rollout_forget_marks (shell, 0);
    }
  match_set_stakes (&shell->match, &stakes);
  if (stakes.crawford_game)
    take_cube_away (shell);
}

/* Either two scores by side, or "2a-4a" with the side on roll first. LENGTH is then that of the
   shortest such match. */
static bool
read_scores (Call *call, int turn, TypedScore typed[2], int *length)
{
  const char *first = call_word (call);
  int away[2];

  if (!first || !naming_parse_away (first, away))
    return first && read_score (first, &typed[0]) && call_has_more (call)
           && read_score (call_word (call), &typed[1]);
  typed[turn] = (TypedScore){ .number = away[0], .away = true };
  typed[!turn] = (TypedScore){ .number = away[1], .away = true };
  *length = MIN (MAX (away[0], away[1]), MAX_MATCH_LENGTH);
  return true;
}

gboolean
cmd_set_score (Shell *shell, Call *call, GError **error)
{
  Stakes old = shell_position (shell)->stakes;
  Stakes stakes = old;
  TypedScore typed[2];
  int length = old.match_length;

  if (!read_scores (call, shell_position (shell)->turn, typed, &length))
    return objection (error, "You must specify two valid scores.");
  if (call_has_more (call) && !call_int (call, 0, MAX_MATCH_LENGTH, &length, error))
    return FALSE;
  if (length != old.match_length)
    stakes = settings_stakes (&shell->settings, length);
  stakes.cube = old.cube;
  stakes.cube_owner = old.cube_owner;
  for (int side = 0; side < 2; side++)
    stakes.score[side] = typed[side].away ? length - typed[side].number : typed[side].number;

  if (stakes.score[0] < 0 || stakes.score[1] < 0)
    return objection (error, "Nobody can need more points than the match is long.");
  if (stakes_match_winner (&stakes) != NO_SIDE)
    return objection (error, "You cannot set a score where the match is already over.");
  /* As in GNU Backgammon, a Crawford game stays one. Otherwise it is taken to be over, unless the
     trailer has yet to score. */
  set_stakes (shell, stakes,
              !typed[0].past_crawford && !typed[1].past_crawford
                  && (typed[0].starred || typed[1].starred || old.crawford_game
                      || MIN (stakes.score[0], stakes.score[1]) == 0));
  console_show_score (shell);
  return TRUE;
}

static gboolean
set_crawford_game (Shell *shell, bool crawford, GError **error)
{
  const Stakes *stakes = &shell_position (shell)->stakes;

  if (!stakes_at_match_point (stakes))
    return objection (error, "That needs a match in which a player is one point from winning.");
  set_stakes (shell, *stakes, crawford);
  return TRUE;
}

gboolean
cmd_set_crawford (Shell *shell, Call *call, GError **error)
{
  bool on = false;

  if (!call_switch (call, &on, error) || !set_crawford_game (shell, on, error))
    return FALSE;
  console_say (shell, on ? "This game is the Crawford game (no doubling allowed)."
                         : "This game is not the Crawford game.");
  return TRUE;
}

gboolean
cmd_set_postcrawford (Shell *shell, Call *call, GError **error)
{
  bool on = false;

  if (!call_switch (call, &on, error) || !set_crawford_game (shell, !on, error))
    return FALSE;
  console_say (shell, on ? "This is post-Crawford play (doubling allowed)."
                         : "This is not post-Crawford play.");
  return TRUE;
}

/* Stores a rule, and applies it to the match in hand too. OFFSET is that of its flag in Stakes. */
static gboolean
set_rule (Shell *shell, Call *call, size_t offset, GError **error)
{
  const Match *match = &shell->match;
  Stakes stakes = match->rules_pending ? match->wanted_rules : match->position.stakes;

  if (!setting_store (call, error))
    return FALSE;

  Stakes usual = settings_stakes (&shell->settings, match->position.stakes.match_length);
  G_STRUCT_MEMBER (bool, &stakes, offset) = G_STRUCT_MEMBER (bool, &usual, offset);
  match_set_rules (&shell->match, &stakes);
  if (stakes.no_cube && !match_has_future (&shell->match))
    take_cube_away (shell);
  setting_confirm (shell, call);
  return TRUE;
}

gboolean
cmd_set_jacoby (Shell *shell, Call *call, GError **error)
{
  return set_rule (shell, call, offsetof (Stakes, jacoby), error);
}

gboolean
cmd_set_beavers (Shell *shell, Call *call, GError **error)
{
  return set_rule (shell, call, offsetof (Stakes, beavers), error);
}

gboolean
cmd_set_cube_use (Shell *shell, Call *call, GError **error)
{
  return set_rule (shell, call, offsetof (Stakes, no_cube), error);
}

gboolean
cmd_set_automatic_crawford (Shell *shell, Call *call, GError **error)
{
  return set_rule (shell, call, offsetof (Stakes, no_crawford_rule), error);
}

/* PATH as it is, or else within GNU Backgammon's data, where its scripts expect to find it. */
static char *
find_table (const Shell *shell, const char *path)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_get_current_dir ());
  if (shell->data_folder)
    g_ptr_array_add (folders, g_strdup (shell->data_folder));
  for (const char *const *data = g_get_system_data_dirs (); *data; data++)
    g_ptr_array_add (folders, g_build_filename (*data, "gnubg", NULL));

  for (guint i = 0; i < 2 * folders->len; i++)
    {
      g_autofree char *folder = g_build_filename (folders->pdata[i / 2], i % 2 ? "met" : "", NULL);
      g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
      g_autofree char *found = g_canonicalize_filename (path, absolute);

      if (g_file_test (found, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&found);
    }
  return NULL;
}

gboolean
cmd_set_met (Shell *shell, Call *call, GError **error)
{
  const char *path = call_path (call, error);

  if (!path)
    return FALSE;

  g_autofree char *found = find_table (shell, path);
  g_autofree char *name = g_path_get_basename (path);
  bool built_in = strcmp (path, BUILT_IN_MET) == 0 || strcmp (name, "Kazaross-XG2.xml") == 0;
  if (!shell_use_met (shell, found ? found : built_in ? BUILT_IN_MET : path, error))
    return FALSE;
  console_say (shell, "The match equity table is now %s.",
               met_name (analyser_met (shell->analyser)));
  return TRUE;
}
