"""Running a cell again brings back its widget, with all that was done in it.

In the same kernel that is the same object. In a new one, the widget finds its saved state by a
storage key. The key is made from the cell's id and the call, so it outlasts a new name or folder
for the notebook.
"""

import hashlib
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from IPython.core.getipython import get_ipython

from ...core.lexicon import Lexicon, origin_of
from .base import ActionWidget

Widget = TypeVar("Widget", bound=ActionWidget)

_widgets: dict[str, tuple[Lexicon, ActionWidget]] = {}  # by storage key
# For each call in a cell: the id of the cell's latest run, and how often that run made the call.
_handed_out: dict[Hashable, tuple[str, int]] = {}


def _running_cell() -> tuple[str, str] | None:
    """The ids of the cell and of this run of it, if the front end names its cells."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if hasattr(kernel, "get_parent") else {}  # type: ignore[union-attr]
    metadata = request.get("metadata", {})
    cell = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    return (cell, request["header"]["msg_id"]) if cell else None


def key_for(*parts: object) -> str:
    """A file's name for some plain values, which gives none of them away."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def resumed(call: tuple[object, ...], lexicon: Lexicon, make: Callable[[str], Widget]) -> Widget:
    """The widget that this cell made for an equal call when it last ran, or else `make(key)`.

    `call` has the function's name and its other arguments, as plain values. Two cells never share
    a widget, nor do two equal calls in one cell. Where cells have no ids, the key is empty.

    The key leaves out the words of the `lexicon`. After they are edited, the new widget thus finds
    the old one's state, and can go on from it or say why not.
    """
    if (running := _running_cell()) is None:
        return make("")
    cell, run = running
    call = (cell, *call, origin_of(lexicon).built_in, lexicon.length)
    last_run, count = _handed_out.get(call, (run, 0))
    place = count if last_run == run else 0
    _handed_out[call] = (run, place + 1)
    key = key_for(*call, place)
    if key in _widgets and _widgets[key][0] == lexicon:
        _widgets[key][1].reconnect()
    else:
        _widgets[key] = (lexicon, make(key))
    return cast(Widget, _widgets[key][1])
