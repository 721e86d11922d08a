"""Static previews, for where a widget cannot run: a picture, and a line that says what to do."""

import base64
import io
import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import TYPE_CHECKING, Any

from ...rules.alphabet import Alphabet
from ...rules.palette import DARK_INK, MISSING_COLOR
from ...rules.tiles import Clue

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_TILE, _PITCH, _LINE, _MARGIN, _BANNER = 20, 22, 16, 10, 44  # points
_TEXT_WIDTH, _LEAST_WIDTH, _DPI = 290, 400, 90
_PAPER, _BANNER_FILL, _BANNER_EDGE = "#f4f4f4", "#fff3cd", "#b8860b"
# A new kernel lacks what the cells above have made, so running the widget's own is not enough.
_WAY_OUT = "choose Run All Cells in the Run menu"
_RUN_NOTE = f"If there is only a picture or “model not found” above, {_WAY_OUT}."


def with_preview(bundle: Any, text: str, picture: bytes) -> tuple[dict[str, Any], dict[str, Any]]:
    """A widget's display, with stable text and a picture to fall back on, and its metadata."""
    data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})  # Colab needs both
    preview = {"text/plain": text, "image/png": base64.b64encode(picture).decode()}
    return {**(data or {}), **preview}, metadata


def run_note() -> dict[str, str]:
    """An output to follow a widget's own. A live widget's stylesheet hides it."""
    return {"text/plain": _RUN_NOTE, "text/html": f'<em class="wn-run-note">{_RUN_NOTE}</em>'}


@contextmanager
def quiet_about_fonts() -> Iterator[None]:
    """A letter that matplotlib's font lacks spoils only the picture: the browser has its own."""
    logger = logging.getLogger("matplotlib")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not")
            yield
    finally:
        logger.setLevel(level)


@quiet_about_fonts()
def as_preview(figure: "Figure", what: str) -> bytes:
    """A PNG of `figure` under a banner that says it is only a picture of `what` ("the board")."""
    from matplotlib.patches import Rectangle
    from matplotlib.transforms import Bbox

    width, height = figure.get_size_inches()
    inches, banner = figure.dpi_scale_trans, _BANNER / 72
    paint: dict[str, Any] = {"facecolor": _BANNER_FILL, "edgecolor": _BANNER_EDGE}
    figure.add_artist(Rectangle((0, height), width, banner, transform=inches, **paint))
    for rise, line, weight in (
        (0.68, f"This is only a picture of {what}: do not type here.", "bold"),
        (0.3, f"To use it, {_WAY_OUT}.", "normal"),
    ):
        style: dict[str, Any] = {"va": "center", "size": 10, "weight": weight, "color": DARK_INK}
        figure.text(_MARGIN / 72, height + rise * banner, line, transform=inches, **style)
    picture, whole = io.BytesIO(), Bbox.from_bounds(0, 0, width, height + banner)
    figure.savefig(picture, format="png", dpi=_DPI, bbox_inches=whole, facecolor=_PAPER)
    return picture.getvalue()


@quiet_about_fonts()
def grids_picture(
    what: str,
    grids: Sequence[Sequence[Clue]],
    shape: tuple[int, int],
    lines: Sequence[str],
    *,
    alphabet: Alphabet,
) -> bytes:
    """A preview of small grids, each of `shape` (rows, letters), with lines of text beside them."""
    from matplotlib.figure import Figure
    from matplotlib.patches import Rectangle

    from ...plots.tile_art import draw_tiles

    rows, length = max(shape[0], *map(len, grids)), shape[1]
    grid_width = length * _PITCH + 14
    side = len(grids) * grid_width
    width = max(side + _TEXT_WIDTH, _LEAST_WIDTH)
    height = max(rows * _PITCH, _LINE * len(lines)) + 2 * _MARGIN
    figure = Figure(figsize=(width / 72, height / 72))
    ax = figure.add_axes((0, 0, 1, 1))
    ax.set(xlim=(-_MARGIN, width - _MARGIN), ylim=(height - _MARGIN, -_MARGIN))
    ax.set_axis_off()
    for number, clues in enumerate(grids):
        left = number * grid_width
        for row, clue in enumerate(clues):
            corner = (left, row * _PITCH)
            draw_tiles(ax, [clue], corner, alphabet=alphabet, size=_TILE, box_alignment=(0, 1))
        for row, place in product(range(len(clues), rows), range(length)):
            corner = (left + place * _PITCH, row * _PITCH)
            ax.add_patch(Rectangle(corner, _TILE, _TILE, color=MISSING_COLOR, alpha=0.15, lw=0))
    for number, line in enumerate(lines):
        ax.text(side, _LINE * number, line, va="top", size=10, color=DARK_INK, parse_math=False)
    return as_preview(figure, what)
