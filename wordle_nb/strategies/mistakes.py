"""Where a strategy gives guesses away.

A decision is charged what its guess costs with the best play after it, less what the best guess
costs. Later mistakes are thus left to later positions, and the charges add up to the whole gap
between the strategy and the best play.
"""

from typing import NamedTuple

import pandas as pd

from ..core.lexicon import masked
from ..core.state import State
from ..engine.book import book_page
from ..engine.costs import Result, total_of
from ..engine.search import Move, Search
from ..position import Position
from ..rules.tiles import Clue
from .playbook import Playbook

# The guesses tried in each position. The usual 10 of normal mode miss a sixth of the little that a
# good bot gives away.
WIDTH = 40
_ROWS_IN_A_CELL = 3  # pandas cuts a cell off at 50 characters


class _TablePosition(Position):
    """A position that fits into a cell of a table, since pandas shows an object's `str`."""

    __slots__ = ()

    def __init__(self, state: State) -> None:
        self._state = state

    def __str__(self) -> str:
        rows = [f"{masked(guess, self.lexicon)} {pattern}" for guess, pattern in self.clues]
        if len(rows) > _ROWS_IN_A_CELL:
            rows = ["…", *rows[-_ROWS_IN_A_CELL:]]
        return ", ".join(rows) or "start"


class Mistake(NamedTuple):
    position: Position
    guess: str
    best_guess: str
    probability: float
    cost: float


class _Review:
    """Judges the positions from the ends of the games upwards, and collects the `mistakes`."""

    def __init__(self, playbook: Playbook) -> None:
        self._playbook, start = playbook, playbook.start
        # With weights, the best play may give up an obscure answer. A strategy that always wins is
        # not faulted for refusing to.
        has_losses = any(len(game) > start.turns_left for game in playbook.games.values())
        self._may_lose = has_losses or not start.weighted
        all_but_slurs = start.words.common(familiar=False)
        self.search = Search(start, width=WIDTH, common=all_but_slurs, may_lose=self._may_lose)
        self._judged: dict[tuple[Clue, ...], Result] = {}
        self.mistakes: list[Mistake] = []

    def best_cost(self, state: State) -> Result:
        """The cost of the best play that is known from here: the search's, or the strategy's."""
        if state.clues not in self._judged:
            self._judged[state.clues] = self._judge(state)
        return self._judged[state.clues]

    def _judge(self, state: State) -> Result:
        search, weight = self.search, self.search.weight(state)
        if not state.turns_left:  # the game is lost, and later guesses change nothing
            return search.solve(state).result
        own = total_of([Result(weight, 0), *map(self.best_cost, self._playbook.branches(state))])
        if own.cost == search.least_cost(state):
            return own
        best, number = self._best_move(state)
        guess, best_guess = self._playbook.moves[state.clues], state.words.words[number]
        if own.cost <= best.unpenalised or guess == best_guess:
            return own
        extra_guesses = own.cost - best.unpenalised - (own.lost - best.lost) * search.price
        whole = search.weight(search.start)
        self.mistakes.append(
            Mistake(_TablePosition(state), guess, best_guess, weight / whole, extra_guesses / whole)
        )
        return Result(best.unpenalised, best.lost)

    def _best_move(self, state: State) -> Move:
        opener = next(iter(book_page(state).values()), None)
        if opener is None or (opener.loss_chance and not self._may_lose):
            return self.search.move_to_play(state)
        weight = self.search.weight(state)
        lost = round(opener.loss_chance * weight)
        cost = round(opener.mean * weight) + lost * self.search.price
        return Move(Result(cost, lost), state.words.numbers[opener.words[0]])


def mistakes_of(playbook: Playbook) -> pd.DataFrame:
    """Every mistake, costliest first."""
    review, start = _Review(playbook), playbook.start
    # The groups come first, so that the progress bar can count their answers.
    for states in (playbook.branches(start), [start]):
        review.search.play_out(states, review.best_cost)
    found = sorted(review.mistakes, key=lambda m: (-m.cost, -m.probability, m.position.clues))
    table = pd.DataFrame(found, columns=Mistake._fields)
    return table.astype({"probability": float, "cost": float})
