"""The points of the map: guesses against bits or the other player's, or else words left."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import Indices
from ...core.lexicon import masked
from ...rules.phrases import plural
from ..shared.base import View
from .players import CASUAL, PERFECT, AnyCost, is_unproved, other
from .ranking import Ranking, Standings
from .verdict import Verdict

_LEADERS = 100
_FOUND = "found"  # the perfect player, with figures that are not all proved
_AXES = {
    "entropy": ("Bits, higher is better", "bits", 2),
    "worst_case": ("Words left at worst, lower is better", "left at worst", 0),
    PERFECT: ("Guesses with perfect play, lower is better", "with perfect play", 3),
    _FOUND: ("Guesses in the play found, lower is better", "guesses", 3),
    CASUAL: ("Guesses with casual play, lower is better", "with casual play (sampled)", 2),
}


class Plan(NamedTuple):
    """What a map shows. Each axis is a metric or a player."""

    title: str
    axes: tuple[str, str]
    numbers: Indices


def _flags(values: Iterable[object]) -> str:
    """A digit for each point, which is far shorter than a list."""
    return "".join("1" if value else "0" for value in values)


def _axis(name: str, values: Sequence[float]) -> View:
    # On a plain scale of words left, the good words would all sit in one corner.
    log = name == "worst_case" and max(values, default=0) > 10 * min(values, default=0)
    return dict(zip(("label", "unit", "decimals"), _AXES[name], strict=True)) | {"log": log}


def points(standings: Standings, plan: Plan) -> View:
    """The words of `plan` whose figures are in."""
    guesses, state = standings.guesses, standings.state

    def figures(axis: str) -> list[float]:
        if axis in guesses.measures:
            return list(guesses.measures[axis][plan.numbers].tolist())
        costs = map(standings.costs[axis].get, guesses.spell(plan.numbers))
        return [cost.mean if cost else np.nan for cost in costs]

    spots = np.array([figures(axis) for axis in plan.axes], dtype=float).round(4)
    order = spots[0].argsort(kind="stable")  # as the arrow keys walk
    order = order[np.isfinite(spots).all(axis=0)[order]]
    words, (xs, ys) = guesses.spell(plan.numbers[order]), spots[:, order].tolist()
    costs = [standings.costs[PERFECT][word] for word in words] if PERFECT in plan.axes else []
    shown = [masked(word, state.lexicon) for word in words]
    unproved = [is_unproved(cost) for cost in costs]
    across, up = (_FOUND if axis == PERFECT and any(unproved) else axis for axis in plan.axes)
    # With weights nearly every word gives up some obscure answer, so a cross would tell nothing.
    losing = [cost.loss_chance > 0 and not state.weighted for cost in costs]
    return {
        "title": plan.title,
        "axes": {"x": _axis(across, xs), "y": _axis(up, ys)},
        "words": shown,
        "x": xs,
        "y": ys,
        "masked": _flags(mask != word for mask, word in zip(shown, words, strict=True)),
        "losing": _flags(losing),
        "unproved": _flags(unproved),
    }


def whole_plan(ranking: Ranking, opposite: Ranking | None) -> Plan | None:
    """Every word: by guesses if a whole field is judged, or else by words left.

    Against the `opposite` player's ranking there is no such map until both have a field.
    """
    field, axes = ranking.field, ("entropy", ranking.player)
    if opposite:
        if field is None or opposite.field is None:
            return None
        field, axes = field & opposite.field, (opposite.player, ranking.player)
    elif field is None:
        field, axes = ranking.pool, ("entropy", "worst_case")
    kind = (
        ("legal guess", "legal guesses") if ranking.guesses.state.clues else ("opener", "openers")
    )
    if ranking.familiar or not field.all():
        kind = ("familiar word", "familiar words")
    return Plan(f"All {plural(int(field.sum()), *kind)}", axes, np.flatnonzero(field))


def leaders_plan(ranking: Ranking, *, against: bool) -> Plan:
    """The best hundred by guesses, as far as those are known, or else by bits."""
    player, words = ranking.player, " familiar words" * ranking.familiar
    if not ranking.size:
        order = ranking.order("entropy")[:_LEADERS]
        return Plan(f"The best {len(order)}{words} by bits", ("entropy", "worst_case"), order)
    order = ranking.order("mean")[:_LEADERS]
    order = order[ranking.ranked[order]]
    title = f"The best {len(order)}{words}{'' if ranking.is_final else ' found'}"
    return Plan(title, (other(player) if against else "entropy", player), order)


def marks(standings: Standings, plan: Plan, typed: Sequence[Verdict], best: str) -> list[View]:
    """The words to name, which need not be among the points. `at` lacks what is not known."""

    def mark(
        role: str, name: str, measures: Mapping[str, float], costs: Mapping[str, AnyCost]
    ) -> View:
        figures = {**measures, **{player: cost.mean for player, cost in costs.items()}}
        at = [round(figures[axis], 4) for axis in plan.axes if axis in figures]
        return {"role": role, "word": name, "at": at}

    named = {
        one.entry.name: mark(role, one.entry.name, one.entry.measures, one.costs)
        for role, one in (("rival", typed[1]), ("word", typed[0]))
        if one.entry.words
    }
    found = list(reversed(named.values()))
    if best and best not in named:
        costs = {player: known[best] for player, known in standings.costs.items() if best in known}
        found.append(mark("best", best, standings.guesses.row(best), costs))
    return found
