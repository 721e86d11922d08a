"""What all figures share: their axes, colours and titles."""

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Annotation
from matplotlib.transforms import ScaledTranslation

from ..core.captions import setting, where
from ..core.state import State
from ..rules.errors import WordleError, brief

# Not the tiles' colours: a long green bar would read as praise.
CHOICE_COLOR, LUCK_COLOR = "#e2703a", "#5b9bd5"
SHARING_MARGIN = 0.15  # inches, around a figure that is made to be passed on

METRIC_LABELS = {
    "entropy": "Entropy (bits)",
    "expected_left": "Expected words left",
    "worst_case": "Largest group (words)",
    "patterns": "Patterns (groups)",
    "quality": "Quality (nats left)",
    "win_chance": "Chance to win now (probability)",
}


def text_color() -> str:
    """The colour of text in the user's style, light or dark."""
    return str(rcParams["text.color"])


def prepare_axes(
    ax: Axes | None, width: float, height: float, *, margin: float | None = None
) -> Axes:
    """`ax`, or new axes in a figure of this size and with this margin, in inches."""
    if ax is None:
        from matplotlib import pyplot  # widgets bring their own axes, and must not touch pyplot

        layout = ConstrainedLayoutEngine(w_pad=margin, h_pad=margin)
        _, ax = pyplot.subplots(figsize=(width, height), layout=layout)
    elif not isinstance(ax, Axes):
        raise WordleError(f"ax must be one matplotlib Axes, not {brief(ax)}.")
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def width_in_points(ax: Axes) -> float:
    return ax.get_window_extent().width * 72 / ax.figure.dpi


def small_text(
    ax: Axes, text: str, xy: tuple[float, float], offset: tuple[float, float], **style: Any
) -> Annotation:
    """Small text, `offset` points from `xy`. It is never read as mathtext."""
    style = {"va": "center", "fontsize": 9, **style}
    return ax.annotate(text, xy, offset, textcoords="offset points", parse_math=False, **style)


def headline(ax: Axes, title: str, detail: str, *, shift: tuple[float, float] = (0, 0)) -> None:
    """A title above a line of detail, both `shift` points from their usual place."""
    right, up = shift
    # A fixed y spares matplotlib a slow search for the title's place.
    text = ax.set_title(
        title, loc="left", y=1, pad=20 + up, fontsize=12, fontweight="bold", parse_math=False
    )
    if right:
        moved = ScaledTranslation(right / 72, 0, ax.figure.dpi_scale_trans)
        text.set_transform(text.get_transform() + moved)
    small_text(ax, detail, (0, 1), (right, 9 + up), xycoords=ax.transAxes, alpha=0.75)


def footnote(ax: Axes, *lines: str, shift: float = 0) -> None:
    """Small print under the label of the x axis, `shift` points from the left edge."""
    text, below = "\n".join(filter(None, lines)), (ax.transAxes, ax.xaxis.label)
    small_text(ax, text, (0, 0), (shift, -8), xycoords=below, va="top", fontsize=8, alpha=0.75)


def title_with_list(ax: Axes, title: str, state: State, *, clues: bool = True) -> None:
    """A title, above a line that names the list and the mode."""
    detail = where(state) if clues and 0 < len(state.clues) < 3 else setting(state)
    if clues and len(state.clues) >= 3:
        detail = f"after {len(state.clues)} clues ({detail})"
    headline(ax, title, detail)


def checked_table(
    table: object, numbers: Sequence[str], source: str, others: Sequence[str] = ()
) -> pd.DataFrame:
    """A table from the function `source`, with rows, and with the columns that a figure needs."""
    if not isinstance(table, pd.DataFrame):
        raise WordleError(f"Expected a table from {source}, not {brief(table)}.")
    if missing := [column for column in (*others, *numbers) if column not in table]:
        raise WordleError(f"Expected a table from {source}, and this lacks {', '.join(missing)}.")
    if table.empty:
        raise WordleError(f"The table has no rows to draw. Check what {source} was given.")
    for column in numbers:
        if not pd.api.types.is_numeric_dtype(table[column]) or table[column].isna().any():
            raise WordleError(
                f"The column {column} needs a number in every row, as {source} gives."
            )
    return table


def as_list(items: object) -> list[object]:
    """Several things, or one."""
    return list(items) if isinstance(items, Iterable) and not isinstance(items, str) else [items]
