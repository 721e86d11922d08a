"""`Game` and `MultiGame`: games that are played from Python, on one board or on several."""

import datetime
from collections.abc import Iterable
from itertools import zip_longest
from typing import Self

from ..core.captions import setting
from ..core.lexicon import DEFAULT, Lexicon
from ..position import Position, position_of, state_of
from ..rules.errors import WordleError, brief, whole_number
from ..rules.pattern import Pattern
from ..rules.tiles import board_html, board_text
from ..rules.variants import MOST_BOARDS
from .dealing import daily_match, new_match
from .match import Match, share_text
from .tactics import shared_guesses
from .variants import ADVERSARY_TURNS, read_rules


class Game:
    """One game, played by calling `guess`.

    `answer` may be any allowed guess. Without it one is drawn from the lexicon, following its
    weights; a `seed` (a whole number or a text) draws the same word on every machine.

    >>> game = Game("relic")
    >>> game.guess("rates")
    G--Y-
    >>> game.status
    'playing'
    """

    def __init__(
        self,
        answer: str | None = None,
        *,
        lexicon: Lexicon | str = DEFAULT,
        mode: str = "normal",
        turns: int = 6,
        seed: int | str | None = None,
    ) -> None:
        rules = read_rules(lexicon, mode=mode, turns=turns)
        self._match = new_match(rules, None if answer is None else [answer], seed)

    @classmethod
    def _of(cls, match: Match) -> Self:
        game = cls.__new__(cls)
        game._match = match
        return game

    @classmethod
    def daily(
        cls,
        date: datetime.date | str | None = None,
        *,
        lexicon: Lexicon | str = DEFAULT,
        mode: str = "normal",
        turns: int = 6,
    ) -> "Game":
        """The game for a calendar date, by default today's local one: the same word for everyone.

        The sequence is this package's own, not the real game's.

        >>> Game.daily("2030-01-31").answer == Game.daily("2030-01-31", mode="hard").answer
        True
        """
        return cls._of(daily_match(read_rules(lexicon, mode=mode, turns=turns), date))

    @classmethod
    def adversarial(
        cls, *, lexicon: Lexicon | str = DEFAULT, mode: str = "normal", turns: int = ADVERSARY_TURNS
    ) -> "Game":
        """A game of Absurdle: the host picks no word, and always keeps the largest group.

        Ties go to the fewest greens, then to the fewest yellows. Weights play no part.

        >>> game = Game.adversarial(lexicon="original")
        >>> game.guess("crane"), len(game.position.candidates), game.answer
        (-----, 263, None)
        """
        return cls._of(new_match(read_rules(lexicon, mode=mode, turns=turns, adversary=True)))

    @property
    def answer(self) -> str | None:
        """The hidden word. No display shows it before the game ends.

        Against the adversary it is None until then.
        """
        return next(iter(self._match.answers), None)

    @property
    def position(self) -> Position:
        """The clues so far, ready for analysis."""
        return position_of(self._match.states[0])

    @property
    def status(self) -> str:
        """`"playing"`, `"won"` or `"lost"`."""
        return self._match.status

    @property
    def keyboard(self) -> dict[str, str]:
        """Each letter tried, with the best colour that it has had: `G`, `Y` or `-`."""
        return self._match.keyboards[0]

    def guess(self, word: str) -> Pattern:
        """Play `word` and get its colours.

        A word that is unlisted, of the wrong length or against the mode raises `InvalidGuess` and
        costs no turn.

        >>> Game("glass").guess("sassy")
        YY-G-
        """
        self._match = self._match.after(word)
        return self.position.clues[-1][1]

    def share(self) -> str:
        """The result as a grid of emoji that gives no letter away. A star marks hard mode.

        >>> game = Game("relic", mode="hard")
        >>> game.guess("relic")
        GGGGG
        >>> game.share().splitlines()
        ['wordle_nb 1/6*', '', '🟩🟩🟩🟩🟩']
        """
        return share_text(self._match)

    def _lines(self) -> list[str]:
        match, state = self._match, self._match.states[0]
        host = ", against the adversary" if match.rules.adversary else ""
        lines = [f"{match.verdict} ({setting(state)}{host})"]
        return [*lines, "The answer is off the list."] if state.off_list else lines

    def __repr__(self) -> str:
        return board_text(self.position.clues, self._lines())

    def _repr_html_(self) -> str:
        state = self._match.states[0]
        return board_html(state.clues, self._lines(), alphabet=state.alphabet)


def finished_match(game: Game) -> Match:
    if not game._match.over:
        raise WordleError(
            "This game is not over, and a review would give its answer away. Finish it first, "
            "or ask advise(game.position) for help."
        )
    return game._match


_USUAL_BOARDS = 4


def _as_list(items: object, wanted: str) -> list[object]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise WordleError(f"Expected a list of {wanted}, not {brief(items)}.")
    return list(items)


class MultiGame:
    """A game on 2 to 8 boards, as in Quordle: each guess goes to every board not yet solved.

    `answers` has a different word for each board, and so sets their number. Without it there are
    four `boards` unless you say otherwise, and the words are drawn as `Game` draws one. The default
    for `turns` is `boards + 5`.

    >>> game = MultiGame(["relic", "glass"])
    >>> game.guess("relic")
    (GGGGG, --Y--)
    >>> game.status
    'playing'
    """

    def __init__(
        self,
        answers: Iterable[str] | None = None,
        *,
        boards: int | None = None,
        lexicon: Lexicon | str = DEFAULT,
        turns: int | None = None,
        seed: int | str | None = None,
    ) -> None:
        words = None if answers is None else _as_list(answers, "answers, one for each board")
        if boards is not None:
            boards = whole_number(boards, "boards", 2, MOST_BOARDS)
        elif words is not None:
            boards = whole_number(len(words), "The number of answers", 2, MOST_BOARDS)
        else:
            boards = _USUAL_BOARDS
        self._match = new_match(read_rules(lexicon, turns=turns, boards=boards), words, seed)

    @property
    def answers(self) -> tuple[str, ...]:
        """The hidden words, board by board. No display shows them before the game ends."""
        return self._match.answers

    @property
    def positions(self) -> tuple[Position, ...]:
        """Each board's clues so far. Those of a solved board end with its winning row."""
        return tuple(map(position_of, self._match.states))

    @property
    def status(self) -> str:
        """`"playing"`, `"won"` once every board is solved, or `"lost"`."""
        return self._match.status

    def guess(self, word: str) -> tuple[Pattern | None, ...]:
        """Play `word` and get its colours on each board, with None for a board solved earlier.

        A word that is unlisted or of the wrong length raises `InvalidGuess` and costs no turn.

        >>> game = MultiGame(["relic", "glass"])
        >>> game.guess("glass"), game.guess("rates")
        ((-Y---, GGGGG), (G--Y-, None))
        """
        self._match = self._match.after(word)
        return self._match.last_patterns

    def share(self) -> str:
        """The result as grids of emoji, two abreast, that give no letter away.

        >>> game = MultiGame(["relic", "glass"])
        >>> _ = game.guess("glass"), game.guess("relic")
        >>> game.share().splitlines()
        ['wordle_nb 2 boards 2/7', '', '⬛🟨⬛⬛⬛ 🟩🟩🟩🟩🟩', '🟩🟩🟩🟩🟩 ➖➖➖➖➖']
        """
        return share_text(self._match)

    def _caption(self) -> str:
        match = self._match
        return f"{match.verdict} ({setting(match.states[0])}, {match.rules.variant})"

    def __repr__(self) -> str:
        match = self._match
        columns = ([pattern for _, pattern in state.clues] for state in match.states)
        rows = zip_longest(match.guesses, *columns, fillvalue=" " * match.rules.lexicon.length)
        return "\n".join([*(" ".join(row).rstrip() for row in rows), self._caption()])

    def _repr_html_(self) -> str:
        boards = "".join(
            board_html(state.clues, [f"Board {number}"], alphabet=state.alphabet)
            for number, state in enumerate(self._match.states, start=1)
        )
        return (
            f'<div style="display:flex;flex-wrap:wrap;gap:8px 20px">{boards}</div>'
            f"{board_html((), [self._caption()])}"
        )


def best_shared_guess(positions: Iterable[Position]) -> str:
    """Advice for boards that share their guesses. Solved ones are ignored.

    It plays a word that is certain, and otherwise weighs the bits on all boards against the chance
    to solve one. It heeds the turns left, so give positions of your own the game's `turns`.
    It is quick and strong, but not proved best.

    >>> game = MultiGame(["relic", "glass"])
    >>> _ = game.guess("rates"), game.guess("lingo")
    >>> best_shared_guess(game.positions)
    'glass'
    """
    listed = _as_list(positions, "positions, such as game.positions")
    return shared_guesses([state_of(position) for position in listed], 1)[0].word
