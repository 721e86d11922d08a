"""Whole strategies: how they begin."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.text import Annotation

from ..core.lexicon import masked
from ..core.state import State
from ..position import position_of
from ..rules.errors import whole_number
from ..rules.palette import MISSING_COLOR
from ..rules.phrases import plural
from ..strategies.strategy import Strategy, as_strategy, name_of, start_of
from .canvas import prepare_axes, small_text, title_with_list
from .tile_art import TILE_SIZE, draw_tiles, tiles_wide

_OUTCOMES_PER_BRANCH = 2  # outcomes shown under each second guess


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
    title_with_list(ax, f"{name_of(strategy)}: the largest groups", start)
    return ax
