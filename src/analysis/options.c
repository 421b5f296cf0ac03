#include "analysis/options.h"

#include <math.h>

Option
option_of_play (const RankedPlay *play, int rank)
{
  return (Option){ .text = notation_write (&play->play),
                   .steps = notation_joined (&play->play),
                   .rank = rank,
                   .equity = play->value.equity,
                   .chances = play->value.chances,
                   .plies = play->value.plies,
                   .trials = play->value.trials,
                   .error = play->value.trials > 0 ? play->value.error : 0 };
}

void
option_list_add (OptionList *list, Option option)
{
  option.loss = list->count > 0 ? MAX (list->options[0].equity - option.equity, 0) : 0;
  if (list->count < MAX_OPTIONS)
    list->options[list->count++] = option;
}

static void
list_plays (const Decision *decision, int best, OptionList *list)
{
  for (int i = 0; i < decision->candidate_count; i++)
    {
      if (i >= best && i != decision->played_rank)
        continue;
      Option option = option_of_play (&decision->candidates[i], i + 1);

      option.played = i == decision->played_rank;
      option_list_add (list, option);
    }
}

static void
list_cube_choice (const Decision *decision, CubeChoice choice, OptionList *list)
{
  Option option = { .rank = list->count + 1,
                    .played = choice == decision->chosen,
                    .equity = decision->choice_equity[choice],
                    .chances = decision->chances,
                    .plies = decision->cube.value.plies,
                    .trials = decision->cube.value.trials,
                    .error = decision_choice_error (decision, choice) };

  g_strlcpy (option.text.text, decision_choice_name (decision->kind, choice),
             sizeof option.text.text);
  if (!isnan (option.equity))
    option_list_add (list, option);
}

OptionList
decision_options (const Decision *decision, int best)
{
  OptionList list = { 0 };

  if (decision->kind == DECISION_PLAY)
    {
      list_plays (decision, MIN (best, MAX_OPTIONS - 1), &list);
      return list;
    }
  list_cube_choice (decision, decision->best_choice, &list);
  for (CubeChoice choice = 0; choice < ALL_CHOICES; choice++)
    if (choice != decision->best_choice)
      list_cube_choice (decision, choice, &list);
  return list;
}
