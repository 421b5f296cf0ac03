#include "study/quiz.h"

#include "base/error.h"
#include "rules/movegen.h"
#include "rules/stakes.h"
#include "rules/verdict.h"
#include "study/naming.h"

static const Option *
find_option (const OptionList *list, const char *text)
{
  for (int i = 0; i < list->count; i++)
    if (g_str_equal (list->options[i].text.text, text))
      return &list->options[i];
  return NULL;
}

/* A beaver is stored only where it is right or was made. */
static bool
lacks_beaver (const Mistake *mistake)
{
  return mistake->kind == DECISION_TAKE && stakes_may_beaver (&mistake->position.stakes)
         && !find_option (&mistake->options, "beaver") && find_option (&mistake->options, "take");
}

GPtrArray *
quiz_choices (const Mistake *mistake)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (g_free);
  PlayList legal;

  if (mistake->kind == DECISION_PLAY)
    {
      movegen_list (&mistake->position.board, mistake->position.dice, &legal);
      for (int i = 0; i < legal.count; i++)
        g_ptr_array_add (choices, g_strdup (notation_write (&legal.plays[i]).text));
      return choices;
    }
  /* In an order that does not give the best away. */
  for (CubeChoice choice = 0; choice < CUBE_CHOICES; choice++)
    {
      const char *name = decision_choice_name (mistake->kind, choice);

      if (find_option (&mistake->options, name)
          || (choice == CHOICE_BEAVER && lacks_beaver (mistake)))
        g_ptr_array_add (choices, g_strdelimit (g_strdup (name), "-", ' '));
    }
  return choices;
}

/* Puts ANSWER, which has its loss, among the stored options in the place of its own entry. */
static void
list_options (const Mistake *mistake, Option answer, Marking *marking)
{
  OptionList *list = &marking->options;
  bool placed = false;

  answer.played = true;
  for (int i = 0; i < MIN (mistake->options.count, MAX_OPTIONS - 1); i++)
    {
      Option option = mistake->options.options[i];
      bool same = g_str_equal (option.text.text, answer.text.text);

      if (!placed && (same ? answer.rank == option.rank : i > 0 && answer.rank < option.rank))
        {
          option_list_add (list, answer);
          placed = true;
        }
      option.played = false;
      if (!same)
        option_list_add (list, option);
    }
  if (!placed)
    option_list_add (list, answer);
  for (int i = 1; i < list->count; i++)
    list->options[i].rank = MAX (list->options[i].rank, list->options[i - 1].rank + 1);
}

static void
mark (const Mistake *mistake, const Option *answer, Marking *marking)
{
  bool repeated = g_str_equal (answer->text.text, mistake->played);

  *marking = (Marking){ .text = answer->text, .loss = repeated ? mistake->loss : answer->loss };
  marking->right = !repeated && marking->loss < MIN (QUIZ_TOLERANCE, mistake->loss);
  list_options (mistake, *answer, marking);
}

static gboolean
mark_cube (const Mistake *mistake, const char *answer, Marking *marking, GError **error)
{
  CubeChoice choice = CUBE_CHOICES;
  const Option *stored
      = naming_cube_choice (answer, &choice)
            ? find_option (&mistake->options, decision_choice_name (mistake->kind, choice))
            : NULL;

  if (stored)
    mark (mistake, stored, marking);
  else if (choice == CHOICE_BEAVER && lacks_beaver (mistake))
    {
      Option beaver = *find_option (&mistake->options, "take");

      g_strlcpy (beaver.text.text, "beaver", sizeof beaver.text.text);
      beaver.equity *= 2;
      beaver.error *= 2;
      beaver.loss = MAX (mistake->options.options[0].equity - beaver.equity, 0);
      beaver.rank = mistake->options.count + 1;
      mark (mistake, &beaver, marking);
    }
  else
    {
      g_autoptr (GPtrArray) choices = quiz_choices (mistake);

      g_ptr_array_add (choices, NULL);
      g_autofree char *list = g_strjoinv (", ", (char **) choices->pdata);

      return error_set (error, TABLA_ERROR_INVALID, "the choices are: %s", list);
    }
  return TRUE;
}

static bool
is_fully_searched (const Option *option, const Option *best)
{
  return option->plies == best->plies && (option->trials > 0) == (best->trials > 0);
}

/* The stored analysis put the answer below all the leaders that it kept, so it loses no less than
   they do. Its equity is then set against the stored best. */
static gboolean
search_answer (Analyser *analyser, const Mistake *mistake, const Verdict *verdict,
               const SearchPair *search, Option *answer, GError **error)
{
  const OptionList *stored = &mistake->options;
  const Option *best = stored->options;
  SearchPair same = search_pair_for_plies (best->trials > 0 ? DEFAULT_PLIES
                                                            : CLAMP (best->plies, 0, MAX_PLIES));
  g_autoptr (GArray) plays = analyser_plays (analyser, &mistake->position, search ? search : &same,
                                             &verdict->after, error);

  for (guint i = 0; plays && i < plays->len; i++)
    {
      const RankedPlay *play = &g_array_index (plays, RankedPlay, i);
      Board after = board_after (&mistake->position.board, &play->play);

      if (!board_equal (&after, &verdict->after))
        continue;
      *answer = option_of_play (play, (int) i + 1);
      answer->loss = MAX (g_array_index (plays, RankedPlay, 0).value.equity - answer->equity, 0);
    }
  for (int i = 0; i < stored->count && stored->options[i].rank == i + 1; i++)
    if (is_fully_searched (&stored->options[i], best))
      {
        answer->loss = MAX (answer->loss, stored->options[i].loss);
        answer->rank = MAX (answer->rank, i + 2);
      }
  answer->equity = best->equity - answer->loss;
  return plays != NULL;
}

static gboolean
mark_play (Analyser *analyser, const Mistake *mistake, const char *answer, const SearchPair *search,
           Marking *marking, GError **error)
{
  const Position *position = &mistake->position;
  WrittenPlay written;

  if (!notation_parse (answer, &written, error))
    return FALSE;
  Verdict verdict = verdict_of (&position->board, position->dice, &written);

  if (verdict.rule != RULE_NONE)
    {
      g_autofree char *why = verdict_explain (&verdict, &position->board, position->dice, &written);

      return error_set (error, TABLA_ERROR_INVALID, "%s", why);
    }
  Option option = { .text = notation_write (&verdict.play) };

  for (const Option *stored = mistake->options.options;
       stored < mistake->options.options + mistake->options.count; stored++)
    {
      Verdict same = verdict_of (&position->board, position->dice, &stored->steps);

      if (same.rule != RULE_NONE || !board_equal (&same.after, &verdict.after))
        continue;
      option.text = stored->text;
      if (stored->played || is_fully_searched (stored, mistake->options.options))
        {
          mark (mistake, stored, marking);
          return TRUE;
        }
    }
  PlayText text = option.text;

  if (!search_answer (analyser, mistake, &verdict, search, &option, error))
    return FALSE;
  option.text = text;
  mark (mistake, &option, marking);
  return TRUE;
}

gboolean
quiz_mark (Analyser *analyser, const Mistake *mistake, const char *answer, const SearchPair *search,
           Marking *marking, GError **error)
{
  return mistake->kind == DECISION_PLAY
             ? mark_play (analyser, mistake, answer, search, marking, error)
             : mark_cube (mistake, answer, marking, error);
}
