"""`Strategy`: a guess for every position that it can reach."""

import os
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from ..core.captions import setting, where
from ..core.lexicon import masked
from ..core.state import State
from ..files.text import as_path
from ..files.trees import Step
from ..position import Position, position_of, state_of
from ..rules.errors import WordleError, brief, whole_number
from ..rules.phrases import plural, some_of
from ..rules.tiles import board_html
from .mistakes import mistakes_of
from .playbook import Playbook
from .tree_display import tree_html
from .tree_files import load_tree, replay, save_tree

_MOST_ROWS = 10**9


class Strategy:
    """A guess for every position that can arise, from `simulate`, `optimal_strategy` or `load`.

    Counts start at the position that was given. A game that runs out of turns is played on to its
    end, and reported as lost. Two strategies are equal if they start alike and play alike.
    A notebook shows it as a tree that folds open, of up to 5,000 positions.

    >>> strategy = simulate(Position("original"), "entropy", opener="salet")
    >>> isinstance(strategy, Strategy)
    True
    >>> strategy.total, strategy.next_guess(Position("original").after("salet", "-----"))
    (7946, 'cornu')
    """

    _playbook: Playbook  # finished, and never changed again
    _method: str

    def __init__(self) -> None:
        raise WordleError(
            "A Strategy is made by simulate(position), optimal_strategy(position) or "
            "Strategy.load(path, position)."
        )

    @classmethod
    def load(cls, path: str | os.PathLike[str], position: Position) -> "Strategy":
        """The strategy in a tree file, played from `position`, which gives the list and the mode.

        The file may have a line for each answer, or be in Selby's form or Olson's JSON. Every game
        is replayed, and a fault is refused with its line.

        >>> pets = Position(Lexicon(["cat", "cow", "dog", "hog", "rat"]))
        >>> simulate(pets, opener="cat").save("pets.tree")
        >>> Strategy.load("pets.tree", pets).total
        10
        """
        file = as_path(path, "salet.csv")
        return new_strategy(load_tree(file, state_of(position)), file.name)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a tree file: Selby's form if `path` ends in `.tree`, else a line for each answer.

        An existing file is replaced, and only once the new one is complete.

        >>> from pathlib import Path
        >>> simulate(Position(Lexicon(["cat", "dog"]))).save("pets.csv")
        >>> print(Path("pets.csv").read_text())
        cat
        cat,dog
        """
        save_tree(
            as_path(path, "salet.csv"), self._playbook.start, list(self._playbook.games.values())
        )

    @property
    def opener(self) -> str | tuple[str, ...]:
        """The first guess, or a tuple of them if several fixed ones were asked for.

        >>> simulate(Position().after("crane", "---G-"), opener=("moist", "bulky")).opener
        ('moist', 'bulky')
        """
        return (
            self._playbook.opener
            if len(self._playbook.opener) > 1
            else self._playbook.moves[self._playbook.start.clues]
        )

    @property
    def total(self) -> int:
        """The number of guesses, added up over all answers.

        >>> simulate(Position(Lexicon(["cat", "dog"]))).total
        3
        """
        return sum(map(len, self._playbook.games.values()))

    @property
    def mean(self) -> float:
        """The expected number of guesses. It follows the lexicon's weights.

        >>> simulate(Position(Lexicon(["cat", "dog"], weights={"cat": 3, "dog": 1}))).mean
        1.25
        """
        if not self._playbook.start.weighted:
            return self.total / len(self._playbook.games)
        return float(
            np.dot(
                self._playbook.start.probabilities,
                [len(game) for game in self._playbook.games.values()],
            )
        )

    @property
    def failures(self) -> tuple[str, ...]:
        """The answers that it does not find in the turns left.

        >>> simulate(Position(Lexicon(["bat", "cat", "rat"]), turns=2)).failures
        ('rat',)
        """
        turns = self._playbook.start.turns_left
        return tuple(answer for answer, game in self._playbook.games.items() if len(game) > turns)

    def next_guess(self, position: Position) -> str:
        """What to play at `position`. A position that the strategy never reaches is refused.

        >>> pets = Position(Lexicon(["cat", "cow", "dog"]))
        >>> simulate(pets, opener="cat").next_guess(pets.after("cat", "G--"))
        'cow'
        """
        state, start = state_of(position), self._playbook.start
        state.check_unsolved()
        if (state.lexicon, state.mode) != (start.lexicon, start.mode):
            raise WordleError(
                f"This strategy is for another list or mode ({setting(start)}) than the position "
                f"{where(state)}. Make a strategy from that position."
            )
        if state.clues not in self._playbook.moves:
            raise WordleError(
                f"This strategy starts {where(start)} and never reaches the position "
                f"{where(state)}. Follow its guesses, or make a strategy from that position."
            )
        return self._playbook.moves[state.clues]

    def cheat_sheet(self) -> pd.DataFrame:
        """The second `guess` for each pattern of the first, and the `count` of answers there.

        >>> simulate(Position(Lexicon(["cat", "cow", "dog", "hog"])), opener="cat").cheat_sheet()
                guess  count
        pattern
        ---       dog      2
        G--       cow      1
        """
        outcomes = self._playbook.branches(self._playbook.start)
        return pd.DataFrame(
            [(self._playbook.moves[state.clues], len(state.candidates)) for state in outcomes],
            columns=["guess", "count"],
            index=pd.Index(
                [state.clues[-1][1] for state in outcomes], dtype=object, name="pattern"
            ),
        )

    def results(self) -> pd.DataFrame:
        """A row for each answer: the `turns` taken, whether `solved` in time, and the `guesses`.

        >>> simulate(Position(Lexicon(["cat", "dog"]))).results()
                turns  solved     guesses
        answer
        cat         1    True      (cat,)
        dog         2    True  (cat, dog)
        """
        games = list(self._playbook.games.values())
        turns = np.array([len(game) for game in games])
        return pd.DataFrame(
            {"turns": turns, "solved": turns <= self._playbook.start.turns_left, "guesses": games},
            index=pd.Index(list(self._playbook.games), name="answer"),
        )

    def mistakes(self, top: int | None = 10) -> pd.DataFrame:
        """The `top` decisions that give most guesses away, costliest first. `None` gives all.

        - `position`, `guess`: the `Position`, and what the strategy plays there.
        - `best_guess`: the best word that the opening book or a quick search finds.
        - `probability`: that a game gets there.
        - `cost`: the guesses per game that this one decision adds, if the best play follows it.

        All the costs add up to the strategy's mean less that of the best play found. As in
        `evaluate`, a lost game counts as the turns left plus one, and a guess that risks a loss
        is a mistake even if it is quick. Its `cost` can be 0 or less.

        >>> pets = Position(Lexicon(["cat", "cow", "dog", "hog", "rat"]))
        >>> simulate(pets, opener="rat").mistakes()
          position guess best_guess  probability  cost
        0    start   rat        cat          1.0   0.2
        """
        top = None if top is None else whole_number(top, "top", 1, _MOST_ROWS)
        return mistakes_of(self._playbook).iloc[:top]

    def _key(self) -> tuple[Position, tuple[tuple[str, ...], ...]]:
        """The start and the games, from which the moves follow."""
        return position_of(self._playbook.start), tuple(self._playbook.games.values())

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Strategy) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (*self._key(), self._playbook.opener, self._method)

    def _lines(self) -> list[str]:
        start, games = self._playbook.start, self._playbook.games
        spread = sorted(Counter(map(len, games.values())).items())
        lost = [masked(word, start.lexicon) for word in self.failures]
        return [
            f"{name_of(self)}, {where(start)}",
            f"{plural(self.total, 'guess', 'guesses')} for {plural(len(games), 'answer')}, "
            f"{self.mean:.4f} on average{' by weight' if start.weighted else ''}",
            "Games by turns taken: "
            + ", ".join(f"{count:,} in {turns}" for turns, count in spread),
            f"Lost {len(lost):,}: {some_of(lost, 8)}" if lost else "None lost",
        ]

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        notes, tree = tree_html(self._playbook)
        return board_html((), [*self._lines(), *notes]) + tree


def new_strategy(playbook: Playbook, method: str) -> Strategy:
    """The strategy of a finished playbook, which has checked each move as it was played."""
    start = playbook.start
    if playbook.games.keys() != set(start.words.spell(start.candidates)):
        raise AssertionError(f"The {method} strategy {where(start)} leaves games unplayed.")
    strategy = Strategy.__new__(Strategy)
    playbook.games = dict(sorted(playbook.games.items()))
    strategy._playbook, strategy._method = playbook, method
    return strategy


def _restored(
    position: Position, games: tuple[tuple[str, ...], ...], opener: tuple[str, ...], method: str
) -> Strategy:
    steps = [[Step(word, None, line) for word in game] for line, game in enumerate(games, start=1)]
    playbook = replay(state_of(position), steps)
    playbook.opener = opener
    return new_strategy(playbook, method)


def as_strategy(strategy: object) -> Strategy:
    if not isinstance(strategy, Strategy):
        raise WordleError(
            f"Expected a Strategy, from simulate or optimal_strategy, not {brief(strategy)}."
        )
    return strategy


def name_of(strategy: Strategy) -> str:
    """Such as "entropy from soare"."""
    opener, lexicon = strategy.opener, start_of(strategy).lexicon
    words = [opener] if isinstance(opener, str) else opener
    return f"{strategy._method} from {' + '.join(masked(word, lexicon) for word in words)}"


def start_of(strategy: Strategy) -> State:
    return strategy._playbook.start
