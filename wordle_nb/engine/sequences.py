"""The best fixed words by what they cost in guesses.

All words of a set but the last are its stem. One scan of a stem's groups bounds every last word:
on equal weights, a pair that makes k groups of n answers costs at least about 4n - k. The sets with
the lowest bounds are then searched.
"""

import math
from bisect import insort
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations

import numpy as np

from ..core.state import State
from .costs import Cost, Line, total_of
from .kernels.layout import NEVER
from .progress import Progress
from .running import run_jobs
from .search import PROOF, Search
from .word_sets import best_sets

# On the classic answers, four times as many of both find the same ten pairs.
_SETS_BY_BITS, _TRIES = 400, 600
_TRIES_FOR_ONE_STEM = 3_000
_MOST_STEMS, _MOST_CELLS = 1_000, 2 * 10**9  # within both, every stem is bounded


def _stems(state: State, size: int, including: Line) -> tuple[list[Line], bool]:
    """The stems to try, and whether they are all. Good ones come from the best sets by bits."""
    others = [word for word in state.words.spell(state.legal) if word not in including]
    to_choose = size - len(including) - 1
    count = math.comb(len(others), to_choose)
    if count <= max(1, min(_MOST_STEMS, _MOST_CELLS // (len(others) * len(state.candidates)))):
        return [including + chosen for chosen in combinations(others, to_choose)], True
    sets = (
        words[len(including) :] for words, _ in best_sets(state, size, _SETS_BY_BITS, including)
    )
    chosen = (part for words in sets for part in combinations(sorted(words), to_choose))
    return [including + part for part in dict.fromkeys(chosen)], False


class _Ranking:
    """The sets that have been bounded, and the `top` best of those that have been searched."""

    def __init__(self, search: Search, top: int, including: Line, tries: int) -> None:
        self._search, self._top, self._including, self._tries = search, top, including, tries
        self._state = state = search.start
        self._split = cache(partial(search.split, state))
        self._chances = state.chances()
        self.bounds: dict[Line, int] = {}
        self._highest_bound = NEVER  # that can still be among those to try, or the next
        self.found: list[tuple[int, float, Line, Cost]] = []
        self.is_exact = True

    @property
    def limit(self) -> int:
        return self.found[-1][0] + 1 if len(self.found) == self._top else NEVER

    def _in_order(self, words: Line) -> Line:
        """The order changes only how soon one of the words wins, so the likeliest comes first."""
        free = words[len(self._including) :]
        return self._including + tuple(sorted(free, key=lambda w: (-self._chances.get(w, 0), w)))

    def bound(self, stem: Line) -> None:
        stem, legal = self._in_order(stem), self._state.legal
        turns, groups = self._search.split(self._state, stem)
        bounds = np.full(len(legal), turns.cost)
        for group in groups:
            bounds += self._search.bounds(group, legal)
        places = np.flatnonzero(bounds <= self._highest_bound)
        places = places[np.argsort(bounds[places], kind="stable")][: self._tries + len(stem) + 1]
        for word, bound in zip(self._state.words.spell(legal[places]), bounds[places], strict=True):
            if word not in stem:
                line = self._in_order((*stem, word))
                self.bounds[line] = min(int(bound), self.bounds.get(line, NEVER))
        if len(self.bounds) > self._tries:
            self._highest_bound = sorted(self.bounds.values())[self._tries]

    def attempt(self, line: Line) -> None:
        if self.bounds[line] >= self.limit:
            return
        (turns, groups), last = self._split(line[:-1]), self._state.words.numbers[line[-1]]
        total = total_of([turns, *(self._search.cost_of(group, last) for group in groups)])
        self.is_exact &= total.exact
        wins = sum(self._chances.get(word, 0) for word in line)
        insort(self.found, (total.cost, -wins, line, self._search.as_cost(line, total)))
        del self.found[self._top :]


def best_lines(state: State, size: int, top: int, including: Sequence[str]) -> list[Cost]:
    """The cheapest sets that add to `including`. One is `exact` if no set left out is better."""
    stems, has_all = _stems(state, size, tuple(including))
    has_all &= size <= state.turns_left  # or other orders of a set would play other words
    tries = (_TRIES_FOR_ONE_STEM if has_all else _TRIES) + 10 * top
    # A proof of large groups with weights would take minutes for each set.
    is_slow = state.weighted and len(state.candidates) > 500
    search = Search(state, width=None if is_slow else PROOF)
    ranking = _Ranking(search, top, tuple(including), tries)
    run_jobs(ranking.bound, stems, Progress("Bounding", len(stems), "words"), threads=1)
    lines = sorted(ranking.bounds, key=lambda line: (ranking.bounds[line], line))
    progress = Progress("Searching", len(lines[:tries]), "sets")
    run_jobs(ranking.attempt, lines[:tries], progress, threads=1)
    untried = ranking.bounds[lines[tries]] if len(lines) > tries else NEVER
    return [
        cost._replace(exact=has_all and ranking.is_exact and total <= untried)
        for total, *_, cost in ranking.found
    ]
