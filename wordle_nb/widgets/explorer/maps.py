"""The points of the map. Each of its two axes is a metric, or the guesses of a player."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import shown
from .analysis import Analysis
from .entry import Entry
from .players import CASUAL, PERFECT, is_unproved, other_player
from .ranking import Ranking

_LEADERS_SHOWN = 100
_WITHOUT_COSTS = ("entropy", "worst_case")
_AXES = {  # each with its label, and the unit and the decimals of a point's tip
    "entropy": ("Bits, higher is better", "bits", 2),
    "worst_case": ("Words left at worst, lower is better", "left at worst", 0),
    PERFECT: ("Guesses with perfect play, lower is better", "with perfect play", 3),
    CASUAL: ("Guesses with casual play, lower is better", "with casual play (sampled)", 2),
}
_UNPROVED_AXIS = ("Guesses in the play found, lower is better", "guesses", 3)


def _flags(values: Iterable[bool]) -> str:
    """A digit for each point, which is far shorter than a list."""
    return "".join("1" if value else "0" for value in values)


def _axis(name: str, values: "pd.Series[float]", *, all_proved: bool) -> View:
    label, unit, decimals = _UNPROVED_AXIS if name == PERFECT and not all_proved else _AXES[name]
    return {
        "name": name,
        "label": label,
        "unit": unit,
        "decimals": decimals,
        # On a plain scale of words left, the good words would all sit in one corner.
        "isLog": name == "worst_case" and bool(values.max() > 10 * values.min()),
        "values": values.tolist(),
    }


def _points(analysis: Analysis, title: str, axes: tuple[str, str], table: pd.DataFrame) -> View:
    """The words of `table` whose figures are in, from left to right, as the arrow keys walk."""
    for player, known in analysis.costs.items():
        if player in axes:
            means = [known[word].mean if word in known else np.nan for word in table.index.tolist()]
            table = table.assign(**{player: means})
    table = table[list(axes)].dropna().round(4).sort_values(axes[0], kind="stable")
    state, words = analysis.state, table.index.tolist()
    costs = [analysis.costs[PERFECT][word] for word in words] if PERFECT in axes else []
    all_proved = not any(map(is_unproved, costs))
    return {
        "title": title,
        "axes": [_axis(name, table[name], all_proved=all_proved) for name in axes],
        "words": [shown(word, state.lexicon) for word in words],
        # With weights nearly every word gives up some obscure answer, so a cross would say nothing.
        "losing": _flags(cost.loss_chance > 0 and not state.weighted for cost in costs),
        "unproved": _flags(map(is_unproved, costs)),
    }


def all_points(analysis: Analysis, ranking: Ranking, against: Ranking | None) -> View:
    """The ranked words by guesses, if the ranking is broad, or else all words by words left.

    Both rankings must be broad to set one player `against` the other.
    """
    table, axes = ranking.table, _WITHOUT_COSTS
    if ranking.is_broad:
        table, axes = table.dropna(subset="mean"), ("entropy", ranking.player)
    if against:
        table, axes = table[table.index.isin(against.costs)], (against.player, ranking.player)
    if len(table) < len(ranking.table):
        title = f"The {plural(len(table), 'ranked word')}"
    elif ranking.familiar:
        title = f"All {plural(len(table), 'familiar word')}"
    else:
        title = f"All {plural(len(table), 'legal word' if ranking.state.clues else 'opener')}"
    return _points(analysis, title, axes, table)


def leading_words(ranking: Ranking) -> list[str]:
    """The best by guesses, as far as those are known, or else by bits."""
    return ranking.listing("mean" if ranking.costs else "entropy")[:_LEADERS_SHOWN]


def leading_points(analysis: Analysis, ranking: Ranking, *, against: bool) -> View:
    table, player = ranking.table.loc[leading_words(ranking)], ranking.player
    title = f"The best {plural(len(table), 'familiar word' if ranking.familiar else 'word')}"
    if not ranking.costs:
        return _points(analysis, f"{title} by bits", _WITHOUT_COSTS, table)
    axes = (other_player(player) if against else "entropy", player)
    return _points(analysis, title if ranking.is_proved else f"{title} found", axes, table)


def marks(analysis: Analysis, ranking: Ranking, typed: Mapping[str, Entry]) -> list[View]:
    """The words to name, which need not be among the points: the typed ones, and the best."""
    found: dict[str, View] = {}

    def add(role: str, name: str, measures: Mapping[str, float]) -> None:
        figures = {metric: measures[metric] for metric in _WITHOUT_COSTS}
        figures |= {player: cost.mean for player, cost in analysis.costs_of(name).items()}
        found.setdefault(name, {"role": role, "word": name, "figures": figures})

    for field, entry in typed.items():
        add(field, entry.name, entry.measures)
    if ranking.best and not ranking.row(ranking.best)["is_slur"]:
        add("best", ranking.best, ranking.row(ranking.best))
    return list(found.values())
