"""`advise`: what to play now."""

import numpy as np
import pandas as pd

from ..core.ranking import measure_together
from ..core.state import State
from ..engine.adviser import USUAL_TOP, Advice, advice
from ..position import Position, state_of
from ..rules.errors import whole_number

_MOST_ROWS = 1_000


def advice_table(state: State, found: Advice) -> pd.DataFrame:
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


def advise(position: Position, *, top: int = USUAL_TOP, familiar: bool = True) -> pd.DataFrame:
    """The assistant's table: up to `top` guesses, indexed by word. Play the first.

    - `mean`, `loss_chance`: the expected guesses from here, this one included, and the chance to
      run out of turns, for someone who plays this word and then always the first row.
    - `entropy`, `worst_case`, `win_chance`: as in `Position.rank`.
    - `familiar`: whether the word is one of `Lexicon.familiar`.

    It keeps to familiar words, now and later, unless a rare one is a likeliest answer or safer.
    `familiar=False` allows all words. A slur comes only where passing over it could cost the game.

    >>> advise(Position(mode="hard").after("crane", "---G-"), top=1).round(2)
           mean  loss_chance  entropy  worst_case  win_chance  familiar
    word
    glint  2.86          0.0     3.85          14        0.02      True
    """
    state = state_of(position)
    state.check_unsolved()
    top = whole_number(top, "top", 1, _MOST_ROWS)
    return advice_table(state, advice(state, top, familiar=bool(familiar)))
