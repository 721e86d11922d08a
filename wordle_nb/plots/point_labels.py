"""Names for a few dots of a scatter plot, kept clear of each other, the dots and the lines."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.text import Annotation
from matplotlib.textpath import text_to_path

from ..core.arrays import Floats, Indices, Mask
from .canvas import ink

# Lengths are in points. Arrays have x and y on the first axis, places to try on the second, and
# the other labels on the third.
_GRID = [step for step in product(range(-96, 97, 6), range(-72, 73, 6)) if any(step)]
_STEPS = np.array(_GRID).T[:, :, None]  # from a dot to the places where its label may stand
_DOT, _PADDING = 3.7, 2.0  # a dot's radius; the room around a label, which a new layout may take
# What each flaw counts for, as a length of line.
_OUTSIDE, _COVERED, _STRUCK, _DOT_STRUCK, _LINES_CROSS = 10**6, 10**5, 10**4, 10**3, 100
_MOVES = 100  # of a label, in all; a few labels are tried in several orders


def spots_of(ax: Axes, points: Floats) -> Floats:
    """Data points in fractions of the axes."""
    ax.get_xlim()  # settles a pending autoscale
    return np.asarray((ax.transScale + ax.transLimits).transform(points))


def in_view(spots: Floats) -> Mask:
    return np.asarray((abs(spots - 0.5) <= 0.5).all(axis=1))


def label_points(ax: Axes, names: Sequence[str], points: Floats) -> list[Annotation]:
    """A label for each point, with a line to it. `arrange_labels` finds their places."""
    halo = withStroke(linewidth=3, foreground=ax.get_facecolor())  # a box would hide dots
    line = {"arrowstyle": "-", "color": ink(), "linewidth": 0.7, "shrinkA": 0, "shrinkB": _DOT}
    return [
        ax.annotate(
            name,
            tuple(point),
            (0.5, 0.5),
            textcoords="axes fraction",
            ha="center",
            va="center",
            bbox={"boxstyle": "square,pad=0.1", "facecolor": "none", "linewidth": 0},
            path_effects=[halo],
            arrowprops=line,
            zorder=5,
        )
        for name, point in zip(names, points, strict=True)
    ]


def _half_size(label: Annotation) -> Floats:
    font = label.get_fontproperties()
    width, _, _ = text_to_path.get_text_width_height_descent(label.get_text(), font, False)
    return np.array([width / 2 + _PADDING, font.get_size_in_points() / 2 + _PADDING])


def _strikes(starts: Floats, ends: Floats, centres: Floats, halves: Floats | float) -> Mask:
    """Whether lines pass through boxes."""
    run = np.where(ends == starts, 1e-9, ends - starts)
    middle, reach = (centres - starts) / run, halves / abs(run)
    enter, leave = (middle - reach).max(axis=0), (middle + reach).min(axis=0)
    return np.asarray(np.maximum(enter, 0) < np.minimum(leave, 1))


def _straddle(start: Floats, end: Floats, one: Floats, other: Floats) -> Mask:
    """Whether two points lie on either side of a line."""
    run, rise = end - start
    sides = [(x - start[0]) * rise - (y - start[1]) * run for x, y in (one, other)]
    return np.asarray(sides[0] * sides[1] < 0)


def _arrange(order: Indices, dots: Floats, halves: Floats, size: Floats) -> tuple[float, Floats]:
    """Give each label in turn its best place. The result is their flaws, and the places."""
    centres = dots.copy()
    costs: dict[int, float] = {}
    lengths = np.hypot(*_STEPS)
    for own in order.tolist():
        others = [other for other in costs if other != own]
        dot, half = dots[..., [own]], halves[..., [own]]
        ends, taken, boxes = dots[..., others], centres[..., others], halves[..., others]
        places, rims = dot + _STEPS, dot + _STEPS * (1.5 * _DOT / lengths)
        crossed = _straddle(rims, places, ends, taken) & _straddle(ends, taken, rims, places)
        flaws = (
            (_OUTSIDE, (abs(places - size / 2) > size / 2 - half).any(axis=0)),
            (_COVERED, (abs(places - dots) < half + _DOT).all(axis=0)),
            (_COVERED, (abs(places - taken) < half + boxes).all(axis=0)),
            (_STRUCK, _strikes(rims, places, taken, boxes) | _strikes(ends, taken, places, half)),
            (_DOT_STRUCK, _strikes(rims, places, np.delete(dots, own, axis=2), _DOT)),
            (_LINES_CROSS, crossed),
        )
        each = lengths[:, 0] + sum(price * found.sum(axis=1) for price, found in flaws)
        centres[:, 0, own], costs[own] = places[:, each.argmin(), 0], float(each.min())
    return sum(costs.values()), centres


def arrange_labels(ax: Axes, labels: Sequence[Annotation]) -> None:
    """Move each label to a free place nearby. One whose point is out of view is hidden."""
    spots = spots_of(ax, np.array([label.xy for label in labels]))
    for label, visible in zip(labels, in_view(spots), strict=True):
        label.set_visible(bool(visible))
    if not (shown := [label for label in labels if label.get_visible()]):
        return
    size = np.reshape(ax.get_window_extent().size, (2, 1, 1)) * 72 / ax.figure.dpi
    dots = spots[in_view(spots)].T[:, None] * size
    halves = np.array([*map(_half_size, shown)]).T[:, None]
    # Those in a throng choose first, since they have the least choice.
    throng = np.exp(-np.hypot(*(dots - dots.swapaxes(1, 2))) / (3 * _DOT)).sum(axis=0)
    xs, ys = dots[:, 0]
    orders = [np.argsort(key, kind="stable") for key in (-throng, xs, -xs, ys, -ys)]
    tries = max(1, _MOVES // (2 * len(shown)))
    # Each moves twice: the second time it can see those that came after it.
    results = (_arrange(np.tile(order, 2), dots, halves, size) for order in orders[:tries])
    _, centres = min(results, key=lambda result: result[0])
    for label, centre in zip(shown, (centres / size)[:, 0].T, strict=True):
        label.set_position(tuple(centre))
