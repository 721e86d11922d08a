"""A page of the guesses, in the order of one column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...engine.costs import PRICE_OF_A_LOSS, Cost
from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import cost_cells, percent
from .players import CASUAL, AnyCost, is_unproved
from .ranking import COST_COLUMNS, Place, Ranking, Standings
from .verdict import Verdict

PAGE = 10
COLUMNS = {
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
    about = "" if cost.exact else "≈"
    return f"{about}{cost.mean:.4f}", about * bool(cost.loss_chance) + cost_cells(cost)[1]


def _cells(cost: AnyCost | None, measures: Mapping[str, float]) -> dict[str, str]:
    return dict(zip(COST_COLUMNS, _cost_cells(cost), strict=True)) | {
        "entropy": f"{measures['entropy']:.3f}",
        "expected_left": f"{measures['expected_left']:,.1f}",
        "worst_case": f"{measures['worst_case']:,}",
        "patterns": f"{measures['patterns']:,}",
        "win_chance": percent(measures["win_chance"]),
    }


def _place_cell(place: Place | None) -> str:
    if place is None:
        return ""
    if place.is_guest:
        return "rare"
    about = "≈" * place.is_rough
    return f"{about}{place.first:,}" + f"–{place.last:,}" * (place.last > place.first)


@dataclass(frozen=True)
class Leaderboard:
    column: str = "mean"
    reverse: bool = False
    page: int = 0

    def _sorting(self, ranking: Ranking) -> tuple[str, bool]:
        """Until the leaders are named, bits stand in for guesses."""
        waiting = self.column in COST_COLUMNS and not ranking.size
        return ("entropy", False) if waiting else (self.column, self.reverse)

    def listing(self, ranking: Ranking) -> tuple[list[str], int]:
        """The words on the page, and how many there are on all pages."""
        column, reverse = self._sorting(ranking)
        order = ranking.order(column)[:: -1 if reverse else 1]
        return ranking.guesses.spell(order[self.page * PAGE :][:PAGE]), len(order)

    def view(self, standings: Standings, ranking: Ranking, typed: Sequence[Verdict]) -> View:
        (column, reverse), player = self._sorting(ranking), ranking.player
        words, total = self.listing(ranking)
        page_costs = [standings.costs[player].get(word) for word in words]
        costs = list(filter(None, [*page_costs, *(one.costs.get(player) for one in typed)]))
        risky = ranking.has_losses or any(cost.loss_chance for cost in costs)
        names = [name for name in COLUMNS if name != "loss_chance" or risky or name == column]
        places: list[Place | None] = []

        def row(name: str, cost: AnyCost | None, measures: Mapping[str, float]) -> View:
            places.append(ranking.place(name, column, cost))
            cells = _cells(cost, measures)
            return {
                "word": name,
                "place": _place_cell(places[-1]),
                "cells": [cells[name] for name in names[1:]],
            }

        first = self.page * PAGE
        order_notes = self._coverage_note(ranking), self._risk_note(ranking)
        play = "casual play" if player == CASUAL else "the best play found"
        return {
            "title": f"Leaderboard for {player} play",
            "columns": [[n, COLUMNS[n][0], COLUMNS[n][1].format(play=play)] for n in names],
            "sorted": [column, reverse],
            "rows": [
                row(word, cost, ranking.guesses.row(word))
                for word, cost in zip(words, page_costs, strict=True)
            ],
            "typed": [
                row(one.entry.name, one.costs.get(player), one.entry.measures)
                if one.entry.words
                else None
                for one in typed
            ],
            "range": f"{first + 1:,}–{first + len(words):,}" if words else "No familiar word here",
            "page": self.page,
            "hasMore": first + PAGE < total,
            "note": " ".join(filter(None, [*order_notes, *_legend(ranking, places, costs)])),
        }

    def _risk_note(self, ranking: Ranking) -> str:
        """Why a word may stand behind one that takes more guesses."""
        if self.column != "mean" or ranking.player == CASUAL or not ranking.has_losses:
            return ""
        if ranking.guesses.state.weighted:
            return f"In the order, a lost game adds {PRICE_OF_A_LOSS} guesses."
        return "The order goes by risk first, then by guesses."

    def _coverage_note(self, ranking: Ranking) -> str:
        """What the order is, where not every word is ranked."""
        if self.column not in COST_COLUMNS or ranking.is_complete or not ranking.pool.any():
            return ""
        if not ranking.size:
            return "In the order of bits, while the leaders by guesses are not known."
        if ranking.field is not None:
            others = ranking.size - int(ranking.field.sum())
            more = f" and {plural(others, 'rare one')}" * bool(others)
            return f"Only the familiar words{more} are ranked."
        by = COLUMNS[self.column][0].lower()
        ranked = f"Only {plural(ranking.size, 'word is', 'words are')} ranked by {by}"
        if self.reverse:
            return f"Fewest bits first. {ranked}, and those come last."
        return f"{ranked}; the rest follow by bits."


def _legend(
    ranking: Ranking, places: Sequence[Place | None], costs: Sequence[AnyCost]
) -> list[str]:
    known, notes = list(filter(None, places)), []
    if known and known[0].familiar:
        notes.append(f"Places are among the {plural(known[0].among, 'familiar word')}.")
    elif known and ranking.field is not None and not ranking.is_complete:
        notes.append(f"By this column, places are among all {known[0].among:,} words.")
    if ranking.player == CASUAL:
        notes.append("Guesses and risk are sampled.")
    if any(place.last > place.first and not place.is_guest for place in known):
        notes.append("A range of places is a tie within the errors.")
    if not ranking.is_proved or any(map(is_unproved, costs)):
        notes.append("≈ is not proved.")
    return notes
