"""`advise`: what to play now."""

import numpy as np
import pandas as pd

from ..core.lexicon import REAL_PUZZLES, PastAnswers
from ..core.ranking import measure_together
from ..core.state import State
from ..engine.adviser import USUAL_TOP, Advice, advice
from ..position import Position, state_of
from ..rules.errors import WordleError, brief, one_of, whole_number
from ..rules.modes import MODES
from ..rules.pattern import read_rows

_MOST_ROWS = 1_000


def _table(state: State, found: Advice) -> pd.DataFrame:
    """The table of `advise`. Costs that are not known are NaN."""
    words = found.words
    numbers = [state.words.numbers[word] for word in words]
    costs = [found.costs.get(word) for word in words]
    splits = [measure_together(state, [word]) for word in words]
    return pd.DataFrame(
        {
            "mean": [cost.mean if cost else np.nan for cost in costs],
            "loss_chance": [cost.loss_chance if cost else np.nan for cost in costs],
            "entropy": [split["entropy"] for split in splits],
            "worst_case": [split["worst_case"] for split in splits],
            "win_chance": state.win_chances()[state.legal.searchsorted(numbers)],
            "familiar": state.words.is_familiar[numbers],
        },
        index=pd.Index(words, name="word"),
    )


def read_puzzle(position: Position | str, mode: str | None) -> State:
    """The position that a user means by the rows of a real puzzle, or by a `Position`."""
    if isinstance(position, str):
        start = state_of(Position(REAL_PUZZLES, mode="normal" if mode is None else mode))
        return start.play_all(read_rows(position, start.lexicon.length))
    if not isinstance(position, Position):
        raise WordleError(
            "Give the rows of your puzzle as text, such as 'crane -Y--Y, moist --YY-', "
            f"or a Position, not {brief(position)}."
        )
    if mode is not None and one_of(mode, MODES, "mode") != position.mode:
        raise WordleError(
            f"The position brings its own mode ({position.mode}). "
            "Leave out mode, or give it to the Position."
        )
    return state_of(position)


def advise(
    position: Position | str,
    *,
    mode: str | None = None,
    past: PastAnswers | None = None,
    top: int = USUAL_TOP,
    familiar: bool = True,
) -> pd.DataFrame:
    """What to play next: up to `top` guesses, indexed by word. Play the first.

    For a real puzzle, give its rows as text: each a guess and its colours, with commas or line
    ends between them, or `""` at the start. They are judged on the `"weighted"` list, where any
    allowed word may be the answer. `mode` is `"normal"` unless you choose `"hard"` or `"strict"`.
    `past` has the game's past answers, in any form that `Lexicon.without` takes. In place of the
    rows you can give a `Position`, which brings its own list and mode.

    - `mean`, `loss_chance`: the expected guesses from here, this one included, and the chance to
      run out of turns, for someone who plays this word and then always the first row.
    - `entropy`, `worst_case`, `win_chance`: as in `Position.rank`.
    - `familiar`: whether the word is one of `Lexicon.familiar`.

    It keeps to familiar words, now and later, unless a rare one is a likeliest answer or safer.
    `familiar=False` allows all words. A slur comes only where passing over it could cost the game.

    >>> advise("crane Y-Y--, moist --YY-", top=2)[["mean", "win_chance"]].round(2)
           mean  win_chance
    word
    basic  1.34        0.66
    aspic  1.67        0.33
    """
    top = whole_number(top, "top", 1, _MOST_ROWS)
    state = read_puzzle(position, mode)
    state.check_unsolved()
    if past is not None:
        state = state.on(state.lexicon.without(past))
    return _table(state, advice(state, top, familiar=bool(familiar)))
