"""`Rules`: what is settled before a game begins, and which combinations are offered."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ..core.lexicon import DEFAULT, Lexicon, label
from ..core.state import State
from ..position import Position, state_of
from ..rules.errors import WordleError, brief, whole_number
from ..rules.tiles import Clue
from ..rules.variants import ADVERSARY, CLASSIC, MOST_BOARDS

SPARE_TURNS = 5  # the usual limit is this many turns, and one for each board
ADVERSARY_TURNS = 20


@dataclass(frozen=True)
class Rules:
    """Made by `read_rules`, which checks them."""

    lexicon: Lexicon
    mode: str
    turns: int
    boards: int
    adversary: bool
    given: tuple[Clue, ...] | None = None  # the rows that a practice game begins with

    @property
    def practice(self) -> bool:
        return self.given is not None

    @property
    def variant(self) -> str:
        """`"classic"`, `"adversary"` or such as `"4 boards"`, as logs and share texts put it."""
        if self.boards > 1:
            return f"{self.boards} boards"
        return ADVERSARY if self.adversary else CLASSIC

    def start(self) -> State:
        """The empty board."""
        return state_of(Position(self.lexicon, mode=self.mode, turns=self.turns))

    def first_turn(self) -> State:
        """Where the player takes over: after the given rows, if there are any."""
        return self.start().play_all(self.given or ())


def check_shared_mode(mode: str) -> None:
    if mode != "normal":
        raise WordleError(
            f"There is no {mode} mode on several boards: their clues would demand different "
            "letters of the same guess. Use normal mode, or one board."
        )


def read_rules(
    lexicon: Lexicon | str = DEFAULT,
    *,
    mode: str = "normal",
    turns: int | None = None,
    boards: int = 1,
    adversary: bool = False,
) -> Rules:
    """A user's choice of game. Without `turns`, the variant has its usual number."""
    boards = whole_number(boards, "boards", 1, MOST_BOARDS)
    if adversary not in (True, False):
        raise WordleError(f"adversary must be True or False, not {brief(adversary)}.")
    if turns is None:
        turns = ADVERSARY_TURNS if adversary else boards + SPARE_TURNS
    start = state_of(Position(lexicon, mode=mode, turns=turns))
    if boards > 1:
        check_shared_mode(start.mode)
        if adversary:
            raise WordleError(
                "The adversary plays on one board: on several it would give every board the same "
                "colours. Leave out boards, or the adversary."
            )
        if start.turns < boards:
            raise WordleError(
                f"Each of {boards} boards needs a guess of its own, so turns={start.turns} could "
                f"never be won. The usual number is {boards + SPARE_TURNS}."
            )
    return Rules(start.lexicon, start.mode, start.turns, boards, bool(adversary))


def practice_rules(start: object, chosen: Mapping[str, Any]) -> Rules:
    """A game that begins at a user's position. What else was `chosen` must agree with it."""
    state = state_of(start)
    state.check_unsolved()
    if not state.turns_left:
        raise WordleError("This position has no turn left to play. Start from an earlier one.")
    own = {"lexicon": state.lexicon, "mode": state.mode, "turns": state.turns}
    rules = read_rules(**{**own, **chosen})
    if rules.variant != CLASSIC:
        raise WordleError(
            "A start position is one board with one hidden word. "
            f"Leave out {'the adversary' if rules.adversary else 'boards'}, or start."
        )
    for name, value in own.items():
        if getattr(rules, name) != value:
            shown = label(state.lexicon) if name == "lexicon" else value
            raise WordleError(
                f"The start position brings its own {name} ({shown}). "
                f"Leave out {name}, or give it to the Position."
            )
    return replace(rules, given=state.clues)
