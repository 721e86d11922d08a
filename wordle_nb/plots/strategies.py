"""A strategy: how it begins, and its second guesses on a page to print."""

import math
import textwrap
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.text import Annotation

from ..core.lexicon import masked
from ..core.state import State
from ..core.table import DIGITS
from ..position import position_of
from ..rules.errors import whole_number
from ..rules.palette import MISSING_COLOR
from ..rules.phrases import plural
from ..strategies.strategy import Strategy, as_strategy, name_of, start_of
from .canvas import prepare_axes, small_text, title_with_list, width_in_points
from .lettering import shortened
from .tile_art import TILE_SIZE, draw_tiles, tiles_wide

_OUTCOMES_PER_BRANCH = 2  # outcomes shown under each second guess
_LONGEST_NAME = 40  # that fits into a title


def _largest_outcomes(strategy: Strategy, state: State) -> list[State]:
    outcomes = state.outcomes(strategy.next_guess(position_of(state)))
    return sorted((s for s in outcomes if not s.solved), key=lambda s: -len(s.candidates))


def tree(strategy: Strategy, *, branches: int = 6, ax: Axes | None = None) -> Axes:
    """The top of the decision tree: the opener's `branches` largest groups, and what follows.

    >>> from wordle_nb import plots
    >>> ax = plots.tree(simulate(Position().after("crane", "---G-")), branches=4)
    """
    start = start_of(as_strategy(strategy))
    branches = whole_number(branches, "branches", 1, 30)
    outcomes = _largest_outcomes(strategy, start)
    shown = outcomes[:branches]
    ax = prepare_axes(ax, 4 + 0.55 * start.lexicon.length, 1.3 + 0.52 * max(1, len(shown)))
    ax.set(xlim=(0, 1), ylim=(max(1, len(shown)) - 0.1, -0.6))

    def draw_node(state: State, left: float, height: float) -> Annotation:
        """Draw a clue, the number of its words and the reply."""
        words, reply = (
            plural(len(state.candidates), "word"),
            masked(strategy.next_guess(position_of(state)), state.lexicon),
        )
        if state is start:
            return small_text(ax, f"{words}\n→ {reply}", (left, height), (0, 0))
        draw_tiles(
            ax, state.clues[-1:], (left, height), alphabet=state.alphabet, box_alignment=(0, 0.5)
        )
        return small_text(
            ax, f"{words} → {reply}", (left, height), (TILE_SIZE * tiles_wide([reply]) + 5, 0)
        )

    def draw_branches(parent: Annotation, height: float, left: float, heights: list[float]) -> None:
        line: dict[str, Any] = {"color": MISSING_COLOR, "linewidth": 0.8}
        if heights:
            stem = {"arrowstyle": "-", "shrinkA": 4, "shrinkB": 0, **line}
            ax.annotate("", (left - 0.025, height), (1, 0.5), textcoords=parent, arrowprops=stem)
            ax.vlines(left - 0.025, heights[0], heights[-1], **line)
            ax.hlines(heights, left - 0.025, left - 0.006, **line)

    columns, middle = (0.0, 0.19, 0.62), max(0, len(shown) - 1) / 2
    draw_branches(draw_node(start, columns[0], middle), middle, columns[1], list(range(len(shown))))
    for row, state in enumerate(shown):
        next_outcomes = _largest_outcomes(strategy, state)[:_OUTCOMES_PER_BRANCH]
        heights = [
            row + 0.44 * (index - (len(next_outcomes) - 1) / 2)
            for index in range(len(next_outcomes))
        ]
        draw_branches(draw_node(state, columns[1], row), row, columns[2], heights)
        for outcome, height in zip(next_outcomes, heights, strict=True):
            draw_node(outcome, columns[2], height)
    if hidden := len(outcomes) - len(shown):
        more = f"and {plural(hidden, 'smaller group')}"
        ax.text(columns[1], len(shown) - 0.35, more, va="center", fontsize=9, style="italic")
    ax.set_axis_off()
    title_with_list(ax, f"{shortened(name_of(strategy), _LONGEST_NAME)}: the largest groups", start)
    return ax


# In points. The page fits inside the margins of both A4 and US Letter.
_PAGE_WIDTH, _PAGE_HEIGHT = 526, 720
_TOP_MARGIN, _BOTTOM_MARGIN, _SIDE_MARGIN = 44, 34, 6
_TILE_SIZES = [halves / 2 for halves in range(32, 14, -1)]  # smaller ones could not be read
_KEY_FONT = 8
# As multiples of a tile's side.
_ROW_HEIGHT = 1.35
_FONT_SIZE = 0.9
_LETTER_WIDTH = 0.55
_GAP = 0.4
_COUNT_WIDTH = 2.3  # the room for the number of words left

_KEY = (
    "Beside each pattern: the next guess and the words left. "
    "Sorted from the left: grey, yellow (round), green."
)


class Grid(NamedTuple):
    tile: float
    columns: int
    rows: int


def _grid(entries: int, word: str, width: float, height: float) -> Grid:
    """The largest tiles at which all entries fit, or else the smallest that can be read."""
    entry = tiles_wide([word]) + _GAP + _LETTER_WIDTH * len(word) + _GAP + _COUNT_WIDTH
    for tile in _TILE_SIZES:
        columns, rows = max(1, int(width / tile / entry)), max(1, int(height / tile / _ROW_HEIGHT))
        if columns * rows >= entries:
            return Grid(tile, columns, max(1, math.ceil(entries / columns)))
    return Grid(tile, columns, rows)


def _page(entries: int, word: str) -> tuple[Axes, Grid]:
    """A new figure, as tall as its entries need."""
    width = _PAGE_WIDTH - 2 * _SIDE_MARGIN
    grid = _grid(entries, word, width, _PAGE_HEIGHT - _TOP_MARGIN - _BOTTOM_MARGIN)
    height = grid.rows * grid.tile * _ROW_HEIGHT
    whole = _TOP_MARGIN + height + _BOTTOM_MARGIN
    ax = prepare_axes(None, _PAGE_WIDTH / 72, whole / 72)
    ax.set_position(
        (_SIDE_MARGIN / _PAGE_WIDTH, _BOTTOM_MARGIN / whole, width / _PAGE_WIDTH, height / whole)
    )
    ax.figure.figure.set_layout_engine("none")
    ax.set_in_layout(True)  # or Jupyter would crop the sheet away
    return ax, grid


def _draw_key(ax: Axes, counts: list[int], shown: int) -> None:
    lines = [_KEY if counts else "The first guess is the only word left."]
    if rare := counts[shown:]:
        lines.append(
            f"Left out for room: {plural(len(rare), 'rarer pattern')}, with "
            f"{plural(sum(rare), 'word')}."
        )
    letters = max(20, int(width_in_points(ax) / (0.53 * _KEY_FONT)))
    text = "\n".join(textwrap.fill(line, letters) for line in lines)
    small_text(
        ax, text, (0, 0), (0, -6), xycoords=ax.transAxes, va="top", fontsize=_KEY_FONT, alpha=0.75
    )


def cheat_sheet(strategy: Strategy, *, ax: Axes | None = None) -> Axes:
    """The second guess for each pattern of the first, to print on one page.

    If the patterns are too many to be read, the rarest are left out, and the sheet says so.

    >>> from wordle_nb import plots
    >>> ax = plots.cheat_sheet(simulate(Position().after("crane", "---G-")))
    """
    start = start_of(as_strategy(strategy))
    first = strategy.opener if isinstance(strategy.opener, str) else strategy.opener[0]
    table = strategy.cheat_sheet()
    if ax is None:
        ax, grid = _page(len(table), first)
    else:
        ax = prepare_axes(ax, 0, 0)
        height = ax.get_window_extent().height * 72 / ax.figure.dpi
        grid = _grid(len(table), first, width_in_points(ax), height)
    room = grid.columns * grid.rows
    entries = zip(table.index[:room], table["guess"], table["count"], strict=False)
    in_order = sorted(entries, key=lambda entry: [*map(DIGITS.index, entry[0])])

    tile, font = grid.tile, _FONT_SIZE * grid.tile
    word_left = tile * (tiles_wide([first]) + _GAP)
    count_left = word_left + tile * (_LETTER_WIDTH * len(first) + _GAP)
    for number, (pattern, guess, count) in enumerate(in_order):
        xy = divmod(number, grid.rows)
        draw_tiles(
            ax, [(first, pattern)], xy, alphabet=start.alphabet, size=tile, box_alignment=(0, 0.5)
        )
        small_text(
            ax,
            masked(guess, start.lexicon),
            xy,
            (word_left, 0),
            fontsize=font,
            family="monospace",
            weight="bold",
        )
        small_text(ax, str(count), xy, (count_left, 0), fontsize=0.8 * font, alpha=0.7)

    _draw_key(ax, table["count"].tolist(), room)
    ax.set(xlim=(0, grid.columns), ylim=(grid.rows - 0.5, -0.5))
    ax.set_axis_off()
    title_with_list(ax, f"{shortened(name_of(strategy), _LONGEST_NAME)}: the second guess", start)
    return ax
