"""What is known of a position's guesses, and the searches that add to it."""

from collections.abc import Iterable, Sequence
from functools import partial

from ...core.state import State
from ...engine.costs import Line
from ..shared.background import BackgroundTasks
from .players import (
    CASUAL,
    PLAYERS,
    AnyCost,
    book_costs,
    error_of,
    is_unproved,
    search_costs,
    search_leaders,
    sort_key,
)
from .ranking import Ranking, guess_table


def name_of(words: Line) -> str:
    return " + ".join(words)


def ask_for_costs(
    tasks: BackgroundTasks, player: str, state: State, lines: Sequence[Line]
) -> Sequence[AnyCost]:
    """Nothing, until the background search has found them."""
    key = ("costs", player, state.key, tuple(lines))
    return tasks.result(key, partial(search_costs, player, state, lines)) or ()


class Analysis:
    """It begins with the book. Each `ask_` method takes in a search's result, or else starts it."""

    def __init__(self, state: State, tasks: BackgroundTasks) -> None:
        self.state, self.tasks = state, tasks
        # For each player, by `name_of`. A word that is judged on its own is here, but not ranked.
        self.costs = {player: dict(book_costs(player, state)) for player in PLAYERS}
        self.guesses = guess_table(state)
        self._rankings: dict[tuple[str, bool], Ranking] = {}

    def costs_of(self, name: str) -> dict[str, AnyCost]:
        """By player, as far as they are known."""
        return {player: costs[name] for player, costs in self.costs.items() if name in costs}

    def ranking(self, player: str, *, familiar: bool) -> Ranking:
        """The book's words are ranked. Where it has none, none are until the leaders are found."""
        if (player, familiar) not in self._rankings:
            costs = book_costs(player, self.state)
            ranking = Ranking(self.state, self.guesses, player, costs, familiar=familiar)
            self._rankings[player, familiar] = ranking
        return self._rankings[player, familiar]

    def ask_for_costs(self, player: str, lines: Iterable[Line]) -> None:
        lacking = [line for line in lines if name_of(line) not in self.costs[player]]
        if lacking and self.state.turns_left:
            self._learn(player, ask_for_costs(self.tasks, player, self.state, lacking))

    def ask_for_leaders(self, player: str, *, familiar: bool) -> None:
        state, ranking = self.state, self.ranking(player, familiar=familiar)
        if ranking.costs or ranking.table.empty or not state.turns_left:
            return
        # Sampling the leaders takes seconds, so it gives way to every other search.
        if player == CASUAL and self.tasks.busy:
            return

        def search() -> Sequence[AnyCost]:
            return search_leaders(player, state, ranking.table.index.tolist())

        key = ("leaders", player, state.key, familiar)
        found = self.tasks.result(key, partial(self.tasks.with_progress, search))
        if found:
            self._learn(player, found)
            costs = {cost.words[0]: self.costs[player][cost.words[0]] for cost in found}
            ranking = Ranking(state, self.guesses, player, costs, familiar=familiar)
            self._rankings[player, familiar] = ranking

    def _learn(self, player: str, found: Iterable[AnyCost]) -> None:
        """Of two figures for one word, the truer has the smaller error, or else the better play."""
        known = self.costs[player]
        for cost in found:
            name = name_of(cost.words)
            both = known.get(name, cost), cost
            known[name] = min(
                both, key=lambda one: (error_of(one), sort_key(self.state, one), is_unproved(one))
            )
