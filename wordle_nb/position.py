"""`Position`: the clues so far, and every question that can be asked of them."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from .core.captions import OFF_LIST, setting, summary
from .core.lexicon import DEFAULT, Lexicon, as_lexicon, masked, word_for
from .core.partition import partition, pattern_frame
from .core.ranking import measure_together, ranking, read_metric
from .core.state import State, new_game
from .engine import adviser
from .rules.errors import InvalidGuess, WordleError, brief, one_of, whole_number
from .rules.modes import MODES
from .rules.pattern import Pattern, is_pattern
from .rules.phrases import plural, some_of
from .rules.tiles import board_html, board_text

MOST_TURNS = 100


class Position:
    """The clues so far, and what follows from them. Immutable: `after` gives the next one.

    `lexicon` is a `Lexicon` or the name of one. `mode` is `"normal"`, `"hard"` (greens stay in
    place and revealed letters must be used) or `"strict"` (a guess must fit every clue).

    `Position()` is the start of this package's own game, which has 2,309 answers. The real game
    has others too. For a real puzzle, give its rows to `advise`, or use `Position("weighted")`.

    >>> len(Position().candidates)
    2309
    >>> Position("weighted").after("rates", "G--Y-").after("lingo", "YY---").candidates
    ('relic', 'relie')
    """

    __slots__ = ("_state",)

    def __init__(
        self, lexicon: Lexicon | str = DEFAULT, *, mode: str = "normal", turns: int = 6
    ) -> None:
        lexicon = as_lexicon(lexicon)
        mode = one_of(mode, MODES, "mode")
        turns = whole_number(turns, "turns", 1, MOST_TURNS)
        self._state = new_game(lexicon, mode, turns)

    @property
    def lexicon(self) -> Lexicon:
        """The word list that is played on."""
        return self._state.lexicon

    @property
    def mode(self) -> str:
        """`"normal"`, `"hard"` or `"strict"`."""
        return self._state.mode

    @property
    def clues(self) -> tuple[tuple[str, Pattern], ...]:
        """The rows so far, each a guess and its pattern."""
        return self._state.clues

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit every clue, sorted."""
        return self._state.words.spell(self._state.candidates)

    @property
    def legal_guesses(self) -> tuple[str, ...]:
        """The words that the mode allows now, sorted."""
        state = self._state
        everything = len(state.legal) == len(state.words.words)
        return state.words.words if everything else state.words.spell(state.legal)

    @property
    def turns_left(self) -> int:
        """The guesses that remain. A position at 0 can still be analysed and played on."""
        return self._state.turns_left

    @property
    def bits(self) -> float:
        """The uncertainty left: log2 of the number of candidates, if they are equally likely."""
        return self._state.bits

    @property
    def off_list(self) -> bool:
        """Whether no listed answer fits, so that the candidates are other allowed guesses."""
        return self._state.off_list

    @property
    def solved(self) -> bool:
        """Whether the last row is all green."""
        return self._state.solved

    def after(self, guess: str, pattern: str) -> "Position":
        """The position once `guess` has got `pattern`, in any form that `Pattern` reads.

        Raises `InvalidGuess` if the guess is not legal here, and `ImpossibleClue` if no word fits.
        Warns if the only words that fit are not listed answers.

        >>> len(Position("weighted").after("rates", "🟩⬜⬜🟨⬜").candidates)
        109
        """
        if is_pattern(guess) and isinstance(pattern, str) and not is_pattern(pattern):
            raise InvalidGuess(
                f"The guess comes first and its pattern second: after({brief(pattern)}, "
                f"{brief(str(guess))})."
            )
        state = self._state.play(guess, pattern)
        if state.off_list:
            warnings.warn(f"{OFF_LIST} If that is a surprise, check the colours.", stacklevel=2)
        return position_of(state)

    def partition(self, *guesses: str) -> pd.DataFrame:
        """The groups that the guesses split the candidates into, likeliest first.

        Indexed by pattern, with a level for each guess. The columns are `count`, `probability`,
        `bits` (what that outcome would tell you) and `words`. The guesses need not be listed.

        >>> int(Position().partition("crane").loc["-----", "count"])
        263
        """
        return partition(self._state, read_guesses(self._state, guesses))

    def table(self, guesses: Iterable[str] | None = None) -> pd.DataFrame:
        """Every pattern as a number, with a row for each candidate and a column for each guess.

        The pattern is read in base three, first tile highest: grey is 0, yellow 1 and green 2.
        The guesses need not be listed, and by default are all the legal ones. A cell is one
        unsigned byte (two from six letters on), so use `astype(int)` before you add or multiply.

        >>> int(Position().table(["rates"]).loc["relic", "rates"]) == int("20010", 3)  # G--Y-
        True
        """
        if guesses is None:
            return pattern_frame(self._state, self.legal_guesses)
        is_one = isinstance(guesses, str) or not isinstance(guesses, Iterable)
        words = [guesses] if is_one else list(guesses)
        if not words or isinstance(guesses, pd.DataFrame):
            raise WordleError("Give a list of one or more words, such as ['soare', 'clint'].")
        words = [word_for(self.lexicon, word, "guess", InvalidGuess) for word in words]
        return pattern_frame(self._state, words)

    def entropy(self, *guesses: str) -> float:
        """The expected bits from playing all of these words. They need not be listed.

        >>> round(Position("original").entropy("soare", "clint"), 2)
        9.63
        """
        return float(measure_together(self._state, read_guesses(self._state, guesses))["entropy"])

    def rank(self, by: str = "entropy") -> pd.DataFrame:
        """Every legal guess with its metrics, indexed by word, best first `by` one of them.

        - `entropy`: expected bits; higher is better.
        - `expected_left`: expected size of the answer's group; lower is better.
        - `worst_case`: size of the largest group; lower is better.
        - `patterns`: number of groups; higher is better.
        - `quality`: the sum of n ln n over the groups, per candidate; lower is better.
        - `win_chance`: probability that the guess is the answer. It breaks ties; then the alphabet.

        >>> list(Position("original").rank().index[:3])
        ['soare', 'roate', 'raise']
        """
        metric = read_metric(by)
        self._state.check_unsolved()
        return ranking(self._state, metric)

    def best_guess(self) -> str:
        """A bot's next guess, weighing information, the chance to win now and the turns left.

        In normal mode it looks one guess ahead, and is instant. In hard and strict mode it follows
        the quick search of `evaluate`, which sees the traps there. It may be a rare word, unlike
        those of `advise`, and it is not proved best. For a real puzzle, use `advise`.

        >>> Position("weighted").after("rates", "G--Y-").after("lingo", "YY---").best_guess()
        'relic'
        """
        self._state.check_unsolved()
        return adviser.best_guess(self._state)

    def __eq__(self, other: object) -> bool:
        return (
            self._state.key == other._state.key if isinstance(other, Position) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._state.key)

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, self._state.key

    def _lines(self) -> list[str]:
        state = self._state
        if state.solved:
            lines = [f"{summary(state)} ({setting(state)})"]
        else:
            turns = plural(state.turns_left, "turn")
            lines = [
                f"{summary(state)}, {turns} to go ({setting(state)})",
                some_of([masked(word, state.lexicon) for word in state.likeliest()]),
            ]
        return [*lines, OFF_LIST] if state.off_list else lines

    def __repr__(self) -> str:
        return board_text(self.clues, self._lines())

    def _repr_html_(self) -> str:
        return board_html(self.clues, self._lines(), alphabet=self._state.alphabet)


def _replay(
    lexicon: Lexicon, mode: str, turns: int, clues: Sequence[tuple[str, Pattern]]
) -> Position:
    return position_of(state_of(Position(lexicon, mode=mode, turns=turns)).play_all(clues))


def read_guesses(state: State, guesses: Sequence[object]) -> list[str]:
    """Words to be judged together: of the right length, listed or not."""
    if not guesses or any(isinstance(guess, list | tuple | set) for guess in guesses):
        raise WordleError("Give one or more words, each as an argument: ('soare', 'clint').")
    return [word_for(state.lexicon, guess, "guess", InvalidGuess) for guess in guesses]


def state_of(position: object) -> State:
    if not isinstance(position, Position):
        raise WordleError(
            f"Expected a Position, such as Position() or game.position, not {brief(position)}."
        )
    return position._state


def position_of(state: State) -> Position:
    position = Position.__new__(Position)
    position._state = state
    return position
