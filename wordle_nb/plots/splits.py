"""How guesses split the candidates."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.ticker import MaxNLocator, NullLocator

from ..core.arrays import Floats
from ..core.metrics import entropy_of
from ..core.state import State
from ..position import Position, read_guesses, state_of
from ..rules.errors import WordleError
from ..rules.palette import CORRECT_COLOR, DARK_INK, MISSING_COLOR, PRESENT_COLOR
from ..rules.phrases import plural
from ..rules.tiles import Clue
from .canvas import as_list, prepare_axes, small_text, text_color, title_with_list, width_in_points
from .tile_art import TILE_SIZE, draw_tiles, draw_tiles_below, tiles_wide

_LABELLED_BARS = 5


def _boxes(left: Floats, right: Floats, bottom: Floats | float, top: Floats | float) -> Floats:
    """Corners for a PolyCollection, which draws hundreds of bars far quicker than `bar` does."""
    corners = np.broadcast_arrays(left, bottom, left, top, right, top, right, bottom)
    return np.stack(corners, axis=1).reshape(-1, 4, 2)


def _clues(guesses: Sequence[str], key: Any) -> list[Clue]:
    """The clues that one row of a partition stands for."""
    return list(zip(guesses, key if isinstance(key, tuple) else [key], strict=True))


def _label_all(
    ax: Axes, state: State, guesses: Sequence[str], groups: pd.DataFrame, size: float
) -> None:
    """Put each bar's tiles under it, and its number of words on top."""
    backing = {"facecolor": ax.get_facecolor(), "linewidth": 0, "pad": 0.5}
    for place, (key, count, chance) in enumerate(groups[["count", "probability"]].itertuples(), 1):
        draw_tiles_below(ax, _clues(guesses, key), place, 10, alphabet=state.alphabet, size=size)
        small_text(
            ax,
            plural(count, "word"),
            (place, 100 * chance),
            (0, 4),
            ha="center",
            va="bottom",
            bbox=backing,
        )


def _label_tallest(ax: Axes, state: State, guesses: Sequence[str], groups: pd.DataFrame) -> None:
    """Name the tallest bars in a column of tiles, each with a line to its bar."""
    tallest = groups.head(_LABELLED_BARS)[["count", "probability", "bits"]]
    left = float(np.clip((_LABELLED_BARS + 1) / ax.get_xlim()[1], 0.16, 0.55))
    lines = []
    for place, (key, count, chance, bits) in enumerate(tallest.itertuples()):
        x, y = ax.transLimits.inverted().transform((left, 0.95 - 0.085 * place))
        lines.append([(place + 1, 100 * chance), (x, y)])
        draw_tiles(
            ax, _clues(guesses, key), (x, y), alphabet=state.alphabet, box_alignment=(0, 0.5)
        )
        text = f"{plural(count, 'word')}, {bits:.1f} bits"
        small_text(ax, text, (x, y), (TILE_SIZE * tiles_wide(guesses) + 5, 0))
    ax.add_collection(LineCollection(lines, colors=MISSING_COLOR, linewidths=0.6), autolim=False)


def distribution(position: Position, *guesses: str, ax: Axes | None = None) -> Axes:
    """A bar for each pattern that the guesses can get together, likeliest first.

    The tallest bars are named with tiles. The dashed line marks the entropy: it is the height that
    equal groups would have if they gave as many bits.

    >>> distribution(Position(), "crane").get_title("left")
    'crane splits 2,309 words into 142 groups'
    """
    state = state_of(position)
    words = read_guesses(state, guesses)
    ax = prepare_axes(ax, 7.5, 3.6)
    groups = position.partition(*words)
    percent = 100 * groups["probability"].to_numpy()
    places = np.arange(1.0, len(percent) + 1)
    count, tallest = len(percent), percent[0]
    half = 0.4 if count <= 60 else 0.5
    bars = _boxes(places - half, places + half, 0, percent)
    # The outline keeps a bar in sight when it is thinner than a pixel.
    ax.add_collection(PolyCollection(list(bars), color=CORRECT_COLOR, linewidths=0.6, zorder=0.9))
    ax.set_xlim(0.5 - count / 100, count + 0.5)

    entropy = entropy_of(percent / 100)
    level = 100 * 2**-entropy
    ax.axhline(level, color=text_color(), linestyle="--", linewidth=0.9, gid="entropy")
    equal = f"{2**entropy:,.1f}" if entropy < 4 else f"{2**entropy:,.0f}"
    caption = f"entropy {entropy:.2f} bits: as good as {equal} equal groups"
    size = min(14, 0.9 * width_in_points(ax) / count / tiles_wide(words))
    if size >= 7.5:
        ax.set_ylim(0, 1.35 * tallest)
        ax.xaxis.set_major_locator(NullLocator())
        _label_all(ax, state, words, groups, size)
        small_text(
            ax, f"dashed line, {caption}", (1, 0.95), (0, 0), xycoords=ax.transAxes, ha="right"
        )
    else:
        # Bars of much the same height need headroom for their labels.
        ax.set_ylim(0, max(1.2 * tallest, 2.4 * max([level, *percent[count // 6 :][:1]])))
        ax.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 2.5, 5, 10]))
        _label_tallest(ax, state, words, groups)
        small_text(ax, caption, (1, level), (0, 8), xycoords=ax.get_yaxis_transform(), ha="right")
    ax.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    ax.set_xlabel("Patterns, likeliest first", labelpad=22 if size >= 7.5 else 4)
    ax.set_ylabel("Probability (%)")
    left = plural(len(state.candidates), "word")
    title_with_list(ax, f"{' + '.join(words)} splits {left} into {plural(count, 'group')}", state)
    return ax


def compare(
    position: Position, openers: Iterable[str | tuple[str, ...]], *, ax: Axes | None = None
) -> Axes:
    """Several openers on one scale: a strip for each, cut into its groups, largest first.

    `openers` is a list. A tuple in it stands for words that are played together.

    >>> compare(Position(), ["adieu", ("soare", "clint")]).get_yticklabels()[1].get_text()
    'soare + clint'
    """
    state = state_of(position)
    sets = [read_guesses(state, as_list(opener)) for opener in as_list(openers)]
    if not sets:
        raise WordleError("Give a list of openers to compare, such as ['soare', 'adieu'].")
    ax = prepare_axes(ax, 7.5, 1.3 + 0.5 * len(sets))
    shades = [to_rgba(CORRECT_COLOR), tuple(0.55 + 0.45 * part for part in to_rgba(CORRECT_COLOR))]
    for row, words in enumerate(sets):
        groups = position.partition(*words)
        percent = 100 * groups["probability"].to_numpy()
        ends = np.cumsum(percent)
        boxes = _boxes(ends - percent, ends, row - 0.36, row + 0.36)
        ax.add_collection(PolyCollection(list(boxes), facecolors=shades, linewidths=0, snap=False))
        for end, width, count in zip(ends, percent, groups["count"], strict=True):
            if width < 1.3 * len(f"{count:,}") + 0.8:
                break
            small_text(
                ax,
                f"{count:,}",
                (end - width / 2, row),
                (0, 0),
                ha="center",
                fontsize=8,
                color=DARK_INK,
            )
        text = f"{entropy_of(percent / 100):.2f} bits\n{plural(len(groups), 'group')}"
        small_text(ax, text, (100, row), (6, 0))
    ax.set(xlim=(0, 100), ylim=(len(sets) - 0.5, -0.5))
    ax.set_xlabel("Probability (%); the numbers count the words in a group")
    ax.set_yticks(range(len(sets)), [" + ".join(words) for words in sets])
    ax.spines["left"].set_visible(False)
    ax.tick_params(axis="y", length=0)
    title_with_list(ax, f"How each opener cuts up {plural(len(state.candidates), 'word')}", state)
    return ax


def overlap(position: Position, first: str, second: str, *, ax: Axes | None = None) -> Axes:
    """The bits of two words, alone and together. What both would tell you counts only once.

    >>> overlap(Position(), "tarse", "colin").get_title("left")
    'tarse and colin share 1.39 bits (hatched)'
    """
    state = state_of(position)
    first, second = read_guesses(state, [first, second])
    one, other, both = (
        position.entropy(first),
        position.entropy(second),
        position.entropy(first, second),
    )
    ax = prepare_axes(ax, 7.5, 2.8)
    widths = [one, other, both]
    ax.barh(
        range(3),
        widths,
        0.62,
        [0, both - other, 0],
        color=[CORRECT_COLOR, PRESENT_COLOR, MISSING_COLOR],
    )
    shared = max(0.0, one + other - both)
    ax.barh(
        0.5,
        shared,
        1.62,
        both - other,
        fill=False,
        hatch="//",
        edgecolor=to_rgba(text_color(), 0.55),
        linewidth=0.8,
    )
    ax.axvline(state.bits, color=text_color(), linestyle="--", linewidth=0.9)
    needed = f"{state.bits:.2f} bits\nto find\nthe answer"
    small_text(ax, needed, (state.bits, 0.5), (5, 0))
    ax.set(xlim=(0, 1.16 * state.bits or 1), ylim=(2.5, -0.5), xlabel="Information (bits)")
    # Not at the bars' ends: the second starts above zero, so its end is not its length.
    names = zip([first, second, "together"], widths, strict=True)
    ax.set_yticks(range(3), [f"{name}\n{bits:.2f} bits" for name, bits in names])
    ax.tick_params(axis="y", length=0)
    title_with_list(ax, f"{first} and {second} share {shared:.2f} bits (hatched)", state)
    return ax
