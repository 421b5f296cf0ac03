#include "study/reasons.h"

#include <math.h>

#include "rules/stakes.h"
#include "study/naming.h"
#include "study/wording.h"

enum
{
  /* Two indented lines of 80 columns, less what wrapping wastes. */
  SUMMARY_LENGTH = 148,
};

struct ReviewReasons
{
  GHashTable *by_decision;
};

const char *
reasons_name (const char *const names[2], int side)
{
  if (names && names[side] && *names[side])
    return names[side];
  return side ? "X" : "O";
}

void
reasons_add (Reasons *reasons, const char *kind, bool from_board, const char *format, ...)
{
  va_list arguments;

  g_assert (reasons->count < MAX_REASONS);
  va_start (arguments, format);
  reasons->each[reasons->count++]
      = (Reason){ kind, from_board, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
}

char *
summary_join (const char *first, const char *second, const char *third)
{
  const char *const sentences[] = { first, second, third };
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (sentences[i])
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentences[i]);
  return g_string_free (text, FALSE);
}

bool
summary_fits (const char *text)
{
  return g_utf8_strlen (text, -1) <= SUMMARY_LENGTH;
}

SearchSettings
reasons_search (const Valuation *value)
{
  return search_settings_for_plies (value->trials > 0 ? DEFAULT_PLIES
                                                      : MIN (value->plies, DEFAULT_PLIES));
}

/* A resignation, its answer, or the answer to a beaver. NAME is who decides. */
static Reasons *
reasons_for_offer (const char *name, DecisionKind kind, const OptionList *options)
{
  const Option *best = &options->options[0];
  const Option *made = best;

  while (made < best + options->count && !made->played)
    made++;
  if (made == best || made == best + options->count)
    return NULL;

  Reasons *reasons = g_new0 (Reasons, 1);
  const Chances *chances = &best->chances;
  g_autoptr (GString) text = g_string_new (NULL);

  if (isfinite (chances_equity (*chances)))
    {
      float gammons = kind == DECISION_ACCEPT ? chances->win_gammon : chances->lose_gammon;

      g_string_printf (text, "If the game goes on, %s wins %s", name,
                       words_percent (chances->win).text);
      if (gammons >= 0.005F)
        g_string_append_printf (text, ", and %s a gammon in %s",
                                kind == DECISION_ACCEPT ? "wins" : "loses",
                                words_percent (gammons).text);
      g_string_append (text, ". ");
    }
  g_string_append_printf (text, "To %s is worth %+.3f, and to %s %+.3f.", best->text.text,
                          best->equity, made->text.text, made->equity);
  g_string_replace (text, "o play-on", "o play on", 0);
  reasons_add (reasons, "figures", false, "%s", text->str);
  reasons->summary = g_strdup (text->str);
  return reasons;
}

Reasons *
reasons_for_decision (Analyser *analyser, const Decision *decision, const char *const names[2])
{
  if (!(decision->loss.emg > 0))
    return NULL;
  if (decision->kind == DECISION_DOUBLE || decision->kind == DECISION_TAKE)
    return reasons_for_cube (analyser, &decision->position, &decision->cube, names);
  if (decision->kind != DECISION_PLAY)
    {
      OptionList options = decision_options (decision, 0);

      return reasons_for_offer (reasons_name (names, decision->place.side), decision->kind,
                                &options);
    }
  if (decision->played_rank <= 0)
    return NULL;
  return reasons_for_play (analyser, &decision->position, &decision->candidates[0],
                           &decision->candidates[decision->played_rank], names);
}

static Valuation
value_of_option (const Option *option)
{
  return (Valuation){ .chances = option->chances,
                      .equity = option->equity,
                      .plies = option->plies,
                      .trials = option->trials };
}

static bool
play_of_mistake (const Mistake *mistake, const char *text, RankedPlay *ranked)
{
  for (int i = 0; i < mistake->options.count; i++)
    if (g_str_equal (mistake->options.options[i].text.text, text))
      {
        ranked->value = value_of_option (&mistake->options.options[i]);
        return naming_play (&mistake->position, text, &ranked->play, NULL);
      }
  return false;
}

/* A database keeps only the equities of the one who decided; a search supplies the rest. */
static bool
cube_of_mistake (Analyser *analyser, const Mistake *mistake, CubeValuation *cube)
{
  Valuation value = value_of_option (&mistake->options.options[0]);
  const SearchPair search = { .cube = reasons_search (&value) };

  if (!analyser_cube (analyser, &mistake->position, &search, cube, NULL))
    return false;
  cube->value = value;
  if (mistake->kind == DECISION_TAKE)
    cube->value.chances = chances_swapped (value.chances);
  for (int i = 0; i < mistake->options.count; i++)
    {
      const Option *option = &mistake->options.options[i];
      CubeChoice choice = CUBE_CHOICES;

      naming_cube_choice (option->text.text, &choice);
      if (choice == CHOICE_NO_DOUBLE)
        cube->no_double = option->equity;
      else if (choice == CHOICE_DOUBLE)
        cube->double_take = option->equity < 1 ? option->equity : MAX (cube->double_take, 1);
      else if (choice == CHOICE_TAKE)
        {
          cube->beaver = option->equity > 0 && stakes_may_beaver (&mistake->position.stakes);
          cube->double_take = -option->equity * (cube->beaver ? 2.0F : 1.0F);
        }
    }
  return true;
}

Reasons *
reasons_for_mistake (Analyser *analyser, const Mistake *mistake)
{
  const Position *position = &mistake->position;
  const char *names[2];
  RankedPlay best;
  RankedPlay played;
  CubeValuation cube;

  names[position_decider (position)] = mistake->player;
  names[!position_decider (position)] = mistake->opponent;
  if (mistake->options.count < 2)
    return NULL;
  if (mistake->kind == DECISION_DOUBLE || mistake->kind == DECISION_TAKE)
    return cube_of_mistake (analyser, mistake, &cube)
               ? reasons_for_cube (analyser, position, &cube, names)
               : NULL;
  if (mistake->kind != DECISION_PLAY)
    return reasons_for_offer (mistake->player, mistake->kind, &mistake->options);
  return play_of_mistake (mistake, mistake->best, &best)
                 && play_of_mistake (mistake, mistake->played, &played)
             ? reasons_for_play (analyser, position, &best, &played, names)
             : NULL;
}

void
reasons_free (Reasons *reasons)
{
  if (!reasons)
    return;
  for (int i = 0; i < reasons->count; i++)
    g_free (reasons->each[i].text);
  g_free (reasons->summary);
  g_free (reasons);
}

ReviewReasons *
review_reasons_new (Analyser *analyser, const Review *review, double min_loss)
{
  ReviewReasons *all = g_new (ReviewReasons, 1);
  const char *const names[] = { review->record->players[0], review->record->players[1] };
  guint count = review->decisions->len;

  all->by_decision = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) reasons_free);
  for (guint i = 0; i < count + review->resignations->len; i++)
    {
      const Decision *decision = i < count
                                     ? review_decision (review, i)
                                     : &g_array_index (review->resignations, Decision, i - count);

      if (decision->loss.emg >= min_loss)
        g_hash_table_insert (all->by_decision, (void *) decision,
                             reasons_for_decision (analyser, decision, names));
    }
  return all;
}

void
review_reasons_free (ReviewReasons *all)
{
  if (all)
    g_hash_table_unref (all->by_decision);
  g_free (all);
}

const Reasons *
review_reasons_find (const ReviewReasons *all, const Decision *decision)
{
  return all ? g_hash_table_lookup (all->by_decision, decision) : NULL;
}
