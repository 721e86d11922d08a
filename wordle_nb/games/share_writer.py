"""Writing a result as a grid of emoji that gives no letter away."""

from collections.abc import Sequence
from itertools import zip_longest

from ..core.state import State
from ..rules.variants import CLASSIC
from .match import Match

_MODE_MARKS = {"normal": "", "hard": "*", "strict": "**"}
_FROZEN = "➖"  # fills the rows of a solved board, and is as wide as a tile


def _side_by_side(states: Sequence[State]) -> str:
    columns = ([pattern.emoji for _, pattern in state.clues] for state in states)
    rows = zip_longest(*columns, fillvalue=_FROZEN * states[0].lexicon.length)
    return "\n".join(" ".join(row) for row in rows)


def share_text(match: Match) -> str:
    """A header, such as `wordle_nb 4 boards 2030-01-31 8/9`, then the boards two abreast."""
    rules = match.rules
    turns = {"won": len(match.guesses), "lost": "X", "playing": "?"}[match.status]
    header = [
        "wordle_nb",
        *([] if rules.variant == CLASSIC else [rules.variant]),
        *([] if match.day is None else [match.day.isoformat()]),
        f"{turns}/{rules.turns}{_MODE_MARKS[rules.mode]}",
    ]
    grids = [_side_by_side(match.states[left : left + 2]) for left in range(0, rules.boards, 2)]
    return "\n\n".join([" ".join(header), *grids]).strip()
