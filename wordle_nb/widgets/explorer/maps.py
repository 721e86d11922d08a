"""The map of the guesses. Each of its two axes is a metric, or the guesses of a player."""

from collections.abc import Iterable, Mapping

import numpy as np

from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import shown
from .analysis import Analysis
from .choices import Choices
from .entry import TypedWords
from .players import CASUAL, PERFECT, is_unproved
from .ranking import Ranking

_LEADERS_SHOWN = 100
_WITHOUT_COSTS = ["entropy", "worst_case"]
_AXES = {  # each with its label, and the unit and the decimals of a dot's tip
    "entropy": ("Bits, higher is better", "bits", 2),
    "worst_case": ("Words left at worst, lower is better", "left at worst", 0),
    PERFECT: ("Guesses with perfect play, lower is better", "with perfect play", 3),
    CASUAL: ("Guesses with casual play, lower is better", "with casual play (sampled)", 2),
}
_UNPROVED_AXIS = ("Guesses in the play found, lower is better", "guesses", 3)


def _all_words(ranking: Ranking, against: Ranking | None) -> tuple[str, list[str]]:
    """A title, and the words. If the ranking is broad, those are the ranked ones."""
    words = list(ranking.costs if ranking.is_broad else ranking.table.index)
    if against:
        words = [word for word in words if word in against.costs]
    if len(words) < len(ranking.table):
        return f"The {plural(len(words), 'ranked word')}", words
    noun = "legal word" if ranking.state.clues else "opener"
    return f"All {plural(len(words), ranking.noun if ranking.familiar else noun)}", words


def _leaders(ranking: Ranking) -> tuple[str, list[str]]:
    """A title, and the best words: by guesses, as far as those are known, or else by bits."""
    words = ranking.listing("mean" if ranking.costs else "entropy")[:_LEADERS_SHOWN]
    title = f"The best {plural(len(words), ranking.noun)}"
    if not ranking.costs:
        return f"{title} by bits", words
    return title if ranking.is_proved else f"{title} found", words


def _flags(values: Iterable[bool]) -> str:
    """A digit for each dot, which is far shorter than a list."""
    return "".join("1" if value else "0" for value in values)


def _points(analysis: Analysis, words: list[str], axes: list[str]) -> View:
    """The words whose figures are in, from left to right, as the arrow keys walk."""
    state, table = analysis.state, analysis.guesses.loc[words, _WITHOUT_COSTS]
    for player in analysis.costs.keys() & axes:
        known = analysis.costs[player]
        table[player] = [known[word].mean if word in known else np.nan for word in words]
    table = table[axes].dropna().round(4).sort_values(axes[0], kind="stable")
    words = table.index.tolist()
    costs = [analysis.costs[PERFECT][word] for word in words] if PERFECT in axes else []
    texts = _AXES | {PERFECT: _UNPROVED_AXIS} if any(map(is_unproved, costs)) else _AXES

    def axis(name: str) -> View:
        (label, unit, decimals), values = texts[name], table[name]
        # On a plain scale of words left, the good words would all sit in one corner.
        is_log = name == "worst_case" and bool(values.max() > 10 * values.min())
        scale = {"values": values.tolist(), "isLog": is_log}
        return {"name": name, "label": label, "unit": unit, "decimals": decimals, **scale}

    return {
        "axes": [axis(name) for name in axes],
        "words": [shown(word, state.lexicon) for word in words],
        # With weights nearly every word gives up some obscure answer, so a cross would say nothing.
        "losing": _flags(cost.loss_chance > 0 and not state.weighted for cost in costs),
        "unproved": _flags(map(is_unproved, costs)),
    }


def _marks(analysis: Analysis, ranking: Ranking, typed: Mapping[str, TypedWords]) -> list[View]:
    """The words to name, which need not be among the dots: the typed ones, and the best."""
    named = [(field, entry.name, entry.measures) for field, entry in typed.items()]
    if ranking.best and not ranking.row(ranking.best)["is_slur"]:
        named.append(("best", ranking.best, ranking.row(ranking.best)))
    marks: dict[str, View] = {}
    for role, name, measures in named:
        figures = {metric: measures[metric] for metric in _WITHOUT_COSTS}
        figures |= {player: cost.mean for player, cost in analysis.costs_of(name).items()}
        marks.setdefault(name, {"role": role, "word": name, "figures": figures})
    return list(marks.values())


class GuessMap:
    """`view` also brings `points` up to date. They are slow to make, so they are kept."""

    def __init__(self) -> None:
        self.points: View = {}
        self._made_from: object = None

    def view(self, analysis: Analysis, choices: Choices, typed: Mapping[str, TypedWords]) -> View:
        opponent = CASUAL if choices.player == PERFECT else PERFECT
        ranking = analysis.ranking(choices.player, familiar=choices.familiar)
        against = analysis.ranking(opponent, familiar=choices.familiar) if choices.against else None
        can_show_all = against is None or (ranking.is_broad and against.is_broad)
        is_zoomed = choices.zoom or not can_show_all
        opponents_costs = 0  # how many are known, where they come in one search after another
        if is_zoomed and against and ranking.costs:
            analysis.ask_for_costs(opponent, [(word,) for word in _leaders(ranking)[1]])
            opponents_costs = len(analysis.costs[opponent])

        if (made_from := (ranking, against, is_zoomed, opponents_costs)) != self._made_from:
            title, words = _leaders(ranking) if is_zoomed else _all_words(ranking, against)
            has_costs = ranking.costs and (is_zoomed or ranking.is_broad)
            axes = [opponent if against else "entropy", choices.player]
            self.points = _points(analysis, words, axes if has_costs else _WITHOUT_COSTS)
            self.points["title"], self._made_from = title, made_from
        return {
            "isZoomed": is_zoomed,
            "canShowAll": can_show_all,
            "against": choices.against,
            "opponent": opponent,
            "marks": _marks(analysis, ranking, typed),
        }
