"""The table of a position's guesses, with their places."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from ...core.ranking import LOWER_IS_BETTER, METRICS, TIE_DECIMALS, measure_legal
from ...core.state import State
from .players import (
    FEW_WORDS,
    PERFECT,
    AnyCost,
    has_doubtful_loss,
    is_unproved,
    proved_leaders,
    sort_key,
)

COST_COLUMNS = ("mean", "loss_chance")
FIGURES = (*COST_COLUMNS, *METRICS)
_MOST_THAT_MAY_PASS = 100  # a word has no place if proofs could lift more than these above it


def guess_table(state: State) -> pd.DataFrame:
    """The metrics of every legal guess, in the order of the alphabet."""
    words, legal = state.words, state.legal
    measures = measure_legal(state, METRICS)
    table = pd.DataFrame({name: measures[name] for name in METRICS}, index=words.spell(legal))
    return table.assign(is_familiar=words.is_familiar[legal], is_slur=words.is_slur[legal])


def _cost_table(state: State, costs: Mapping[str, AnyCost]) -> pd.DataFrame:
    keys = [sort_key(state, cost) for cost in costs.values()]
    in_order = sorted(keys)
    columns = {
        "mean": [cost.mean for cost in costs.values()],
        "loss_chance": [cost.loss_chance for cost in costs.values()],
        "mean_rank": [bisect_left(in_order, key) + 1 for key in keys],
    }
    return pd.DataFrame(columns, index=list(costs), dtype=float)


def _has_steady_rank(table: pd.DataFrame, doubtful_words: list[str]) -> "pd.Series[bool]":
    """Whether each word's rank by cost would stay near, if the doubtful losses proved avoidable.

    A word with such a loss would then pass every word that takes more guesses, or that does lose.
    """
    doubtful_means = np.sort(table.loc[doubtful_words, "mean"])
    may_pass = doubtful_means.searchsorted(table["mean"].mask(table["loss_chance"] > 0, np.inf))
    is_doubtful = table.index.isin(doubtful_words)
    return table["mean"].notna() & ~is_doubtful & (may_pass <= _MOST_THAT_MAY_PASS)


class Ranking:
    """The guesses as one player ranks them: all that are legal, or only the `familiar` ones.

    `table` has a row for each. The *ranked* words are those that have `costs`; the others have NaN
    for `mean` and `loss_chance`. Each figure has its rank beside it, as in `entropy_rank`, and
    equal figures share one. A ranking never changes, so no row moves when another word is judged.
    """

    def __init__(
        self,
        state: State,
        guesses: pd.DataFrame,
        player: str,
        costs: Mapping[str, AnyCost],
        *,
        familiar: bool,
    ) -> None:
        self.state, self.player, self.familiar = state, player, familiar
        self.noun = "familiar word" if familiar else "word"
        guesses = guesses[guesses["is_familiar"]] if familiar else guesses
        self.costs = {word: costs[word] for word in guesses.index.tolist() if word in costs}
        self.table = table = guesses.join(_cost_table(state, self.costs))
        for name in (*METRICS, "loss_chance"):
            ascending = name in (*LOWER_IS_BETTER, "loss_chance")
            figures = table[name].round(TIE_DECIMALS)
            table[f"{name}_rank"] = figures.rank(method="min", ascending=ascending)
        doubtful = [word for word, cost in self.costs.items() if has_doubtful_loss(state, cost)]
        table["has_steady_rank"] = _has_steady_rank(table, doubtful)

        self.is_complete = len(self.costs) == len(table)
        ranks_all_familiar = bool(table.loc[table["is_familiar"], "mean"].notna().all())
        # Whether the ranked words run from the best to the poor, and are not just the leaders.
        self.is_broad = self.is_complete or (ranks_all_familiar and len(self.costs) > FEW_WORDS)
        self.has_losses = bool((table["loss_chance"] > 0).any())
        all_proved = player == PERFECT and not any(map(is_unproved, self.costs.values()))
        self.is_proved = self.is_complete and all_proved
        # The first of the best words. A slur loses its ties.
        leaders = table[table["mean_rank"] == 1].sort_values(["is_slur", "win_chance_rank"])
        self.best: str | None = leaders.index[0] if len(leaders) else None

        # Each keystroke asks for these again, and pandas would take milliseconds.
        self._rows: dict[str, dict[Any, Any]] = {}
        self._listings: dict[str, list[str]] = {}

    def row(self, word: str) -> dict[str, Any]:
        """A word's figures. It is empty for a word that is not in the table."""
        if word not in self._rows and word in self.table.index:
            self._rows[word] = self.table.loc[word].to_dict()
        return self._rows.get(word, {})

    def listing(self, column: str) -> list[str]:
        """The words that have a figure in this column, best first, without the slurs."""
        if column not in self._listings:
            listed = self.table[~self.table["is_slur"]]
            if column != "word":
                ranks = [f"{column}_rank", "win_chance_rank"]
                if column == "loss_chance":
                    ranks.insert(1, "mean_rank")
                listed = listed.dropna(subset=column).sort_values(ranks)
            self._listings[column] = listed.index.tolist()
        return self._listings[column]

    def place(self, word: str, column: str) -> int | None:
        """A word's rank by that column, unless it has none, or a proof could move it far."""
        row = self.row(word)
        if not row or column == "word" or (column in COST_COLUMNS and not row["has_steady_rank"]):
            return None
        return int(row[f"{column}_rank"])

    def is_place_proved(self, word: str, column: str) -> bool:
        """Whether that is certainly its place among all the words of the table."""
        if column not in COST_COLUMNS or self.is_proved:
            return True
        return column == "mean" and word in proved_leaders(self.player, self.state)
