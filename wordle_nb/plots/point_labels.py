"""Names for a few dots of a scatter plot, kept clear of each other, the dots and the lines."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.text import Annotation
from matplotlib.textpath import text_to_path

from ..core.arrays import Floats, Indices, Mask
from .canvas import text_color

# Lengths are in points. Arrays have x and y on the first axis, places to try on the second, and
# the other labels on the third.
_GRID = [step for step in product(range(-96, 97, 6), range(-72, 73, 6)) if any(step)]
_OFFSETS = np.array(_GRID).T[:, :, None]  # from a dot to the places where its label may stand
_DOT_RADIUS = 3.7
_PADDING = 2.0  # around a label, since the figure's layout may still shrink the axes a little
_MOST_PLACEMENTS = 100  # the fewer the labels, the more orders of placing them fit into this

# A place costs the length of the line from the dot to the label, plus these penalties.
_OUTSIDE = 10**6
_OVERLAP = 10**5  # the label covers a named dot or another label
_LINE_THROUGH_LABEL = 10**4
_LINE_THROUGH_DOT = 10**3
_LINES_CROSS = 100


def axes_fractions(ax: Axes, points: Floats) -> Floats:
    """Data points in fractions of the axes."""
    ax.get_xlim()  # settles a pending autoscale
    return np.asarray((ax.transScale + ax.transLimits).transform(points))


def in_view(fractions: Floats) -> Mask:
    return np.asarray((abs(fractions - 0.5) <= 0.5).all(axis=1))


def label_points(ax: Axes, names: Sequence[str], points: Floats) -> list[Annotation]:
    """A label for each point, with a line to it. `arrange_labels` finds their places."""
    halo = withStroke(linewidth=3, foreground=ax.get_facecolor())  # a box would hide dots
    line = {
        "arrowstyle": "-",
        "color": text_color(),
        "linewidth": 0.7,
        "shrinkA": 0,
        "shrinkB": _DOT_RADIUS,
    }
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


def _passes_through(
    starts: Floats, ends: Floats, centres: Floats, half_sizes: Floats | float
) -> Mask:
    """Whether line segments pass through boxes, by the slab method.

    A segment runs from t = 0 to t = 1. It is within a box's width for one range of t, and within
    its height for another. It passes through the box if those two ranges overlap on the segment.
    """
    direction = np.where(ends == starts, 1e-9, ends - starts)
    middle, radius = (centres - starts) / direction, half_sizes / abs(direction)
    enter, leave = (middle - radius).max(axis=0), (middle + radius).min(axis=0)
    return np.asarray(np.maximum(enter, 0) < np.minimum(leave, 1))


def _on_opposite_sides(start: Floats, end: Floats, one: Floats, other: Floats) -> Mask:
    """Whether two points lie on either side of a line."""
    run, rise = end - start
    sides = [(x - start[0]) * rise - (y - start[1]) * run for x, y in (one, other)]
    return np.asarray(sides[0] * sides[1] < 0)


def _place_greedily(
    order: Indices, dots: Floats, half_sizes: Floats, axes_size: Floats
) -> tuple[float, Floats]:
    """Give each label in turn its cheapest place. Returns the total cost and their centres."""
    centres = dots.copy()
    costs: dict[int, float] = {}
    lengths = np.hypot(*_OFFSETS)
    for label in order.tolist():
        dot, half_size = dots[..., [label]], half_sizes[..., [label]]
        places = dot + _OFFSETS
        starts = dot + _OFFSETS * (1.5 * _DOT_RADIUS / lengths)  # of the line, just outside the dot
        placed = [other for other in costs if other != label]
        their_dots, their_centres = dots[..., placed], centres[..., placed]
        their_half_sizes = half_sizes[..., placed]

        outside = (abs(places - axes_size / 2) > axes_size / 2 - half_size).any(axis=0)
        covers_dot = (abs(places - dots) < half_size + _DOT_RADIUS).all(axis=0)
        covers_label = (abs(places - their_centres) < half_size + their_half_sizes).all(axis=0)
        strikes_label = _passes_through(starts, places, their_centres, their_half_sizes)
        is_struck = _passes_through(their_dots, their_centres, places, half_size)
        strikes_dot = _passes_through(starts, places, np.delete(dots, label, axis=2), _DOT_RADIUS)
        crosses_line = _on_opposite_sides(starts, places, their_dots, their_centres)
        crosses_line &= _on_opposite_sides(their_dots, their_centres, starts, places)
        penalties = [
            (_OUTSIDE, outside),
            (_OVERLAP, covers_dot),
            (_OVERLAP, covers_label),
            (_LINE_THROUGH_LABEL, strikes_label | is_struck),
            (_LINE_THROUGH_DOT, strikes_dot),
            (_LINES_CROSS, crosses_line),
        ]
        cost = lengths[:, 0] + sum(penalty * flaws.sum(axis=1) for penalty, flaws in penalties)
        centres[:, 0, label], costs[label] = places[:, cost.argmin(), 0], float(cost.min())
    return sum(costs.values()), centres


def arrange_labels(ax: Axes, labels: Sequence[Annotation]) -> None:
    """Move each label to a free place nearby. One whose point is out of view is hidden."""
    fractions = axes_fractions(ax, np.array([label.xy for label in labels]))
    for label, visible in zip(labels, in_view(fractions), strict=True):
        label.set_visible(bool(visible))
    if not (shown := [label for label in labels if label.get_visible()]):
        return
    size = np.reshape(ax.get_window_extent().size, (2, 1, 1)) * 72 / ax.figure.dpi
    dots = fractions[in_view(fractions)].T[:, None] * size
    half_sizes = np.array([*map(_half_size, shown)]).T[:, None]
    # The labels of crowded dots are placed first, since they have the fewest free places.
    crowding = np.exp(-np.hypot(*(dots - dots.swapaxes(1, 2))) / (3 * _DOT_RADIUS)).sum(axis=0)
    xs, ys = dots[:, 0]
    orders = [np.argsort(key, kind="stable") for key in (-crowding, xs, -xs, ys, -ys)]
    tries = max(1, _MOST_PLACEMENTS // (2 * len(shown)))
    # Each label is placed twice, so that it can also avoid those that were placed after it.
    results = (
        _place_greedily(np.tile(order, 2), dots, half_sizes, size) for order in orders[:tries]
    )
    _, centres = min(results, key=lambda result: result[0])
    for label, centre in zip(shown, (centres / size)[:, 0].T, strict=True):
        label.set_position(tuple(centre))
