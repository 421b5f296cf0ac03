#include "search/resignation.h"

#include "engine/payoff.h"

static float
resigner_equity (Searcher *searcher, Position position, const SearchSettings *settings)
{
  position.resignation = 0;
  if (!position.dice.high)
    return search_cube (searcher, &position, settings).value.equity;

  g_autoptr (GArray) plays = search_plays (searcher, &position, settings, NULL);

  if (plays->len > 0)
    return g_array_index (plays, RankedPlay, 0).value.equity;
  position_set_turn (&position, !position.turn);
  return -search_cube (searcher, &position, settings).value.equity;
}

ResignationValue
search_resignation (Searcher *searcher, const Position *position, const SearchSettings *settings)
{
  const Met *met = engine_met (searcher_engine (searcher));

  return (ResignationValue){
    -resigner_equity (searcher, *position, settings),
    payoff_of_result (met, &position->stakes, !position->turn, position->resignation),
  };
}
