"""`Match`: a game of any variant, as one value. `Game` and `MultiGame` are its public faces."""

import datetime
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ..core.lexicon import slurs_of
from ..core.state import State
from ..core.table import DIGITS
from ..rules.alphabet import fold
from ..rules.errors import WordleError
from ..rules.palette import CORRECT, PRESENT
from ..rules.pattern import Pattern
from ..rules.phrases import plural
from ..rules.variants import CLASSIC
from .variants import Rules, read_rules

_COLOURS_WORST_FIRST = "-YG"


def _after_worst_reply(state: State, guess: object) -> State:
    """The adversary picks no word, and keeps the largest group that a user's guess leaves.

    Ties go to the fewest greens, the fewest yellows, then the lowest pattern read as digits.
    A group of nothing but slurs comes last, so that the game never has to end on one.
    """
    slurs = slurs_of(state.lexicon)

    def concession(outcome: State) -> tuple[bool, int, int, int, list[int]]:
        """How much this reply gives the player. The adversary takes the lowest."""
        pattern = outcome.clues[-1][1]
        return (
            slurs.issuperset(outcome.words.spell(outcome.candidates)),
            -len(outcome.candidates),
            pattern.count(CORRECT),
            pattern.count(PRESENT),
            [DIGITS.index(colour) for colour in pattern],
        )

    return min(state.outcomes(state.legal_guess(guess)), key=concession)


def _word_to_reveal(state: State) -> str:
    """The answer that the adversary names at the end: the likeliest word left that is no slur."""
    return min(state.likeliest(), key=slurs_of(state.lexicon).__contains__)


def key_colours(state: State) -> dict[str, str]:
    """Each letter tried on a board, with the best colour that it has had."""
    tiles = [
        tile for guess, pattern in state.clues for tile in zip(fold(guess), pattern, strict=True)
    ]
    return dict(sorted(tiles, key=lambda tile: (tile[0], _COLOURS_WORST_FIRST.index(tile[1]))))


@dataclass(frozen=True, eq=False)
class Match:
    """Immutable: `after`, `given_up` and `in_mode` give the next one, with the same `id`."""

    rules: Rules
    hidden: tuple[str, ...]  # a word for each board; none against the adversary
    states: tuple[State, ...]  # a solved board's state stays as it was
    day: datetime.date | None = None  # of a word of the day
    gave_up: bool = False
    id: str = field(default_factory=lambda: f"g{secrets.token_hex(6)}")

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(guess for guess, _ in max((s.clues for s in self.states), key=len))

    @property
    def own_guesses(self) -> tuple[str, ...]:
        """Without the rows that a practice game was given."""
        return self.guesses[len(self.rules.given or ()) :]

    @property
    def turns_left(self) -> int:
        return self.rules.turns - len(self.guesses)

    @property
    def status(self) -> str:
        """`"playing"`, `"won"` or `"lost"`. A game given up is lost."""
        if all(state.solved for state in self.states):
            return "won"
        return "playing" if self.turns_left and not self.gave_up else "lost"

    @property
    def over(self) -> bool:
        return self.status != "playing"

    @property
    def answers(self) -> tuple[str, ...]:
        """A word for each board. The adversary has none until the game ends."""
        if self.rules.adversary and self.over:
            return (_word_to_reveal(self.states[0]),)
        return self.hidden

    @property
    def keyboards(self) -> tuple[dict[str, str], ...]:
        return tuple(map(key_colours, self.states))

    @property
    def last_patterns(self) -> tuple[Pattern | None, ...]:
        """What the last guess got on each board: None on one that was solved before it."""
        played = len(self.guesses)
        return tuple(s.clues[-1][1] if 0 < len(s.clues) == played else None for s in self.states)

    @property
    def verdict(self) -> str:
        if self.status == "won":
            return f"Won in {plural(len(self.guesses), 'turn')}."
        if self.status == "playing":
            return f"Playing, {plural(self.turns_left, 'turn')} to go."
        were = "answer was" if len(self.answers) == 1 else "answers were"
        return f"Lost: the {were} {', '.join(self.answers)}."

    def after(self, word: object) -> "Match":
        """The game after a user's guess, or `InvalidGuess` saying why it cannot be played."""
        if self.over:
            raise WordleError(f"This game is over. {self.verdict} Start a new game.")
        if self.rules.adversary:
            return replace(self, states=(_after_worst_reply(self.states[0], word),))
        boards = zip(self.states, self.hidden, strict=True)
        states = (s if s.solved else s.play_against(word, answer) for s, answer in boards)
        return replace(self, states=tuple(states))

    def given_up(self) -> "Match":
        return self if self.over else replace(self, gave_up=True)

    def in_mode(self, mode: str) -> "Match":
        """The same game in another mode."""
        if mode == self.rules.mode:
            return self
        if self.rules.practice:
            raise WordleError("A practice game has the mode of its position.")
        if self.guesses:
            raise WordleError("The mode is chosen before the first guess.")
        old = self.rules
        rules = read_rules(
            old.lexicon, mode=mode, turns=old.turns, boards=old.boards, adversary=old.adversary
        )
        return replace(self, rules=rules, states=(rules.start(),) * rules.boards)


MODE_MARKS = {"normal": "", "hard": "*", "strict": "**"}
_SOLVED_FILLER = "➖"  # fills the rows of a solved board, and is as wide as a tile


def _side_by_side(states: Sequence[State]) -> str:
    columns = ([pattern.emoji for _, pattern in state.clues] for state in states)
    rows = zip_longest(*columns, fillvalue=_SOLVED_FILLER * states[0].lexicon.length)
    return "\n".join(" ".join(row) for row in rows)


def share_text(match: Match) -> str:
    """A header, such as `wordle_nb 4 boards 2030-01-31 8/9`, then the boards two abreast."""
    rules = match.rules
    turns = {"won": len(match.guesses), "lost": "X", "playing": "?"}[match.status]
    header = [
        "wordle_nb",
        *([] if rules.variant == CLASSIC else [rules.variant]),
        *([] if match.day is None else [match.day.isoformat()]),
        f"{turns}/{rules.turns}{MODE_MARKS[rules.mode]}",
    ]
    grids = [_side_by_side(match.states[left : left + 2]) for left in range(0, rules.boards, 2)]
    return "\n\n".join([" ".join(header), *grids]).strip()
