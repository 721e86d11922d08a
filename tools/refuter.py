"""Proves that an opener costs too much, which takes far less than to prove what it costs."""

from dataclasses import replace

import numpy as np

from wordle_nb.core.state import State
from wordle_nb.engine.search import SMALL, Search


class Refuter:
    """Play for a set is also play for each part of it, so it costs at least what its parts do.

    The lightest words set most of the traps and add little to a cost. So they are only bounded,
    and the heavy ones are solved without them. `search` must be a proof.
    """

    def __init__(self, search: Search) -> None:
        self._search, self._start = search, search.start
        self._lightest = search.weights[self._start.candidates].min()
        if self._start.weighted:
            heavy, light = self._parts(self._start)
            # A transposition table can only name the sets that clues leave, so these get their own.
            self._heavy = search.within(heavy)
            self._light_bounds = np.zeros_like(search.weights)
            self._light_bounds[light.legal] = search.bounds(light, light.legal)

    def _parts(self, state: State) -> tuple[State, State]:
        """The heavy words and the lightest, as positions. Either may be empty."""
        is_heavy = self._search.weights[state.candidates] > self._lightest
        heavy, light = (state.candidates[mask] for mask in (is_heavy, ~is_heavy))
        return replace(state, candidates=heavy), replace(state, candidates=light)

    def _lower_bound(self, state: State) -> int:
        heavy, light = self._parts(state)
        bounded = self._search.bounds(light, state.legal).min() if len(light.candidates) else 0
        solved = self._heavy.solve(heavy).result.cost if len(heavy.candidates) else 0
        return solved + int(bounded)

    def is_below(self, word: str, limit: int) -> bool:
        """Whether the opener costs less than `limit`."""
        if self._start.weighted:
            guess = self._start.words.numbers[word]
            room = limit - int(self._light_bounds[guess])
            if self._heavy.cost_of(self._heavy.start, guess, room).cost >= room:
                return False
        return self._is_below_by_groups(word, limit)

    def _is_below_by_groups(self, word: str, limit: int) -> bool:
        """The groups' bounds are raised by turns, each by an eighth of a guess a word.

        Solving one after another would refute a trap in full, where a little of each will do.
        """
        search = self._search
        turn, groups = search.split(self._start, (word,))
        unsolved = {group: self._lower_bound(group) for group in groups}
        total = turn.cost + sum(unsolved.values())
        while unsolved and total < limit:
            for group in sorted(unsolved, key=lambda group: len(group.candidates)):
                bound, room = unsolved.pop(group), limit - total
                if len(group.candidates) > SMALL:
                    room = min(room, search.weight(group) // 8)
                cost = search.solve(group, bound + room).result.cost
                if cost >= bound + room:
                    unsolved[group] = cost
                total += cost - bound
                if total >= limit:
                    break
        return total < limit
