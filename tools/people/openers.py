"""How much of the model's gap between two openers shows in real games."""

import numpy as np
import pandas as pd

import wordle_nb as wn
from wordle_nb.people.guesses import casual_page
from wordle_nb.position import state_of

from .guesses import LEXICON, TURNS

_SWEEPS = 30  # of taking out one factor's means after the other's


def _slope(table: pd.DataFrame, factors: list[str]) -> tuple[float, float]:
    """The slope of real scores on the model's, with these factors held equal, and its error."""
    rest = table[["model", "real"]]
    for factor in [factor for _ in range(_SWEEPS) for factor in factors]:
        rest = rest - rest.groupby(table[factor]).transform("mean")
    model, real = rest["model"], rest["real"]
    spread = max(model @ model, 1e-9)
    slope = model @ real / spread
    # One player's games are not independent, so the error is taken over players.
    by_player = (model * (real - slope * model)).groupby(table["player"]).sum()
    return float(slope), float(np.linalg.norm(by_player) / spread)


def opener_slopes(games: pd.DataFrame) -> pd.DataFrame:
    """Where the book has a gap of 1 between two openers, the gap in these won games."""
    openers = games["guesses"].str[0]
    start = wn.Position(LEXICON)
    costs = wn.evaluate(start, casual_page(state_of(start)), player="casual")
    if_won = (costs["mean"] - (TURNS + 1) * costs["loss_chance"]) / (1 - costs["loss_chance"])
    table = games.assign(model=openers.map(if_won), real=games["guesses"].map(len))
    # A win on the first turn is mostly that of someone who knew the answer.
    table = table[table["model"].notna() & (table["real"] > 1)]
    slopes = {
        "between players": _slope(table, ["answer"]),
        "for the same player": _slope(table, ["answer", "player"]),
    }
    return pd.DataFrame(slopes.values(), list(slopes), ["gap", "error"])
