"""The search in plain numpy, to be read and stepped through. docs/search.md explains it.

It answers where the kernels cannot run, and the tests hold them against it.
A cost is the guesses that find each candidate, times its weight, added up. A lost game counts as
the turns left plus one, and the price of a loss on top.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from ..core import lookahead
from ..core.arrays import Indices, Mask
from ..core.metrics import WIN_BY_NEXT, measure
from ..core.state import State
from ..rules.modes import demands
from ..rules.phrases import plural
from .costs import WIDTHS, Cost, Line, Result, price_of_a_loss
from .kernels.layout import HIGHEST_TOLL, NEVER
from .progress import Progress
from .running import check_in
from .weights import whole_weights

# These are first guesses that met the targets, and were not tuned.
_FEW = 120  # candidates; so few are quicker compared in pairs than counted by pattern
_LIGHTER = 20  # a light word is this many times lighter than the heaviest
# So many times the width, while the best guess in so small a set loses half a likeliest word.
_SECOND_LOOK, _TRAP = 3, 20


class Option(NamedTuple):
    bound: int  # the least that it can cost, with its toll
    toll: int
    guess: str


class PlainSearch:
    """It tries `width` guesses in each position, and with NEVER proves what it finds.

    If some words of the lexicon are named `common`, the others pay a toll. A method with a `limit`
    gives a cost truly if it is below that, and otherwise a cost of `limit` or more.
    """

    def __init__(self, start: State, width: int | None = None, common: Mask | None = None) -> None:
        self.start, self.price = start, price_of_a_loss(start)
        self.width = width or WIDTHS["normal"]  # the others would take too long here
        self.common = np.ones_like(start.words.is_slur) if common is None else common
        self.weights = np.zeros(len(start.words.words), dtype=np.intp)  # by word number
        self.weights[start.candidates] = whole_weights(start.probabilities)
        self.heaviest = int(self.weights.max())
        self.queues: dict[Hashable, list[Option]] = {}
        self.known: dict[Hashable, tuple[Result, str]] = {}  # without a guess, only a bound
        self.progress, self.visits = Progress("Searching"), 0

    def weight(self, state: State) -> int:
        return sum(self.weights[state.candidates].tolist())

    def late(self, state: State, guesses: Indices) -> Indices:
        """For each guess, the weight of all but each group's heaviest: too late for next turn."""
        weights, table = self.weights[state.candidates], state.table(guesses)
        if len(weights) > _FEW:
            chances = state.probabilities if state.weighted else None
            kept = measure(table, state.bins, chances, [WIN_BY_NEXT])[WIN_BY_NEXT]
            return np.array(np.rint(weights.sum() * (1 - kept)), dtype=np.intp)
        order = np.argsort(-weights, kind="stable")
        table, late = table[order], np.zeros(len(guesses), dtype=np.int32)
        for row, weight in enumerate(weights[order].tolist()):
            late += (table[:row] == table[row]).any(axis=0) * np.int32(weight)
        return late.astype(np.intp)

    def tolls(self, state: State, guesses: Indices, own: Indices, late: Indices) -> Indices:
        """In guesses: one for a rare word that is no obvious candidate, and more for a slur."""
        turns = min(state.turns_left, len(state.candidates))
        others = state.candidates[~state.words.is_slur[state.candidates]]
        top = self.weights[others if len(others) else state.candidates].max()
        tolls = np.where((own == top) & (late <= own), 0, 1)
        tolls[state.words.is_slur[guesses] & (len(others) > 0)] = min(turns, HIGHEST_TOLL)
        return np.where(self.common[guesses] | (turns == 1), 0, tolls)

    def options(self, state: State, guesses: Indices, count: int) -> list[Option]:
        """Steps 1 and 2: bound each guess, and keep the `count` lowest, with a toll and without.

        Every word takes two guesses, except that the guess itself takes one, and a late word three.
        """
        weight, turns, late = self.weight(state), state.turns_left, self.late(state, guesses)
        own = np.zeros_like(self.weights)
        own[state.candidates] = self.weights[state.candidates]
        own, is_slur, is_rare = own[guesses], state.words.is_slur[guesses], ~self.common[guesses]
        tolls = weight * self.tolls(state, guesses, own, late)
        lost = weight - own if turns == 1 else late * (turns == 2)
        bounds = 2 * weight - own + late * (turns > 1) + lost * self.price + tolls
        kinds = tolls == 0, (tolls > 0) & ((own > 0) | ~is_slur)  # a slur only if it can win
        chosen = np.concatenate([_lowest(bounds, kind, count) for kind in kinds])
        ties = is_slur[chosen], is_rare[chosen], -own[chosen]
        chosen = chosen[np.lexsort((*ties, bounds[chosen]))]
        figures = bounds[chosen].tolist(), tolls[chosen].tolist()
        return list(map(Option, *figures, state.words.spell(guesses[chosen])))

    def queue(self, state: State) -> list[Option]:
        """The guesses worth trying. A candidate that nothing can beat spares the scan of all."""
        if (key := _key(state)) not in self.queues:
            weights, count = self.weights[state.candidates].tolist(), self.width * _SECOND_LOOK + 1
            members = self.options(state, state.candidates, _FEW) if len(weights) <= _FEW else []
            is_clear = members and members[0].bound == 2 * sum(weights) - max(weights)
            self.queues[key] = members[:1] if is_clear else self.options(state, state.legal, count)
        return self.queues[key]

    def floor(self, state: State, *, scan: bool) -> Result:
        """What a position costs at least: two guesses for each word but one, or more if known."""
        weights = self.weights[state.candidates].tolist()
        if len(weights) > 2 and state.turns_left:
            if known := self.known.get(_key(state)):
                return Result(known[0].cost, 0, known[0].exact)
            if scan:
                return Result(self.queue(state)[0].bound, 0)
        return Result(2 * sum(weights) - max(weights), 0)

    def cost_of(self, state: State, guess: str, limit: int = NEVER, toll: int = 0) -> Result:
        """Step 3: a guess costs one turn, and then the best play in each of its groups."""
        groups = [group for group in state.outcomes(guess) if not group.solved]
        groups.sort(key=lambda group: -len(group.candidates))
        parts = [self.floor(group, scan=False) for group in groups]
        turn = Result(self.weight(state) + toll, 0, tolls=toll)
        room = limit - turn.cost - sum(part.cost for part in parts)
        # Step 4: raise the groups' bounds, and then solve them, until the guess is ruled out.
        for place, group in enumerate(groups):
            if room > 0 and len(group.candidates) > 2:
                before, parts[place] = parts[place], self.floor(group, scan=True)
                room -= parts[place].cost - before.cost
        for place, group in reversed(list(enumerate(groups))):
            if room > 0 and (len(group.candidates) > 1 or not group.turns_left):
                before, parts[place] = parts[place], self.best(group, parts[place].cost + room)[0]
                room -= parts[place].cost - before.cost
        return reduce(Result.plus, parts, turn)

    def best(self, state: State, limit: int = NEVER) -> tuple[Result, str]:
        """Step 5: try guesses from the lowest bound up, until the bound reaches the best so far."""
        if not state.turns_left:
            return Result(self.weight(state) * (1 + self.price), self.weight(state)), ""
        known = self.known.get(key := _key(state))
        if known and (known[1] or known[0].cost >= limit):  # step 6: remember what was found
            return known
        self._check_in()
        best, move, tried, exact = Result(limit, 0), "", Counter[bool](), True
        queue = self.queue(state)
        if self.width != NEVER and len(queue) > 1 and (guess := self.choice_of_heavy(state)):
            queue, exact = self.options(state, np.array([state.words.numbers[guess]]), 1), False
        for bound, toll, guess in queue:
            if bound >= best.cost:
                break
            is_worth_it = 2 * best.lost >= self.heaviest and len(state.candidates) <= _TRAP
            if tried[toll > 0] >= self.width * (_SECOND_LOOK if is_worth_it else 1):
                exact = False
                continue
            tried[toll > 0] += 1
            found = self.cost_of(state, guess, best.cost, toll)
            exact &= found.exact
            if found.cost < best.cost:
                best, move = found, guess
        self.known[key] = best._replace(exact=exact), move
        return self.known[key]

    def choice_of_heavy(self, state: State) -> str:
        """The guess to play if the light words have no say, or "" if too few are light or heavy."""
        weights = self.weights[state.candidates]
        if weights.sum() * _LIGHTER < self.heaviest:
            return self.queue(state)[0].guess  # all are light, so any fair guess will do
        heavy = state.candidates[weights * _LIGHTER > weights.max()]
        if 2 < len(heavy) < len(weights) and state.turns_left > 2:
            return self.best(replace(state, candidates=heavy))[1]
        return ""

    def _check_in(self) -> None:
        self.visits += 1
        check_in(self.progress, 0, plural(self.visits, "position"))

    # The rest puts the search to the same uses as `searches.Searches`.

    def _as_cost(self, line: Line, result: Result) -> Cost:
        return result.as_cost(line, self.weight(self.start), self.price)

    def _result_of(self, state: State, line: Line) -> Result:
        if not line or not state.turns_left:
            return self.best(state)[0]
        groups = (group for group in state.outcomes(line[0]) if not group.solved)
        results = (self._result_of(group, line[1:]) for group in groups)
        return reduce(Result.plus, results, Result(self.weight(state), 0))

    def costs_of(self, lines: Sequence[Line]) -> list[Cost]:
        with self.progress:
            return [self._as_cost(line, self._result_of(self.start, line)) for line in lines]

    def _leaders(self, top: int, options: list[Option], least: int = 0) -> list[Cost]:
        found, limit = list[tuple[Result, str]](), NEVER
        with self.progress:
            for bound, toll, guess in options:
                if bound >= limit:
                    break
                result = self.cost_of(self.start, guess, limit, toll)
                if result.cost < limit and result.untolled >= least:
                    found = sorted([*found, (result, guess)], key=lambda one: one[0].cost)[:top]
                    limit = found[-1][0].cost if len(found) == top else NEVER
        found.sort(key=lambda one: one[0].untolled)
        return [self._as_cost((guess,), result) for result, guess in found]

    def best_costs(self, top: int, among: Indices) -> list[Cost]:
        if not self.start.turns_left:
            return self.costs_of([(word,) for word in self.start.words.spell(among)])
        return self._leaders(top, self.options(self.start, among, 2 * top + self.width))

    def advice(self, top: int) -> list[Cost]:
        start = self.start
        with self.progress:
            best, first = self.best(start)
        options = self.options(start, start.legal, 2 * top)
        options = [option for option in options if lookahead.is_useful(start, option.guess)]
        others = [option for option in options if not option.toll] or options
        others = [option for option in others if option.guess != first]
        rest = self._leaders(top - 1, others, best.untolled) if top > 1 else []
        return [self._as_cost((first,), best), *rest]

    def play_out(
        self, states: list[State], play: Callable[[State, Callable[[State], str]], None]
    ) -> None:
        def choose(state: State) -> str:
            if not state.turns_left:  # the game is lost, and only played on to its end
                return lookahead.best_guess(state)
            return self.best(state)[1]

        with self.progress:
            for state in states:
                play(state, choose)


def _lowest(bounds: Indices, among: Mask, count: int) -> Indices:
    """The places of the `count` lowest bounds. Of equals, the first in the alphabet."""
    places = np.flatnonzero(among)
    if len(places) > count:
        places = places[bounds[places] <= np.partition(bounds[places], count)[count]]
    return places[np.argsort(bounds[places], kind="stable")[:count]]


def _key(state: State) -> Hashable:
    """What decides a position's cost: the words, the turns, and what the mode demands."""
    return state.candidates.tobytes(), state.turns_left, frozenset(demands(state.mode, state.clues))
