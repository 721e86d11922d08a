"""`Game`: a hidden word and the turns to find it."""

import datetime
from typing import Self

from ..core.captions import setting
from ..core.lexicon import DEFAULT, Lexicon
from ..position import Position, position_of
from ..rules.pattern import Pattern
from ..rules.tiles import board_html, board_text
from .dealing import daily_match, new_match
from .match import Match
from .share_writer import share_text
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
