"""Rows of small tiles in a figure. A yellow tile is round, so that colour is not the only cue."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.font_manager import FontProperties
from matplotlib.offsetbox import AnnotationBbox, DrawingArea
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from ..rules.alphabet import Alphabet
from ..rules.palette import LIGHT, PRESENT
from ..rules.tiles import Clue
from .lettering import lettering

TILE_SIZE = 11  # points
_PITCH, _GAP = 1.1, 0.5  # from tile to tile, and between words, in tile widths
_SQUARE = Path.unit_rectangle()
_ROUND = Path.circle((0.5, 0.5), 0.53)


@lru_cache(maxsize=256)
def _glyph(letter: str) -> Path:
    """A letter's outline, centred on a unit tile. Outlines draw far quicker than text does."""
    (text,), family, _ = lettering([letter])
    is_own_font = family == rcParams["font.family"]  # another may have no bold
    font = FontProperties(family=family, weight="bold" if is_own_font else "normal")
    outline = TextPath((0, 0), text, size=0.7 / len(text) ** 0.7, prop=font, usetex=False)
    middle = outline.get_extents().intervalx.mean() if len(outline.vertices) else 0
    return outline.transformed(Affine2D().translate(0.5 - middle, 0.245))


def tiles_wide(guesses: Sequence[str]) -> float:
    """The width of these words side by side, in tiles."""
    return sum(len(guess) * _PITCH + _GAP for guess in guesses) - _GAP - (_PITCH - 1)


def draw_tiles(
    ax: Axes,
    clues: Sequence[Clue],
    xy: tuple[float, float],
    *,
    alphabet: Alphabet,
    size: float = TILE_SIZE,
    **placement: Any,
) -> None:
    """Draw `clues` side by side at `xy`, `size` points high. `placement` is AnnotationBbox's."""
    paths, left = [], 0.0
    colours: list[str] = []
    for guess, pattern in clues:
        for letter, colour in zip(alphabet.face(guess), pattern, strict=True):
            for path in (_ROUND if colour == PRESENT else _SQUARE, _glyph(letter)):
                paths.append(Path((path.vertices + np.array([left, 0])) * size, path.codes))
            colours += LIGHT[colour]
            left += _PITCH
        left += _GAP
    area = DrawingArea(tiles_wide([guess for guess, _ in clues]) * size, size)
    area.add_artist(PathCollection(paths, facecolors=colours, linewidths=0, snap=False))
    box = AnnotationBbox(area, xy, frameon=False, pad=0, annotation_clip=False, **placement)
    box.set_label(" ".join(pattern for _, pattern in clues))
    ax.add_artist(box)


def draw_tiles_below(
    ax: Axes, clues: Sequence[Clue], x: float, drop: float, *, alphabet: Alphabet, size: float
) -> None:
    """Draw `clues` like a tick label, `drop` points under the axis."""
    below = {
        "xycoords": ax.get_xaxis_transform(),
        "xybox": (0, -drop),
        "boxcoords": "offset points",
    }
    draw_tiles(ax, clues, (x, 0), alphabet=alphabet, size=size, **below)
