"""What the widgets share: the browser sends actions, and Python sends a view."""

import json
import threading
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ...core.state import State
from ...files.data_folder import Storage
from ...rules import palette
from ...rules.alphabet import Alphabet, fold
from ...rules.errors import WordleError
from ...rules.tiles import spoken
from .background import BackgroundTasks
from .previews import run_note, with_preview

_REFUSALS_KEPT = 20
_SETTINGS = "settings"  # the file of what holds for all widgets
View = dict[str, Any]

_FOLDER = Path(__file__).parents[1]


class Receipts:
    """Which actions have been applied. The browser repeats an action until it sees its receipt.

    Each view of a widget is a sender, and numbers its actions from 1.
    An action without a sender comes from Python itself, and needs no receipt.
    """

    def __init__(self) -> None:
        self._done: dict[str, int] = {}
        self._refusals: dict[str, list[tuple[str, str]]] = defaultdict(list)

    def is_next(self, action: dict[str, Any]) -> bool:
        """False for a repeat, and for an action that has overtaken a lost one."""
        return "sender" not in action or action["number"] == self._done.get(action["sender"], 0) + 1

    def record(self, action: dict[str, Any], refusal: str) -> None:
        if "sender" in action:
            self._done[action["sender"]] = action["number"]
            if refusal:
                refusals = self._refusals[action["sender"]]
                refusals[:] = [*refusals, (str(action["number"]), refusal)][-_REFUSALS_KEPT:]

    def view(self) -> dict[str, Any]:
        return {
            sender: {"done": done, "refusals": dict(self._refusals[sender])}
            for sender, done in self._done.items()
        }


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _variables(selector: str, paints: Mapping[str, palette.Paint]) -> str:
    rules = (
        f"--wn-{palette.MEANING[colour]}:{fill};--wn-{palette.MEANING[colour]}-ink:{ink};"
        for colour, (fill, ink) in paints.items()
    )
    return f"{selector}{{{''.join(rules)}}}\n"


def script(widget: str) -> str:
    """The modules of the widget in that folder, and the loader that links them in the browser."""
    files = sorted(file for part in ("shared", widget) for file in _FOLDER.glob(f"{part}/*.js"))
    paths = (file.relative_to(_FOLDER).as_posix() for file in files)
    sources = {path: _read(path) for path in paths}
    loader = sources.pop("shared/loader.js")
    return f'{loader}export default await load({json.dumps(sources)}, "{widget}/{widget}.js");'


def stylesheet(*names: str) -> str:
    dark = ':where(body[data-jp-theme-light="false"], body.vscode-dark) .wn'
    return (
        _variables(".wn", palette.LIGHT)
        + _variables(dark, palette.DARK)
        + _variables(".wn.wn-contrast", palette.HIGH_CONTRAST)
        + "".join(_read(f"{name}.css") for name in ("shared/shared", *names))
    )


def row_view(guess: str, pattern: str, *, alphabet: Alphabet) -> View:
    letters = alphabet.face(guess)
    return {
        "word": guess,
        "letters": list(letters),
        "colours": [palette.MEANING[colour] for colour in pattern],
        "spoken": spoken(letters, pattern),
    }


def tile_faces(state: State) -> dict[str, str]:
    """What a tile shows for each of the lexicon's letters, typed in either case."""
    alphabet = state.alphabet
    letters = "".join(alphabet.letters)
    typed = sorted({*letters, *fold(letters), *alphabet.face(letters)})
    return {key: alphabet.face(alphabet.normalise(key)) for key in typed}


class ActionWidget(anywidget.AnyWidget):  # type: ignore[misc]
    """Actions arrive as messages, since a synced trait drops some when typing is quick.

    The view carries the receipts for them, so that an action's reply and its effect arrive
    together. After each action, the widget's state is saved in `storage` under its `storage_key`,
    unless that is empty. A subclass ends its `__init__` with `_begin()`.
    """

    view = traitlets.Dict().tag(sync=True)

    def __init__(self, storage: Storage, storage_key: str) -> None:
        super().__init__()
        self._storage, self._storage_key = storage, storage_key
        self._contrast = bool(storage.load(_SETTINGS).get("contrast"))
        self._last_saved: View = {}
        self._note = ""  # about the saved state; it stays until the first action
        self._description: View = {}
        self._receipts = Receipts()
        self._acting = threading.RLock()  # callbacks and searches run on threads of their own
        self._tasks = BackgroundTasks(self._acting, self._publish)
        self.on_msg(lambda _widget, action, _buffers: self.act(action))

    def _apply(self, action: View) -> None:
        """Carry out an action, or refuse it with a WordleError."""
        raise NotImplementedError

    def _describe(self) -> View:
        """What to draw. It must be quick: slow parts are asked of `_tasks`."""
        raise NotImplementedError

    def _preview(self) -> bytes:
        """A picture for those who read the notebook without a kernel.

        Like the `repr`, it is stored in the notebook, which may be passed on. So both show the
        widget as the cell's arguments make it, and nothing that was played or pasted.
        """
        raise NotImplementedError

    def _saved_state(self) -> View:
        """What `_restore` needs in a new kernel, in the types of JSON."""
        return {}

    def _restore(self, saved: View) -> None:
        """Go on from a saved state, or say with a WordleError why it was dropped."""

    def _begin(self) -> None:
        """Go on where this widget was left, and send the first view."""
        name = f"cells/{self._storage_key}"
        if self._storage_key and (saved := self._storage.load(name)):
            try:
                self._restore(saved)
            except WordleError as dropped:
                self._note = str(dropped)
            except (LookupError, TypeError, ValueError, AttributeError):
                self._storage.set_aside(name)
        self._publish()

    def _save(self) -> None:
        if self._storage_key and (state := self._saved_state()) != self._last_saved:
            self._storage.save(f"cells/{self._storage_key}", state)
            self._last_saved = state
            self._send_view()  # its notes say so, if the state could not be written

    def _publish(self) -> None:
        with self._acting, self.hold_sync():  # other traits set meanwhile travel with the view
            try:
                with self._tasks.asking():
                    self._description = self._describe()
            finally:
                self._send_view()

    def _send_view(self) -> None:
        self.view = {
            **self._description,
            "contrast": self._contrast,
            "thinking": self._tasks.busy,
            "compiling": self._tasks.is_compiling,
            "receipts": self._receipts.view(),
            "storageKey": self._storage_key,
            "notes": [self._note, *self._storage.notes] if self._note else self._storage.notes,
        }

    def _toggle_contrast(self) -> None:
        self._contrast = not self._contrast
        self._storage.save(_SETTINGS, self._storage.load(_SETTINGS) | {"contrast": self._contrast})

    def act(self, action: View) -> str:
        """Take a message from the browser. Returns why it was refused, if it was."""
        with self._acting:
            self._tasks.wake()
            if action.get("type") == "sync" or not self._receipts.is_next(action):
                self._send_view()
                self.send_state("view")  # even if it is unchanged: the browser may have missed it
                return ""
            if action.get("type") == "contrast":  # nothing else changes, so nothing is described
                self._toggle_contrast()
                self._receipts.record(action, "")
                self._send_view()
                return ""
            refusal = self._note = ""
            try:
                self._apply(action)
            except WordleError as error:
                refusal = str(error)
            except Exception as error:
                # Jupyter would only log it, and the browser would wait for ever.
                refusal = f"Something went wrong: {error!r}"
                raise
            finally:
                self._receipts.record(action, refusal)
                try:
                    self._publish()
                finally:
                    self._save()  # last, so that the answer to a key does not wait for the disk
            return refusal

    def reconnect(self) -> None:
        """Introduce the widget to the browser afresh: a reloaded page may have lost track of it."""
        with self._acting:
            for widget in (self.layout, self):
                widget.close()
                # Closing a widget sets one of these to None, so that it cannot be displayed. Which
                # one depends on the version of ipywidgets.
                for display_method in ("_repr_mimebundle_", "_ipython_display_"):
                    widget.__dict__.pop(display_method, None)
                widget._model_id = None  # the page takes the old id for closed
                widget.open()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        with self._acting:
            return with_preview(super()._repr_mimebundle_(**options), repr(self), self._preview())

    def _ipython_display_(self) -> None:
        # Reopened with a new kernel, the widget's own output is only "model not found".
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        display(run_note(), raw=True)  # type: ignore[no-untyped-call]
