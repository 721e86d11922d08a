"""All words at once: the openers, and the letters that they are made of."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.text import Annotation, Text
from matplotlib.ticker import LogLocator, NullFormatter, ScalarFormatter

from ..core.arrays import Floats
from ..core.captions import where
from ..core.lexicon import slurs_of
from ..core.ranking import LOWER_IS_BETTER, METRICS, ranking
from ..core.state import State
from ..engine.book import book_page
from ..engine.costs import is_sure_to_lose
from ..people.guesses import casual_costs, casual_order, casual_page
from ..position import Position, state_of
from ..rules.errors import WordleError, one_of
from ..rules.palette import (
    CORRECT,
    CORRECT_COLOR,
    DARK_INK,
    HIGH_CONTRAST,
    LIGHT_INK,
    MISSING_COLOR,
)
from ..rules.phrases import plural
from .canvas import METRIC_LABELS, as_list, prepare_axes, text_color, title_with_list
from .point_labels import arrange_labels, axes_fractions, in_view, label_points

_MOST_LETTERS = 36
_MANY_DOTS = 500  # more dots than this are drawn small and faint
_MOST_SAMPLED = 2000  # guesses that a plot samples for the casual player; up to about a minute
_COST_LABELS = {"mean": "Guesses on average", "casual": "Guesses with casual play"}
_RISK_COLOR = HIGH_CONTRAST[CORRECT].fill


def _book_table(state: State) -> pd.DataFrame:
    """The cost of every legal guess, best first."""
    page = book_page(state)
    if len(page) < len(state.legal):
        held = f"only {len(page):,}" if page else "none"
        raise WordleError(
            f"Plotting 'mean' needs the cost of every guess, and the opening book has {held} of "
            f"the {len(state.legal):,} {where(state)}. Plot another metric here, judge some words "
            "with evaluate, or plot 'mean' for Position(), the start of the default list."
        )
    table = pd.DataFrame(page.values(), index=list(page))
    return table.sort_values(["loss_chance", "mean"], kind="stable")


def _casual_table(state: State, names: list[str]) -> pd.DataFrame:
    """The casual player's mean after the book's openers, or else after every legal guess."""
    costs = list(casual_page(state).values())
    if not costs and len(state.legal) > _MOST_SAMPLED:
        raise WordleError(
            f"Plotting 'casual' needs the cost of all {len(state.legal):,} guesses {where(state)}, "
            f"and samples at most {_MOST_SAMPLED:,}. Plot another metric here, judge some words "
            "with evaluate, or plot 'casual' for Position(), the start of the default list."
        )
    words = () if costs else state.words.spell(state.legal)
    costs += casual_costs(state, [(word,) for word in dict.fromkeys([*words, *names])])
    means = {cost.words[0]: cost.mean for cost in casual_order(state, costs)}
    return pd.Series(means).to_frame("casual")


def _table_by(state: State, metric: str, names: list[str]) -> pd.DataFrame:
    if metric in _COST_LABELS:
        return _book_table(state) if metric == "mean" else _casual_table(state, names)
    return ranking(state, metric)


def _label_axes(ax: Axes, metrics: tuple[str, str], points: Floats) -> None:
    names = METRIC_LABELS | _COST_LABELS
    if "casual" in metrics:
        names["mean"] = "Guesses with perfect play"
    sides = zip((ax.xaxis, ax.yaxis), (ax.set_xscale, ax.set_yscale), strict=True)
    for (axis, set_scale), metric, values in zip(sides, metrics, points.T, strict=True):
        better = "lower" if metric in (*LOWER_IS_BETTER, *_COST_LABELS) else "higher"
        axis.set_label_text(f"{names[metric]}, {better} is better")
        if metric in ("expected_left", "worst_case") and values.max() > 5 * values.min():
            set_scale("log")  # or the good words would all sit in one corner
            axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            axis.set_major_formatter(ScalarFormatter())
            axis.set_minor_formatter(NullFormatter())


def _mark_risks(
    ax: Axes, state: State, costs: pd.DataFrame, points: pd.DataFrame
) -> list[PathCollection]:
    """Cross the guesses that lose games, and say in a legend what is not proved."""
    losing, unproved = costs[costs["loss_chance"] > 0], int((~costs["exact"]).sum())
    crosses = []
    if len(losing):
        page = book_page(state)
        is_proved = all(is_sure_to_lose(state, page[word]) for word in losing.index)
        what = "cannot always win" if is_proved else "with losses in the best play found"
        xs, ys = points.loc[losing.index].to_numpy().T
        crosses = [ax.scatter(xs, ys, marker="x", color=_RISK_COLOR, lw=0.9, rasterized=True)]
        crosses[0].set_label(f"{len(losing):,} {what}")
    if crosses or unproved:
        caveat = f"{unproved:,} not proved: the true cost may be lower" if unproved else None
        style: dict[str, Any] = {"fontsize": 9, "title_fontsize": 9, "frameon": False}
        falling = np.cov(points.to_numpy().T)[0, 1] < 0
        style["loc"] = "lower left" if falling else "upper left"  # "best" would search every dot
        ax.legend(handles=crosses, title=caveat, alignment="left", **style)
    return crosses


def _follow_zoom(
    ax: Axes, layers: list[PathCollection], labels: list[Annotation], total: str
) -> None:
    """Fit the dots, crosses, names and title to what is in view, now and when that changes."""
    points = np.asarray(layers[0].get_offsets())
    [heading] = [
        text
        for text in ax.get_children()
        if isinstance(text, Text) and text.get_text() == f"All {total}"
    ]

    def fit(ax: Axes) -> None:
        shown = int(in_view(axes_fractions(ax, points)).sum())
        dot_and_cross_sizes = (7, 7) if shown > _MANY_DOTS else (18, 70)
        for marks, size in zip(layers, dot_and_cross_sizes, strict=False):
            marks.set(sizes=[size], alpha=0.3 if shown > _MANY_DOTS else 0.8)
        arrange_labels(ax, labels)
        if heading.get_text().endswith(total):  # else the user has set a title
            heading.set_text(f"All {total}" if shown == len(points) else f"{shown:,} of {total}")

    fit(ax)
    for event in ("xlim_changed", "ylim_changed"):
        ax.callbacks.connect(event, fit)


def openers(
    position: Position,
    words: Iterable[str] = (),
    *,
    x: str = "entropy",
    y: str = "worst_case",
    ax: Axes | None = None,
) -> Axes:
    """Every legal guess as a dot, placed by two metrics of `Position.rank`, with `words` named.

    Either may also be `"mean"`, the guesses that a game takes with perfect play, where the opening
    book has every opener. Those whose play loses a game are then crossed. `"casual"` is the casual
    player's mean: for the openers that the book ranks, or else for up to 2,000 guesses. Without
    `words`, the best guess by each of the two metrics is named. To zoom in, set limits on the Axes:
    the names follow.

    >>> ax = openers(Position(), ["soare", "adieu"], y="patterns")
    >>> ax.get_title("left")
    'All 14,855 legal guesses'
    """
    state = state_of(position)
    x, y = (one_of(metric, (*METRICS, *_COST_LABELS), "metric") for metric in (x, y))
    names = [state.legal_guess(word) for word in as_list(words)]
    state.check_unsolved()
    tables = {by: _table_by(state, by, names) for by in (x, y)}
    points = pd.concat([tables[x][x], tables[y][y]], axis=1, join="inner").astype(float)
    tables = {by: table[table.index.isin(points.index)] for by, table in tables.items()}
    slurs = slurs_of(state.lexicon)
    # argmin finds the first word that is no slur.
    best_words = [table.index[int(table.index.isin(slurs).argmin())] for table in tables.values()]
    names = list(dict.fromkeys(names or best_words))
    all_points, chosen = points.to_numpy(), points.loc[names].to_numpy()

    ax = prepare_axes(ax, 7.5, 4.4)
    layers = [ax.scatter(*all_points.T, color=MISSING_COLOR, linewidths=0, rasterized=True)]
    xs, ys = chosen.T
    named = ax.scatter(xs, ys, s=42, color=CORRECT_COLOR, edgecolors=text_color(), lw=0.8, zorder=4)
    if (costs := tables.get("mean")) is not None:
        layers += _mark_risks(ax, state, costs, points)
        risks = costs.loc[names, "loss_chance"]
        named.set_facecolor([_RISK_COLOR if risk else CORRECT_COLOR for risk in risks])
    _label_axes(ax, (x, y), all_points)
    ax.margins(0.12, 0.16)  # room for the names of the best, in their corner
    labels = label_points(ax, names, chosen)
    total = plural(len(points), "legal guess", "legal guesses")
    if len(points) < len(state.legal):
        total = plural(len(points), "ranked opener")
    title_with_list(ax, f"All {total}", state)
    _follow_zoom(ax, layers, labels, total)
    return ax


def letters(position: Position, *, ax: Axes | None = None) -> Axes:
    """How often each letter stands in each place among the candidates, commonest letter first.

    >>> letters(Position()).get_xticklabels()[0].get_text()
    'E'
    """
    state = state_of(position)
    points = state.words.letters[state.candidates]
    alphabet, numbers = np.unique(points, return_inverse=True)
    percent = 100 * np.array(
        [
            np.bincount(column, state.probabilities, len(alphabet))
            for column in numbers.reshape(points.shape).T
        ]
    )
    order = np.argsort(-percent.sum(axis=0).round(9), kind="stable")[:_MOST_LETTERS]
    percent = percent[:, order]
    ax = prepare_axes(ax, 8.5, 1.4 + 0.32 * len(percent))
    greens = LinearSegmentedColormap.from_list("greens", [LIGHT_INK, CORRECT_COLOR])
    image = ax.imshow(percent, cmap=greens, vmin=0, aspect="auto")
    for (place, column), share in np.ndenumerate(percent):
        if share >= 0.5:
            ax.text(
                column, place, f"{share:.0f}", ha="center", va="center", fontsize=8, color=DARK_INK
            )
    shown = state.alphabet.face("".join(map(chr, alphabet[order])))
    ax.set_xticks(range(len(order)), list(shown))
    ax.set_yticks(range(len(percent)), [str(place + 1) for place in range(len(percent))])
    ax.set(xlabel="Letter, commonest first", ylabel="Place in the word")
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    ax.figure.colorbar(image, ax=ax, label="Probability (%)", pad=0.015)
    title_with_list(ax, f"Letters by place, in {plural(len(state.candidates), 'word')}", state)
    return ax
