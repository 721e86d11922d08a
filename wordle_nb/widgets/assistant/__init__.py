"""The assistant."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ...core.lexicon import PastAnswers, past_answers
from ...core.past import Past
from ...games.variants import check_shared_mode
from ...position import Position
from ...rules.errors import WordleError, whole_number
from ...rules.variants import MOST_BOARDS
from ...strategies.advice import read_puzzle

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


def assist(
    position: Position | str | None = None,
    *,
    mode: str | None = None,
    boards: int = 1,
    past: PastAnswers | None = None,
) -> "DOMWidget":
    """Help with a puzzle played elsewhere: enter each row, and see what is left and what to play.

    It starts on the `"weighted"` list, where any allowed word may win. `position` and `mode` are as
    in `advise`: the rows so far as text, or a `Position`, which brings its own list and mode.

    Two to eight `boards` share each guess, and each after the first adds a turn. The rows and the
    pasted answers are kept in your data folder, so running the cell again brings them back.

    `past` has the game's past answers, in any form that `Lexicon.without` takes. They become
    unlikely, but a repeat is still found. More can be pasted into the assistant.

    >>> assist("crane -Y--Y", mode="hard")
    A Wordle assistant (weighted, hard mode). Run the cell in Jupyter to use it.
    >>> assist("moist -----", past=["crane", "relic"])
    A Wordle assistant (weighted less 2 past answers, normal mode). Run the cell ...
    >>> assist(boards=4)
    A Wordle assistant for 4 boards (weighted, normal mode). Run the cell in Jupyter to use it.
    """
    from ..shared.resume import resumed
    from .widget import Assistant

    state = read_puzzle("" if position is None else position, mode)
    boards = whole_number(boards, "boards", 1, MOST_BOARDS)
    given = Past() if past is None else past_answers(state.lexicon, past)
    if boards > 1:
        check_shared_mode(state.mode)
        if state.clues:
            raise WordleError(
                f"A position's rows belong to one board, so they cannot start {boards}. "
                "Give a position without rows, and enter them in the assistant."
            )
        state = replace(state, turns=state.turns + boards - 1)
    # The past answers are no part of the call, so that a longer list keeps the rows.
    call = ("assist", state.mode, state.turns, state.clues, boards)
    assistant = resumed(call, state.lexicon, lambda key: Assistant(state, boards, given, key))
    assistant.reopen(given)
    return assistant
