"""What the user has set in the explorer. With the position, that is all of its state."""

from dataclasses import dataclass

from ...rules.errors import one_of
from .players import PERFECT, PLAYERS
from .ranking import FIGURES


@dataclass(frozen=True)
class Inputs:
    """What belongs to one position, and comes back with it."""

    word: str | None = None  # None leaves the field to the explorer's suggestion
    rival: str = ""
    pattern: str = ""  # of the open group


@dataclass(frozen=True)
class Choices:
    """How the guesses are shown, in every position."""

    player: str = PERFECT
    familiar: bool = False  # only the familiar words
    zoom: bool = False  # only the leaders are on the map
    against: bool = False  # the map has the other player's guesses in place of the bits
    column: str = "mean"  # that the leaderboard is sorted by
    reverse: bool = False
    page: int = 0

    def __post_init__(self) -> None:
        one_of(self.player, PLAYERS, "player")
        one_of(self.column, ("word", *FIGURES), "column")
