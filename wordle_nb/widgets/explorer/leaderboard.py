"""A page of the guesses, in the order of one column."""

from collections.abc import Iterable, Iterator, Mapping

from ...core.lookahead import PRICE_OF_A_LOSS
from ...engine.costs import Cost
from ...rules.phrases import percent
from ..shared.base import View
from ..shared.wording import cost_cells
from .analysis import Analysis
from .choices import Choices
from .entry import TypedWords
from .players import CASUAL, AnyCost, is_unproved
from .ranking import COST_COLUMNS

_ROWS = 10
_COLUMNS = {  # each with its heading, and what it means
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


class LeaderboardPage:
    """The page of the leaderboard that the user's choices lead to, as things are known now."""

    def __init__(self, analysis: Analysis, choices: Choices) -> None:
        self._analysis, self._costs = analysis, analysis.costs[choices.player]
        self.ranking = analysis.ranking(choices.player, familiar=choices.familiar)
        self._awaits_leaders = choices.column in COST_COLUMNS and not self.ranking.costs
        self._column = "entropy" if self._awaits_leaders else choices.column
        self._is_reversed = choices.reverse and not self._awaits_leaders
        listing = self.ranking.listing(self._column)[:: -1 if self._is_reversed else 1]
        self._last_number = max(0, (len(listing) - 1) // _ROWS)
        self.number = max(0, min(choices.page, self._last_number))
        self._words = listing[self.number * _ROWS : (self.number + 1) * _ROWS]

    def ask_for_costs(self) -> None:
        self._analysis.ask_for_costs(self.ranking.player, [(word,) for word in self._words])

    def _place(self, word: str) -> str:
        if self._awaits_leaders or (place := self.ranking.place(word, self._column)) is None:
            return ""
        return f"{place:,}" if self.ranking.is_place_proved(word, self._column) else f"≈{place:,}"

    def _order_notes(self) -> Iterator[str]:
        """What a reader must know about an order by guesses or by risk."""
        ranking = self.ranking
        if self._awaits_leaders and self._words:
            yield "In the order of bits, while the leaders by guesses are not known."
            if ranking.state.mode != "normal":
                yield f"Bits do not see the traps of {ranking.state.mode} mode."
        if self._column not in COST_COLUMNS:
            return
        if not ranking.is_broad:
            yield f"Only the leaders are ranked, {len(ranking.costs):,} in all."
        elif not ranking.is_complete:
            yield f"The familiar words and the leaders are ranked, {len(ranking.costs):,} in all."
        if self._column == "mean" and ranking.player != CASUAL and ranking.has_losses:
            by_price = f"In the order, a lost game adds {PRICE_OF_A_LOSS} guesses."
            yield by_price if ranking.state.weighted else "Risk comes first, then guesses."
        if not all(map(self._place, self._words)):
            yield "A place is left blank where a proof could move it far."

    def view(self, typed: Iterable[TypedWords]) -> View:
        """Under the page stand the `typed` words that are not on it."""
        ranking, words, first = self.ranking, self._words, self.number * _ROWS + 1
        measures = {word: ranking.row(word) for word in words}
        measures |= {entry.name: entry.measures for entry in typed if entry.name not in words}
        rows = [
            {
                "word": word,
                "isOnPage": word in words,
                "place": self._place(word),
                "cells": _cells(measures[word], self._costs.get(word)),
            }
            for word in measures
        ]
        costs = [self._costs[word] for word in measures if word in self._costs]
        notes = list(self._order_notes())
        if ranking.player == CASUAL:
            notes.append("Guesses and risk are sampled.")
        elif any(map(is_unproved, costs)) or any("≈" in self._place(word) for word in measures):
            notes.append("≈ is not proved.")
        has_losses = ranking.has_losses or any(cost.loss_chance for cost in costs)
        play = "casual play" if ranking.player == CASUAL else "the best play found"
        title = f"Leaderboard for {ranking.player} play"
        return {
            "title": "By bits, for now" if self._awaits_leaders else title,
            "columns": [
                {"name": name, "label": label, "meaning": meaning.format(play=play)}
                for name, (label, meaning) in _COLUMNS.items()
                if name != "loss_chance" or has_losses or name == self._column
            ],
            "sortedBy": self._column,
            "isReversed": self._is_reversed,
            "rows": rows,
            "range": f"{first:,}–{first + len(words) - 1:,}" if words else "No familiar word here",
            "hasEarlier": self.number > 0,
            "hasMore": self.number < self._last_number,
            "note": " ".join(notes),
        }
