"""Static pictures of the widgets, for those who read a notebook without a kernel."""

import base64
import io
from collections.abc import Sequence
from typing import Any

from ..rules.palette import DARK_INK, LIGHT_INK, MISSING_COLOR
from ..rules.tiles import Clue

_TILE, _PITCH, _MARGIN = 30, 33, 10  # points


def with_still(bundle: Any, text: str, picture: bytes) -> dict[str, Any]:
    """A widget's display, with stable text and a picture to fall back on."""
    data = bundle[0] if isinstance(bundle, tuple) else bundle
    return {**(data or {}), "text/plain": text, "image/png": base64.b64encode(picture).decode()}


def board_picture(
    clues: Sequence[Clue], shape: tuple[int, int], lines: Sequence[str], *, turkish: bool
) -> bytes:
    """A PNG of a grid of `shape` (rows, letters), with lines of text beside it."""
    from matplotlib.figure import Figure
    from matplotlib.patches import Rectangle

    from ..plots.tile_art import draw_tiles

    rows, length = max(shape[0], len(clues)), shape[1]
    width = length * _PITCH + 300
    height = max(rows * _PITCH, 17 * len(lines)) + 2 * _MARGIN
    figure = Figure(figsize=(width / 72, height / 72), facecolor=LIGHT_INK)
    ax = figure.add_axes(
        (0, 0, 1, 1), xlim=(-_MARGIN, width - _MARGIN), ylim=(height - _MARGIN, -_MARGIN)
    )
    ax.set_axis_off()
    for row, clue in enumerate(clues):
        draw_tiles(ax, [clue], (0, row * _PITCH), turkish=turkish, size=_TILE, box_alignment=(0, 1))
    for row in range(len(clues), rows):
        for place in range(length):
            corner = (place * _PITCH, row * _PITCH)
            ax.add_patch(
                Rectangle(corner, _TILE, _TILE, fill=False, color=MISSING_COLOR, alpha=0.5)
            )
    for number, line in enumerate(lines):
        style: dict[str, Any] = {"weight": "normal" if number else "bold", "color": DARK_INK}
        ax.text(length * _PITCH + 14, 17 * number, line, va="top", parse_math=False, **style)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=90, facecolor=LIGHT_INK)
    return picture.getvalue()
