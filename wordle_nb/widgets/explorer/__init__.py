"""The explorer."""

from typing import TYPE_CHECKING

from ...core.lexicon import DEFAULT, Lexicon
from ...position import Position, state_of

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


def explore(position: Position | Lexicon | str | None = None) -> "DOMWidget":
    """Judge any word, or fixed sequence of words, in guesses and in bits.

    It shows a verdict, a map and a leaderboard of all guesses, and the groups that the word makes.
    `position` may also be a lexicon or its name, for the start of a game on that list.

    >>> explore("original")
    A Wordle explorer (original, normal mode). Run the cell in Jupyter to use it.
    """
    from ..shared.resume import resumed
    from .widget import Explorer

    if position is None or isinstance(position, Lexicon | str):
        position = Position(DEFAULT if position is None else position)
    state = state_of(position)
    state.check_unsolved()
    call = ("explore", state.mode, state.turns, state.clues)
    return resumed(call, state.lexicon, lambda key: Explorer(state, key))
