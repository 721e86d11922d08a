"""A page of the guesses, in the order of one column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...engine.costs import PRICE_OF_A_LOSS, Cost
from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import cost_cells, percent
from .entry import Entry
from .players import CASUAL, AnyCost, is_unproved
from .ranking import COST_COLUMNS, Ranking

PAGE = 10
COLUMNS = {  # each with its heading, and what it means
    "word": ("Word", "The alphabet"),
    "mean": ("Guesses", "Guesses on average, this one included, if {play} follows"),
    "loss_chance": ("Risk", "The share of games lost if {play} follows"),
    "entropy": ("Bits", "Entropy: the information that the colours give on average"),
    "expected_left": ("Left", "Words left on average"),
    "worst_case": ("Worst", "Words left at worst"),
    "patterns": ("Groups", "Patterns of colours that it can get"),
    "win_chance": ("Wins now", "The chance that it is the answer"),
}


def _cost_cells(cost: AnyCost | None) -> tuple[str, str]:
    if cost is None:
        return "–", "–"
    if not isinstance(cost, Cost):
        return f"{cost.mean:.3f}", percent(cost.loss_chance)
    # Four decimals, since the best openers differ by one guess in 2,309 games.
    mean, risk = f"{cost.mean:.4f}", cost_cells(cost)[1]
    if cost.exact:
        return mean, risk
    return f"≈{mean}", f"≈{risk}" if cost.loss_chance else risk


def _cells(measures: Mapping[str, float], cost: AnyCost | None) -> dict[str, str]:
    mean, risk = _cost_cells(cost)
    return {
        "mean": mean,
        "loss_chance": risk,
        "entropy": f"{measures['entropy']:.3f}",
        "expected_left": f"{measures['expected_left']:,.1f}",
        "worst_case": f"{measures['worst_case']:,}",
        "patterns": f"{measures['patterns']:,}",
        "win_chance": percent(measures["win_chance"]),
    }


def _place_cell(ranking: Ranking, word: str, column: str) -> str:
    if (place := ranking.place(word, column)) is None:
        return ""
    return f"{place:,}" if ranking.is_place_proved(word, column) else f"≈{place:,}"


def _order_notes(ranking: Ranking, column: str, words: Sequence[str]) -> list[str]:
    """What a reader must know about an order by guesses or by risk."""
    if not ranking.costs:
        return ["In the order of bits, while the leaders by guesses are not known."]
    notes, size = [], len(ranking.costs)
    if not ranking.is_broad:
        notes.append(f"Only the {plural(size, 'leading word is', 'leading words are')} ranked.")
    elif not ranking.is_complete:
        notes.append(f"The familiar words and the leading rare ones are ranked, {size:,} in all.")
    if column == "mean" and ranking.player != CASUAL and ranking.has_losses:
        by_price = f"In the order, a lost game adds {PRICE_OF_A_LOSS} guesses."
        by_risk = "The order goes by risk first, then by guesses."
        notes.append(by_price if ranking.state.weighted else by_risk)
    if any(ranking.place(word, column) is None for word in words):
        notes.append("A place is left blank where a proof could move it far.")
    return notes


@dataclass(frozen=True)
class Leaderboard:
    """The order and the page that the user has chosen."""

    column: str = "mean"
    reverse: bool = False
    page: int = 0

    def _listing(self, ranking: Ranking) -> tuple[str, bool, list[str]]:
        """The column and direction in force, and all words. Bits stand in for unknown guesses."""
        is_unknown = self.column in COST_COLUMNS and not ranking.costs
        column, reverse = ("entropy", False) if is_unknown else (self.column, self.reverse)
        words = ranking.listing(column)
        return column, reverse, words[::-1] if reverse else words

    def turned(self, pages: int, ranking: Ranking) -> "Leaderboard":
        """It stops at the first and the last page."""
        last = (len(self._listing(ranking)[2]) - 1) // PAGE
        return replace(self, page=max(0, min(self.page + pages, last)))

    def words(self, ranking: Ranking) -> list[str]:
        return self._listing(ranking)[2][self.page * PAGE : (self.page + 1) * PAGE]

    def view(self, ranking: Ranking, costs: Mapping[str, AnyCost], typed: Sequence[Entry]) -> View:
        """The page, and under it the `typed` words that are not on it."""
        (column, reverse, listing), words = self._listing(ranking), self.words(ranking)
        measures = {word: ranking.row(word) for word in words}
        measures |= {entry.name: entry.measures for entry in typed if entry.name not in words}
        rows = [
            {
                "word": word,
                "isOnPage": word in words,
                "place": _place_cell(ranking, word, column),
                "cells": _cells(measures[word], costs.get(word)),
            }
            for word in measures
        ]
        known = [costs[word] for word in measures if word in costs]
        shows_risk = ranking.has_losses or column == "loss_chance"
        shows_risk |= any(cost.loss_chance for cost in known)
        play = "casual play" if ranking.player == CASUAL else "the best play found"

        is_by_cost = self.column in COST_COLUMNS and bool(words)
        notes = _order_notes(ranking, column, words) if is_by_cost else []
        if ranking.player == CASUAL:
            notes.append("Guesses and risk are sampled, so close places may swap.")
        elif any(map(is_unproved, known)) or any("≈" in str(row["place"]) for row in rows):
            notes.append("≈ is not proved.")
        first = self.page * PAGE
        return {
            "title": f"Leaderboard for {ranking.player} play",
            "columns": [
                {"name": name, "label": label, "meaning": meaning.format(play=play)}
                for name, (label, meaning) in COLUMNS.items()
                if name != "loss_chance" or shows_risk
            ],
            "sortedBy": column,
            "isReversed": reverse,
            "rows": rows,
            "range": f"{first + 1:,}–{first + len(words):,}" if words else "No familiar word here",
            "hasEarlier": self.page > 0,
            "hasMore": first + PAGE < len(listing),
            "note": " ".join(notes),
        }
